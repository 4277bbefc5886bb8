//! `uno check-bot`: an outside bot taken through every kind of request.

use std::io::{self, Write};
use std::sync::{Arc, OnceLock};

use serde_json::json;

use super::common::Common;
use super::failure::{Failure, Status};
use crate::bots::BotKind;
use crate::bots::interrupt::Interrupt;
use crate::game::engine::{GameBuilder, Seat, Silent};
use crate::game::rules::{RuleSet, Rules};
use crate::host::arena::{Entrant, Fault, Outside, Program, Roster};
use crate::host::local::Table;
use crate::language::Name;
use crate::study::sim::{Plan, Runner, thread_pool};
use crate::table::record::Record;
use crate::table::referee::FaultKind;

const NAME: &str = "candidate";

/// What each check shows, and the commands that lead up to it. The bot is "Bo B", after Ann.
const SITUATIONS: [(&str, &str); 12] = [
    ("plays or draws", "hand \"Bo B\" = red 5, blue 1, green 2; start; r1"),
    ("has nothing to play", "hand \"Bo B\" = blue 5, blue 6; deck stack green 7; start; r1"),
    ("plays or keeps a drawn card", "hand \"Bo B\" = blue 5, blue 6; deck stack red 7; start; r1; draw"),
    ("names the colour of a wild", "set must-play on; hand \"Bo B\" = wild, blue 5, blue 6; start; r1"),
    ("names the colour of a first card", "top = wild; dealer Ann; start"),
    ("answers a Wild Draw Four", "start; wild +4 blue"),
    ("answers a stack", "set stacking any; hand \"Bo B\" = blue +2, wild +4, blue 5; start; r+2"),
    ("swaps hands", "set seven-zero on; set must-play on; hand \"Bo B\" = red 7, blue 5, blue 6; start; r1"),
    ("catches in turn, or not", "hand Ann = red 1, red 2; start; r1"),
    ("catches out of turn, or waits", "hand Ann = red skip, red 2; start; rs"),
    ("jumps in, or waits", "set jump-in on; hand \"Bo B\" = red skip, blue 5, blue 6; start; rs"),
    ("plays its last card", "set must-play on; hand \"Bo B\" = red 5; start; r1"),
];

const TABLE: &str = "players Ann \"Bo B\" Cy; hand Ann = red 1, red skip, red +2, wild +4, green 3; \
                     hand Cy = yellow 1, yellow 2, yellow 3; top = red 9; bots off";

/// What the bot got wrong, if anything.
type Flaw = Result<Option<String>, Failure>;

pub(super) fn run(command: &[String], common: &Common) -> Result<Status, Failure> {
    let command = if let [whole] = command { whole.clone() } else { shell_words::join(command) };
    let program = Program::new(NAME, &command).map_err(Failure::Call)?;
    let program = Arc::new(Program { terms: common.terms(), ..program });
    let mut output = io::stdout().lock();
    let mut passed = 0;
    let mut failed = 0;
    let mut show = |check: &str, finding: Option<String>| match finding {
        None => writeln!(output, "ok      {check}").map(|()| passed += 1),
        Some(wrong) => {
            writeln!(output, "FAILED  {check}\n  {}", wrong.replace('\n', "\n  ")).map(|()| failed += 1)
        }
    };
    for (check, commands) in SITUATIONS {
        show(check, situation(&program, commands)?)?;
    }
    show("ignores a message of an unknown type", unknown_message(&program)?)?;
    show("plays 20 rounds of party in one process", many_games(&program)?)?;
    let stops = greeted(&program)?.stops_by_itself();
    show(
        "stops at the end of its input",
        (!stops).then(|| "it was still running, and was killed".to_owned()),
    )?;
    writeln!(output, "{passed} passed, {failed} failed")?;
    Ok(Status::failed_if(failed > 0))
}

fn finding(fault: Option<&Fault>) -> Flaw {
    match fault {
        Some(fault) if fault.kind == FaultKind::StartFailure => Err(Failure::call(fault)),
        _ => Ok(fault.map(Fault::to_string)),
    }
}

fn situation(program: &Arc<Program>, commands: &str) -> Flaw {
    let mut roster = Roster::default();
    roster.add_program(Program::clone(program)).map_err(Failure::Call)?;
    let first = Arc::new(OnceLock::new());
    let kept = first.clone();
    let keep_first = move |fault: &Fault, _: Record<'_>| {
        kept.get_or_init(|| fault.clone());
    };
    let mut table = Table::new(RuleSet::Official, Some(0)).with_bots(roster, Arc::new(keep_first));
    for line in format!("{TABLE}; {commands}; bot \"Bo B\" {NAME}; bots on").split(';') {
        table.execute(line).map_err(Failure::call)?;
    }
    finding(first.get())
}

/// The bot, started and told of a game for two.
fn greeted(program: &Arc<Program>) -> Result<Outside, Failure> {
    let mut bot = Outside::new(program.clone(), Name::numbered(2).into(), Interrupt::default());
    bot.begin(Seat::FIRST, &Rules::new(RuleSet::Party), 0);
    finding(bot.take_fault().as_ref()).map(|_| bot)
}

fn unknown_message(program: &Arc<Program>) -> Flaw {
    // Under these rules a round opens on a number, so the first seat is on turn.
    let game = GameBuilder::new(Rules::new(RuleSet::Party), 0)
        .players(2)
        .start(&mut Silent)
        .map_err(Failure::call)?;
    let mut bot = greeted(program)?;
    bot.notify(&json!({"type": "weather", "outlook": "fair"}));
    bot.choose(&game);
    finding(bot.take_fault().as_ref())
}

fn many_games(program: &Arc<Program>) -> Flaw {
    let mut rules = Rules::new(RuleSet::Party);
    rules.extra_wilds = crate::game::rules::ExtraWilds::Both;
    let bots = vec![
        Entrant::Program(program.clone()),
        Entrant::BuiltIn(BotKind::Random),
        Entrant::BuiltIn(BotKind::Easy),
    ];
    let plan = Plan { rotate: true, ..Plan::new(rules, bots, 0) };
    let pool = thread_pool(Some(1))?;
    let first = OnceLock::new();
    let stop = Interrupt::default();
    Runner::new(&plan, &pool, &stop)?.play(0..20, &|_, fault, _| {
        first.get_or_init(|| fault.clone());
        stop.set(true);
    })?;
    finding(first.get())
}

//! `uno bench`: fixed workloads on one thread, each with a checksum of what it computed.

use std::hash::Hasher;
use std::io::{self, Write};
use std::time::Instant;

use serde_json::json;
use siphasher::sip::SipHasher13;

use super::batch::ScriptRun;
use super::common::Common;
use super::failure::{Failure, Status};
use crate::bots::BotKind;
use crate::bots::interrupt::Interrupt;
use crate::game::cards::{BoxError, CardBox, Effect, Symbol};
use crate::game::rules::{RuleSet, Rules};
use crate::host::arena::Entrant;
use crate::host::local::Table;
use crate::study::sim::{MEASURES, Plan, Runner, Tally, Waves, thread_pool};

#[derive(clap::Args)]
pub(super) struct BenchArgs {
    /// Games, or commands, in each workload
    #[arg(long, value_name = "N", default_value_t = 500_000, value_parser = clap::value_parser!(u32).range(1..=100_000_000))]
    size: u32,
}

enum Workload {
    /// Rounds between this many bots of one kind.
    Rounds(RuleSet, BotKind, usize),
    /// Rounds between four `random` bots, with the 112 cards, whose blanks make the others draw two.
    Blanks,
    Script,
}

/// A new one goes last, so that each keeps its row.
const WORKLOADS: [(&str, Workload); 8] = [
    ("official-2", Workload::Rounds(RuleSet::Official, BotKind::Random, 2)),
    ("official-4", Workload::Rounds(RuleSet::Official, BotKind::Random, 4)),
    ("official-9", Workload::Rounds(RuleSet::Official, BotKind::Random, 9)),
    ("simple-3", Workload::Rounds(RuleSet::Simple, BotKind::Simple, 3)),
    ("script", Workload::Script),
    ("no-mercy-4", Workload::Rounds(RuleSet::NoMercy, BotKind::Random, 4)),
    ("flip-4", Workload::Rounds(RuleSet::Flip, BotKind::Random, 4)),
    ("blanks-4", Workload::Blanks),
];

/// A checksum covers only this many of a simulation's measures, so that adding one does not change it.
const CHECKED_MEASURES: usize = 5;

struct Timing {
    seconds: f64,
    checksum: u64,
    /// The cards that were played or drawn, in a simulation.
    cards: Option<f64>,
}

pub(super) fn run(options: &BenchArgs, common: &Common) -> Result<Status, Failure> {
    let mut output = io::stdout().lock();
    let rounds = |rules: Rules, bot: BotKind, players: usize| {
        simulate(&Plan::new(rules, vec![Entrant::BuiltIn(bot); players], 0), options.size.into())
    };
    for (name, workload) in WORKLOADS {
        let (unit, Timing { seconds, checksum, cards }) = match workload {
            Workload::Rounds(set, bot, players) => ("rounds/s", rounds(Rules::new(set), bot, players)?),
            Workload::Blanks => {
                ("rounds/s", rounds(with_blanks().map_err(Failure::call)?, BotKind::Random, 4)?)
            }
            Workload::Script => ("commands/s", replay(options.size as usize)?),
        };
        let rate = (f64::from(options.size) / seconds).round();
        let checksum = format!("{checksum:016x}");
        let card_ns = cards.map(|cards| (seconds * 1e10 / cards).round() / 10.0);
        if common.json {
            let row = json!({"workload": name, "unit": unit, "rate": rate, "checksum": checksum, "card_ns": card_ns});
            writeln!(output, "{row}")?;
        } else {
            let each = card_ns.map(|time| format!("{time:8.1} ns a card")).unwrap_or_default();
            writeln!(output, "{name:12}{rate:>10} {unit:12}checksum {checksum}{each}")?;
        }
    }
    Ok(Status::Done)
}

fn with_blanks() -> Result<Rules, BoxError> {
    let mut cards = *CardBox::STANDARD;
    cards.set_copies(Symbol::WildShuffleHands.into(), 1)?;
    let blank = cards.define("wild blank", &[Effect::OthersDraw(2)])?;
    cards.set_copies(blank, 3)?;
    cards.set_points(blank, 40)?;
    Rules::new(RuleSet::Official).with_box(&cards)
}

fn simulate(plan: &Plan, games: u64) -> Result<Timing, Failure> {
    let pool = thread_pool(Some(1))?;
    let mut runner = Runner::new(plan, &pool, &Interrupt::default())?;
    let mut tally = Tally::default();
    let began = Instant::now();
    for wave in Waves::new(0..games, 1) {
        let count = runner.play(wave, &|_, _, _| {})?.len();
        tally = tally.merged(runner.tally(count));
    }
    let mut checksum = SipHasher13::new();
    let totals = tally.measures[..CHECKED_MEASURES].iter().map(|moments| moments.sum as u64);
    tally.seat_wins.into_iter().chain(totals).for_each(|count| checksum.write(&count.to_le_bytes()));
    let moved =
        MEASURES.iter().zip(&tally.measures).filter(|&(&name, _)| name == "played" || name == "drawn");
    let cards = moved.map(|(_, moments)| moments.sum as f64).sum();
    Ok(Timing { seconds: began.elapsed().as_secs_f64(), checksum: checksum.finish(), cards: Some(cards) })
}

/// Runs `commands` lines of a saved match between `random` bots, over and over, and hashes the transcript.
fn replay(commands: usize) -> Result<Timing, Failure> {
    let mut table = Table::new(RuleSet::Official, Some(0));
    for line in [
        "set target 10000",
        "players Ann Bob Cy",
        "bot Ann random",
        "bot Bob random",
        "bot Cy random",
        "start",
        "auto",
    ] {
        table.execute(line).map_err(Failure::call)?;
    }
    let game = table.saved_game() + "reset\n";
    let script: String = game.split_inclusive('\n').cycle().take(commands).collect();
    let batch = ScriptRun::plain(Table::new(RuleSet::Official, Some(0)), "bench");
    let mut transcript = io::BufWriter::new(Checksum(SipHasher13::new()));
    let mut failure = None;
    let began = Instant::now();
    batch.run(script.as_bytes(), &mut transcript, &mut |report| failure = Some(report))?;
    let timing = Timing {
        seconds: began.elapsed().as_secs_f64(),
        checksum: transcript.get_ref().0.finish(),
        cards: None,
    };
    failure.map_or(Ok(timing), |report| Err(Failure::Call(report)))
}

struct Checksum(SipHasher13);

impl Write for Checksum {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

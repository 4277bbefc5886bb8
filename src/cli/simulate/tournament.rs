//! `uno tournament`.

use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

use clap::value_parser;

use super::options::{MAX_GAMES, bots_of, seed_for};
use super::simulator::progress_bar;
use super::standings::Standings;
use crate::cli::common::{Common, on_ctrl_c};
use crate::cli::failure::{Failure, Status, warn};
use crate::cli::faults::Faults;
use crate::cli::rule_flags::RuleFlags;
use crate::game::engine::{GameBuilder, MAX_PLAYERS, Silent};
use crate::game::rules::RuleSet;
use crate::host::arena::{Entrant, Fault, Roster};
use crate::study::sim::{Plan, Tournament, thread_pool};
use crate::table::record::Record;

/// The most bots. Every two of them play, so this is already 19,900 pairs.
const MAX_BOTS: usize = 200;

#[derive(clap::Args)]
pub(in crate::cli) struct TournamentArgs {
    /// The bots to rank, two or more [default: every one that --bot gives]
    #[arg(long, value_delimiter = ',', value_name = "KIND,...")]
    bots: Vec<String>,
    /// The seats at a table, which two bots take in turn [default: the fewest that the rules allow]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(2..=MAX_PLAYERS as i64))]
    players: Option<u8>,
    /// How many games each two bots play; an odd number is rounded up
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = value_parser!(u64).range(1..=MAX_GAMES))]
    games: u64,
    #[command(flatten)]
    rule_flags: RuleFlags,
    /// Make each game a whole match, not one round
    #[arg(long)]
    matches: bool,
    /// How many threads, each with one table [default: one a core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// The number of the first deal
    #[arg(long, value_name = "K", default_value_t = 0, value_parser = value_parser!(u64).range(..=u64::MAX - 2 * MAX_GAMES))]
    start: u64,
    /// Write each game to DIR/game-K-FIRST-vs-SECOND.uno
    #[arg(long, value_name = "DIR")]
    record: Option<PathBuf>,
    /// Write a row for each bot in place of the tables
    #[arg(long)]
    csv: bool,
}

impl TournamentArgs {
    fn bots(&self, common: &Common, roster: &Roster) -> Result<Vec<Entrant>, Failure> {
        let programs = common.programs.iter().map(|program| &program.name).filter(|_| self.bots.is_empty());
        let entries = self.bots.iter().chain(programs).map(|entry| bots_of(entry, roster));
        let bots = entries.collect::<Result<Vec<_>, _>>()?.concat();
        if !(2..=MAX_BOTS).contains(&bots.len()) {
            return Err(Failure::call(format!(
                "a tournament needs 2 to {MAX_BOTS} bots, as in `--bots easy,medium,hard`"
            )));
        }
        let names: Vec<String> = bots.iter().map(Entrant::to_string).collect();
        match names.iter().enumerate().find(|&(place, name)| names[..place].contains(name)) {
            Some((_, name)) => Err(Failure::call(format!(
                "`{name}` is entered twice; `--players` chooses the seats at a table"
            ))),
            None => Ok(bots),
        }
    }

    /// The plan, and the seats at a table.
    fn plan(&self, common: &Common, roster: &Roster) -> Result<(Plan, usize), Failure> {
        let rules = self.rule_flags.rules(common.rules.unwrap_or(RuleSet::Official))?;
        let fewest = if rules.teams { 4 } else { *rules.base.players().start() };
        let players = self.players.map_or(fewest, usize::from);
        let dealt = GameBuilder::new(rules, 0).players(players).start(&mut Silent);
        dealt.map_err(|error| {
            Failure::call(format!("{error}; `--players`, `--rules` and `--set` choose the table"))
        })?;
        let bots = self.bots(common, roster)?;
        let seed = seed_for(&bots, common);
        Ok((
            Plan { matches: self.matches, record: self.record.clone(), ..Plan::new(rules, bots, seed) },
            players,
        ))
    }
}

pub(in crate::cli) fn run(options: &TournamentArgs, common: &Common) -> Result<Status, Failure> {
    if options.csv && common.json {
        return Err(Failure::call("choose one of `--json` and `--csv`"));
    }
    let roster = common.roster(&on_ctrl_c())?;
    let (plan, players) = options.plan(common, &roster)?;
    if let Some(folder) = &plan.record {
        std::fs::create_dir_all(folder).map_err(|error| Failure::file("create", folder, error))?;
    }
    let bar = progress_bar(Some(0));
    let faults = Faults::new(&roster, options.record.clone());
    let has_failed: Vec<AtomicBool> = plan.bots.iter().map(|_| AtomicBool::new(false)).collect();
    // A broken bot fails in the same way again and again, so only its first fault is told.
    let on_fault = |bot: usize, fault: &Fault, game: Option<Record<'_>>| {
        if !has_failed[bot].swap(true, Ordering::Relaxed) {
            bar.suspend(|| game.map_or_else(|| warn(fault), |game| faults.report("", fault, game)));
        }
    };
    let tournament = Tournament {
        plan: &plan,
        players,
        deals: options.start..options.start + options.games.div_ceil(2),
        interrupt: roster.interrupt(),
        on_fault: &on_fault,
        on_progress: &|games| bar.inc(games),
    };
    bar.set_length(tournament.games());
    let began = Instant::now();
    let results = tournament.play(&thread_pool(options.threads)?)?;
    bar.finish_and_clear();

    let standings = Standings::of(&tournament, &results);
    let mut output = io::stdout().lock();
    match (common.json, options.csv) {
        (true, _) => writeln!(output, "{}", serde_json::json!(standings))?,
        (false, true) => standings.write_csv(&mut output)?,
        (false, false) => standings.write(&plan, &mut output)?,
    }
    let is_interrupted = roster.interrupt().is_raised();
    super::tell_the_rate(standings.games, began, is_interrupted, options.csv.then_some(plan.seed));
    let has_faults = has_failed.iter().any(|failed| failed.load(Ordering::Relaxed));
    Ok(if is_interrupted { Status::Interrupted } else { Status::failed_if(has_faults) })
}

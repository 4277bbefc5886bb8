//! `uno sim` and `uno tournament`.

mod csv;
mod json;
mod no_effect;
mod options;
mod report;
mod simulator;
mod single;
mod standings;
mod sweep;
pub(super) mod tournament;

use std::io::{self, BufWriter, Write};
use std::time::Instant;

pub(super) use options::SimArgs;

use self::simulator::Simulator;
use self::sweep::Sweep;
use super::common::{Common, on_ctrl_c};
use super::failure::{Failure, Status, warn};

pub(super) fn run(options: &SimArgs, common: &Common) -> Result<Status, Failure> {
    if options.csv && common.json {
        return Err(Failure::call("choose one of `--json` and `--csv`"));
    }
    let roster = common.roster(&on_ctrl_c())?;
    let plan = options.plan(common, &roster)?;
    let sweep = Sweep::of(options, &plan)?;
    let simulator = Simulator::new(options, &roster, sweep.as_ref().map_or(1, Sweep::tables))?;

    let mut output = BufWriter::new(io::stdout().lock());
    let began = Instant::now();
    let games = match sweep {
        Some(sweep) => sweep.run(options, &simulator, common.json, &mut output)?,
        None => single::run(options, &plan, &simulator, common, &mut output)?,
    };
    output.flush()?;
    tell_the_rate(games, began, simulator.is_interrupted(), options.csv.then_some(plan.seed));
    Ok(simulator.status())
}

/// The `seed` is told here where the output is CSV, which has no column for it.
fn tell_the_rate(games: u64, began: Instant, is_interrupted: bool, seed: Option<u64>) {
    let seconds = began.elapsed().as_secs_f64();
    let ending = if is_interrupted { "interrupted after " } else { "" };
    let rate = games as f64 / seconds;
    let seed = seed.map(|seed| format!("; seed {seed}")).unwrap_or_default();
    warn(format_args!("{ending}{games} games in {seconds:.2} s, {rate:.0} games/s{seed}"));
}

/// Works out what `uno sim` would play with these `flags`, and plays nothing.
#[cfg(fuzzing)]
pub(crate) fn read_simulation_flags(flags: impl Iterator<Item = String>) {
    use super::args::{Arguments, CliCommand};

    let words = ["uno", "sim"].map(String::from).into_iter().chain(flags);
    if let Ok(Arguments { task: Some(CliCommand::Sim(options)), common, .. }) =
        clap::Parser::try_parse_from(words)
        && let Ok(plan) = options.plan(&common, &crate::host::arena::Roster::default())
    {
        drop((Sweep::of(&options, &plan), options.variant(&plan, &common)));
    }
}

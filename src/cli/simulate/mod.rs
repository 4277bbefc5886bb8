//! `uno sim`.

mod csv;
mod json;
mod no_effect;
mod options;
mod report;
mod rules;
mod simulator;
mod single;
mod sweep;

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
    let seconds = began.elapsed().as_secs_f64();
    let ending = if simulator.is_interrupted() { "interrupted after " } else { "" };
    let rate = games as f64 / seconds;
    // No column of the CSV has it.
    let seed = if options.csv { format!("; seed {}", plan.seed) } else { String::new() };
    warn(format_args!("{ending}{games} games in {seconds:.2} s, {rate:.0} games/s{seed}"));
    Ok(simulator.status())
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

//! A simulation of one table, with its variant or its sequential test if it has one.

use std::io::Write;

use super::csv::{self, Arm};
use super::json;
use super::options::SimArgs;
use super::report::{SimReport, Versus};
use super::simulator::Simulator;
use crate::cli::common::Common;
use crate::cli::failure::Failure;
use crate::study::sim::{Contest, Differences, Plan, Runner, Tally};

/// The second game of each seed under `--versus`, and what those have added up to.
struct Variant<'a> {
    plan: &'a Plan,
    runner: Runner<'a>,
    tally: Tally,
    differences: Differences,
}

impl<'a> Variant<'a> {
    fn new(plan: &'a Plan, simulator: &'a Simulator) -> Result<Self, Failure> {
        Ok(Self {
            plan,
            runner: simulator.runner(plan)?,
            tally: Tally::default(),
            differences: Differences::default(),
        })
    }
}

/// Writes the result to `output`, and gives the number of games that were played.
pub(super) fn run(
    options: &SimArgs,
    plan: &Plan,
    simulator: &Simulator,
    common: &Common,
    output: &mut impl Write,
) -> Result<u64, Failure> {
    let variant_plan = options.variant(plan, common)?;
    let mut runner = simulator.runner(plan)?;
    let mut variant = variant_plan.as_ref().map(|plan| Variant::new(plan, simulator)).transpose()?;
    let mut contest = options.contest(plan)?;
    if let Some(folder) = &plan.record {
        std::fs::create_dir_all(folder).map_err(|error| Failure::file("create", folder, error))?;
    }
    if options.csv {
        csv::write_header_of_games(output, variant.is_some())?;
    }

    let mut tally = Tally::default();
    for wave in simulator.waves(options.games()) {
        let mut outcomes = simulator.play(&mut runner, wave.clone(), "")?;
        let mut paired = None;
        if let Some(variant) = &mut variant {
            let others =
                simulator.play(&mut variant.runner, wave.start..wave.start + outcomes.len() as u64, "")?;
            outcomes = &outcomes[..others.len()];
            outcomes.iter().zip(others).for_each(|(base, other)| variant.differences.add(plan, base, other));
            paired = Some(others);
        }
        if let Some(contest) = &mut contest {
            outcomes = contest.take(plan, outcomes);
        }
        if options.csv {
            simulator.bar.suspend(|| {
                for (place, (game, outcome)) in wave.zip(outcomes).enumerate() {
                    csv::write_game(output, plan, game, outcome, paired.map(|_| Arm::Base))?;
                    if let Some(others) = paired {
                        csv::write_game(output, plan, game, &others[place], Some(Arm::Variant))?;
                    }
                }
                output.flush()
            })?;
        }
        let count = outcomes.len();
        tally = tally.merged(runner.tally(count));
        if let Some(variant) = &mut variant {
            variant.tally = std::mem::take(&mut variant.tally).merged(variant.runner.tally(count));
        }
        simulator.bar.inc(count as u64);
        if simulator.is_interrupted() || contest.as_ref().is_some_and(Contest::is_over) {
            break;
        }
    }
    simulator.bar.finish_and_clear();

    let change = options.change().unwrap_or_default();
    let versus = variant.as_ref().map(|Variant { plan, tally, differences, .. }| Versus {
        change: &change,
        plan,
        tally,
        differences,
    });
    let decision = contest.map(|contest| contest.decision);
    let report = SimReport { plan, tally: &tally, start: options.games().start, versus, decision };
    if common.json {
        writeln!(output, "{}", json::of_report(&report))?;
    } else if !options.csv {
        report.write(output)?;
    }
    Ok(tally.games)
}

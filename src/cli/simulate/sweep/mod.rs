//! `--sweep`: the same seeds at every table of a grid of settings.

mod axis;
mod findings;
mod plot;

use std::io::Write;

use self::axis::Axis;
use self::plot::Plot;
use super::options::SimArgs;
use super::report::heading;
use super::simulator::Simulator;
use crate::cli::failure::Failure;
use crate::study::sim::{Plan, Tally};
use crate::study::stats::{Estimate, share};

/// The most tables in a sweep.
const MAX_TABLES: usize = 1000;

pub(super) struct Sweep {
    /// The plan before any setting, but with the rule set's own value for each option that is swept.
    common: Plan,
    axes: Vec<Axis>,
    /// In the order of an odometer, whose last axis turns fastest.
    cells: Vec<Cell>,
    plot: Option<Plot>,
}

/// One table of the grid.
struct Cell {
    /// For each axis, the place of this table's value.
    places: Vec<usize>,
    plan: Plan,
    tally: Tally,
}

impl Sweep {
    /// The sweep that `options` ask for, if any. It fails at once if some table of it could not be played.
    pub fn of(options: &SimArgs, plan: &Plan) -> Result<Option<Self>, Failure> {
        if options.sweep.is_empty() {
            return Ok(None);
        }
        let axes = options.sweep.iter().map(|flag| Axis::read(flag)).collect::<Result<Vec<_>, _>>()?;
        check_size(&axes)?;
        let plot = options.plot.as_deref().map(|path| Plot::new(path, &axes)).transpose()?;
        let mut common = plan.clone();
        axes.iter().try_for_each(|axis| axis.restore(&mut common.rules))?;
        let mut sweep = Self { common, cells: Vec::new(), axes, plot };
        for places in crossed(&sweep.axes) {
            let at = |failure: Failure| Failure::call(format!("with {}: {failure}", sweep.label(&places)));
            let plan = sweep.plan_at(&places, &options.rule_flags.set).map_err(at)?;
            sweep.cells.push(Cell { places, plan, tally: Tally::default() });
        }
        for axis in &sweep.axes {
            axis.check_effect(sweep.cells.iter().map(|cell| &cell.plan))?;
        }
        Ok(Some(sweep))
    }

    pub const fn tables(&self) -> usize {
        self.cells.len()
    }

    /// Writes the result to `output`, and gives the number of games that were played. After an interrupt, the result
    /// is that of the tables that were finished.
    pub fn run(
        mut self,
        options: &SimArgs,
        simulator: &Simulator,
        as_json: bool,
        output: &mut impl Write,
    ) -> Result<u64, Failure> {
        for mut cell in std::mem::take(&mut self.cells) {
            cell.tally = play(&cell.plan, &format!("{}, ", self.label(&cell.places)), options, simulator)?;
            if simulator.is_interrupted() {
                break;
            }
            self.cells.push(cell);
        }
        simulator.bar.finish_and_clear();
        let games = options.games();
        if as_json {
            writeln!(output, "{}", self.json(games.start))?;
        } else if options.csv {
            self.write_csv(output)?;
        } else {
            self.write_table(games.end - games.start, output)?;
        }
        output.flush()?;
        if let Some(plot) = self.plot.as_ref().filter(|_| !self.cells.is_empty()) {
            plot.write(&self)?;
        }
        Ok(self.cells.iter().map(|cell| cell.tally.games).sum())
    }

    fn plan_at(&self, places: &[usize], settings: &[String]) -> Result<Plan, Failure> {
        let mut plan = self.common.clone();
        let mut values: Vec<_> = self.axes.iter().zip(places).collect();
        // An option is swept on top of each rule set.
        values.sort_by_key(|(axis, _)| !axis.is_of_rules());
        values.into_iter().try_for_each(|(axis, &place)| axis.apply(place, settings, &mut plan))?;
        plan.deal()?;
        Ok(plan)
    }

    fn heading(&self, games: u64) -> String {
        let is_swept = self.axes.iter().any(Axis::is_of_rules);
        heading(&self.common, if is_swept { "its rules" } else { self.common.rules.base.name() }, games)
    }

    /// `OPTION=VALUE` for each axis.
    fn settings<'a>(&'a self, places: &'a [usize]) -> impl Iterator<Item = String> {
        self.axes.iter().zip(places).map(|(axis, &place)| format!("{}={}", axis.name(), axis.values[place]))
    }

    fn label(&self, places: &[usize]) -> String {
        self.settings(places).collect::<Vec<_>>().join(" ")
    }
}

impl Cell {
    /// The share of the games that the first of `--bots` won.
    fn share(&self) -> Estimate {
        share(self.tally.bot_wins[0], self.tally.games)
    }

    /// That share over an even one: 1 where the game is all luck.
    fn edge(&self) -> Estimate {
        let sides = if self.plan.rules.teams { 2 } else { self.plan.bots.len() };
        self.share().scaled(sides as f64)
    }

    fn turns(&self) -> Estimate {
        self.tally.turns().mean_count(self.tally.games)
    }
}

fn check_size(axes: &[Axis]) -> Result<(), Failure> {
    for (place, axis) in axes.iter().enumerate() {
        if axes[..place].iter().any(|earlier| earlier.name() == axis.name()) {
            return Err(Failure::call(format!(
                "`{}` is swept twice; list its values in one `--sweep`",
                axis.name()
            )));
        }
    }
    let tables = axes.iter().fold(1, |tables: usize, axis| tables.saturating_mul(axis.values.len()));
    if tables > MAX_TABLES {
        return Err(Failure::call(format!("a sweep has at most {MAX_TABLES} tables, and this has {tables}")));
    }
    Ok(())
}

/// Every way to take one place on each axis.
fn crossed(axes: &[Axis]) -> Vec<Vec<usize>> {
    axes.iter().fold(vec![Vec::new()], |ways, axis| {
        let longer = |way: Vec<usize>| (0..axis.values.len()).map(move |place| [&way[..], &[place]].concat());
        ways.into_iter().flat_map(longer).collect()
    })
}

fn play(plan: &Plan, table: &str, options: &SimArgs, simulator: &Simulator) -> Result<Tally, Failure> {
    let mut runner = simulator.runner(plan)?;
    let mut tally = Tally::default();
    for wave in simulator.waves(options.games()).take_while(|_| !simulator.is_interrupted()) {
        let count = simulator.play(&mut runner, wave, table)?.len();
        tally = tally.merged(runner.tally(count));
        simulator.bar.inc(count as u64);
    }
    Ok(tally)
}

//! `uno sim`.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::time::Instant;

use clap::value_parser;
use indicatif::{ProgressBar, ProgressStyle};
use rayon::{ThreadPool, ThreadPoolBuilder};

use super::args::{Common, on_ctrl_c};
use super::faults::Faults;
use super::report::{CSV_HEADER, Decision, Report, Versus, write_csv_row};
use super::{Failure, Status, warn};
use crate::arena::Kind;
use crate::interrupt::Interrupt;
use crate::language::excerpt;
use crate::rules::{RuleSet, Rules};
use crate::sim::{Differences, Outcome, Plan, Runner, SimError, Sprt, Tally, Waves};

const DEFAULT_GAMES: u64 = 100_000;
/// The most games in a run, which keeps every total within 64 bits.
const MAX_GAMES: u64 = 1_000_000_000_000;

#[derive(clap::Args)]
pub(super) struct Options {
    /// The bot for each seat [default: four random, or three simple under those rules]
    #[arg(long, value_delimiter = ',', value_name = "KIND,...")]
    bots: Vec<String>,
    /// How many games [default: 100000; no limit with --until-decided]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=MAX_GAMES))]
    games: Option<u64>,
    /// Shift the bots K seats in game K
    #[arg(long)]
    rotate: bool,
    /// Change an option of the rules
    #[arg(long, value_name = "OPTION=VALUE")]
    set: Vec<String>,
    /// Also play each game with this option changed, and show the differences
    #[arg(long, value_name = "OPTION=VALUE", conflicts_with_all = ["csv", "record", "until_decided"])]
    versus: Vec<String>,
    /// Make each game a whole match, not one round
    #[arg(long)]
    matches: bool,
    /// How many threads [default: one a core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// The number of the first game
    #[arg(long, value_name = "K", default_value_t = 0, value_parser = value_parser!(u64).range(..=u64::MAX - MAX_GAMES))]
    start: u64,
    /// Write each game to DIR/game-K.uno
    #[arg(long, value_name = "DIR")]
    record: Option<PathBuf>,
    /// Write a row for each game in place of the summary
    #[arg(long)]
    csv: bool,
    /// Play two bots, rotated, until one is shown better or the gap is shown to be under the margin
    #[arg(long)]
    until_decided: bool,
    /// The gap between the two win shares that is worth finding
    #[arg(long, value_name = "FRACTION", default_value_t = 0.02, requires = "until_decided", value_parser = margin)]
    margin: f64,
}

fn margin(text: &str) -> Result<f64, &'static str> {
    text.parse()
        .ok()
        .filter(|margin| (0.001..=0.5).contains(margin))
        .ok_or("use a fraction from 0.001 to 0.5")
}

impl From<SimError> for Failure {
    fn from(error: SimError) -> Self {
        Self::call(error)
    }
}

pub(super) fn thread_pool(threads: Option<u16>) -> Result<ThreadPool, Failure> {
    let pool = ThreadPoolBuilder::new().num_threads(threads.map_or(0, usize::from)).build();
    pool.map_err(|error| Failure::call(format!("cannot start the threads: {error}")))
}

fn changed(mut rules: Rules, settings: &[String]) -> Result<Rules, Failure> {
    for setting in settings {
        let unpaired =
            || Failure::call(format!("`{}` is not OPTION=VALUE, as `stacking=same` is", excerpt(setting)));
        let (option, value) = setting.split_once('=').ok_or_else(unpaired)?;
        rules.set(&excerpt(option), &excerpt(value)).map_err(Failure::call)?;
    }
    Ok(rules)
}

impl Options {
    fn plan(&self, common: &Common, interrupt: &Interrupt) -> Result<Plan, Failure> {
        let programs = common.programs(interrupt)?;
        let names = match (self.bots.as_slice(), common.rules) {
            ([], RuleSet::Simple) => vec!["simple"; 3],
            ([], _) => vec!["random"; 4],
            (names, _) => names.iter().map(|name| name.trim()).collect(),
        };
        let bots = names
            .into_iter()
            .map(|name| Kind::named(name, &programs))
            .collect::<Result<_, _>>()
            .map_err(Failure::Call)?;
        let plan = Plan::new(changed(Rules::new(common.rules), &self.set)?, bots, common.seed.unwrap_or(0));
        Ok(Plan {
            rotate: self.rotate || self.until_decided,
            matches: self.matches,
            record: self.record.clone(),
            ..plan
        })
    }
}

pub(super) fn run(options: &Options, common: &Common) -> Result<Status, Failure> {
    if options.csv && common.json {
        return Err(Failure::call("choose one of `--json` and `--csv`"));
    }
    let (interrupt, pool) = (on_ctrl_c(), thread_pool(options.threads)?);
    let plan = options.plan(common, &interrupt)?;
    let variant = Plan { rules: changed(plan.rules, &options.versus)?, ..plan.clone() };
    let mut runner = Runner::new(&plan, &pool)?;
    let mut rival = (!options.versus.is_empty()).then(|| Runner::new(&variant, &pool)).transpose()?;
    let mut contest = options.until_decided.then(|| Contest::new(&plan, options.margin)).transpose()?;
    if let Some(folder) = &plan.record {
        std::fs::create_dir_all(folder).map_err(|error| Failure::file("create", folder, error))?;
    }

    let games = options.games.unwrap_or(if options.until_decided { MAX_GAMES } else { DEFAULT_GAMES });
    let (bar, began) = (progress_bar(games, options.until_decided), Instant::now());
    let faults = Faults::new(&common.programs(&interrupt)?, plan.record.clone());
    let on_fault = |game, report| bar.suspend(|| faults.report(&format!("game {game}: "), &report));
    let mut output = BufWriter::new(io::stdout().lock());
    if options.csv {
        writeln!(output, "{CSV_HEADER}")?;
    }
    let (mut tally, mut rival_tally, mut differences) =
        (Tally::default(), Tally::default(), Differences::default());
    for wave in Waves::new(options.start..options.start + games, pool.current_num_threads()) {
        let mut outcomes = runner.play(wave.clone(), &interrupt, &on_fault)?;
        if let Some(rival) = &mut rival {
            let paired = rival.play(wave.start..wave.start + outcomes.len() as u64, &interrupt, &on_fault)?;
            outcomes = &outcomes[..paired.len()];
            outcomes.iter().zip(paired).for_each(|(base, variant)| differences.add(&plan, base, variant));
            rival_tally = rival_tally.merged(rival.tally(outcomes.len()));
        }
        if let Some(contest) = &mut contest {
            outcomes = contest.take(&plan, outcomes);
        }
        if options.csv {
            bar.suspend(|| {
                wave.zip(outcomes)
                    .try_for_each(|(game, outcome)| write_csv_row(&mut output, &plan, game, outcome))?;
                output.flush()
            })?;
        }
        let count = outcomes.len();
        tally = tally.merged(runner.tally(count));
        bar.set_position(tally.games);
        if interrupt.is_raised() || contest.as_ref().is_some_and(|contest| contest.decision.verdict.is_some())
        {
            break;
        }
    }
    bar.finish_and_clear();
    let seconds = began.elapsed().as_secs_f64();

    if !options.csv {
        let change = options.versus.join(", ");
        let versus = rival.is_some().then_some(Versus {
            change: &change,
            plan: &variant,
            tally: &rival_tally,
            differences: &differences,
        });
        let report = Report {
            plan: &plan,
            tally: &tally,
            start: options.start,
            versus,
            decision: contest.map(|contest| contest.decision),
        };
        report.write(&mut output, common.json)?;
    }
    output.flush()?;
    let ending = if interrupt.is_raised() { "interrupted after " } else { "" };
    warn(format_args!(
        "{ending}{} games in {seconds:.2} s, {:.0} games/s",
        tally.games,
        tally.games as f64 / seconds
    ));
    Ok(if interrupt.is_raised() { Status::Interrupted } else { faults.status() })
}

/// It draws on standard error, and only if that is a terminal.
fn progress_bar(games: u64, open_ended: bool) -> ProgressBar {
    let template = if open_ended {
        "{spinner} {human_pos} games"
    } else {
        "{wide_bar} {human_pos}/{human_len} games, {eta} left"
    };
    let style = ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::new(games).with_style(style).with_finish(indicatif::ProgressFinish::AndClear)
}

/// The sequential test between the two sides of a table.
struct Contest {
    /// The side, 0 or 1, of each listed bot.
    sides: Vec<usize>,
    test: Sprt,
    decision: Decision,
}

impl Contest {
    fn new(plan: &Plan, margin: f64) -> Result<Self, Failure> {
        let names: Vec<String> = plan.bots.iter().map(Kind::to_string).collect();
        let second = names.iter().position(|name| *name != names[0]).unwrap_or(1);
        let side = |(index, name): (usize, &String)| match names.len() {
            2 => Some(index),
            _ => [0, second].iter().position(|&first| names[first] == *name),
        };
        let sides = names.iter().enumerate().map(side).collect::<Option<Vec<_>>>();
        let sides = sides.filter(|sides| 2 * sides.iter().sum::<usize>() == sides.len()).ok_or_else(|| {
            Failure::call("`--until-decided` compares two bots with the same number of seats, as in `--bots hard,basic`")
        })?;
        let decision =
            Decision { names: [0, second].map(|index| names[index].clone()), margin, verdict: None };
        Ok(Self { sides, test: Sprt::new(margin), decision })
    }

    /// Feeds the test, and returns the outcomes up to the one that decided it.
    fn take<'a>(&mut self, plan: &Plan, outcomes: &'a [Outcome]) -> &'a [Outcome] {
        for (index, outcome) in outcomes.iter().enumerate() {
            if let Some(seat) = outcome.winner.filter(|&seat| !outcome.faulted.contains(seat)) {
                self.decision.verdict = self.test.add(self.sides[plan.bot_at(seat, outcome.shift)]);
            }
            if self.decision.verdict.is_some() {
                return &outcomes[..=index];
            }
        }
        outcomes
    }
}

//! `uno sim`.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::time::Instant;

use clap::value_parser;
use indicatif::{ProgressBar, ProgressStyle};
use rayon::ThreadPool;

use super::common::{Common, on_ctrl_c};
use super::failure::{Failure, Status, warn};
use super::faults::Faults;
use super::report::{CSV_HEADER, Report, Versus, write_csv_row};
use crate::arena::{Fault, Roster};
use crate::language::excerpt;
use crate::record::Record;
use crate::referee::BotNames;
use crate::render::unknown_bot;
use crate::rules::{Opening, Rules};
use crate::sim::{Contest, Differences, Plan, Runner, Tally, Waves, thread_pool};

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

/// The option and the value of `OPTION=VALUE`.
fn split(setting: &str) -> Result<(String, String), Failure> {
    let unpaired =
        || Failure::call(format!("`{}` is not OPTION=VALUE, as `stacking=same` is", excerpt(setting)));
    let (option, value) = setting.split_once('=').ok_or_else(unpaired)?;
    Ok((excerpt(option), excerpt(value)))
}

fn changed(mut rules: Rules, settings: &[String]) -> Result<Rules, Failure> {
    for setting in settings {
        let (option, value) = split(setting)?;
        rules.set(&option, &value).map_err(Failure::call)?;
    }
    Ok(rules)
}

impl Options {
    fn plan(&self, common: &Common, roster: &Roster) -> Result<Plan, Failure> {
        let set = common.rules.unwrap_or_default();
        let opening = set.profile().opening;
        let names = match (self.bots.as_slice(), opening) {
            ([], Opening::BotsAlone) => vec![opening.bot(); 3],
            ([], Opening::YouAgainstBots) => vec!["random"; 4],
            (names, _) => names.iter().map(|name| name.trim()).collect(),
        };
        let kind =
            |name: &str| roster.kind(name).ok_or_else(|| Failure::call(unknown_bot(name, &roster.names())));
        let bots = names.into_iter().map(kind).collect::<Result<_, _>>()?;
        let plan = Plan::new(changed(Rules::new(set), &self.set)?, bots, common.seed.unwrap_or(0));
        Ok(Plan {
            rotate: self.rotate || self.until_decided,
            matches: self.matches,
            record: self.record.clone(),
            ..plan
        })
    }

    /// `plan` with every change of `--versus`, if there is any.
    fn variant(&self, plan: &Plan) -> Result<Option<Plan>, Failure> {
        let rules = changed(plan.rules, &self.versus)?;
        for setting in &self.versus {
            if changed(rules, std::slice::from_ref(setting))? != rules {
                let (option, _) = split(setting)?;
                let fix = "there is one variant, so run it once for each";
                return Err(Failure::call(format!("`--versus` gives `{option}` two values; {fix}")));
            }
        }
        Ok((!self.versus.is_empty()).then(|| Plan { rules, ..plan.clone() }))
    }

    fn games(&self) -> u64 {
        self.games.unwrap_or(if self.until_decided { MAX_GAMES } else { DEFAULT_GAMES })
    }
}

/// The second game of each seed under `--versus`, and what those have added up to.
struct Variant<'a> {
    plan: &'a Plan,
    runner: Runner<'a>,
    tally: Tally,
    differences: Differences,
}

impl<'a> Variant<'a> {
    fn new(plan: &'a Plan, pool: &'a ThreadPool, roster: &Roster) -> Result<Self, Failure> {
        let runner = Runner::new(plan, pool, roster.interrupt())?;
        Ok(Self { plan, runner, tally: Tally::default(), differences: Differences::default() })
    }
}

pub(super) fn run(options: &Options, common: &Common) -> Result<Status, Failure> {
    if options.csv && common.json {
        return Err(Failure::call("choose one of `--json` and `--csv`"));
    }
    let interrupt = on_ctrl_c();
    let pool = thread_pool(options.threads)?;
    let roster = common.roster(&interrupt)?;
    let plan = options.plan(common, &roster)?;
    let variant_plan = options.variant(&plan)?;
    let mut runner = Runner::new(&plan, &pool, &interrupt)?;
    let mut variant = variant_plan.as_ref().map(|plan| Variant::new(plan, &pool, &roster)).transpose()?;
    let capped = options.games.is_some();
    let mut contest =
        options.until_decided.then(|| Contest::new(&plan, options.margin, capped)).transpose()?;
    if let Some(folder) = &plan.record {
        std::fs::create_dir_all(folder).map_err(|error| Failure::file("create", folder, error))?;
    }

    let bar = progress_bar(options.games(), options.until_decided);
    let began = Instant::now();
    let faults = Faults::new(&roster, plan.record.clone());
    let on_fault = |game: u64, fault: &Fault, record: Record<'_>| {
        bar.suspend(|| faults.report(&format!("game {game}: "), fault, record));
    };
    let mut output = BufWriter::new(io::stdout().lock());
    if options.csv {
        writeln!(output, "{CSV_HEADER}")?;
    }
    let mut tally = Tally::default();
    for wave in Waves::new(options.start..options.start + options.games(), pool.current_num_threads()) {
        let mut outcomes = runner.play(wave.clone(), &on_fault)?;
        if let Some(Variant { runner, tally, differences, .. }) = &mut variant {
            let paired = runner.play(wave.start..wave.start + outcomes.len() as u64, &on_fault)?;
            outcomes = &outcomes[..paired.len()];
            outcomes.iter().zip(paired).for_each(|(base, variant)| differences.add(&plan, base, variant));
            *tally = std::mem::take(tally).merged(runner.tally(outcomes.len()));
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
        if interrupt.is_raised() || contest.as_ref().is_some_and(Contest::is_over) {
            break;
        }
    }
    bar.finish_and_clear();
    let seconds = began.elapsed().as_secs_f64();

    if !options.csv {
        let change = options.versus.join(", ");
        let versus = variant.as_ref().map(|Variant { plan, tally, differences, .. }| Versus {
            change: &change,
            plan,
            tally,
            differences,
        });
        let decision = contest.map(|contest| contest.decision);
        Report { plan: &plan, tally: &tally, start: options.start, versus, decision }
            .write(&mut output, common.json)?;
    }
    output.flush()?;
    let ending = if interrupt.is_raised() { "interrupted after " } else { "" };
    let rate = tally.games as f64 / seconds;
    warn(format_args!("{ending}{} games in {seconds:.2} s, {rate:.0} games/s", tally.games));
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

//! What all the tables of one run share: the threads, the progress bar, and the reports of faults.

use std::ops::Range;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use rayon::ThreadPool;

use super::options::SimArgs;
use crate::bots::interrupt::Interrupt;
use crate::cli::failure::{Failure, Status};
use crate::cli::faults::Faults;
use crate::host::arena::{Fault, Roster};
use crate::study::sim::{GameOutcome, Plan, Runner, Waves, thread_pool};
use crate::table::record::Record;

pub(super) struct Simulator {
    pool: ThreadPool,
    /// It draws on standard error, and only if that is a terminal.
    pub bar: ProgressBar,
    faults: Faults,
    interrupt: Interrupt,
}

/// A bar for this many games, or a count where their number is open.
pub(super) fn progress_bar(games: Option<u64>) -> ProgressBar {
    let template = match games {
        Some(_) => "{wide_bar} {human_pos}/{human_len} games, {eta} left",
        None => "{spinner} {human_pos} games",
    };
    let style = ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::new(games.unwrap_or(u64::MAX)).with_style(style).with_finish(ProgressFinish::AndClear)
}

impl Simulator {
    /// Each of this many `tables` will play all the games of `options`.
    pub fn new(options: &SimArgs, roster: &Roster, tables: usize) -> Result<Self, Failure> {
        let games = options.games();
        let length = (games.end - games.start) * tables as u64;
        Ok(Self {
            pool: thread_pool(options.threads)?,
            bar: progress_bar((!options.until_decided).then_some(length)),
            faults: Faults::new(roster, options.record.clone()),
            interrupt: roster.interrupt().clone(),
        })
    }

    pub fn runner<'a>(&'a self, plan: &'a Plan) -> Result<Runner<'a>, Failure> {
        Ok(Runner::new(plan, &self.pool, &self.interrupt)?)
    }

    pub fn waves(&self, games: Range<u64>) -> Waves {
        Waves::new(games, self.pool.current_num_threads())
    }

    /// Plays `games`. The report of a fault begins with `table`.
    pub fn play<'a>(
        &self,
        runner: &'a mut Runner<'_>,
        games: Range<u64>,
        table: &str,
    ) -> Result<&'a [GameOutcome], Failure> {
        let on_fault = |game: u64, fault: &Fault, record: Record<'_>| {
            self.bar.suspend(|| self.faults.report(&format!("{table}game {game}: "), fault, record));
        };
        Ok(runner.play(games, &on_fault)?)
    }

    pub fn is_interrupted(&self) -> bool {
        self.interrupt.is_raised()
    }

    pub fn status(&self) -> Status {
        if self.is_interrupted() { Status::Interrupted } else { self.faults.status() }
    }
}

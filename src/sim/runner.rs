//! Spreading games over threads. Outcomes come back in game order, so no result depends on the threads.

use std::io;
use std::ops::Range;
use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use rayon::ThreadPool;
use rayon::prelude::*;

use super::worker::Worker;
use super::{Outcome, Plan, Tally};
use crate::arena::Fault;
use crate::engine::{GameBuilder, Refusal, SetupError, Silent};
use crate::interrupt::Interrupt;
use crate::table::FaultReport;

/// Why a simulation cannot go on.
#[derive(Debug, thiserror::Error)]
pub(crate) enum SimError {
    #[error("{}", crate::table::Error::from(.0.clone()))]
    Setup(#[from] SetupError),
    #[error("{0}")]
    Start(Box<Fault>),
    #[error("cannot write {}: {}", .0.display(), .1)]
    Record(PathBuf, io::Error),
    #[error("a built-in bot chose a move that is refused: {0}")]
    Refused(Refusal),
}

/// Plays the games of one plan. Each thread keeps its own bots from first game to last.
pub(crate) struct Runner<'a> {
    plan: &'a Plan,
    pool: &'a ThreadPool,
    workers: Vec<Mutex<Worker>>,
    outcomes: Vec<Outcome>,
}

/// The pieces that each thread's share of a wave is cut into, so that all finish at about the same time.
const PIECES: usize = 64;

impl<'a> Runner<'a> {
    pub(crate) fn new(plan: &'a Plan, pool: &'a ThreadPool) -> Result<Self, SimError> {
        let game = GameBuilder::new(plan.rules, plan.seed).players(plan.bots.len()).start(&mut Silent)?;
        // Each is made on its own thread, which keeps two threads' hot data off one cache line.
        let workers = pool.broadcast(|_| Mutex::new(Worker::new(plan, game.clone())));
        Ok(Self { plan, pool, workers, outcomes: Vec::new() })
    }

    /// The outcomes of `games`; after an interrupt, of those up to the first that was not finished.
    pub(crate) fn play(
        &mut self,
        games: Range<u64>,
        interrupt: &Interrupt,
        on_fault: &(dyn Fn(u64, FaultReport) + Sync),
    ) -> Result<&[Outcome], SimError> {
        let count = (games.end - games.start) as usize;
        let piece = count.div_ceil(PIECES * self.workers.len()).max(1);
        self.outcomes.resize(count, Outcome::default());
        let play_piece = |(index, outcomes): (usize, &mut [Outcome])| {
            let worker = &self.workers[rayon::current_thread_index().unwrap_or(0)];
            let mut worker = worker.lock().unwrap_or_else(PoisonError::into_inner);
            for (position, outcome) in (index * piece..).zip(outcomes) {
                if !interrupt.is_raised() {
                    *outcome = worker.play(self.plan, games.start + position as u64, on_fault)?;
                }
                // An interrupt may have cut a program off in mid-game, so this game does not count.
                if interrupt.is_raised() {
                    return Ok(position);
                }
            }
            Ok::<_, SimError>(count)
        };
        let pieces = self.outcomes.par_chunks_mut(piece).enumerate().with_max_len(1);
        let finished = self
            .pool
            .install(|| pieces.map(play_piece).try_reduce(|| count, |one, other| Ok(one.min(other))))?;
        Ok(&self.outcomes[..finished])
    }

    /// The sum of the first `count` outcomes of the last [`Runner::play`].
    pub(crate) fn tally(&self, count: usize) -> Tally {
        let pieces = self.outcomes[..count].par_chunks(4096);
        self.pool.install(|| {
            pieces.map(|outcomes| Tally::of(self.plan, outcomes)).reduce(Tally::default, Tally::merged)
        })
    }
}

/// Cuts a run into waves that each take a moment, whatever the bots' speed, and fit in little memory.
pub(crate) struct Waves {
    rest: Range<u64>,
    size: u64,
    began: Instant,
}

impl Waves {
    const LONG_ENOUGH: Duration = Duration::from_millis(200);
    const LARGEST: u64 = 1 << 17;

    pub(crate) fn new(games: Range<u64>, threads: usize) -> Self {
        Self { rest: games, size: 4 * threads as u64, began: Instant::now() }
    }
}

impl Iterator for Waves {
    type Item = Range<u64>;

    fn next(&mut self) -> Option<Range<u64>> {
        if std::mem::replace(&mut self.began, Instant::now()).elapsed() < Self::LONG_ENOUGH {
            self.size = (self.size * 2).min(Self::LARGEST);
        }
        let start = self.rest.start;
        self.rest.start = start.saturating_add(self.size).min(self.rest.end);
        (start < self.rest.start).then_some(start..self.rest.start)
    }
}

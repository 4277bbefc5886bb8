//! Spreading games over threads. Outcomes come back in game order, so no result depends on the threads.

use std::ops::Range;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

use super::worker::{OnFault, Worker};
use super::{GameOutcome, Plan, SimError, Tally};
use crate::bots::interrupt::Interrupt;

/// A pool of `threads` threads, or else one a core.
pub(crate) fn thread_pool(threads: Option<u16>) -> Result<ThreadPool, SimError> {
    Ok(ThreadPoolBuilder::new().num_threads(threads.map_or(0, usize::from)).build()?)
}

/// Plays the games of one plan. Each thread keeps its own bots from first game to last.
pub(crate) struct Runner<'a> {
    plan: &'a Plan,
    pool: &'a ThreadPool,
    workers: Vec<Mutex<Worker>>,
    outcomes: Vec<GameOutcome>,
    interrupt: Interrupt,
}

/// The pieces that each thread's share of a wave is cut into, so that all finish at about the same time.
const PIECES: usize = 64;

impl<'a> Runner<'a> {
    pub(crate) fn new(plan: &'a Plan, pool: &'a ThreadPool, interrupt: &Interrupt) -> Result<Self, SimError> {
        let game = plan.deal()?;
        // Each is made on its own thread, which keeps two threads' hot data off one cache line.
        let workers = pool.broadcast(|_| Mutex::new(Worker::new(plan, game.clone(), interrupt)));
        Ok(Self { plan, pool, workers, outcomes: Vec::new(), interrupt: interrupt.clone() })
    }

    /// The outcomes of `games`; after an interrupt, of those up to the first that was not finished.
    pub(crate) fn play(
        &mut self,
        games: Range<u64>,
        on_fault: OnFault<'_>,
    ) -> Result<&[GameOutcome], SimError> {
        let interrupt = &self.interrupt;
        let count = (games.end - games.start) as usize;
        let piece = count.div_ceil(PIECES * self.workers.len()).max(1);
        self.outcomes.resize(count, GameOutcome::default());
        let play_piece = |(index, outcomes): (usize, &mut [GameOutcome])| {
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

impl Drop for Runner<'_> {
    fn drop(&mut self) {
        // Every program is told first, so that their graces run side by side.
        for worker in &mut self.workers {
            worker.get_mut().unwrap_or_else(PoisonError::into_inner).end_input();
        }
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

//! Many games, stepped together.

use std::num::NonZeroUsize;

use super::sharing::share;
use super::single::Schedule;
use super::{Env, EnvError, Outcome, Task};
use crate::bots::BotKind;
use crate::bots::cpu::at_full_speed;
use crate::bots::interrupt::Interrupt;
use crate::game::engine::Seat;

/// The most games in a [`Batch`].
pub const MAX_GAMES: usize = 100_000;
/// The games that a thread takes at a time.
const PER_SHARD: usize = 64;

/// What the last step brought to one game of a batch.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Report {
    /// Its rewards, and how it ended if it did.
    pub outcome: Outcome,
    /// The seat that made the step.
    pub mover: Seat,
    /// The seat that is observed, and that makes the next step: of a new game, if that one ended.
    pub seat: Seat,
}

/// Games that step together. One that ends is dealt again in the same step, or [in the next](Batch::with_late_deals).
///
/// A seed fixes every game, whatever the number of threads. Observations and masks are written to the caller's memory,
/// a row a game. There a mask has 1 for an open action and 0 for any other, as in Gymnasium.
pub struct Batch {
    task: Task,
    shards: Vec<Shard>,
    games: usize,
    threads: NonZeroUsize,
    deals_late: bool,
    is_dealt: bool,
}

/// Neighbouring games, and their results.
struct Shard {
    /// The place of its first game in the batch.
    first: usize,
    envs: Vec<Env>,
    masks: Vec<bool>,
    reports: Vec<Report>,
    /// The last observation of each game that has just ended.
    finals: Vec<f32>,
}

impl Batch {
    /// As [`Env::new`], for each of `games`.
    pub fn new(
        task: &Task,
        opponents: Option<&[BotKind]>,
        games: usize,
        interrupt: &Interrupt,
    ) -> Result<Self, EnvError> {
        if !(1..=MAX_GAMES).contains(&games) {
            return Err(EnvError::Games(games));
        }
        let shard = |first: usize| {
            let count = PER_SHARD.min(games - first);
            let report = Report { outcome: Outcome::default(), mover: Seat::FIRST, seat: Seat::FIRST };
            Ok(Shard {
                first,
                envs: (0..count).map(|_| Env::new(task, opponents, interrupt)).collect::<Result<_, _>>()?,
                masks: vec![false; count * task.actions().count()],
                reports: vec![report; count],
                finals: Vec::new(),
            })
        };
        let shards = (0..games).step_by(PER_SHARD).map(shard).collect::<Result<_, EnvError>>()?;
        let threads = NonZeroUsize::MIN;
        Ok(Self { task: task.clone(), shards, games, threads, deals_late: false, is_dealt: false })
    }

    /// Shares the work among up to this many threads, the caller's included.
    #[must_use]
    pub fn with_threads(self, threads: NonZeroUsize) -> Self {
        Self { threads, ..self }
    }

    /// With `true`, a game that ends is observed as it ended, and the next step only deals it again: Gymnasium's
    /// `NEXT_STEP`. That step ignores the game's action, so its mask has every action open.
    #[must_use]
    pub fn with_late_deals(self, deals_late: bool) -> Self {
        Self { deals_late, ..self }
    }

    /// Each game.
    pub fn envs(&self) -> impl Iterator<Item = &Env> {
        self.shards.iter().flat_map(|shard| &shard.envs)
    }

    /// For each game, whether each action is open.
    pub fn masks(&self) -> impl Iterator<Item = &[bool]> {
        self.shards.iter().flat_map(|shard| shard.masks.chunks_exact(self.task.actions().count()))
    }

    /// For each game, what the last step brought.
    pub fn reports(&self) -> impl Iterator<Item = &Report> {
        self.shards.iter().flat_map(|shard| &shard.reports)
    }

    /// For each game that the last step ended and dealt again, in order, what its mover observed at the end.
    pub fn final_observations(&self) -> impl Iterator<Item = &[f32]> {
        self.shards.iter().flat_map(|shard| shard.finals.chunks_exact(self.task.layout().size()))
    }

    /// Starts every game again from `seed`.
    pub fn reset(&mut self, seed: u64, observations: &mut [f32], masks: &mut [i8]) -> Result<(), EnvError> {
        let stride = self.games as u64;
        self.advance(observations, masks, |shard| shard.reset(seed, stride))
    }

    /// Makes one decision in each game. If any is masked, no game moves.
    pub fn step(
        &mut self,
        actions: &[i64],
        observations: &mut [f32],
        masks: &mut [i8],
    ) -> Result<(), EnvError> {
        self.check(actions)?;
        let deals_late = self.deals_late;
        self.advance(observations, masks, |shard| shard.step(&actions[shard.first..], deals_late))
    }

    /// The masks lie close together, so this costs far less than asking each game.
    fn check(&self, actions: &[i64]) -> Result<(), EnvError> {
        if !self.is_dealt {
            return Err(EnvError::NotInPlay);
        }
        EnvError::check_length("actions", self.games, actions.len())?;
        for (place, ((mask, env), &action)) in self.masks().zip(self.envs()).zip(actions).enumerate() {
            let is_open = usize::try_from(action).ok().and_then(|action| mask.get(action)) == Some(&true);
            if !is_open && env.episode().ending().is_none() {
                env.episode().resolve(action).map_err(|error| error.in_game(place))?;
            }
        }
        Ok(())
    }

    /// Calls `change` with each shard, and then observes its games.
    fn advance(
        &mut self,
        observations: &mut [f32],
        masks: &mut [i8],
        change: impl Fn(&mut Shard) -> Result<(), EnvError> + Sync,
    ) -> Result<(), EnvError> {
        let size = self.task.layout().size();
        let actions = self.task.actions().count();
        EnvError::check_length("places for observations", self.games * size, observations.len())?;
        EnvError::check_length("places for masks", self.games * actions, masks.len())?;
        let places = observations.chunks_mut(PER_SHARD * size).zip(masks.chunks_mut(PER_SHARD * actions));
        let mut jobs: Vec<_> = self.shards.iter_mut().zip(places).collect();
        let result = share(&mut jobs, self.threads, |(shard, (observations, masks))| {
            change(shard)?;
            shard.observe(observations);
            masks.iter_mut().zip(&shard.masks).for_each(|(place, &is_open)| *place = is_open.into());
            Ok(())
        });
        self.is_dealt = result.is_ok();
        result
    }
}

impl Shard {
    fn reset(&mut self, seed: u64, stride: u64) -> Result<(), EnvError> {
        self.finals.clear();
        for ((place, env), report) in (self.first as u64..).zip(&mut self.envs).zip(&mut self.reports) {
            env.follow(Schedule { seed, game: place, stride, seat: place });
            let mover = env.seat();
            env.next_game()?;
            *report = Report { outcome: Outcome::default(), mover, seat: env.seat() };
        }
        Ok(())
    }

    /// Makes `actions`, which the masks have.
    fn step(&mut self, actions: &[i64], deals_late: bool) -> Result<(), EnvError> {
        self.finals.clear();
        for ((env, report), &action) in self.envs.iter_mut().zip(&mut self.reports).zip(actions) {
            report.mover = env.seat();
            if report.outcome.ending.is_some() && deals_late {
                env.next_game()?;
                report.outcome = Outcome::default();
            } else {
                let action = env.episode().task().actions().resolve_open(env.seat(), action as usize);
                env.make(action)?;
                report.outcome = env.take_outcome();
            }
            if report.outcome.ending.is_some() && !deals_late {
                let start = self.finals.len();
                self.finals.resize(start + env.episode().task().layout().size(), 0.0);
                env.episode().write_observation(env.seat(), &mut self.finals[start..]);
                env.next_game()?;
            }
            report.seat = env.seat();
        }
        Ok(())
    }

    fn observe(&mut self, observations: &mut [f32]) {
        let games = self.envs.len();
        let rows = observations.chunks_exact_mut(observations.len() / games);
        let actions = self.masks.len() / games;
        let outputs = rows.zip(self.masks.chunks_exact_mut(actions));
        at_full_speed(
            #[inline(always)]
            || {
                for (env, (row, mask)) in self.envs.iter().zip(outputs) {
                    env.episode().write_observation(env.seat(), row);
                    if env.episode().ending().is_some() {
                        mask.fill(true);
                    } else {
                        env.episode().write_mask(env.seat(), mask);
                    }
                }
            },
        );
    }
}

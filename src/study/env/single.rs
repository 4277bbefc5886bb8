//! One game after another, for a learner in one seat or in all.

use super::opponents::Opponents;
use super::{EnvError, Episode, Outcome, Task};
use crate::bots::BotKind;
use crate::bots::interrupt::Interrupt;
use crate::game::engine::{Action, Seat};
use crate::game::random::{Purpose, derive};

/// A game in which each step is one decision of the learner. The opponents' moves are made inside it.
pub struct Env {
    episode: Episode,
    opponents: Opponents,
    /// In self-play, this is whoever decided last or decides next.
    seat: Seat,
    is_self_play: bool,
    /// Whether the learner must decide.
    is_waiting: bool,
    schedule: Schedule,
}

/// Which games are played: those that `uno sim` gives the same numbers under the same seed.
#[derive(Clone, Copy, Default)]
pub(super) struct Schedule {
    pub seed: u64,
    /// The number of the next game, and how far it is to the one after.
    pub game: u64,
    pub stride: u64,
    /// The learner's seat in the next game, before it is wrapped round the table.
    pub seat: u64,
}

impl Env {
    /// The `opponents` sit in order after the learner. With `None`, the learner plays every seat.
    ///
    /// Raising `interrupt` cuts their moves short, and the step then fails.
    pub fn new(task: &Task, opponents: Option<&[BotKind]>, interrupt: &Interrupt) -> Result<Self, EnvError> {
        if let Some(kinds) = opponents.filter(|kinds| kinds.len() + 1 != task.players()) {
            return Err(EnvError::Opponents { players: task.players(), given: kinds.len() });
        }
        Ok(Self {
            episode: Episode::undealt(task),
            opponents: Opponents::new(opponents.unwrap_or_default(), interrupt),
            seat: Seat::FIRST,
            is_self_play: opponents.is_none(),
            is_waiting: false,
            schedule: Schedule { stride: 1, ..Schedule::default() },
        })
    }

    /// Keeps a record of each game from the next on, for [`Episode::saved_game`].
    #[must_use]
    pub fn recording(mut self) -> Self {
        self.episode.steps = Some(Vec::new());
        self
    }

    /// The game as it stands.
    pub const fn episode(&self) -> &Episode {
        &self.episode
    }

    /// The learner's seat. In self-play it is the one that must decide, or that ended the episode.
    pub const fn seat(&self) -> Seat {
        self.seat
    }

    /// Starts again from the first game of `seed`.
    pub fn reset(&mut self, seed: u64) -> Result<(), EnvError> {
        self.follow(Schedule { seed, game: 0, stride: 1, seat: 0 });
        self.next_game()
    }

    /// Deals the next game in which the learner has something to decide. The learner moves one seat on with each deal.
    pub fn next_game(&mut self) -> Result<(), EnvError> {
        /// Under any rules that are worth learning, one of the first few will do.
        const MOST_DEALS: usize = 1000;

        for _ in 0..MOST_DEALS {
            self.deal()?;
            if self.is_waiting {
                return Ok(());
            }
        }
        Err(EnvError::NoDecision)
    }

    /// Makes `action` for the learner, and then the opponents' moves.
    #[inline]
    pub fn step(&mut self, action: i64) -> Result<Outcome, EnvError> {
        if !self.is_waiting {
            return Err(EnvError::NotInPlay);
        }
        let (_, action) = self.episode.resolve(action)?;
        self.make(action)?;
        Ok(self.take_outcome())
    }

    /// Makes a move that is open to the learner, and then the opponents' moves.
    #[inline(always)]
    pub(super) fn make(&mut self, action: Action) -> Result<(), EnvError> {
        self.is_waiting = false;
        self.opponents.play_on(&mut self.episode, self.seat, Some((self.seat, action)))?;
        self.await_learner();
        Ok(())
    }

    #[inline(always)]
    pub(super) fn take_outcome(&mut self) -> Outcome {
        self.episode.take_outcome()
    }

    pub(super) const fn follow(&mut self, schedule: Schedule) {
        self.schedule = schedule;
    }

    /// Deals the next game of the schedule, which may be over before the learner has decided anything.
    pub(super) fn deal(&mut self) -> Result<(), EnvError> {
        let Schedule { seed, game, stride, seat } = self.schedule;
        self.schedule.game = game.wrapping_add(stride);
        self.schedule.seat = seat.wrapping_add(1);
        self.seat = Seat::new((seat % self.episode.game.players() as u64) as usize).unwrap_or(Seat::FIRST);
        self.is_waiting = false;
        self.opponents.deal(&mut self.episode, self.seat, derive(seed, Purpose::Game, game))?;
        self.await_learner();
        Ok(())
    }

    #[inline]
    fn await_learner(&mut self) {
        self.is_waiting = self.episode.ending().is_none();
        if self.is_self_play {
            self.seat = self.episode.decider().unwrap_or(self.seat);
        }
    }
}

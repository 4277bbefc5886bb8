//! Counting what happens in a game.

use super::Outcome;
use crate::engine::{Cause, Event};

#[derive(Default)]
pub(super) struct Counter {
    pub outcome: Outcome,
    /// Whether a penalty awaits an answer.
    is_threatening: bool,
}

impl Counter {
    #[inline(always)]
    pub(super) fn count(&mut self, event: Event) {
        let outcome = &mut self.outcome;
        match event {
            Event::Played { .. } => {
                outcome.played += 1;
                outcome.stacks += u64::from(self.is_threatening);
            }
            Event::Drew { count, cause, .. } => {
                outcome.drawn += u64::from(count);
                if matches!(cause, Cause::Penalty | Cause::Challenge) {
                    self.is_threatening = false;
                }
            }
            Event::Threatened { .. } => self.is_threatening = true,
            Event::RoundStarted { .. } => self.is_threatening = false,
            Event::Refilled { .. } => outcome.refills += 1,
            Event::RoundWon { points, .. } => outcome.points += u64::from(points),
            Event::Challenged { .. } => outcome.challenges += 1,
            Event::Caught { .. } => outcome.catches += 1,
            Event::KnockedOut { .. } => outcome.knockouts += 1,
            _ => {}
        }
    }
}

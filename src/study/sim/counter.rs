//! Counting what happens in a game.

use super::GameOutcome;
use crate::game::engine::{Cause, Event};

#[derive(Default)]
pub(super) struct Counter {
    pub outcome: GameOutcome,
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
            Event::Cut { .. }
            | Event::Dealt { .. }
            | Event::Buried { .. }
            | Event::Flipped { .. }
            | Event::ColorNamed { .. }
            | Event::JumpedIn { .. }
            | Event::Passed { .. }
            | Event::Skipped { .. }
            | Event::Reversed { .. }
            | Event::Uno { .. }
            | Event::Swapped { .. }
            | Event::Rotated { .. }
            | Event::Shuffled { .. }
            | Event::Received { .. }
            | Event::Left { .. }
            | Event::Blocked { .. }
            | Event::Scored { .. }
            | Event::Eliminated { .. }
            | Event::MatchOver { .. }
            | Event::Placed { .. }
            | Event::Joined { .. }
            | Event::SkippedAll { .. }
            | Event::Discarded { .. }
            | Event::Revealed { .. }
            | Event::TurnedOver { .. } => {}
        }
    }
}

//! `retry`, for someone who plays alone against bots.

use super::Room;
use super::entry::{JournalEntry, RoomFact};
use crate::game::engine::{Action, Seat};
use crate::language::say;
use crate::output::protocol::RoomEvent;
use crate::output::render::{Code, Error, Rejection};
use crate::table::record::Step;
use crate::table::referee::{GameId, Objection};
use crate::table::review::{Retry, Review};

/// The latest review that the room has given. It is not in the journal, since it can be asked for again.
pub(super) struct Reviewed {
    pub game: GameId,
    pub review: Review,
}

impl Room {
    /// Takes the match back to the mistake with this `number`.
    pub(super) fn retry(&mut self, seat: Seat, number: usize) -> Result<(), Rejection> {
        let referee = &self.ledger.referee;
        if self.ledger.data.members.len() > 1 || referee.humans().len() > 1 {
            return Err(Error::new(Code::NotAllowed, say!("room-retry-not-alone")).into());
        }
        let game = referee.started()?;
        let is_current = |it: &&Reviewed| {
            it.game == referee.game_id() && (it.review.round, it.review.seat) == (game.round(), seat)
        };
        let Some(Reviewed { review, .. }) = self.reviewed.as_ref().filter(is_current) else {
            let refusal = Error::new(Code::NotAllowed, say!("room-retry-unreviewed"));
            return Err(refusal.fix(say!("room-retry-unreviewed-fix")).into());
        };
        let marked =
            || Error::new(Code::OutOfRange, say!("room-retry-unmarked", count = review.mistakes.len()));
        let mistake = review.mistakes.get(number - 1).ok_or_else(marked)?;
        let retry = Retry::new(referee.record(), review, mistake).map_err(Objection::from)?;
        // Members are known by their names, so the seats must be those of that time.
        let changes_seats = |step: &Step| {
            matches!(
                step,
                Step::Join(_)
                    | Step::Rejoin(_)
                    | Step::Replace(..)
                    | Step::Rename(..)
                    | Step::Move(_, Action::Leave, _)
            )
        };
        if referee.record().steps[mistake.step..].iter().any(changes_seats) {
            return Err(Error::new(Code::NotAllowed, say!("room-retry-other-players")).into());
        }
        let commands = format!("reset\n{}", retry.record());
        self.commit(
            &JournalEntry::doing(commands).with(RoomFact::Told(RoomEvent::Retried { turn: mistake.turn })),
        )
    }
}

//! The one way in which a room changes: into the journal first, and then to everyone.

use super::Room;
use super::entry::{self, Damage, JournalEntry};
use super::ledger::{Ledger, Unplayable};
use crate::game::engine::{Action, Seat};
use crate::language::{Change, say};
use crate::output::render::{Code, Error, Rejection};
use crate::table::record::{Commands, Step};
use crate::table::referee::Actor;

/// How many of the latest pushes can always be sent again.
pub(super) const KEPT_PUSHES: u64 = 1000;
/// The steps after which a match stands still. It bounds a room's memory and its journal.
pub(super) const MAX_STEPS: usize = 100_000;

impl Ledger {
    pub(super) fn is_at_the_move_limit(&self) -> bool {
        self.referee.record().steps.len() >= MAX_STEPS
    }
}

/// None of these can be repeated without a step that is not allowed.
fn is_allowed_past_the_limit(step: &Step) -> bool {
    matches!(
        step,
        Step::Move(_, Action::Leave, _)
            | Step::Unseat(_)
            | Step::HandOver(_, None)
            | Step::Start
            | Step::Abandon
    )
}

impl Room {
    pub(super) fn commit(&mut self, entry: &JournalEntry) -> Result<(), Rejection> {
        let old_steps = self.ledger.referee.record().steps.len();
        let (update, before) = self.ledger.apply(entry).map_err(|error| match error {
            Unplayable::Refused(objection) => Rejection::from(objection),
            Unplayable::Nonsense => Error::new(Code::Syntax, say!("room-unwritable")).into(),
        })?;
        // After a rematch there are fewer steps than before.
        let new_steps = self.ledger.referee.record().steps.get(old_steps..).unwrap_or_default();
        if old_steps >= MAX_STEPS && !new_steps.iter().all(is_allowed_past_the_limit) {
            self.ledger.roll_back(before);
            return Err(Error::new(Code::Limit, say!("room-move-limit", count = MAX_STEPS))
                .fix(say!("room-move-limit-fix"))
                .advise(say!("room-move-limit-advice"))
                .into());
        }
        if let Err(error) = self.write(entry) {
            self.ledger.roll_back(before);
            self.clocks.back_off();
            return Err(error.into());
        }
        self.clocks.follow(&self.ledger);
        self.outputs.extend(self.bots.follow(&self.ledger, &update));
        self.tell_everyone(&update);
        self.shorten_journal();
        Ok(())
    }

    /// Commits `change` as the referee would make it.
    pub(super) fn make(&mut self, change: &Change) -> Result<(), Rejection> {
        let commands = self.ledger.rehearse(&Actor::SPECTATOR, change)?;
        self.commit(&JournalEntry::doing(commands))
    }

    fn write(&mut self, entry: &JournalEntry) -> Result<(), Error> {
        self.journal.append(&entry.text(self.ledger.data.seq)).map_err(|error| {
            tracing::error!(room = %self.code, %error, "cannot write the journal");
            Error::new(Code::File, say!("room-cannot-save", error = error.kind().to_string()))
                .advise(say!("room-cannot-save-advice"))
        })
    }

    /// Now and then restates the oldest entries as one, so that chat and old matches do not pile up.
    fn shorten_journal(&mut self) {
        let entries = self.ledger.data.seq - self.ledger.first_seq;
        if entries >= 2 * KEPT_PUSHES
            && entries.is_multiple_of(KEPT_PUSHES)
            && let Err(error) = self.restate_up_to(self.ledger.data.seq - KEPT_PUSHES)
        {
            tracing::warn!(room = %self.code, %error, "cannot shorten the journal");
        }
    }

    fn restate_up_to(&mut self, seq: u64) -> Result<(), Damage> {
        let bytes = self.journal.read()?;
        let (earlier, rest) = Ledger::replay(entry::sound_part(&bytes)?, seq, |_, _| {})?;
        self.journal.replace(&(earlier.restatement() + rest))?;
        self.ledger.first_seq = seq;
        Ok(())
    }

    /// The commands for moves of `seat` within one turn.
    pub(super) fn commands_for(&self, seat: Seat, actions: &[Action]) -> String {
        let side = self.ledger.referee.side();
        self.commands_of(&actions.iter().map(|&action| Step::Move(seat, action, side)).collect::<Vec<_>>())
    }

    pub(super) fn commands_of(&self, steps: &[Step]) -> String {
        let referee = &self.ledger.referee;
        Commands { names: referee.names(), cards: referee.rules().card_box(), steps }.to_string()
    }
}

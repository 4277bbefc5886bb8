//! What has happened at a table, and the points that `undo` can return to.

use std::collections::VecDeque;
use std::fmt::{self, Write};

use super::position::Position;
use super::reply::Item;
use super::{Code, Error, Reply};
use crate::cards::Card;
use crate::engine::Event;
use crate::language::plural;
use crate::protocol::Entry;

/// How many commands can be undone.
const MAX_UNDO: usize = 1000;

/// One match's record. It only grows, so two lengths say where it once stood.
#[derive(Default)]
pub(super) struct Record {
    /// Every accepted change as a command, one a line: the body of a saved game.
    pub journal: String,
    pub log: Vec<Entry>,
}

pub(super) struct Checkpoint {
    pub position: Position,
    journal_len: usize,
    log_len: usize,
    /// The record of that time, if the command began another.
    replaced: Option<Record>,
}

#[derive(Default)]
pub(super) struct History {
    pub record: Record,
    checkpoints: VecDeque<Checkpoint>,
}

impl History {
    pub(super) fn write(&mut self, command: fmt::Arguments<'_>) {
        // Writing to a string cannot fail.
        let _ = writeln!(self.record.journal, "{command}");
    }

    /// A sink that adds each event to the log and to `reply`.
    pub(super) fn sink(&mut self, reply: &mut Reply) -> impl FnMut(Event, &[Card]) {
        |event, secret| {
            let entry = Entry::new(event, secret);
            reply.items.push(Item::Event(entry.clone()));
            self.record.log.push(entry);
        }
    }

    pub(super) fn checkpoint(&self, position: Position) -> Checkpoint {
        Checkpoint {
            position,
            journal_len: self.record.journal.len(),
            log_len: self.record.log.len(),
            replaced: None,
        }
    }

    /// Begins an empty record, leaving the present one with `checkpoint`.
    pub(super) fn begin_anew(&mut self, checkpoint: &mut Checkpoint) {
        checkpoint.replaced = Some(std::mem::take(&mut self.record));
    }

    pub(super) fn has_grown(&self, since: &Checkpoint) -> bool {
        since.replaced.is_some() || self.record.journal.len() > since.journal_len
    }

    /// Puts the record back as it was at `checkpoint`, and returns the position of that time.
    pub(super) fn rewind(&mut self, checkpoint: Checkpoint) -> Position {
        if let Some(record) = checkpoint.replaced {
            self.record = record;
        }
        self.record.journal.truncate(checkpoint.journal_len);
        self.record.log.truncate(checkpoint.log_len);
        checkpoint.position
    }

    pub(super) fn push(&mut self, checkpoint: Checkpoint) {
        if self.checkpoints.len() == MAX_UNDO {
            self.checkpoints.pop_front();
        }
        self.checkpoints.push_back(checkpoint);
    }

    pub(super) fn pop(&mut self) -> Option<Checkpoint> {
        self.checkpoints.pop_back()
    }

    /// Whether nothing has been done at the table, or all of it has been undone.
    pub(super) fn is_empty(&self) -> bool {
        self.checkpoints.is_empty() && self.record.journal.is_empty()
    }

    pub(super) fn check_undo(&self, count: usize) -> Result<(), Error> {
        match self.checkpoints.len() {
            held if count <= held => Ok(()),
            0 => Err(Error::new(Code::NothingToUndo, "there is nothing to undo")),
            held => Err(Error::new(
                Code::NothingToUndo,
                format!("only {} can be undone", plural(held, "command")),
            )),
        }
    }

    /// Continues with the history of a loaded game, so that `undo` goes back through its commands and
    /// then to `before`. The bots were held only for the replay, so they are `bots_on` throughout.
    pub(super) fn adopt(&mut self, mut before: Checkpoint, loaded: Self, bots_on: bool) {
        self.begin_anew(&mut before);
        self.push(before);
        self.record = loaded.record;
        for mut checkpoint in loaded.checkpoints {
            checkpoint.position.bots_on = bots_on;
            self.push(checkpoint);
        }
    }
}

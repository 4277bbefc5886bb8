//! The text of a journal. It is a saved game, with what only a room needs in its comments:
//!
//! ```text
//! # uno room 1
//! version 1
//! rules official
//! seed 7
//! bots off
//! #@ 0 [{"restated":{...}}]
//! join Ann
//! #@ 1 [{"admitted":{"player":"Ann","token":"9f86..."}}]
//! ```
//!
//! An entry is any commands and then a `#@` line, which numbers it and marks it as whole.

use std::io;

use serde::{Deserialize, Serialize};

use super::keys::TokenHash;
use super::ledger::RoomData;
use crate::language::{Name, excerpt};
use crate::output::protocol::RoomEvent;

const HEADING: &str = "# uno room ";
const VERSION: u32 = 1;
const SEAL: &str = "#@ ";

/// One change to a room, made whole or not at all.
#[derive(Default)]
pub(super) struct JournalEntry {
    /// Lines as a saved game has them, each with its ending. Only the first may be `reset`.
    pub commands: String,
    pub facts: Vec<RoomFact>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum RoomFact {
    /// All that the entries which are no longer kept had left.
    Restated(RoomData),
    /// A new member, who has the seat of that name.
    Admitted {
        player: Name,
        token: TokenHash,
    },
    /// A new member, who waits for a seat.
    Queued {
        player: Name,
        token: TokenHash,
    },
    /// A member who was waiting now has the seat of their name.
    Seated {
        player: Name,
    },
    /// The player is a member no longer.
    Released {
        player: Name,
    },
    Host {
        player: Name,
    },
    ActingHost {
        player: Name,
    },
    Told(RoomEvent),
}

/// Why a journal cannot be opened. It quotes no line, as that could be the seed's.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Damage {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("it is not the journal of a room")]
    NotAJournal,
    #[error("it is a version {0} journal, and this release reads version {VERSION}")]
    Version(String),
    #[error("what follows entry {0} cannot be replayed")]
    After(u64),
    #[error("it ends in something other than an entry")]
    End,
}

impl JournalEntry {
    pub(super) fn doing(commands: String) -> Self {
        Self { commands, facts: Vec::new() }
    }

    pub(super) fn telling(event: RoomEvent) -> Self {
        Self::default().with(RoomFact::Told(event))
    }

    pub(super) fn with(mut self, fact: RoomFact) -> Self {
        self.facts.push(fact);
        self
    }

    /// The entry's lines, as number `seq`.
    pub(super) fn text(&self, seq: u64) -> String {
        let facts =
            if self.facts.is_empty() { String::new() } else { format!(" {}", serde_json::json!(self.facts)) };
        format!("{}{SEAL}{seq}{facts}\n", self.commands)
    }

    /// The first entry of `text`, its number, and the text after it.
    pub(super) fn read(text: &str) -> Option<(Self, u64, &str)> {
        let start = if text.starts_with(SEAL) { 0 } else { text.find(&format!("\n{SEAL}"))? + 1 };
        let (commands, rest) = text.split_at(start);
        let (seal, rest) = rest[SEAL.len()..].split_once('\n')?;
        let (seq, facts) = seal.split_once(' ').unwrap_or((seal, "[]"));
        let entry = Self { commands: commands.to_owned(), facts: serde_json::from_str(facts).ok()? };
        Some((entry, seq.parse().ok()?, rest))
    }
}

pub(super) fn heading() -> String {
    format!("{HEADING}{VERSION}\n")
}

/// The entries of a journal's `text`.
pub(super) fn after_heading(text: &str) -> Result<&str, Damage> {
    let (version, entries) =
        text.strip_prefix(HEADING).and_then(|rest| rest.split_once('\n')).ok_or(Damage::NotAJournal)?;
    if version == VERSION.to_string() { Ok(entries) } else { Err(Damage::Version(excerpt(version))) }
}

/// A journal up to its last whole entry. A crash can leave only the beginning of one more.
pub(super) fn sound_part(bytes: &[u8]) -> Result<&str, Damage> {
    let whole_lines = bytes.iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1);
    let text = str::from_utf8(&bytes[..whole_lines]).map_err(|_| Damage::NotAJournal)?;
    after_heading(text)?;
    let unsealed = text.split_inclusive('\n').rev().take_while(|line| !line.starts_with(SEAL));
    if unsealed.clone().any(|line| !super::ledger::is_command(line.trim_end())) {
        return Err(Damage::End);
    }
    Ok(&text[..text.len() - unsealed.map(str::len).sum::<usize>()])
}

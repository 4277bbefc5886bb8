//! Several humans at one keyboard.

use crate::engine::{Event, MAX_PLAYERS, Seat};
use crate::protocol::Eyes;
use crate::table::{Reply, Table};

#[derive(Default)]
pub(super) struct Handover {
    /// Whose hand may be on the screen.
    shown: Option<Seat>,
    /// Who is being fetched to the keyboard.
    awaited: Option<Seat>,
    /// For each seat, the secrets that it has not been shown yet.
    unread: [Vec<String>; MAX_PLAYERS],
}

impl Handover {
    /// Takes note of a reply, and tells whether the keyboard must now change hands.
    pub(super) fn follow(&mut self, table: &Table, reply: &Reply) -> bool {
        let next = if let Eyes::Seat(seat) = table.eyes() { Some(seat) } else { None };
        if !table.is_shared() || next.is_none() {
            *self = Self { shown: next, ..Self::default() };
            return false;
        }
        let changes_hands = next != self.shown;
        for entry in reply.entries().filter(|entry| !matches!(entry.event, Event::Dealt { .. })) {
            if let Some(&seat) =
                entry.event.witness().filter(|&&seat| changes_hands || Some(seat) != self.shown)
            {
                self.unread[seat].extend(table.voice().narrate(entry, Eyes::Seat(seat)));
            }
        }
        self.awaited = next.filter(|_| changes_hands);
        changes_hands
    }

    pub(super) const fn awaits(&self) -> Option<Seat> {
        self.awaited
    }

    /// Gives the keyboard to the awaited player, and returns what they have missed.
    pub(super) fn complete(&mut self) -> String {
        self.shown = self.awaited.take();
        let unread = self.shown.map(|seat| std::mem::take(&mut self.unread[seat])).unwrap_or_default();
        unread.iter().map(|line| format!("Earlier: {line}\n")).collect()
    }
}

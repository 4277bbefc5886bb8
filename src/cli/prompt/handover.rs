//! Several humans at one keyboard.

use crate::engine::{Action, Event, MAX_PLAYERS, Seat};
use crate::language::{Command, Flow, Line, Look, Move};
use crate::protocol::Eyes;
use crate::table::{Reply, Table};

/// Why no hand is on the screen.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Pause {
    /// This player is being fetched to the keyboard.
    Fetch(Seat),
    /// The bots wait for a catch or a jump-in. To say whose would give away a card.
    Chance,
}

#[derive(Default)]
pub(super) struct Handover {
    /// Whose hand may be on the screen.
    shown: Option<Seat>,
    pause: Option<Pause>,
    /// For each seat, the secrets that it has not been shown yet.
    unread: [Vec<String>; MAX_PLAYERS],
}

impl Handover {
    /// Takes note of a reply, after which there may be a pause.
    pub(super) fn follow(&mut self, table: &Table, reply: &Reply) {
        let next = if let Eyes::Seat(seat) = table.eyes() { Some(seat) } else { None };
        let Some(seat) = next.filter(|_| table.is_shared()) else {
            *self = Self { shown: next, ..Self::default() };
            return;
        };
        let on_turn = table.game().is_some_and(|game| game.turn() == next);
        self.shown.take_if(|&mut shown| shown != seat || !on_turn);
        self.pause = self.shown.is_none().then_some(if on_turn { Pause::Fetch(seat) } else { Pause::Chance });
        if reply.breaks_with_the_past() {
            self.unread = Default::default();
        }
        for entry in reply.entries().filter(|entry| !matches!(entry.event, Event::Dealt { .. })) {
            if let Some(&seat) = entry.event.witness().filter(|&&seat| Some(seat) != self.shown) {
                self.unread[seat].extend(table.voice().narrate(entry, Eyes::Seat(seat)));
            }
        }
    }

    pub(super) const fn pause(&self) -> Option<Pause> {
        self.pause
    }

    /// Gives the keyboard to `seat`, and returns what they have missed.
    pub(super) fn complete(&mut self, seat: Seat) -> String {
        (self.shown, self.pause) = (Some(seat), None);
        self.unread[seat].drain(..).map(|line| format!("Earlier: {line}\n")).collect()
    }
}

impl Pause {
    /// What to tell the table.
    pub(super) fn request(self, table: &Table) -> String {
        match self {
            Self::Fetch(seat) => format!("Pass the keyboard to {}, then press Enter. ", table.name(seat)),
            Self::Chance => "Catch or jump in now, or press Enter. ".to_owned(),
        }
    }

    /// Whether `line` may run now: it shows no hand, and makes no move for a player who has yet to look.
    pub(super) fn admits(self, line: &str) -> bool {
        let Ok(statement) = Line::new(line).parse() else { return true };
        match statement.command.value {
            Command::Move(Move::Plain(Action::Uno | Action::Catch) | Move::CatchNamed(_)) => true,
            Command::Move(_) => self == Self::Chance || statement.speaker.is_some(),
            Command::Flow(Flow::Undo(_) | Flow::Save(_) | Flow::Quit) => true,
            Command::Look(look) => matches!(look, Look::Help(_) | Look::Rules | Look::Score),
            _ => false,
        }
    }
}

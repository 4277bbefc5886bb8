//! Several humans at one keyboard.

use crate::engine::{Action, Event, MAX_PLAYERS, Seat};
use crate::language::{Change, Command, Line, Look, Move};
use crate::redact::Audience;
use crate::referee::{News, Notice};
use crate::render::{Reply, Voice};
use crate::table::Table;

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
        let next = table.actor().audience.seat();
        let Some(seat) = next.filter(|_| table.is_shared()) else {
            *self = Self { shown: next, ..Self::default() };
            return;
        };
        let on_turn = table.game().is_some_and(|game| game.turn() == next);
        self.shown.take_if(|&mut shown| shown != seat || !on_turn);
        self.pause = self.shown.is_none().then_some(if on_turn { Pause::Fetch(seat) } else { Pause::Chance });
        if reply.news.iter().any(breaks_with_the_past) {
            self.unread = Default::default();
        }
        let voice = Voice::new(&reply.names, &reply.rules);
        for entry in reply
            .news
            .iter()
            .filter_map(News::entry)
            .filter(|entry| !matches!(entry.event, Event::Dealt { .. }))
        {
            if let Some(&seat) = entry.event.witness().filter(|&&seat| Some(seat) != self.shown) {
                self.unread[seat].extend(voice.narrate(entry, Audience::Seat(seat)));
            }
        }
    }

    pub(super) const fn pause(&self) -> Option<Pause> {
        self.pause
    }

    /// Gives the keyboard to `seat`, and returns what they have missed.
    pub(super) fn complete(&mut self, seat: Seat) -> String {
        self.shown = Some(seat);
        self.pause = None;
        self.unread[seat].drain(..).map(|line| format!("Earlier: {line}\n")).collect()
    }
}

/// Whether what happened before has been taken back, or belongs to another round.
fn breaks_with_the_past(news: &News) -> bool {
    let starts_round = news.entry().is_some_and(|entry| matches!(entry.event, Event::RoundStarted { .. }));
    starts_round || matches!(news.notice(), Some(Notice::Undone { .. } | Notice::Loaded { .. }))
}

impl Pause {
    /// What to tell the table.
    pub(super) fn request(self, table: &Table) -> String {
        match self {
            Self::Fetch(seat) => {
                format!("Pass the keyboard to {}, then press Enter. ", table.referee().name(seat))
            }
            Self::Chance => "Catch or jump in now, or press Enter. ".to_owned(),
        }
    }

    /// Whether `line` may run now: it shows no hand, and makes no move for a player who has yet to look.
    pub(super) fn admits(self, line: &str) -> bool {
        let Ok(statement) = Line::new(line).parse() else { return true };
        match statement.command.value {
            Command::Change(Change::Move(written)) => {
                let is_call_or_catch =
                    matches!(written, Move::Plain(Action::Uno | Action::Catch) | Move::CatchNamed(_));
                is_call_or_catch || self == Self::Chance || statement.speaker.is_some()
            }
            Command::Look(look) => matches!(look, Look::Rules | Look::Score),
            Command::Help(_) | Command::Undo(_) | Command::Save(_) | Command::Quit => true,
            Command::Change(_)
            | Command::Hint
            | Command::Expect(_)
            | Command::View(_)
            | Command::Version(_)
            | Command::Auto
            | Command::Load(_) => false,
        }
    }
}

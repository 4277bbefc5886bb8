//! Several humans at one keyboard: whose hand may be on the screen, and what may be done while no one's is.

use crate::game::engine::{Action, Event, Game, MAX_PLAYERS, Seat};
use crate::host::local::Table;
use crate::language::{Group, Move};
use crate::output::render::{Code, Error, Reply};
use crate::table::interpreter::Instruction;
use crate::table::log::{Audience, Entry};
use crate::table::referee::{News, Notice};

/// Why no hand is on the screen.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Pause {
    /// This player is being fetched to the keyboard.
    Fetch(Seat),
    /// The bots wait for a catch, a jump-in or a call. To say whose could give away a card.
    Chance,
}

#[derive(Default)]
pub(super) struct Handover {
    /// Whose hand may be on the screen.
    shown: Option<Seat>,
    /// Whether the keyboard was shared at the last reply.
    shared: bool,
    /// For each seat, the number of the first event whose secret it has not been shown.
    unread: [usize; MAX_PLAYERS],
}

impl Handover {
    /// Takes up a game of which nothing has been shown.
    pub(super) fn begin(&mut self, table: &Table) {
        *self = Self {
            shown: None,
            shared: table.is_shared(),
            unread: [table.referee().log().len(); MAX_PLAYERS],
        };
    }

    /// Takes note of a reply, and tells whether a hand that is on the screen must now be cleared off it.
    pub(super) fn follow(&mut self, table: &Table, reply: &Reply) -> bool {
        let next_event = table.referee().log().len();
        let was_shown = self.shown;
        let turn = table.game().and_then(Game::turn);
        self.shared = table.is_shared();
        if !self.shared || reply.news.iter().any(breaks_with_the_past) {
            self.unread = [next_event; MAX_PLAYERS];
        }
        self.shown = if self.shared {
            was_shown.filter(|&seat| turn == Some(seat))
        } else {
            table.actor().audience.seat()
        };
        if let Some(seat) = self.shown {
            self.unread[seat] = next_event;
        }
        // Once the round is over, all hands are public.
        self.shared && was_shown.is_some() && self.shown.is_none() && turn.is_some()
    }

    pub(super) const fn shown(&self) -> Option<Seat> {
        self.shown
    }

    pub(super) const fn is_shared(&self) -> bool {
        self.shared
    }

    /// Whose secrets may be put on the screen.
    pub(super) fn audience(&self, table: &Table) -> Audience {
        if table.is_shared() { self.shown.into() } else { table.actor().audience }
    }

    pub(super) fn pause(&self, table: &Table) -> Option<Pause> {
        let referee = table.referee();
        let turn = table.game()?.turn().filter(|_| table.is_shared() && self.shown.is_none())?;
        if referee.bot_to_move().is_some() || referee.is_driven(turn) {
            return Some(Pause::Chance);
        }
        referee.is_human(turn).then_some(Pause::Fetch(turn))
    }

    /// Gives the keyboard to `seat`, and returns the events whose secrets they have missed.
    pub(super) fn complete(&mut self, seat: Seat, table: &Table) -> Vec<Entry> {
        let log = table.referee().log();
        let missed =
            log.since(self.unread[seat]).iter().filter(|entry| !entry.shown(Audience::Seat(seat)).is_empty());
        self.shown = Some(seat);
        self.unread[seat] = log.len();
        missed.cloned().collect()
    }
}

/// Whether what happened before has been taken back, or belongs to another round.
fn breaks_with_the_past(news: &News) -> bool {
    let starts_round = news.entry().is_some_and(|entry| matches!(entry.event, Event::RoundStarted { .. }));
    starts_round || matches!(news.notice(), Some(Notice::Undone { .. } | Notice::Loaded { .. }))
}

impl Pause {
    /// Whether `instruction` may be answered now: it shows no hand, and makes no move for a player who has yet to look.
    pub(super) fn admits(self, instruction: &Instruction) -> bool {
        const SHOW_NO_CARD: [&str; 14] = [
            "rules", "score", "help", "join", "rename", "kick", "undo", "forward", "back", "goto", "save",
            "resume", "golden", "quit",
        ];
        let is_call_or_catch = matches!(
            instruction.as_move(),
            Some(Move::Plain(Action::Uno | Action::Catch) | Move::CatchNamed(_))
        );
        instruction.verb.as_ref().is_none_or(|verb| match verb.value.group {
            Group::Moves => is_call_or_catch || self == Self::Chance || instruction.actor.player.is_some(),
            group => group == Group::Yours || SHOW_NO_CARD.contains(&verb.value.name()),
        })
    }

    /// Whether `error` may tell what someone holds. Only those kinds that are known not to are let through.
    pub(super) const fn would_show_a_card(error: &Error) -> bool {
        !matches!(
            error.code(),
            Code::Syntax
                | Code::UnknownCommand
                | Code::UnknownPlayer
                | Code::UnknownTopic
                | Code::NotAllowed
                | Code::NoCall
                | Code::NoOneExposed
                | Code::MayNotCatch
                | Code::NoChance
                | Code::NotYourTurn
                | Code::TargetNeeded
                | Code::NothingToUndo
                | Code::File
                | Code::NotASave
                | Code::Limit
                | Code::OutOfRange
        )
    }
}

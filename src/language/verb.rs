//! What a verb is: how it is read, who may give it and where, and what `help` says of it.

use super::token::Parsed;
use super::{Command, Vocabulary};

/// One form of a command. A word such as `hand` has several.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Verb {
    /// The name, then any other words accepted for it.
    pub words: &'static [&'static str],
    pub group: Group,
    /// The least that whoever gives it must have.
    pub rights: Rights,
    pub(super) scope: Scope,
    pub usage: &'static str,
    /// The id of the message that says what it does.
    pub about: &'static str,
    pub examples: &'static [&'static str],
    pub(super) rule: for<'a> fn(&'a str, Vocabulary<'_>) -> Parsed<'a, Command>,
}

/// The headings under which `help` lists the verbs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Group {
    Moves,
    Looking,
    Flow,
    Setup,
    Room,
    Yours,
    Scripts,
}

/// Each has the rights of those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Rights {
    Watcher,
    /// Someone in a room who waits to be dealt in.
    Member,
    Player,
    /// A player who may deal the next round, since the room's host has dawdled.
    Dealer,
    /// Whoever hosts the room.
    Host,
    /// Whoever runs a table outside a room, and may speak for anyone at it.
    Table,
}

/// Where a line is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Venue {
    /// A script file. Every line must be in the grammar.
    Script,
    /// A program, which may pass on what people say in `{"as":...}` lines.
    Program,
    /// The same under `--host`, where each person has a screen of their own.
    Chat,
    /// People at a keyboard.
    Prompt,
    Room,
    /// A connection that is not yet in a room.
    Lobby,
}

/// The venues at which a verb works.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Scope {
    Everywhere,
    /// Wherever there is a game.
    Games,
    /// The same, but not in a room.
    Tables,
    Prompt,
    Rooms,
    Lobby,
}

impl Group {
    /// Each with the id of its heading.
    pub(crate) const ALL: [(Self, &str); 7] = [
        (Self::Moves, "help-group-moves"),
        (Self::Looking, "help-group-looking"),
        (Self::Flow, "help-group-flow"),
        (Self::Setup, "help-group-setup"),
        (Self::Room, "help-group-room"),
        (Self::Yours, "help-group-yours"),
        (Self::Scripts, "help-group-scripts"),
    ];
}

impl Verb {
    pub(crate) const fn name(&self) -> &'static str {
        self.words[0]
    }

    pub(crate) fn works_at(&self, venue: Venue) -> bool {
        match self.scope {
            Scope::Everywhere => true,
            Scope::Games => venue != Venue::Lobby,
            Scope::Tables => !matches!(venue, Venue::Room | Venue::Lobby),
            Scope::Prompt => venue == Venue::Prompt,
            Scope::Rooms => venue == Venue::Room,
            Scope::Lobby => venue == Venue::Lobby,
        }
    }

    /// Whether its word is read as a verb at `venue`, if only to say that it does not work there.
    fn is_known_at(&self, venue: Venue) -> bool {
        self.works_at(venue) || venue != Venue::Lobby && matches!(self.scope, Scope::Tables | Scope::Prompt)
    }

    /// The forms of `word` that are known at `venue`.
    pub(crate) fn named(word: &str, venue: Venue) -> impl Iterator<Item = &'static Self> + Clone {
        let is_named = move |verb: &Self| verb.words.iter().any(|known| known.eq_ignore_ascii_case(word));
        Self::ALL.iter().filter(move |verb| is_named(verb) && verb.is_known_at(venue))
    }

    /// The verbs that someone with `rights` can give at `venue`.
    pub(crate) fn open_to(rights: Rights, venue: Venue) -> impl Iterator<Item = &'static Self> + Clone {
        Self::ALL.iter().filter(move |verb| verb.rights <= rights && verb.works_at(venue))
    }
}

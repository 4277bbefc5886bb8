//! What a line says, before any name is looked up. Each file has one family of commands, and the rules that read them.

pub(super) mod boxes;
pub(super) mod control;
pub(super) mod facts;
pub(super) mod looks;
pub(super) mod moves;
pub(super) mod parts;
pub(super) mod position;
pub(super) mod room;
pub(super) mod setup;

#[cfg(feature = "rooms")]
pub(crate) use boxes::WrittenEdit;
pub(crate) use boxes::{box_lines, effect_forms, is_card_word, is_verb, written_effect};
#[cfg(feature = "cli")]
pub(crate) use control::Seek;
pub(crate) use control::{HandOrder, Preference, PromptCommand, TableCommand, Viewpoint};
pub(crate) use facts::Fact;
pub(crate) use looks::Look;
pub(crate) use moves::{Move, Target};
pub(crate) use position::{WrittenDetail, field_of, written_detail};
pub(crate) use room::{LobbyCommand, MAX_CHAT, RoomCommand};
pub(crate) use setup::{Arrange, DeckEdit, NewMatch, Seating, Setup};

use crate::game::engine::Action;
use crate::language::{At, Name};

#[derive(Clone, Debug)]
pub(crate) enum Command {
    Look(Look),
    Hint,
    Review(Option<At<Name>>),
    Help(Option<At<String>>),
    Expect(At<Fact>),
    Change(Change),
    Control(Control),
}

impl Command {
    /// The text that must be kept as it was typed, accents, quotes and dashes included: a file's name, or chat.
    pub(in crate::language) const fn verbatim_mut(&mut self) -> Option<&mut String> {
        if let Self::Control(
            Control::Table(TableCommand::Save { file: text, .. } | TableCommand::Load(text))
            | Control::Prompt(PromptCommand::Golden { file: text, .. } | PromptCommand::Remember(Some(text)))
            | Control::Room(RoomCommand::Say(text)),
        ) = self
        {
            return Some(&mut text.value);
        }
        None
    }

    /// The move, if this is one.
    pub(crate) const fn as_move(&self) -> Option<&Move> {
        if let Self::Change(Change::Move(written)) = self { Some(written) } else { None }
    }
}

/// A command about the table, the prompt or the room, and not about the game in it.
#[derive(Clone, Debug)]
pub(crate) enum Control {
    Table(TableCommand),
    Prompt(PromptCommand),
    Room(RoomCommand),
    #[cfg_attr(not(feature = "rooms"), expect(dead_code))]
    Lobby(LobbyCommand),
    Quit,
}

/// A command that the referee carries out, and that `undo` takes back.
#[derive(Clone, Debug)]
pub(crate) enum Change {
    Setup(Setup),
    Arrange(Arrange),
    Seating(Seating),
    Deck(DeckEdit),
    Move(Move),
    /// The move that a clock makes for whoever is waited for.
    Timeout,
    NextRound,
    Abandon,
    New(NewMatch),
    Rematch,
    Reset,
}

/// Lets the grammar make a [`Command`] of any of its parts.
macro_rules! parts_of_a_command {
    ($($part:ty => $wrap:expr;)+) => {$(
        impl From<$part> for Command {
            fn from(part: $part) -> Self {
                $wrap(part)
            }
        }
    )+};
}

parts_of_a_command! {
    Look => Self::Look;
    Change => Self::Change;
    Setup => |part| Self::Change(Change::Setup(part));
    Arrange => |part| Self::Change(Change::Arrange(part));
    Seating => |part| Self::Change(Change::Seating(part));
    DeckEdit => |part| Self::Change(Change::Deck(part));
    Move => |part| Self::Change(Change::Move(part));
    Action => |part| Self::from(Move::Plain(part));
    Control => Self::Control;
    TableCommand => |part| Self::Control(Control::Table(part));
    Preference => |part| Self::from(TableCommand::Prefer(part));
    PromptCommand => |part| Self::Control(Control::Prompt(part));
    RoomCommand => |part| Self::Control(Control::Room(part));
    LobbyCommand => |part| Self::Control(Control::Lobby(part));
}

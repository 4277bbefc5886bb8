//! The command language: from bytes to lines, and from a line to a [`Command`].

mod card;
mod command;
mod envelope;
mod error;
mod file_name;
mod grammar;
mod line;
mod name;
#[cfg(feature = "table")]
mod phrasebook;
mod resolve;
mod room;
#[cfg(feature = "table")]
mod source;
pub(crate) mod speech;
mod spelling;
mod text;
mod token;
mod verbs;
mod vocabulary;
mod write;

pub(crate) use command::{
    Arrange, At, Change, Command, DeckEdit, Fact, HandOrder, Look, Move, NewMatch, Preference, PromptCommand,
    Seating, Setup, Span, Target, Viewpoint,
};
pub use error::ParseCardError;
pub(crate) use error::{Problem, SyntaxError};
pub(crate) use file_name::{file_name_so_far, written_file_name};
pub(crate) use grammar::{DECK_WORDS, FACTS, PACES, USUAL_PACE};
pub(crate) use line::{Line, MAX_LINE, Negation, Speaker, Statement};
pub(crate) use name::Name;
#[cfg(feature = "table")]
pub(crate) use phrasebook::Phrasebook;
pub(crate) use resolve::{Unresolved, find_seat, is_built_in, seat_of};
pub(crate) use room::{Knock, RoomCommand};
#[cfg(feature = "table")]
pub(crate) use source::{Lines, SourceError, decode};
pub(crate) use text::{excerpt, join, plain_spelling, plural, printable, quote, shown, suggest};
pub(crate) use verbs::{Group, Verb};
pub(crate) use vocabulary::Vocabulary;
pub(crate) use write::{Written, WrittenPlay, card_list, short_card_list};

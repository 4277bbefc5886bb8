//! The command language: from bytes to lines, and from a line to a [`Command`].

mod card;
mod command;
mod error;
mod grammar;
mod line;
mod name;
mod resolve;
mod source;
mod text;
mod token;
mod verbs;
mod write;

pub(crate) use command::{
    Arrange, At, Command, DeckCommand, Fact, Flow, Look, Move, Seating, Setup, Span, Viewpoint,
};
pub(crate) use error::{Problem, SyntaxError};
pub(crate) use grammar::{DECK_WORDS, FACTS};
pub(crate) use line::{Line, Statement};
pub(crate) use name::Name;
pub(crate) use resolve::{Unresolved, seat_of};
pub(crate) use source::{Lines, MAX_LINE, SourceError};
pub(crate) use text::{excerpt, join, plural, printable, shown, suggest};
pub(crate) use verbs::{Group, Verb};
pub(crate) use write::{Written, card_list};

//! The command language: from bytes to lines, and from a line to a [`Command`].

mod card;
mod commands;
mod envelope;
mod error;
mod file_name;
#[cfg(feature = "cli")]
mod highlight;
mod line;
pub(crate) mod locale;
mod name;
mod resolve;
#[cfg(feature = "table")]
mod source;
mod span;
pub(crate) mod speech;
mod spelling;
mod text;
mod token;
mod verb;
mod verbs;
mod vocabulary;
mod write;

pub(crate) use commands::parts::USUAL_PACE;
pub(crate) use commands::*;
#[cfg(feature = "cli")]
pub(crate) use commands::{facts::FACTS, parts::PACES, position::DETAILS, setup::DECK_WORDS};
pub use error::ParseCardError;
pub(crate) use error::{Problem, SyntaxError, Wanted};
#[cfg(feature = "cli")]
pub(crate) use file_name::file_name_so_far;
pub(crate) use file_name::written_file_name;
#[cfg(feature = "cli")]
pub(crate) use highlight::{Highlight, byte_of_column, highlights};
pub(crate) use line::{Line, MAX_LINE, Negation, Speaker, Statement};
#[cfg(feature = "table")]
pub(crate) use locale::{Locale, as_typed};
pub(crate) use locale::{all_of, in_a_row, one_of, say};
pub(crate) use name::{MAX_NAME, Name};
pub(crate) use resolve::{Unresolved, find_seat, seat_of};
#[cfg(feature = "table")]
pub(crate) use source::{Lines, SourceError, decode, within_limit};
pub(crate) use span::{At, Span};
#[cfg(feature = "cli")]
pub(crate) use text::plural;
pub(crate) use text::{excerpt, printable, quote, shown, suggest};
#[cfg(feature = "table")]
pub(crate) use text::{padded, word_ends};
pub(crate) use verb::{Group, Rights, Venue, Verb};
pub(crate) use vocabulary::Vocabulary;
pub(crate) use write::{Written, WrittenPlay, card_list, fitting_card_list};

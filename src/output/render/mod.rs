//! Words and JSON for one audience: replies, errors and help.

mod answer;
mod card_help;
mod chart;
#[cfg(feature = "rooms")]
mod choices;
mod code;
mod error;
mod help;
mod hint;
mod ink;
mod json;
#[cfg(feature = "rooms")]
mod labels;
mod languages;
mod narrate;
mod notice;
mod objection;
pub(crate) mod people;
mod question;
mod reason;
mod refusal;
mod reply;
mod review;
mod seating;
mod syntax;
mod text;
mod todo;
#[cfg(all(test, feature = "rooms"))]
mod typescript;
mod voice;

#[cfg(feature = "rooms")]
pub(crate) use choices::Choices;
pub use code::Code;
pub use error::Error;
pub(crate) use error::did_you_mean;
#[cfg(feature = "rooms")]
pub(crate) use help::lobby_help;
#[cfg(feature = "cli")]
pub(crate) use ink::GLUE;
pub(crate) use ink::Manner;
pub(crate) use json::json_line;
pub(crate) use languages::{choose_language, find_language};
#[cfg(feature = "cli")]
pub(crate) use objection::unknown_bot;
pub(crate) use objection::{Rejection, Scene};
pub(crate) use reply::Data;
pub use reply::Reply;
#[cfg(feature = "cli")]
pub(crate) use review::retry_text;
pub(crate) use review::{review_json, review_text};
#[cfg(feature = "rooms")]
pub(crate) use seating::no_deal_in_a_room;
pub(crate) use syntax::Author;
#[cfg(feature = "rooms")]
pub(crate) use todo::for_tapping;
pub(crate) use voice::Voice;

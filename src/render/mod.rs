//! Words and JSON for one audience: replies, errors and help.

mod answer;
mod card_help;
mod code;
mod error;
mod help;
mod hint;
mod ink;
mod json;
mod narrate;
mod notice;
mod objection;
pub(crate) mod people;
mod question;
mod refusal;
mod reply;
mod review;
pub(crate) mod room_help;
mod text;
mod voice;

pub use code::Code;
pub use error::Error;

pub(crate) use help::{Help, help, help_topics};
pub(crate) use hint::Hint;
pub(crate) use ink::{GLUE, Manner};
pub(crate) use json::json_line;
pub(crate) use objection::{Rejection, Scene, unknown_bot};
pub(crate) use question::Question;
pub(crate) use reply::Answer;
pub use reply::Reply;
pub(crate) use review::{review_json, review_text};
pub(crate) use voice::Voice;

//! Words and JSON for one audience: replies, errors and help.

mod answer;
mod card_help;
mod code;
mod error;
mod help;
mod ink;
mod json;
mod narrate;
mod notice;
mod objection;
pub(crate) mod people;
mod question;
mod refusal;
mod reply;
pub(crate) mod room_help;
mod text;
mod voice;

pub use code::Code;
pub use error::Error;

pub(crate) use help::{Help, help, help_topics};
pub(crate) use ink::{GLUE, Manner};
pub(crate) use json::json_line;
pub(crate) use objection::{Scene, unknown_bot};
pub(crate) use question::Question;
pub use reply::Reply;
pub(crate) use reply::{Answer, Hint};
pub(crate) use voice::Voice;

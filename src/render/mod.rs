//! Words and JSON for one audience: replies, errors and help.

mod answer;
mod code;
mod error;
mod help;
mod json;
mod narrate;
mod notice;
mod objection;
mod refusal;
mod reply;
mod text;
mod voice;

pub use code::Code;
pub use error::Error;
pub(crate) use error::Retry;
pub(crate) use help::{help, help_topics};
pub(crate) use json::json_line;
pub(crate) use objection::{Scene, unknown_bot};
pub use reply::Reply;
pub(crate) use reply::{Answer, Hint};
pub(crate) use voice::Voice;

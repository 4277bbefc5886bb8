//! What one audience is told: as a transcript, in words for a person, or as JSON.

mod card_error;
mod library_errors;
mod position_error;
#[cfg(feature = "table")]
pub(crate) mod protocol;
#[cfg(feature = "table")]
pub(crate) mod render;

//! A game with people at it: seats, rights, questions, the record and undo. It does no I/O and has no sentences.

pub(crate) mod interpreter;
pub(crate) mod log;
pub(crate) mod record;
pub(crate) mod referee;
pub(crate) mod review;

//! The built-in bots.

pub(super) mod baseline;
pub(super) mod easy;
pub(super) mod medium;
pub(super) mod strong;

//! The catalogues, and playing in their languages.

mod catalogues;
mod playing;
mod pseudo;

//! Whatever plays a seat for a table or a simulation: a built-in bot, a caller's own, or a program behind a pipe.

#[cfg_attr(not(unix), expect(dead_code))]
mod allowance;
mod answer;
mod client;
mod contestant;
mod fault;
mod imagine;
mod outside;
mod own;
mod pipe;
#[cfg_attr(not(unix), path = "no_process.rs")]
mod process;
mod program;
mod roster;
mod seated;
mod seating;
#[cfg(unix)]
mod stderr;

pub(crate) use answer::read_answer;
pub use client::{BadMessage, BotClient};
#[cfg(feature = "cli")]
pub(crate) use client::{ClientError, serve};
pub(crate) use contestant::Contestant;
pub(crate) use fault::Fault;
pub(crate) use outside::Outside;
pub(crate) use pipe::{Pipe, message_line};
pub(crate) use program::{Program, Terms};
pub(crate) use roster::{Entrant, Roster};
pub(crate) use seated::SeatedBot;
#[cfg(feature = "rooms")]
pub(crate) use seating::Dismissed;
pub(crate) use seating::{SeatedBots, Thought};

//! Whatever plays a seat for a table or a simulation: a built-in bot, a caller's own, or a program behind a pipe.

mod allowance;
mod answer;
mod client;
mod contestant;
mod fault;
mod hint;
mod imagine;
mod outside;
mod own;
#[cfg_attr(not(unix), path = "no_process.rs")]
mod process;
mod program;
mod review;
mod roster;
mod seated;
#[cfg(unix)]
mod stderr;

pub(crate) use answer::read_answer;
pub use client::{BadMessage, BotClient};
pub(crate) use client::{ClientError, serve};
pub(crate) use contestant::Contestant;
pub(crate) use fault::Fault;
pub(crate) use hint::HintRequest;
pub(crate) use outside::Outside;
pub(crate) use program::{Program, Terms};
pub(crate) use review::ReviewRequest;
pub(crate) use roster::{Kind, Roster};
pub(crate) use seated::{Invitation, SeatedBot};

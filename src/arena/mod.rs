//! Whatever plays a seat for a table or a simulation: a built-in bot, or a program behind a pipe.

mod answer;
mod client;
mod contestant;
mod fault;
mod outside;
#[cfg_attr(not(unix), path = "no_process.rs")]
mod process;
mod program;

pub(crate) use answer::read_answer;
pub(crate) use client::{ClientError, serve};
pub(crate) use contestant::{Contestant, Kind};
pub(crate) use fault::{Fault, FaultKind};
pub(crate) use outside::Outside;
pub(crate) use program::{Patience, Program};

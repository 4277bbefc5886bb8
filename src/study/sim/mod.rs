//! Many games on many threads, and what they add up to.

mod contest;
mod counter;
mod error;
mod lineup;
mod plan;
mod ratings;
mod runner;
mod sprt;
mod tally;
mod tournament;
mod worker;

pub(crate) use contest::{Contest, ContestStatus, MAX_WINLESS};
pub(crate) use error::SimError;
pub(crate) use plan::{GameOutcome, Plan};
pub(crate) use ratings::{Crosstable, Rated};
pub(crate) use runner::{Runner, Waves, thread_pool};
pub(crate) use sprt::Verdict;
pub(crate) use tally::{Differences, Lengths, MEASURES, Tally};
pub(crate) use tournament::{Results, Tournament};

//! Many games on many threads, and what they add up to.

mod lineup;
mod plan;
mod runner;
mod sprt;
mod stats;
mod tally;
mod worker;

pub(crate) use plan::{Outcome, Plan};
pub(crate) use runner::{Runner, SimError, Waves};
pub(crate) use sprt::{Sprt, Verdict};
pub(crate) use stats::{Estimate, share};
pub(crate) use tally::{Differences, Lengths, MEASURES, Tally};

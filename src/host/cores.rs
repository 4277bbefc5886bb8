//! How much of the machine a hint or a review may use.

use std::num::NonZeroUsize;
use std::sync::LazyLock;
use std::thread::available_parallelism;

use crate::bots::Resources;
use crate::bots::interrupt::Interrupt;

pub(crate) static CORES: LazyLock<usize> =
    LazyLock::new(|| available_parallelism().map_or(1, NonZeroUsize::get));

pub(crate) fn all_cores(interrupt: &Interrupt) -> Resources<'_> {
    Resources { threads: *CORES, interrupt }
}

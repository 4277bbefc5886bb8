//! A time limit that stands still while we are suspended.

use std::time::{Duration, Instant};

/// How often a wait looks up from what it is waiting for.
pub(super) const GLANCE: Duration = Duration::from_millis(20);

/// The time that a program has left. Whoever waits must call [`Allowance::spend`] at every [`GLANCE`].
#[derive(Clone, Copy)]
pub(super) struct Allowance {
    left: Duration,
    last_look: Instant,
}

impl Allowance {
    pub(super) fn new(limit: Duration) -> Self {
        Self { left: limit, last_look: Instant::now() }
    }

    /// Counts the time since the last look, and returns how long to wait for the next, if any time is left.
    pub(super) fn spend(&mut self) -> Option<Duration> {
        self.spend_until(Instant::now())
    }

    fn spend_until(&mut self, now: Instant) -> Option<Duration> {
        // A longer gap means that we were not running, as after Ctrl-Z. That is no fault of the program's.
        let elapsed = now.duration_since(self.last_look).min(2 * GLANCE);
        self.last_look = now;
        self.left = self.left.saturating_sub(elapsed);
        (!self.left.is_zero()).then(|| self.left.min(GLANCE))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_time_spent_waiting_counts() {
        let mut allowance = Allowance::new(GLANCE * 5);
        let resumed = allowance.last_look + Duration::from_secs(600);
        let waits = [0, 1, 2, 3].map(|glances| allowance.spend_until(resumed + GLANCE * glances));
        assert_eq!(waits, [Some(GLANCE), Some(GLANCE), Some(GLANCE), None]);
    }
}

//! Waiting for a while, unless a key is pressed. The key is left for the editor to read.

use std::time::{Duration, Instant};

use crate::bots::interrupt::Interrupt;

/// How often a wait looks for Ctrl-C.
const GLANCE: Duration = Duration::from_millis(20);

/// While this lives, the terminal hands over each key as it is pressed, and does not echo it.
pub(in crate::cli) struct Keys {
    #[cfg(unix)]
    before: Option<rustix::termios::Termios>,
}

impl Keys {
    /// Waits for `time`, and tells whether a key cut that short. So does an interrupt, but it is no key.
    pub(super) fn wait(&self, time: Duration, interrupt: &Interrupt) -> bool {
        let deadline = Instant::now() + time;
        while !interrupt.is_raised() {
            let left = deadline.saturating_duration_since(Instant::now());
            if left.is_zero() {
                break;
            }
            if is_pressed_within(left.min(GLANCE)) {
                return true;
            }
        }
        false
    }
}

#[cfg(unix)]
impl Keys {
    pub(in crate::cli) fn watch() -> Self {
        use rustix::termios::{LocalModes, OptionalActions, tcgetattr, tcsetattr};
        let before = tcgetattr(std::io::stdin()).ok();
        if let Some(mut modes) = before.clone() {
            modes.local_modes -= LocalModes::ICANON | LocalModes::ECHO;
            // If this fails, only Enter cuts a wait short.
            let _ = tcsetattr(std::io::stdin(), OptionalActions::Now, &modes);
        }
        Self { before }
    }
}

#[cfg(unix)]
impl Drop for Keys {
    fn drop(&mut self) {
        if let Some(before) = &self.before {
            let _ =
                rustix::termios::tcsetattr(std::io::stdin(), rustix::termios::OptionalActions::Now, before);
        }
    }
}

#[cfg(unix)]
fn is_pressed_within(time: Duration) -> bool {
    use rustix::event::{PollFd, PollFlags, Timespec, poll};
    let stdin = std::io::stdin();
    let timeout = Timespec { tv_sec: 0, tv_nsec: time.subsec_nanos() as _ };
    poll(&mut [PollFd::new(&stdin, PollFlags::IN)], Some(&timeout)).is_ok_and(|ready| ready > 0)
}

#[cfg(not(unix))]
impl Keys {
    pub(in crate::cli) const fn watch() -> Self {
        Self {}
    }
}

#[cfg(not(unix))]
fn is_pressed_within(time: Duration) -> bool {
    std::thread::sleep(time);
    false
}

//! Calling the library: its errors as exceptions, without the GIL, and open to Ctrl-C.

use std::fmt::Display;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use pyo3::exceptions::{PyRuntimeError, PyValueError};
use pyo3::prelude::*;
use uno::env::EnvError;
use uno::{BotKind, Interrupt};

pub fn value_error(cause: impl Display) -> PyErr {
    PyValueError::new_err(cause.to_string())
}

pub fn exception(error: EnvError) -> PyErr {
    match error {
        EnvError::NotInPlay | EnvError::Interrupted => PyRuntimeError::new_err(error.to_string()),
        _ => value_error(error),
    }
}

/// What a class holds. A class must be `Sync` and a bot is not, but PyO3 lends a class to one caller at a time.
/// It is boxed because a game needs a stricter alignment than Python gives its objects.
pub struct Held<T>(Mutex<Box<T>>);

impl<T> Held<T> {
    pub fn new(value: T) -> Self {
        Self(Mutex::new(Box::new(value)))
    }

    pub fn get(&mut self) -> &mut T {
        self.0.get_mut().unwrap_or_else(PoisonError::into_inner)
    }
}

pub fn bot_kinds(names: &[String]) -> PyResult<Vec<BotKind>> {
    names.iter().map(|name| name.parse().map_err(value_error)).collect()
}

/// Runs jobs without the GIL.
pub struct CallRunner {
    pub interrupt: Interrupt,
    /// Whether a job may take so long that Ctrl-C must be watched for. That costs a thread for each.
    pub is_slow: bool,
}

impl CallRunner {
    pub fn against(opponents: &[BotKind]) -> Self {
        let is_slow = opponents.iter().any(|kind| matches!(kind, BotKind::Expert { playouts: 1.. }));
        Self { interrupt: Interrupt::default(), is_slow }
    }

    pub fn run<T: Send>(&self, py: Python<'_>, job: impl FnOnce() -> T + Send) -> PyResult<T> {
        py.detach(|| if self.is_slow { self.watch(job) } else { Ok(job()) })
    }

    /// Python runs signal handlers only on its main thread, so the job goes to another.
    fn watch<T: Send>(&self, job: impl FnOnce() -> T + Send) -> PyResult<T> {
        const PAUSE: Duration = Duration::from_millis(50);

        let (sender, receiver) = mpsc::channel();
        let result = thread::scope(|scope| {
            thread::Builder::new().spawn_scoped(scope, move || sender.send(job()).is_ok())?;
            loop {
                match receiver.recv_timeout(PAUSE) {
                    Ok(value) => return Ok(value),
                    Err(RecvTimeoutError::Disconnected) => {
                        return Err(PyRuntimeError::new_err("the engine stopped"));
                    }
                    Err(RecvTimeoutError::Timeout) => {
                        Python::attach(|py| py.check_signals()).inspect_err(|_| self.interrupt.set(true))?;
                    }
                }
            }
        });
        self.interrupt.set(false);
        result
    }
}

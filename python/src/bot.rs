//! A Python function behind the protocol for outside bots.

use std::sync::mpsc::{self, Receiver};

use numpy::PyArray1;
use pyo3::prelude::*;
use uno::env::PolicyBot;

use crate::calls::{Held, value_error};

#[pyclass(name = "BotClient", module = "uno_repl._native")]
pub struct PyBotClient {
    client: Held<uno::BotClient>,
    /// What the function raised, which a bot has no way to return.
    failures: Held<Receiver<PyErr>>,
}

#[pymethods]
impl PyBotClient {
    /// `choose` takes an observation and a mask, and gives an action that the mask has.
    #[new]
    fn new(choose: Py<PyAny>) -> Self {
        let (sender, failures) = mpsc::channel();
        let policy = move |observation: &[f32], mask: &[bool]| {
            let chosen = Python::attach(|py| {
                let arguments = (PyArray1::from_slice(py, observation), PyArray1::from_slice(py, mask));
                choose.call1(py, arguments)?.extract::<i64>(py)
            });
            chosen.map_err(|failure| sender.send(failure)).ok()
        };
        Self {
            client: Held::new(uno::BotClient::new(Box::new(PolicyBot::new(policy)))),
            failures: Held::new(failures),
        }
    }

    fn answer(&mut self, line: &[u8]) -> PyResult<Option<String>> {
        let answer = self.client.get().answer(line).map_err(value_error);
        self.failures.get().try_recv().map_or(answer, Err)
    }
}

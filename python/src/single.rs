//! One game: against bots, or with the caller in every seat.

use numpy::PyArray1;
use pyo3::prelude::*;
use uno::env::{self, Ending, Episode, Outcome};

use crate::arrays::Row;
use crate::calls::{CallRunner, Held, bot_kinds, exception};
use crate::task::{PyTask, at_seat};

#[pyclass(name = "Env", module = "uno_repl._native")]
pub struct PyEnv {
    env: Held<env::Env>,
    runner: CallRunner,
}

#[pyclass(name = "Position", module = "uno_repl._native")]
pub struct PyPosition(Box<env::Position>);

fn rewards(episode: &Episode, outcome: &Outcome) -> Vec<f32> {
    outcome.rewards[..episode.task().players()].to_vec()
}

/// `None` while the episode goes on, and no one if it was blocked.
fn winners(episode: &Episode) -> Option<Vec<usize>> {
    episode.ending().map(|ending| match ending {
        Ending::Won(seats) => seats.iter().map(uno::Seat::index).collect(),
        Ending::Blocked => Vec::new(),
    })
}

fn observation<'py>(py: Python<'py>, episode: &Episode, seat: i64) -> PyResult<Row<'py, f32>> {
    Ok(PyArray1::from_vec(py, at_seat(episode.task(), seat, |seat| episode.observation(seat))?))
}

fn state<'py>(py: Python<'py>, episode: &Episode, seat: i64) -> PyResult<Row<'py, f32>> {
    Ok(PyArray1::from_vec(py, at_seat(episode.task(), seat, |seat| episode.state(seat))?))
}

#[pymethods]
impl PyEnv {
    #[new]
    fn new(task: &PyTask, opponents: Option<Vec<String>>) -> PyResult<Self> {
        let kinds = opponents.as_deref().map(bot_kinds).transpose()?;
        let runner = CallRunner::against(kinds.as_deref().unwrap_or_default());
        let env = env::Env::new(&task.0, kinds.as_deref(), &runner.interrupt).map_err(exception)?;
        Ok(Self { env: Held::new(env.recording()), runner })
    }

    /// Without a seed, it deals the next game of the last one.
    fn reset(&mut self, py: Python<'_>, seed: Option<u64>) -> PyResult<()> {
        let env = self.env.get();
        let deal = || match seed {
            Some(seed) => env.reset(seed),
            None => env.next_game(),
        };
        self.runner.run(py, deal)?.map_err(exception)
    }

    fn step(&mut self, py: Python<'_>, action: i64) -> PyResult<Vec<f32>> {
        let env = self.env.get();
        let outcome = self.runner.run(py, || env.step(action))?.map_err(exception)?;
        Ok(rewards(env.episode(), &outcome))
    }

    fn seat(&mut self) -> usize {
        self.env.get().seat().index()
    }

    fn winners(&mut self) -> Option<Vec<usize>> {
        winners(self.env.get().episode())
    }

    fn observation<'py>(&mut self, py: Python<'py>, seat: i64) -> PyResult<Row<'py, f32>> {
        observation(py, self.env.get().episode(), seat)
    }

    fn state<'py>(&mut self, py: Python<'py>, seat: i64) -> PyResult<Row<'py, f32>> {
        state(py, self.env.get().episode(), seat)
    }

    fn mask<'py>(&mut self, py: Python<'py>) -> Row<'py, bool> {
        PyArray1::from_vec(py, self.env.get().episode().mask())
    }

    fn saved_game(&mut self) -> Option<String> {
        self.env.get().episode().saved_game()
    }
}

#[pymethods]
impl PyPosition {
    #[new]
    fn new(task: &PyTask, seed: u64) -> PyResult<Self> {
        env::Position::new(&task.0, seed).map(Box::new).map(Self).map_err(exception)
    }

    fn apply(&mut self, action: i64) -> PyResult<Vec<f32>> {
        let outcome = self.0.apply(action).map_err(exception)?;
        Ok(rewards(self.0.episode(), &outcome))
    }

    fn copy(&self) -> Self {
        Self(self.0.clone())
    }

    fn redeal(&self, seat: i64, seed: u64) -> PyResult<Self> {
        at_seat(self.0.episode().task(), seat, |seat| self.0.redeal(seat, seed)).map(Box::new).map(Self)
    }

    fn seat(&self) -> Option<usize> {
        self.0.episode().decider().map(uno::Seat::index)
    }

    fn winners(&self) -> Option<Vec<usize>> {
        winners(self.0.episode())
    }

    fn observation<'py>(&self, py: Python<'py>, seat: i64) -> PyResult<Row<'py, f32>> {
        observation(py, self.0.episode(), seat)
    }

    fn state<'py>(&self, py: Python<'py>, seat: i64) -> PyResult<Row<'py, f32>> {
        state(py, self.0.episode(), seat)
    }

    fn mask<'py>(&self, py: Python<'py>) -> Row<'py, bool> {
        PyArray1::from_vec(py, self.0.episode().mask())
    }

    fn saved_game(&self) -> Option<String> {
        self.0.episode().saved_game()
    }
}

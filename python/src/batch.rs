//! Many games, stepped together.

use std::num::NonZeroUsize;

use numpy::{PyArray1, PyReadwriteArray2};
use pyo3::prelude::*;
use uno::Seat;
use uno::env::{self, Ending, Report};

use crate::arrays::{Row, Rows, stack};
use crate::calls::{CallRunner, Held, bot_kinds, exception};
use crate::task::PyTask;

#[pyclass(name = "Batch", module = "uno_repl._native")]
pub struct PyBatch {
    batch: Held<env::Batch>,
    task: env::Task,
    runner: CallRunner,
    is_self_play: bool,
}

/// The rewards, who won, and whether each game was terminated or truncated.
type Results<'py> = (Row<'py, f32>, Row<'py, bool>, Row<'py, bool>, Row<'py, bool>);

#[pymethods]
impl PyBatch {
    #[new]
    fn new(
        task: &PyTask,
        opponents: Option<Vec<String>>,
        games: usize,
        threads: NonZeroUsize,
        deals_late: bool,
    ) -> PyResult<Self> {
        let kinds = opponents.as_deref().map(bot_kinds).transpose()?;
        let runner = CallRunner::against(kinds.as_deref().unwrap_or_default());
        let batch =
            env::Batch::new(&task.0, kinds.as_deref(), games, &runner.interrupt).map_err(exception)?;
        Ok(Self {
            batch: Held::new(batch.with_threads(threads).with_late_deals(deals_late)),
            task: task.0.clone(),
            runner,
            is_self_play: kinds.is_none(),
        })
    }

    fn reset(
        &mut self,
        py: Python<'_>,
        seed: u64,
        mut observations: PyReadwriteArray2<'_, f32>,
        mut masks: PyReadwriteArray2<'_, i8>,
    ) -> PyResult<()> {
        let batch = self.batch.get();
        let observations = observations.as_slice_mut()?;
        let masks = masks.as_slice_mut()?;
        self.runner.run(py, || batch.reset(seed, observations, masks))?.map_err(exception)
    }

    /// The actions are copied, since another thread could change an array once the GIL is released.
    fn step(
        &mut self,
        py: Python<'_>,
        actions: numpy::PyReadonlyArray1<'_, i64>,
        mut observations: PyReadwriteArray2<'_, f32>,
        mut masks: PyReadwriteArray2<'_, i8>,
    ) -> PyResult<()> {
        let batch = self.batch.get();
        let actions = actions.as_array().to_vec();
        let observations = observations.as_slice_mut()?;
        let masks = masks.as_slice_mut()?;
        self.runner.run(py, || batch.step(&actions, observations, masks))?.map_err(exception)
    }

    /// Rewards and wins are for each game's learner, or in self-play for each of its seats in turn.
    fn results<'py>(&mut self, py: Python<'py>) -> Results<'py> {
        let mut rewards = Vec::new();
        let mut won = Vec::new();
        let mut terminated = Vec::new();
        let mut truncated = Vec::new();
        for Report { outcome, mover, .. } in self.batch.get().reports() {
            let mut add = |seat: Seat| {
                rewards.push(outcome.rewards[seat]);
                won.push(matches!(outcome.ending, Some(Ending::Won(winners)) if winners.contains(seat)));
            };
            if self.is_self_play {
                Seat::all(self.task.players()).for_each(add);
            } else {
                add(*mover);
            }
            terminated.push(matches!(outcome.ending, Some(Ending::Won(_))));
            truncated.push(outcome.ending == Some(Ending::Blocked));
        }
        let [won, terminated, truncated] =
            [won, terminated, truncated].map(|flags| PyArray1::from_vec(py, flags));
        (PyArray1::from_vec(py, rewards), won, terminated, truncated)
    }

    fn seats<'py>(&mut self, py: Python<'py>) -> Row<'py, i64> {
        PyArray1::from_iter(py, self.batch.get().reports().map(|report| report.seat.index() as i64))
    }

    fn masks<'py>(&mut self, py: Python<'py>) -> PyResult<Rows<'py, bool>> {
        stack(py, self.batch.get().masks(), self.task.actions().count())
    }

    fn final_observations<'py>(&mut self, py: Python<'py>) -> PyResult<Rows<'py, f32>> {
        stack(py, self.batch.get().final_observations(), self.task.layout().size())
    }

    fn states<'py>(&mut self, py: Python<'py>) -> PyResult<Rows<'py, f32>> {
        let states = self.batch.get().envs().filter_map(|env| env.episode().state(env.seat()));
        stack(py, states, self.task.layout().state_size())
    }
}

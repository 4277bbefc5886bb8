//! Measuring a policy.

use numpy::PyReadonlyArray1;
use pyo3::prelude::*;
use uno::env;

use crate::arrays::{Rows, stack};
use crate::calls::{CallRunner, Held, bot_kinds, exception};
use crate::task::PyTask;

#[pyclass(name = "Evaluation", module = "uno_repl._native")]
pub struct PyEvaluation {
    evaluation: Held<env::Evaluation>,
    task: env::Task,
    runner: CallRunner,
}

#[pymethods]
impl PyEvaluation {
    #[new]
    fn new(py: Python<'_>, task: &PyTask, opponents: Vec<String>, games: u64, seed: u64) -> PyResult<Self> {
        let kinds = bot_kinds(&opponents)?;
        // Any number of games may go by before one needs a decision.
        let runner = CallRunner { is_slow: true, ..CallRunner::against(&kinds) };
        let begin = || env::Evaluation::new(&task.0, &kinds, games, seed, &runner.interrupt);
        let evaluation = runner.run(py, begin)?.map_err(exception)?;
        Ok(Self { evaluation: Held::new(evaluation), task: task.0.clone(), runner })
    }

    fn under_way(&mut self) -> usize {
        self.evaluation.get().under_way().len()
    }

    fn observations<'py>(&mut self, py: Python<'py>) -> PyResult<Rows<'py, f32>> {
        let envs = self.evaluation.get().under_way().iter();
        stack(py, envs.filter_map(|env| env.episode().observation(env.seat())), self.task.layout().size())
    }

    fn masks<'py>(&mut self, py: Python<'py>) -> PyResult<Rows<'py, bool>> {
        let envs = self.evaluation.get().under_way().iter();
        stack(py, envs.map(|env| env.episode().mask()), self.task.actions().count())
    }

    fn step(&mut self, py: Python<'_>, actions: PyReadonlyArray1<'_, i64>) -> PyResult<()> {
        let evaluation = self.evaluation.get();
        let actions = actions.as_array().to_vec();
        self.runner.run(py, || evaluation.step(&actions))?.map_err(exception)
    }

    /// The games won and blocked, and the bounds of the share that is won.
    fn tally(&mut self) -> (u64, u64, (f64, f64)) {
        let evaluation = self.evaluation.get();
        (evaluation.wins(), evaluation.blocked(), evaluation.interval())
    }
}

//! Rules, a table and their encoding.

use pyo3::prelude::*;
use uno::env::{self, Reward};
use uno::rules::{RuleError, RuleOption};
use uno::{RuleSet, Rules, Seat};

use crate::calls::{exception, value_error};

#[pyclass(name = "Task", frozen, module = "uno_repl._native")]
pub struct PyTask(pub env::Task);

pub fn rule_set(name: &str) -> PyResult<RuleSet> {
    RuleSet::named(name).ok_or_else(|| {
        let names: Vec<&str> = RuleSet::ALL.iter().map(|set| set.name()).collect();
        value_error(format!("there is no rule set `{name}`; they are {}", names.join(", ")))
    })
}

fn option_error(error: RuleError) -> PyErr {
    let names: Vec<&str> = RuleOption::ALL.iter().map(RuleOption::name).collect();
    match error {
        RuleError::UnknownOption(_) => value_error(format!("{error}; they are {}", names.join(", "))),
        _ => value_error(error),
    }
}

/// What `look` finds at the seat numbered `index`, if `task` has such a seat.
pub fn at_seat<T>(task: &env::Task, index: i64, look: impl FnOnce(Seat) -> Option<T>) -> PyResult<T> {
    let seat = usize::try_from(index).ok().filter(|&index| index < task.players()).and_then(Seat::new);
    seat.and_then(look).ok_or_else(|| {
        value_error(format!("there is no seat {index}; they run from 0 to {}", task.players() - 1))
    })
}

#[pymethods]
impl PyTask {
    #[new]
    fn new(
        set: &str,
        options: Vec<(String, String)>,
        players: usize,
        reward: &str,
        matches: bool,
    ) -> PyResult<Self> {
        let mut rules = Rules::new(rule_set(set)?);
        for (option, value) in &options {
            rules.set(option, value).map_err(option_error)?;
        }
        let reward = match reward {
            "win" => Reward::Win,
            "points" => Reward::Points,
            other => return Err(value_error(format!("the reward is `win` or `points`, not `{other}`"))),
        };
        Ok(Self(env::Task::new(rules, players).map_err(exception)?.with_reward(reward).with_matches(matches)))
    }

    #[getter]
    fn players(&self) -> usize {
        self.0.players()
    }

    #[getter]
    fn num_actions(&self) -> usize {
        self.0.actions().count()
    }

    #[getter]
    fn observation_size(&self) -> usize {
        self.0.layout().size()
    }

    #[getter]
    fn state_size(&self) -> usize {
        self.0.layout().state_size()
    }

    fn fields(&self) -> Vec<(&'static str, usize, usize)> {
        self.0.layout().fields().map(|(name, place)| (name, place.start, place.end)).collect()
    }

    fn faces(&self) -> Vec<&'static str> {
        self.0.layout().faces().iter().map(|face| face.canonical()).collect()
    }

    fn action_name(&self, action: usize, seat: i64) -> PyResult<Option<String>> {
        at_seat(&self.0, seat, |seat| Some(self.0.actions().name(action, seat)))
    }
}

//! `options` in a room.

use serde::Serialize;

use super::help::rule_set;
use crate::game::rules::{RuleOption, RuleSet, Rules, Values};

/// The answer to `options`: all that a client needs to offer the choice of rules.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Choices {
    sets: Vec<SetChoice>,
    options: Vec<OptionChoice>,
    bots: Vec<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct SetChoice {
    name: &'static str,
    help: String,
    players: [usize; 2],
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct OptionChoice {
    name: &'static str,
    help: &'static str,
    value: String,
    /// Each word with its help, for an option that takes words.
    values: &'static [(&'static str, &'static str)],
    /// The least and the most, for an option that takes a number.
    range: Option<[u32; 2]>,
}

impl Choices {
    pub(crate) fn new(rules: &Rules, bots: Vec<String>) -> Self {
        let set = |&set: &RuleSet| SetChoice {
            name: set.name(),
            help: rule_set(set),
            players: [*set.players().start(), *set.players().end()],
        };
        let option = |option: &RuleOption| {
            let (values, range) = match option.values() {
                Values::Words(words) => (words, None),
                Values::Range(low, high) => (&[][..], Some([low, high])),
            };
            OptionChoice {
                name: option.name(),
                help: option.meaning(),
                value: option.get(rules),
                values,
                range,
            }
        };
        Self {
            sets: RuleSet::ALL.iter().map(set).collect(),
            options: RuleOption::ALL.iter().map(option).collect(),
            bots,
        }
    }

    pub(crate) fn text(&self) -> String {
        let sets: Vec<&str> = self.sets.iter().map(|set| set.name).collect();
        let row = |option: &RuleOption| format!("\n  {:18}{}", option.name(), option.values());
        let rows: String = RuleOption::ALL.iter().map(row).collect();
        format!(
            "`rules SET` takes {}.\n`set OPTION VALUE` takes these, and `help OPTION` explains each:{rows}",
            sets.join(", ")
        )
    }
}

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::State;
use crate::game::rules::{RuleError, RuleOption, RuleSet, Rules, Values};

/// The version of the protocol for outside bots.
pub(crate) const PROTOCOL: u32 = 1;

/// What an outside bot is sent. `E` is the form of an event.
#[derive(Debug, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(crate) enum Message<E> {
    Hello {
        protocol: u32,
        rules: Map<String, Value>,
    },
    Game {
        bot_seed: u64,
        /// The same number in decimal, for languages whose numbers cannot hold it.
        #[serde(default)]
        bot_seed_text: String,
    },
    Request(MoveRequest<E>),
    Result(RoundReport<E>),
    /// A type from a later release, which a bot ignores.
    #[serde(other)]
    Unknown,
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct MoveRequest<E> {
    pub id: u64,
    pub you: String,
    pub events: Vec<E>,
    pub state: Box<State>,
}

/// How a round ended.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct RoundReport<E> {
    pub you: String,
    pub events: Vec<E>,
}

/// The rule set under `set`, and each option under its name: numbers as numbers, the rest as words.
pub(crate) fn rules_to_json(rules: &Rules) -> Map<String, Value> {
    options_to_json(rules, |_| true)
}

pub(super) fn options_to_json(rules: &Rules, is_given: impl Fn(&&RuleOption) -> bool) -> Map<String, Value> {
    let entry = |option: &RuleOption| {
        let text = option.get(rules);
        let number = text.parse::<u32>().ok().filter(|_| matches!(option.values(), Values::Range(..)));
        (option.name().to_owned(), number.map_or(Value::String(text), Value::from))
    };
    RuleOption::ALL
        .iter()
        .filter(is_given)
        .map(entry)
        .chain([("set".to_owned(), rules.base.name().into())])
        .collect()
}

/// The inverse of [`rules_to_json`]. Options that this release does not know are ignored.
pub(crate) fn rules_from_json(json: &Map<String, Value>) -> Result<Rules, RuleError> {
    let base = json.get("set").and_then(Value::as_str).and_then(RuleSet::named);
    let mut rules = Rules::new(base.unwrap_or(RuleSet::Official));
    for option in RuleOption::ALL {
        match json.get(option.name()) {
            Some(Value::String(word)) => option.set(&mut rules, word)?,
            Some(other) => option.set(&mut rules, &other.to_string())?,
            None => {}
        }
    }
    Ok(rules)
}

use std::fmt;

use serde::{Deserialize, Serialize, Serializer};
use serde_json::value::RawValue;
use serde_json::{Map, Value};

use super::State;
use crate::rules::{RuleError, RuleOption, RuleSet, Rules, Values};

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
    Request(Request<E>),
    Result(Report<E>),
    /// A type from a later release, which a bot ignores.
    #[serde(other)]
    Unknown,
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Request<E> {
    pub id: u64,
    pub you: String,
    pub events: Vec<E>,
    pub state: Box<State>,
}

/// How a round ended.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Report<E> {
    pub you: String,
    pub events: Vec<E>,
}

impl<'a> Message<&'a RawValue> {
    /// Reads a line, but leaves its events as text.
    ///
    /// Serde would copy the whole of a tagged message before it looked at the tag, so the long ones are told apart here.
    pub(crate) fn read(line: &'a str) -> serde_json::Result<Self> {
        #[derive(Deserialize)]
        struct Tag {
            r#type: String,
        }

        if line.starts_with(r#"{"type":"request","#) {
            return serde_json::from_str(line).map(Self::Request);
        }
        match serde_json::from_str::<Tag>(line)?.r#type.as_str() {
            "request" => serde_json::from_str(line).map(Self::Request),
            "result" => serde_json::from_str(line).map(Self::Result),
            _ => serde_json::from_str(line),
        }
    }
}

/// The five ways in which a bot that is not built in can fail.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum FaultKind {
    StartFailure,
    Timeout,
    Crash,
    MalformedAnswer,
    IllegalMove,
}

impl fmt::Display for FaultKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::StartFailure => "start failure",
            Self::Timeout => "time-out",
            Self::Crash => "crash",
            Self::MalformedAnswer => "malformed answer",
            Self::IllegalMove => "illegal move",
        })
    }
}

/// The rule set under `set`, and each option under its name: numbers as numbers, the rest as words.
///
/// An option that the first release did not have is given only where it is in use.
pub(crate) fn rules_to_json(rules: &Rules) -> Map<String, Value> {
    let is_in_use = |option: &RuleOption| {
        option.differs(rules, &Rules::default()) || option.differs(rules, &Rules::new(rules.base))
    };
    options_to_json(rules, |option| option.is_original() || is_in_use(option))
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

/// As [`rules_to_json`], with every option.
pub(crate) fn serialize_rules<S: Serializer>(rules: &Rules, serializer: S) -> Result<S::Ok, S::Error> {
    options_to_json(rules, |_| true).serialize(serializer)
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

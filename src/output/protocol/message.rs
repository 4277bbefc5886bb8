use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::State;
use crate::game::rules::{RuleOption, RuleSet, Rules, Values};
use crate::language::{Change, Command, Line, Setup, Venue, Vocabulary, box_lines, excerpt};
use crate::table::referee::KindFacts;

/// The version of the protocol for outside bots.
pub(crate) const PROTOCOL: u32 = 1;

/// What an outside bot is sent. `E` is the form of an event.
#[derive(Debug, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(crate) enum Message<E> {
    Hello {
        protocol: u32,
        rules: Map<String, Value>,
        /// Only for a box that is not built in.
        #[serde(default, skip_deserializing, skip_serializing_if = "Vec::is_empty")]
        kinds: Vec<KindFacts>,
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

/// The rule set under `set`, and each option under its name: numbers as numbers, the rest as words. If the
/// box is not built in, `box` has the commands that make it.
pub(crate) fn rules_to_json(rules: &Rules) -> Map<String, Value> {
    options_to_json(rules, |_| true)
}

pub(super) fn options_to_json(rules: &Rules, is_given: impl Fn(&&RuleOption) -> bool) -> Map<String, Value> {
    let entry = |option: &RuleOption| {
        let text = option.get(rules);
        let number = text.parse::<u32>().ok().filter(|_| matches!(option.values(), Values::Range(..)));
        (option.name().to_owned(), number.map_or(Value::String(text), Value::from))
    };
    let cards = rules.card_box();
    RuleOption::ALL
        .iter()
        .filter(is_given)
        .map(entry)
        .chain([("set".to_owned(), rules.base.name().into())])
        .chain(cards.is_changed().then(|| ("box".to_owned(), box_lines(cards).into())))
        .collect()
}

/// The inverse of [`rules_to_json`]. Options that this release does not know are ignored.
pub(crate) fn rules_from_json(json: &Map<String, Value>) -> Result<Rules, String> {
    let base = json.get("set").and_then(Value::as_str).and_then(RuleSet::named);
    let mut rules = Rules::new(base.unwrap_or(RuleSet::Official));
    for option in RuleOption::ALL {
        let Some(value) = json.get(option.name()) else { continue };
        let word = value.as_str().map_or_else(|| value.to_string(), str::to_owned);
        option.set(&mut rules, &word).map_err(|error| excerpt(&error.to_string()))?;
    }
    let mut cards = *rules.card_box();
    for line in json.get("box").and_then(Value::as_array).into_iter().flatten() {
        let line = line.as_str().unwrap_or_default();
        let statement = Line::new(line).parse(Vocabulary::of_box(&cards), Venue::Script);
        let Ok(Command::Change(Change::Setup(Setup::Box(edit)))) = statement.map(|read| read.command.value)
        else {
            return Err(format!("`{}` is no change to a box", excerpt(line)));
        };
        cards.edit(&edit.value).map_err(|error| error.to_string())?;
    }
    rules.set_box(&cards).map_err(|error| error.to_string())?;
    Ok(rules)
}

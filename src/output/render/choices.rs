//! `options` in a room.

use serde::Serialize;

use super::help::{option_meaning, rule_set, word_meaning};
use super::{card_help, labels};
use crate::game::rules::{RuleOption, RuleSet, Rules, Values};
use crate::language::{in_a_row, say};
use crate::table::referee::KindFacts;

/// The answer to `options`: all that a client needs to offer the choice of rules.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Choices {
    sets: Vec<SetChoice>,
    options: Vec<OptionChoice>,
    bots: Vec<String>,
    /// What each card of the present rules does.
    cards: String,
    /// The kinds of card in the box, or none if it cannot be changed.
    kinds: Vec<KindFacts>,
    /// What an own kind can do: each effect as `define` writes it, with `N` for a number, and in a sentence.
    effects: Vec<[String; 2]>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct SetChoice {
    name: &'static str,
    title: String,
    /// What it is, in a sentence.
    about: String,
    help: String,
    players: [usize; 2],
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct OptionChoice {
    name: &'static str,
    title: String,
    /// Whether it is one of the few that many families play with.
    family: bool,
    help: String,
    value: String,
    /// Each word with its help, for an option that takes words.
    values: Vec<(&'static str, String)>,
    /// Each of those words in everyday terms.
    labels: Vec<String>,
    /// The least and the most, for an option that takes a number.
    range: Option<[u32; 2]>,
}

impl Choices {
    pub(crate) fn new(rules: &Rules, bots: Vec<String>) -> Self {
        let set = |&set: &RuleSet| {
            let [title, about] = labels::rule_set(set);
            let players = [*set.players().start(), *set.players().end()];
            SetChoice { name: set.name(), title, about, help: rule_set(set), players }
        };
        let option = |(place, option): (usize, &RuleOption)| {
            let (words, range) = match option.values() {
                Values::Words(words) => (words, None),
                Values::Range(low, high) => (&[][..], Some([low, high])),
            };
            OptionChoice {
                name: option.name(),
                title: labels::option(option),
                family: place < labels::FAMILY_RULES,
                help: option_meaning(option),
                value: option.get(rules),
                values: words.iter().map(|&(word, _)| (word, word_meaning(option, word))).collect(),
                labels: words.iter().map(|(word, _)| labels::word(option, word)).collect(),
                range,
            }
        };
        Self {
            sets: RuleSet::ALL.iter().map(set).collect(),
            options: labels::options().enumerate().map(option).collect(),
            bots,
            cards: card_help::effects(rules),
            kinds: if rules.has_fixed_box() { Vec::new() } else { KindFacts::listed(rules).collect() },
            effects: card_help::effect_help().map(|(form, _, meaning)| [form.to_owned(), meaning]).collect(),
        }
    }

    pub(crate) fn text(&self) -> String {
        let row = |option: &RuleOption| format!("\n  {:18}{}", option.name(), option.values());
        let rows: String = RuleOption::ALL.iter().map(row).collect();
        let sets = say!("help-choices-sets", sets = in_a_row(self.sets.iter().map(|set| set.name)));
        format!("{sets}\n{}{rows}", say!("help-choices-options"))
    }
}

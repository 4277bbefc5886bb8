//! The rule sets and the options in everyday words, for a screen on which they are chosen.

use crate::game::rules::{RuleOption, RuleSet};
use crate::language::say;

/// How many of [`OPTIONS`], from the first, are the house rules that families use.
pub(super) const FAMILY_RULES: usize = 5;

/// In the order in which they are offered.
const OPTIONS: &[&str] = &[
    "stacking",
    "draw",
    "seven-zero",
    "jump-in",
    "four",
    "target",
    "rounds",
    "hand-size",
    "multiples",
    "deflect",
    "teams",
    "scoring",
    "drawn",
    "must-play",
    "catch",
    "uno-penalty",
    "last-card",
    "last-draw",
    "places",
    "mercy",
    "extra-wilds",
    "first-card",
    "wild-points",
    "refill",
    "turn-limit",
    "cards",
    "ranks",
    "copies",
];

pub(super) fn options() -> impl Iterator<Item = &'static RuleOption> {
    OPTIONS.iter().filter_map(|name| RuleOption::named(name))
}

pub(super) fn option(option: &RuleOption) -> String {
    say!(format!("label-{}", option.name()))
}

/// The label of one of the words that `option` takes.
pub(super) fn word(option: &RuleOption, word: &str) -> String {
    say!(format!("label-{}-{word}", option.name()))
}

/// The title of `set`, and what it is in a sentence.
pub(super) fn rule_set(set: RuleSet) -> [String; 2] {
    [say!(format!("set-{}-title", set.name())), say!(format!("set-{}", set.name()))]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::rules::Values;

    #[test]
    fn every_option_and_every_word_has_a_label() {
        for each in RuleOption::ALL {
            assert!(OPTIONS.contains(&each.name()), "{}", each.name());
            let words = if let Values::Words(words) = each.values() { words } else { &[] };
            let mut labels = words.iter().map(|(value, _)| word(each, value)).chain([option(each)]);
            assert!(labels.all(|label| !label.starts_with("label-")), "{}", each.name());
        }
    }
}

//! The rule sets and the options in everyday words, for a screen on which they are chosen.

use crate::game::rules::{RuleOption, RuleSet};

/// An option's name, its title, and a label for each of its words.
type Labels = (&'static str, &'static str, &'static [&'static str]);

/// How many of [`OPTIONS`], from the first, are the house rules that families use.
pub(super) const FAMILY_RULES: usize = 5;

const NO_YES: &[&str] = &["No", "Yes"];

/// In the order in which they are offered.
const OPTIONS: &[Labels] = &[
    (
        "stacking",
        "Pass on a +2 or +4 with another",
        &["No", "+2 on +2, and +4 on +4", "Either on either", "Only +2 on +2", "With one as big or bigger"],
    ),
    ("draw", "When you draw", &["Take one card", "Go on until one fits"]),
    ("seven-zero", "7 swaps hands, 0 passes them round", &["No", "Yes", "Only the 7", "Only the 0"]),
    ("jump-in", "Jump in with the very same card", NO_YES),
    ("four", "A +4 while you hold the colour", &["May be challenged", "Is forbidden", "Is always allowed"]),
    ("target", "Points to end the match (0 for one round)", &[]),
    ("rounds", "Most rounds in a match (0 for no limit)", &[]),
    ("hand-size", "Cards dealt to each", &[]),
    ("multiples", "Play cards of one number together", NO_YES),
    ("deflect", "A Skip or Reverse passes on a stack", NO_YES),
    ("teams", "Play in two teams", NO_YES),
    ("scoring", "Scoring", &["The winner takes the points", "The lowest total wins", "Out at the target"]),
    (
        "drawn",
        "A drawn card that fits",
        &[
            "May be played; a misfit ends the turn",
            "Must be played",
            "Must be kept",
            "May be played; a misfit stays secret",
        ],
    ),
    ("must-play", "You must play if you can", NO_YES),
    ("catch", "Who may catch a missed UNO", &["The next player", "Anyone", "No one"]),
    ("uno-penalty", "Cards for being caught", &[]),
    ("last-card", "You may go out on", &["Any card", "Any but a wild", "Only a number"]),
    ("last-draw", "The next player draws for a last +2 or +4", &["Yes", "No"]),
    ("places", "Play on for second place", NO_YES),
    ("mercy", "Cards that knock you out (0 for never)", &[]),
    ("extra-wilds", "Extra wilds", &["None", "Swap Hands", "Shuffle Hands", "Both"]),
    ("first-card", "The first card", &["Takes effect", "Is always a number"]),
    ("wild-points", "Points for a wild", &[]),
    ("refill", "When the deck runs out, the discards are", &["Shuffled", "Kept in order"]),
    ("turn-limit", "Most turns in a round", &[]),
    ("cards", "The cards", &["The usual 108", "Numbers only", "No Mercy", "Flip"]),
    ("ranks", "With numbers only, the highest", &[]),
    ("copies", "With numbers only, the copies of each", &[]),
];

/// Each option with its title, and the labels of its words.
pub(super) fn options() -> impl Iterator<Item = (&'static RuleOption, &'static str, &'static [&'static str])>
{
    OPTIONS.iter().filter_map(|&(name, title, labels)| Some((RuleOption::named(name)?, title, labels)))
}

/// The title of `set`, and what it is in a sentence.
pub(super) const fn rule_set(set: RuleSet) -> [&'static str; 2] {
    match set {
        RuleSet::Official => ["Official", "The rules in the box, played to 500 points."],
        RuleSet::Classic => {
            ["Classic", "As Official, but only the next player may catch you, and wilds count 20."]
        }
        RuleSet::Party => ["Party", "One quick round with stacking, hand swaps and jumping in."],
        RuleSet::NoMercy => ["No Mercy", "Harsher cards and big stacks. At 25 cards you are out."],
        RuleSet::Flip => ["Flip", "Each card has a light side and a harsher dark one."],
        RuleSet::Simple => ["Simple", "Only the numbers 1 to 5, for the youngest players."],
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::rules::Values;

    #[test]
    fn every_option_and_every_word_has_a_label() {
        for option in RuleOption::ALL {
            let (.., labels) = options().find(|(other, ..)| other.name() == option.name()).unwrap();
            let words = if let Values::Words(words) = option.values() { words.len() } else { 0 };
            assert_eq!(labels.len(), words, "{}", option.name());
        }
    }
}

//! A line as a list of words, without the punctuation and the courtesies.

use crate::game::engine::Seat;
use crate::language::{Name, find_seat};

/// Words that change nothing about what is asked for.
const FILLERS: &[&str] = &[
    "a", "an", "and", "i", "i'd", "i'll", "i'm", "ill", "just", "let", "let's", "lets", "like", "me", "my",
    "now", "please", "pls", "thanks", "the", "then", "to", "wanna", "want", "will", "would", "→", "->",
];

pub(super) struct Sentence<'a> {
    /// As they were typed.
    pub typed: Vec<&'a str>,
    pub is_question: bool,
    pub has_quotes: bool,
}

impl<'a> Sentence<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        let text = text.split('#').next().unwrap_or_default().trim();
        let words = text
            .split([' ', ','])
            .map(|word| word.trim_end_matches(['.', '!', '?', ';']).trim_matches(['"', '`']));
        Self {
            typed: words.filter(|word| !word.is_empty()).collect(),
            is_question: text.contains('?'),
            has_quotes: text.contains('"'),
        }
    }

    /// The words that matter, in lower case.
    pub(super) fn words(&self) -> Vec<String> {
        significant(&self.typed)
    }

    /// The player that the sentence names, and its other words. `Ann's` names Ann too.
    pub(super) fn without_name(&self, names: &[Name]) -> Option<(Seat, Vec<String>)> {
        let count = self.typed.len();
        // Later words first, since a name mostly comes last, and then longer names first.
        let mut stretches =
            (1..=count).rev().flat_map(|end| (end.saturating_sub(4)..end).map(move |start| start..end));
        stretches.find_map(|stretch| {
            let text = self.typed[stretch.clone()].join(" ");
            let seat = [&text, text.strip_suffix("'s").unwrap_or(&text)]
                .into_iter()
                .find_map(|text| find_seat(&Name::new(text).ok()?, names))?;
            Some((seat, significant(&[&self.typed[..stretch.start], &self.typed[stretch.end..]].concat())))
        })
    }
}

fn significant(words: &[&str]) -> Vec<String> {
    words.iter().map(|word| word.to_lowercase()).filter(|word| !FILLERS.contains(&word.as_str())).collect()
}

/// `words` less those that are `unwanted`, as one phrase.
pub(super) fn phrase_without(words: &[String], unwanted: &[&str]) -> String {
    let kept: Vec<&str> = words.iter().map(String::as_str).filter(|word| !unwanted.contains(word)).collect();
    kept.join(" ")
}

/// Whether `phrase` is one of `phrases`, which have `|` between them.
pub(super) fn is_among(phrase: &str, phrases: &str) -> bool {
    phrases.split('|').any(|known| known == phrase)
}

use std::borrow::Cow;
use std::fmt;
use std::sync::Arc;

use serde::{Serialize, Serializer};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::Problem;
use super::text::{is_unsafe, tidy_char};

/// The most characters in a name.
pub(super) const MAX_NAME: usize = 40;

/// Words that mean something else where a name may stand, so that such a name is written in quotes.
const KEYWORDS: [&str; 5] = ["all", "public", "turn", "none", "draw"];

/// A player's name: printable and short. Names that differ only in letter case are equal.
#[derive(Clone, Debug)]
pub(crate) struct Name {
    text: Arc<str>,
}

/// Whether `c` may be part of an unquoted word.
pub(super) fn is_word_char(c: char) -> bool {
    // Persian and several Indic scripts spell with the two zero-width joiners.
    c.is_alphanumeric()
        || matches!(c, '_' | '-' | '\u{200c}' | '\u{200d}')
        || (!c.is_ascii() && is_combining_mark(c))
}

impl Name {
    pub(crate) fn new(text: &str) -> Result<Self, Problem> {
        let text: Cow<'_, str> =
            if text.is_ascii() { text.into() } else { text.nfc().map(tidy_char).collect() };
        if text.trim().is_empty() {
            return Err(Problem::BadName("a name cannot be blank"));
        }
        if text.contains(is_unsafe) {
            return Err(Problem::BadName("a name cannot hold control characters"));
        }
        if text.chars().count() > MAX_NAME {
            return Err(Problem::LongName);
        }
        Ok(Self::known(&text))
    }

    /// A name that the program chose, and so needs no check.
    pub(crate) fn known(text: &str) -> Self {
        Self { text: text.into() }
    }

    /// The name without its case. By way of capitals, so that ß meets SS and the two small sigmas meet.
    fn folded(&self) -> impl Iterator<Item = char> {
        self.text.chars().flat_map(char::to_uppercase).flat_map(char::to_lowercase)
    }

    /// `Player 1` to `Player N`.
    pub(crate) fn numbered(players: usize) -> Vec<Self> {
        (1..=players).map(|number| Self::known(&format!("Player {number}"))).collect()
    }

    pub(crate) fn as_str(&self) -> &str {
        &self.text
    }

    /// The name as a command writes it, so that it reads back as itself.
    pub(crate) fn written(&self) -> String {
        if self.text.chars().all(is_word_char)
            && !KEYWORDS.iter().any(|word| word.eq_ignore_ascii_case(&self.text))
        {
            return self.text.to_string();
        }
        format!("\"{}\"", self.text.replace('\\', "\\\\").replace('"', "\\\""))
    }
}

impl PartialEq for Name {
    fn eq(&self, other: &Self) -> bool {
        if self.text.is_ascii() && other.text.is_ascii() {
            self.text.eq_ignore_ascii_case(&other.text)
        } else {
            self.folded().eq(other.folded())
        }
    }
}

impl Eq for Name {}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text)
    }
}

impl Serialize for Name {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.text)
    }
}

use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use unicase::UniCase;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_security::GeneralSecurityProfile;
use unicode_security::general_security_profile::IdentifierType;

use super::Problem;
use super::text::{is_unsafe, plain_spelling, quote};

/// The most characters in a name.
pub(crate) const MAX_NAME: usize = 40;

/// Words that mean something else where a name may stand, so that such a name is written in quotes.
const KEYWORDS: [&str; 5] = ["all", "public", "turn", "none", "draw"];

/// A player's name: printable and short. Names that differ only in letter case are equal.
#[derive(Clone, Debug)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "string"))]
pub(crate) struct Name {
    text: Arc<str>,
}

/// Whether `c` may be part of an unquoted word.
#[inline]
pub(super) fn is_word_char(c: char) -> bool {
    match c {
        '_' | '-' => true,
        _ if c.is_ascii() => c.is_ascii_alphanumeric(),
        // Persian and several Indic scripts spell with the two zero-width joiners.
        _ => c.is_alphanumeric() || matches!(c, '\u{200c}' | '\u{200d}') || is_combining_mark(c),
    }
}

impl Name {
    pub(crate) fn new(text: &str) -> Result<Self, Problem> {
        let text = plain_spelling(text);
        if text.chars().all(char::is_whitespace) {
            return Err(Problem::BlankName);
        }
        if text.contains(is_unsafe) {
            return Err(Problem::ControlInName);
        }
        if text.len() > MAX_NAME && text.chars().count() > MAX_NAME {
            return Err(Problem::LongName);
        }
        Ok(Self::known(&text))
    }

    /// A name that the program chose, and so needs no check.
    pub(crate) fn known(text: &str) -> Self {
        Self { text: text.into() }
    }

    /// Whether the two differ at most in letter case. Unicode's folding keeps the Turkish `ı` apart from its
    /// capital `I`, so it is read as `i`.
    pub(crate) fn matches(&self, other: &Self) -> bool {
        if self.text.is_ascii() && other.text.is_ascii() {
            return self.text.eq_ignore_ascii_case(&other.text);
        }
        UniCase::new(self.text.replace('ı', "i")) == UniCase::new(other.text.replace('ı', "i"))
    }

    /// Whether a reader could take one for the other.
    pub(crate) fn looks_like(&self, other: &Self) -> bool {
        let [one, other] = [self, other].map(Self::visible);
        if one.matches(&other) {
            return true;
        }
        // Within ASCII the confusable pairs, such as `m` and `rn`, are told apart in a terminal's font.
        if one.text.is_ascii() && other.text.is_ascii() {
            return false;
        }
        let cases: [fn(&str) -> String; 3] = [str::to_owned, str::to_lowercase, str::to_uppercase];
        cases.into_iter().any(|case| {
            unicode_security::skeleton(&case(&one.text)).eq(unicode_security::skeleton(&case(&other.text)))
        })
    }

    /// Whether nothing of the name would show on a screen.
    pub(crate) fn is_invisible(&self) -> bool {
        self.visible().text.is_empty()
    }

    /// The name without what takes no room or only spaces it out, and with wide or styled letters made plain.
    fn visible(&self) -> Self {
        const BRAILLE_BLANK: char = '\u{2800}';
        if self.text.bytes().all(|byte| byte.is_ascii_graphic()) {
            return self.clone();
        }
        let shows =
            |c: &char| c.identifier_type() != Some(IdentifierType::Default_Ignorable) && *c != BRAILLE_BLANK;
        let text: String = self.text.chars().filter(shows).nfkc().collect();
        Self::known(&text.split_whitespace().collect::<Vec<_>>().join(" "))
    }

    /// `Player 1` to `Player N`.
    pub(crate) fn numbered(players: usize) -> Vec<Self> {
        (1..=players).map(|number| Self::known(&format!("Player {number}"))).collect()
    }

    /// Whether this is the name of the player who is spoken to.
    pub(crate) fn is_you(&self) -> bool {
        self.as_str().eq_ignore_ascii_case("you")
    }

    /// The name for a reader, in whose language `You` is another word.
    pub(crate) fn shown(&self) -> std::borrow::Cow<'_, str> {
        if self.is_you() {
            super::say!("name-you", name = self.as_str()).into()
        } else {
            self.as_str().into()
        }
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
        quote(&self.text)
    }
}

/// Version 1 of saved games lets `ẞ` and `ß` name two players, so here they differ.
impl PartialEq for Name {
    fn eq(&self, other: &Self) -> bool {
        let capitals = |name: &Self| name.text.matches('ẞ').count();
        self.matches(other) && capitals(self) == capitals(other)
    }
}

impl Eq for Name {}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text)
    }
}

impl<'de> Deserialize<'de> for Name {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        Self::new(&text).map_err(|_| de::Error::invalid_value(de::Unexpected::Str(&text), &"a name"))
    }
}

impl Serialize for Name {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.text)
    }
}

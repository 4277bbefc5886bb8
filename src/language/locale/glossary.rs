//! The words of one language that can be typed, each with the English that it stands for.

use std::sync::{LazyLock, OnceLock};

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_width::UnicodeWidthChar;

use super::{Locale, color_word, short_symbol, symbol_title};
use crate::game::cards::{Side, Symbol};

/// The wide signs and digits of a Chinese keyboard, and the plain ones that they stand for.
const SIGNS: [&str; 2] = ["，、。？！＋＝０１２３４５６７８９", ",,.?!+=0123456789"];

/// The entries whose words mean nothing, and are left out.
const FILLERS: [&str; 3] = ["the", "please", "want"];

pub(super) struct Glossary {
    /// Folded phrases and their English. Of two that fit, the earlier is meant.
    phrases: Vec<(String, String)>,
    /// English, and the phrase that is offered for it.
    offers: Vec<(String, String)>,
}

impl Glossary {
    /// English needs none.
    pub(super) fn of(locale: Locale) -> Option<&'static Self> {
        static ALL: LazyLock<Vec<OnceLock<Glossary>>> =
            LazyLock::new(|| (0..=Locale::pseudo().index()).map(|_| OnceLock::new()).collect());
        (locale != Locale::ENGLISH)
            .then(|| ALL[locale.index()].get_or_init(|| locale.during(|| Self::read(locale))))
    }

    fn read(locale: Locale) -> Self {
        let mut phrases = Vec::new();
        let mut offers = Vec::new();
        for id in Locale::ENGLISH.ids("typing.ftl") {
            let Some((english, own)) = Locale::ENGLISH.format(&id, None).zip(locale.format(&id, None)) else {
                continue;
            };
            let own: Vec<&str> = own.split(',').map(str::trim).filter(|phrase| !phrase.is_empty()).collect();
            if FILLERS.contains(&english.as_str()) {
                phrases.extend(own.iter().map(|phrase| (fold(phrase), String::new())));
                continue;
            }
            offers.extend(own.first().map(|&first| (english.clone(), first.to_owned())));
            if id.starts_with("type-") {
                phrases.extend(own.iter().map(|phrase| (fold(phrase), english.clone())));
            }
        }
        // Whatever a card is called on the screen can be typed.
        for shade in Side::ALL.into_iter().flat_map(Side::shades) {
            phrases.push((fold(&color_word(shade)), shade.word().to_owned()));
        }
        for symbol in Symbol::all() {
            phrases.push((fold(&symbol_title(symbol)), symbol.word().to_owned()));
            phrases.push((fold(&short_symbol(symbol)), symbol.word().trim_start_matches("wild ").to_owned()));
        }
        phrases.retain(|(phrase, _)| phrase.starts_with(char::is_alphabetic));
        let [wide, plain] = SIGNS.map(|signs| signs.chars().map(String::from));
        phrases.extend(wide.zip(plain));
        phrases.sort_by_key(|(phrase, _)| usize::MAX - phrase.len());
        offers.sort_by_key(|(english, _)| usize::MAX - english.len());
        Self { phrases, offers }
    }

    /// The length of the phrase that `text` begins with, and its English. One of `names` stands for itself.
    pub(super) fn english_at<'a>(&'a self, text: &'a str, names: &[&str]) -> Option<(usize, &'a str)> {
        let name = names.iter().filter_map(|name| length_of(&fold(name), text)).max();
        let first = folded(text.chars().next()?).next()?;
        let mut candidates = self
            .phrases
            .iter()
            .filter(|(phrase, english)| phrase.starts_with(first) && !is_a_color(phrase, english, text));
        let phrase =
            candidates.find_map(|(phrase, english)| Some((length_of(phrase, text)?, english.as_str())));
        match name {
            Some(name) if phrase.is_none_or(|(length, _)| length <= name) => Some((name, &text[..name])),
            _ => phrase,
        }
    }

    /// The length of the English that `text` begins with, and what is typed for it. A capital keeps a name apart.
    pub(super) fn own_word_at(&self, text: &str) -> Option<(usize, &str)> {
        let begins = |english: &str| text.strip_prefix(english).is_some_and(ends_a_word);
        let (english, own) = self.offers.iter().find(|(english, _)| begins(english))?;
        Some((english.len(), own))
    }
}

/// Whether `phrase` is a letter that stands for a colour at the start of `text`, and not for its `english`. It does so
/// before a figure, as in `a5`, and as the last word if it would mean nothing there, as in `curinga a`.
fn is_a_color(phrase: &str, english: &str, text: &str) -> bool {
    let next = text.trim_end().chars().nth(1);
    phrase.len() == 1 && next.map_or(english.is_empty(), |next| next.is_ascii_digit() || next == '+')
}

/// Whether `c` is of a script that has no spaces between its words.
pub(super) fn is_unspaced(c: char) -> bool {
    c.width() == Some(2)
}

/// `text` in lower case and without its accents.
pub(crate) fn fold(text: &str) -> String {
    text.chars().flat_map(folded).collect()
}

fn folded(c: char) -> impl Iterator<Item = char> {
    // By way of the capital, so that `ß` is `ss`.
    c.to_uppercase().flat_map(char::to_lowercase).nfd().filter(|&c| !is_combining_mark(c))
}

/// The bytes at the start of `text` that fold to `phrase`, if a word ends there.
fn length_of(phrase: &str, text: &str) -> Option<usize> {
    let mut wanted = phrase.chars();
    for (index, c) in text.char_indices() {
        if !folded(c).all(|typed| wanted.next() == Some(typed)) {
            return None;
        }
        let end = index + c.len_utf8();
        if wanted.as_str().is_empty() {
            return (is_unspaced(c) || c == '\'' || ends_a_word(&text[end..])).then_some(end);
        }
    }
    None
}

/// Whether a word ends before `rest`. A digit may follow, as in `rojo5`, but `no-mercy` is one word.
fn ends_a_word(rest: &str) -> bool {
    !rest.trim_start_matches(['-', '_']).starts_with(|c: char| c.is_alphabetic() && !is_unspaced(c))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::locale::{as_typed, in_english};
    use crate::language::{Line, Venue, Verb, Vocabulary};

    #[test]
    fn no_phrase_means_two_things() {
        let mut faults = Vec::new();
        for locale in Locale::all() {
            let Some(glossary) = Glossary::of(locale) else { continue };
            let meaning = |english: &str| {
                let statement = Line::new(&format!("{english} ")).parse(Vocabulary::STANDARD, Venue::Prompt);
                statement.ok().map(|statement| format!("{:?}", statement.verb.name()))
            };
            for (phrase, english) in &glossary.phrases {
                let begun = format!("{phrase} 5");
                let meant = glossary.english_at(&begun, &[]).map_or("", |(_, english)| english);
                let is_same_card = |one: &str, other: &str| one.strip_prefix("wild ") == Some(other);
                if meant != english && !is_same_card(meant, english) && !is_same_card(english, meant) {
                    faults.push(format!("{locale}: `{phrase}` is `{meant}` and `{english}`"));
                }
                let is_a_verb = Verb::named(phrase, Venue::Prompt).any(|verb| verb.name() != english);
                if is_a_verb || meaning(phrase).is_some_and(|own| Some(own) != meaning(english)) {
                    faults.push(format!(
                        "{locale}: `{phrase}` is English for another command than `{english}`"
                    ));
                }
            }
        }
        assert!(faults.is_empty(), "{}", faults.join("\n"));
    }

    #[test]
    fn whatever_is_offered_can_be_typed() {
        for locale in Locale::all() {
            for (english, _) in Glossary::of(locale).iter().flat_map(|glossary| &glossary.offers) {
                let read = locale.during(|| in_english(&as_typed(english), &[]).trim().to_owned());
                assert!(read == *english || english.starts_with(char::is_uppercase), "{locale}: {english}");
            }
        }
    }
}

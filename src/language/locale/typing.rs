//! The words that people type. A line in another language is put into English word by word, and then read as any other.

use std::borrow::Cow;

use super::glossary::{Glossary, is_unspaced};
use super::{Locale, color_word};
use crate::game::cards::{Shade, Side};
use crate::language::name::is_word_char;
use crate::language::word_ends;

/// The verbs that are followed by a new name, a file or free text, and how many words of that they take.
const VERBATIM: [(&str, usize); 14] = [
    ("bot", 1),
    ("golden", 1),
    ("join", 1),
    ("save", 1),
    ("define", usize::MAX),
    ("language", usize::MAX),
    ("load", usize::MAX),
    ("name", usize::MAX),
    ("open", usize::MAX),
    ("players", usize::MAX),
    ("remember", usize::MAX),
    ("rename", usize::MAX),
    ("say", usize::MAX),
    ("watch", usize::MAX),
];

/// `command` in the words that the reader types.
pub(crate) fn as_typed(command: &str) -> String {
    let Some(glossary) = Glossary::of(Locale::current()) else { return command.to_owned() };
    // Options are known by their English names.
    let is_setting = command.starts_with("set ");
    substitute(command, |rest| {
        let is_kept = is_setting && rest.len() < command.len() && rest.starts_with(char::is_lowercase);
        glossary.own_word_at(rest).filter(|_| !is_kept)
    })
}

/// `text` with the reader's words in English. The `names` stay as they are.
pub(crate) fn in_english<'a>(text: &'a str, names: &[&str]) -> Cow<'a, str> {
    let Some(glossary) = Glossary::of(Locale::current()) else { return text.into() };
    let text = text.trim_start_matches([' ', '¿', '¡']);
    let translate = |text: &str| substitute(text, |rest| glossary.english_at(rest, names));
    let (length, verb) = glossary.english_at(text, &[]).unwrap_or_else(|| {
        let word = &text[..word_length(text)];
        (word.len(), word)
    });
    let Some(&(verb, count)) = VERBATIM.iter().find(|(known, _)| known.eq_ignore_ascii_case(verb)) else {
        return translate(text).into();
    };
    let rest = text[length..].trim_start();
    if verb == "players" && !text[..length].eq_ignore_ascii_case(verb) {
        return format!("players {}", without_conjunctions(rest)).into();
    }
    let kept = word_ends(rest).nth(count - 1).unwrap_or(rest.len());
    format!("{verb} {}{}", &rest[..kept], translate(&rest[kept..])).into()
}

/// `text` with a short form such as `v5` spelt out, once for each colour of `side` that its letter could stand for.
/// It is empty if there is no such form.
pub(crate) fn spelt_out(text: &str, side: Side) -> Vec<String> {
    let colors_of = |word: &str| -> Vec<Shade> {
        let letter = word.trim_matches(|c: char| c.is_ascii_digit() || c == '+' || c == ',').to_lowercase();
        let follows_a_wild = text.contains("wild") && text.trim_end().rsplit(' ').next() == Some(word);
        let is_short_form =
            letter.chars().count() == 1 && (word.contains(|c: char| c.is_ascii_digit()) || follows_a_wild);
        let fits = |shade: &Shade| {
            color_word(*shade).to_lowercase().starts_with(&letter) || shade.word().starts_with(&letter)
        };
        side.shades().into_iter().filter(|shade| is_short_form && fits(shade)).collect()
    };
    let words: Vec<&str> = text.split(' ').collect();
    let readings = words.iter().map(|word| colors_of(word).len()).max().unwrap_or(0);
    let reading = |number: usize| {
        let spell = |word: &&str| match colors_of(word).iter().cycle().nth(number) {
            Some(shade) => format!("{shade} {}", word.replace(char::is_alphabetic, "")),
            None => (*word).to_owned(),
        };
        words.iter().map(spell).collect::<Vec<_>>().join(" ")
    };
    (0..readings).map(reading).collect()
}

/// "Mamá, Abuela y Zoë" without its "y".
fn without_conjunctions(names: &str) -> String {
    let names = spaced_at_conjunctions(names).replace(['、', '，'], ", ");
    let starts = [0].into_iter().chain(word_ends(&names));
    let words: Vec<&str> = starts.zip(word_ends(&names)).map(|(start, end)| &names[start..end]).collect();
    let is_name = |&(index, word): &(usize, &&str)| {
        index == 0 || index + 1 == words.len() || in_english(word.trim(), &[]) != "and"
    };
    words.iter().enumerate().filter(is_name).map(|(_, word)| *word).collect()
}

/// "小红和小明" as two names. One letter is too short for a name, so 李和生 stays whole, as does anything in quotes.
fn spaced_at_conjunctions(names: &str) -> String {
    fn has_two_letters(side: impl Iterator<Item = char>) -> bool {
        side.take(2).filter(|c| c.is_alphabetic()).count() == 2
    }
    let and = as_typed("and");
    let join = |before: String, after: String| {
        let is_quoted = before.matches('"').count() % 2 == 1;
        let is_between_names = has_two_letters(before.chars().rev()) && has_two_letters(after.chars());
        let divides = and.starts_with(is_unspaced) && is_between_names && !is_quoted;
        before + if divides { " " } else { &and } + &after
    };
    names.split(&and).map(str::to_owned).reduce(join).unwrap_or_default()
}

/// The bytes in the word, the number, the quotation, the comment or the sign that `text` begins with.
fn word_length(text: &str) -> usize {
    let run = |is_part: fn(char) -> bool| text.find(|c| !is_part(c)).unwrap_or(text.len());
    match text.chars().next() {
        None | Some('#') => text.len(),
        Some('"') => text[1..].find('"').map_or(text.len(), |end| end + 2),
        Some('0'..='9') => run(|c| c.is_ascii_digit()),
        Some(first) if first.is_alphabetic() && !is_unspaced(first) => {
            run(|c| is_word_char(c) && !is_unspaced(c))
        }
        Some(first) => first.len_utf8(),
    }
}

/// `text` with each phrase replaced for which `find` gives a length and other words.
fn substitute<'w>(text: &'w str, find: impl Fn(&'w str) -> Option<(usize, &'w str)>) -> String {
    let mut result = String::new();
    let mut rest = text;
    let mut follows_a_phrase = false;
    while !rest.is_empty() {
        let found = find(rest);
        let (length, words) = found.unwrap_or_else(|| (word_length(rest), &rest[..word_length(rest)]));
        let meet = |is_kind: fn(char) -> bool| result.ends_with(is_kind) && words.starts_with(is_kind);
        let would_run_together = meet(char::is_alphanumeric) && !meet(char::is_numeric);
        if would_run_together && (follows_a_phrase || found.is_some()) {
            result.push(' ');
        }
        result.push_str(words);
        follows_a_phrase = found.is_some();
        rest = &rest[length..];
    }
    result
}

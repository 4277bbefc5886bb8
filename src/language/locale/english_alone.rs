//! The words of the errors, for the library that has only the engine and so does without Fluent.

use std::borrow::Cow;

use super::Value;

/// Each of its messages is one line, with no choice of words.
const CATALOGUE: &str = include_str!("../../../languages/en/library.ftl");

pub(crate) fn message(id: &str, arguments: &[(&str, Value<'_>)]) -> String {
    let pattern = CATALOGUE.lines().find_map(|line| line.strip_prefix(id)?.strip_prefix(" = ")).unwrap_or(id);
    let placed = |place: &str| match arguments.iter().find(|(name, _)| place.strip_prefix('$') == Some(name))
    {
        Some((_, Value::Text(text))) => text.to_string(),
        Some((_, Value::Count(count))) => count.to_string(),
        Some((_, Value::Player(name))) => name.to_string(),
        None => place.trim_matches('"').to_owned(),
    };
    let pieces = pattern.split(['{', '}']).enumerate();
    pieces
        .map(|(index, piece)| if index % 2 == 0 { piece.to_owned() } else { placed(piece.trim()) })
        .collect()
}

pub(crate) const fn in_english<'a>(text: &'a str, _names: &[&str]) -> Cow<'a, str> {
    Cow::Borrowed(text)
}

//! The languages that players read and type. Their sentences and words are in the catalogues under `languages/`.

mod argument;
#[cfg(feature = "table")]
mod catalogue;
#[cfg(not(feature = "table"))]
mod english_alone;
#[cfg(feature = "table")]
mod glossary;
#[cfg(feature = "table")]
mod typing;

use std::fmt::Display;

pub(crate) use argument::{Argument, Value, color_word, short_symbol, symbol_title};
#[cfg(feature = "table")]
pub(crate) use catalogue::{Locale, message};
#[cfg(not(feature = "table"))]
pub(crate) use english_alone::{in_english, message};
#[cfg(feature = "table")]
pub(crate) use glossary::fold;
#[cfg(feature = "table")]
pub(crate) use typing::{as_typed, in_english, spelt_out};

/// A message of the catalogue, in the reader's language: `say!("event-played", player = name, card)`.
macro_rules! say {
    (@value $name:ident) => { $crate::language::locale::Argument::value(&$name) };
    (@value $name:ident = $value:expr) => { $crate::language::locale::Argument::value(&$value) };
    ($id:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::language::locale::message(
            AsRef::<str>::as_ref(&$id),
            &[$((stringify!($name), $crate::language::say!(@value $name $(= $value)?))),*],
        )
    };
}
pub(crate) use say;

/// `a`, `a and b`, `a, b and c`.
pub(crate) fn all_of<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    list(items, |most, last| say!("list-and", most, last))
}

/// `a`, `a or b`, `a, b or c`.
pub(crate) fn one_of<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    list(items, |most, last| say!("list-or", most, last))
}

/// `a, b, c`.
pub(crate) fn in_a_row<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    Vec::from_iter(items.into_iter().map(|item| item.to_string())).join(&say!("list-separator"))
}

fn list<T: Display>(items: impl IntoIterator<Item = T>, ending: fn(String, String) -> String) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { ending(in_a_row(items), last) }
}

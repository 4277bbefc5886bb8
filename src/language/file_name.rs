//! File names, for a prompt that completes them.

use nom::Parser;

use super::locale::in_english;
use super::text::tidy_separators;
use super::token::{argument, skip_spaces, word};
use super::{Wanted, quote};

/// If `typed` is a command that ends within the name of a file: where the name starts, and its text so far.
#[cfg_attr(not(feature = "cli"), expect(dead_code))]
pub(crate) fn file_name_so_far(typed: &str) -> Option<(usize, String)> {
    let (rest, verb) = word(typed).ok()?;
    let verb = in_english(verb, &[]).to_lowercase();
    if !["save", "load", "remember", "golden"].contains(&verb.trim()) {
        return None;
    }
    let name = skip_spaces(rest.strip_prefix(' ')?);
    let start = typed.len() - name.len();
    if matches!(name, "" | "\"") {
        return Some((start, String::new()));
    }
    // An opening quote may not have been closed yet.
    [name.to_owned(), format!("{name}\"")].iter().find_map(|name| {
        match argument(Wanted::FileName).parse(name) {
            Ok(("", file)) => Some((start, file.value)),
            _ => None,
        }
    })
}

/// `name` as `save` and `load` read it back.
pub(crate) fn written_file_name(name: &str) -> String {
    let is_bare = !name.contains([' ', '#', '"']) && tidy_separators(name) == name;
    if is_bare { name.to_owned() } else { quote(name) }
}

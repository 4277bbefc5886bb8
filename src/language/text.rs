//! Small helpers for text that people type and read.

use std::borrow::Cow;
use std::path::Path;

use unicode_normalization::UnicodeNormalization;

/// Undoes what editors do to a line: composes accents, and makes spaces, quotes and hyphens plain.
pub(super) fn tidy(line: &str) -> Cow<'_, str> {
    match tidy_separators(line) {
        Cow::Borrowed(plain) => Cow::Borrowed(plain),
        Cow::Owned(line) => Cow::Owned(plain_spelling(&line).into_owned()),
    }
}

/// Makes plain only the spaces between words and the quotes around them, which leaves a file's name as it is.
pub(super) fn tidy_separators(line: &str) -> Cow<'_, str> {
    if line.bytes().fold(true, |is_plain, byte| is_plain & byte.is_ascii() & (byte != b'\t')) {
        return Cow::Borrowed(line);
    }
    let mut opened_by = None;
    let mut escaped = false;
    let plain = |c: char| {
        let in_straight_quotes = opened_by == Some('"');
        let is_space = c == '\t' || tidy_char(c) == ' ';
        let tidied = match c {
            '“' | '”' | '„' | '‟' | '«' | '»' if !in_straight_quotes => '"',
            _ if is_space && opened_by.is_none() => ' ',
            _ => c,
        };
        if tidied == '"' && !escaped {
            opened_by = opened_by.xor(Some(c));
        }
        escaped = tidied == '\\' && !escaped;
        tidied
    };
    line.trim_start_matches('\u{feff}').chars().map(plain).collect()
}

/// `text` with its accents composed and its typographic characters made plain.
pub(super) fn plain_spelling(text: &str) -> Cow<'_, str> {
    if text.is_ascii() { text.into() } else { text.nfc().map(tidy_char).collect() }
}

/// `text` in quotes, as the grammar reads it back.
pub(crate) fn quote(text: &str) -> String {
    format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\""))
}

/// The plain form of a typographic space, apostrophe or hyphen.
fn tidy_char(c: char) -> char {
    match c {
        '‘' | '’' => '\'',
        '\u{2010}'..='\u{2013}' | '\u{2212}' => '-',
        _ if c.is_whitespace() && !is_unsafe(c) => ' ',
        _ => c,
    }
}

/// Whether a terminal or an editor might act on `c` rather than show it.
pub(super) fn is_unsafe(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Every line of a script passes here, and a test with no early exit takes many bytes at a time.
#[inline]
fn is_plain_ascii(text: &str) -> bool {
    text.bytes().fold(true, |is_plain, byte| is_plain & matches!(byte, b' '..=b'~'))
}

/// `text` with each character that a terminal might act on replaced by U+FFFD.
pub(crate) fn printable(text: &str) -> Cow<'_, str> {
    if !is_plain_ascii(text) && text.contains(is_unsafe) {
        text.replace(is_unsafe, "\u{fffd}").into()
    } else {
        text.into()
    }
}

/// The printable start of `text`, to quote in a message.
pub(crate) fn excerpt(text: &str) -> String {
    match text.char_indices().nth(48) {
        Some((end, _)) => format!("{}...", printable(&text[..end])),
        None => printable(text).into_owned(),
    }
}

/// `text` and enough spaces to fill `width` columns, but at least one.
#[cfg(feature = "table")]
pub(crate) fn padded(text: &str, width: usize) -> String {
    let filled = unicode_width::UnicodeWidthStr::width(text);
    format!("{text}{}", " ".repeat(width.saturating_sub(filled).max(1)))
}

/// Where each word ends, which is at a space outside quotes or at the end of `text`.
#[cfg(feature = "table")]
pub(crate) fn word_ends(text: &str) -> impl Iterator<Item = usize> {
    let mut is_quoted = false;
    let ends = text.char_indices().filter_map(move |(index, c)| {
        is_quoted ^= c == '"';
        (c == ' ' && !is_quoted).then_some(index)
    });
    ends.chain([text.len()])
}

/// A path as a message gives it: printable, and of a bounded length.
pub(crate) fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy()).chars().take(300).collect()
}

/// The candidate that `word` is most likely a typo of.
pub(crate) fn suggest<S: AsRef<str>>(word: &str, candidates: impl IntoIterator<Item = S>) -> Option<S> {
    let word = excerpt(word).to_lowercase();
    let tolerance = word.chars().count().div_ceil(4).min(2);
    let distance = |candidate: &str| match candidate.to_lowercase() {
        whole if word.len() >= 3 && whole.starts_with(&word) => 1,
        whole => strsim::osa_distance(&word, &whole),
    };
    let ranked = candidates.into_iter().map(|candidate| (distance(candidate.as_ref()), candidate));
    ranked
        .filter(|(distance, near)| *distance <= tolerance && *distance < near.as_ref().chars().count())
        .min_by_key(|&(distance, _)| distance)
        .map(|(_, best)| best)
}

/// `1 card`, `2 cards`, for the reports that are only in English.
#[cfg(feature = "cli")]
pub(crate) fn plural(count: impl TryInto<u64> + std::fmt::Display + Copy, noun: &str) -> String {
    format!("{count} {noun}{}", if count.try_into().is_ok_and(|count| count == 1) { "" } else { "s" })
}

//! Putting finished text on the screen: wrapped, and without its colours where they are not wanted.

use std::io::{self, IsTerminal, Write};

use textwrap::core::Word;
use textwrap::{Options, WordSeparator, WordSplitter};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::output::render::{Error, GLUE};

/// Text is never wrapped narrower than this.
const NARROWEST: usize = 20;
/// How many blank lines push a hand out of sight where the screen cannot be cleared.
const SCREENFUL: usize = 100;

pub(in crate::cli) struct Screen {
    pub width: usize,
}

impl Screen {
    pub(in crate::cli) fn say(&self, text: &str) -> io::Result<()> {
        anstream::stdout().lock().write_all(self.wrapped(text).as_bytes())
    }

    /// `text` in lines that fit, each with its ending.
    pub(in crate::cli) fn wrapped(&self, text: &str) -> String {
        let mut wrapped = String::new();
        for line in text.lines() {
            let indent = " ".repeat(line.len() - line.trim_start_matches(' ').len() + 2);
            let options = Options::new(self.width.max(NARROWEST))
                .subsequent_indent(&indent)
                .word_separator(WordSeparator::Custom(words))
                .word_splitter(WordSplitter::NoHyphenation);
            wrapped.extend(textwrap::wrap(line, options).iter().map(|part| part.replace(GLUE, " ") + "\n"));
        }
        wrapped
    }

    /// Shows `error`, with a caret under the line as it was typed after `label`.
    pub(super) fn complain(&self, error: &Error, label: &str, line: &str) -> io::Result<()> {
        self.say(&format!("{}{error}", self.caret(error.column(), label, line)))
    }

    /// A line that points at `column` of `line`, or nothing where that would not help.
    pub(in crate::cli) fn caret(&self, column: usize, label: &str, line: &str) -> String {
        if column <= 1 || label.width() + line.width() >= self.width {
            return String::new();
        }
        let lead = label.width() + line.chars().take(column - 1).collect::<String>().width();
        format!("{}^\n", " ".repeat(lead))
    }

    /// Clears the screen and what has scrolled off it, as far as the terminal allows.
    pub(super) fn clear(&self) -> io::Result<()> {
        let mut output = io::stdout();
        output.write_all(if takes_escapes() { b"\x1b[H\x1b[2J\x1b[3J" } else { &[b'\n'; SCREENFUL] })?;
        output.flush()
    }
}

/// The pieces of `line` between which it may be broken. A quoted command is broken only at a space.
fn words(line: &str) -> Box<dyn Iterator<Item = Word<'_>> + '_> {
    let mut start = 0;
    Box::new(WordSeparator::AsciiSpace.find_words(line).flat_map(move |word| {
        let run = &line[start..][..word.len() + word.whitespace.len()];
        let is_in_prose = |place: &usize| line[..start + place].matches('`').count().is_multiple_of(2);
        let breaks = breaks_within(run).filter(is_in_prose);
        let bounds = Vec::from_iter([0].into_iter().chain(breaks).chain([run.len()]));
        start += run.len();
        Vec::from_iter(bounds.windows(2).map(|piece| Word::from(&run[piece[0]..piece[1]])))
    }))
}

/// Chinese has no spaces, so it breaks after any wide character, but no mark is parted from its word. Its
/// punctuation tells it from a name or a card, which stays whole.
fn breaks_within(run: &str) -> impl Iterator<Item = usize> {
    const STOPS: [char; 7] = ['，', '。', '、', '：', '；', '！', '？'];
    const OPENING: [char; 6] = ['（', '《', '「', '『', '【', '“'];
    let is_prose = run.contains(STOPS);
    run.chars().zip(run.char_indices().skip(1)).filter_map(move |(before, (place, after))| {
        let may_end = before.width() == Some(2) && !OPENING.contains(&before);
        let may_begin = after.is_alphabetic() || OPENING.contains(&after);
        (is_prose && may_end && may_begin).then_some(place)
    })
}

/// Whether the output is a terminal with a cursor to move. The line editor leaves the same others to echo and edit for themselves.
pub(in crate::cli) fn takes_escapes() -> bool {
    const PLAIN_TERMINALS: [&str; 3] = ["dumb", "cons25", "emacs"];
    let kind = std::env::var_os("TERM").unwrap_or_default();
    io::stdout().is_terminal() && !PLAIN_TERMINALS.iter().any(|plain| kind.eq_ignore_ascii_case(plain))
}

#[cfg(test)]
mod tests {
    use super::Screen;

    #[test]
    fn chinese_fills_the_line_and_keeps_its_stop() {
        let wrapped = Screen { width: 20 }.wrapped("Ann 打出了最后一张牌，赢得这一局。");
        assert_eq!(wrapped, "Ann 打出了最后一张\n  牌，赢得这一局。\n");
    }

    #[test]
    fn a_chinese_command_stays_whole() {
        let wrapped = Screen { width: 20 }.wrapped("没有牌可出，输入`摸牌`。");
        assert_eq!(wrapped, "没有牌可出，输\n  入`摸牌`。\n");
    }

    #[test]
    fn a_wide_name_stays_whole() {
        let wrapped = Screen { width: 20 }.wrapped("Pass the cards to 王小明.");
        assert_eq!(wrapped, "Pass the cards to\n  王小明.\n");
    }
}

//! Putting finished text on the screen: wrapped, and without its colours where they are not wanted.

use std::io::{self, IsTerminal, Write};

use textwrap::{Options, WordSeparator, WordSplitter};
use unicode_width::UnicodeWidthStr;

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
                .word_separator(WordSeparator::AsciiSpace)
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

/// Whether the output is a terminal with a cursor to move. The line editor leaves the same others to echo and edit for themselves.
pub(in crate::cli) fn takes_escapes() -> bool {
    const PLAIN_TERMINALS: [&str; 3] = ["dumb", "cons25", "emacs"];
    let kind = std::env::var_os("TERM").unwrap_or_default();
    io::stdout().is_terminal() && !PLAIN_TERMINALS.iter().any(|plain| kind.eq_ignore_ascii_case(plain))
}

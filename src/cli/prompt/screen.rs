//! Putting finished text on the screen: wrapped, and without its colours where they are not wanted.

use std::io::{self, IsTerminal, Write};

use textwrap::{Options, WordSeparator, WordSplitter};
use unicode_width::UnicodeWidthStr;

use crate::render::{Error, GLUE};

/// Text is never wrapped narrower than this.
const NARROWEST: usize = 20;
/// How many blank lines push a hand out of sight where the screen cannot be cleared.
const SCREENFUL: usize = 100;

pub(super) struct Screen {
    pub width: usize,
}

impl Screen {
    pub(super) fn say(&self, text: &str) -> io::Result<()> {
        let mut output = anstream::stdout().lock();
        for line in text.lines() {
            let indent = " ".repeat(line.len() - line.trim_start_matches(' ').len() + 2);
            let options = Options::new(self.width.max(NARROWEST))
                .subsequent_indent(&indent)
                .word_separator(WordSeparator::AsciiSpace)
                .word_splitter(WordSplitter::NoHyphenation);
            for part in textwrap::wrap(line, options) {
                writeln!(output, "{}", part.replace(GLUE, " "))?;
            }
        }
        Ok(())
    }

    /// Shows `error`, with a caret under the line as it was typed after `label`.
    pub(super) fn complain(&self, error: &Error, label: &str, line: &str) -> io::Result<()> {
        let lead = label.width() + line.chars().take(error.column() - 1).collect::<String>().width();
        if error.column() > 1 && label.width() + line.width() < self.width {
            writeln!(io::stdout(), "{}^", " ".repeat(lead))?;
        }
        self.say(&error.to_string())
    }

    /// Clears the screen and what has scrolled off it, as far as the terminal allows.
    pub(super) fn clear(&self) -> io::Result<()> {
        let mut output = io::stdout();
        let is_plain = !output.is_terminal() || std::env::var_os("TERM").is_some_and(|term| term == "dumb");
        output.write_all(if is_plain { &[b'\n'; SCREENFUL] } else { b"\x1b[H\x1b[2J\x1b[3J" })?;
        output.flush()
    }
}

//! Wrapping and colour, applied to finished text. Colour only repeats what the words say.

use std::io::{self, IsTerminal, Write};

use anstyle::{AnsiColor, Style};
use textwrap::{Options, WordSeparator, WordSplitter};
use unicode_width::UnicodeWidthStr;

use crate::cards::{Color, Symbol};
use crate::render::Error;

/// Stands for a space at which a line may not break. No text that we print holds one.
const GLUE: &str = "\u{a0}";

#[derive(Default)]
pub(super) struct Screen {
    pub width: usize,
}

impl Screen {
    pub(super) fn say(&self, text: &str) -> io::Result<()> {
        let mut output = anstream::stdout().lock();
        self.wrap(text).iter().try_for_each(|line| writeln!(output, "{}", paint(line).replace(GLUE, " ")))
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
        let dumb = !io::stdout().is_terminal() || std::env::var_os("TERM").is_some_and(|term| term == "dumb");
        let mut output = io::stdout();
        output.write_all(if dumb { &[b'\n'; 100] } else { b"\x1b[H\x1b[2J\x1b[3J" })?;
        output.flush()
    }

    fn wrap(&self, text: &str) -> Vec<String> {
        let names = Symbol::all().map(Symbol::name).filter(|name| name.contains(' '));
        let glued = names.fold(text.to_owned(), |text, name| {
            text.replace(&format!("[{name}"), &format!("[{}", name.replace(' ', GLUE)))
        });
        let wrap = |line: &str| {
            let indent = " ".repeat(line.len() - line.trim_start_matches(' ').len() + 2);
            let options = Options::new(self.width.max(20)).subsequent_indent(&indent);
            let options =
                options.word_separator(WordSeparator::AsciiSpace).word_splitter(WordSplitter::NoHyphenation);
            textwrap::wrap(line, options).into_iter().map(String::from).collect::<Vec<_>>()
        };
        glued.lines().flat_map(wrap).collect()
    }
}

/// Colours each card, and each colour that is named after a wild or by itself.
fn paint(line: &str) -> String {
    let word = |word: &str| {
        let core = word.trim_end_matches(['.', ',', ';', ':']);
        style_of(core.trim_start_matches('*'))
            .map_or_else(|| word.to_owned(), |style| format!("{style}{core}{style:#}{}", &word[core.len()..]))
    };
    line.split(' ').map(word).collect::<Vec<_>>().join(" ")
}

fn style_of(word: &str) -> Option<Style> {
    let inks = [AnsiColor::BrightRed, AnsiColor::Yellow, AnsiColor::BrightBlue, AnsiColor::Green];
    let printed = word.strip_suffix(']').and_then(|card| card.rsplit_once(':')).map(|(_, color)| color);
    let title = printed.or(word.split_once('-').map(|(color, _)| color));
    let named =
        |&(color, _): &(Color, AnsiColor)| title == Some(Color::title(Some(color))) || word == color.word();
    let ink = Color::ALL.into_iter().zip(inks).find(named).map(|(_, ink)| ink.on_default());
    ink.or((title == Some("Black")).then(Style::new)).map(Style::bold)
}

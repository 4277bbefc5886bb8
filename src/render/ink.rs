//! Colour and emphasis on a terminal. They only ever repeat what the words say.

use anstyle::{AnsiColor, Style};

use crate::cards::Color;

/// Stands for a space at which a terminal's line must not break. No name holds one.
pub(crate) const GLUE: char = '\u{a0}';

/// The manner in which a table speaks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Manner {
    /// The wording that golden files hold.
    #[default]
    Transcript,
    /// For people, as plain text: what a host passes on.
    Chat,
    /// For people, with a terminal's escapes and with [`GLUE`].
    Terminal,
}

impl Manner {
    pub(super) fn paint(self, text: &str, style: Style) -> String {
        match self {
            Self::Transcript | Self::Chat => text.to_owned(),
            Self::Terminal => format!("{style}{text}{style:#}"),
        }
    }

    /// `text`, kept on one line.
    pub(super) fn glue(self, text: &str) -> String {
        if self == Self::Terminal { text.replace(' ', &GLUE.to_string()) } else { text.to_owned() }
    }

    pub(super) fn bold(self, text: &str) -> String {
        self.paint(text, Style::new().bold())
    }
}

/// The ink of a colour, or with `None` of a wild.
pub(super) const fn ink(color: Option<Color>) -> Style {
    let ansi = match color {
        Some(Color::Red) => AnsiColor::BrightRed,
        Some(Color::Yellow) => AnsiColor::Yellow,
        Some(Color::Blue) => AnsiColor::BrightBlue,
        Some(Color::Green) => AnsiColor::Green,
        None => AnsiColor::BrightMagenta,
    };
    ansi.on_default()
}

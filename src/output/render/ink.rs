//! Colour and emphasis on a terminal. They only ever repeat what the words say.

use anstyle::{Ansi256Color, AnsiColor, Style};

use crate::game::cards::{Color, DarkColor, Shade};
use crate::language::Venue;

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
    pub(crate) const fn at(venue: Venue) -> Self {
        match venue {
            Venue::Script | Venue::Program => Self::Transcript,
            Venue::Chat | Venue::Room | Venue::Lobby => Self::Chat,
            Venue::Prompt => Self::Terminal,
        }
    }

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
pub(super) const fn ink(shade: Option<Shade>) -> Style {
    match shade {
        Some(Shade::Light(Color::Red)) => AnsiColor::BrightRed.on_default(),
        Some(Shade::Light(Color::Yellow)) => AnsiColor::Yellow.on_default(),
        Some(Shade::Light(Color::Blue)) => AnsiColor::BrightBlue.on_default(),
        Some(Shade::Light(Color::Green)) => AnsiColor::Green.on_default(),
        // The sixteen basic inks have none of these. Each can be read on black and on white.
        Some(Shade::Dark(DarkColor::Pink)) => Ansi256Color(211).on_default(),
        Some(Shade::Dark(DarkColor::Teal)) => Ansi256Color(37).on_default(),
        Some(Shade::Dark(DarkColor::Orange)) => Ansi256Color(208).on_default(),
        Some(Shade::Dark(DarkColor::Purple)) => Ansi256Color(99).on_default(),
        None => AnsiColor::BrightMagenta.on_default(),
    }
}

use std::fmt;
use std::str::FromStr;

use super::{Baseline, Bot};

/// A built-in bot, by name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BotKind {
    /// Any card that it can honestly play, at random.
    Random,
    /// As `Random`, but a Wild Draw Four first and a Wild last, naming the colour that it holds most.
    Basic,
    /// The same symbol, else the same colour, else a wild.
    Simple,
}

/// A word that names no built-in bot.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no built-in bot `{0}`; the kinds are {kinds}", kinds = BotKind::names().join(", "))]
pub struct UnknownBot(String);

impl BotKind {
    /// Every kind.
    pub const ALL: &[Self] = &[Self::Random, Self::Basic, Self::Simple];

    /// The opponent that `new` seats.
    pub(crate) const DEFAULT: Self = Self::Basic;

    pub(crate) fn names() -> Vec<String> {
        Self::ALL.iter().map(Self::to_string).collect()
    }

    /// A bot of this kind, ready for [`Bot::begin`].
    pub fn build(self) -> Box<dyn Bot> {
        match self {
            Self::Random => Box::new(Baseline::RANDOM),
            Self::Basic => Box::new(Baseline::BASIC),
            Self::Simple => Box::new(Baseline::SIMPLE),
        }
    }

    /// The bot itself if it needs no events, which lets a simulation skip them.
    pub(crate) const fn baseline(self) -> Option<Baseline> {
        match self {
            Self::Random => Some(Baseline::RANDOM),
            Self::Basic => Some(Baseline::BASIC),
            Self::Simple => Some(Baseline::SIMPLE),
        }
    }
}

impl fmt::Display for BotKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Random => "random",
            Self::Basic => "basic",
            Self::Simple => "simple",
        })
    }
}

impl FromStr for BotKind {
    type Err = UnknownBot;

    fn from_str(name: &str) -> Result<Self, UnknownBot> {
        let named = Self::ALL.iter().find(|kind| kind.to_string().eq_ignore_ascii_case(name));
        named.copied().ok_or_else(|| UnknownBot(name.to_owned()))
    }
}

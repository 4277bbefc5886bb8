use std::fmt;
use std::str::FromStr;

use super::easy::Easy;
use super::medium::Medium;
use super::strong::{Expert, Hard};
use super::{Baseline, Bot};
use crate::interrupt::Interrupt;

/// A built-in bot, by name.
///
/// ```
/// use uno::BotKind;
///
/// assert_eq!("expert:2000".parse(), Ok(BotKind::Expert { playouts: 2000 }));
/// assert_eq!(BotKind::EXPERT.to_string(), "expert");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum BotKind {
    /// Any card that it can honestly play, at random.
    Random,
    /// As `Random`, but a Wild Draw Four first and a Wild last, naming the colour that it holds most.
    Basic,
    /// The same symbol, else the same colour, else a wild.
    Simple,
    /// A fair opponent for a child: it sometimes forgets UNO, and sometimes misses a catch.
    Easy,
    /// A small trained network that remembers the play, with no search.
    Hard,
    /// A larger network, and search over the hidden cards for close calls.
    Expert {
        /// The playouts for each decision that is searched; 0 turns the search off.
        playouts: u32,
    },
    /// A sensible person: it plays whenever it honestly can, saves its wilds, and remembers nothing.
    Medium,
}

/// A word that names no built-in bot.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum UnknownBot {
    /// No kind has this name.
    #[error("there is no built-in bot `{0}`; the kinds are {kinds}", kinds = BotKind::names().join(", "))]
    Name(String),
    /// This followed `expert:`.
    #[error("`expert:` takes a count of playouts from 0 to {most}, not `{0}`", most = BotKind::MAX_PLAYOUTS)]
    Playouts(String),
}

impl BotKind {
    /// `expert` with its usual budget.
    pub const EXPERT: Self = Self::Expert { playouts: 256 };

    /// The largest budget that `expert:N` accepts.
    pub const MAX_PLAYOUTS: u32 = 100_000;

    /// Every kind.
    pub const ALL: &[Self] =
        &[Self::Random, Self::Basic, Self::Simple, Self::Easy, Self::Hard, Self::EXPERT, Self::Medium];

    /// In the order in which to offer them.
    pub(crate) fn names() -> Vec<String> {
        let mut kinds = Self::ALL.to_vec();
        kinds.sort_by_key(|kind| matches!(kind, Self::Hard | Self::Expert { .. }));
        kinds.iter().map(Self::to_string).collect()
    }

    /// A bot of this kind, ready for [`Bot::begin`].
    pub fn build(self) -> Box<dyn Bot> {
        self.build_interruptible(&Interrupt::default())
    }

    /// As [`BotKind::build`], but a search is cut short once `interrupt` is raised.
    pub(crate) fn build_interruptible(self, interrupt: &Interrupt) -> Box<dyn Bot> {
        match self {
            Self::Random => Box::new(Baseline::RANDOM),
            Self::Basic => Box::new(Baseline::BASIC),
            Self::Simple => Box::new(Baseline::SIMPLE),
            Self::Easy => Box::new(Easy::NEW),
            Self::Medium => Box::new(Medium),
            Self::Hard => Box::new(Hard::default()),
            Self::Expert { playouts } => Box::new(Expert::new(playouts, interrupt.clone())),
        }
    }

    /// The bot itself if it is a baseline. These need no events, which lets a simulation skip them.
    pub(crate) const fn baseline(self) -> Option<Baseline> {
        match self {
            Self::Random => Some(Baseline::RANDOM),
            Self::Basic => Some(Baseline::BASIC),
            Self::Simple => Some(Baseline::SIMPLE),
            Self::Easy | Self::Medium | Self::Hard | Self::Expert { .. } => None,
        }
    }
}

impl fmt::Display for BotKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Random => f.pad("random"),
            Self::Basic => f.pad("basic"),
            Self::Simple => f.pad("simple"),
            Self::Easy => f.pad("easy"),
            Self::Medium => f.pad("medium"),
            Self::Hard => f.pad("hard"),
            Self::EXPERT => f.pad("expert"),
            Self::Expert { playouts } => f.pad(&format!("expert:{playouts}")),
        }
    }
}

impl FromStr for BotKind {
    type Err = UnknownBot;

    fn from_str(name: &str) -> Result<Self, UnknownBot> {
        if let Some((kind, budget)) = name.split_once(':')
            && kind.eq_ignore_ascii_case("expert")
        {
            let playouts = budget.parse().ok().filter(|&playouts| playouts <= Self::MAX_PLAYOUTS);
            return playouts
                .map(|playouts| Self::Expert { playouts })
                .ok_or_else(|| UnknownBot::Playouts(budget.to_owned()));
        }
        let named = Self::ALL.iter().find(|kind| kind.to_string().eq_ignore_ascii_case(name));
        named.copied().ok_or_else(|| UnknownBot::Name(name.to_owned()))
    }
}

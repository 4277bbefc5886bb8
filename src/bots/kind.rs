use std::fmt;
use std::str::FromStr;

use super::players::easy::Easy;
use super::players::medium::Medium;
use super::players::strong::{Expert, Hard};
use super::{Baseline, Bot};
use crate::bots::interrupt::Interrupt;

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
    /// A sensible person: it plays whenever it honestly can, saves its wilds, and remembers nothing.
    Medium,
    /// A small trained network that remembers the play, with no search.
    Hard,
    /// A larger network. It also searches over the hidden cards for close calls, but only with two players left, in a
    /// round that is played for its own sake under rules much like Mattel's.
    Expert {
        /// The playouts for each decision that is searched; 0 turns the search off.
        playouts: u32,
    },
}

/// A word that names no built-in bot.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum UnknownBot {
    /// No kind has this name.
    Name(String),
    /// This followed `expert:`.
    Playouts(String),
}

impl BotKind {
    /// `expert` with its usual budget.
    pub const EXPERT: Self = Self::Expert { playouts: 256 };

    /// The largest budget that `expert:N` accepts.
    pub const MAX_PLAYOUTS: u32 = 100_000;

    /// Every kind: the three baselines, and then the levels from the weakest.
    pub const ALL: &[Self] =
        &[Self::Random, Self::Basic, Self::Simple, Self::Easy, Self::Medium, Self::Hard, Self::EXPERT];

    pub(crate) fn names() -> Vec<String> {
        Self::ALL.iter().map(Self::to_string).collect()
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
    #[cfg_attr(not(feature = "table"), expect(dead_code))]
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

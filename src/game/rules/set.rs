//! The rule sets, and all that one decides besides the values of the options.

use std::fmt;
use std::ops::RangeInclusive;

use super::{CardSet, Draw, Drawn, FirstCard, Four, LastDraw, Rules, SevenZero, Stacking};

/// A named bundle of option values.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum RuleSet {
    /// Mattel's game for 3 to 9 players, where only the next player may challenge and wilds count 20.
    #[default]
    Classic,
    /// Mattel's 108-card sheet unchanged.
    Official,
    /// A game of 40 number cards, with its own wording.
    Simple,
    /// One round with stacking, Seven-O and Jump-In.
    Party,
    /// UNO Show 'Em No Mercy: 168 cards, stacks, and a knock-out at 25 cards.
    NoMercy,
    /// UNO Flip: 112 cards with a light side and a dark side.
    Flip,
}

impl Rules {
    /// The values of a rule set.
    pub const fn new(base: RuleSet) -> Self {
        let official = Self::listed(RuleSet::Official);
        match base {
            RuleSet::Classic | RuleSet::Official | RuleSet::Simple | RuleSet::Party => Self::listed(base),
            RuleSet::NoMercy => Self {
                base,
                cards: CardSet::NoMercy,
                first_card: FirstCard::Number,
                draw: Draw::UntilPlayable,
                drawn: Drawn::MustPlay,
                four: Four::Free,
                target: 1000,
                stacking: Stacking::Up,
                seven_zero: SevenZero::On,
                last_draw: LastDraw::Void,
                mercy: 25,
                ..official
            },
            RuleSet::Flip => Self { base, cards: CardSet::Flip, ..official },
        }
    }
}

/// How a rule set's games are seated and told. The engine reads only `players`.
pub(crate) struct Profile {
    name: &'static str,
    players: RangeInclusive<usize>,
    #[cfg_attr(not(feature = "table"), expect(dead_code))]
    pub wording: Wording,
    #[cfg_attr(not(feature = "table"), expect(dead_code))]
    pub opening: Opening,
}

/// The words in which a transcript tells a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Wording {
    /// "Ann plays [5:Red]."
    Prose,
    /// "Ann found a match! They played Red-5.", and a heading for each turn.
    Fixed,
}

/// Who is seated when no one says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Opening {
    /// `new` seats you against `hard` bots, and all cut for the deal.
    YouAgainstBots,
    /// `new` seats `simple` bots alone, the first of whom starts. So does `start` at an empty table.
    BotsAlone,
}

impl Opening {
    /// The kind of bot that plays a seat for which none was named.
    #[cfg_attr(not(feature = "table"), expect(dead_code))]
    pub(crate) const fn bot(self) -> &'static str {
        match self {
            Self::YouAgainstBots => "hard",
            Self::BotsAlone => "simple",
        }
    }
}

impl Profile {
    const fn usual(name: &'static str, players: RangeInclusive<usize>) -> Self {
        Self { name, players, wording: Wording::Prose, opening: Opening::YouAgainstBots }
    }
}

impl RuleSet {
    /// Every rule set.
    pub const ALL: &[Self] =
        &[Self::Classic, Self::Official, Self::Simple, Self::Party, Self::NoMercy, Self::Flip];

    pub(crate) const fn profile(self) -> Profile {
        match self {
            Self::Classic => Profile::usual("classic", 3..=9),
            Self::Official => Profile::usual("official", 2..=10),
            Self::Simple => Profile {
                name: "simple",
                players: 2..=10,
                wording: Wording::Fixed,
                opening: Opening::BotsAlone,
            },
            Self::Party => Profile::usual("party", 2..=10),
            Self::NoMercy => Profile::usual("no-mercy", 2..=6),
            Self::Flip => Profile::usual("flip", 2..=10),
        }
    }

    /// The name as commands write it.
    pub const fn name(self) -> &'static str {
        self.profile().name
    }

    /// The rule set of that name, in any letter case.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|set| set.name().eq_ignore_ascii_case(name))
    }

    /// How many may play.
    pub const fn players(self) -> RangeInclusive<usize> {
        self.profile().players
    }
}

impl fmt::Display for RuleSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

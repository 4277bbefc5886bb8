//! Rule sets and their options.

mod options;
mod schema;

use std::fmt;
use std::ops::RangeInclusive;

pub use options::*;
pub use schema::{RuleError, RuleOption, Values};

use crate::cards::{Card, Color, Deck, DrawPile, Hand, Symbol};

/// A named bundle of option values.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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
}

impl RuleSet {
    /// Every rule set.
    pub const ALL: &[Self] = &[Self::Classic, Self::Official, Self::Simple, Self::Party];

    /// The name as commands write it.
    pub const fn name(self) -> &'static str {
        ["classic", "official", "simple", "party"][self as usize]
    }

    /// The rule set of that name, in any letter case.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|set| set.name().eq_ignore_ascii_case(name))
    }

    /// How many may play.
    pub const fn players(self) -> RangeInclusive<usize> {
        match self {
            Self::Classic => 3..=9,
            _ => 2..=10,
        }
    }
}

impl fmt::Display for RuleSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::new(RuleSet::default())
    }
}

/// What each card counts under any rules; 0 for the two wilds that `wild-points` decides.
const FIXED_POINTS: [u8; 64] = {
    let (mut points, mut index) = ([0; 64], 0);
    while index < Card::KINDS {
        points[index] = Card::from_index(index).value() as u8;
        index += 1;
    }
    (points[Card::WILD.index()], points[Card::WILD_DRAW_FOUR.index()]) = (0, 0);
    points
};

impl Rules {
    /// Sets an option from the words of a `set` command.
    ///
    /// ```
    /// use uno::{RuleSet, Rules, rules::Stacking};
    ///
    /// let mut rules = Rules::new(RuleSet::Official);
    /// rules.set("stacking", "same")?;
    /// assert_eq!(rules.stacking, Stacking::Same);
    /// assert!(rules.set("hand-size", "21").is_err());
    /// # Ok::<(), uno::rules::RuleError>(())
    /// ```
    pub fn set(&mut self, option: &str, value: &str) -> Result<(), RuleError> {
        RuleOption::named(option).ok_or_else(|| RuleError::UnknownOption(option.to_owned()))?.set(self, value)
    }

    /// The options whose values differ from those of the rule set.
    pub fn changes(&self) -> impl Iterator<Item = &'static RuleOption> + use<> {
        let (rules, base) = (*self, Self::new(self.base));
        RuleOption::ALL.iter().filter(move |option| option.differs(&rules, &base))
    }

    /// What `card` counts when a round is scored.
    #[inline]
    pub const fn points(&self, card: Card) -> u32 {
        match FIXED_POINTS[card.index()] {
            0 if card.is_wild() => self.wild_points,
            points => points as u32,
        }
    }

    /// What all the cards of `hand` count.
    #[inline]
    pub fn hand_points(&self, hand: &Hand) -> u32 {
        let wilds = hand.count(Card::WILD) + hand.count(Card::WILD_DRAW_FOUR);
        self.wild_points.saturating_mul(wilds as u32).saturating_add(hand.total(&FIXED_POINTS))
    }

    /// The cards of a round, sorted.
    pub fn deck(&self) -> Deck {
        let mut deck = Deck::new();
        self.supply(|cards| deck.extend(cards.iter().copied()));
        deck
    }

    /// Puts the cards of a round in the bag of an empty `pile`.
    #[inline]
    pub(crate) fn fill(&self, pile: &mut DrawPile) {
        self.supply(|cards| pile.add_to_bag(cards));
    }

    /// The clamps keep a deck within a pile's size even for rules that no builder has checked.
    #[inline]
    fn supply(&self, mut add: impl FnMut(&[Card])) {
        match self.cards {
            CardSet::Standard => add(&Deck::STANDARD),
            CardSet::Numbers => {
                for symbol in (1..=self.ranks.min(9) as u8).filter_map(Symbol::from_number) {
                    for card in Color::ALL.into_iter().filter_map(|color| Card::new(symbol, Some(color))) {
                        add(&[card; 6][..self.copies.min(6) as usize]);
                    }
                }
            }
        }
        match self.extra_wilds {
            ExtraWilds::None => {}
            ExtraWilds::Swap => add(&[Card::WILD_SWAP_HANDS]),
            ExtraWilds::Shuffle => add(&[Card::WILD_SHUFFLE_HANDS]),
            ExtraWilds::Both => add(&[Card::WILD_SWAP_HANDS, Card::WILD_SHUFFLE_HANDS]),
        }
    }
}

//! Rule sets and their options.

mod deck;
mod options;
mod schema;
mod set;

pub use options::*;
pub use schema::{RuleError, RuleOption, Values};
pub use set::RuleSet;
#[cfg(feature = "table")]
pub(crate) use set::{Opening, Wording};

use crate::game::cards::{Card, Effect, Effects, Hand, Symbol};

/// The highest values of `ranks` and `copies`.
const MAX_RANKS: u32 = 9;
const MAX_COPIES: u32 = 6;

impl Default for Rules {
    fn default() -> Self {
        Self::new(RuleSet::default())
    }
}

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
        self.differences(Self::new(self.base))
    }

    /// These rules for people who each have a view of their own. A turn that ended by itself would tell the others
    /// that the drawn card did not fit, so every draw waits for `pass`.
    #[cfg_attr(not(feature = "table"), expect(dead_code))]
    pub(crate) fn hiding_draws(self) -> Self {
        if self.drawn == Drawn::MayPlay { Self { drawn: Drawn::Ask, ..self } } else { self }
    }

    /// The options whose values differ from those of `other`.
    pub(crate) fn differences(self, other: Self) -> impl Iterator<Item = &'static RuleOption> {
        RuleOption::ALL.iter().filter(move |option| option.differs(&self, &other))
    }

    /// Whether the seats with these numbers win together: the same seat, or partners.
    #[inline]
    pub(crate) const fn same_side(&self, one: usize, other: usize) -> bool {
        if self.teams { one % 2 == other % 2 } else { one == other }
    }

    /// Whether a match is just one round.
    #[inline]
    pub(crate) const fn is_single_round(&self) -> bool {
        self.target == 0 && self.rounds == 0
    }

    /// Whether a 7 or a 0 exchanges hands.
    #[inline]
    pub(crate) fn has_seven_zero(&self) -> bool {
        self.seven_zero != SevenZero::Off
    }

    /// Whether `seven-zero` has a card with `symbol` exchange hands.
    #[inline]
    pub(crate) fn exchanges_on(&self, symbol: Symbol) -> bool {
        match self.seven_zero {
            SevenZero::Off => false,
            SevenZero::On => matches!(symbol, Symbol::Seven | Symbol::Zero),
            SevenZero::Seven => symbol == Symbol::Seven,
            SevenZero::Zero => symbol == Symbol::Zero,
        }
    }

    /// What `card` does: as its box says, or as `seven-zero` does.
    #[inline]
    pub(crate) fn effects(&self, card: Card) -> Effects {
        match card.symbol() {
            symbol if !self.exchanges_on(symbol) => *self.card_box().effects(card),
            symbol => Effects::of(&[if symbol == Symbol::Seven { Effect::Swap } else { Effect::Rotate }]),
        }
    }

    /// Whether the next player may challenge a play of `card`.
    #[inline]
    pub(crate) fn may_challenge(&self, card: Card) -> bool {
        self.card_box().sets.bluffable.contains(card) && self.four == Four::Challenge && self.has_colors()
    }

    /// What `card` counts when a round is scored.
    #[inline]
    pub const fn points(&self, card: Card) -> u32 {
        self.card_box().points(card.kind(), self.wild_points)
    }

    /// What all the cards of `hand` count.
    #[inline]
    pub fn hand_points(&self, hand: &Hand) -> u32 {
        self.card_box().hand_points(hand, self.wild_points)
    }
}

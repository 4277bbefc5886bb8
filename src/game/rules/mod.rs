//! Rule sets and their options.

mod options;
mod schema;
mod set;

pub use options::*;
pub use schema::{RuleError, RuleOption, Values};
pub use set::RuleSet;
#[cfg(feature = "table")]
pub(crate) use set::{Opening, Wording};

use crate::game::cards::{Card, Color, Deck, DrawPile, Edition, Hand, Symbol};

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

    /// The box that the cards come from.
    #[inline]
    pub(crate) const fn edition(&self) -> &'static Edition {
        match self.cards {
            CardSet::Standard | CardSet::Numbers => Edition::STANDARD,
            CardSet::NoMercy => Edition::NO_MERCY,
            CardSet::Flip => Edition::FLIP,
        }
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

    /// Whether the next player may challenge a play of `card`.
    #[inline]
    pub(crate) fn may_challenge(&self, card: Card) -> bool {
        self.edition().bluffable.contains(card) && self.four == Four::Challenge
    }

    /// What `card` counts when a round is scored.
    #[inline]
    pub const fn points(&self, card: Card) -> u32 {
        self.edition().points(card, self.wild_points)
    }

    /// What all the cards of `hand` count.
    #[inline]
    pub fn hand_points(&self, hand: &Hand) -> u32 {
        self.edition().hand_points(hand, Card::SLOTS, self.wild_points)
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

    /// Gives `add` the cards of a round, in order.
    #[inline]
    fn supply(&self, mut add: impl FnMut(&[Card])) {
        match self.cards {
            CardSet::NoMercy | CardSet::Flip => return add(self.edition().cards()),
            CardSet::Standard => add(Edition::STANDARD.cards()),
            CardSet::Numbers => {
                // The fields are public, so they may be out of range until a builder has checked them.
                let ranks = self.ranks.min(MAX_RANKS) as u8;
                let copies = self.copies.min(MAX_COPIES) as usize;
                for symbol in (1..=ranks).filter_map(Symbol::from_number) {
                    for card in Color::ALL.into_iter().filter_map(|color| Card::new(symbol, Some(color))) {
                        add(&[card; MAX_COPIES as usize][..copies]);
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

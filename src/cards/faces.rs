use std::fmt;
use std::ops::{BitAnd, BitOr, Sub};

use super::{Card, Color, Symbol};
use crate::random::Dice;

/// A set of distinct cards, one bit each. `|`, `&` and `-` are union, intersection and difference.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Faces(u64);

/// The bits of the first row of cards: the four zeros.
const FIRST_ROW: u64 = (1 << Card::PER_ROW) - 1;
/// The bits of the first card in each of the thirteen coloured rows: the red cards.
const FIRST_COLOR: u64 = 0x1_1111_1111_1111;

impl Faces {
    /// No card.
    pub const NONE: Self = Self(0);
    /// Every card.
    pub const ALL: Self = Self((1 << Card::KINDS) - 1);
    /// The black cards.
    pub const WILDS: Self = Self(FIRST_ROW << Card::WILD.index());
    /// The cards from 0 to 9.
    pub const NUMBERS: Self = Self((1 << (Symbol::DrawTwo as usize * Card::PER_ROW)) - 1);

    /// Just `card`.
    #[inline]
    pub const fn only(card: Card) -> Self {
        Self(1 << card.index())
    }

    /// The cards of one colour.
    #[inline]
    pub const fn of_color(color: Color) -> Self {
        Self(FIRST_COLOR << color as u8)
    }

    /// The cards with one symbol.
    #[inline]
    pub const fn of_symbol(symbol: Symbol) -> Self {
        match Card::new(symbol, None) {
            Some(wild) => Self::only(wild),
            None => Self(FIRST_ROW << (symbol as usize * Card::PER_ROW)),
        }
    }

    /// The cards that may follow `top` whatever colour is in force: its symbol, and the wilds.
    #[inline]
    pub(crate) const fn following(top: Card) -> Self {
        Self(FIRST_ROW << top.row_start() | Self::WILDS.0)
    }

    /// The cards that may follow `top` while `color` is in force.
    #[inline]
    pub const fn matching(top: Card, color: Color) -> Self {
        Self(Self::following(top).0 | Self::of_color(color).0)
    }

    /// This set if `condition` holds, and otherwise none, chosen without a branch.
    #[inline]
    pub(crate) const fn when(self, condition: bool) -> Self {
        Self(self.0 & (condition as u64).wrapping_neg())
    }

    /// Whether `card` is in the set.
    #[inline]
    pub const fn contains(self, card: Card) -> bool {
        self.0 >> card.index() & 1 != 0
    }

    /// Whether the set has no card.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// How many cards the set has.
    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// The lowest card.
    #[inline]
    pub const fn first(self) -> Option<Card> {
        if self.is_empty() { None } else { Some(Card::from_index(self.0.trailing_zeros() as usize)) }
    }

    #[inline]
    const fn without_first(self) -> Self {
        Self(self.0 & self.0.wrapping_sub(1))
    }

    /// The cards in order.
    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = Card> {
        std::iter::from_fn(move || {
            let card = self.first();
            self = self.without_first();
            card
        })
    }

    /// One card, each with the same chance.
    ///
    /// A loop of random length would be mispredicted on most turns. A set nearly always has only a few cards,
    /// so those are all listed, and the choice is a look-up.
    #[inline]
    pub(crate) fn pick(self, dice: &mut Dice) -> Option<Card> {
        const FEW: usize = 5;
        if self.is_empty() {
            return None;
        }
        let index = dice.below(self.len());
        if index >= FEW {
            return self.iter().nth(index);
        }
        let mut rest = self;
        let tails: [Self; FEW] = std::array::from_fn(|_| {
            let tail = rest;
            rest = rest.without_first();
            tail
        });
        Some(Card::from_index(tails[index].0.trailing_zeros() as usize))
    }
}

impl BitOr for Faces {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for Faces {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for Faces {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl fmt::Debug for Faces {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

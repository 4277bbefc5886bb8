use std::fmt;
use std::hint::select_unpredictable;
use std::ops::{BitAnd, BitOr, Sub};

use super::catalog::{FACES, PRINTS};
use super::{Card, Color, Symbol};
use crate::game::random::Dice;

const BITS: usize = u64::BITS as usize;
const WORDS: usize = Card::SLOTS.div_ceil(BITS);

/// A set of distinct faces, one bit each. `|`, `&` and `-` are union, intersection and difference.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Faces([u64; WORDS]);

/// The faces of every box, sorted in the ways that a turn needs.
struct Families {
    all: Faces,
    by_lane: [Faces; Color::ALL.len()],
    by_symbol: [Faces; Symbol::COUNT],
    wilds: Faces,
    numbers: Faces,
    /// See [`Faces::following`].
    followers: [Faces; Card::SLOTS],
}

static FAMILIES: Families = {
    let mut families = Families {
        all: Faces::NONE,
        by_lane: [Faces::NONE; _],
        by_symbol: [Faces::NONE; _],
        wilds: Faces::NONE,
        numbers: Faces::NONE,
        followers: [Faces::NONE; _],
    };
    let mut index = 0;
    while index < FACES {
        let card = Card::from_index(index);
        let symbol = PRINTS[index].symbol;
        families.all.insert(card);
        families.by_symbol[symbol as usize].insert(card);
        match PRINTS[index].color {
            Some(color) => families.by_lane[color as usize].insert(card),
            None => families.wilds.insert(card),
        }
        if symbol.number().is_some() {
            families.numbers.insert(card);
        }
        index += 1;
    }
    while index > 0 {
        index -= 1;
        families.followers[index] = families.by_symbol[PRINTS[index].symbol as usize].union(families.wilds);
    }
    families
};

impl Faces {
    /// No card.
    pub const NONE: Self = Self([0; WORDS]);
    /// Every face of every box.
    pub const ALL: Self = FAMILIES.all;
    /// The black cards.
    pub const WILDS: Self = FAMILIES.wilds;
    /// The cards from 0 to 9.
    pub const NUMBERS: Self = FAMILIES.numbers;
    /// Every card of the standard box.
    pub(crate) const STANDARD: Self = Self([(1 << Card::STANDARD_KINDS) - 1, 0, 0]);

    /// Just `card`.
    #[inline]
    pub const fn only(card: Card) -> Self {
        let (word, bit) = Self::place_of(card);
        Self([bit * (word == 0) as u64, bit * (word == 1) as u64, bit * (word == 2) as u64])
    }

    /// The faces of one colour, and of the dark colour in its [lane](super::DarkColor::lane).
    #[inline]
    pub const fn of_color(color: Color) -> Self {
        FAMILIES.by_lane[color as usize]
    }

    /// The standard cards of one colour.
    #[inline]
    pub(crate) const fn standard_of_color(color: Color) -> Self {
        // The colours of a symbol are numbered in a row, so a shift does for a look-up.
        const RED: u64 = Faces::of_color(Color::Red).intersection(Faces::STANDARD).0[0];
        Self([RED << color as u32, 0, 0])
    }

    /// The faces with one symbol.
    #[inline]
    pub const fn of_symbol(symbol: Symbol) -> Self {
        FAMILIES.by_symbol[symbol as usize]
    }

    /// The faces that may follow `top` whatever colour is in force: its symbol, and the wilds.
    #[inline]
    pub(crate) const fn following(top: Card) -> Self {
        FAMILIES.followers[top.index()]
    }

    /// The faces that may follow `top` while `color` is in force.
    #[inline]
    pub const fn matching(top: Card, color: Color) -> Self {
        Self::following(top).union(Self::of_color(color))
    }

    #[inline]
    const fn place_of(card: Card) -> (usize, u64) {
        (card.index() / BITS, 1 << (card.index() % BITS))
    }

    #[inline]
    pub(crate) const fn union(self, other: Self) -> Self {
        let ([a, b, c], [x, y, z]) = (self.0, other.0);
        Self([a | x, b | y, c | z])
    }

    #[inline]
    const fn intersection(self, other: Self) -> Self {
        let ([a, b, c], [x, y, z]) = (self.0, other.0);
        Self([a & x, b & y, c & z])
    }

    #[inline]
    pub(crate) const fn insert(&mut self, card: Card) {
        let (word, bit) = Self::place_of(card);
        self.0[word] |= bit;
    }

    pub(super) const fn insert_if(&mut self, card: Card, condition: bool) {
        *self = self.union(Self::only(card).when(condition));
    }

    /// Takes `card` out if `condition` holds, without a branch.
    #[inline]
    pub(crate) const fn remove_if(&mut self, card: Card, condition: bool) {
        let (word, bit) = Self::place_of(card);
        self.0[word] &= !(bit * condition as u64);
    }

    /// This set, of which only the standard cards matter, in a form that lets the compiler know so.
    #[inline(always)]
    pub(crate) const fn known_standard(self) -> Self {
        Self([self.0[0], 0, 0])
    }

    /// Takes on the standard cards of `other`, and leaves the rest alone.
    #[inline(always)]
    pub(crate) const fn assign_standard(&mut self, other: Self) {
        self.0[0] = other.0[0];
    }

    /// Whether the first word has all of the set, as it has in a standard game. That word alone is in card order.
    #[inline]
    const fn is_standard(self) -> bool {
        self.0[1] | self.0[2] | self.0[0] >> Card::STANDARD_KINDS == 0
    }

    /// This set if `condition` holds, and otherwise none, chosen without a branch.
    #[inline]
    pub(crate) const fn when(self, condition: bool) -> Self {
        self.intersection(Self([(condition as u64).wrapping_neg(); WORDS]))
    }

    /// The cards of the set that pass `test`.
    #[inline(never)]
    pub(crate) fn only_those(self, test: impl Fn(Card) -> bool) -> Self {
        self.iter().filter(|&card| test(card)).fold(Self::NONE, |kept, card| kept | Self::only(card))
    }

    /// Whether `card` is in the set.
    #[inline]
    pub const fn contains(self, card: Card) -> bool {
        match Self::place_of(card) {
            (0, bit) => self.0[0] & bit != 0,
            (1, bit) => self.0[1] & bit != 0,
            (_, bit) => self.0[2] & bit != 0,
        }
    }

    /// Whether the set has no card.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0[0] | self.0[1] | self.0[2] == 0
    }

    /// How many cards the set has.
    #[inline]
    pub const fn len(self) -> usize {
        (self.0[0].count_ones() + self.0[1].count_ones() + self.0[2].count_ones()) as usize
    }

    /// The lowest card.
    #[inline]
    pub const fn first(mut self) -> Option<Card> {
        self.take_first()
    }

    #[inline]
    const fn take_first(&mut self) -> Option<Card> {
        if !self.is_standard() {
            let card = self.first_of_any_box();
            *self = self.intersection(Self::only(card).complement());
            return Some(card);
        }
        let word = self.0[0];
        self.0[0] = without_lowest(word);
        if word == 0 { None } else { Some(Card::from_index(word.trailing_zeros() as usize)) }
    }

    /// The lowest card of a set that has one. Coloured faces may be numbered after wilds, but come before them.
    #[inline(never)]
    const fn first_of_any_box(self) -> Card {
        let colored = self.intersection(Self::WILDS.complement());
        let Self(words) = if colored.is_empty() { self } else { colored };
        let word = match words {
            [0, 0, _] => 2,
            [0, ..] => 1,
            _ => 0,
        };
        Card::from_index(word * BITS + words[word].trailing_zeros() as usize)
    }

    #[inline]
    const fn complement(self) -> Self {
        Self([!self.0[0], !self.0[1], !self.0[2]])
    }

    /// The cards in order.
    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = Card> {
        std::iter::from_fn(move || self.take_first())
    }

    /// One card, each with the same chance.
    ///
    /// A loop of random length would be mispredicted on most turns. A set nearly always has only a few cards,
    /// so those are all visited, and the choice among them takes no branch.
    #[inline(always)]
    pub(crate) fn pick(self, dice: &mut Dice) -> Option<Card> {
        const FEW: usize = 5;
        if self.is_empty() {
            return None;
        }
        let index = dice.below(self.len());
        if index >= FEW || self.0[1] | self.0[2] != 0 {
            let [first, second, third] = self.0;
            return Self::nth(first, second, third, index);
        }
        let mut rest = self.0[0];
        let mut tail = rest;
        for skipped in 1..FEW {
            rest = without_lowest(rest);
            tail = select_unpredictable(index >= skipped, rest, tail);
        }
        Some(Card::from_index(tail.trailing_zeros() as usize % BITS))
    }

    /// The card at `index` in order. It is kept apart so that [`Faces::pick`] stays small, and takes the words one by
    /// one so that they stay in registers there.
    #[cold]
    #[inline(never)]
    fn nth(first: u64, second: u64, third: u64, index: usize) -> Option<Card> {
        Self([first, second, third]).iter().nth(index)
    }
}

#[inline]
const fn without_lowest(word: u64) -> u64 {
    word & word.wrapping_sub(1)
}

impl BitOr for Faces {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        self.union(other)
    }
}

impl BitAnd for Faces {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        self.intersection(other)
    }
}

impl Sub for Faces {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        self.intersection(other.complement())
    }
}

impl fmt::Debug for Faces {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

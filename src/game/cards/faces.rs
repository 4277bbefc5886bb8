use std::fmt;
use std::hint::select_unpredictable;
use std::ops::{BitAnd, BitOr, Sub};

use super::face::Face;
use super::{Card, Color, Kind, Shade, Symbol};
use crate::game::random::Dice;

const BITS: usize = u64::BITS as usize;
const WORDS: usize = Card::SLOTS.div_ceil(BITS);

/// A set of distinct faces, one bit each. `|`, `&` and `-` are union, intersection and difference.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Faces([u64; WORDS]);

/// Every face, sorted in the ways that a turn needs.
struct Families {
    built_in: Faces,
    by_lane: [Faces; Color::ALL.len()],
    by_kind: [Faces; Kind::COUNT],
    dark: Faces,
    wilds: Faces,
    numbers: Faces,
    /// See [`Faces::following`].
    followers: [Faces; Card::SLOTS],
}

static FAMILIES: Families = {
    let mut families = Families {
        built_in: Faces::NONE,
        by_lane: [Faces::NONE; _],
        by_kind: [Faces::NONE; _],
        dark: Faces::NONE,
        wilds: Faces::NONE,
        numbers: Faces::NONE,
        followers: [Faces::NONE; _],
    };
    let mut index = 0;
    while index < Card::SLOTS {
        let card = Card::from_index(index);
        families.built_in.add_if(Faces::only(card), !card.kind().is_own());
        families.by_kind[card.kind().index()].insert(card);
        families.dark.add_if(Faces::only(card), matches!(card.shade(), Some(Shade::Dark(_))));
        families.numbers.add_if(Faces::only(card), card.symbol().number().is_some());
        match card.color() {
            Some(color) => families.by_lane[color as usize].insert(card),
            None => families.wilds.insert(card),
        }
        index += 1;
    }
    while index > 0 {
        index -= 1;
        let kind = Card::from_index(index).kind();
        families.followers[index] = families.by_kind[kind.index()].union(families.wilds);
    }
    families
};

impl Faces {
    /// No card.
    pub const NONE: Self = Self([0; WORDS]);
    /// Every face of the built-in boxes.
    pub const ALL: Self = FAMILIES.built_in;
    /// The black cards, own kinds included.
    pub const WILDS: Self = FAMILIES.wilds;
    /// The cards from 0 to 9.
    pub const NUMBERS: Self = FAMILIES.numbers;
    /// Every card of the standard box.
    pub(crate) const STANDARD: Self = Self([(1 << Card::STANDARD_KINDS) - 1, 0, 0, 0]);

    /// Just `card`.
    #[inline]
    pub const fn only(card: Card) -> Self {
        let (word, bit) = Self::place_of(card);
        Self([
            bit * (word == 0) as u64,
            bit * (word == 1) as u64,
            bit * (word == 2) as u64,
            bit * (word == 3) as u64,
        ])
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
        Self([RED << color as u32, 0, 0, 0])
    }

    /// The faces with one symbol.
    #[inline]
    pub const fn of_symbol(symbol: Symbol) -> Self {
        Self::of_kind(Kind::of(symbol))
    }

    /// The faces of one kind.
    #[inline]
    pub const fn of_kind(kind: Kind) -> Self {
        FAMILIES.by_kind[kind.index()]
    }

    /// The faces of `kind` that a one-sided box can have.
    #[inline]
    pub(crate) const fn light_of_kind(kind: Kind) -> Self {
        Self::of_kind(kind).intersection(FAMILIES.dark.complement())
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
        let ([a, b, c, d], [w, x, y, z]) = (self.0, other.0);
        Self([a | w, b | x, c | y, d | z])
    }

    #[inline]
    const fn intersection(self, other: Self) -> Self {
        let ([a, b, c, d], [w, x, y, z]) = (self.0, other.0);
        Self([a & w, b & x, c & y, d & z])
    }

    #[inline]
    pub(crate) const fn insert(&mut self, card: Card) {
        let (word, bit) = Self::place_of(card);
        self.0[word] |= bit;
    }

    pub(super) const fn add_if(&mut self, others: Self, condition: bool) {
        *self = self.union(others.when(condition));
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
        Self([self.0[0], 0, 0, 0])
    }

    /// Takes on the standard cards of `other`, and leaves the rest alone.
    #[inline(always)]
    pub(crate) const fn assign_standard(&mut self, other: Self) {
        self.0[0] = other.0[0];
    }

    /// Whether the first word has all of the set, as it has in a standard game. That word alone is in card order.
    #[inline]
    const fn is_standard(self) -> bool {
        self.0[1] | self.0[2] | self.0[3] | self.0[0] >> Card::STANDARD_KINDS == 0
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
    pub const fn contains(&self, card: Card) -> bool {
        let (word, bit) = Self::place_of(card);
        self.0[word] & bit != 0
    }

    /// Whether the set has no card.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0[0] | self.0[1] | self.0[2] | self.0[3] == 0
    }

    /// How many cards the set has.
    #[inline]
    pub const fn len(self) -> usize {
        let [a, b, c, d] = self.0;
        (a.count_ones() + b.count_ones() + c.count_ones() + d.count_ones()) as usize
    }

    /// The lowest card.
    #[inline]
    pub const fn first(self) -> Option<Card> {
        if self.is_standard() {
            return if self.0[0] == 0 {
                None
            } else {
                Some(Card::from_index(self.0[0].trailing_zeros() as usize))
            };
        }
        let rank = match self.by_rank() {
            [0, 0, 0, word] => 3 * BITS + word.trailing_zeros() as usize,
            [0, 0, word, _] => 2 * BITS + word.trailing_zeros() as usize,
            [first, second, ..] => ((second as u128) << BITS | first as u128).trailing_zeros() as usize,
        };
        Some(Self::ranked(rank))
    }

    #[inline]
    const fn ranked(rank: usize) -> Card {
        Card::showing(Face::ranked(rank as u8))
    }

    /// The set with each face at its place in card order. Only the standard wilds are numbered out of that order.
    #[inline]
    const fn by_rank(self) -> [u64; WORDS] {
        const FIRST_WILD: usize = Card::WILD.index();
        const WILDS: usize = Card::STANDARD_KINDS - FIRST_WILD;
        let [a, b, c, d] = self.0;
        let low = (b as u128) << BITS | a as u128;
        let before = low & ((1 << FIRST_WILD) - 1);
        let after = low >> Card::STANDARD_KINDS << FIRST_WILD;
        let wilds = low >> FIRST_WILD << (2 * BITS - WILDS);
        let low = before | after | wilds;
        [low as u64, (low >> BITS) as u64, c, d]
    }

    #[inline]
    const fn complement(self) -> Self {
        let [a, b, c, d] = self.0;
        Self([!a, !b, !c, !d])
    }

    /// The cards in order.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Card> {
        let is_standard = self.is_standard();
        let [mut word, mut second, mut third, mut fourth] = if is_standard { self.0 } else { self.by_rank() };
        let mut start = 0;
        std::iter::from_fn(move || {
            while word == 0 {
                if second | third | fourth == 0 {
                    return None;
                }
                (word, second, third, fourth) = (second, third, fourth, 0);
                start += BITS;
            }
            let place = start + word.trailing_zeros() as usize;
            word = without_lowest(word);
            Some(if is_standard { Card::from_index(place) } else { Self::ranked(place) })
        })
    }

    /// One card, each with the same chance.
    ///
    /// A loop of random length would be mispredicted on most turns. A set nearly always has only a few cards,
    /// so those are all visited, and the choice among them takes no branch.
    #[inline(always)]
    pub(crate) fn pick(self, dice: &mut Dice) -> Option<Card> {
        if self.is_empty() {
            return None;
        }
        let [first, second, third, fourth] = self.0;
        if second | third | fourth != 0 {
            return Some(self.nth(|len| dice.below(len)));
        }
        let index = dice.below(first.count_ones() as usize);
        // Seeds depend on the first few being counted by their numbers, which puts Flip's Wild before its Draw Ones.
        Some(if index < FEW { Card::from_index(nth_bit(first, index)) } else { self.nth(|_| index) })
    }

    /// The card at the index that `choose` gives for the size of the set.
    #[inline(always)]
    fn nth(self, choose: impl FnOnce(usize) -> usize) -> Card {
        let words = self.by_rank();
        let lens = words.map(|word| word.count_ones() as usize);
        let mut index = choose(lens.iter().sum());
        let (mut word, mut len, mut start) = (words[0], lens[0], 0);
        for next in 1..WORDS {
            let onward = (words[next], lens[next], next * BITS, index.wrapping_sub(len));
            (word, len, start, index) = select_unpredictable(index < len, (word, len, start, index), onward);
        }
        while index >= FEW {
            word = without_lowest(word);
            index -= 1;
        }
        Self::ranked(start + nth_bit(word, index))
    }
}

/// So many cards can be chosen among without a branch.
const FEW: usize = 5;

/// The place of the bit that has `index` below it, which must be fewer than [`FEW`].
#[inline(always)]
fn nth_bit(mut rest: u64, index: usize) -> usize {
    let mut tail = rest;
    for skipped in 1..FEW {
        rest = without_lowest(rest);
        tail = select_unpredictable(index >= skipped, rest, tail);
    }
    tail.trailing_zeros() as usize % BITS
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

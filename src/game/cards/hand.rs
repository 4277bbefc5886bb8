use std::cmp::Reverse;
use std::fmt;

use super::{Card, CardList, Color, Faces, MAX_CARDS, TooManyCards, write_row};

/// A player's cards, always in card order. It holds only faces, so of a two-sided card it keeps the light one.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
// The alignment makes its size a power of two, and so finding a seat's hand a shift.
#[repr(align(32))]
pub struct Hand {
    faces: Faces,
    counts: [u8; Card::SLOTS],
    len: u8,
}

impl Hand {
    /// An empty hand.
    pub const fn new() -> Self {
        Self { faces: Faces::NONE, counts: [0; Card::SLOTS], len: 0 }
    }

    /// A hand of these cards.
    pub fn from_cards(cards: impl IntoIterator<Item = Card>) -> Result<Self, TooManyCards> {
        let mut hand = Self::new();
        cards.into_iter().try_for_each(|card| hand.add(card))?;
        Ok(hand)
    }

    /// Adds a card in its place.
    pub fn add(&mut self, card: Card) -> Result<(), TooManyCards> {
        if self.len() == MAX_CARDS {
            return Err(TooManyCards);
        }
        self.put(card);
        Ok(())
    }

    /// The copies of each face, by its number.
    #[inline]
    pub(crate) const fn counts(&self) -> &[u8; Card::SLOTS] {
        &self.counts
    }

    /// Removes one `card`, and tells whether there was one.
    pub fn remove(&mut self, card: Card) -> bool {
        let held = self.contains(card);
        if held {
            self.take(card);
        }
        held
    }

    /// [`Hand::add`] for a card of the same game, for which there is always room.
    #[inline]
    pub(crate) fn put(&mut self, card: Card) {
        self.counts[card.index()] += 1;
        self.faces.insert(card);
        self.len += 1;
    }

    /// [`Hand::put`] for each of `cards`. The local copies stay in registers.
    #[inline]
    pub(crate) fn put_all(&mut self, cards: impl Iterator<Item = Card>) {
        let mut faces = self.faces;
        let mut len = self.len;
        for card in cards {
            self.counts[card.index()] += 1;
            faces.insert(card);
            len += 1;
        }
        self.faces = faces;
        self.len = len;
    }

    /// [`Hand::remove`] for a card known to be held.
    #[inline]
    pub(crate) fn take(&mut self, card: Card) {
        let count = &mut self.counts[card.index()];
        *count -= 1;
        self.faces.remove_if(card, *count == 0);
        self.len -= 1;
    }

    /// The number of cards.
    #[inline]
    pub const fn len(&self) -> usize {
        self.len as usize
    }

    /// Whether no card is held.
    #[inline]
    pub const fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// Whether `card` is held.
    #[inline]
    pub const fn contains(&self, card: Card) -> bool {
        self.count(card) > 0
    }

    /// How many copies of `card` are held.
    #[inline]
    pub const fn count(&self, card: Card) -> usize {
        self.counts[card.index()] as usize
    }

    /// How many cards held are among `faces`, copies included.
    #[inline]
    pub fn count_among(&self, faces: Faces) -> usize {
        (self.faces & faces).iter().map(|card| self.count(card)).sum()
    }

    /// The sum of the entries in `values` of the cards that have one.
    #[inline(always)]
    pub(crate) fn total(&self, values: &[u8]) -> u32 {
        let products =
            self.counts.iter().zip(values).map(|(&count, &value)| u16::from(count) * u16::from(value));
        products.sum::<u16>().into()
    }

    /// The colour held most; on a tie, the first in card order.
    pub fn main_color(&self) -> Color {
        let held = |color: Color| self.count_among(Faces::of_color(color));
        Color::ALL.into_iter().min_by_key(|&color| Reverse(held(color))).unwrap_or(Color::Red)
    }

    /// The distinct cards held.
    #[inline]
    pub const fn faces(&self) -> Faces {
        self.faces
    }

    /// [`Hand::iter`] as a list.
    pub(crate) fn listed(&self) -> CardList {
        let mut cards = CardList::new();
        self.iter().for_each(|card| cards.push(card));
        cards
    }

    /// The cards in order, copies included.
    pub fn iter(&self) -> impl Iterator<Item = Card> {
        self.faces.iter().flat_map(|card| std::iter::repeat_n(card, self.count(card)))
    }
}

impl Default for Hand {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Display for Hand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_row(f, self.iter())
    }
}

impl fmt::Debug for Hand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}

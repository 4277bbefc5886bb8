use std::fmt;

use super::{Card, CardBox, Side, write_row};
use crate::game::random::Stream;

/// A row of cards that can be edited by index, 0 being the top. It grows as cards are added.
///
/// ```
/// use uno::{Card, Deck};
///
/// let mut deck = Deck::new();
/// deck.add(0, Card::from_names("Skip", "Red"))?;
/// deck.add(1, Card::from_names("5", "Blue"))?;
/// assert!(deck.add(7, Card::WILD).is_err());
/// deck.sort();
/// assert_eq!(deck.to_string(), "[5:Blue] [Skip:Red]");
/// # Ok::<(), uno::IndexError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Deck(Vec<Card>);

/// A position that a [`Deck`] does not have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub struct IndexError {
    /// The position asked for.
    pub index: usize,
    /// The size of the deck.
    pub len: usize,
}

impl Deck {
    /// An empty deck.
    pub const fn new() -> Self {
        Self(Vec::new())
    }

    /// The 108 cards of the standard game, sorted.
    pub fn standard() -> Self {
        Self(CardBox::STANDARD.printed_cards().to_vec())
    }

    /// Puts `card` at `index`, which may be anything from 0 to the size.
    pub fn add(&mut self, index: usize, card: Card) -> Result<(), IndexError> {
        if index > self.len() {
            return Err(IndexError { index, len: self.len() });
        }
        self.0.insert(index, card);
        Ok(())
    }

    /// Takes out the card at `index`.
    pub fn remove(&mut self, index: usize) -> Option<Card> {
        (index < self.len()).then(|| self.0.remove(index))
    }

    /// Takes out the topmost copy of `card`, and tells whether there was one.
    pub fn take(&mut self, card: Card) -> bool {
        self.0.iter().position(|&held| held == card).and_then(|index| self.remove(index)).is_some()
    }

    /// Takes out the cards that `named` stand for, and gives them in that order. Where `side` is in play, a face
    /// stands for the card with the lowest back that is not named in full. The error is one that the deck lacks.
    pub(crate) fn take_named(&mut self, named: &[Card], side: Side) -> Result<Vec<Card>, Card> {
        let mut taken = named.to_vec();
        let mut in_full_first: Vec<&mut Card> = taken.iter_mut().collect();
        in_full_first.sort_by_key(|card| !card.is_two_sided());
        for card in in_full_first {
            *card = card_named(self.cards(), *card, side).ok_or(*card)?;
            self.take(*card);
        }
        Ok(taken)
    }

    /// Shows the card at `index`.
    pub fn get(&self, index: usize) -> Option<Card> {
        self.0.get(index).copied()
    }

    /// The number of cards.
    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Whether there is no card.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The cards from the top down.
    pub fn cards(&self) -> &[Card] {
        &self.0
    }

    /// Shuffles. The same cards and seed always give the same order.
    pub fn shuffle(&mut self, seed: u64) {
        Stream::new(seed).shuffle(&mut self.0);
    }

    /// Puts the lowest card on top.
    pub fn sort(&mut self) {
        self.sort_on(Side::Light);
    }

    /// Puts the lowest face of `side` on top.
    pub(crate) fn sort_on(&mut self, side: Side) {
        sort_on(&mut self.0, side);
    }
}

/// Orders `cards` by the faces of `side`, and equal faces by their backs. A sort is much code, so this one serves all.
#[inline(never)]
pub(crate) fn sort_on(cards: &mut [Card], side: Side) {
    cards.sort_unstable_by_key(|card| card.faces_from(side));
}

/// The one of `cards` that `named` stands for while `side` is in play: itself, or that face with the lowest back.
pub(crate) fn card_named(cards: &[Card], named: Card, side: Side) -> Option<Card> {
    let candidates = cards.iter().copied().filter(|&card| card == named || card.face(side) == named);
    candidates.min_by_key(|card| card.face(side.other()))
}

impl FromIterator<Card> for Deck {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Self {
        Self(cards.into_iter().collect())
    }
}

/// Adds cards at the bottom.
impl Extend<Card> for Deck {
    fn extend<I: IntoIterator<Item = Card>>(&mut self, cards: I) {
        self.0.extend(cards);
    }
}

impl fmt::Display for Deck {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_row(f, self.0.iter().copied())
    }
}

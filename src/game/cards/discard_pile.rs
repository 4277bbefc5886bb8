use std::fmt;

use super::{Card, MAX_CARDS, Side, TooManyCards, card_named};

/// A stack of played cards.
#[derive(Clone)]
pub struct DiscardPile {
    cards: [Card; MAX_CARDS + 1],
    len: u8,
}

impl DiscardPile {
    /// An empty pile.
    pub const fn new() -> Self {
        Self { cards: [Card::WILD; MAX_CARDS + 1], len: 0 }
    }

    /// Lays a card on top.
    pub fn push(&mut self, card: Card) -> Result<(), TooManyCards> {
        if self.len() == MAX_CARDS {
            return Err(TooManyCards);
        }
        self.put(card);
        Ok(())
    }

    /// [`DiscardPile::push`] for a card of the same game, for which there is always room.
    #[inline]
    pub(crate) fn put(&mut self, card: Card) {
        self.cards[self.len()] = card;
        self.len += 1;
    }

    /// Takes the top card.
    pub fn pop(&mut self) -> Option<Card> {
        let top = self.top()?;
        self.len -= 1;
        Some(top)
    }

    /// Shows the top card.
    pub fn top(&self) -> Option<Card> {
        self.cards().last().copied()
    }

    /// The cards from the bottom up.
    pub fn cards(&self) -> &[Card] {
        &self.cards[..self.len()]
    }

    /// The number of cards.
    #[inline]
    pub const fn len(&self) -> usize {
        self.len as usize
    }

    /// Whether there is no card.
    pub const fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// Takes out the card that `named` stands for, as [`card_named`] finds it, and puts the top card in its place.
    ///
    /// A hand of Flip is searched at each play. It nearly always is short and has one such card, so that case takes no
    /// branch on its cards.
    #[inline(always)]
    pub(crate) fn take_named(&mut self, named: Card, side: Side) -> Option<Card> {
        const SHORT: usize = u16::BITS as usize;
        let showing =
            (0..SHORT).fold(0, |bits, place| bits | u16::from(self.cards[place].shows(named, side)) << place);
        let held = u32::from(showing) & ((1 << self.len().min(SHORT)) - 1);
        let is_plain =
            held.is_power_of_two() && self.len() <= SHORT && self.cards[held.ilog2() as usize].is_two_sided();
        let place = if is_plain { held.ilog2() as usize } else { self.place_of(named, side)? };
        let top = self.pop()?;
        Some(std::mem::replace(&mut self.cards[place], top))
    }

    #[inline(never)]
    fn place_of(&self, named: Card, side: Side) -> Option<usize> {
        let card = card_named(self.cards(), named, side)?;
        self.cards().iter().position(|&held| held == card)
    }

    /// Turns the pile over as a block, so that its oldest card is on top.
    pub(crate) fn turn_over(&mut self) {
        self.cards[..self.len.into()].reverse();
    }

    /// Removes every card.
    #[inline]
    pub fn clear(&mut self) {
        self.len = 0;
    }
}

impl Default for DiscardPile {
    fn default() -> Self {
        Self::new()
    }
}

impl PartialEq for DiscardPile {
    fn eq(&self, other: &Self) -> bool {
        self.cards() == other.cards()
    }
}

impl Eq for DiscardPile {}

impl fmt::Debug for DiscardPile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.cards().fmt(f)
    }
}

use std::fmt;

use super::{Card, Deck, MAX_CARDS, TooManyCards};
use crate::game::random::Stream;

/// A queue of cards to draw, filled at random from a bag.
///
/// A card is pulled from the bag only when it is drawn, so a round pays for no more shuffling than it
/// uses. The pile owns its generator, which makes that unobservable: [`DrawPile::to_deck`] shows the
/// very order in which the cards will come.
#[derive(Clone)]
pub struct DrawPile {
    /// The back of the queue comes first. Cards below `settled` are in order; the rest are the bag.
    cards: [Card; MAX_CARDS + 1],
    len: u8,
    settled: u8,
    stream: Stream,
}

impl DrawPile {
    /// A pile of the cards of `bag`, in an order that `seed` decides.
    pub fn from_bag(bag: &[Card], seed: u64) -> Result<Self, TooManyCards> {
        if bag.len() > MAX_CARDS {
            return Err(TooManyCards);
        }
        let mut pile = Self::empty(seed);
        pile.add_to_bag(bag);
        Ok(pile)
    }

    pub(crate) fn empty(seed: u64) -> Self {
        Self { cards: [Card::WILD; MAX_CARDS + 1], len: 0, settled: 0, stream: Stream::new(seed) }
    }

    /// Empties the pile and gives it a new generator, without the cost of clearing its storage.
    #[inline]
    pub(crate) fn reset(&mut self, seed: u64) {
        self.len = 0;
        self.settled = 0;
        self.stream = Stream::new(seed);
    }

    /// Mixes in cards of the same game, for which there is always room.
    #[inline]
    pub(crate) fn add_to_bag(&mut self, cards: &[Card]) {
        let start = self.len();
        self.cards[start..start + cards.len()].copy_from_slice(cards);
        self.len += cards.len() as u8;
    }

    /// Fixes the order as stored: the card added last is drawn first.
    pub(crate) fn keep_order(&mut self) {
        self.settled = self.len;
    }

    /// Takes the card at the front.
    #[inline(always)]
    pub fn draw(&mut self) -> Option<Card> {
        let last = self.len.checked_sub(1)?;
        let index = if last >= self.settled {
            self.settled + self.stream.below(usize::from(self.len - self.settled)) as u8
        } else {
            self.settled = last;
            last
        };
        self.len = last;
        let filler = self.cards[usize::from(last)];
        Some(std::mem::replace(&mut self.cards[usize::from(index)], filler))
    }

    /// Takes the same cards as `count` draws would, or all if there are fewer, and lists them last first. Inlined into
    /// a game's loop, it would run short of registers.
    #[inline(never)]
    pub(crate) fn draw_many(&mut self, count: usize) -> &[Card] {
        let len = self.len;
        let settled = self.settled;
        let rest = len - count.min(len.into()) as u8;
        // A copy of the generator can stay in registers.
        let mut stream = self.stream.clone();
        // A position that is a byte needs no bounds check.
        for last in (rest.max(settled)..len).rev() {
            let index = settled + stream.below(usize::from(last - settled) + 1) as u8;
            self.cards.swap(index.into(), last.into());
        }
        self.len = rest;
        self.settled = settled.min(rest);
        self.stream = stream;
        &self.cards[rest.into()..len.into()]
    }

    /// Puts a card at the back.
    pub fn push_back(&mut self, card: Card) -> Result<(), TooManyCards> {
        if self.len() == MAX_CARDS {
            return Err(TooManyCards);
        }
        self.put_back(card);
        Ok(())
    }

    /// [`DrawPile::push_back`] for a card of the same game, for which there is always room.
    pub(crate) fn put_back(&mut self, card: Card) {
        self.cards.copy_within(..usize::from(self.len), 1);
        self.cards[0] = card;
        self.len += 1;
        self.settled += 1;
    }

    /// Turns the pile over as a block, so that its last card comes first.
    pub(crate) fn turn_over(&mut self) {
        let len = self.len;
        // Drawing every card leaves them stored in their order.
        self.draw_many(len.into());
        self.len = len;
        self.cards[..len.into()].reverse();
        self.keep_order();
    }

    /// Returns every card to the bag.
    pub fn shuffle(&mut self) {
        // Without a step of the generator, shuffling an untouched pile would change nothing.
        self.stream.word();
        self.settled = 0;
    }

    /// The cards in the order in which they will be drawn. Looking changes nothing.
    pub fn to_deck(&self) -> Deck {
        self.peek().collect()
    }

    /// Draws from a copy.
    pub(crate) fn peek(&self) -> impl Iterator<Item = Card> + use<> {
        let mut copy = self.clone();
        std::iter::from_fn(move || copy.draw())
    }

    /// Replaces the cards with those of `deck`, in its order, if that many fit in `room`.
    pub(crate) fn replace(&mut self, deck: &Deck, room: usize) -> Result<(), TooManyCards> {
        if deck.len() > room.min(MAX_CARDS) {
            return Err(TooManyCards);
        }
        // Drawing the old cards moves the generator on, so that the next shuffle does not repeat their order.
        while self.draw().is_some() {}
        self.add_to_bag(deck.cards());
        self.cards[..deck.len()].reverse();
        self.keep_order();
        Ok(())
    }

    /// The number of cards.
    #[inline]
    pub const fn len(&self) -> usize {
        self.len as usize
    }

    /// Whether there is no card.
    #[inline]
    pub const fn is_empty(&self) -> bool {
        self.len == 0
    }
}

impl PartialEq for DrawPile {
    fn eq(&self, other: &Self) -> bool {
        self.cards[..self.len()] == other.cards[..other.len()]
            && (self.settled, &self.stream) == (other.settled, &other.stream)
    }
}

impl Eq for DrawPile {}

impl fmt::Debug for DrawPile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.peek()).finish()
    }
}

//! Two-sided cards: turning everything over, and the backs that players see.

use super::{Event, Game, Mode, Seat, Sink};
use crate::game::cards::{Card, Deck, Hand, Side};

impl<M: Mode> Game<M> {
    /// The side that is in play.
    #[inline]
    pub const fn side(&self) -> Side {
        self.hands.side()
    }

    /// The cards of `seat` as a pile would hold them: in UNO Flip with both their faces, where [`Game::hand`]
    /// has one.
    pub fn whole_cards(&self, seat: Seat) -> Deck {
        self.hands.whole(seat).into_iter().collect()
    }

    /// What the others see of the cards of `seat`, if cards have two sides.
    pub fn backs(&self, seat: Seat) -> Option<Hand> {
        self.hands.backs(seat)
    }

    /// What everyone sees of the top card of the draw pile, if there is one and cards have two sides.
    pub fn deck_back(&self) -> Option<Card> {
        let top = self.card_box().is_two_sided().then(|| self.pile.peek().next()).flatten()?;
        Some(top.face(self.side().other()))
    }

    /// Turns every hand and both piles over. The card that is uncovered has no effect.
    #[cold]
    pub(super) fn turn_over(&mut self, sink: &mut impl Sink) {
        self.hands.turn_over();
        self.pile.turn_over();
        self.discards.turn_over();
        self.top = self.discards.top().unwrap_or(self.top).face(self.side());
        self.set_color(self.top.color());
        sink.emit(Event::TurnedOver { side: self.side(), card: self.top }, &[]);
        self.show_new_hands(self.active(), sink);
    }
}

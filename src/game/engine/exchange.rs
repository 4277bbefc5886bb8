//! The effects that move whole hands.

use super::event::emit_hand;
use super::{Event, Game, Mode, Seat, SeatSet, Sink};
use crate::game::cards::CardList;
use crate::game::random::{Purpose, Stream, derive};

impl<M: Mode> Game<M> {
    pub(super) fn swap_hands(&mut self, seat: Seat, with: Seat, sink: &mut impl Sink) {
        self.hands.swap(seat, with);
        sink.emit(Event::Swapped { player: seat, with }, &[]);
        self.show_new_hands(SeatSet::NONE.with(seat).with(with), sink);
    }

    pub(super) fn rotate_hands(&mut self, seat: Seat, sink: &mut impl Sink) {
        // Each swap hands the next player their neighbour's cards, and parks their own at `seat`.
        for next in self.ring.cycle(seat, self.direction).take(self.ring.len() - 1) {
            self.hands.swap(seat, next);
        }
        sink.emit(Event::Rotated { direction: self.direction }, &[]);
        self.show_new_hands(self.active(), sink);
    }

    pub(super) fn shuffle_hands(&mut self, seat: Seat, sink: &mut impl Sink) {
        let mut cards = CardList::new();
        for player in self.active().iter() {
            cards.extend(self.hands.take_all(player));
        }
        let moment = u64::from(self.round) << 32 | u64::from(self.turns);
        Stream::new(derive(self.seed, Purpose::Hands, moment)).shuffle(&mut cards);
        for (card, player) in cards.into_iter().zip(self.ring.cycle(seat, self.direction)) {
            self.hands.put(player, card);
        }
        sink.emit(Event::Shuffled { player: seat }, &[]);
        self.show_new_hands(self.active(), sink);
    }

    #[inline]
    pub(super) fn show_new_hands(&self, players: SeatSet, sink: &mut impl Sink) {
        for player in players.iter() {
            let hand = &self.hands[player];
            emit_hand(sink, Event::Received { player, count: hand.len() as u8 }, hand);
        }
    }
}

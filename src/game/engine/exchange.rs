//! The cards that move whole hands: 7 and 0 under `seven-zero`, and the two extra wilds.

use super::event::emit_hand;
use super::{Event, Game, Mode, Seat, SeatSet, Sink};
use crate::game::cards::{CardList, Effect};
use crate::game::random::{Purpose, Stream, derive};

impl<M: Mode> Game<M> {
    /// Does what the top card, just played by `seat`, does to the hands.
    #[inline(never)]
    pub(super) fn exchange(&mut self, seat: Seat, target: Option<Seat>, sink: &mut impl Sink) {
        let (event, changed) = if let Some(with) = target {
            self.hands.swap(seat, with);
            (Event::Swapped { player: seat, with }, SeatSet::NONE.with(seat).with(with))
        } else if self.effect(self.top) == Effect::ShuffleHands {
            self.shuffle_hands(seat);
            (Event::Shuffled { player: seat }, self.active())
        } else {
            // Each swap hands the next player their neighbour's cards, and parks their own at `seat`.
            for next in self.ring.cycle(seat, self.direction).take(self.ring.len() - 1) {
                self.hands.swap(seat, next);
            }
            (Event::Rotated { direction: self.direction }, self.active())
        };
        sink.emit(event, &[]);
        for player in changed.iter() {
            let hand = &self.hands[player];
            emit_hand(sink, Event::Received { player, count: hand.len() as u8 }, hand);
        }
    }

    fn shuffle_hands(&mut self, seat: Seat) {
        let mut cards = CardList::new();
        for player in self.active().iter() {
            cards.extend(self.hands.take_all(player));
        }
        let moment = u64::from(self.round) << 32 | u64::from(self.turns);
        Stream::new(derive(self.seed, Purpose::Hands, moment)).shuffle(&mut cards);
        for (card, player) in cards.into_iter().zip(self.ring.cycle(seat, self.direction)) {
            self.hands.put(player, card);
        }
    }
}

//! Leaving a match.

use super::{Event, Game, Phase, Seat, SeatSet, Sink};

impl Game {
    #[cold]
    pub(super) fn leave(&mut self, seat: Seat, sink: &mut impl Sink) {
        let hand = std::mem::take(&mut self.hands[seat]);
        hand.iter().for_each(|card| self.pile.put_back(card));
        self.ring.remove(seat);
        self.drew_nothing = SeatSet::NONE;
        self.window.exposed.take_if(|exposed| *exposed == seat);
        sink.emit(Event::Left { player: seat, count: hand.len() as u8 }, &[]);

        if self.phase == Phase::MatchOver {
            return;
        }
        let next = self.after(seat);
        if self.active().iter().all(|other| self.same_side(next, other)) {
            if self.phase.in_play() {
                self.end_round(Some(next));
            }
            self.end_match(Some(next), sink);
        } else if self.turn() == Some(seat) {
            self.cancel_penalty();
            self.window.called = false;
            if self.phase == Phase::Color {
                self.turn = next;
            } else {
                self.begin_turn(next);
            }
        }
    }
}

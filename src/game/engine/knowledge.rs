//! The cards that one seat knows for certain to be in each hand.

use super::{Direction, Event, MAX_PLAYERS, Seat, SeatSet};
use crate::game::cards::{Card, Hand};

/// What a seat has learnt from challenges, exchanges and cards drawn face up, and from holding its own cards.
#[derive(Default)]
pub(super) struct Knowledge {
    hands: [Hand; MAX_PLAYERS],
    in_round: SeatSet,
    /// The cards that have been drawn face up in the draw that is under way.
    revealed: Vec<Card>,
}

impl Knowledge {
    /// Some of the cards of `seat`.
    pub(super) fn hand(&self, seat: Seat) -> &Hand {
        &self.hands[seat]
    }

    /// Takes in an event, with the cards that it showed to this seat.
    pub(super) fn observe(&mut self, event: Event, shown: &[Card]) {
        match event {
            Event::RoundStarted { .. } => *self = Self::default(),
            Event::Dealt { player, .. } => {
                self.in_round = self.in_round.with(player);
                self.see_hand(player, shown);
            }
            Event::Received { player, .. } | Event::Challenged { player, .. } => self.see_hand(player, shown),
            Event::Drew { player, .. } => {
                let revealed = std::mem::take(&mut self.revealed);
                let drawn = if shown.is_empty() { &revealed } else { shown };
                let cards = self.hands[player].iter().chain(drawn.iter().copied());
                self.hands[player] = Hand::from_cards(cards).unwrap_or_default();
            }
            Event::Revealed { card, .. } => self.revealed.push(card),
            Event::Played { player, card, .. } | Event::Discarded { player, card } => {
                self.hands[player].remove(card);
            }
            Event::Swapped { player, with } => self.hands.swap(player.index(), with.index()),
            Event::Rotated { direction } => self.rotate(direction),
            Event::Shuffled { .. } => self.hands = Default::default(),
            Event::Left { player, .. } | Event::Placed { player, .. } | Event::KnockedOut { player, .. } => {
                self.in_round = self.in_round.without(player);
                self.hands[player] = Hand::new();
            }
            Event::Cut { .. }
            | Event::Buried { .. }
            | Event::Flipped { .. }
            | Event::ColorNamed { .. }
            | Event::JumpedIn { .. }
            | Event::Passed { .. }
            | Event::Skipped { .. }
            | Event::Reversed { .. }
            | Event::Threatened { .. }
            | Event::Uno { .. }
            | Event::Caught { .. }
            | Event::Refilled { .. }
            | Event::RoundWon { .. }
            | Event::Blocked { .. }
            | Event::Scored { .. }
            | Event::Eliminated { .. }
            | Event::MatchOver { .. }
            | Event::Joined { .. }
            | Event::SkippedAll { .. }
            | Event::TurnedOver { .. } => {}
        }
    }

    fn see_hand(&mut self, seat: Seat, shown: &[Card]) {
        if !shown.is_empty() {
            self.hands[seat] = Hand::from_cards(shown.iter().copied()).unwrap_or_default();
        }
    }

    fn rotate(&mut self, direction: Direction) {
        let ring = super::ring::Ring::new(self.in_round);
        let before = self.hands;
        for seat in self.in_round.iter() {
            self.hands[ring.after(seat, direction)] = before[seat];
        }
    }
}

use serde::{Deserialize, Serialize};

use super::{MAX_PLAYERS, Seat, SeatSet};
use crate::cards::{Card, Faces, Symbol};

/// Which way the turn goes round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Direction {
    /// In seat order.
    Forward,
    /// Against seat order.
    Reversed,
}

impl Direction {
    /// The name as commands write it.
    pub const fn word(self) -> &'static str {
        ["forward", "reversed"][self as usize]
    }

    #[inline]
    pub(super) const fn flipped_if(self, flip: bool) -> Self {
        if matches!(self, Self::Reversed) == flip { Self::Forward } else { Self::Reversed }
    }
}

/// Who is still playing, and who follows whom. A seat that is out still has neighbours.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Ring {
    active: SeatSet,
    len: u8,
    next: [[Seat; MAX_PLAYERS]; 2],
    /// Who follows a play, as four bits for each symbol, at the position of that symbol's first card.
    followers: [[u64; MAX_PLAYERS]; 2],
}

impl Ring {
    pub(super) fn new(active: SeatSet) -> Self {
        let neighbours = |step: usize| {
            std::array::from_fn(|from| {
                (1..=MAX_PLAYERS)
                    .filter_map(|distance| Seat::new((from + distance * step) % MAX_PLAYERS))
                    .find(|&seat| active.contains(seat))
                    .unwrap_or(Seat::FIRST)
            })
        };
        let next = [neighbours(1), neighbours(MAX_PLAYERS - 1)];
        let mut ring = Self { active, len: active.len() as u8, next, followers: [[0; MAX_PLAYERS]; 2] };
        for direction in [Direction::Forward, Direction::Reversed] {
            for (seat, card) in
                active.iter().flat_map(|seat| Card::all().step_by(4).map(move |card| (seat, card)))
            {
                let onward = direction.flipped_if(Self::reverses(card));
                let next = ring.after(seat, onward);
                let follower = if ring.skips(card) { ring.after(next, onward) } else { next };
                ring.followers[direction as usize][seat] |= (follower.index() as u64) << card.index();
            }
        }
        ring
    }

    #[inline]
    pub(super) const fn reverses(card: Card) -> bool {
        Faces::of_symbol(Symbol::Reverse).contains(card)
    }

    /// Whether `card` takes the next player's turn without making them draw.
    #[inline]
    pub(super) const fn skips(&self, card: Card) -> bool {
        Faces::of_symbol(Symbol::Skip).contains(card) | (Self::reverses(card) & (self.len == 2))
    }

    /// Who is on turn after `seat` plays a number, Reverse, Skip or Wild. Which of them it was is too random
    /// to branch on, and this way the look-up need not wait for the card.
    #[inline]
    pub(super) fn follower(&self, seat: Seat, direction: Direction, card: Card) -> Seat {
        let followers = self.followers[direction as usize][seat];
        Seat::at_most_last((followers >> (card.index() & !3)) as usize & 0xf)
    }

    #[inline]
    pub(super) const fn active(&self) -> SeatSet {
        self.active
    }

    #[inline]
    pub(super) const fn len(&self) -> usize {
        self.len as usize
    }

    #[inline]
    pub(super) fn after(&self, seat: Seat, direction: Direction) -> Seat {
        self.next[direction as usize][seat]
    }

    /// Seats without end, beginning after `seat`.
    #[inline]
    pub(super) fn cycle(&self, mut seat: Seat, direction: Direction) -> impl Iterator<Item = Seat> + Clone {
        std::iter::repeat_with(move || {
            seat = self.after(seat, direction);
            seat
        })
    }

    pub(super) fn remove(&mut self, seat: Seat) {
        *self = Self::new(self.active.without(seat));
    }
}

use serde::{Deserialize, Serialize};

use super::{MAX_PLAYERS, Seat, SeatSet};
use crate::cards::{Card, Faces, Symbol};

/// Which way the turn goes round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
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
    /// Who is on turn after a play, by direction and by who played. Each word holds a seat for every symbol,
    /// in the four bits that a [`Faces`] has for that symbol.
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
            for seat in active.iter() {
                for card in Card::all().step_by(Card::PER_ROW) {
                    let onward = direction.flipped_if(Self::reverses(card));
                    let next = ring.after(seat, onward);
                    let follower = if ring.skips(card) { ring.after(next, onward) } else { next };
                    ring.followers[direction as usize][seat] |= (follower.index() as u64) << card.row_start();
                }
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

    /// Who is on turn after `seat` plays a number, Reverse, Skip or Wild. It is a look-up because a branch on
    /// the card would often be mispredicted.
    #[inline]
    pub(super) fn follower(&self, seat: Seat, direction: Direction, card: Card) -> Seat {
        const SEAT_BITS: u64 = 0b1111;
        let followers = self.followers[direction as usize][seat];
        Seat::at_most_last((followers >> card.row_start() & SEAT_BITS) as usize)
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

    /// The seats in the order of play, round and round, beginning after `seat`.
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

use serde::{Deserialize, Serialize};

use super::{MAX_PLAYERS, Seat, SeatSet};
use crate::game::cards::Handoff;

/// Which way the turn goes round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Direction {
    /// In seat order.
    Forward,
    /// Against seat order.
    Reversed,
}

impl Direction {
    pub(crate) const ALL: [Self; 2] = [Self::Forward, Self::Reversed];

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
    /// Who is on turn after a play, by who played, by the card's handoff and by direction.
    /// Each size is a power of two, which makes the look-up shifts.
    followers: [[[Seat; 2]; Handoff::ALL.len()]; MAX_PLAYERS],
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
        let followers = [[[Seat::FIRST; _]; _]; _];
        let mut ring = Self { active, len: active.len() as u8, next, followers };
        for direction in Direction::ALL {
            for handoff in Handoff::ALL {
                let onward = direction.flipped_if(handoff == Handoff::Reverse);
                for seat in active.iter() {
                    let next = ring.after(seat, onward);
                    let follower = if ring.skips(handoff) { ring.after(next, onward) } else { next };
                    ring.followers[seat][handoff as usize][direction as usize] = follower;
                }
            }
        }
        ring
    }

    /// Whether `handoff` passes over the next player.
    #[inline]
    pub(super) fn skips(&self, handoff: Handoff) -> bool {
        (handoff == Handoff::Skip) | ((handoff == Handoff::Reverse) & (self.len == 2))
    }

    /// Who is on turn after `seat` plays a card that only passes the turn on. It is a look-up because a branch
    /// between a Skip and a Reverse would often be mispredicted.
    #[inline]
    pub(super) fn follower(&self, seat: Seat, direction: Direction, handoff: Handoff) -> Seat {
        self.followers[seat][handoff as usize][direction as usize]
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

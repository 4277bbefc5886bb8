use serde::{Deserialize, Serialize};

use super::{MAX_PLAYERS, Seat, SeatSet};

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
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Ring {
    active: SeatSet,
    len: u8,
    next: [[Seat; MAX_PLAYERS]; 2],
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
        Self { active, len: active.len() as u8, next: [neighbours(1), neighbours(MAX_PLAYERS - 1)] }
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
    pub(super) fn cycle(self, mut seat: Seat, direction: Direction) -> impl Iterator<Item = Seat> + Clone {
        std::iter::repeat_with(move || {
            seat = self.after(seat, direction);
            seat
        })
    }

    pub(super) fn remove(&mut self, seat: Seat) {
        *self = Self::new(self.active.without(seat));
    }
}

use std::fmt;
use std::ops::{Index, IndexMut};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

/// The most players at a table.
pub const MAX_PLAYERS: usize = 10;

/// A place at the table, counted from 0. It serializes as that number.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "number"))]
pub struct Seat(SeatIndex);

/// An enum, so that the compiler knows that a seat is in range and drops every bounds check.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[rustfmt::skip]
enum SeatIndex { A, B, C, D, E, F, G, H, I, J }

impl Seat {
    /// Seat 0.
    pub const FIRST: Self = Self(SeatIndex::A);

    /// The seat at `index`, if that is below [`MAX_PLAYERS`].
    #[inline]
    pub const fn new(index: usize) -> Option<Self> {
        if index < MAX_PLAYERS { Some(Self::at_most_last(index)) } else { None }
    }

    /// The seat at `index`, or else the last. Unlike a look-up in an array, the `match` needs no load.
    #[inline]
    #[rustfmt::skip]
    const fn at_most_last(index: usize) -> Self {
        use SeatIndex::{A, B, C, D, E, F, G, H, I, J};
        Self(match index { 0 => A, 1 => B, 2 => C, 3 => D, 4 => E, 5 => F, 6 => G, 7 => H, 8 => I, _ => J })
    }

    /// The position, from 0.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The seats of a table of `players`, in order.
    #[inline]
    pub fn all(players: usize) -> impl Iterator<Item = Self> + Clone {
        (0..players).map_while(Self::new)
    }
}

impl fmt::Debug for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Seat({})", self.index())
    }
}

impl Serialize for Seat {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u8(self.0 as u8)
    }
}

impl<'de> Deserialize<'de> for Seat {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let index = u8::deserialize(deserializer)?;
        Self::new(index.into()).ok_or_else(|| {
            de::Error::invalid_value(de::Unexpected::Unsigned(index.into()), &"a seat from 0 to 9")
        })
    }
}

impl<T> Index<Seat> for [T; MAX_PLAYERS] {
    type Output = T;

    #[inline]
    fn index(&self, seat: Seat) -> &T {
        &self[seat.index()]
    }
}

impl<T> IndexMut<Seat> for [T; MAX_PLAYERS] {
    #[inline]
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self[seat.index()]
    }
}

/// A set of seats.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct SeatSet(u16);

impl SeatSet {
    /// No seat.
    pub const NONE: Self = Self(0);

    /// Whether `seat` is in the set.
    #[inline]
    pub const fn contains(self, seat: Seat) -> bool {
        self.0 >> seat.index() & 1 != 0
    }

    /// The set and `seat`.
    #[inline]
    #[must_use]
    pub const fn with(self, seat: Seat) -> Self {
        Self(self.0 | 1 << seat.index())
    }

    /// The set less `seat`.
    #[inline]
    #[must_use]
    pub const fn without(self, seat: Seat) -> Self {
        Self(self.0 & !(1 << seat.index()))
    }

    /// How many seats there are.
    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether there is no seat.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The seats in order.
    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = Seat> + Clone {
        std::iter::from_fn(move || {
            let seat = Seat::new(self.0.trailing_zeros() as usize);
            self.0 &= self.0.wrapping_sub(1);
            seat
        })
    }
}

impl FromIterator<Seat> for SeatSet {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Seat>>(seats: I) -> Self {
        seats.into_iter().fold(Self::NONE, Self::with)
    }
}

//! Who may see what: audiences, and events kept with their secrets.

mod entries;

pub(crate) use entries::{Entry, Log};

use crate::game::engine::Seat;

/// Whose secrets may be shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Audience {
    /// Everyone's, as in a script.
    All,
    /// No one's.
    Public,
    Seat(Seat),
}

impl Audience {
    /// Whether this audience may see the cards of `seat`.
    pub(crate) fn sees(self, seat: Seat) -> bool {
        self == Self::All || self == Self::Seat(seat)
    }

    /// Whether this audience may see the backs of the cards of `seat`. The public may not, as that player is among them.
    pub(crate) fn sees_backs_of(self, seat: Seat) -> bool {
        self != Self::Public && self != Self::Seat(seat)
    }

    /// The one player who is the audience.
    pub(crate) const fn seat(self) -> Option<Seat> {
        match self {
            Self::Seat(seat) => Some(seat),
            Self::All | Self::Public => None,
        }
    }
}

/// A player, or with `None` a spectator.
impl From<Option<Seat>> for Audience {
    fn from(seat: Option<Seat>) -> Self {
        seat.map_or(Self::Public, Self::Seat)
    }
}

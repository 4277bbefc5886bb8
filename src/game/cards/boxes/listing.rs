//! One line of a box's list.

use crate::game::cards::{Effect, Effects, Kind, Symbol};

/// All that a box says of one kind of card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Listing {
    pub kind: Kind,
    pub effects: Effects,
    pub points: Points,
    /// Of each colour, unless it is a wild. Two-sided cards are listed apart.
    pub copies: Copies,
    /// Whether it goes under the deck when it is flipped to open a round.
    pub is_buried: bool,
    /// Whether it is a bluff in a hand that has the colour in force.
    pub can_be_bluff: bool,
    /// Whether, between two players, its penalty is aimed at its own player.
    pub rebounds: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Points {
    Printed(u8),
    /// As the option `wild-points` says.
    OfAWild,
    Chosen(u16),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Copies {
    /// As the box comes. The options `cards` and `extra-wilds` may say otherwise.
    Printed(u8),
    Chosen(u8),
}

pub(super) const fn kind(symbol: Symbol, effects: &[Effect], points: Points) -> Listing {
    Listing {
        kind: Kind::of(symbol),
        effects: Effects::of(effects),
        points,
        copies: Copies::Printed(0),
        is_buried: false,
        can_be_bluff: false,
        rebounds: false,
    }
}

impl Listing {
    pub(super) const fn copies(self, copies: u8) -> Self {
        Self { copies: Copies::Printed(copies), ..self }
    }

    pub(super) const fn buried(self) -> Self {
        Self { is_buried: true, ..self }
    }

    pub(super) const fn can_be_bluff(self) -> Self {
        Self { can_be_bluff: true, ..self }
    }

    pub(super) const fn rebounds(self) -> Self {
        Self { rebounds: true, ..self }
    }
}

impl Copies {
    pub(super) const fn count(self) -> u8 {
        let (Self::Printed(count) | Self::Chosen(count)) = self;
        count
    }
}

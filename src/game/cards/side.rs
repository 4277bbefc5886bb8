//! The two sides of UNO Flip, and the colours of the dark one.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Color;

/// The side of the cards that is in play. It is always light, except in UNO Flip.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Side {
    /// Red, yellow, blue and green.
    #[default]
    Light,
    /// Pink, teal, orange and purple.
    Dark,
}

impl Side {
    pub(crate) const ALL: [Self; 2] = [Self::Light, Self::Dark];

    /// The name as commands write it.
    pub const fn word(self) -> &'static str {
        ["light", "dark"][self as usize]
    }

    /// The side that is not this one.
    #[must_use]
    pub const fn other(self) -> Self {
        match self {
            Self::Light => Self::Dark,
            Self::Dark => Self::Light,
        }
    }

    /// What the lane `color` is called on this side.
    pub(crate) const fn shade(self, color: Color) -> Shade {
        match self {
            Self::Light => Shade::Light(color),
            Self::Dark => Shade::Dark(DarkColor::in_lane(color)),
        }
    }

    #[cfg_attr(not(feature = "table"), expect(dead_code))]
    pub(crate) fn shades(self) -> [Shade; 4] {
        Color::ALL.map(|color| self.shade(color))
    }
}

/// One of the four colours of the dark side.
///
/// A game has four *lanes* of colour, and the engine knows each by its [`Color`] whichever side is in play.
///
/// ```
/// use uno::{Card, Color, DarkColor};
///
/// let five: Card = "teal 5".parse()?;
/// assert_eq!((five.color(), five.dark_color()), (Some(Color::Yellow), Some(DarkColor::Teal)));
/// assert_eq!(DarkColor::Teal.lane(), Color::Yellow);
/// # Ok::<(), uno::ParseCardError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum DarkColor {
    /// In the lane of red. Written `pink` or `pi`.
    Pink,
    /// In the lane of yellow. Written `teal` or `t`.
    Teal,
    /// In the lane of blue. Written `orange` or `o`.
    Orange,
    /// In the lane of green. Written `purple` or `pu`.
    Purple,
}

impl DarkColor {
    /// The dark colours in card order.
    pub const ALL: [Self; 4] = [Self::Pink, Self::Teal, Self::Orange, Self::Purple];

    /// The dark colour that `lane` stands for.
    pub const fn in_lane(lane: Color) -> Self {
        Self::ALL[lane as usize]
    }

    /// The colour that stands for this one in plays, events and views.
    pub const fn lane(self) -> Color {
        Color::ALL[self as usize]
    }

    /// The name as commands write it: `pink`.
    pub const fn word(self) -> &'static str {
        ["pink", "teal", "orange", "purple"][self as usize]
    }
}

impl fmt::Display for DarkColor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.word())
    }
}

/// A colour as it is seen and written: one of the eight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(untagged)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Shade {
    /// One of the usual four.
    Light(Color),
    /// One of the dark side of UNO Flip.
    Dark(DarkColor),
}

impl Shade {
    pub(crate) const fn lane(self) -> Color {
        match self {
            Self::Light(color) => color,
            Self::Dark(color) => color.lane(),
        }
    }

    pub(crate) const fn side(self) -> Side {
        match self {
            Self::Light(_) => Side::Light,
            Self::Dark(_) => Side::Dark,
        }
    }

    /// The name as commands write it: `red`.
    pub(crate) const fn word(self) -> &'static str {
        match self {
            Self::Light(color) => color.word(),
            Self::Dark(color) => color.word(),
        }
    }

    /// The name as a card shows it: `Red`, or `Black` for no colour.
    pub(crate) const fn title(shade: Option<Self>) -> &'static str {
        match shade {
            Some(Self::Light(color)) => ["Red", "Yellow", "Blue", "Green"][color as usize],
            Some(Self::Dark(color)) => ["Pink", "Teal", "Orange", "Purple"][color as usize],
            None => "Black",
        }
    }
}

impl fmt::Display for Shade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.word())
    }
}

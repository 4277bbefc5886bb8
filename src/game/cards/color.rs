use std::fmt;

use serde::{Deserialize, Serialize};

/// One of the four colours, in card order. Wilds are black, which is no colour: see [`Card::color`].
///
/// On the dark side of UNO Flip each stands for a [`DarkColor`](super::DarkColor).
///
/// [`Card::color`]: super::Card::color
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Color {
    /// Written `red` or `r`.
    Red,
    /// Written `yellow` or `y`.
    Yellow,
    /// Written `blue` or `b`.
    Blue,
    /// Written `green` or `g`.
    Green,
}

impl Color {
    /// The colours in card order.
    pub const ALL: [Self; 4] = [Self::Red, Self::Yellow, Self::Blue, Self::Green];

    /// The name as commands write it: `red`.
    pub const fn word(self) -> &'static str {
        ["red", "yellow", "blue", "green"][self as usize]
    }

    /// The colour whose position in [`Color::ALL`] is `index` modulo 4.
    #[inline]
    pub(crate) const fn from_index(index: usize) -> Self {
        match index % Self::ALL.len() {
            0 => Self::Red,
            1 => Self::Yellow,
            2 => Self::Blue,
            _ => Self::Green,
        }
    }
}

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.word())
    }
}

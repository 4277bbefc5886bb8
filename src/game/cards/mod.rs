//! Cards, and the places that hold them.

/// `for` over an array or a slice, where it must run at compile time. The items are copied.
macro_rules! const_for {
    ($item:pat in $items:expr => $body:expr) => {{
        let mut rest = $items.split_at(0).1;
        while let [first, tail @ ..] = rest {
            let $item = *first;
            $body;
            rest = tail;
        }
    }};
}

mod boxes;
mod card;
mod color;
mod deck;
mod discard_pile;
mod draw_pile;
mod effect;
mod face;
mod faces;
mod hand;
mod kind;
mod names;
mod side;
mod symbol;
mod two_sided;

pub(crate) use boxes::{BoxEdit, Copies, Edition, MAX_POINTS, MAX_WORD};
pub use boxes::{BoxError, CardBox};
pub use card::Card;
pub use color::Color;
pub use deck::{Deck, IndexError};
pub(crate) use deck::{card_named, sort_on};
pub use discard_pile::DiscardPile;
pub use draw_pile::DrawPile;
pub use effect::{Effect, MAX_EFFECTS};
pub(crate) use effect::{Effects, Handoff};
pub use faces::Faces;
pub use hand::Hand;
pub use kind::{Kind, MAX_OWN_KINDS};
#[cfg(feature = "table")]
pub(crate) use names::capitalised;
pub use side::{DarkColor, Shade, Side};
pub use symbol::Symbol;

/// The most cards that a game, and so any hand or pile, can hold.
pub const MAX_CARDS: usize = 255;

/// Some of a game's cards, listed without the heap.
pub(crate) type CardList = arrayvec::ArrayVec<Card, MAX_CARDS>;

/// A hand or a pile was asked to hold more than [`MAX_CARDS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
pub struct TooManyCards;

/// Writes `cards` on one line, a space between each two.
fn write_row(f: &mut std::fmt::Formatter<'_>, cards: impl Iterator<Item = Card>) -> std::fmt::Result {
    cards.enumerate().try_for_each(|(index, card)| write!(f, "{}{card}", if index == 0 { "" } else { " " }))
}

//! The networks know only the standard cards, laid out in a grid. Any other card has a standard one to stand in for it.

use std::sync::OnceLock;

use crate::game::cards::{Card, CardBox, Color, Effect, Faces, Symbol};

/// A row has the four colours of one symbol, or the four wilds.
pub(crate) const PER_ROW: usize = Color::ALL.len();
pub(crate) const SLOTS: usize = Card::STANDARD_SLOTS;
pub(crate) const ROWS: usize = SLOTS / PER_ROW;
pub(crate) const WILD_ROW: usize = Card::WILD.index() / PER_ROW;

pub(crate) trait OnGrid: Sized {
    /// This card if it is a standard one, and otherwise the standard card that does most like it.
    fn stand_in(self) -> Card;

    /// The stand-in's place in the grid.
    #[inline(always)]
    fn slot(self) -> usize {
        self.stand_in().known_standard().index()
    }

    #[inline(always)]
    fn row(self) -> usize {
        self.slot() / PER_ROW
    }

    /// The stand-in's colour; for a wild, an arbitrary one.
    #[inline(always)]
    fn column(self) -> Color {
        Color::from_index(self.slot())
    }
}

impl OnGrid for Card {
    #[inline(always)]
    fn stand_in(self) -> Card {
        if self.is_standard() { self } else { looked_up(self) }.known_standard()
    }
}

/// The stand-ins of `cards`.
#[inline]
pub(crate) fn stand_ins(cards: impl Iterator<Item = Card>) -> Faces {
    cards.fold(Faces::NONE, |faces, card| faces | Faces::only(card.stand_in()))
}

#[cold]
fn looked_up(card: Card) -> Card {
    static LIKENESSES: [OnceLock<Card>; 1 << u8::BITS] = [const { OnceLock::new() }; 1 << u8::BITS];
    *LIKENESSES[card.index()].get_or_init(|| likeness(card))
}

/// An own card counts as a plain one here. What it does is weighed where it is played.
fn likeness(card: Card) -> Card {
    let effect = CardBox::ALL.iter().find_map(|cards| cards.effects(card).last().copied());
    let symbol = match effect {
        _ if card.is_wild() && effect.is_some_and(Effect::decides_the_turn) => Symbol::WildDrawFour,
        _ if card.is_wild() => Symbol::Wild,
        Some(Effect::Skip(_) | Effect::Again) => Symbol::Skip,
        Some(Effect::Reverse) => Symbol::Reverse,
        Some(Effect::NextDraws(_)) => Symbol::DrawTwo,
        // The rest leave the turn to go on as a number does.
        _ => card.symbol().number().and_then(Symbol::from_number).unwrap_or(Symbol::Zero),
    };
    Card::new(symbol, card.color()).unwrap_or_default()
}

//! The networks know only the standard cards, laid out in a grid. Any other card has a standard one to stand in for it.

use std::sync::OnceLock;

use crate::game::cards::{Card, Color, Edition, Effect, Faces, Symbol};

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

fn likeness(card: Card) -> Card {
    let effect =
        Edition::ALL.iter().map(|edition| edition.effect(card)).find(|&effect| effect != Effect::None);
    let symbol = match effect.unwrap_or(Effect::None) {
        Effect::None | Effect::SwapHands | Effect::ShuffleHands if card.is_wild() => Symbol::Wild,
        _ if card.is_wild() => Symbol::WildDrawFour,
        Effect::Skip | Effect::SkipAll => Symbol::Skip,
        Effect::Reverse => Symbol::Reverse,
        Effect::Draw(_) | Effect::ReverseAndDraw(_) | Effect::DrawUntilColor | Effect::Roulette => {
            Symbol::DrawTwo
        }
        // These leave the turn to go on as a number does.
        Effect::None | Effect::DiscardAll | Effect::Flip | Effect::SwapHands | Effect::ShuffleHands => {
            card.symbol().number().and_then(Symbol::from_number).unwrap_or(Symbol::Zero)
        }
    };
    Card::new(symbol, card.color()).unwrap_or_default()
}

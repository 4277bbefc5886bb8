//! The box of 108 cards.

use super::Effect::{self, Draw};
use super::Points::{Fixed, OfAWild};
use super::{Edition, kind};
use crate::game::cards::Symbol::{
    DrawTwo, Reverse, Skip, Wild, WildDrawFour, WildShuffleHands, WildSwapHands,
};

pub(super) static STANDARD: Edition = Edition::one_sided(
    "the standard box",
    1,
    2,
    &[
        kind(DrawTwo, Draw(2), Fixed(20)).copies(2),
        kind(Reverse, Effect::Reverse, Fixed(20)).copies(2),
        kind(Skip, Effect::Skip, Fixed(20)).copies(2),
        kind(Wild, Effect::None, OfAWild).copies(4),
        kind(WildDrawFour, Draw(4), OfAWild).copies(4).buried().can_be_bluff(),
        // The option `extra-wilds` adds these to the deck.
        kind(WildSwapHands, Effect::SwapHands, Fixed(40)),
        kind(WildShuffleHands, Effect::ShuffleHands, Fixed(40)),
    ],
);

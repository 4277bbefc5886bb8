//! The box of 108 cards.

use super::listing::Points::{OfAWild, Printed};
use super::listing::kind;
use super::{CardBox, Edition};
use crate::game::cards::Effect::{self, NextDraws};
use crate::game::cards::Symbol::{
    DrawTwo, Reverse, Skip, Wild, WildDrawFour, WildShuffleHands, WildSwapHands,
};

pub(super) static STANDARD: CardBox = CardBox::listing(
    Edition::Standard,
    [1, 2],
    &[
        kind(DrawTwo, &[NextDraws(2)], Printed(20)).copies(2),
        kind(Reverse, &[Effect::Reverse], Printed(20)).copies(2),
        kind(Skip, &[Effect::Skip(1)], Printed(20)).copies(2),
        kind(Wild, &[], OfAWild).copies(4),
        kind(WildDrawFour, &[NextDraws(4)], OfAWild).copies(4).buried().can_be_bluff(),
        // The option `extra-wilds` adds these to the deck.
        kind(WildSwapHands, &[Effect::Swap], Printed(40)),
        kind(WildShuffleHands, &[Effect::Shuffle], Printed(40)),
    ],
);

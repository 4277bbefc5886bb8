//! UNO Show 'Em No Mercy. Mattel's sheet HWV18 gives only the total of 168; the counts are those that players report.

use super::Effect::{self, Draw};
use super::Points::{Fixed, OfAWild};
use super::{Edition, kind};
use crate::game::cards::Symbol::{
    DiscardAll, DrawFour, DrawTwo, Reverse, Skip, SkipAll, WildDrawSix, WildDrawTen, WildReverseDrawFour,
    WildRoulette,
};

pub(super) static NO_MERCY: Edition = Edition::one_sided(
    "No Mercy",
    2,
    2,
    &[
        kind(DrawTwo, Draw(2), Fixed(20)).copies(3),
        kind(Reverse, Effect::Reverse, Fixed(20)).copies(3),
        kind(Skip, Effect::Skip, Fixed(20)).copies(3),
        kind(DrawFour, Draw(4), Fixed(20)).copies(2),
        kind(SkipAll, Effect::SkipAll, Fixed(20)).copies(2),
        kind(DiscardAll, Effect::DiscardAll, Fixed(20)).copies(3),
        kind(WildReverseDrawFour, Effect::ReverseAndDraw(4), OfAWild).copies(8).buried(),
        kind(WildDrawSix, Draw(6), OfAWild).copies(4).buried(),
        kind(WildDrawTen, Draw(10), OfAWild).copies(4).buried(),
        kind(WildRoulette, Effect::Roulette, OfAWild).copies(8).buried(),
    ],
);

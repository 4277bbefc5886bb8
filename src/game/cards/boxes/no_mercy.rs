//! UNO Show 'Em No Mercy. Mattel's sheet HWV18 gives only the total of 168; the counts are those that players report.

use super::listing::Points::{OfAWild, Printed};
use super::listing::kind;
use super::{CardBox, Edition};
use crate::game::cards::Effect::{self, NextDraws};
use crate::game::cards::Symbol::{
    DiscardAll, DrawFour, DrawTwo, Reverse, Skip, SkipAll, WildDrawSix, WildDrawTen, WildReverseDrawFour,
    WildRoulette,
};

pub(super) static NO_MERCY: CardBox = CardBox::listing(
    Edition::NoMercy,
    [2, 2],
    &[
        kind(DrawTwo, &[NextDraws(2)], Printed(20)).copies(3),
        kind(Reverse, &[Effect::Reverse], Printed(20)).copies(3),
        kind(Skip, &[Effect::Skip(1)], Printed(20)).copies(3),
        kind(DrawFour, &[NextDraws(4)], Printed(20)).copies(2),
        kind(SkipAll, &[Effect::Again], Printed(20)).copies(2),
        kind(DiscardAll, &[Effect::DiscardColor], Printed(20)).copies(3),
        kind(WildReverseDrawFour, &[Effect::Reverse, NextDraws(4)], OfAWild).copies(8).buried().rebounds(),
        kind(WildDrawSix, &[NextDraws(6)], OfAWild).copies(4).buried(),
        kind(WildDrawTen, &[NextDraws(10)], OfAWild).copies(4).buried(),
        kind(WildRoulette, &[Effect::Roulette], OfAWild).copies(8).buried(),
    ],
);

//! UNO Flip, as Mattel's sheet GDR44 has it.

use super::listing::Points::Printed;
use super::listing::kind;
use super::{CardBox, Edition};
use crate::game::cards::Effect::{self, NextDraws};
use crate::game::cards::Symbol::{
    DrawFive, DrawOne, Flip, Reverse, Skip, SkipAll, Wild, WildDrawColor, WildDrawTwo,
};

pub(super) static FLIP: CardBox = CardBox::listing(
    Edition::Flip,
    [0, 2],
    &[
        kind(Reverse, &[Effect::Reverse], Printed(20)),
        kind(Flip, &[Effect::Flip], Printed(20)),
        kind(Wild, &[], Printed(40)),
        // Only on the light side.
        kind(Skip, &[Effect::Skip(1)], Printed(20)),
        kind(DrawOne, &[NextDraws(1)], Printed(10)),
        kind(WildDrawTwo, &[NextDraws(2)], Printed(50)).buried().can_be_bluff(),
        // Only on the dark side.
        kind(DrawFive, &[NextDraws(5)], Printed(20)),
        kind(SkipAll, &[Effect::Again], Printed(30)),
        kind(WildDrawColor, &[Effect::NextDrawsUntilColor], Printed(60)).can_be_bluff(),
    ],
);

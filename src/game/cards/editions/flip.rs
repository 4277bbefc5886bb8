//! UNO Flip, as Mattel's sheet GDR44 has it.

use super::Effect::{self, Draw};
use super::Points::Fixed;
use super::{Edition, kind};
use crate::game::cards::Symbol::{
    DrawFive, DrawOne, Flip, Reverse, Skip, SkipAll, Wild, WildDrawColor, WildDrawTwo,
};
use crate::game::cards::two_sided::PAIRS;

pub(super) static FLIP: Edition = Edition::two_sided(
    "Flip",
    &PAIRS,
    &[
        kind(Reverse, Effect::Reverse, Fixed(20)),
        kind(Flip, Effect::Flip, Fixed(20)),
        kind(Wild, Effect::None, Fixed(40)),
        // Only on the light side.
        kind(Skip, Effect::Skip, Fixed(20)),
        kind(DrawOne, Draw(1), Fixed(10)),
        kind(WildDrawTwo, Draw(2), Fixed(50)).buried().can_be_bluff(),
        // Only on the dark side.
        kind(DrawFive, Draw(5), Fixed(20)),
        kind(SkipAll, Effect::SkipAll, Fixed(30)),
        kind(WildDrawColor, Effect::DrawUntilColor, Fixed(60)).can_be_bluff(),
    ],
);

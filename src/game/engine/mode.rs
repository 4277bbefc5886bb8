//! What the compiler may assume of a game's rules.
//!
//! A [`Game`](super::Game) is compiled twice from the same source: once for any rules, and once for the usual ones,
//! where the code for other boxes and rare options drops out. Simulations use the second where they can.

use std::fmt::Debug;

use crate::game::cards::{Card, Color, Faces};

pub trait Mode: Copy + Debug + Eq {
    /// Whether the cards are the standard ones, and no rare option is on.
    const IS_USUAL: bool;

    /// `card` itself.
    #[inline(always)]
    fn card(card: Card) -> Card {
        if Self::IS_USUAL { card.known_standard() } else { card }
    }

    /// `faces`, less any that cannot be in the game.
    #[inline(always)]
    fn faces(faces: Faces) -> Faces {
        if Self::IS_USUAL { faces.known_standard() } else { faces }
    }

    /// The faces of `color` that can be in the game.
    #[inline(always)]
    fn faces_of_color(color: Color) -> Faces {
        if Self::IS_USUAL { Faces::standard_of_color(color) } else { Faces::of_color(color) }
    }

    /// Makes `set`, which has only faces that can be in the game, those of `faces`.
    #[inline(always)]
    fn assign(set: &mut Faces, faces: Faces) {
        if Self::IS_USUAL { set.assign_standard(faces) } else { *set = faces }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AnyRules;

impl Mode for AnyRules {
    const IS_USUAL: bool = false;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct UsualRules;

impl Mode for UsualRules {
    const IS_USUAL: bool = true;
}

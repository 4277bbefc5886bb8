//! Which cards and colours can be spoken of. A spelling is read against the deck in use.

use super::Problem;
use crate::game::cards::{Card, CardBox, Color, Edition, Faces, Kind, Shade, Side};
use crate::game::engine::View;

#[derive(Clone, Copy)]
pub(crate) struct Vocabulary<'a> {
    pub cards: &'a CardBox,
    pub side: Side,
}

impl<'a> Vocabulary<'a> {
    pub(crate) const STANDARD: Self = Self::of_box(CardBox::STANDARD);

    pub(crate) const fn of_box(cards: &'a CardBox) -> Self {
        Self { cards, side: Side::Light }
    }

    pub(crate) fn of(view: &View<'a>) -> Self {
        Self { cards: view.rules().card_box(), side: view.side() }
    }

    /// The faces of both sides.
    pub(crate) fn faces(self) -> Faces {
        self.cards.faces(Side::Light) | self.cards.faces(Side::Dark)
    }

    /// Whether `kind`, which is not standard, is looked for. A box made from the standard one reads only those that it
    /// has borrowed, so that `+4 red` stays the wild.
    pub(super) fn reads(self, kind: Kind) -> bool {
        self.cards.edition() != Edition::Standard || self.cards.listing_of(kind).is_some()
    }

    /// Refuses a face that the box does not have.
    pub(super) fn check_face(self, face: Card) -> Result<Card, Problem> {
        if self.cards.sets.listed.contains(face) { Ok(face) } else { Err(Problem::NotInBox(face)) }
    }

    /// Refuses a face of the side that is not in play.
    pub(super) fn check_in_play(self, face: Card) -> Result<Card, Problem> {
        if !self.cards.is_two_sided() || self.cards.faces(self.side).contains(face) {
            return Ok(face);
        }
        Err(Problem::FaceOfOtherSide)
    }

    /// The card with these faces.
    pub(super) fn check_pair(self, light: Card, dark: Card) -> Result<Card, Problem> {
        Card::two_sided(light, dark).ok_or(Problem::NoSuchPair(light, dark))
    }

    /// The lane of `shade`, unless that is a colour of the other side.
    pub(super) fn check_color(self, shade: Shade) -> Result<Color, Problem> {
        if shade.side() == self.side {
            return Ok(shade.lane());
        }
        Err(Problem::ColorOfOtherSide)
    }
}

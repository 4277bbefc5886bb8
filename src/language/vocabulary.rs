//! Which cards and colours can be spoken of. A spelling is read against the deck in use.

use super::Problem;
use crate::game::cards::{Card, Color, Edition, Faces, Shade, Side};
use crate::game::engine::View;

#[derive(Clone, Copy)]
pub(crate) struct Vocabulary {
    pub edition: &'static Edition,
    pub side: Side,
}

impl Vocabulary {
    pub(crate) const STANDARD: Self = Self::of_box(Edition::STANDARD);

    pub(crate) const fn of_box(edition: &'static Edition) -> Self {
        Self { edition, side: Side::Light }
    }

    pub(crate) fn of(view: &View<'_>) -> Self {
        Self { edition: view.rules().edition(), side: view.side() }
    }

    /// The faces of both sides.
    pub(crate) fn faces(self) -> Faces {
        self.edition.faces(Side::Light) | self.edition.faces(Side::Dark)
    }

    /// Refuses a face that the box does not have. Under the standard box no other can be spelt.
    pub(super) fn check_face(self, face: Card) -> Result<Card, Problem> {
        if self.edition.is_standard() || self.faces().contains(face) {
            return Ok(face);
        }
        Err(Problem::NotInBox(face))
    }

    /// Refuses a face of the side that is not in play.
    pub(super) fn check_in_play(self, face: Card) -> Result<Card, Problem> {
        if self.edition.is_standard() || self.edition.faces(self.side).contains(face) {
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

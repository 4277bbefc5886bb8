//! Which cards and colours can be spoken of. A spelling is read against the deck in use.

use super::{Problem, join};
use crate::cards::{Card, Color, Edition, Faces, Shade, Side};
use crate::engine::View;

#[derive(Clone, Copy)]
pub(crate) struct Vocabulary {
    pub edition: &'static Edition,
    pub side: Side,
}

impl Vocabulary {
    pub(crate) const STANDARD: Self = Self::of_box(Edition::STANDARD);

    pub(super) const fn of_box(edition: &'static Edition) -> Self {
        Self { edition, side: Side::Light }
    }

    pub(crate) fn of(view: &View<'_>) -> Self {
        Self { edition: view.rules().edition(), side: view.side() }
    }

    /// The faces of both sides.
    pub(super) fn faces(self) -> Faces {
        self.edition.faces(Side::Light) | self.edition.faces(Side::Dark)
    }

    /// Refuses a face that the box does not have. Under the standard box no other can be spelt.
    pub(super) fn check_face(self, face: Card) -> Result<Card, Problem> {
        if self.edition.is_standard() || self.faces().contains(face) {
            return Ok(face);
        }
        let wilds = (self.faces() & Faces::ANY_WILD).iter().map(|wild| format!("`{}`", wild.canonical()));
        let fix = match face.is_wild() {
            true => format!("its wilds are {}", join(wilds, "and")),
            false => "`help cards` lists what it has".to_owned(),
        };
        Err(Problem::NotInBox(format!("{} has no `{}`; {fix}", self.edition.name, face.canonical())))
    }

    /// Refuses a face of the side that is not in play.
    pub(super) fn check_in_play(self, face: Card) -> Result<Card, Problem> {
        if self.edition.is_standard() || self.edition.faces(self.side).contains(face) {
            return Ok(face);
        }
        let side = self.side.word();
        let fix = format!("write a card by its {side} face, or in full as `red 5/teal 5`");
        Err(Problem::OtherSide(format!("the {side} side is in play; {fix}")))
    }

    /// The card with these faces.
    pub(super) fn check_pair(self, light: Card, dark: Card) -> Result<Card, Problem> {
        Card::two_sided(light, dark).ok_or_else(|| {
            let mut cards = self.edition.cards().to_vec();
            cards.dedup();
            cards.retain(|card| Side::ALL.into_iter().any(|side| card.face(side) == light));
            let known = join(cards.iter().map(|card| format!("`{}`", card.canonical())), "and");
            let written = [light.canonical(), dark.canonical()].join("/");
            Problem::NotInBox(format!("{} has no `{written}`; it has {known}", self.edition.name))
        })
    }

    /// The lane of `shade`, unless that is a colour of the other side.
    pub(super) fn check_color(self, shade: Shade) -> Result<Color, Problem> {
        if shade.side() == self.side {
            return Ok(shade.lane());
        }
        let colors = join(self.side.shades(), "or");
        Err(Problem::OtherSide(format!("the {} side is in play; name {colors}", self.side.word())))
    }
}

//! What the back of a two-sided card tells of its face. The box has each back on two cards, or four for a wild.

use std::sync::LazyLock;

use arrayvec::ArrayVec;

use super::position::BotPosition;
use crate::bots::memory::grid::OnGrid;
use crate::bots::memory::quad::{flag, max, min};
use crate::game::cards::{Card, CardBox, Faces, Side};
use crate::game::engine::Seat;

/// The most cards that share a face.
const COPIES: usize = 4;
/// Keeps every face possible, since a player may draw by choice.
const DOUBT: f32 = 0.03;

type Reverses = [ArrayVec<Card, COPIES>; Card::SLOTS];

/// For each side and each of its faces, what is on the other side of the cards that have it.
static REVERSES: LazyLock<[Reverses; 2]> = LazyLock::new(|| {
    Side::ALL.map(|side| {
        let mut reverses: Reverses = std::array::from_fn(|_| ArrayVec::new());
        for card in CardBox::FLIP.printed_cards() {
            let (face, back) = card.faces_from(side);
            reverses[face.index()].push(back);
        }
        reverses
    })
});

/// For each of `wanted`, the share of the cards showing `face` on `side` that have such a face on their other side.
/// Each card counts by the `odds` on that face.
#[inline]
fn shares_among<const N: usize>(
    face: Card,
    side: Side,
    wanted: &[Faces; N],
    odds: impl Fn(Card) -> f32,
) -> [f32; N] {
    let mut found = [0.0; N];
    let mut all = 0.0;
    for &reverse in &REVERSES[side as usize][face.index()] {
        let odds = odds(reverse);
        all += odds;
        found
            .iter_mut()
            .zip(wanted)
            .for_each(|(found, wanted)| *found += odds * flag(wanted.contains(reverse)));
    }
    found.map(|found| found / max(all, 1e-6))
}

impl BotPosition<'_> {
    fn side_not_in_play(&self) -> Side {
        self.view.side().other()
    }

    /// The odds on a hidden card having `face`, which are low if every copy has been seen.
    fn odds_on(&self, face: Card) -> f32 {
        max(flag(self.unseen[face.row()][face.column()] > 0.0), DOUBT)
    }

    /// For each of `wanted`, the chance that `seat` holds none of those faces. `None` if cards have one side.
    pub(super) fn lacks_by_backs<const N: usize>(&self, seat: Seat, wanted: [Faces; N]) -> Option<[f32; N]> {
        let backs = self.view.backs(seat)?;
        let clues = &self.memory.clues[seat];
        let odds = |face: Card| self.odds_on(face) * min(max(clues.open_to(face.stand_in()), DOUBT), 1.0);
        let mut lacks = [1.0; N];
        for back in backs.iter() {
            for (lacks, share) in
                lacks.iter_mut().zip(shares_among(back, self.side_not_in_play(), &wanted, odds))
            {
                *lacks *= 1.0 - share;
            }
        }
        Some(lacks)
    }

    /// The chance that the top of the deck is among `wanted`, or 0 if it shows no back.
    pub(super) fn deck_by_back(&self, wanted: Faces) -> f32 {
        let share =
            |back| shares_among(back, self.side_not_in_play(), &[wanted], |face| self.odds_on(face))[0];
        self.view.deck_back().map_or(0.0, share)
    }

    /// How many wilds this seat can expect to hold once its cards are turned over.
    pub(super) fn own_back_wilds(&self) -> f32 {
        let share = |face| shares_among(face, self.view.side(), &[Faces::WILDS], |_| 1.0)[0];
        self.view.hand().iter().map(share).sum()
    }
}

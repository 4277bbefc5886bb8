//! What the play so far tells about one hand.

use super::grid::{OnGrid, ROWS, WILD_ROW};
use super::quad::{Quad, max, min};
use crate::game::cards::{Card, Color, Faces};

/// Evidence about a hand. It travels with the hand when hands are exchanged.
///
/// A draw suggests that no card then held fits, and says nothing of cards that come later. So for each
/// colour and symbol it is enough to count how many of the newest cards are still *open* to it. The counts
/// are fractions because no one sees which of the open cards a play used up.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Clues {
    pub open_colors: Quad,
    pub open_rows: [f32; ROWS],
    /// The stand-ins of cards seen in the hand, after a challenge or an exchange. They are not among the open ones.
    pub known: Faces,
    /// The cards taken that could be a wild still held, if the player saves wilds for the end.
    pub saved_wilds: f32,
    /// The same, if the player would even draw rather than spend a wild.
    pub guarded_wilds: f32,
    /// Colours named with a wild, fading as they are played.
    pub named: Quad,
    /// Colours that the player changed away from, fading as cards are drawn.
    pub left: Quad,
    /// Colours that the player changed to by matching a symbol.
    pub entered: Quad,
    /// Colours played, the latest counting most.
    pub played: Quad,
}

impl Clues {
    /// A hand of `count` cards of which nothing is known.
    #[inline(always)]
    pub fn unknown(count: u8) -> Self {
        let mut clues = Self::default();
        clues.take(count);
        clues
    }

    /// A hand of `count` cards that has been seen to hold `known`.
    pub fn seen(known: Faces, count: usize) -> Self {
        Self {
            known,
            saved_wilds: 0.0,
            guarded_wilds: 0.0,
            ..Self::unknown(count.saturating_sub(known.len()) as u8)
        }
    }

    /// How many cards could be `card`.
    #[inline(always)]
    pub fn open_to(&self, card: Card) -> f32 {
        let by_symbol = self.open_rows[card.row()];
        card.color().map_or(by_symbol, |color| min(by_symbol, self.open_colors[color]))
    }

    /// `count` unseen cards joined the hand.
    #[inline(always)]
    pub fn take(&mut self, count: u8) {
        let count = f32::from(count);
        self.open_colors = self.open_colors + count;
        self.open_rows.iter_mut().for_each(|open| *open += count);
        self.saved_wilds += count;
        self.guarded_wilds += count;
        self.left = self.left * (1.0 / (1.0 + 0.25 * count));
    }

    /// The hand seems to hold nothing that may follow `top` in `color`.
    #[inline(always)]
    pub fn lack(&mut self, top: Card, color: Color) {
        self.open_colors[color] = 0.0;
        self.open_rows[top.row()] = 0.0;
        self.open_rows[WILD_ROW] = 0.0;
        self.named[color] = 0.0;
        self.entered[color] = 0.0;
    }

    /// `card` left the hand, being any one of its `among` newest cards.
    #[inline(always)]
    pub fn spend(&mut self, card: Card, among: f32) {
        if self.known.contains(card) {
            self.known = self.known - Faces::only(card);
            return;
        }
        let share = 1.0 / max(among, 1.0);
        let less = |open: f32| max(open - min(open * share, 1.0), 0.0);
        self.open_colors = self.open_colors.map(less);
        self.open_rows.iter_mut().for_each(|open| *open = less(*open));
    }

    /// The player chose `card` from the hand, which turned the colour in force `from` one `to` another.
    #[inline(always)]
    pub fn choose(&mut self, card: Card, from: Color, to: Color) {
        let old = Quad::only(from);
        let new = Quad::only(to);
        self.left = (self.left + old).any() * (Quad::ONE - new);
        if card.is_wild() {
            self.named = new;
            self.saved_wilds *= 0.5;
            self.guarded_wilds *= 0.5;
        } else {
            let fading = Quad::ONE - new * 0.5;
            self.named = self.named * fading;
            self.entered = (self.entered * fading + (new - old).any()).any();
            self.played = self.played * 0.75 + new * 0.5;
        }
    }
}

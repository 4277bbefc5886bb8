//! A seat's view and memory, digested once for all the moves that it must weigh.

use std::array::from_fn;

use arrayvec::ArrayVec;

use super::clues::Clues;
use super::grid::{OnGrid, PER_ROW, ROWS, SLOTS, WILD_ROW};
use super::memory::Memory;
use super::quad::{Quad, flag, max, min};
use crate::cards::{Card, Color, Faces, Symbol};
use crate::engine::{MAX_PLAYERS, Seat, View};

pub(super) const DRAW_TWO_ROW: usize = Symbol::DrawTwo as usize;
pub(super) const REVERSE_ROW: usize = Symbol::Reverse as usize;
pub(super) const SKIP_ROW: usize = Symbol::Skip as usize;

/// Copies of each card, by row and colour.
pub(super) type Grid = [Quad; ROWS];

/// An estimate of another player's hand.
#[derive(Clone, Copy)]
pub(super) struct Other<'a> {
    pub seat: Seat,
    pub cards: f32,
    /// One over the number of cards, and negative for a partner.
    pub threat: f32,
    /// The chance of holding no card of each colour.
    pub lacks: Quad,
    /// The chance of holding no wild.
    pub lacks_wild: f32,
    pub clues: &'a Clues,
}

/// Everything that the features are read from.
pub(crate) struct Position<'a> {
    pub(super) view: View<'a>,
    pub(super) memory: &'a Memory,
    pub(super) held: Grid,
    pub(super) held_colors: Quad,
    /// By colour, the distinct cards held whose symbol is also held in another colour.
    pub(super) links: Quad,
    /// The share of each card among those that this seat has not seen.
    pub(super) unseen: Grid,
    pub(super) unseen_colors: Quad,
    /// By colour, the share of unseen cards whose symbol is not held.
    pub(super) unmatched: Quad,
    /// The other players in the order of play; never empty.
    pub(super) others: ArrayVec<Other<'a>, MAX_PLAYERS>,
    /// The place in `others` of the opponent with the fewest cards.
    pub(super) leader: usize,
}

/// Which cards of a row are linked to another colour by their symbol.
#[inline(always)]
pub(super) fn links_in(row: Quad) -> Quad {
    let present = row.any();
    present * flag(present.sum() > 1.0)
}

/// Close to e^-x for x from 0, and the same on every platform.
#[inline(always)]
pub(super) fn chance_of_none(expected: f32) -> f32 {
    1.0 / (1.0 + expected * (1.0 + expected * 0.7))
}

impl<'a> Position<'a> {
    #[inline]
    pub(crate) fn new(view: &View<'a>, memory: &'a Memory) -> Self {
        let hand = view.hand();
        let mut counts = [0; SLOTS];
        for card in Card::all() {
            counts[card.slot()] = hand.count(card) as u8;
        }
        for card in (hand.faces() - Faces::ALL).iter() {
            counts[card.slot()] += hand.count(card) as u8;
        }
        let hidden: [u8; SLOTS] = from_fn(|index| memory.undiscarded[index].saturating_sub(counts[index]));
        let share = 1.0 / f32::from(hidden.iter().map(|&count| u16::from(count)).sum::<u16>().max(1));
        let mut position = Self {
            view: *view,
            memory,
            held: [Quad::ZERO; ROWS],
            held_colors: Quad::ZERO,
            links: Quad::ZERO,
            unseen: [Quad::ZERO; ROWS],
            unseen_colors: Quad::ZERO,
            unmatched: Quad::ZERO,
            others: ArrayVec::new(),
            leader: 0,
        };
        for row in 0..=WILD_ROW {
            let quad = |counts: &[u8; SLOTS]| Quad(from_fn(|lane| f32::from(counts[row * PER_ROW + lane])));
            position.held[row] = quad(&counts);
            position.unseen[row] = quad(&hidden) * share;
        }
        for (&held, &unseen) in position.held.iter().zip(&position.unseen).take(WILD_ROW) {
            let present = held.any();
            let colors = present.sum();
            position.held_colors = position.held_colors + held;
            position.links = position.links + present * min(max(colors - 1.0, 0.0), 1.0);
            position.unseen_colors = position.unseen_colors + unseen;
            position.unmatched = position.unmatched + unseen * max(1.0 - colors, 0.0);
        }
        let mut seat = view.seat();
        let mut greatest = 0.0;
        for place in 0..view.active().len().max(2) - 1 {
            seat = view.after(seat);
            let other = position.estimate(seat);
            if other.threat > greatest {
                position.leader = place;
                greatest = other.threat;
            }
            position.others.push(other);
        }
        if view.rules().edition().is_two_sided() {
            position.read_backs();
        }
        position
    }

    /// Puts what their backs tell in place of the guesses at the others' hands.
    #[cold]
    fn read_backs(&mut self) {
        let [red, yellow, blue, green] = Color::ALL.map(Faces::in_lane);
        for place in 0..self.others.len() {
            let lacks =
                self.lacks_by_backs(self.others[place].seat, [red, yellow, blue, green, Faces::ANY_WILD]);
            if let Some([colors @ .., wild]) = lacks {
                self.others[place].lacks = Quad(colors);
                self.others[place].lacks_wild = wild;
            }
        }
    }

    #[inline(always)]
    pub(super) fn unseen_wilds(&self) -> f32 {
        self.unseen[WILD_ROW].sum()
    }

    /// Takes each card of `seat`, newest first, to be any unseen card that it is open to.
    #[inline(always)]
    fn estimate(&self, seat: Seat) -> Other<'a> {
        /// Keeps every card possible, since a player may draw by choice.
        const DOUBT: f32 = 0.02;
        /// Beyond this many cards, a hand has whatever it is open to.
        const DEPTH: usize = 8;

        let clues = &self.memory.clues[seat];
        let cards = self.view.cards(seat);
        let mut lacks = Quad::ONE;
        let mut lacks_wild = 1.0;
        let mut unknown = cards;
        if !clues.known.is_empty() {
            lacks = Quad(Color::ALL.map(|color| flag((clues.known & Faces::of_color(color)).is_empty())));
            lacks_wild = flag((clues.known & Faces::WILDS).is_empty());
            unknown = cards.saturating_sub(clues.known.len());
        }
        let mut open = clues.open_colors;
        let mut open_wild = clues.open_rows[WILD_ROW];
        let wilds = self.unseen_wilds();
        for _ in 0..unknown.min(DEPTH) {
            let colors = open.map(|open| min(max(open, DOUBT), 1.0)) * self.unseen_colors;
            let wild = min(max(open_wild, DOUBT), 1.0) * wilds;
            let scale = 1.0 / (colors.sum() + wild + 1e-6);
            lacks = lacks * (Quad::ONE - colors * scale);
            lacks_wild *= 1.0 - wild * scale;
            open = open - 1.0;
            open_wild -= 1.0;
        }
        let side = if self.view.same_side(seat, self.view.seat()) { -1.0 } else { 1.0 };
        let cards = cards.max(1) as f32;
        Other { seat, cards, threat: side / cards, lacks, lacks_wild, clues }
    }

    /// The chance that `other` holds no card of `row` outside `color`.
    #[inline(always)]
    pub(super) fn lacks_symbol(&self, other: &Other<'_>, row: usize, color: Color) -> f32 {
        if row >= WILD_ROW {
            return 1.0;
        }
        let open = min(other.clues.open_rows[row], other.cards);
        let elsewhere =
            other.clues.open_colors.map(|cards| min(cards, open)) * (Quad::ONE - Quad::only(color));
        let seen = other.clues.known & Faces::showing(Card::from_index(row * PER_ROW).symbol()) & Faces::ALL;
        chance_of_none((elsewhere * self.unseen[row]).sum() * 1.2) * flag(seen.is_empty())
    }
}

//! A seat's view and memory, digested once for all the moves that it must weigh.

use std::array::from_fn;
use std::hint::select_unpredictable;

use arrayvec::ArrayVec;

use crate::bots::cpu::at_full_speed;
use crate::bots::memory::Memory;
use crate::bots::memory::clues::Clues;
use crate::bots::memory::grid::{OnGrid, PER_ROW, ROWS, SLOTS, WILD_ROW};
use crate::bots::memory::quad::{Quad, flag, max, min};
use crate::game::cards::{Card, Color, Faces, Symbol};
use crate::game::engine::{MAX_PLAYERS, Seat, View};

pub(super) const DRAW_TWO_ROW: usize = Symbol::DrawTwo as usize;
pub(super) const REVERSE_ROW: usize = Symbol::Reverse as usize;
pub(super) const SKIP_ROW: usize = Symbol::Skip as usize;

/// Copies of each card, by row and colour.
pub(super) type Grid = [Quad; ROWS];

/// An estimate of another player's hand.
#[derive(Clone, Copy)]
pub(crate) struct Other<'a> {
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
pub(crate) struct BotPosition<'a> {
    pub(crate) view: View<'a>,
    pub(crate) memory: &'a Memory,
    pub(crate) held: Grid,
    pub(super) held_colors: Quad,
    /// By colour, the distinct cards held whose symbol is also held in another colour.
    pub(crate) links: Quad,
    /// The share of each card among those that this seat has not seen.
    pub(crate) unseen: Grid,
    pub(super) unseen_colors: Quad,
    /// By colour, the share of unseen cards whose symbol is not held.
    pub(super) unmatched: Quad,
    /// The other players in the order of play; never empty.
    pub(crate) others: ArrayVec<Other<'a>, MAX_PLAYERS>,
    /// The place in `others` of the opponent with the fewest cards.
    pub(crate) leader: usize,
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

impl<'a> BotPosition<'a> {
    #[inline(never)]
    pub(crate) fn new(view: &View<'a>, memory: &'a Memory) -> Self {
        let mut position = Self::blank(view, memory);
        at_full_speed(
            #[inline(always)]
            || position.fill_in(),
        );
        position
    }

    /// The first half of [`BotPosition::new`], for a caller that cannot afford a copy of the result.
    #[inline(always)]
    pub(crate) fn blank(view: &View<'a>, memory: &'a Memory) -> Self {
        Self {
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
        }
    }

    /// The second half.
    #[inline(always)]
    pub(crate) fn fill_in(&mut self) {
        self.count_cards();
        self.sum_up_colors();
        self.estimate_others();
        if self.view.rules().card_box().is_two_sided() {
            self.read_backs();
        }
    }

    #[inline(always)]
    fn count_cards(&mut self) {
        let hand = self.view.hand();
        // Only the rows up to that of the wilds are read.
        let mut counts: [u8; SLOTS] = from_fn(|slot| hand.counts()[slot]);
        for card in (hand.faces() - Faces::STANDARD).iter() {
            counts[card.slot()] += hand.count(card) as u8;
        }
        let hidden: [u8; SLOTS] = from_fn(|slot| self.memory.undiscarded[slot].saturating_sub(counts[slot]));
        // A game has no more cards than a byte counts.
        let total = hidden.iter().fold(0, |total: u8, &count| total.wrapping_add(count));
        let share = 1.0 / f32::from(total.max(1));
        for row in 0..=WILD_ROW {
            let quad = |counts: &[u8; SLOTS]| Quad(from_fn(|lane| f32::from(counts[row * PER_ROW + lane])));
            self.held[row] = quad(&counts);
            self.unseen[row] = quad(&hidden) * share;
        }
    }

    #[inline(always)]
    fn sum_up_colors(&mut self) {
        for (&held, &unseen) in self.held.iter().zip(&self.unseen).take(WILD_ROW) {
            let present = held.map(|count| min(count, 1.0));
            let colors = present.sum_in_each_lane();
            self.held_colors = self.held_colors + held;
            self.links = self.links + present * (colors - 1.0).any();
            self.unseen_colors = self.unseen_colors + unseen;
            self.unmatched = self.unmatched + unseen * (Quad::ONE - colors).map(|lack| max(lack, 0.0));
        }
    }

    #[inline(always)]
    fn estimate_others(&mut self) {
        let mut seat = self.view.seat();
        let mut greatest = 0.0;
        for place in 0..self.view.active().len().max(2) - 1 {
            seat = self.view.after(seat);
            let other = self.estimate(seat);
            self.leader = select_unpredictable(other.threat > greatest, place, self.leader);
            greatest = max(other.threat, greatest);
            self.others.push(other);
        }
    }

    /// Puts what their backs tell in place of the guesses at the others' hands.
    #[cold]
    fn read_backs(&mut self) {
        let [red, yellow, blue, green] = Color::ALL.map(Faces::of_color);
        for place in 0..self.others.len() {
            let lacks =
                self.lacks_by_backs(self.others[place].seat, [red, yellow, blue, green, Faces::WILDS]);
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
            lacks = Quad(
                Color::ALL.map(|color| flag((clues.known & Faces::standard_of_color(color)).is_empty())),
            );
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
        let seen =
            other.clues.known & Faces::of_symbol(Card::from_index(row * PER_ROW).symbol()) & Faces::STANDARD;
        chance_of_none((elsewhere * self.unseen[row]).sum() * 1.2) * flag(seen.is_empty())
    }
}

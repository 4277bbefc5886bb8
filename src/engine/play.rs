//! Playing a card, and what each card does.

use super::game::Suspect;
use super::powers::{DRAW_TWOS, FOUR};
use super::ring::Ring;
use super::{Blockage, Cause, Event, Game, Phase, Play, Seat, SeatSet, Sink};
use crate::cards::{Card, Faces};
use crate::rules::{Catch, Stacking};

impl Game {
    #[inline(always)]
    pub(super) fn play(&mut self, seat: Seat, play: Play, sink: &mut impl Sink) {
        let card = play.card();
        let called = self.window.called && seat == self.turn;
        if seat != self.turn {
            sink.emit(Event::JumpedIn { player: seat }, &[]);
        }
        let covered = self.color_cards;
        self.hands[seat].take(card);
        self.discards.put(card);
        self.top = card;
        self.set_color(play.color());
        self.close_window();
        self.suspect = None;
        self.drew_nothing = SeatSet::NONE;
        self.turns += 1;
        sink.emit(Event::Played { player: seat, card, color: play.color().filter(|_| card.is_wild()) }, &[]);

        let left = self.hands[seat].len();
        if left == 0 {
            return self.go_out(seat, sink);
        }
        let exchanges = self.powers.exchanges;
        let owes_call = (left == 1) & !exchanges.contains(card) & !called;
        if play.calls_uno() || self.rules.catch == Catch::Off {
            if owes_call {
                sink.emit(Event::Uno { player: seat }, &[]);
            }
        } else if owes_call {
            self.window.exposed = Some(seat);
        }

        if !self.powers.disrupts.contains(card) {
            self.move_on(seat, sink);
        } else if exchanges.contains(card) {
            self.exchange(seat, play.target(), sink);
            self.begin_turn(self.after(seat));
        } else {
            self.threaten(seat, covered, sink);
        }
        self.refill_if_empty(sink);
        self.block_at_turn_limit(sink);
    }

    /// Passes the turn after a number, Reverse, Skip or Wild.
    #[inline(always)]
    fn move_on(&mut self, seat: Seat, sink: &mut impl Sink) {
        let reverses = Ring::reverses(self.top);
        let skips = self.ring.skips(self.top);
        let next = self.after(seat);
        self.begin_turn(self.ring.follower(seat, self.direction, self.top));
        self.direction = self.direction.flipped_if(reverses);
        if reverses {
            sink.emit(Event::Reversed { direction: self.direction }, &[]);
        }
        if skips {
            sink.emit(Event::Skipped { player: next }, &[]);
        }
    }

    /// The cards that `card` makes the next player draw.
    #[inline]
    pub(super) const fn penalty_of(card: Card) -> u16 {
        DRAW_TWOS.contains(card) as u16 * 2 + FOUR.contains(card) as u16 * 4
    }

    /// Aims the draw card on top at the player after `seat`, who takes it at once if no answer is allowed.
    /// `covered` is the cards of the colour that was in force before it.
    #[inline(always)]
    fn threaten(&mut self, seat: Seat, covered: Faces, sink: &mut impl Sink) {
        self.raise_penalty(Self::penalty_of(self.top));
        self.turn = self.after(seat);
        if self.rules.may_challenge(self.top) {
            self.suspect = Some(Suspect::new(seat, &self.hands[seat], covered));
        } else if self.rules.stacking == Stacking::Off {
            return self.take_penalty(Cause::Penalty, sink);
        }
        self.open_penalty();
        sink.emit(Event::Threatened { player: self.turn, count: self.pending }, &[]);
    }

    /// Refills let a stack go round without end, so the total stops at what its type holds. No game has
    /// that many cards to draw.
    #[inline]
    pub(super) const fn raise_penalty(&mut self, cards: u16) {
        self.pending = self.pending.saturating_add(cards);
    }

    #[inline]
    pub(super) fn open_penalty(&mut self) {
        let on_four = self.top == Card::WILD_DRAW_FOUR;
        self.phase = Phase::Penalty;
        self.allowed = match self.rules.stacking {
            Stacking::Off => Faces::NONE,
            Stacking::Same if on_four => FOUR,
            Stacking::Same => DRAW_TWOS,
            Stacking::Any if on_four => FOUR | (DRAW_TWOS & self.color_cards),
            Stacking::Any => FOUR | DRAW_TWOS,
        };
    }

    fn go_out(&mut self, seat: Seat, sink: &mut impl Sink) {
        let owed = Self::penalty_of(self.top);
        if owed > 0 {
            self.raise_penalty(owed);
            self.give(self.after(seat), self.pending(), Cause::Penalty, sink);
        }
        self.score_round(seat, sink);
    }

    #[inline]
    pub(super) fn block_at_turn_limit(&mut self, sink: &mut impl Sink) {
        if self.turns >= self.rules.turn_limit {
            self.block(Blockage::TurnLimit, sink);
        }
    }
}

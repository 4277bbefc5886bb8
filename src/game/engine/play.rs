//! Playing a card, and passing the turn or a penalty on.

use super::effects::Playing;
use super::game::Suspect;
use super::{Blockage, Cause, Event, Game, Mode, Phase, Play, Seat, SeatSet, Sink};
use crate::game::cards::{Card, Color, Effect, Faces, Handoff};
use crate::game::rules::{Catch, Stacking};

impl<M: Mode> Game<M> {
    #[inline(always)]
    pub(super) fn play(&mut self, seat: Seat, play: Play, sink: &mut impl Sink) {
        let card = M::card(play.card());
        let called = self.window.called && seat == self.turn;
        if seat != self.turn {
            sink.emit(Event::JumpedIn { player: seat }, &[]);
        }
        sink.emit(Event::Played { player: seat, card, color: play.color().filter(|_| card.is_wild()) }, &[]);
        let covered = self.color;
        let left = self.left_after(seat, play);
        self.set_color(play.color());
        self.lay_down(seat, card, sink);
        self.close_window();
        self.suspect = None;
        self.drew_nothing = SeatSet::NONE;
        if self.is_unusual() && play.keeps_turn() {
            return self.await_more(called);
        }
        self.turns += 1;

        if left == 0 {
            return self.play_last_card(seat, play.target(), sink);
        }
        let owes_call = (left == 1) & !self.exchanges_hands(card) & !called;
        if play.calls_uno() || self.rules.catch == Catch::Off {
            if owes_call {
                sink.emit(Event::Uno { player: seat }, &[]);
            }
        } else if owes_call {
            self.window.exposed = Some(seat);
        }

        if self.disrupts(card) {
            self.disrupt(seat, play.target(), covered, sink);
        } else if self.is_unusual() && self.pending > 0 {
            self.deflect(seat, sink);
        } else {
            self.move_on(seat, card, sink);
        }
        if M::IS_USUAL || self.phase.in_play() {
            self.refill_if_empty(sink);
            self.block_at_turn_limit(sink);
        }
    }

    /// Moves `card` from the hand of `seat` to the top of the discards, over any cards that it takes along.
    #[inline(always)]
    fn lay_down(&mut self, seat: Seat, card: Card, sink: &mut impl Sink) {
        let was_just_drawn = self.is_unusual() && self.phase == Phase::Drawn;
        let whole = self.hands.take(seat, if was_just_drawn { self.at_issue } else { card });
        self.discards.put(whole);
        self.top = card;
        // They go before any UNO call is heard.
        if self.resizes_hand(card) && self.effects(card).first() == Some(&Effect::DiscardColor) {
            self.discard_color(seat, sink);
        }
    }

    /// Passes the turn after a card that at most skips or reverses.
    #[inline(always)]
    fn move_on(&mut self, seat: Seat, card: Card, sink: &mut impl Sink) {
        // Most cards go this way, so the processor starts on the next turn before it knows the card.
        if !self.card_box().sets.deflectors.contains(card) {
            return self.begin_turn(self.after(seat));
        }
        let reverses = self.reverses(card);
        let handoff = if reverses { Handoff::Reverse } else { Handoff::Skip };
        let next = self.after(seat);
        self.begin_turn(self.ring.follower(seat, self.direction, handoff));
        self.direction = self.direction.flipped_if(reverses);
        if reverses {
            sink.emit(Event::Reversed { direction: self.direction }, &[]);
        }
        if self.ring.skips(handoff) {
            sink.emit(Event::Skipped { player: next }, &[]);
        }
    }

    /// Does what the top card does, which `seat` has just played on a card of the `covered` colour.
    #[inline(always)]
    fn disrupt(&mut self, seat: Seat, target: Option<Seat>, covered: Option<Color>, sink: &mut impl Sink) {
        // The commonest such card is worth having in line.
        if let [Effect::NextDraws(count)] = **self.effects(self.top) {
            self.raise_penalty(count.into());
            self.threaten(seat, self.after(seat), covered, sink);
        } else {
            self.take_effects(Playing { seat, target, covered, is_last: false }, sink);
        }
    }

    /// Keeps the turn for another card of the number on top. An early call lasts until the last of them.
    #[cold]
    pub(super) fn await_more(&mut self, called: bool) {
        self.phase = Phase::More;
        self.allowed = Faces::of_symbol(self.top.symbol());
        self.window.called = called;
    }

    /// Hands the stack on with the Skip or Reverse on top, which adds nothing and skips no one.
    #[cold]
    fn deflect(&mut self, seat: Seat, sink: &mut impl Sink) {
        if self.reverses(self.top) {
            self.reverse(sink);
        }
        self.turn = self.after(seat);
        self.open_penalty();
        sink.emit(Event::Threatened { player: self.turn, count: self.pending }, &[]);
    }

    #[inline]
    pub(super) fn reverse(&mut self, sink: &mut impl Sink) {
        self.direction = self.direction.flipped_if(true);
        sink.emit(Event::Reversed { direction: self.direction }, &[]);
    }

    /// Aims the penalty of the top card, played by `seat`, at `victim`, who takes it at once if no answer is allowed.
    #[inline(always)]
    pub(super) fn threaten(
        &mut self,
        seat: Seat,
        victim: Seat,
        covered: Option<Color>,
        sink: &mut impl Sink,
    ) {
        self.turn = victim;
        if self.may_be_challenged(self.top) {
            self.suspect = Some(Suspect::new(seat, &self.hands[seat], covered));
        } else if self.rules.stacking == Stacking::Off || self.owes_color() {
            return self.take_penalty(Cause::Penalty, sink);
        }
        self.at_issue = self.top;
        self.open_penalty();
        sink.emit(Event::Threatened { player: victim, count: self.pending }, &[]);
    }

    /// Refills let a stack go round without end, so the total stops at what its type holds. No game has
    /// that many cards to draw.
    #[inline]
    pub(super) const fn raise_penalty(&mut self, cards: u16) {
        self.pending = self.pending.saturating_add(cards);
    }

    #[inline]
    pub(super) fn open_penalty(&mut self) {
        self.phase = Phase::Penalty;
        self.allowed = M::faces(self.stackable(M::card(self.at_issue)));
        if self.is_unusual() {
            self.allowed = (self.allowed | (self.deflectors() & self.fitting())).when(!self.owes_color);
        }
    }

    /// A round that has just lost its last player but one is won, not blocked.
    #[inline]
    pub(super) fn block_at_turn_limit(&mut self, sink: &mut impl Sink) {
        if self.turns >= self.rules.turn_limit && (M::IS_USUAL || self.ring.len() > 1) {
            self.block(Blockage::TurnLimit, sink);
        }
    }
}

//! Every way that cards leave the draw pile: a turn's draw, penalties, challenges and catches.

use super::event::{Secret, emit_hand};
use super::game::Window;
use super::{Blockage, Cause, Event, Game, Phase, Seat, SeatSet, Sink};
use crate::cards::{Card, Faces};
use crate::rules::{Draw, Drawn, Refill};

/// What a wrong challenge costs on top of the penalty.
const WRONG_CHALLENGE: u16 = 2;

impl Game {
    #[inline(always)]
    pub(super) fn draw_in_turn(&mut self, sink: &mut impl Sink) {
        let seat = self.turn;
        self.close_window();
        let enough = |game: &Self, card| game.rules.draw == Draw::One || game.obligatory().contains(card);
        let Some(card) = self.draw_until(seat, Cause::Turn, sink, enough) else {
            return self.draw_nothing(sink);
        };
        if self.playable(seat).contains(card) && self.rules.drawn != Drawn::Keep {
            self.phase = Phase::Drawn;
            self.allowed = Faces::only(card);
        } else {
            self.pass(sink);
        }
    }

    #[cold]
    fn draw_nothing(&mut self, sink: &mut impl Sink) {
        self.drew_nothing = self.drew_nothing.with(self.turn);
        self.pass(sink);
        if self.phase.in_play() && self.drew_nothing == self.active() {
            self.block(Blockage::NoCards, sink);
        }
    }

    #[inline(always)]
    pub(super) fn pass(&mut self, sink: &mut impl Sink) {
        sink.emit(Event::Passed { player: self.turn }, &[]);
        self.close_window();
        self.turns += 1;
        self.begin_turn(self.after(self.turn));
        self.block_at_turn_limit(sink);
    }

    #[inline]
    pub(super) fn accept_penalty(&mut self, sink: &mut impl Sink) {
        self.close_window();
        self.suspect = None;
        self.take_penalty(Cause::Penalty, sink);
    }

    /// No one draws what is pending, and there is nothing left to challenge.
    #[inline]
    pub(super) const fn cancel_penalty(&mut self) {
        self.pending = 0;
        self.suspect = None;
    }

    /// The player on turn draws what is pending and loses the turn.
    #[inline]
    pub(super) fn take_penalty(&mut self, cause: Cause, sink: &mut impl Sink) {
        let count = std::mem::take(&mut self.pending);
        self.give(self.turn, usize::from(count), cause, sink);
        sink.emit(Event::Skipped { player: self.turn }, &[]);
        self.begin_turn(self.after(self.turn));
    }

    /// The cards that the player on turn draws if they challenge and are wrong.
    pub(crate) const fn cost_of_wrong_challenge(&self) -> usize {
        self.pending.saturating_add(WRONG_CHALLENGE) as usize
    }

    pub(super) fn challenge(&mut self, sink: &mut impl Sink) {
        let Some(suspect) = self.suspect.take() else { return };
        let event = Event::Challenged { player: suspect.seat, by: self.turn, guilty: suspect.bluffed };
        emit_hand(sink, event, &self.hands[suspect.seat]);
        // A challenger who is right goes on with the same turn, so an early call still stands.
        self.window = Window { called: self.window.called && suspect.bluffed, ..Window::default() };
        if suspect.bluffed {
            let count = std::mem::take(&mut self.pending);
            if self.active().contains(suspect.seat) {
                self.give(suspect.seat, usize::from(count), Cause::Challenge, sink);
            }
            self.begin_turn(self.turn);
        } else {
            self.raise_penalty(WRONG_CHALLENGE);
            self.take_penalty(Cause::Challenge, sink);
        }
    }

    pub(super) fn catch(&mut self, by: Seat, sink: &mut impl Sink) {
        let Some(player) = self.window.exposed.take() else { return };
        sink.emit(Event::Caught { player, by }, &[]);
        self.give(player, self.rules.uno_penalty as usize, Cause::Caught, sink);
    }

    /// Gives `seat` `count` cards, at least one, or as many as there are.
    #[inline(always)]
    pub(super) fn give(&mut self, seat: Seat, mut count: usize, cause: Cause, sink: &mut impl Sink) {
        self.draw_until(seat, cause, sink, |_, _| {
            count -= 1;
            count == 0
        });
    }

    /// Draws for `seat` until a card is `enough` or the piles run dry, and returns the last card.
    #[inline(always)]
    fn draw_until<S: Sink>(
        &mut self,
        seat: Seat,
        cause: Cause,
        sink: &mut S,
        mut enough: impl FnMut(&Self, Card) -> bool,
    ) -> Option<Card> {
        let mut secret = Secret::new();
        let mut count = 0;
        let mut last = None;
        loop {
            self.refill_if_empty(sink);
            let Some(card) = self.pile.draw() else { break };
            self.hands[seat].put(card);
            self.drew_nothing = SeatSet::NONE;
            count += 1;
            last = Some(card);
            if S::WANTS_SECRETS {
                secret.push(card);
            }
            if enough(self, card) {
                break;
            }
        }
        let shown: &[Card] = if S::WANTS_SECRETS { &secret } else { &[] };
        sink.emit(Event::Drew { player: seat, count, cause }, shown);
        self.refill_if_empty(sink);
        last
    }

    #[inline(always)]
    pub(super) fn refill_if_empty(&mut self, sink: &mut impl Sink) {
        if self.pile.is_empty() {
            self.refill(sink);
        }
    }

    #[cold]
    fn refill(&mut self, sink: &mut impl Sink) {
        let [below @ .., _] = self.discards.cards() else { return };
        if below.is_empty() {
            return;
        }
        self.pile.add_to_bag(below);
        if self.rules.refill == Refill::InOrder {
            self.pile.keep_order();
        }
        self.discards.clear();
        self.discards.put(self.top);
        sink.emit(Event::Refilled { count: self.pile.len() as u8 }, &[]);
    }
}

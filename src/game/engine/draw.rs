//! Every way that cards leave the draw pile: a turn's draw, penalties, challenges and catches.

use super::event::emit_hand;
use super::game::Window;
use super::{Blockage, Cause, Event, Game, Mode, Phase, Seat, SeatSet, Sink};
use crate::game::cards::{Card, CardList, Faces, sort_on};
use crate::game::rules::{Draw, Drawn, Refill};

/// What a wrong challenge costs on top of the penalty.
const WRONG_CHALLENGE: u16 = 2;

impl<M: Mode> Game<M> {
    #[inline(always)]
    pub(super) fn draw_in_turn(&mut self, sink: &mut impl Sink) {
        let seat = self.turn;
        self.close_window();
        let enough = |game: &Self, face: Card, _: &mut _| {
            game.rules.draw == Draw::One || game.obligatory().contains(face)
        };
        let Some(card) = self.draw_until(seat, Cause::Turn, sink, enough) else {
            return self.draw_nothing(sink);
        };
        if self.is_unusual() {
            self.at_issue = card;
            return self.follow_unusual_draw(seat, sink);
        }
        let card = M::card(card);
        if self.playable(seat).contains(card) && self.rules.drawn != Drawn::Keep {
            self.await_drawn_card(Faces::only(card));
        } else {
            self.pass(sink);
        }
    }

    /// What follows the draw of a turn where it may have knocked `seat` out, or must be asked about.
    #[inline(always)]
    fn follow_unusual_draw(&mut self, seat: Seat, sink: &mut impl Sink) {
        if !self.survived(seat) {
            self.turns += 1;
            return self.block_at_turn_limit(sink);
        }
        let playable = self.playable(seat) & Faces::only(self.at_issue.face(self.side()));
        match self.rules.drawn {
            Drawn::Ask => self.await_drawn_card(playable),
            Drawn::MayPlay | Drawn::MustPlay if !playable.is_empty() => self.await_drawn_card(playable),
            Drawn::MayPlay | Drawn::MustPlay | Drawn::Keep => self.pass(sink),
        }
    }

    #[inline(always)]
    fn await_drawn_card(&mut self, playable: Faces) {
        self.phase = Phase::Drawn;
        M::assign(&mut self.allowed, playable);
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
        self.owes_color = false;
        self.suspect = None;
    }

    /// The player on turn draws what is pending and loses the turn.
    #[inline]
    pub(super) fn take_penalty(&mut self, cause: Cause, sink: &mut impl Sink) {
        let seat = self.turn;
        self.pay_penalty(seat, cause, sink);
        if self.survived(seat) {
            sink.emit(Event::Skipped { player: seat }, &[]);
            self.begin_turn(self.after(seat));
        }
    }

    /// `seat` draws what is at stake.
    #[inline(always)]
    pub(super) fn pay_penalty(&mut self, seat: Seat, cause: Cause, sink: &mut impl Sink) {
        let count = usize::from(std::mem::take(&mut self.pending));
        if self.owes_color() {
            self.owes_color = false;
            self.give_until_color(seat, count, cause, sink);
        } else {
            self.give(seat, count, cause, sink);
        }
    }

    /// Gives `seat` cards until one has the colour in force, and then `extra` more.
    #[cold]
    fn give_until_color<S: Sink>(&mut self, seat: Seat, extra: usize, cause: Cause, sink: &mut S) {
        let is_face_up = self.card_box().sets.roulettes.contains(self.top);
        let mut since_color: Option<usize> = None;
        self.draw_until(seat, cause, sink, |game: &Self, face: Card, sink: &mut S| {
            if is_face_up {
                sink.emit(Event::Revealed { player: seat, card: face }, &[]);
            }
            since_color = since_color.map(|drawn| drawn + 1).or((face.color() == game.color).then_some(0));
            since_color == Some(extra)
        });
    }

    /// The cards that the player on turn draws if they challenge and are wrong, beyond any drawn for a colour.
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
            if self.active().contains(suspect.seat) {
                self.pay_penalty(suspect.seat, Cause::Challenge, sink);
            }
            self.cancel_penalty();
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
        self.draw_until(seat, cause, sink, |_, _, _| {
            count -= 1;
            count == 0
        });
    }

    /// Draws for `seat` until a face is `enough`, the piles run dry or they are knocked out. It returns the last
    /// card, whole.
    #[inline(always)]
    fn draw_until<S: Sink>(
        &mut self,
        seat: Seat,
        cause: Cause,
        sink: &mut S,
        mut enough: impl FnMut(&Self, Card, &mut S) -> bool,
    ) -> Option<Card> {
        let mut secret = CardList::new();
        let mut count = 0;
        let mut last = None;
        loop {
            self.refill_if_empty(sink);
            let Some(card) = self.pile.draw().map(M::card) else { break };
            let face = self.hands.put(seat, card);
            self.drew_nothing = SeatSet::NONE;
            count += 1;
            last = Some(card);
            if S::WANTS_SECRETS {
                secret.push(face);
            }
            if enough(self, face, sink) || self.is_at_mercy(seat) {
                break;
            }
        }
        let shown: &[Card] = if S::WANTS_SECRETS { &secret } else { &[] };
        sink.emit(Event::Drew { player: seat, count, cause }, shown);
        if self.is_at_mercy(seat) && count > 0 {
            self.knock_out(seat, sink);
        }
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
        let [below @ .., top] = self.discards.cards() else { return };
        let top = *top;
        if below.is_empty() && self.exits.set_aside.is_empty() {
            return;
        }
        let mut set_aside = self.exits.set_aside.take();
        sort_on(&mut set_aside, self.hands.side());
        // What is added last is drawn first.
        set_aside.reverse();
        self.pile.add_to_bag(&set_aside);
        self.pile.add_to_bag(below);
        if self.rules.refill == Refill::InOrder {
            self.pile.keep_order();
        }
        self.discards.clear();
        self.discards.put(top);
        sink.emit(Event::Refilled { count: self.pile.len() as u8 }, &[]);
    }
}

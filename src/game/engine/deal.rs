//! The start of a round: the deal and the first card.

use super::attendance::Attendance;
use super::event::emit_hand;
use super::exits::Exits;
use super::ring::Ring;
use super::{Cause, Direction, Event, Game, MAX_PLAYERS, Mode, Phase, Seat, SeatSet, SetupError, Sink};
use crate::game::cards::{Card, Color, DrawPile, Effect, Faces, Side};
use crate::game::random::{Purpose, derive};
use crate::game::rules::{CardSet, FirstCard, Rules};

/// A top card chosen beforehand, and the colour in force if it is a wild that was given one.
pub(super) type Top = (Card, Option<Color>);

/// Makes `pile` the full, shuffled deck of a round. It does not depend on how earlier rounds went.
#[inline(always)]
pub(super) fn renew(pile: &mut DrawPile, rules: &Rules, seed: u64, round: u16) {
    pile.reset(derive(seed, Purpose::Deck, u64::from(round)));
    rules.fill(pile);
}

impl<M: Mode> Game<M> {
    /// Deals the next round from a fresh deck, the deal having passed one seat on.
    pub fn next_round(&mut self, sink: &mut impl Sink) -> Result<(), SetupError> {
        self.check_next_round()?;
        let mut next = self.clone();
        next.round += 1;
        let attendance = &mut next.attendance;
        attendance.playing = attendance.next_round();
        attendance.left = attendance.left.iter().filter(|&seat| !attendance.playing.contains(seat)).collect();
        attendance.returning = SeatSet::NONE;
        next.gather_players();
        next.dealer = next.ring.after(next.dealer, Direction::Forward);
        next.deal_afresh(sink)?;
        *self = next;
        Ok(())
    }

    /// Brings everyone in the match back into the round.
    fn gather_players(&mut self) {
        if self.active() != self.in_match() {
            self.ring = Ring::new(self.in_match());
        }
        self.exits = Exits::default();
    }

    fn check_next_round(&self) -> Result<(), SetupError> {
        match self.phase {
            Phase::RoundOver => Ok(()),
            Phase::MatchOver => Err(SetupError::MatchOver),
            Phase::Setup | Phase::Color | Phase::Turn | Phase::Drawn | Phase::More | Phase::Penalty => {
                Err(SetupError::RoundInPlay)
            }
        }
    }

    /// Starts a new match from `seed`, with the same rules and players. The result equals that of
    /// [`GameBuilder::start`](super::GameBuilder::start), without the cost of checking the table again.
    #[inline(always)]
    #[cfg_attr(not(feature = "table"), expect(dead_code))]
    pub(crate) fn restart(&mut self, seed: u64, sink: &mut impl Sink) -> Result<(), SetupError> {
        if self.ring.len() != self.players() {
            self.attendance = Attendance::of(Seat::all(self.players()).collect());
            self.gather_players();
        }
        self.end_round(None);
        self.seed = seed;
        self.round = 1;
        self.scores = [0; MAX_PLAYERS];
        self.champion = None;
        self.dealer = self.ring.after(Seat::FIRST, Direction::Reversed);
        self.deal_afresh(sink)
    }

    #[inline(always)]
    fn deal_afresh(&mut self, sink: &mut impl Sink) -> Result<(), SetupError> {
        renew(&mut self.pile, &self.rules, self.seed, self.round);
        self.hands.clear(self.players());
        let receivers = self.active();
        self.prepare_deal(receivers, None, true)?;
        self.deal(receivers, None, sink);
        Ok(())
    }

    /// Whether `card` may be the first of a round.
    #[inline(always)]
    fn may_open(&self, card: Card) -> bool {
        match self.rules.first_card {
            _ if !self.has_colors() => true,
            FirstCard::Apply => !self.card_box().sets.buried.contains(M::card(card)),
            FirstCard::Number => Faces::NUMBERS.contains(M::card(card)),
        }
    }

    /// Makes sure that [`Game::deal`] will find its cards. A `fresh` deck that happens to leave no
    /// card to open with is shuffled again; one that someone has arranged is refused.
    #[inline(always)]
    pub(super) fn prepare_deal(
        &mut self,
        receivers: SeatSet,
        top: Option<Top>,
        fresh: bool,
    ) -> Result<(), SetupError> {
        /// The most cards that `extra-wilds` adds.
        const EXTRA_WILDS: usize = 2;
        /// Enough for a box that has one card to open with, and leaves one after the deal.
        const SHUFFLES: usize = 10_000;

        let dealt = receivers.len() * self.rules.hand_size as usize;

        let needed = dealt + usize::from(top.is_none());
        if self.pile.len() < needed {
            return Err(SetupError::TooFewCards { needed, available: self.pile.len() });
        }
        let top_opens = top.is_some_and(|(card, color)| color.is_some() || self.may_open(card));
        let has_only_numbers = self.rules.cards == CardSet::Numbers && self.card_box().is_standard();
        let non_numbers = if has_only_numbers { 0 } else { self.card_box().sets.non_numbers };
        let a_number_is_left = fresh && self.pile.len() - dealt > non_numbers + EXTRA_WILDS;
        if top_opens || a_number_is_left {
            return Ok(());
        }
        let attempts = if fresh && self.pile.peek().any(|card| self.may_open(card)) { SHUFFLES } else { 1 };
        for _ in 0..attempts {
            if self.pile.peek().skip(dealt).any(|card| self.may_open(card)) {
                return Ok(());
            }
            self.pile.shuffle();
        }
        Err(SetupError::NoFirstCard { left: self.pile.len() - dealt })
    }

    #[inline(always)]
    pub(super) fn deal(&mut self, receivers: SeatSet, top: Option<Top>, sink: &mut impl Sink) {
        self.direction = Direction::Forward;
        self.turns = 0;
        self.drew_nothing = SeatSet::NONE;
        self.discards.clear();
        sink.emit(Event::RoundStarted { round: self.round, dealer: self.dealer }, &[]);
        let count = receivers.len();
        let hand_size = self.rules.hand_size as usize;
        let cards = self.pile.draw_many(count * hand_size);
        let from_the_dealer =
            self.ring.cycle(self.dealer, Direction::Forward).filter(|&seat| receivers.contains(seat));
        for (first, seat) in (0..count).zip(from_the_dealer) {
            // The cards are listed last first.
            let passes = cards.chunks_exact(count);
            self.hands.put_all(seat, passes.map(|pass| M::card(pass[count - 1 - first])));
        }
        for player in self.active().iter() {
            let hand = &self.hands[player];
            emit_hand(sink, Event::Dealt { player, count: hand.len() as u8 }, hand);
        }
        let (card, named) = match top {
            Some((card, Some(color))) if self.has_colors() => (card, Some(color)),
            _ => (self.flip_first_card(top.map(|(card, _)| card), sink), None),
        };
        self.discards.put(card);
        self.top = M::card(card).face(Side::Light);
        self.set_color(named.or(self.top.color()));
        sink.emit(Event::Flipped { card: self.top, color: named }, &[]);
        self.open(sink);
    }

    #[inline(always)]
    fn flip_first_card(&mut self, mut arranged: Option<Card>, sink: &mut impl Sink) -> Card {
        loop {
            let card = arranged.take().or_else(|| self.pile.draw()).expect("`prepare_deal` found an opener");
            if self.may_open(card) {
                return card;
            }
            self.pile.put_back(card);
            sink.emit(Event::Buried { card: card.face(Side::Light) }, &[]);
        }
    }

    /// Gives the first card its effect.
    #[inline(always)]
    fn open(&mut self, sink: &mut impl Sink) {
        let first = self.after(self.dealer);
        self.begin_turn_or_ask(first);
        // A wild with an effect is on top only if it was arranged with a colour, or if the box has no colours.
        if self.top.is_wild() || !self.has_colors() {
            return;
        }
        match **self.effects(self.top) {
            [Effect::Skip(count)] => self.skip_from(first, count, sink),
            [Effect::Reverse] => {
                self.reverse(sink);
                self.turn = self.dealer;
            }
            [Effect::NextDraws(count)] => {
                self.pending = count.into();
                self.take_penalty(Cause::Penalty, sink);
                self.end_round_if_one_is_left(sink);
            }
            [Effect::Flip] => {
                self.turn_over(sink);
                self.begin_turn_or_ask(first);
            }
            _ => {}
        }
    }
}

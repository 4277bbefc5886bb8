//! What each effect does.

use super::naming::AfterNaming;
use super::{Cause, Event, Game, Mode, Play, Seat, Sink};
use crate::game::cards::{Card, Color, Effect, Faces};
use crate::game::rules::LastDraw;

/// The play whose card is on top, and is taking effect.
#[derive(Clone, Copy)]
pub(super) struct Playing {
    pub seat: Seat,
    pub target: Option<Seat>,
    /// The colour that was in force before.
    pub covered: Option<Color>,
    /// Whether its player is sure to go out on it.
    pub is_last: bool,
}

impl<M: Mode> Game<M> {
    /// Takes the effects of the top card in order, and passes the turn.
    #[inline(never)]
    pub(super) fn take_effects(&mut self, playing: Playing, sink: &mut impl Sink) {
        let seat = playing.seat;
        let may_exchange = !self.hands[seat].is_empty();
        // After a jump-in it has been another's, who must not pass it on if they are knocked out.
        self.turn = seat;
        for &effect in self.rules.effects(self.top).iter() {
            let is_out = self.hands[seat].is_empty();
            if effect.decides_the_turn() && !is_out {
                self.take_effect(effect, playing, sink);
                return self.excuse_call();
            }
            if !effect.decides_the_turn() && (!effect.exchanges_hands() || may_exchange && !is_out) {
                self.take_effect(effect, playing, sink);
            }
            if !self.survived(seat) || self.ring.len() < 2 {
                return;
            }
        }
        self.excuse_call();
        match self.hands[seat].is_empty() {
            true => self.go_out(seat, false, sink),
            false => self.begin_turn(self.after(seat)),
        }
    }

    fn take_effect(&mut self, effect: Effect, playing: Playing, sink: &mut impl Sink) {
        let Playing { seat, target, covered, is_last } = playing;
        let target = target.filter(|&target| self.active().contains(target));
        match effect {
            Effect::OthersDraw(_) | Effect::TargetDraws(_)
                if is_last && self.rules.last_draw == LastDraw::Void => {}
            Effect::Nothing => {}
            Effect::Reverse => self.reverse(sink),
            Effect::OthersDraw(count) => {
                let ring = self.ring.clone();
                for other in ring.cycle(seat, self.direction).take(ring.len() - 1) {
                    self.give(other, count.into(), Cause::Penalty, sink);
                }
            }
            Effect::TargetDraws(count) => {
                target.into_iter().for_each(|target| self.give(target, count.into(), Cause::Penalty, sink));
            }
            Effect::YouDraw(count) => self.give(seat, count.into(), Cause::Penalty, sink),
            Effect::Swap => target.into_iter().for_each(|target| self.swap_hands(seat, target, sink)),
            Effect::Rotate => self.rotate_hands(seat, sink),
            Effect::Shuffle => self.shuffle_hands(seat, sink),
            Effect::DiscardColor => self.discard_color(seat, sink),
            Effect::NextDraws(count) => {
                let rebounds = self.card_box().listing_of(self.top.kind()).is_some_and(|card| card.rebounds);
                let victim = if rebounds && self.ring.len() == 2 { seat } else { self.after(seat) };
                self.raise_penalty(count.into());
                self.threaten(seat, victim, covered, sink);
            }
            Effect::NextDrawsUntilColor => {
                self.owes_color = true;
                self.threaten(seat, self.after(seat), covered, sink);
            }
            Effect::Skip(count) => self.skip_from(self.after(seat), count, sink),
            Effect::Again => {
                sink.emit(Event::SkippedAll { player: seat }, &[]);
                self.begin_turn(seat);
            }
            Effect::Roulette => self.ask_for_color(self.after(seat), AfterNaming::Draws),
            Effect::Flip => {
                self.turn_over(sink);
                match self.color {
                    Some(_) => self.begin_turn(self.after(seat)),
                    None => self.ask_for_color(seat, AfterNaming::PassesTurn),
                }
            }
        }
    }

    /// No call is owed by someone whom their own card has left with more cards than one, or with none.
    fn excuse_call(&mut self) {
        self.window.exposed.take_if(|exposed| self.hands[*exposed].len() != 1);
    }

    /// `seat` has played the card that is on top, and will have none left.
    #[inline(always)]
    pub(super) fn play_last_card(&mut self, seat: Seat, target: Option<Seat>, sink: &mut impl Sink) {
        let makes_others_draw =
            |effect: &Effect| matches!(effect, Effect::OthersDraw(_) | Effect::TargetDraws(_));
        if self.is_unusual()
            && (!self.hands[seat].is_empty() || self.effects(self.top).iter().any(makes_others_draw))
        {
            return self.take_effects(Playing { seat, target, covered: None, is_last: true }, sink);
        }
        self.go_out(seat, self.reverses(self.top), sink);
    }

    /// `count` players lose their turn, of whom `first` is the first.
    pub(super) fn skip_from(&mut self, first: Seat, count: u8, sink: &mut impl Sink) {
        let mut player = first;
        for _ in 0..count {
            sink.emit(Event::Skipped { player }, &[]);
            player = self.after(player);
        }
        self.begin_turn(player);
    }

    /// Puts the cards of `seat` that have the colour in force under the top card.
    #[cold]
    pub(super) fn discard_color(&mut self, seat: Seat, sink: &mut impl Sink) {
        let Some(top) = self.discards.pop() else { return };
        for card in (self.hands[seat].faces() & self.color_cards).iter() {
            while self.hands[seat].contains(card) {
                self.discards.put(self.hands.take(seat, card));
                sink.emit(Event::Discarded { player: seat, card }, &[]);
            }
        }
        self.discards.put(top);
    }

    /// Whether `card` adds to its player's hand, or takes other cards from it.
    #[inline(always)]
    pub(super) fn resizes_hand(&self, card: Card) -> bool {
        self.is_unusual() && self.card_box().sets.resizing.contains(card)
    }

    /// How many cards `seat` has left after `play`, whose card they hold, or has to exchange. A wild that has been
    /// given no colour counts as naming the one that they hold most of.
    #[inline(always)]
    pub(super) fn left_after(&self, seat: Seat, play: Play) -> usize {
        let left = self.hands[seat].len().saturating_sub(1);
        if self.resizes_hand(play.card()) { self.left_after_effects(seat, play, left) } else { left }
    }

    #[cold]
    fn left_after_effects(&self, seat: Seat, play: Play, mut left: usize) -> usize {
        let hand = &self.hands[seat];
        let color = play.color().or_else(|| self.has_colors().then(|| hand.main_color()));
        let of_color = color.map_or(0, |color| hand.count_among(Faces::of_color(color)));
        let mut to_discard = of_color.saturating_sub(usize::from(!play.card().is_wild()));
        for &effect in self.effects(play.card()).iter() {
            if effect == Effect::DiscardColor {
                left -= std::mem::take(&mut to_discard);
            } else if let Effect::YouDraw(count) = effect {
                left += usize::from(count);
            } else if effect.exchanges_hands() && left > 0 && hand.len() > 1 {
                break;
            }
        }
        left
    }
}

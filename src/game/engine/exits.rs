//! Leaving a round: going out, with or without `places`, and being knocked out under `mercy`.

use arrayvec::ArrayVec;

use super::naming::AfterNaming;
use super::{Cause, Event, Game, MAX_PLAYERS, Mode, Seat, SeatSet, Sink};
use crate::game::cards::{Card, CardList, Effect};
use crate::game::rules::LastDraw;

/// Who has left the round while it goes on.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Exits {
    /// Those who have gone out, in order.
    pub places: ArrayVec<Seat, MAX_PLAYERS>,
    pub knocked_out: SeatSet,
    /// The cards of those who were knocked out, until the next refill.
    pub set_aside: CardList,
}

impl<M: Mode> Game<M> {
    /// Those who have gone out of this round under `places`, in order.
    pub fn places(&self) -> &[Seat] {
        &self.exits.places
    }

    /// Those who have been knocked out of this round under `mercy`.
    pub const fn knocked_out(&self) -> SeatSet {
        self.exits.knocked_out
    }

    /// The cards of those who were knocked out. They join the deck at the next refill.
    pub fn set_aside(&self) -> &[Card] {
        &self.exits.set_aside
    }

    /// `seat` has no card left. If theirs on top `reverses`, it has yet to do so.
    pub(super) fn go_out(&mut self, seat: Seat, reverses: bool, sink: &mut impl Sink) {
        let effects = *self.effects(self.top);
        self.raise_penalty(effects.draws().into());
        self.owes_color = effects.last() == Some(&Effect::NextDrawsUntilColor);
        if self.is_unusual() && *effects == [Effect::Flip] {
            self.turn_over(sink);
        }
        if self.is_unusual() && self.rules.places {
            let skips = if let [.., Effect::Skip(count)] = *effects { count } else { 0 };
            return self.take_a_place(seat, reverses, skips, sink);
        }
        if self.is_penalty_due() && self.rules.last_draw == LastDraw::Drawn {
            if reverses {
                self.reverse(sink);
            }
            self.pay_penalty(self.after(seat), Cause::Penalty, sink);
        }
        self.score_round(seat, sink);
    }

    #[inline]
    const fn is_penalty_due(&self) -> bool {
        self.pending > 0 || self.owes_color()
    }

    /// `seat` leaves the round, having gone out on a card that `reverses`, or `skips` some players.
    #[cold]
    fn take_a_place(&mut self, seat: Seat, reverses: bool, skips: u8, sink: &mut impl Sink) {
        self.exits.places.push(seat);
        self.ring.remove(seat);
        sink.emit(Event::Placed { player: seat, place: self.exits.places.len() as u8 }, &[]);
        if reverses {
            self.reverse(sink);
        }

        let next = self.after(seat);
        self.begin_turn_or_ask(next);
        match self.rules.last_draw {
            LastDraw::Drawn if self.is_penalty_due() => self.take_penalty(Cause::Penalty, sink),
            LastDraw::Void if self.is_penalty_due() => self.cancel_penalty(),
            _ if skips > 0 && self.ring.len() > 1 => self.skip_from(next, skips, sink),
            LastDraw::Drawn | LastDraw::Void => {}
        }
        if self.ring.len() > 1 {
            self.refill_if_empty(sink);
            self.block_at_turn_limit(sink);
        }
    }

    /// Whether a draw has brought `seat` to the limit of `mercy`.
    #[inline(always)]
    pub(super) fn is_at_mercy(&self, seat: Seat) -> bool {
        self.is_unusual() && self.rules.mercy > 0 && self.hands[seat].len() >= self.rules.mercy as usize
    }

    /// Whether `seat`, who has just drawn, is still in the round.
    #[inline(always)]
    pub(super) fn survived(&self, seat: Seat) -> bool {
        !self.is_unusual() || self.active().contains(seat)
    }

    /// Sets the cards of `seat` aside. If it was their turn, the next player takes an ordinary one.
    #[cold]
    pub(super) fn knock_out(&mut self, seat: Seat, sink: &mut impl Sink) {
        let hand = self.hands.take_all(seat);
        self.exits.set_aside.extend(hand.iter().copied());
        self.exits.knocked_out = self.exits.knocked_out.with(seat);
        sink.emit(Event::KnockedOut { player: seat, count: hand.len() as u8 }, &[]);
        self.drop_out_of_round(seat);
    }

    /// Takes `seat` out of the order of play, and passes on any decision that was theirs.
    pub(super) fn drop_out_of_round(&mut self, seat: Seat) {
        self.ring.remove(seat);
        self.drew_nothing = SeatSet::NONE;
        self.window.exposed.take_if(|exposed| *exposed == seat);
        if self.turn() != Some(seat) {
            return;
        }
        self.cancel_penalty();
        self.window.called = false;
        self.after_naming = AfterNaming::TakesTurn;
        self.begin_turn_or_ask(self.after(seat));
    }

    /// Scores a round that has no two players left. The first who went out wins it, or else the one who is left.
    #[inline(always)]
    pub(super) fn end_round_if_one_is_left(&mut self, sink: &mut impl Sink) {
        if self.ring.len() < 2
            && self.phase.in_play()
            && let Some(winner) = self.places().first().copied().or(self.active().iter().next())
        {
            self.score_round(winner, sink);
        }
    }
}

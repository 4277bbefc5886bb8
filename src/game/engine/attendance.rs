//! Leaving a match, and joining one.

use super::event::emit_hand;
use super::ring::Ring;
use super::{Event, Game, Mode, Phase, Seat, SeatSet, SetupError, Sink};
use crate::game::rules::Scoring;

/// Who is in the match. A seat that is in none of these has been eliminated.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Attendance {
    pub playing: SeatSet,
    pub left: SeatSet,
    /// Those who have left, and will be dealt in again at the next round.
    pub returning: SeatSet,
}

impl Attendance {
    pub(super) const fn of(playing: SeatSet) -> Self {
        Self { playing, left: SeatSet::NONE, returning: SeatSet::NONE }
    }

    /// Who will be dealt the next round.
    pub(super) fn next_round(self) -> SeatSet {
        self.playing.iter().chain(self.returning.iter()).collect()
    }
}

/// Why someone cannot join a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum JoinError {
    /// The match has ended.
    MatchOver,
    /// A newcomer would make the teams uneven.
    Teams,
    /// The rule set seats no more, the seats of those who left included.
    Full,
    /// That seat is in the match, or has asked to return already.
    Playing,
    /// That seat has been eliminated.
    Eliminated,
    /// The piles, or a fresh deck, would run out.
    TooFewCards,
}

impl<M: Mode> Game<M> {
    /// Seats a newcomer after the last seat, and during a round deals them a hand. A refusal changes nothing.
    pub fn join(&mut self, sink: &mut impl Sink) -> Result<Seat, JoinError> {
        self.check_open_to_joiners()?;
        let is_free = |_: &Seat| self.rules.base.players().contains(&(self.players() + 1));
        let seat = Seat::new(self.players()).filter(is_free).ok_or(JoinError::Full)?;
        self.seat_newcomer(seat, sink)?;
        Ok(seat)
    }

    /// As [`Game::join`], but in the place of someone who is out of the match, whose score is forgotten.
    #[cfg_attr(not(feature = "table"), expect(dead_code))]
    pub(crate) fn take_over(&mut self, seat: Seat, sink: &mut impl Sink) -> Result<(), JoinError> {
        self.check_open_to_joiners()?;
        // A challenge would show the newcomer's hand.
        if self.attendance.next_round().contains(seat) || self.suspect() == Some(seat) {
            return Err(JoinError::Playing);
        }
        self.seat_newcomer(seat, sink)
    }

    fn seat_newcomer(&mut self, seat: Seat, sink: &mut impl Sink) -> Result<(), JoinError> {
        self.check_fresh_deck_suffices()?;
        let hand_size = self.rules.hand_size as usize;
        let available = self.pile.len() + self.discards.len().saturating_sub(1) + self.set_aside().len();
        if self.phase.in_play() && available < hand_size {
            return Err(JoinError::TooFewCards);
        }

        // Where high scores lose, a newcomer starts level with the worst.
        let highest = self.in_match().iter().map(|seat| self.scores[seat]).max().unwrap_or(0);
        self.scores[seat] = if self.rules.scoring == Scoring::Winner { 0 } else { highest };
        self.players = self.players.max(seat.index() as u8 + 1);
        self.attendance.left = self.attendance.left.without(seat);
        self.attendance.playing = self.attendance.playing.with(seat);
        self.ring = Ring::new(self.active().with(seat));
        self.drew_nothing = SeatSet::NONE;
        sink.emit(Event::Joined { player: seat }, &[]);
        if self.phase.in_play() {
            self.deal_late(seat, hand_size, sink);
        }
        Ok(())
    }

    /// Gives `seat`, who has left, their seat and score back from the next round. A refusal changes nothing.
    pub fn rejoin(&mut self, seat: Seat, sink: &mut impl Sink) -> Result<(), JoinError> {
        self.check_open_to_joiners()?;
        if self.attendance.next_round().contains(seat) {
            return Err(JoinError::Playing);
        }
        if !self.attendance.left.contains(seat) {
            return Err(JoinError::Eliminated);
        }
        self.check_fresh_deck_suffices()?;
        self.attendance.returning = self.attendance.returning.with(seat);
        sink.emit(Event::Joined { player: seat }, &[]);
        Ok(())
    }

    /// Whether `seat` has left, and has not asked to return.
    #[cfg_attr(not(feature = "table"), expect(dead_code))]
    pub(crate) const fn has_left(&self, seat: Seat) -> bool {
        self.attendance.left.contains(seat) && !self.attendance.returning.contains(seat)
    }

    fn check_open_to_joiners(&self) -> Result<(), JoinError> {
        if self.phase == Phase::MatchOver {
            return Err(JoinError::MatchOver);
        }
        if self.rules.teams { Err(JoinError::Teams) } else { Ok(()) }
    }

    /// Whether the next round could be dealt to one more, with a card left to open it.
    fn check_fresh_deck_suffices(&self) -> Result<(), JoinError> {
        let dealt = (self.attendance.next_round().len() + 1) * self.rules.hand_size as usize;
        if dealt < self.rules.deck().len() { Ok(()) } else { Err(JoinError::TooFewCards) }
    }

    /// Deals a hand in mid-round. It is no draw, so it knocks no one out.
    fn deal_late(&mut self, player: Seat, count: usize, sink: &mut impl Sink) {
        for _ in 0..count {
            self.refill_if_empty(sink);
            self.hands.put_all(player, self.pile.draw().into_iter());
        }
        emit_hand(sink, Event::Dealt { player, count: count as u8 }, &self.hands[player]);
        self.refill_if_empty(sink);
    }

    /// Ends the match with no champion. A round that is in play is not scored.
    #[cfg_attr(not(feature = "table"), expect(dead_code))]
    pub(crate) fn abandon(&mut self, sink: &mut impl Sink) -> Result<(), SetupError> {
        if self.phase == Phase::MatchOver {
            return Err(SetupError::MatchOver);
        }
        if self.phase.in_play() {
            self.end_round(None);
        }
        self.end_match(None, sink);
        Ok(())
    }

    #[cold]
    pub(super) fn leave(&mut self, seat: Seat, sink: &mut impl Sink) {
        let hand = self.hands.take_all(seat);
        hand.iter().for_each(|&card| self.pile.put_back(card));
        self.attendance.playing = self.attendance.playing.without(seat);
        self.attendance.left = self.attendance.left.with(seat);
        if self.phase.in_play() {
            self.exits.places.retain(|placed| *placed != seat);
            self.exits.knocked_out = self.exits.knocked_out.without(seat);
        }
        self.drop_out_of_round(seat);
        sink.emit(Event::Left { player: seat, count: hand.len() as u8 }, &[]);

        let next = Ring::new(self.in_match()).after(seat, self.direction);
        let one_side_is_left = self.in_match().iter().all(|other| self.same_side(next, other));
        if one_side_is_left && self.phase != Phase::MatchOver {
            if self.phase.in_play() {
                self.end_round(Some(next));
            }
            self.end_match(Some(next), sink);
        }
    }
}

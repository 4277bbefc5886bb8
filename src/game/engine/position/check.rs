//! Whether a position can be played from.

use super::{Detail, Pile, Role};
use crate::game::cards::{Faces, Side};
use crate::game::engine::{Game, Phase, Seat, SeatSet};
use crate::game::rules::{Catch, Drawn, Scoring, Stacking};

/// Why an arranged position cannot be played from. It prints as the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct PositionError(pub(crate) Flaw);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Flaw {
    /// There is no one to play against.
    OneSide,
    /// Someone who is out of a round in play has a hand.
    OutWithCards,
    /// A penalty is pending that the rules would have had drawn at once.
    NoAnswer,
    /// The rules, or the rest of the position, contradict this.
    Unmet(Detail),
}

impl Game {
    pub(super) fn check_position(&self, details: &[Detail]) -> Result<(), PositionError> {
        let in_play = self.phase.in_play();
        let playing = if in_play { self.active() } else { self.in_match() };
        let has_opponent = |seat: Seat| playing.iter().any(|other| !self.same_side(seat, other));
        if playing.is_empty() || self.phase != Phase::MatchOver && !playing.iter().any(has_opponent) {
            return Err(PositionError(Flaw::OneSide));
        }
        let is_out_with_cards = |seat: Seat| !self.active().contains(seat) && !self.hand(seat).is_empty();
        if in_play && Seat::all(self.players()).any(is_out_with_cards) {
            return Err(PositionError(Flaw::OutWithCards));
        }
        // A penalty explains a suspect, and is the likelier to be at fault.
        let unmet = details.iter().filter(|detail| !self.bears_out(detail));
        let unmet = unmet.min_by_key(|detail| matches!(detail, Detail::Players(..)));
        if let Some(detail) = unmet {
            return Err(PositionError(Flaw::Unmet(detail.clone())));
        }
        let may_stack = self.rules.stacking != Stacking::Off && !self.owes_color;
        if self.phase == Phase::Penalty && !may_stack && self.suspect.is_none() {
            return Err(PositionError(Flaw::NoAnswer));
        }
        Ok(())
    }

    fn bears_out(&self, detail: &Detail) -> bool {
        match *detail {
            Detail::Players(role, ref seats) => {
                let is_distinct = seats.iter().copied().collect::<SeatSet>().len() == seats.len();
                is_distinct && seats.iter().all(|&seat| self.may_have(role, seat))
            }
            Detail::Side(side) => side == Side::Light || self.card_box().is_two_sided(),
            Detail::Color(shade) => {
                let fits_the_top = self.top.color().is_none_or(|color| color == shade.lane());
                self.has_colors() && fits_the_top && shade.side() == self.side()
            }
            Detail::AfterNaming(_) => self.phase == Phase::Color,
            Detail::Drawn(_) => {
                let is_asked = self.rules.drawn == Drawn::Ask;
                let may_play = self.rules.drawn != Drawn::Keep && !self.allowed.is_empty();
                self.phase == Phase::Drawn && (is_asked || may_play)
            }
            Detail::Pending(count) => {
                let has_a_cause = self.owes_color || count > 0 && self.effects(self.at_issue).draws() > 0;
                self.phase == Phase::Penalty && has_a_cause
            }
            Detail::Stacked(card) => {
                self.phase == Phase::Penalty && self.card_box().faces(self.side()).contains(card)
            }
            Detail::Covered(shade) => self.suspect.is_some() && shade.side() == self.side(),
            Detail::Phase(Phase::More) => {
                let can_follow = Faces::NUMBERS.contains(self.top) && !self.playable(self.turn).is_empty();
                self.phase == Phase::More && self.rules.multiples && can_follow
            }
            Detail::Phase(phase) => self.phase == phase,
            Detail::Cards(Pile::Aside, ref cards) => cards.is_empty() || self.rules.mercy > 0,
            Detail::Cards(Pile::Discards, _) | Detail::Round(_) | Detail::Turns(_) | Detail::Direction(_) => {
                true
            }
        }
    }

    fn may_have(&self, role: Role, seat: Seat) -> bool {
        let in_play = self.phase.in_play();
        let is_playing = in_play && self.active().contains(seat);
        let was_playing = !in_play || self.in_match().contains(seat);
        match role {
            Role::Turn | Role::Waited | Role::Stuck => is_playing,
            Role::Exposed => is_playing && self.hand(seat).len() == 1 && self.rules.catch != Catch::Off,
            Role::Called => self.turn() == Some(seat),
            Role::Suspect => {
                let rebounds = self.card_box().listing_of(self.top.kind()).is_some_and(|card| card.rebounds);
                self.phase == Phase::Penalty
                    && self.may_be_challenged(self.top)
                    && (seat != self.turn || rebounds)
            }
            Role::Guilty => self.suspect() == Some(seat),
            Role::Places => self.rules.places && was_playing && !self.knocked_out().contains(seat),
            Role::KnockedOut => self.rules.mercy > 0 && was_playing,
            Role::Returning => self.attendance.left.contains(seat) && !self.rules.teams,
            Role::Eliminated => {
                self.rules.scoring == Scoring::Elimination && !self.attendance.left.contains(seat)
            }
            Role::Champion => self.phase == Phase::MatchOver,
            Role::Left | Role::Winner => true,
        }
    }
}

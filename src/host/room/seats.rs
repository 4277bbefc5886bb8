//! Whose each seat of the match is, and which are free.

use super::keys::TokenHash;
use super::ledger::Ledger;
use super::members::Member;
use crate::game::engine::{Phase, Seat};
use crate::language::{At, Change, Name, Seating, find_seat};

impl Ledger {
    pub(super) fn seat_named(&self, name: &Name) -> Option<Seat> {
        find_seat(name, self.referee.names())
    }

    /// The seat that `token` holds.
    pub(super) fn seat_of(&self, token: &TokenHash) -> Option<Seat> {
        self.seat_named(&self.data.members.holding(token).filter(|member| !member.is_waiting)?.name)
    }

    pub(super) fn member_at(&self, seat: Seat) -> Option<&Member> {
        self.data.members.named(self.referee.name(seat)).filter(|member| !member.is_waiting)
    }

    /// Whether `seat` is neither a person's nor a bot's any more.
    pub(super) fn is_given_up(&self, seat: Seat) -> bool {
        let has_left = self.referee.game().is_some_and(|game| game.has_left(seat));
        self.member_at(seat).is_none() && (has_left || self.referee.is_human(seat))
    }

    pub(super) fn taken_seats(&self) -> impl Iterator<Item = Seat> {
        self.referee.seats().filter(|&seat| !self.is_given_up(seat))
    }

    /// The members who are still in the match.
    pub(super) fn people_in_the_match(&self) -> impl Iterator<Item = &Member> {
        let seats = self.referee.game().into_iter().flat_map(|game| game.in_match().iter());
        seats.filter_map(|seat| self.member_at(seat))
    }

    /// Those of the members and the bots.
    pub(super) fn names_in_use(&self) -> Vec<Name> {
        let seated = self.taken_seats().map(|seat| self.referee.name(seat));
        seated.chain(self.data.members.waiting().map(|member| &member.name)).cloned().collect()
    }

    pub(super) fn is_between_matches(&self) -> bool {
        matches!(self.referee.phase(), Phase::Setup | Phase::MatchOver)
    }

    /// How many more this match could seat, or once it is over, the next.
    pub(super) fn free_seats(&self) -> usize {
        if self.referee.rules().teams && !self.is_between_matches() { 0 } else { self.unused_seats() }
    }

    /// How many more the rule set has seats for.
    pub(super) fn unused_seats(&self) -> usize {
        self.referee.rules().base.players().end().saturating_sub(self.taken_seats().count())
    }

    /// Those who wait, and for whom there is a seat.
    pub(super) fn next_to_be_seated(&self) -> impl Iterator<Item = &Member> {
        self.data.members.waiting().take(self.free_seats())
    }

    /// The change that seats a newcomer. A freed seat is taken only if its name is in the way or there is no other,
    /// since the log then tells all that seat's past under the new name.
    pub(super) fn seating_of(&self, name: &At<Name>) -> Change {
        let referee = &self.referee;
        let freed = || referee.seats().filter(|&seat| self.is_given_up(seat)).map(|seat| referee.name(seat));
        let is_full = referee.names().len() >= *referee.rules().base.players().end();
        let replaced = freed().find(|old| old.looks_like(&name.value)).or(freed().next().filter(|_| is_full));
        Change::Seating(match replaced {
            Some(old) => Seating::Replace(name.clone(), At { value: old.clone(), span: name.span }),
            None => Seating::Join(name.clone()),
        })
    }
}

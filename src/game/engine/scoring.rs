//! How rounds and matches end.

use super::{Blockage, Event, Game, Mode, Phase, Seat, SeatSet, Sink};
use crate::game::cards::{CardBox, Faces};
use crate::game::rules::Scoring;

/// The rounds after which a match ends with no winner.
pub const MAX_ROUNDS: u16 = 1000;

/// What the hand of a player who was knocked out counts.
const KNOCKED_OUT_POINTS: u32 = 250;

impl<M: Mode> Game<M> {
    /// What the cards of `seat` count against them if the round is scored now.
    #[inline]
    pub fn points_held(&self, seat: Seat) -> u32 {
        if self.is_unusual() && self.knocked_out().contains(seat) {
            return KNOCKED_OUT_POINTS;
        }
        match M::IS_USUAL {
            true => CardBox::standard_hand_points(&self.hands[seat], self.rules.wild_points),
            false => self.rules.hand_points(&self.hands[seat]),
        }
    }

    pub(super) fn score_round(&mut self, winner: Seat, sink: &mut impl Sink) {
        self.end_round(Some(winner));
        let seats = self.in_match().iter();
        let opponents = seats.clone().filter(|&seat| !self.same_side(seat, winner));
        let points = opponents.map(|seat| self.points_held(seat)).sum();
        sink.emit(Event::RoundWon { player: winner, points }, &[]);

        for player in seats {
            let points = match self.rules.scoring {
                Scoring::Winner if self.same_side(player, winner) => points,
                Scoring::Lowest | Scoring::Elimination if player != winner => self.points_held(player),
                Scoring::Winner | Scoring::Lowest | Scoring::Elimination => continue,
            };
            self.scores[player] = self.scores[player].saturating_add(points);
            sink.emit(Event::Scored { player, points, total: self.scores[player] }, &[]);
        }

        let champion = match self.rules.scoring {
            _ if self.rules.target == 0 => self.rules.is_single_round().then_some(winner),
            Scoring::Winner => (self.scores[winner] >= self.rules.target).then_some(winner),
            Scoring::Lowest => self.lowest_at_target(),
            Scoring::Elimination => self.eliminate(winner, sink),
        };
        self.end_match_if_due(champion, sink);
    }

    /// Ends the match if the round has made a `champion`, or was the last.
    #[inline]
    fn end_match_if_due(&mut self, mut champion: Option<Seat>, sink: &mut impl Sink) {
        if self.rules.rounds > 0 && u32::from(self.round) >= self.rules.rounds {
            champion = champion.or_else(|| self.leader());
        }
        if champion.is_some() || self.rules.is_single_round() || self.round >= MAX_ROUNDS {
            self.end_match(champion, sink);
        }
    }

    /// Who has the best score, unless two sides tie. Of partners it is the round's winner, or else the first.
    #[cold]
    fn leader(&self) -> Option<Seat> {
        let seats = self.in_match().iter();
        let scores = seats.clone().map(|seat| self.scores[seat]);
        let best = if self.rules.scoring == Scoring::Winner { scores.max() } else { scores.min() }?;
        let leaders: SeatSet = seats.filter(|&seat| self.scores[seat] == best).collect();
        let leader = self.winner.filter(|&winner| leaders.contains(winner)).or(leaders.iter().next())?;
        leaders.iter().all(|seat| self.same_side(seat, leader)).then_some(leader)
    }

    /// The one player with the lowest total, once anyone has reached the target.
    fn lowest_at_target(&self) -> Option<Seat> {
        let is_reached = self.in_match().iter().any(|seat| self.scores[seat] >= self.rules.target);
        self.leader().filter(|_| is_reached)
    }

    /// Puts out those at the target, and returns `winner` if no one else is left.
    fn eliminate(&mut self, winner: Seat, sink: &mut impl Sink) -> Option<Seat> {
        for player in self.in_match().without(winner).iter() {
            if self.scores[player] >= self.rules.target {
                self.attendance.playing = self.attendance.playing.without(player);
                self.ring.remove(player);
                sink.emit(Event::Eliminated { player }, &[]);
            }
        }
        (self.in_match().len() == 1).then_some(winner)
    }

    /// Ends a round that cannot go on. It has a winner only if someone has taken a place.
    #[cold]
    pub(super) fn block(&mut self, reason: Blockage, sink: &mut impl Sink) {
        sink.emit(Event::Blocked { reason }, &[]);
        if let Some(&first_out) = self.places().first() {
            return self.score_round(first_out, sink);
        }
        self.end_round(None);
        self.end_match_if_due(None, sink);
    }

    /// Closes every open decision, so that none reaches the next round.
    pub(super) fn end_round(&mut self, winner: Option<Seat>) {
        self.phase = Phase::RoundOver;
        self.winner = winner;
        self.allowed = Faces::NONE;
        self.cancel_penalty();
        self.close_window();
    }

    pub(super) fn end_match(&mut self, champion: Option<Seat>, sink: &mut impl Sink) {
        self.phase = Phase::MatchOver;
        self.champion = champion;
        sink.emit(Event::MatchOver { champion }, &[]);
    }
}

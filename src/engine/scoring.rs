//! How rounds and matches end.

use super::{Blockage, Event, Game, Phase, Seat, Sink};
use crate::cards::Faces;
use crate::rules::Scoring;

/// The rounds after which a match ends with no winner.
pub const MAX_ROUNDS: u16 = 1000;

impl Game {
    pub(super) fn score_round(&mut self, winner: Seat, sink: &mut impl Sink) {
        self.end_round(Some(winner));
        let rules = self.rules;
        let seats = self.active().iter();
        let opponents = seats.clone().filter(|&seat| !self.same_side(seat, winner));
        let points = opponents.map(|seat| rules.hand_points(&self.hands[seat])).sum();
        sink.emit(Event::RoundWon { player: winner, points }, &[]);

        for player in seats {
            let points = match rules.scoring {
                Scoring::Winner if self.same_side(player, winner) => points,
                Scoring::Lowest | Scoring::Elimination if player != winner => {
                    rules.hand_points(&self.hands[player])
                }
                _ => continue,
            };
            self.scores[player] = self.scores[player].saturating_add(points);
            sink.emit(Event::Scored { player, points, total: self.scores[player] }, &[]);
        }

        let champion = match rules.scoring {
            _ if rules.target == 0 => Some(winner),
            Scoring::Winner => (self.scores[winner] >= rules.target).then_some(winner),
            Scoring::Lowest => self.lowest_at_target(),
            Scoring::Elimination => self.eliminate(winner, sink),
        };
        if champion.is_some() || self.round >= MAX_ROUNDS {
            self.end_match(champion, sink);
        }
    }

    /// The one player with the lowest total, once anyone has reached the target.
    fn lowest_at_target(&self) -> Option<Seat> {
        let seats = self.active().iter();
        let lowest = seats.clone().min_by_key(|&seat| self.scores[seat])?;
        let tied = seats.clone().any(|seat| seat != lowest && self.scores[seat] == self.scores[lowest]);
        (!tied && seats.clone().any(|seat| self.scores[seat] >= self.rules.target)).then_some(lowest)
    }

    /// Puts out those at the target, and returns `winner` if no one else is left.
    fn eliminate(&mut self, winner: Seat, sink: &mut impl Sink) -> Option<Seat> {
        for player in self.active().without(winner).iter() {
            if self.scores[player] >= self.rules.target {
                self.ring.remove(player);
                sink.emit(Event::Eliminated { player }, &[]);
            }
        }
        (self.ring.len() == 1).then_some(winner)
    }

    #[cold]
    pub(super) fn block(&mut self, reason: Blockage, sink: &mut impl Sink) {
        self.end_round(None);
        sink.emit(Event::Blocked { reason }, &[]);
        if self.rules.target == 0 || self.round >= MAX_ROUNDS {
            self.end_match(None, sink);
        }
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

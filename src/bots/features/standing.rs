//! What the scores say of who will win the match.

use crate::bots::memory::quad::flag;
use crate::game::engine::{Game, MAX_PLAYERS, Phase, Seat, SeatSet, View};
use crate::game::rules::{CardSet, Rules, Scoring};

/// The scores of a match that is not over.
#[derive(Clone, Copy)]
pub(crate) struct Standing<'a> {
    pub rules: &'a Rules,
    pub in_match: SeatSet,
    pub scores: [f32; MAX_PLAYERS],
    pub rounds_played: u16,
}

/// About the points that a player is left with when another goes out.
pub(crate) fn typical_hand(rules: &Rules) -> f32 {
    match rules.cards {
        CardSet::Standard => 40.0,
        CardSet::Numbers => 10.0,
        CardSet::NoMercy => 150.0,
        CardSet::Flip => 65.0,
    }
}

impl<'a> Standing<'a> {
    /// As it was before the round of `view`.
    pub(crate) fn of(view: &View<'a>) -> Self {
        let mut scores = [0.0; MAX_PLAYERS];
        view.in_match().iter().for_each(|seat| scores[seat] = view.score(seat) as f32);
        Self { rules: view.rules(), in_match: view.in_match(), scores, rounds_played: view.round() - 1 }
    }

    /// The chance that the side of `seat` wins the match, once `game` has finished a round.
    pub(crate) fn chance_after_round(game: &Game, seat: Seat) -> f32 {
        if game.phase() == Phase::MatchOver {
            return flag(game.champion().is_some_and(|champion| game.same_side(seat, champion)));
        }
        Standing { rounds_played: game.round(), ..Standing::of(&game.view(seat)) }.chance(seat)
    }

    /// The chance that the side of `seat` wins, if all play equally well.
    ///
    /// A lead counts for as much as it is large beside the luck of the rounds that are still to come.
    pub(crate) fn chance(&self, seat: Seat) -> f32 {
        /// Makes a softmax agree with the chances of normally distributed scores.
        const STEEPNESS: f32 = 1.3;

        let scale = STEEPNESS / self.luck_to_come();
        let merit = |seat: Seat| match self.rules.scoring {
            Scoring::Winner => scale * self.scores[seat],
            Scoring::Lowest | Scoring::Elimination => -scale * self.scores[seat],
        };
        let best = self.in_match.iter().map(merit).fold(f32::MIN, f32::max);
        let mut own = 0.0;
        let mut all = 0.0;
        for other in self.in_match.iter() {
            let weight = libm::expf(merit(other) - best);
            all += weight;
            if self.rules.same_side(seat.index(), other.index()) {
                own += weight;
            }
        }
        own / all
    }

    /// The spread of the points that a player is yet to score.
    fn luck_to_come(&self) -> f32 {
        let players = self.in_match.len().max(2) as f32;
        let hand = typical_hand(self.rules);
        let scores = || self.in_match.iter().map(|seat| self.scores[seat]);
        let highest = scores().fold(0.0, f32::max);
        // The score that decides when the match ends, and the spread of one round's points.
        let (decisive, spread) = match self.rules.scoring {
            Scoring::Winner => (highest, 1.1 * hand * (players - 1.0).sqrt()),
            Scoring::Lowest => (highest, hand),
            Scoring::Elimination => (scores().sum::<f32>() / players, hand),
        };
        let by_target = match self.rules.target {
            0 => f32::MAX,
            target => (target as f32 - decisive).max(0.0) / (spread * 0.9) + 1.0,
        };
        let by_rounds = match self.rules.rounds {
            0 => f32::MAX,
            rounds => (rounds as f32 - f32::from(self.rounds_played)).max(1.0),
        };
        spread * by_target.min(by_rounds).sqrt()
    }
}

//! What a practice round was worth to a seat.

use crate::bots::{Standing, typical_hand};
use crate::game::engine::{Game, Seat};
use crate::game::rules::Scoring;

/// 1 if the side of `seat` went out first, and otherwise 0.
pub(super) fn for_the_round(game: &Game, seat: Seat) -> f32 {
    f32::from(u8::from(game.winner().is_some_and(|winner| game.same_side(seat, winner))))
}

/// How the round that `game` has finished changed the chance of `seat` to win the match.
///
/// It is scaled by what a good round and a bad one would have done, so that every table teaches as much.
pub(super) fn for_the_match(before: &Standing<'_>, game: &Game, seat: Seat) -> f32 {
    /// The rewards for a bad round and a good one. They leave a critic, whose opinion is a chance, room on each side.
    const BAD: f32 = 0.15;
    const GOOD: f32 = 0.75;
    /// A match that is all but decided is not blown up beyond this.
    const LEAST_AT_STAKE: f32 = 0.04;

    let chance = Standing::chance_after_round(game, seat);
    let bad = after_a_win_of(before, game.after(seat), seat).chance(seat);
    let good = after_a_win_of(before, seat, game.after(seat)).chance(seat);
    let share = (chance - bad) / (good - bad).max(LEAST_AT_STAKE);
    BAD + (GOOD - BAD) * share.clamp(-2.0, 3.0)
}

/// The standing once `winner` has gone out, leaving `loser` with half as much again as the others.
fn after_a_win_of<'a>(before: &Standing<'a>, winner: Seat, loser: Seat) -> Standing<'a> {
    let mut after = *before;
    for holder in before.in_match.without(winner).iter() {
        let points = typical_hand(before.rules) * if holder == loser { 1.5 } else { 1.0 };
        match before.rules.scoring {
            Scoring::Winner => after.scores[winner] += points,
            Scoring::Lowest | Scoring::Elimination => after.scores[holder] += points,
        }
    }
    after
}

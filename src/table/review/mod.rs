//! One player's round, judged by what that player knew: the chance at each move, what the choices cost, and the luck.
//!
//! Every move gets a first look. The few that look costly, or hard to find, are then measured on fresh deals.

#[cfg(test)]
mod claims;
mod hint;
mod marks;
mod moments;
mod request;
mod retry;
#[cfg(test)]
mod tests;

pub(crate) use hint::{HintRequest, Hints};
pub(crate) use marks::MarkedMove;
pub(crate) use moments::{PlayedRound, rounds_of};
pub(crate) use request::{Findings, ReviewRequest, Study};
pub(crate) use retry::Retried;
#[cfg(feature = "cli")]
pub(crate) use retry::Retry;

use self::marks::{Candidate, Mark};
use self::moments::Moment;
use crate::bots::{Analysis, Baseline, Order, Resources, Stake};
use crate::game::engine::{Action, Seat};
use crate::game::random::mix;

/// The most work of a review, in the units of a playout. It is a count, so that every machine gives the same review.
const WORK: u64 = 6_000_000;
/// The share of it that goes to the first look, in percent.
const FIRST_LOOK: u64 = 45;
/// The most deals for a first look. A short round reaches these first.
const DEALS: u64 = 2000;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Review {
    pub seat: Seat,
    pub round: u16,
    pub stake: Stake,
    /// The chance before the deal.
    pub start: f64,
    /// The chance after each of the seat's moves.
    pub chart: Vec<Point>,
    /// The chance once the round was over; `None` if it is not.
    pub result: Option<f64>,
    /// How many of the moves were choices.
    pub choices: usize,
    /// What those cost in all.
    pub loss: f64,
    /// The costliest first.
    pub mistakes: Vec<MarkedMove>,
    /// A move that was clearly better than the obvious one.
    pub praise: Option<MarkedMove>,
    /// The early moves of a very long round, which are left out.
    pub unjudged: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Point {
    /// The turn of the round, counted from 1 over all the players.
    pub turn: u32,
    pub chance: f64,
}

/// A move, beside those that were tried with it.
struct Look<'a> {
    made: Action,
    /// What `basic` would have done.
    obvious: Action,
    analysis: Analysis<'a>,
}

impl Review {
    pub(crate) fn of(round: &PlayedRound, resources: Resources<'_>) -> Self {
        Self::with_work(round, WORK, resources)
    }

    fn with_work(round: &PlayedRound, work: u64, resources: Resources<'_>) -> Self {
        let look = |(number, moment)| Look::new(moment, round.seat, mix(round.seed, number));
        let mut looks: Vec<Look<'_>> = (0..).zip(&round.moments).map(look).collect();
        look_at_each(&mut looks, work * FIRST_LOOK / 100, resources);

        let (mut chart, candidates): (Vec<Point>, Vec<Candidate>) = looks
            .iter()
            .zip(&round.moments)
            .enumerate()
            .map(|(place, (look, moment))| look.impression(place, moment))
            .unzip();
        let mut losses: Vec<f64> = candidates.iter().map(Candidate::loss).collect();
        let (mut mistakes, mut praise) = (Vec::new(), Vec::new());
        for (mark, measured) in marks::measure(round, candidates, work * (100 - FIRST_LOOK) / 100, resources)
        {
            let loss = &mut losses[measured.place];
            match mark {
                Mark::Mistake => {
                    *loss = measured.gap.value;
                    chart[measured.place].chance = measured.chances[1];
                    mistakes.push(measured);
                }
                Mark::Doubt => *loss = loss.midpoint(measured.gap.value).max(0.0),
                Mark::Praise => praise.push(measured),
            }
        }
        mistakes.truncate(marks::MOST_MARKED);
        Self {
            seat: round.seat,
            round: round.number,
            stake: round.stake,
            start: round.start,
            chart,
            result: round.result,
            choices: looks.iter().filter(|look| look.analysis.is_a_choice).count(),
            loss: losses.iter().fold(0.0, |sum, loss| sum + loss),
            mistakes,
            praise: praise.into_iter().next(),
            unjudged: round.dropped,
        }
    }

    /// All of the way from the start to the result that the seat's own choices do not account for: the deal, the
    /// draws, and how the others played.
    pub(crate) fn luck(&self) -> Option<f64> {
        Some(self.result? - self.start + self.loss)
    }

    pub(crate) fn mean_loss(&self) -> f64 {
        self.loss / self.choices.max(1) as f64
    }
}

/// Shares out `work`. A move with no rival is only a point of the chart, and gets little.
fn look_at_each(looks: &mut [Look<'_>], work: u64, resources: Resources<'_>) {
    let share = |look: &Look<'_>| 2 * look.analysis.sample.moves.len() as u64 - 1;
    let shares: u64 = looks.iter().map(share).sum();
    resources.fill(looks.iter_mut().map(|look| Order {
        work: work * share(look) / shares,
        deals: DEALS,
        sample: &mut look.analysis.sample,
    }));
}

impl<'a> Look<'a> {
    fn new(moment: &'a Moment, seat: Seat, seed: u64) -> Self {
        let view = moment.game.view(seat);
        let made = view.without_needless_call(moment.made);
        let obvious = Some(Baseline::BASIC.decide(&view))
            .filter(|_| view.on_turn())
            .map_or(made, |action| view.without_needless_call(action));
        Self { made, obvious, analysis: Analysis::of_a_move(view, &moment.recollection, made, obvious, seed) }
    }

    /// The point of the chart, and the move that this one is most worth comparing with.
    fn impression(&self, place: usize, moment: &Moment) -> (Point, Candidate) {
        let tried = self.analysis.sample.moves.iter().copied().zip(self.analysis.chances());
        let chance_of =
            |wanted: Action| tried.clone().find(|&(action, _)| action == wanted).map(|(_, chance)| chance);
        let chance = chance_of(self.made).unwrap_or_default();
        let (best, highest) =
            tried.clone().fold((self.made, chance), |best, next| if next.1 > best.1 { next } else { best });
        let candidate = match best == self.made {
            false => {
                Candidate { place, mark: Mark::Mistake, moves: [best, self.made], gap: highest - chance }
            }
            true => {
                let gap = chance - chance_of(self.obvious).unwrap_or(chance);
                Candidate { place, mark: Mark::Praise, moves: [self.made, self.obvious], gap }
            }
        };
        (Point { turn: moment.turn(), chance }, candidate)
    }
}

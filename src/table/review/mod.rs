//! One player's round, judged by what that player knew: the chance at each move, what the choices cost, and the luck.

mod hint;
mod moments;
mod request;
mod retry;
#[cfg(test)]
mod tests;

pub(crate) use hint::{HintRequest, Hints};
pub(crate) use moments::{PlayedRound, rounds_of};
pub(crate) use request::{Findings, ReviewRequest, Study};
pub(crate) use retry::{Retried, Retry};

use self::moments::Moment;
use crate::bots::interrupt::Interrupt;
use crate::bots::{Budget, Impression, Judgement, Measured, Reason, Stake};
use crate::game::cards::{Card, Color, Side};
use crate::game::engine::{Action, Seat};
use crate::game::random::mix;

/// The work of a review, in the units of a playout. It is a count, so that every machine gives the same review.
const WORK: u64 = 12_000_000;
/// The share of it that goes to a first look at every move, in percent. The rest confirms the worst.
const FIRST_LOOK: u64 = 60;
/// The most deals for a first look, and for a confirmation. A short round reaches these first.
const DEALS: (u32, u32) = (3000, 10_000);
/// The most decisions that are marked.
const MOST_MARKED: usize = 3;
/// A smaller loss is not worth a player's attention, however sure it is.
const NOTABLE: f64 = 0.01;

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
    pub mistakes: Vec<Mistake>,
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

/// A move that was worse than another by more than the margin.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Mistake {
    /// Its place in the chart.
    pub place: usize,
    /// How many steps of the record came before it.
    pub step: usize,
    pub turn: u32,
    pub top: Card,
    pub color: Option<Color>,
    pub side: Side,
    pub hand: Vec<Card>,
    pub made: Action,
    pub better: Action,
    pub loss: Measured,
    pub reason: Reason,
}

impl Review {
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub(crate) fn of(round: &PlayedRound) -> Self {
        Self::until(round, &Interrupt::default())
    }

    /// Whoever raises `interrupt` must discard the result.
    pub(crate) fn until(round: &PlayedRound, interrupt: &Interrupt) -> Self {
        Self::with_work(round, WORK, interrupt)
    }

    fn with_work(round: &PlayedRound, work: u64, interrupt: &Interrupt) -> Self {
        let mut judgements: Vec<Judgement<'_>> = (0..)
            .zip(&round.moments)
            .map(|(number, moment)| {
                Judgement::new(
                    moment.game.view(round.seat),
                    &moment.recollection,
                    moment.made,
                    mix(round.seed, number),
                )
            })
            .collect();
        let mut impressions = look_at_each(&mut judgements, work * FIRST_LOOK / 100, interrupt);

        let suspects = costliest(&impressions);
        let budget = Budget {
            deals: DEALS.1,
            work: work * (100 - FIRST_LOOK) / 100 / suspects.len().max(1) as u64,
            interrupt,
        };
        let mut mistakes = Vec::new();
        for place in suspects {
            let judgement = &mut judgements[place];
            let loss = judgement.confirm(budget);
            let first = &mut impressions[place].loss;
            if loss.is_beyond_its_margin() && loss.value >= NOTABLE {
                *first = loss.value;
                mistakes.push(Mistake::new(place, &round.moments[place], round.seat, judgement, loss));
            } else {
                *first = first.midpoint(loss.value).max(0.0);
            }
        }
        mistakes.sort_by(|one, other| other.loss.value.total_cmp(&one.loss.value));

        let point =
            |(moment, seen): (&Moment, &Impression)| Point { turn: moment.turn(), chance: seen.chance };
        Self {
            seat: round.seat,
            round: round.number,
            stake: round.stake,
            start: round.start,
            chart: round.moments.iter().zip(&impressions).map(point).collect(),
            result: round.result,
            choices: judgements.iter().filter(|judgement| judgement.width() > 1).count(),
            loss: impressions.iter().fold(0.0, |sum, seen| sum + seen.loss),
            mistakes,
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

/// Shares out `work`. A move that was no choice is only a point of the chart, and gets little.
fn look_at_each(judgements: &mut [Judgement<'_>], work: u64, interrupt: &Interrupt) -> Vec<Impression> {
    let share = |judgement: &Judgement<'_>| 3 * judgement.width() as u64 - 2;
    let shares: u64 = judgements.iter().map(share).sum();
    let look = |judgement: &mut Judgement<'_>| {
        judgement.look(Budget { deals: DEALS.0, work: work * share(judgement) / shares, interrupt })
    };
    judgements.iter_mut().map(look).collect()
}

/// The places of the moves whose loss is worth a second look.
fn costliest(impressions: &[Impression]) -> Vec<usize> {
    let mut places: Vec<usize> =
        (0..impressions.len()).filter(|&place| impressions[place].loss >= NOTABLE).collect();
    places.sort_by(|&one, &other| impressions[other].loss.total_cmp(&impressions[one].loss));
    places.truncate(MOST_MARKED);
    places
}

impl Mistake {
    fn new(place: usize, moment: &Moment, seat: Seat, judgement: &Judgement<'_>, loss: Measured) -> Self {
        let view = moment.game.view(seat);
        Self {
            place,
            step: moment.step,
            turn: moment.turn(),
            top: view.top(),
            color: view.color(),
            side: view.side(),
            hand: view.hand().iter().collect(),
            made: view.without_needless_call(moment.made),
            better: judgement.best(),
            loss,
            reason: judgement.reason(),
        }
    }
}

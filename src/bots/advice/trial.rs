//! Trying a few moves on the same guessed deals, so that the luck of a deal drops out of their differences.

use arrayvec::ArrayVec;

use super::signs::{Immediate, Sign, Watch};
use crate::bots::policy::Scored;

/// The most moves in a trial.
pub(crate) const WIDTH: usize = 4;
/// The normal quantile of a 95% interval.
const Z: f64 = 1.96;

/// A measured chance, or a difference of two, with half the width of its 95% interval.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Measured {
    pub value: f64,
    pub margin: f64,
}

impl Measured {
    pub(crate) fn is_beyond_its_margin(self) -> bool {
        self.value > self.margin
    }
}

/// How far a network's scores are trusted beside the results of a trial.
#[derive(Clone, Copy)]
pub(super) struct Trust {
    /// The chance of winning that a point of score stands for.
    pub worth: f64,
    /// The typical error in the network's opinion of two moves that it scores alike.
    pub error: f64,
}

/// The results so far. Moves are known by their place in a list that the caller keeps.
#[derive(Clone, Debug, Default)]
pub(crate) struct Trial {
    deals: u32,
    sums: [f64; WIDTH],
    /// For each two moves, the sum of the products of their results.
    products: [[f64; WIDTH]; WIDTH],
    /// For each move and sign, the deals on which it was seen, and the sum of their results.
    signs: [[(f64, f64); Sign::COUNT]; WIDTH],
    /// For each move, what it did at once, unless that depended on the deal.
    immediate: [Option<Immediate>; WIDTH],
}

impl Trial {
    /// Adds a deal, with the playout of each move on it.
    pub(super) fn add(&mut self, playouts: &[(f64, Watch)]) {
        for (one, (result, watch)) in playouts.iter().enumerate() {
            self.sums[one] += result;
            for (other, (other_result, _)) in playouts.iter().enumerate() {
                self.products[one][other] += result * other_result;
            }
            let mut signs = watch.signs;
            while signs != 0 {
                let (seen, results) = &mut self.signs[one][signs.trailing_zeros() as usize];
                *seen += 1.0;
                *results += result;
                signs &= signs - 1;
            }
            self.expect(one, Some(watch.immediate));
        }
        self.deals += 1;
    }

    /// Adds the deals of another trial of the same moves.
    pub(super) fn merge(&mut self, other: &Self) {
        for place in 0..WIDTH {
            self.sums[place] += other.sums[place];
            self.products[place].iter_mut().zip(other.products[place]).for_each(|(sum, more)| *sum += more);
            for ((seen, results), more) in self.signs[place].iter_mut().zip(other.signs[place]) {
                *seen += more.0;
                *results += more.1;
            }
            self.expect(place, other.immediate[place]);
        }
        self.deals += other.deals;
    }

    fn expect(&mut self, place: usize, found: Option<Immediate>) {
        self.immediate[place] = found.filter(|_| self.deals == 0 || self.immediate[place] == found);
    }

    pub(super) const fn immediate(&self, place: usize) -> Option<Immediate> {
        self.immediate[place]
    }

    /// The share of the deals on which a move leads to `sign`.
    pub(super) fn rate(&self, place: usize, sign: Sign) -> f64 {
        self.signs[place][sign.index()].0 / f64::from(self.deals)
    }

    /// How much better the results are with `sign` than without, after either of two moves. It is `None` if each of
    /// them nearly always or nearly never leads to the sign.
    pub(super) fn worth(&self, places: [usize; 2], sign: Sign) -> Option<f64> {
        let (mut covariance, mut variance) = (0.0, 0.0);
        for place in places {
            let rate = self.rate(place, sign);
            covariance +=
                self.signs[place][sign.index()].1 / f64::from(self.deals) - rate * self.chance(place).value;
            variance += rate * (1.0 - rate);
        }
        (variance > 0.02).then(|| covariance / variance)
    }

    pub const fn deals(&self) -> u32 {
        self.deals
    }

    /// The mean result of a move.
    pub fn chance(&self, place: usize) -> Measured {
        let value = self.sums[place] / f64::from(self.deals);
        Measured { value, margin: self.margin(self.spread(self.products[place][place], value)) }
    }

    /// By how much the results of `one` move are better than those of the `other`.
    pub fn lead(&self, one: usize, other: usize) -> Measured {
        let (value, spread) = self.difference(one, other);
        Measured { value, margin: self.margin(spread) }
    }

    /// The chance of each of `scored`, of which the first is the network's favourite.
    ///
    /// A trial is often less sure than the network, so each move's difference from the favourite is an average of
    /// both opinions, weighted by their precision.
    pub(super) fn chances(&self, scored: &[Scored], trust: Trust) -> ArrayVec<f64, WIDTH> {
        let chance = |(place, this): (usize, &Scored)| {
            let expected = trust.worth * f64::from(this.score - scored[0].score);
            let doubt = trust.error * trust.error + expected * expected;
            let (found, spread) = self.difference(place, 0);
            let noise = spread / f64::from(self.deals);
            self.chance(0).value + expected + doubt / (doubt + noise) * (found - expected)
        };
        scored.iter().enumerate().map(chance).collect()
    }

    /// The mean and the variance of the difference between two moves' results on a deal.
    fn difference(&self, one: usize, other: usize) -> (f64, f64) {
        let mean = (self.sums[one] - self.sums[other]) / f64::from(self.deals);
        let squares = self.products[one][one] + self.products[other][other] - 2.0 * self.products[one][other];
        (mean, self.spread(squares, mean))
    }

    fn spread(&self, squares: f64, mean: f64) -> f64 {
        /// Keeps a few like results from passing for certainty.
        const DISSENT: f64 = 0.5;
        ((squares + DISSENT) / f64::from(self.deals) - mean * mean).max(0.0)
    }

    fn margin(&self, spread: f64) -> f64 {
        Z * (spread / f64::from(self.deals)).sqrt()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::engine::Seat;

    #[test]
    fn the_luck_that_two_moves_share_drops_out_of_their_difference() {
        let mut trial = Trial::default();
        // Both win half of the deals together, and the first wins a tenth more.
        for deal in 0..10_000 {
            trial.add(&[6, 5].map(|wins| (f64::from(deal % 10 < wins), Watch::new(Seat::FIRST))));
        }
        let rounded = |it: Measured| [it.value, it.margin].map(|number| (number * 1e4).round());
        assert_eq!(rounded(trial.chance(1)), [5000.0, 98.0]);
        assert_eq!(rounded(trial.lead(0, 1)), [1000.0, 59.0]);
    }
}

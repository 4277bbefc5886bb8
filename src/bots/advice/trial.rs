//! Trying a few moves on the same guessed deals, so that the luck of a deal drops out of their differences.

use arrayvec::ArrayVec;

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
    #[cfg_attr(not(feature = "table"), expect(dead_code))]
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
}

impl Trial {
    /// Adds a deal, with the result of each move on it.
    pub fn add(&mut self, results: impl Iterator<Item = f64>) {
        let results: ArrayVec<f64, WIDTH> = results.collect();
        self.deals += 1;
        for (one, result) in results.iter().enumerate() {
            self.sums[one] += result;
            for (other, other_result) in results.iter().enumerate() {
                self.products[one][other] += result * other_result;
            }
        }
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

    #[test]
    fn the_luck_that_two_moves_share_drops_out_of_their_difference() {
        let mut trial = Trial::default();
        // Both win half of the deals together, and the first wins a tenth more.
        for deal in 0..10_000 {
            trial.add([deal % 10 < 6, deal % 10 < 5].into_iter().map(f64::from));
        }
        let rounded = |it: Measured| [it.value, it.margin].map(|number| (number * 1e4).round());
        assert_eq!(rounded(trial.chance(1)), [5000.0, 98.0]);
        assert_eq!(rounded(trial.lead(0, 1)), [1000.0, 59.0]);
    }
}

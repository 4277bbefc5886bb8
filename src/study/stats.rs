//! 95% intervals.

use std::ops::RangeInclusive;

use serde::Serialize;

/// The normal quantile that leaves 2.5% in each tail.
const Z: f64 = 1.959_963_984_540_054;
/// From this many values on, the normal quantile is within 1% of Student's, and is used.
const MANY_GAMES: u64 = 120;
/// With fewer games than this, a mean's interval rests on a poor idea of how games vary.
pub(crate) const FEW_GAMES: u64 = 30;

/// A value and the bounds of its 95% interval, if the games are enough to give one.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(crate) struct Estimate {
    pub mean: f64,
    pub low: Option<f64>,
    pub high: Option<f64>,
}

impl Estimate {
    /// `mean`, and the `possible` values within `spread` of it.
    fn around(mean: f64, spread: Option<f64>, possible: RangeInclusive<f64>) -> Self {
        Self {
            mean,
            low: spread.map(|spread| (mean - spread).max(*possible.start())),
            high: spread.map(|spread| (mean + spread).min(*possible.end())),
        }
    }

    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub(crate) fn scaled(self, factor: f64) -> Self {
        let scale = |value: f64| value * factor;
        Self { mean: scale(self.mean), low: self.low.map(scale), high: self.high.map(scale) }
    }
}

/// The share of `games` won, with Wilson's interval, which holds up near 0 and 1.
pub(crate) fn share(wins: u64, games: u64) -> Estimate {
    if games == 0 {
        return Estimate { mean: 0.0, low: Some(0.0), high: Some(1.0) };
    }
    let n = games as f64;
    let mean = wins as f64 / n;
    let centre = mean + Z * Z / (2.0 * n);
    let scale = 1.0 + Z * Z / n;
    let spread = Z * (mean * (1.0 - mean) / n + Z * Z / (4.0 * n * n)).sqrt();
    Estimate {
        mean,
        low: Some(((centre - spread) / scale).clamp(0.0, mean)),
        high: Some(((centre + spread) / scale).clamp(mean, 1.0)),
    }
}

/// The quantile of Student's t that leaves 2.5% in each tail, for a sample of `count` values, at least two.
fn student(count: u64) -> f64 {
    /// For 1 to 9 degrees of freedom, where the series below is not close enough.
    const SMALL: [f64; 9] = [12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306, 2.262];
    if count >= MANY_GAMES {
        return Z;
    }
    // Fisher's series in one over the degrees of freedom.
    let freedom = (count - 1) as f64;
    let first = (Z.powi(3) + Z) / 4.0;
    let second = (5.0 * Z.powi(5) + 16.0 * Z.powi(3) + 3.0 * Z) / 96.0;
    SMALL.get(count as usize - 2).copied().unwrap_or(Z + first / freedom + second / (freedom * freedom))
}

/// `value` with the jackknife's interval. Each of `without_one` is the same figure with one group of the data left out.
#[cfg_attr(not(feature = "cli"), expect(dead_code))]
pub(crate) fn jackknife(value: f64, without_one: &[f64]) -> Estimate {
    let groups = without_one.len() as f64;
    let mean = without_one.iter().sum::<f64>() / groups;
    let variance = without_one.iter().map(|one| (one - mean).powi(2)).sum::<f64>() * (groups - 1.0) / groups;
    let is_telling = without_one.len() as u64 >= if variance < f64::EPSILON { FEW_GAMES } else { 2 };
    let spread = is_telling.then(|| student(without_one.len() as u64) * variance.sqrt());
    Estimate::around(value, spread, f64::NEG_INFINITY..=f64::INFINITY)
}

/// Exact sums of a sample of whole numbers, which are the same in whatever order it is added up.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Moments {
    pub sum: i64,
    squares: i128,
}

#[cfg_attr(not(feature = "cli"), expect(dead_code))]
impl Moments {
    #[inline]
    pub(crate) fn add(&mut self, value: i64) {
        self.sum += value;
        self.squares += i128::from(value) * i128::from(value);
    }

    pub(crate) fn merge(&mut self, other: Self) {
        self.sum += other.sum;
        self.squares += other.squares;
    }

    /// The mean of something that is counted in each of `games` games.
    pub(crate) fn mean_count(self, games: u64) -> Estimate {
        // By the rule of three, what was never seen may still happen in up to three games of as many.
        let unseen = 3.0 / games as f64;
        let spread = self.spread(games).map(|spread| if spread == 0.0 { unseen } else { spread });
        Estimate::around(self.mean(games), spread, 0.0..=f64::INFINITY)
    }

    /// The mean difference of a count between the two games of each of `games` pairs.
    pub(crate) fn mean_difference(self, games: u64) -> Estimate {
        Estimate::around(self.mean(games), self.spread(games), f64::NEG_INFINITY..=f64::INFINITY)
    }

    /// As [`Moments::mean_difference`], for something that a game has or has not, such as a win.
    pub(crate) fn share_difference(self, games: u64) -> Estimate {
        Estimate::around(self.mean(games), self.spread(games), -1.0..=1.0)
    }

    /// The standard deviation of a sample of `count` values, if that is at least two.
    pub(crate) fn deviation(self, count: u64) -> Option<f64> {
        (count > 1).then(|| self.variance(count).sqrt())
    }

    fn variance(self, count: u64) -> f64 {
        let n = count as f64;
        let mean = self.mean(count);
        (self.squares as f64 - mean * mean * n).max(0.0) / (n - 1.0)
    }

    fn mean(self, count: u64) -> f64 {
        self.sum as f64 / count.max(1) as f64
    }

    /// Half the width of the mean's interval. A few values that are all alike tell nothing of it.
    fn spread(self, count: u64) -> Option<f64> {
        let are_alike = self.squares.checked_mul(count.into()) == Some(i128::from(self.sum).pow(2));
        if are_alike {
            return (count >= FEW_GAMES).then_some(0.0);
        }
        Some(student(count) * (self.variance(count) / count as f64).sqrt())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn moments(values: &[i64]) -> Moments {
        let mut moments = Moments::default();
        values.iter().for_each(|&value| moments.add(value));
        moments
    }

    #[track_caller]
    fn assert_interval(estimate: Estimate, low: f64, high: f64) {
        let errors = [estimate.low.unwrap() - low, estimate.high.unwrap() - high];
        assert!(errors.iter().all(|error| error.abs() < 1e-3), "{estimate:?}");
    }

    #[test]
    fn wilson_intervals_match_worked_values() {
        assert_interval(share(81, 263).scaled(10.0), 2.553, 3.662);
        assert_interval(share(0, 20).scaled(10.0), 0.0, 1.611);
    }

    #[test]
    fn students_quantiles_match_the_printed_tables() {
        for (count, quantile) in [(2, 12.706), (11, 2.228), (21, 2.086), (61, 2.000), (1000, 1.960)] {
            assert!((student(count) - quantile).abs() < 0.003, "{count}");
        }
    }

    #[test]
    fn a_small_sample_has_students_interval_within_what_is_possible() {
        assert_interval(moments(&[2, 4, 4, 4, 5, 5, 7, 9]).mean_count(8), 3.212, 6.788);
        assert_interval(moments(&[0, 1]).mean_count(2), 0.0, 6.853);
        assert_interval(moments(&[0, 1]).mean_difference(2), -5.853, 6.853);
        assert_interval(moments(&[0, 1]).share_difference(2), -1.0, 1.0);
    }

    #[test]
    fn values_that_are_all_alike_never_pass_for_certainty() {
        for values in [&[][..], &[64], &[3; 29]] {
            assert_eq!(moments(values).mean_count(values.len() as u64).high, None);
        }
        assert_interval(moments(&[0; 100]).mean_count(100), 0.0, 0.03);
    }
}

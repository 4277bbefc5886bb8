//! 95% intervals.

use serde::Serialize;

/// The normal quantile that leaves 2.5% in each tail.
const Z: f64 = 1.959_963_984_540_054;

/// A value and the bounds of its 95% interval.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(crate) struct Estimate {
    pub mean: f64,
    pub low: f64,
    pub high: f64,
}

/// The share of `games` won, with Wilson's interval, which holds up near 0 and 1.
pub(crate) fn share(wins: u64, games: u64) -> Estimate {
    if games == 0 {
        return Estimate { mean: 0.0, low: 0.0, high: 1.0 };
    }
    let (n, mean) = (games as f64, wins as f64 / games as f64);
    let (centre, scale) = (mean + Z * Z / (2.0 * n), 1.0 + Z * Z / n);
    let spread = Z * (mean * (1.0 - mean) / n + Z * Z / (4.0 * n * n)).sqrt();
    Estimate {
        mean,
        low: ((centre - spread) / scale).clamp(0.0, mean),
        high: ((centre + spread) / scale).clamp(mean, 1.0),
    }
}

/// Exact sums of a sample, which are the same in whatever order it is added up.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Moments {
    pub sum: i64,
    squares: i128,
}

impl Moments {
    #[inline]
    pub(super) fn add(&mut self, value: i64) {
        self.sum += value;
        self.squares += i128::from(value) * i128::from(value);
    }

    pub(super) fn merge(&mut self, other: Self) {
        self.sum += other.sum;
        self.squares += other.squares;
    }

    /// The mean of `count` values, with its normal interval.
    pub(crate) fn estimate(self, count: u64) -> Estimate {
        let n = count.max(1) as f64;
        let mean = self.sum as f64 / n;
        let variance = (self.squares as f64 - mean * mean * n).max(0.0) / (n - 1.0).max(1.0);
        let spread = Z * (variance / n).sqrt();
        Estimate { mean, low: mean - spread, high: mean + spread }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wilson_intervals_match_worked_values() {
        let Estimate { low, high, .. } = share(81, 263);
        assert!((low - 0.2553).abs() < 5e-5 && (high - 0.3662).abs() < 5e-5, "{low} {high}");
        assert!((share(0, 20).high - 0.1611).abs() < 5e-5);
    }

    #[test]
    fn a_mean_has_the_interval_of_its_standard_error() {
        let mut moments = Moments::default();
        [2, 4, 4, 4, 5, 5, 7, 9].into_iter().for_each(|value| moments.add(value));
        let Estimate { mean, high, .. } = moments.estimate(8);
        assert_eq!(mean, 5.0);
        assert!((high - 6.4816).abs() < 1e-4, "{high}");
    }
}

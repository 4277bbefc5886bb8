//! A sequential test of two bots: two of Wald's tests, one for each bot being the better.

/// The chance of naming a better bot when they are equal, and of missing a gap as large as the margin.
pub(crate) const ERROR_RATE: f64 = 0.05;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    /// The bot on this side, 0 or 1, is better.
    Better(usize),
    /// The gap is under the margin.
    Level,
}

#[derive(Clone, Debug)]
pub(crate) struct Sprt {
    /// What a win and a loss add to a side's log-likelihood ratio.
    steps: (f64, f64),
    bounds: (f64, f64),
    /// Each side's evidence of being ahead by the margin; `None` once that has been ruled out.
    evidence: [Option<f64>; 2],
}

impl Sprt {
    /// `margin` is the gap between the two win shares that is worth finding, as a fraction.
    pub(crate) fn new(margin: f64) -> Self {
        let alpha = ERROR_RATE / 2.0;
        let beta = ERROR_RATE;
        let bounds = (libm::log(beta / (1.0 - alpha)), libm::log((1.0 - beta) / alpha));
        Self { steps: (libm::log1p(margin), libm::log1p(-margin)), bounds, evidence: [Some(0.0); 2] }
    }

    /// Takes a game won by side `winner`, and gives the verdict if there now is one.
    pub(crate) fn add(&mut self, winner: usize) -> Option<Verdict> {
        for (side, evidence) in self.evidence.iter_mut().enumerate() {
            let step = if side == winner { self.steps.0 } else { self.steps.1 };
            *evidence = evidence.map(|sum| sum + step).filter(|&sum| sum > self.bounds.0);
            if evidence.is_some_and(|sum| sum >= self.bounds.1) {
                return Some(Verdict::Better(side));
            }
        }
        (self.evidence == [None; 2]).then_some(Verdict::Level)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::random::Stream;

    /// The share of 4,000 tests that end in `verdict` when side 0 wins `per_mille` of the games.
    fn rate(per_mille: usize, verdict: Verdict) -> f64 {
        let mut stream = Stream::new(per_mille as u64);
        let mut run = || {
            let mut test = Sprt::new(0.1);
            std::iter::repeat_with(|| test.add(usize::from(stream.below(1000) >= per_mille))).flatten().next()
        };
        (0..4000).filter(|_| run() == Some(verdict)).count() as f64 / 4000.0
    }

    #[test]
    fn error_rates_are_as_stated() {
        let errors = [
            1.0 - rate(500, Verdict::Level),
            1.0 - rate(550, Verdict::Better(0)),
            1.0 - rate(450, Verdict::Better(1)),
        ];
        println!("errors when level, ahead and behind by the margin: {errors:.4?}");
        // Three standard errors of 4,000 trials on each side of a rate just under the stated one.
        assert!(errors.iter().all(|error| (0.03..ERROR_RATE + 0.011).contains(error)), "{errors:?}");
    }

    #[test]
    fn a_wide_gap_is_always_found() {
        assert_eq!(rate(700, Verdict::Better(0)), 1.0);
    }
}

//! Ratings on the Elo scale, by the Bradley–Terry model.
//!
//! Every pair plays the same deals, so games are not independent. The deals are therefore split into groups, and the
//! intervals come from how the ratings move when one group is left out.

use crate::study::stats::{Estimate, jackknife};

/// How many groups the deals are split into.
const GROUPS: u64 = 32;

/// For each group of deals, the score of each bot against each other. A game that no one wins is half to each.
#[derive(Clone)]
pub(crate) struct Crosstable {
    bots: usize,
    groups: Vec<Vec<f64>>,
}

pub(crate) struct Rated {
    /// There is no interval for a bot that has won every game or none: any rating beyond some point would fit.
    pub rating: Estimate,
    /// The bots that it is not shown to be better or worse than.
    pub level_with: Vec<usize>,
}

impl Crosstable {
    pub(super) fn new(bots: usize, deals: u64) -> Self {
        Self { bots, groups: vec![vec![0.0; bots * bots]; deals.min(GROUPS) as usize] }
    }

    /// Adds a game on `deal` between `pair`, in which the first scored `score` and the second the rest of 1.
    pub(super) fn add(&mut self, deal: u64, [one, other]: [usize; 2], score: f64) {
        let group = (deal % self.groups.len() as u64) as usize;
        self.groups[group][one * self.bots + other] += score;
        self.groups[group][other * self.bots + one] += 1.0 - score;
    }

    fn total(&self) -> Vec<f64> {
        (0..self.bots * self.bots).map(|cell| self.groups.iter().map(|group| group[cell]).sum()).collect()
    }

    /// The share of their games that `one` has taken from `other`, if they have met.
    pub(crate) fn share(&self, one: usize, other: usize) -> Option<f64> {
        let score = |one: usize, other: usize| {
            self.groups.iter().map(|group| group[one * self.bots + other]).sum::<f64>()
        };
        Some(score(one, other) / (score(one, other) + score(other, one))).filter(|share| share.is_finite())
    }

    pub(crate) fn ratings(&self) -> Vec<Rated> {
        let total = self.total();
        let shares = |bot: usize| (0..self.bots).filter_map(move |other| self.share(bot, other));
        let is_bounded: Vec<bool> = (0..self.bots)
            .map(|bot| shares(bot).any(|share| share > 0.0) && shares(bot).any(|share| share < 1.0))
            .collect();
        let whole = fit(&total, &is_bounded);
        let without =
            |group: &Vec<f64>| Vec::from_iter(total.iter().zip(group).map(|(all, part)| all - part));
        let parts: Vec<Vec<f64>> =
            self.groups.iter().map(|group| fit(&without(group), &is_bounded)).collect();
        let estimate = |figure: &dyn Fn(&[f64]) -> f64| {
            jackknife(figure(&whole), &Vec::from_iter(parts.iter().map(|ratings| figure(ratings))))
        };
        let is_above =
            |one: usize, other: usize| estimate(&|ratings| ratings[one] - ratings[other]).low > Some(TIE);
        let rated = |bot: usize| {
            let rating = estimate(&|ratings| ratings[bot]);
            let is_level = |&other: &usize| other != bot && !is_above(bot, other) && !is_above(other, bot);
            Rated {
                rating: if is_bounded[bot] { rating } else { Estimate { low: None, high: None, ..rating } },
                level_with: (0..self.bots).filter(is_level).collect(),
            }
        };
        (0..self.bots).map(rated).collect()
    }
}

/// Ratings that are this close differ only by rounding.
const TIE: f64 = 0.001;

/// The ratings that make `scores` likeliest. Those of the bots that are `bounded` have a mean of 0.
fn fit(scores: &[f64], is_bounded: &[bool]) -> Vec<f64> {
    const MOST_PASSES: usize = 1000;
    let bots = is_bounded.len();
    // Each bot is given one drawn game, shared among its opponents, which keeps every rating finite.
    let score = |one: usize, other: usize| scores[one * bots + other] + 0.5 / (bots - 1) as f64;
    let mut strengths = vec![1.0_f64; bots];
    // Newman's iteration (2023) has the same fixed point as Zermelo's, and reaches it much sooner.
    for _ in 0..MOST_PASSES {
        let mut largest_change = 0.0_f64;
        for bot in 0..bots {
            let (mut won, mut lost) = (0.0, 0.0);
            for other in (0..bots).filter(|&other| other != bot) {
                let both = strengths[bot] + strengths[other];
                won += score(bot, other) * strengths[other] / both;
                lost += score(other, bot) / both;
            }
            largest_change = largest_change.max((won / lost / strengths[bot] - 1.0).abs());
            strengths[bot] = won / lost;
        }
        if largest_change < 1e-10 {
            break;
        }
    }
    let ratings: Vec<f64> = strengths.iter().map(|&strength| 400.0 * libm::log10(strength)).collect();
    let anchors: Vec<usize> =
        (0..bots).filter(|&bot| is_bounded[bot] || !is_bounded.contains(&true)).collect();
    let mean = anchors.iter().map(|&bot| ratings[bot]).sum::<f64>() / anchors.len() as f64;
    ratings.iter().map(|rating| rating - mean).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::random::Stream;

    const TRUE: [f64; 5] = [-120.0, -30.0, 0.0, 40.0, 110.0];

    /// A tournament in which `luck` of the games go to whichever seat the deal favours, for every pair alike.
    fn played(seed: u64, deals: u64, luck: f64) -> Crosstable {
        let mut stream = Stream::new(seed);
        let mut uniform = || stream.word() as f64 / u64::MAX as f64;
        let mut table = Crosstable::new(TRUE.len(), deals);
        for deal in 0..deals {
            let of_the_deal = uniform();
            for (one, other) in (0..TRUE.len()).flat_map(|one| (0..TRUE.len()).map(move |other| (one, other)))
            {
                let roll = if uniform() < luck { of_the_deal } else { uniform() };
                let chance = 1.0 / (1.0 + 10_f64.powf((TRUE[other] - TRUE[one]) / 400.0));
                if one != other {
                    table.add(deal, [one, other], f64::from(roll < chance));
                }
            }
        }
        table
    }

    #[test]
    fn intervals_cover_the_true_ratings_95_times_in_100() {
        for (deals, luck) in [(100, 0.0), (100, 0.5), (100, 0.9), (20, 0.5)] {
            let covers = |(rated, truth): &(Rated, f64)| {
                rated.rating.low < Some(*truth) && Some(*truth) < rated.rating.high
            };
            let covered = (0..400)
                .flat_map(|seed| played(seed, deals, luck).ratings().into_iter().zip(TRUE))
                .filter(covers);
            let share = covered.count() as f64 / 2000.0;
            assert!((0.93..0.97).contains(&share), "{share} of {deals} deals with luck {luck}");
        }
    }

    #[test]
    fn winning_three_games_in_four_is_191_points() {
        let mut table = Crosstable::new(2, 40_000);
        (0..40_000).for_each(|deal| table.add(deal, [0, 1], f64::from(deal < 30_000)));
        let ratings = table.ratings();
        assert_eq!((ratings[0].rating.mean - ratings[1].rating.mean).round(), 191.0);
        assert!(ratings[0].level_with.is_empty());
    }

    #[test]
    fn a_bot_that_never_wins_has_no_interval_and_leaves_the_others_centred() {
        let mut table = Crosstable::new(3, 100);
        for deal in 0..100 {
            table.add(deal, [0, 1], f64::from(deal < 50));
            [0, 1].into_iter().for_each(|bot| table.add(deal, [bot, 2], 1.0));
        }
        let ratings = table.ratings();
        assert!(ratings[0].rating.mean.abs() < TIE && ratings[0].level_with == [1]);
        assert!(ratings[2].rating.mean < -800.0 && ratings[2].rating.high.is_none());
    }
}

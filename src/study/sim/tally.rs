//! Outcomes added up, in whole numbers.

use std::collections::BTreeMap;

use super::{GameOutcome, Plan};
use crate::game::engine::MAX_PLAYERS;
use crate::study::stats::Moments;

/// What is measured in each game, in the order of [`measures`].
pub(crate) const MEASURES: [&str; 9] =
    ["turns", "played", "drawn", "points", "refills", "stacks", "challenges", "catches", "knockouts"];

#[inline]
fn measures(outcome: &GameOutcome) -> [i64; MEASURES.len()] {
    let GameOutcome { turns, played, drawn, points, refills, stacks, challenges, catches, knockouts, .. } =
        *outcome;
    [turns, played, drawn, points, refills, stacks, challenges, catches, knockouts].map(|value| value as i64)
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Tally {
    pub games: u64,
    pub blocked: u64,
    pub rounds: u64,
    pub seat_wins: [u64; MAX_PLAYERS],
    pub bot_wins: [u64; MAX_PLAYERS],
    pub faults: [u64; MAX_PLAYERS],
    pub measures: [Moments; MEASURES.len()],
    pub lengths: Lengths,
}

impl Tally {
    pub(super) fn of(plan: &Plan, outcomes: &[GameOutcome]) -> Self {
        let mut tally = Self { games: outcomes.len() as u64, ..Self::default() };
        // Nearly every round is short, and an array counts those faster than the map.
        let mut short = [0; 256];
        for outcome in outcomes {
            tally.blocked += u64::from(outcome.winner.is_none());
            tally.rounds += u64::from(outcome.rounds);
            outcome.winners.iter().for_each(|seat| tally.seat_wins[seat] += 1);
            outcome.credited().for_each(|seat| tally.bot_wins[plan.bot_at(seat, outcome.shift)] += 1);
            outcome.faulted.iter().for_each(|seat| tally.faults[plan.bot_at(seat, outcome.shift)] += 1);
            tally.measures.iter_mut().zip(measures(outcome)).for_each(|(moments, value)| moments.add(value));
            *short
                .get_mut(outcome.turns as usize)
                .unwrap_or_else(|| tally.lengths.0.entry(outcome.turns).or_default()) += 1;
        }
        tally.lengths.0.extend((0..).zip(short).filter(|&(_, games)| games > 0));
        tally
    }

    pub(crate) const fn turns(&self) -> Moments {
        self.measures[0]
    }

    pub(crate) fn merged(mut self, other: Self) -> Self {
        self.games += other.games;
        self.blocked += other.blocked;
        self.rounds += other.rounds;
        for index in 0..MAX_PLAYERS {
            self.seat_wins[index] += other.seat_wins[index];
            self.bot_wins[index] += other.bot_wins[index];
            self.faults[index] += other.faults[index];
        }
        self.measures.iter_mut().zip(other.measures).for_each(|(mine, theirs)| mine.merge(theirs));
        other
            .lengths
            .0
            .into_iter()
            .for_each(|(turns, games)| *self.lengths.0.entry(turns).or_default() += games);
        self
    }
}

/// How many games took each number of turns.
#[derive(Clone, Debug, Default)]
pub(crate) struct Lengths(BTreeMap<u64, u64>);

impl Lengths {
    /// The fewest turns that at least `percent` of the games stayed within.
    pub(crate) fn percentile(&self, percent: u64) -> u64 {
        let rank = (self.0.values().sum::<u64>() * percent).div_ceil(100);
        let mut seen = 0;
        let reached = self.0.iter().find(|&(_, games)| {
            seen += games;
            seen >= rank
        });
        reached.map_or(0, |(&turns, _)| turns)
    }

    /// Each number of turns that some game took, in order, with the number of such games.
    pub(crate) fn iter(&self) -> impl Iterator<Item = (u64, u64)> {
        self.0.iter().map(|(&turns, &games)| (turns, games))
    }

    /// How many games took a number of turns in `range`.
    pub(crate) fn within(&self, range: impl std::ops::RangeBounds<u64>) -> u64 {
        self.0.range(range).map(|(_, games)| games).sum()
    }
}

/// A variant's results less the base's, game by game. Both play the same deals, so pairing them is
/// what makes the intervals right.
#[derive(Clone, Debug, Default)]
pub(crate) struct Differences {
    pub blocked: Moments,
    pub seat_wins: [Moments; MAX_PLAYERS],
    pub bot_wins: [Moments; MAX_PLAYERS],
    pub measures: [Moments; MEASURES.len()],
}

impl Differences {
    pub(crate) fn add(&mut self, plan: &Plan, base: &GameOutcome, variant: &GameOutcome) {
        let gap = |holds: &dyn Fn(&GameOutcome) -> bool| i64::from(holds(variant)) - i64::from(holds(base));
        self.blocked.add(gap(&|outcome| outcome.winner.is_none()));
        for seat in crate::game::engine::Seat::all(plan.bots.len()) {
            self.seat_wins[seat].add(gap(&|outcome| outcome.winners.contains(seat)));
            self.bot_wins[plan.bot_at(seat, base.shift)]
                .add(gap(&|outcome| outcome.credited().any(|won| won == seat)));
        }
        for ((moments, before), after) in self.measures.iter_mut().zip(measures(base)).zip(measures(variant))
        {
            moments.add(after - before);
        }
    }
}

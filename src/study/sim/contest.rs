//! `--until-decided`: the two sides of a table, and the sequential test between them.

use super::sprt::{Sprt, Verdict};
use super::{GameOutcome, Plan, SimError};
use crate::game::engine::Seat;
use crate::host::arena::Entrant;

/// After this many games in a row that neither side is credited with, a test with no cap gives up.
pub(crate) const MAX_WINLESS: u32 = 1000;

pub(crate) struct Contest {
    /// The side, 0 or 1, of each listed bot.
    sides: Vec<usize>,
    test: Sprt,
    /// The games since either side last won; `None` where the games are capped, so that the test ends anyway.
    winless: Option<u32>,
    pub decision: ContestStatus,
}

/// Where a sequential test stands.
pub(crate) struct ContestStatus {
    pub names: [String; 2],
    pub margin: f64,
    pub verdict: Option<Verdict>,
    /// Whether it gave up because no one wins.
    pub stalled: bool,
}

impl Contest {
    pub(crate) fn new(plan: &Plan, margin: f64, capped: bool) -> Result<Self, SimError> {
        let names: Vec<String> = plan.bots.iter().map(Entrant::to_string).collect();
        let second = names.iter().position(|name| *name != names[0]).unwrap_or(1);
        let side = |(index, name): (usize, &String)| match names.len() {
            2 => Some(index),
            _ => [0, second].iter().position(|&first| names[first] == *name),
        };
        let sides = names.iter().enumerate().map(side).collect::<Option<Vec<_>>>();
        let sides = sides
            .filter(|sides| 2 * sides.iter().sum::<usize>() == sides.len())
            .ok_or(SimError::NotTwoSides)?;

        let mut partners =
            Seat::all(sides.len()).filter(|&seat| plan.rules.same_side(Seat::FIRST.index(), seat.index()));
        if partners.any(|seat| sides[seat.index()] != sides[0]) {
            return Err(SimError::MixedTeams);
        }
        let names = [0, second].map(|index| names[index].clone());
        let decision = ContestStatus { names, margin, verdict: None, stalled: false };
        Ok(Self { sides, test: Sprt::new(margin), winless: (!capped).then_some(0), decision })
    }

    pub(crate) const fn is_over(&self) -> bool {
        self.decision.verdict.is_some() || self.decision.stalled
    }

    /// Feeds the test, and returns the outcomes up to the one that ended it.
    pub(crate) fn take<'a>(&mut self, plan: &Plan, outcomes: &'a [GameOutcome]) -> &'a [GameOutcome] {
        for (index, outcome) in outcomes.iter().enumerate() {
            let winner = outcome.winner.filter(|&seat| !outcome.faulted.contains(seat));
            if let Some(seat) = winner {
                self.decision.verdict = self.test.add(self.sides[plan.bot_at(seat, outcome.shift)]);
            }
            self.winless = self.winless.map(|games| if winner.is_some() { 0 } else { games + 1 });
            self.decision.stalled = self.winless == Some(MAX_WINLESS);
            if self.is_over() {
                return &outcomes[..=index];
            }
        }
        outcomes
    }
}

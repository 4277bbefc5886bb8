//! What is played, and what is rewarded.

use std::sync::Arc;

use super::{Actions, EnvError, Layout};
use crate::game::engine::{Game, GameBuilder, Silent};
use crate::game::rules::Rules;

/// What a seat is rewarded for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reward {
    /// At the end of an episode, 1 for each winner and −1/(players − 1) for everyone else.
    #[default]
    Win,
    /// At the end of each round, the points that the seat scored less the mean of its opponents'. Where a low score
    /// is good, the sign is turned.
    Points,
}

/// Rules and a table that can be played, with their encoding. A clone is cheap.
#[derive(Clone, Debug)]
pub struct Task {
    shared: Arc<Shared>,
    pub(super) reward: Reward,
    pub(super) matches: bool,
}

#[derive(Debug)]
struct Shared {
    /// Any game of the task, from which others are dealt.
    table: Game,
    actions: Actions,
    layout: Layout,
}

impl Task {
    /// Single rounds, rewarded by [`Reward::Win`].
    pub fn new(rules: Rules, players: usize) -> Result<Self, EnvError> {
        let table = GameBuilder::new(rules, 0).players(players).start(&mut Silent)?;
        let shared =
            Shared { table, actions: Actions::new(&rules, players), layout: Layout::new(&rules, players) };
        Ok(Self { shared: shared.into(), reward: Reward::Win, matches: false })
    }

    /// The same task with another reward.
    #[must_use]
    pub fn with_reward(self, reward: Reward) -> Self {
        Self { reward, ..self }
    }

    /// The same task, in which an episode is a whole match or else one round.
    #[must_use]
    pub fn with_matches(self, matches: bool) -> Self {
        Self { matches, ..self }
    }

    /// How many seats there are.
    pub fn players(&self) -> usize {
        self.shared.table.players()
    }

    /// The numbering of the moves.
    pub fn actions(&self) -> &Actions {
        &self.shared.actions
    }

    /// The form of an observation.
    pub fn layout(&self) -> &Layout {
        &self.shared.layout
    }

    pub(super) fn table(&self) -> Game {
        self.shared.table.clone()
    }
}

//! The record of the game in play, and the checkpoints that `undo` returns to.

use std::collections::VecDeque;
use std::mem::{replace, take};

use super::base::Base;
use super::{Objection, Referee, Undone};
use crate::game::engine::Game;
use crate::table::log::Log;
use crate::table::record::{Record, Step, TableState};

/// How many commands can be undone.
const MAX_UNDO: usize = 1000;
/// How many steps of earlier games are kept for `undo`. The latest of those games is kept whatever its length.
const MAX_EARLIER_STEPS: usize = 250_000;

/// Tells a game from the others at the same table. A later game has a greater one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct GameId(u64);

#[derive(Default)]
pub(super) struct History {
    /// Within a game the steps and the log only grow, so two lengths say where they once stood.
    steps: Vec<Step>,
    pub log: Log,
    /// There is one once the cards are dealt.
    base: Option<Base>,
    game: GameId,
    games_begun: u64,
    /// Counts the changes ever made, those that are not steps included.
    revision: u64,
    checkpoints: VecDeque<Checkpoint>,
}

/// The table as it was before a command.
pub(crate) struct Checkpoint {
    /// Without the game, which follows from `base`.
    state: TableState,
    base: Option<Base>,
    steps: usize,
    events: usize,
    game: GameId,
    revision: u64,
    /// The game of that time, if the command began another.
    earlier: Option<Box<EarlierGame>>,
}

struct EarlierGame {
    steps: Vec<Step>,
    /// Dropped once the command is kept. It is much larger than the steps, and they can make it again.
    log: Option<Log>,
}

impl History {
    pub(super) fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// Adds a step, which has led to `game`.
    pub(super) fn record(&mut self, step: Step, game: Option<&Game>) {
        self.steps.push(step);
        if !self.base.as_ref().is_some_and(|base| base.serves(&self.steps)) {
            self.rebase(game);
        }
        self.note_change();
    }

    pub(super) fn rebase(&mut self, game: Option<&Game>) {
        self.base = game.map(|game| Base::new(game, &self.steps));
    }

    /// Counts a change that `undo` can take back, though it is no step.
    pub(super) const fn note_change(&mut self) {
        self.revision += 1;
    }

    fn push(&mut self, mut checkpoint: Checkpoint) {
        if self.checkpoints.len() == MAX_UNDO {
            self.checkpoints.pop_front();
        }
        if let Some(earlier) = &mut checkpoint.earlier {
            earlier.log = None;
            earlier.steps.shrink_to_fit();
            self.make_room_for(earlier.steps.len());
        }
        self.checkpoints.push_back(checkpoint);
    }

    /// Forgets the oldest games until `steps` more are within the limit, or none is left.
    fn make_room_for(&mut self, steps: usize) {
        let mut total = steps;
        let too_old = self.checkpoints.iter().rposition(|checkpoint| {
            let Some(earlier) = &checkpoint.earlier else { return false };
            total += earlier.steps.len();
            total > MAX_EARLIER_STEPS
        });
        if let Some(last) = too_old {
            self.checkpoints.drain(..=last);
        }
    }
}

impl Referee {
    pub(crate) const fn game_id(&self) -> GameId {
        self.history.game
    }

    /// Whether nothing has been done at the table, or all of it has been undone.
    pub(crate) fn is_untouched(&self) -> bool {
        self.history.checkpoints.is_empty() && self.game().is_none()
    }

    pub(crate) fn checkpoint(&self) -> Checkpoint {
        let History { steps, log, base, game, revision, .. } = &self.history;
        Checkpoint {
            state: self.state.without_game(),
            base: base.clone(),
            steps: steps.len(),
            events: log.len(),
            game: *game,
            revision: *revision,
            earlier: None,
        }
    }

    /// Makes all that has changed since `checkpoint` one command for `undo`.
    pub(crate) fn keep(&mut self, checkpoint: Checkpoint) {
        if self.history.revision != checkpoint.revision {
            self.history.push(checkpoint);
        }
    }

    /// Puts everything back as it was at `checkpoint`, which must not have been kept.
    pub(crate) fn roll_back(&mut self, checkpoint: Checkpoint) {
        self.return_to(checkpoint);
    }

    /// As [`Referee::roll_back`], and gives the state that is left behind.
    fn return_to(&mut self, checkpoint: Checkpoint) -> TableState {
        if let Some(earlier) = checkpoint.earlier {
            self.history.steps = earlier.steps;
            self.history.log = earlier.log.unwrap_or_default();
        }
        self.history.steps.truncate(checkpoint.steps);
        self.history.log.truncate(checkpoint.events);
        self.history.game = checkpoint.game;
        self.history.base = checkpoint.base;
        let game = self.history.base.as_ref().map(|base| base.game_after(&self.history.steps).into());
        replace(&mut self.state, TableState { game, ..checkpoint.state })
    }

    pub(crate) fn check_undo(&self, count: usize) -> Result<(), Objection> {
        let held = self.history.checkpoints.len();
        if count <= held { Ok(()) } else { Err(Objection::NothingToUndo(held)) }
    }

    /// Takes back the last `count` commands that were kept, and tells what they had done, the latest first.
    pub(crate) fn undo(&mut self, count: usize) -> Result<Vec<Undone>, Objection> {
        self.check_undo(count)?;
        let game = self.game_id();
        let mut undone = Vec::new();
        for checkpoint in
            self.history.checkpoints.split_off(self.history.checkpoints.len() - count).into_iter().rev()
        {
            let is_same_game = checkpoint.earlier.is_none();
            let steps = is_same_game.then(|| self.history.steps[checkpoint.steps..].to_vec());
            let after = self.return_to(checkpoint);
            undone.push(
                steps.map_or(Undone::AnotherGame, |steps| Undone::between(&self.state, &after, &steps)),
            );
        }
        if self.game_id() != game {
            let mut log = Log::default();
            self.record().replay(&mut log)?;
            self.history.log = log;
        }
        Ok(undone)
    }

    /// Makes the present rules those that `reset` returns to, and puts the set-up so far beyond `undo`.
    pub(crate) fn settle_in(&mut self) {
        self.defaults.rules = *self.rules();
        let checkpoints = &mut self.history.checkpoints;
        if let Some(last_of_setup) = checkpoints.iter().rposition(|checkpoint| checkpoint.base.is_none()) {
            checkpoints.drain(..=last_of_setup);
        }
    }

    /// Begins another game with `state`, and leaves the present one with `checkpoint`.
    pub(super) fn begin_anew(&mut self, state: TableState, checkpoint: &mut Checkpoint) {
        let history = &mut self.history;
        checkpoint.earlier = Some(Box::new(EarlierGame {
            steps: take(&mut history.steps),
            log: Some(take(&mut history.log)),
        }));
        history.games_begun += 1;
        history.game = GameId(history.games_begun);
        history.rebase(state.game.as_deref());
        history.note_change();
        self.state = state;
    }

    /// Goes on with the game of `record`, as one command for `undo`.
    pub(crate) fn take_up(&mut self, record: Record<'_>) -> Result<(), Objection> {
        let mut log = Log::default();
        let state = record.replay(&mut log)?;
        let mut before = self.checkpoint();
        self.begin_anew(state, &mut before);
        self.history.steps = record.steps.to_vec();
        self.history.log = log;
        self.history.rebase(self.state.game.as_deref());
        self.history.push(before);
        Ok(())
    }

    /// Goes on with the game of `loaded`. `undo` then goes back through its commands, and on to the present game.
    pub(crate) fn adopt(&mut self, loaded: Self) {
        let mut before = self.checkpoint();
        self.begin_anew(loaded.state, &mut before);
        self.history.push(before);

        let first = self.history.games_begun;
        let renumbered = |game: GameId| GameId(first + game.0);
        for mut checkpoint in loaded.history.checkpoints {
            // A saved game holds the bots only while it replays.
            checkpoint.state.bots_on = self.state.bots_on;
            checkpoint.game = renumbered(checkpoint.game);
            self.history.push(checkpoint);
        }
        self.history.steps = loaded.history.steps;
        self.history.base = loaded.history.base;
        self.history.log = loaded.history.log;
        self.history.game = renumbered(loaded.history.game);
        self.history.games_begun += loaded.history.games_begun;
    }
}

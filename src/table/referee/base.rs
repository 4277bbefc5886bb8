//! A game kept as an earlier copy and the moves since. Checkpoints share such a copy, where one each would make
//! every command much slower.

use std::sync::Arc;

use crate::game::engine::{Game, Silent};
use crate::table::record::Step;

/// The most moves that are replayed to bring a game back.
const MOST_MOVES: usize = 32;

/// The game as it was after some of the record's steps. Every step since is a move.
#[derive(Clone)]
pub(super) struct Base {
    game: Arc<Game>,
    steps: usize,
}

impl Base {
    /// A copy of `game`, to which `steps` have led.
    pub(super) fn new(game: &Game, steps: &[Step]) -> Self {
        Self { game: Arc::new(game.clone()), steps: steps.len() }
    }

    /// Whether it can still stand for the game, now that the last of `steps` has been taken.
    pub(super) fn serves(&self, steps: &[Step]) -> bool {
        matches!(steps.last(), Some(Step::Move(..))) && steps.len() - self.steps <= MOST_MOVES
    }

    /// The game after `steps`.
    pub(super) fn game_after(&self, steps: &[Step]) -> Game {
        let mut game = Game::clone(&self.game);
        for step in &steps[self.steps..] {
            if let Step::Move(seat, action, _) = *step {
                game.apply_legal(seat, action, &mut Silent);
            }
        }
        game
    }
}

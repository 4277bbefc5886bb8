//! Which network plays: each level has one for plain rounds, and a general one for all others.

use arrayvec::ArrayVec;

use super::haste::hasten;
use super::memory::Memory;
use super::policy::{EXPERT, EXPERT_GENERAL, HARD, HARD_GENERAL, MAX_MOVES, Moves, Scored};
use super::position::Position;
use crate::engine::{Action, View};
use crate::rules::Draw;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Level {
    Hard,
    Expert,
}

/// Whether `view` is of a round that is played for its own sake, under rules that keep it much like Mattel's.
#[inline]
pub(super) fn is_plain(view: &View<'_>, memory: &Memory) -> bool {
    let rules = view.rules();
    let keeps_its_pace = !rules.seven_zero && rules.draw == Draw::One && rules.mercy == 0 && !rules.multiples;
    rules.edition().is_standard() && keeps_its_pace && !memory.plays_for_the_match(view)
}

impl Level {
    /// The moves that are worth weighing.
    #[inline]
    pub(super) fn moves(self, view: &View<'_>, memory: &Memory) -> Moves {
        match (self, is_plain(view, memory)) {
            (Self::Hard, true) => HARD.moves(view, memory),
            (Self::Expert, true) => EXPERT.moves(view, memory),
            (_, false) => {
                let mut moves = HARD_GENERAL.moves(view, memory);
                hasten(view, &mut moves);
                moves
            }
        }
    }

    #[inline]
    pub(super) fn choose(self, view: &View<'_>, memory: &Memory) -> Action {
        match self.moves(view, memory).as_slice() {
            [only] => *only,
            moves => self.best(&Position::new(view, memory), moves),
        }
    }

    #[inline]
    pub(super) fn best(self, position: &Position<'_>, moves: &[Action]) -> Action {
        match (self, is_plain(&position.view, position.memory)) {
            (Self::Hard, true) => HARD.best(position, moves),
            (Self::Expert, true) => EXPERT.best(position, moves),
            (Self::Hard, false) => HARD_GENERAL.best(position, moves),
            (Self::Expert, false) => EXPERT_GENERAL.best(position, moves),
        }
    }

    /// About the work of scoring a move, in units of the small network's.
    pub(super) fn cost(self, position: &Position<'_>) -> usize {
        match (self, is_plain(&position.view, position.memory)) {
            (Self::Hard, true) => 1,
            (Self::Expert, true) => 10,
            (Self::Hard, false) => 12,
            (Self::Expert, false) => 20,
        }
    }
}

/// `moves` with the scores that `expert` gives them, best first.
pub(super) fn rank(position: &Position<'_>, moves: &[Action]) -> ArrayVec<Scored, MAX_MOVES> {
    if is_plain(&position.view, position.memory) {
        EXPERT.rank(position, moves)
    } else {
        EXPERT_GENERAL.rank(position, moves)
    }
}

//! What a command that is taken back had done.

use std::sync::Arc;

use crate::game::cards::Side;
use crate::game::engine::{Action, Seat};
use crate::language::Name;
use crate::table::record::{Step, TableState};

#[derive(Clone, Debug)]
pub(crate) enum Undone {
    /// A move, among players with these names, and how many moves the bots made after it.
    Move {
        seat: Seat,
        action: Action,
        side: Side,
        names: Arc<[Name]>,
        replies: usize,
    },
    /// `new`, `rematch`, `reset` or `load`, which had put an earlier game aside.
    AnotherGame,
    Deal,
    Abandon,
    Seating,
    Arrangement,
    Rules,
    Seed,
    BotsSwitch,
    /// A call or a wait that had been made already.
    Repeat,
}

impl Undone {
    /// What led from `before` to `after` within one game, by way of `steps`.
    pub(super) fn between(before: &TableState, after: &TableState, steps: &[Step]) -> Self {
        if steps.contains(&Step::Start) && before.game.is_none() {
            return Self::Deal;
        }
        // A move that is typed in a replay also lets the bots go on.
        let was_typed =
            matches!(steps.first(), Some(Step::Move(seat, ..)) if after.bots[seat.index()].is_none());
        match steps.first() {
            _ if !before.bots_on && after.bots_on && !was_typed => Self::BotsSwitch,
            Some(&Step::Move(seat, action, side)) => {
                let is_seen = |step: &&Step| matches!(step, Step::Move(_, action, _) if !matches!(action, Action::Wait | Action::Pass));
                Self::Move {
                    seat,
                    action,
                    side,
                    names: before.names.clone(),
                    replies: steps[1..].iter().filter(is_seen).count(),
                }
            }
            Some(Step::Start | Step::NextRound) => Self::Deal,
            Some(Step::Abandon) => Self::Abandon,
            Some(
                Step::Players(_)
                | Step::Join(_)
                | Step::Rejoin(_)
                | Step::Replace(..)
                | Step::Rename(..)
                | Step::Unseat(_)
                | Step::HandOver(..)
                | Step::PlayedBy(..)
                | Step::Dealer(_),
            ) => Self::Seating,
            Some(Step::Hand(..) | Step::Top(..) | Step::Score(..) | Step::Detail(_) | Step::Deck(_)) => {
                Self::Arrangement
            }
            None if before.bots_on != after.bots_on => Self::BotsSwitch,
            None if before.game.is_some() => Self::Repeat,
            None if before.setup.seed() != after.setup.seed() => Self::Seed,
            None => Self::Rules,
        }
    }
}

//! From a move as written to the action that it means at a table.

use super::{At, Move, Name};
use crate::engine::{Action, Phase, Play, Seat, View};

/// Why a move means no action.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Unresolved {
    #[error("no one here is called {}", .0.value)]
    UnknownPlayer(At<Name>),
    #[error("two challenges are open; say `challenge uno` or `challenge four`")]
    AmbiguousChallenge,
    #[error("no card has just been drawn; name the card, as in `play red 5`")]
    NothingDrawn,
    #[error("there is no penalty to accept; `draw` takes a card")]
    NoPenalty,
    #[error("no UNO call is owed by {}", .0.value)]
    NotExposed(At<Name>),
}

/// The seat of `name` among `names`.
pub(crate) fn seat_of(name: &At<Name>, names: &[Name]) -> Result<Seat, Unresolved> {
    let seat = names.iter().position(|seated| *seated == name.value).and_then(Seat::new);
    seat.ok_or_else(|| Unresolved::UnknownPlayer(name.clone()))
}

impl Move {
    /// What this means from the seat of `view`. Whether it is allowed is for the game to say.
    pub(crate) fn resolve(&self, view: &View<'_>, names: &[Name]) -> Result<Action, Unresolved> {
        let aimed = |play: Play, target: &Option<At<Name>>| match target {
            Some(name) => seat_of(name, names).map(|seat| Action::Play(play.swapping_with(seat))),
            None => Ok(Action::Play(play)),
        };
        match self {
            Self::Plain(action) => Ok(*action),
            Self::Play(play, target) => aimed(play.value, target),
            Self::PlayDrawn { color, target, uno } => {
                let play = Play::new(view.drawn().ok_or(Unresolved::NothingDrawn)?).calling_uno(*uno);
                aimed(color.map_or(play, |color| play.naming(color)), target)
            }
            Self::Accept if view.on_turn() && view.phase() != Phase::Penalty => Err(Unresolved::NoPenalty),
            Self::Accept => Ok(Action::Draw),
            Self::CatchNamed(name) if view.exposed() == Some(seat_of(name, names)?) => Ok(Action::Catch),
            Self::CatchNamed(name) => Err(Unresolved::NotExposed(name.clone())),
            Self::AnyChallenge => match (view.allows(Action::Catch), view.allows(Action::Challenge)) {
                (true, true) => Err(Unresolved::AmbiguousChallenge),
                (true, false) => Ok(Action::Catch),
                // With neither open, the nearer one gives the more useful refusal.
                _ if view.suspect().is_none() && view.exposed().is_some() => Ok(Action::Catch),
                _ => Ok(Action::Challenge),
            },
        }
    }
}

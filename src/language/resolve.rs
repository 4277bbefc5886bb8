//! From a move as written to the action that it means at a table.

use super::{At, Move, Name, Span, Target};
use crate::game::engine::{Action, Phase, Play, Seat, View};

/// Why a move means no action.
#[derive(Clone, Debug)]
pub(crate) enum Unresolved {
    UnknownPlayer(At<Name>),
    /// A catch and the challenge of a wild are both open.
    AmbiguousChallenge,
    NothingDrawn,
    NoPenalty,
    NotExposed(At<Name>),
}

/// The seat of `name` among `names`.
pub(crate) fn seat_of(name: &At<Name>, names: &[Name]) -> Result<Seat, Unresolved> {
    find_seat(&name.value, names).ok_or_else(|| Unresolved::UnknownPlayer(name.clone()))
}

pub(crate) fn find_seat(name: &Name, names: &[Name]) -> Option<Seat> {
    let identical = names.iter().position(|seated| seated.as_str() == name.as_str());
    let equal = identical.or_else(|| names.iter().position(|seated| seated == name));
    equal.or_else(|| names.iter().position(|seated| seated.matches(name))).and_then(Seat::new)
}

impl Target {
    /// `play`, swapping with this player.
    fn aim(&self, play: Play, view: &View<'_>, names: &[Name]) -> Result<Play, Unresolved> {
        let named = seat_of(&self.name, names);
        if let Some(with) = &self.maybe_with
            && let Some(seat) = find_seat(with, names)
        {
            // With players called both With and Uno, a saved game means the former: it spells the name as
            // it was seated, and writes the call only where one is due.
            let as_saved = names[seat.index()].as_str() == with.as_str() && view.is_call_due();
            if as_saved || named.is_err() {
                return Ok(play.swapping_with(seat).calling_uno(true));
            }
        }
        named.map(|seat| play.swapping_with(seat))
    }
}

impl Move {
    /// Where the card of a play is written.
    pub(crate) const fn card_span(&self) -> Option<Span> {
        if let Self::Play(play, _) = self { Some(play.span) } else { None }
    }

    /// What this means from the seat of `view`. Whether it is allowed is for the game to say.
    pub(crate) fn resolve(&self, view: &View<'_>, names: &[Name]) -> Result<Action, Unresolved> {
        let aimed = |play: Play, target: &Option<Target>| match target {
            Some(target) => target.aim(play, view, names).map(Action::Play),
            None => Ok(Action::Play(play)),
        };
        match self {
            Self::Plain(action) => Ok(*action),
            Self::Play(play, target) => aimed(play.value, target),
            // Where only one action is wanted, a run stands for its first.
            Self::Run(plays, _) => {
                plays.first().map(|play| Action::Play(play.value)).ok_or(Unresolved::NothingDrawn)
            }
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

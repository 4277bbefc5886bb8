//! A hint or a review that has been asked for. It holds all that it needs, so another thread can do the work.

use super::{HintRequest, Hints, Review, rounds_of};
use crate::bots::Resources;
use crate::game::engine::Seat;
use crate::language::{At, Name};
use crate::table::record::Recording;
use crate::table::referee::{Actor, Objection, Referee};

pub(crate) enum Study {
    Hint(Box<HintRequest>),
    Review(Box<ReviewRequest>),
}

#[derive(Clone, Debug)]
pub(crate) enum Findings {
    Hints(Hints),
    Review(Box<Review>),
}

impl Study {
    pub(crate) fn run(&self, resources: Resources<'_>) -> Result<Findings, Objection> {
        match self {
            Self::Hint(request) => Ok(Findings::Hints(request.hints(resources))),
            Self::Review(request) => Ok(Findings::Review(request.review(resources)?.into())),
        }
    }
}

pub(crate) struct ReviewRequest {
    recording: Recording,
    seat: Seat,
    player: Name,
    round: u16,
}

impl ReviewRequest {
    /// A request for the last round that is over, as it was for the player called `name` or else for `actor`.
    pub(crate) fn new(referee: &Referee, actor: &Actor, name: Option<&At<Name>>) -> Result<Self, Objection> {
        let (seat, round) = referee.subject_of_review(actor, name)?;
        Ok(Self { recording: referee.record().into(), seat, player: referee.name(seat).clone(), round })
    }

    fn review(&self, resources: Resources<'_>) -> Result<Review, Objection> {
        let played = rounds_of(self.recording.record(), self.seat).find(|round| round.number == self.round);
        let played =
            played.ok_or_else(|| Objection::NotDealtIn { player: self.player.clone(), round: self.round })?;
        Ok(Review::of(&played, resources))
    }
}

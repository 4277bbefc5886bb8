//! `review`.

use crate::engine::Seat;
use crate::language::{At, Name};
use crate::record::{Record, Step};
use crate::referee::{Actor, Objection, Referee};
use crate::review::{Review, rounds_of};
use crate::rules::Rules;

/// All that a review is worked out from, so that another thread can do the work.
pub(crate) struct ReviewRequest {
    rules: Rules,
    seed: u64,
    steps: Vec<Step>,
    seat: Seat,
    round: u16,
}

impl ReviewRequest {
    /// A request for the last round that is over, as it was for the player called `name` or else for `actor`.
    pub(crate) fn new(referee: &Referee, actor: &Actor, name: Option<&At<Name>>) -> Result<Self, Objection> {
        let (seat, round) = referee.subject_of_review(actor, name)?;
        let record = referee.record();
        Ok(Self { rules: *record.rules, seed: record.seed, steps: record.steps.to_vec(), seat, round })
    }

    pub(crate) fn review(&self) -> Result<Review, Objection> {
        let record = Record { rules: &self.rules, seed: self.seed, steps: &self.steps, bots_on: false };
        let played = rounds_of(record, self.seat).find(|round| round.number == self.round);
        played.as_ref().map(Review::of).ok_or(Objection::NotDealtIn { seat: self.seat, round: self.round })
    }
}

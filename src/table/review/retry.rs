//! A marked decision, made again.

use super::{MarkedMove, Review};
use crate::bots::{BotKind, Measured, Order, Recollection, Resources, Sample, bot_seed};
use crate::game::engine::{Action, AnySink, Seat, Silent};
use crate::table::record::{Record, Recording, Step, StepError};

/// The most deals and work that the new choice is weighed with.
const DEALS: u64 = 6000;
const WORK: u64 = 1_500_000;

pub(crate) struct Retry {
    /// The game up to the decision, with a person in its seat and a bot in every other.
    recording: Recording,
    pub seat: Seat,
    pub mistake: MarkedMove,
}

pub(crate) struct Retried {
    pub chosen: Action,
    /// By how much the new choice beats the earlier one.
    pub gain: Measured,
}

#[cfg_attr(not(feature = "cli"), expect(dead_code))]
impl Retry {
    /// `mistake` of `review`, which is of the game of `record`.
    pub(crate) fn new(record: Record<'_>, review: &Review, mistake: &MarkedMove) -> Result<Self, StepError> {
        let before = record.up_to(mistake.step);
        let table = before.replay(&mut Silent)?;
        let hand_over = |seat: Seat| match (seat == review.seat, &table.bots[seat.index()]) {
            (true, Some(_)) => Some(Step::HandOver(seat, None)),
            (false, None) => Some(Step::HandOver(seat, Some(BotKind::Hard.to_string().into()))),
            (true, None) | (false, Some(_)) => None,
        };
        let mut recording = Recording::from(before);
        recording.steps.extend(table.seats().filter_map(hand_over));
        Ok(Self { recording, seat: review.seat, mistake: mistake.clone() })
    }

    pub(crate) fn record(&self) -> Record<'_> {
        self.recording.record()
    }

    /// The first choice that the seat has made in `record`, if that game has gone on from the decision.
    pub(crate) fn choice_in(&self, record: Record<'_>) -> Option<Action> {
        let since = record
            .steps
            .strip_prefix(&self.recording.steps[..])
            .filter(|_| record.seed == self.recording.seed)?;
        let mut moves = since.iter().filter_map(|step| match *step {
            Step::Move(seat, action, _) if seat == self.seat => Some(action),
            _ => None,
        });
        // An early call is part of the play that follows it.
        match moves.next()? {
            Action::Uno => moves.next().map(|next| {
                if let Action::Play(play) = next { Action::Play(play.calling_uno(true)) } else { next }
            }),
            Action::Leave => None,
            action => Some(action),
        }
    }

    pub(crate) fn compare(&self, chosen: Action, resources: Resources<'_>) -> Option<Retried> {
        let Self { recording, seat, mistake } = self;
        let mut recollection = Recollection::new(*seat, &recording.rules);
        let mut hear: AnySink<'_> =
            &mut |event, secret| recollection.observe(event, event.reveal(secret, *seat));
        let game = self.record().replay(&mut hear).ok()?.game?;
        game.check(*seat, chosen).ok()?;
        let view = game.view(*seat);
        let chosen = view.without_needless_call(chosen);
        let moves = [chosen, mistake.moves[1]];
        let mut sample = Sample::new(view, &recollection, moves, bot_seed(recording.seed, *seat));
        resources.fill([Order { sample: &mut sample, work: WORK, deals: DEALS }]);
        Some(Retried { chosen, gain: sample.trial.lead(0, 1) })
    }
}

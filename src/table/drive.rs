//! Letting the bots move.

use super::reply::{FaultReport, Notice};
use super::{Error, Reply, Table};
use crate::arena::{Contestant, FaultKind, Kind};
use crate::bots::BotKind;
use crate::engine::{MAX_PLAYERS, Phase, Seat, SetupError};
use crate::protocol::{Entry, Eyes};
use crate::rules::RuleSet;

/// The bots at a table. Each is made when first needed and told the log so far, so it can be dropped at
/// any time without changing how it plays.
#[derive(Default)]
pub(super) struct Minds([Option<Mind>; MAX_PLAYERS]);

struct Mind {
    contestant: Contestant,
    /// How much of the log it has been told.
    heard: usize,
}

impl Mind {
    fn catch_up(&mut self, seat: Seat, log: &[Entry]) {
        for entry in &log[self.heard..] {
            self.contestant.observe(entry.event, entry.shown(Eyes::Seat(seat)));
        }
        self.heard = log.len();
    }
}

impl Minds {
    pub(super) fn forget(&mut self, seat: Seat) {
        self.0[seat] = None;
    }

    /// Drops each program that has failed, so that it is started again.
    pub(super) fn restart_the_fallen(&mut self) {
        self.0.iter_mut().for_each(|mind| drop(mind.take_if(|mind| mind.contestant.is_down())));
    }
}

impl Table {
    pub(super) fn check_auto(&self) -> Result<(), Error> {
        match self.started()?.phase() {
            Phase::MatchOver => Err(SetupError::MatchOver.into()),
            Phase::RoundOver => Ok(self.started()?.clone().next_round(&mut crate::engine::Silent)?),
            _ => Ok(()),
        }
    }

    /// Moves the bots until a human must decide or the round ends; with `auto`, everyone to the end.
    pub(super) fn drive(&mut self, auto: bool, reply: &mut Reply) {
        loop {
            let Some(game) = self.game() else { return };
            let Some(seat) = game.to_ask() else {
                self.tell_results(reply);
                if auto && self.next_round(reply).is_ok() {
                    continue;
                }
                return;
            };
            if !auto && (!self.is_driven(seat) || self.awaited().next().is_some()) {
                return;
            }
            if !self.move_bot(seat, reply) {
                self.now.bots_on &= !self.is_driven(seat);
                return reply.notice(Notice::Interrupted);
            }
        }
    }

    /// Makes one move for `seat`, unless the bots must stop.
    fn move_bot(&mut self, seat: Seat, reply: &mut Reply) -> bool {
        let Some(game) = &self.now.game else { return false };
        let mind = self.minds.0[seat].get_or_insert_with(|| {
            let stand_in =
                if game.rules().base == RuleSet::Simple { BotKind::Simple } else { BotKind::DEFAULT };
            let kind = self.now.bots[seat.index()].clone().unwrap_or(Kind::BuiltIn(stand_in));
            let mut contestant = Contestant::new(&kind, &self.now.names);
            contestant.begin(seat, game.rules(), self.now.setup.seed());
            Mind { contestant, heard: 0 }
        });
        mind.catch_up(seat, &self.history.record.log);
        let action = mind.contestant.choose(game);
        if self.report_fault(seat, reply) == Some(FaultKind::StartFailure) || self.interrupt.is_raised() {
            self.minds.forget(seat);
            return false;
        }
        self.perform(seat, action, reply).is_ok()
    }

    fn tell_results(&mut self, reply: &mut Reply) {
        for seat in self.seats() {
            if let Some(mind) = &mut self.minds.0[seat] {
                mind.catch_up(seat, &self.history.record.log);
                mind.contestant.end_round();
                self.report_fault(seat, reply);
            }
        }
    }

    fn report_fault(&mut self, seat: Seat, reply: &mut Reply) -> Option<FaultKind> {
        let fault = self.minds.0[seat].as_mut()?.contestant.take_fault()?;
        let kind = fault.kind;
        reply.notice(Notice::Fault { player: self.name(seat).clone(), kind });
        reply.faults.push(FaultReport { fault, saved_game: self.saved_game() });
        Some(kind)
    }
}

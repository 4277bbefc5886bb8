//! A bot that is kept up with a referee's log.

use std::sync::Arc;

use super::outside::MAX_BACKLOG;
use super::{Contestant, Entrant, Roster};
use crate::bots::interrupt::Interrupt;
use crate::game::engine::Seat;
use crate::game::rules::Rules;
use crate::language::Name;
use crate::table::log::{Audience, Entry, Log};
use crate::table::referee::Referee;

/// It is made when first needed and told the log so far, so it can be dropped at any time without changing how
/// the seat is played.
pub(crate) struct SeatedBot {
    pub contestant: Contestant,
    pub seat: Seat,
    /// The number of the first event that it has not been told.
    unheard: usize,
}

/// All that is needed to seat a bot, which for a program takes a while.
pub(super) struct Invitation {
    kind: Entrant,
    seat: Seat,
    names: Arc<[Name]>,
    rules: Box<Rules>,
    seed: u64,
    interrupt: Interrupt,
    /// The number of the first event that the bot is to be told.
    pub first_event: usize,
}

impl Invitation {
    pub(super) fn new(kind: Entrant, seat: Seat, roster: &Roster, referee: &Referee) -> Self {
        let is_program = matches!(kind, Entrant::Program(_));
        Self {
            kind,
            seat,
            names: referee.names().clone(),
            rules: Box::new(*referee.rules()),
            seed: referee.seed(),
            interrupt: roster.interrupt().clone(),
            first_event: if is_program { referee.log().recent_start(MAX_BACKLOG) } else { 0 },
        }
    }

    pub(super) fn accept(self) -> SeatedBot {
        let mut contestant = Contestant::new(&self.kind, &self.names, &self.interrupt);
        contestant.begin(self.seat, &self.rules, self.seed);
        SeatedBot { contestant, seat: self.seat, unheard: self.first_event }
    }
}

impl SeatedBot {
    /// The events of `log` that it is still to be told. A program that is far behind skips the oldest.
    pub(super) fn backlog<'a>(&mut self, log: &'a Log) -> &'a [Entry] {
        if self.contestant.is_program() && log.len() - self.unheard > MAX_BACKLOG {
            self.unheard = log.recent_start(MAX_BACKLOG);
        }
        log.since(self.unheard)
    }

    /// Tells it the next events, as its seat saw them.
    pub(super) fn hear(&mut self, entries: &[Entry]) {
        for entry in entries {
            self.contestant.observe(entry.event, entry.shown(Audience::Seat(self.seat)));
        }
        self.unheard += entries.len();
    }
}

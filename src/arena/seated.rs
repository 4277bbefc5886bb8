//! A bot that is kept up with a referee's log.

use std::sync::Arc;

use super::outside::MAX_BACKLOG;
use super::{Contestant, Kind};
use crate::engine::Seat;
use crate::interrupt::Interrupt;
use crate::language::Name;
use crate::redact::{Audience, Entry, Log};
use crate::rules::Rules;

/// It is made when first needed and told the log so far, so it can be dropped at any time without changing how
/// the seat is played.
pub(crate) struct SeatedBot {
    pub contestant: Contestant,
    seat: Seat,
    /// The number of the first event that it has not been told.
    unheard: usize,
}

/// All that is needed to seat a bot, which for a program takes a while.
pub(crate) struct Invitation {
    pub kind: Kind,
    pub seat: Seat,
    pub names: Arc<[Name]>,
    pub rules: Rules,
    pub seed: u64,
    pub interrupt: Interrupt,
}

impl Invitation {
    /// The number of the first event of `log` that the bot is to be told.
    pub(crate) fn first_event(&self, log: &Log) -> usize {
        if matches!(self.kind, Kind::Program(_)) { log.recent_start(MAX_BACKLOG) } else { 0 }
    }

    pub(crate) fn accept(&self, first_event: usize) -> SeatedBot {
        let mut contestant = Contestant::new(&self.kind, &self.names, &self.interrupt);
        contestant.begin(self.seat, &self.rules, self.seed);
        SeatedBot { contestant, seat: self.seat, unheard: first_event }
    }
}

impl SeatedBot {
    /// The events of `log` that it is still to be told. A program that is far behind skips the oldest.
    pub(crate) fn backlog<'a>(&mut self, log: &'a Log) -> &'a [Entry] {
        if self.contestant.is_program() && log.len() - self.unheard > MAX_BACKLOG {
            self.unheard = log.recent_start(MAX_BACKLOG);
        }
        log.since(self.unheard)
    }

    /// Tells it the next events, as its seat saw them.
    pub(crate) fn hear(&mut self, entries: &[Entry]) {
        for entry in entries {
            self.contestant.observe(entry.event, entry.shown(Audience::Seat(self.seat)));
        }
        self.unheard += entries.len();
    }

    pub(crate) fn catch_up(&mut self, log: &Log) {
        let backlog = self.backlog(log);
        self.hear(backlog);
    }
}

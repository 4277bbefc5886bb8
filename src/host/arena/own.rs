//! A bot that a caller of the library has written.

use std::sync::Arc;

use super::Fault;
use super::answer::check_choice;
use crate::bots::{Baseline, Bot};
use crate::game::cards::Card;
use crate::game::engine::{Action, Event, Seat, View};
use crate::game::rules::Rules;
use crate::table::referee::FaultKind;

pub(crate) type Build = Box<dyn Fn() -> Box<dyn Bot> + Send + Sync>;

pub(crate) struct OwnKind {
    pub(super) name: String,
    pub(super) build: Build,
}

/// Checks each choice of the bot. After an illegal one, `random` plays in its place.
pub(super) struct Own {
    kind: Arc<OwnKind>,
    bot: Option<Box<dyn Bot>>,
    stand_in: Baseline,
    pub fault: Option<Fault>,
}

impl Own {
    pub(super) fn new(kind: Arc<OwnKind>) -> Self {
        Self { bot: Some((kind.build)()), kind, stand_in: Baseline::RANDOM, fault: None }
    }

    pub(super) const fn is_down(&self) -> bool {
        self.bot.is_none()
    }
}

impl Bot for Own {
    fn begin(&mut self, seat: Seat, rules: &Rules, seed: u64) {
        self.stand_in.begin(seat, rules, seed);
        self.bot.get_or_insert_with(&self.kind.build).begin(seat, rules, seed);
    }

    fn observe(&mut self, event: Event, cards: &[Card]) {
        if let Some(bot) = &mut self.bot {
            bot.observe(event, cards);
        }
    }

    fn choose(&mut self, view: &View<'_>) -> Action {
        if let Some(bot) = &mut self.bot {
            match check_choice(bot.choose(view), view) {
                Ok(action) => return action,
                Err(cause) => {
                    self.fault = Some(Fault::new(&self.kind.name, FaultKind::IllegalMove, cause));
                    self.bot = None;
                }
            }
        }
        self.stand_in.choose(view)
    }
}

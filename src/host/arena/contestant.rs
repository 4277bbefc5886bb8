//! A bot of any kind in a seat.

use std::sync::Arc;

use super::own::Own;
use super::{Entrant, Fault, Outside};
use crate::bots::interrupt::Interrupt;
use crate::bots::{Baseline, Bot, bot_seed};
use crate::game::cards::Card;
use crate::game::engine::{Action, Event, Game, Seat};
use crate::game::rules::Rules;
use crate::language::Name;

/// It is here that a game, its events and its seed are cut down to what the seat may know.
pub(crate) struct Contestant {
    seat: Seat,
    chooser: Chooser,
}

enum Chooser {
    /// A built-in bot that needs no events.
    Baseline(Baseline),
    BuiltIn(Box<dyn Bot>),
    Own(Box<Own>),
    Outside(Box<Outside>),
}

impl Contestant {
    pub(crate) fn new(kind: &Entrant, names: &Arc<[Name]>, interrupt: &Interrupt) -> Self {
        let chooser = match kind {
            Entrant::BuiltIn(kind) => match kind.baseline() {
                Some(baseline) => Chooser::Baseline(baseline),
                None => Chooser::BuiltIn(kind.build_interruptible(interrupt)),
            },
            Entrant::Own(kind) => Chooser::Own(Box::new(Own::new(kind.clone()))),
            Entrant::Program(program) => {
                Chooser::Outside(Box::new(Outside::new(program.clone(), names.clone(), interrupt.clone())))
            }
        };
        Self { seat: Seat::FIRST, chooser }
    }

    pub(crate) fn begin(&mut self, seat: Seat, rules: &Rules, game_seed: u64) {
        self.seat = seat;
        let seed = bot_seed(game_seed, seat);
        match &mut self.chooser {
            Chooser::Baseline(bot) => bot.begin(seat, rules, seed),
            Chooser::BuiltIn(bot) => bot.begin(seat, rules, seed),
            Chooser::Own(own) => own.begin(seat, rules, seed),
            Chooser::Outside(outside) => outside.begin(seat, rules, seed),
        }
    }

    #[inline]
    pub(crate) fn observe(&mut self, event: Event, secret: &[Card]) {
        let cards = || event.reveal(secret, self.seat);
        match &mut self.chooser {
            Chooser::Baseline(_) => {}
            Chooser::BuiltIn(bot) => bot.observe(event, cards()),
            Chooser::Own(own) => own.observe(event, cards()),
            Chooser::Outside(outside) => outside.observe(event, cards()),
        }
    }

    #[inline(always)]
    pub(crate) fn choose(&mut self, game: &Game) -> Action {
        match &mut self.chooser {
            Chooser::Baseline(bot) => bot.decide(&game.view(self.seat)),
            Chooser::BuiltIn(bot) => bot.choose(&game.view(self.seat)),
            Chooser::Own(own) => own.choose(&game.view(self.seat)),
            Chooser::Outside(outside) => outside.choose(game),
        }
    }

    pub(crate) fn end_round(&mut self) {
        if let Chooser::Outside(outside) = &mut self.chooser {
            outside.end_round();
        }
    }

    /// Tells a program that no more will come. Dropping it then waits only for what is left of its grace.
    pub(crate) fn end_input(&mut self) {
        if let Chooser::Outside(outside) = &mut self.chooser {
            outside.end_input();
        }
    }

    /// Whether this is a program whose input has been ended.
    pub(crate) fn is_dismissed(&self) -> bool {
        matches!(&self.chooser, Chooser::Outside(outside) if outside.is_dismissed())
    }

    pub(crate) const fn is_program(&self) -> bool {
        matches!(self.chooser, Chooser::Outside(_))
    }

    /// Whether `random` is standing in for it.
    pub(crate) fn is_down(&self) -> bool {
        match &self.chooser {
            Chooser::Baseline(_) | Chooser::BuiltIn(_) => false,
            Chooser::Own(own) => own.is_down(),
            Chooser::Outside(outside) => outside.is_down(),
        }
    }

    #[inline]
    pub(crate) fn take_fault(&mut self) -> Option<Fault> {
        match &mut self.chooser {
            Chooser::Baseline(_) | Chooser::BuiltIn(_) => None,
            Chooser::Own(own) => own.fault.take(),
            Chooser::Outside(outside) => outside.take_fault(),
        }
    }
}

use std::fmt;
use std::sync::Arc;

use super::{Fault, Outside, Program};
use crate::bots::{Bot, BotKind, bot_seed};
use crate::cards::Card;
use crate::engine::{Action, Event, Game, Seat};
use crate::language::{Name, excerpt, suggest};
use crate::rules::Rules;

/// A kind of bot that a seat can be given to.
#[derive(Clone, Debug)]
pub(crate) enum Kind {
    BuiltIn(BotKind),
    Program(Arc<Program>),
}

impl Kind {
    /// The kind called `name`, or what to tell whoever asked for it.
    pub(crate) fn named(name: &str, programs: &[Arc<Program>]) -> Result<Self, String> {
        if let Some(program) = programs.iter().find(|program| program.name.eq_ignore_ascii_case(name)) {
            return Ok(Self::Program(program.clone()));
        }
        excerpt(name).parse().map(Self::BuiltIn).map_err(|error| match suggest(name, Self::names(programs)) {
            _ if name.contains(':') => error.to_string(),
            Some(near) => format!("there is no bot `{}`; did you mean `{near}`?", excerpt(name)),
            None => format!("{error}, and `--bot NAME=COMMAND` adds one"),
        })
    }

    pub(crate) fn names(programs: &[Arc<Program>]) -> Vec<String> {
        BotKind::names().into_iter().chain(programs.iter().map(|program| program.name.clone())).collect()
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::BuiltIn(kind) => kind.fmt(f),
            Self::Program(program) => f.pad(&program.name),
        }
    }
}

/// A bot of any kind. It is here that a game and its events are cut down to what the seat may see.
pub(crate) struct Contestant {
    seat: Seat,
    mind: Mind,
}

enum Mind {
    BuiltIn(Box<dyn Bot>),
    Outside(Box<Outside>),
}

impl Contestant {
    pub(crate) fn new(kind: &Kind, names: &Arc<[Name]>) -> Self {
        let mind = match kind {
            Kind::BuiltIn(kind) => Mind::BuiltIn(kind.build()),
            Kind::Program(program) => Mind::Outside(Box::new(Outside::new(program.clone(), names.clone()))),
        };
        Self { seat: Seat::FIRST, mind }
    }

    pub(crate) fn begin(&mut self, seat: Seat, rules: &Rules, game_seed: u64) {
        self.seat = seat;
        match &mut self.mind {
            Mind::BuiltIn(bot) => bot.begin(seat, rules, bot_seed(game_seed, seat)),
            Mind::Outside(outside) => outside.begin(seat, rules, bot_seed(game_seed, seat)),
        }
    }

    #[inline]
    pub(crate) fn observe(&mut self, event: Event, secret: &[Card]) {
        let cards = event.reveal(secret, self.seat);
        match &mut self.mind {
            Mind::BuiltIn(bot) => bot.observe(event, cards),
            Mind::Outside(outside) => outside.observe(event, cards),
        }
    }

    #[inline]
    pub(crate) fn choose(&mut self, game: &Game) -> Action {
        match &mut self.mind {
            Mind::BuiltIn(bot) => bot.choose(&game.view(self.seat)),
            Mind::Outside(outside) => outside.choose(game),
        }
    }

    pub(crate) fn end_round(&mut self) {
        if let Mind::Outside(outside) = &mut self.mind {
            outside.end_round();
        }
    }

    /// Whether this is a program for which `random` is standing in.
    pub(crate) fn is_down(&self) -> bool {
        matches!(&self.mind, Mind::Outside(outside) if outside.is_down())
    }

    #[inline]
    pub(crate) fn take_fault(&mut self) -> Option<Fault> {
        match &mut self.mind {
            Mind::BuiltIn(_) => None,
            Mind::Outside(outside) => outside.take_fault(),
        }
    }
}

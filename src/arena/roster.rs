//! The kinds of bot that a seat can be given to.

use std::fmt;
use std::sync::Arc;

use super::own::{Build, OwnKind};
use super::{Invitation, Program};
use crate::bots::BotKind;
use crate::engine::Seat;
use crate::interrupt::Interrupt;
use crate::language::{Name, excerpt};
use crate::record::BotName;
use crate::referee::{BotNames, Referee};

#[derive(Clone)]
pub(crate) enum Kind {
    BuiltIn(BotKind),
    Program(Arc<Program>),
    Own(Arc<OwnKind>),
}

impl Kind {
    pub(crate) const fn is_built_in(&self) -> bool {
        matches!(self, Self::BuiltIn(_))
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::BuiltIn(kind) => kind.fmt(f),
            Self::Program(program) => f.pad(&program.name),
            Self::Own(own) => f.pad(&own.name),
        }
    }
}

/// The built-in kinds and any that have been added, and the interrupt that stops them all.
#[derive(Clone, Default)]
pub(crate) struct Roster {
    added: Vec<Kind>,
    interrupt: Interrupt,
}

impl Roster {
    pub(crate) const fn new(interrupt: Interrupt) -> Self {
        Self { added: Vec::new(), interrupt }
    }

    pub(crate) const fn interrupt(&self) -> &Interrupt {
        &self.interrupt
    }

    pub(crate) fn add_program(&mut self, program: Program) -> Result<(), String> {
        self.add(Kind::Program(Arc::new(program)))
    }

    pub(crate) fn add_own(&mut self, name: &str, build: Build) -> Result<(), String> {
        self.add(Kind::Own(Arc::new(OwnKind { name: name.to_owned(), build })))
    }

    fn add(&mut self, kind: Kind) -> Result<(), String> {
        let name = kind.to_string();
        // A plain word is safe in a saved game, and a letter first keeps it from being a formula in CSV.
        let is_plain = Name::new(&name).is_ok_and(|checked| checked.written() == name);
        if !is_plain || !name.starts_with(char::is_alphabetic) {
            return Err(format!(
                "`{}` cannot name a bot; use a short word that begins with a letter",
                excerpt(&name)
            ));
        }
        match self.kind(&name) {
            // Programs had this name before a built-in bot did, and they keep it.
            None | Some(Kind::BuiltIn(BotKind::Medium)) => self.added.push(kind),
            Some(Kind::BuiltIn(_)) => return Err(format!("`{name}` is a built-in bot; choose another name")),
            Some(Kind::Program(_) | Kind::Own(_)) => return Err(format!("the bot `{name}` is given twice")),
        }
        Ok(())
    }

    /// The kind called `name`, in any letter case.
    pub(crate) fn kind(&self, name: &str) -> Option<Kind> {
        let added = self.added.iter().find(|kind| kind.to_string().eq_ignore_ascii_case(name));
        added.cloned().or_else(|| name.parse().ok().map(Kind::BuiltIn))
    }

    /// Asks a bot of `kind` to play `seat` at the table of `referee`.
    pub(crate) fn invite(&self, kind: Kind, seat: Seat, referee: &Referee) -> Invitation {
        Invitation {
            kind,
            seat,
            names: referee.names().clone(),
            rules: *referee.rules(),
            seed: referee.seed(),
            interrupt: self.interrupt.clone(),
        }
    }

    /// The flags that give the same programs on the same terms, quoted for a shell, each after a space.
    pub(crate) fn flags(&self) -> String {
        let programs = self.added.iter().filter_map(|kind| match kind {
            Kind::Program(program) => Some(program),
            Kind::BuiltIn(_) | Kind::Own(_) => None,
        });
        let terms = programs.clone().take(1).map(|program| program.terms.flags());
        programs.map(|program| program.flag()).chain(terms).collect()
    }
}

impl BotNames for Roster {
    fn bot_named(&self, word: &str) -> Option<BotName> {
        self.kind(word).map(|kind| kind.to_string().into())
    }

    fn names(&self) -> Vec<String> {
        let is_built_in = |name: &String| self.kind(name).is_some_and(|kind| kind.is_built_in());
        BotKind::names()
            .into_iter()
            .filter(is_built_in)
            .chain(self.added.iter().map(Kind::to_string))
            .collect()
    }
}

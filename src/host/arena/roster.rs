//! The kinds of bot that a seat can be given to.

use std::fmt;
use std::sync::Arc;

use super::Program;
use super::own::{Build, OwnKind};
use crate::bots::BotKind;
use crate::bots::interrupt::Interrupt;
use crate::language::{Name, excerpt};
use crate::table::record::BotName;
use crate::table::referee::BotNames;

#[derive(Clone)]
pub(crate) enum Entrant {
    BuiltIn(BotKind),
    Program(Arc<Program>),
    Own(Arc<OwnKind>),
}

impl Entrant {
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub(crate) const fn is_built_in(&self) -> bool {
        matches!(self, Self::BuiltIn(_))
    }
}

impl fmt::Display for Entrant {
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
    added: Vec<Entrant>,
    interrupt: Interrupt,
}

impl Roster {
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub(crate) const fn new(interrupt: Interrupt) -> Self {
        Self { added: Vec::new(), interrupt }
    }

    pub(crate) const fn interrupt(&self) -> &Interrupt {
        &self.interrupt
    }

    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub(crate) fn add_program(&mut self, program: Program) -> Result<(), String> {
        self.add(Entrant::Program(Arc::new(program)))
    }

    pub(crate) fn add_own(&mut self, name: &str, build: Build) -> Result<(), String> {
        self.add(Entrant::Own(Arc::new(OwnKind { name: name.to_owned(), build })))
    }

    fn add(&mut self, kind: Entrant) -> Result<(), String> {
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
            None => self.added.push(kind),
            Some(Entrant::BuiltIn(_)) => {
                return Err(format!("`{name}` is a built-in bot; choose another name"));
            }
            Some(Entrant::Program(_) | Entrant::Own(_)) => {
                return Err(format!("the bot `{name}` is given twice"));
            }
        }
        Ok(())
    }

    /// The kind called `name`, in any letter case.
    pub(crate) fn kind(&self, name: &str) -> Option<Entrant> {
        let added = self.added.iter().find(|kind| kind.to_string().eq_ignore_ascii_case(name));
        added.cloned().or_else(|| name.parse().ok().map(Entrant::BuiltIn))
    }

    /// The flags that give the same programs on the same terms, quoted for a shell, each after a space.
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub(crate) fn flags(&self) -> String {
        let programs = self.added.iter().filter_map(|kind| match kind {
            Entrant::Program(program) => Some(program),
            Entrant::BuiltIn(_) | Entrant::Own(_) => None,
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
        BotKind::names().into_iter().chain(self.added.iter().map(Entrant::to_string)).collect()
    }
}

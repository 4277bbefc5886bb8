//! The text of a saved game.

use std::fmt;

use crate::rules::Rules;

/// The version that saved games are written in.
pub(super) const VERSION: u64 = 1;

/// A saved game. The bots are held while it replays, so it does not depend on how they play.
pub(crate) struct Script<'a> {
    pub rules: &'a Rules,
    pub seed: u64,
    /// Every accepted change other than to the rules and the seed, one command a line.
    pub changes: &'a str,
    pub bots_on: bool,
}

impl fmt::Display for Script<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "version {VERSION}\nrules {}", self.rules.base)?;
        self.rules.changes().try_for_each(|option| writeln!(f, "set {}", option.setting(self.rules)))?;
        write!(f, "seed {}\nbots off\n{}", self.seed, self.changes)?;
        if self.bots_on { writeln!(f, "bots on") } else { Ok(()) }
    }
}

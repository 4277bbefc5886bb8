//! Text that is no card, in words. The library reads cards with any features.

use std::fmt;

use crate::language::ParseCardError;

impl ParseCardError {
    pub(crate) fn fault(&self) -> String {
        format!("`{}` is not a card", self.found)
    }

    pub(crate) fn fix(&self) -> String {
        match (self.other_box, &self.mended) {
            (Some(name), _) => format!("only {name} has it, and `help cards` lists those of this game"),
            (None, Some(card)) => format!("did you mean `{card}`?"),
            (None, None) => "write one as `red 5`, `blue skip`, `green +2` or `wild`".to_owned(),
        }
    }
}

impl fmt::Display for ParseCardError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}; {}", self.fault(), self.fix())
    }
}

impl std::error::Error for ParseCardError {}

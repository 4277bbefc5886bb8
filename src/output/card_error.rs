//! Text that is no card, in words. The library reads cards with any features.

use std::fmt;

use crate::game::cards::Edition;
use crate::language::{ParseCardError, say};

impl ParseCardError {
    pub(crate) fn fault(&self) -> String {
        say!("library-not-a-card", found = self.found)
    }

    pub(crate) fn fix(&self) -> String {
        match (self.other_box, &self.mended) {
            (Some(Edition::Standard), _) => say!("library-only-in-standard"),
            (Some(Edition::NoMercy), _) => say!("library-only-in-no-mercy"),
            (Some(Edition::Flip), _) => say!("library-only-in-flip"),
            (None, Some(card)) => say!("library-card-meant", card),
            (None, None) => say!("library-card-examples"),
        }
    }
}

impl fmt::Display for ParseCardError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}; {}", self.fault(), self.fix())
    }
}

impl std::error::Error for ParseCardError {}

use std::fmt;

use crate::game::cards::Hand;

/// A named player with a hand and a score. It prints as `Ann: [5:Red] [Wild:Black]`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Player {
    /// The name.
    pub name: String,
    /// The cards held.
    pub hand: Hand,
    /// The match score.
    pub score: u32,
}

impl Player {
    /// A player with no cards and no score.
    pub fn new(name: impl Into<String>) -> Self {
        Self { name: name.into(), hand: Hand::new(), score: 0 }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.hand.is_empty() {
            write!(f, "{}: no cards", self.name)
        } else {
            write!(f, "{}: {}", self.name, self.hand)
        }
    }
}

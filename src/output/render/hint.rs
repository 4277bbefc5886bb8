//! A hint in words and as JSON.

use std::fmt;

use serde::Serialize;

use super::Voice;
use crate::bots::{Advice, Measured, Risk, Stake};
use crate::game::engine::Seat;
use crate::language::plural;
use crate::table::review::Hints;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Hint {
    #[serde(rename = "move")]
    command: String,
    chance: f64,
    margin: f64,
    reason: String,
    stake: Stake,
    /// How far it is behind the first move; `None` for that one.
    gap: Option<Measured>,
    /// Whether it cannot be told from the first move.
    equal: bool,
    bluff: bool,
    /// What a challenge would cost, in words.
    risk: Option<String>,
}

impl Hint {
    pub(super) fn all(Hints { seat, stake, advice }: &Hints, voice: Voice<'_>) -> Vec<Self> {
        advice.iter().map(|advice| Self::new(advice, *seat, *stake, voice)).collect()
    }

    fn new(advice: &Advice, seat: Seat, stake: Stake, voice: Voice<'_>) -> Self {
        Self {
            command: voice.written(advice.action).to_string(),
            chance: advice.chance.value,
            margin: advice.chance.margin,
            reason: advice.reason.describe(&|seat| voice.object(seat).to_owned(), voice.side),
            stake,
            gap: advice.gap,
            equal: advice.gap.is_some_and(|gap| !gap.is_beyond_its_margin()),
            bluff: matches!(advice.risk, Some(Risk::Bluff { .. })),
            risk: advice.risk.map(|risk| risk_in_words(risk, seat, voice)),
        }
    }
}

fn risk_in_words(risk: Risk, seat: Seat, voice: Voice<'_>) -> String {
    let draws = voice.says_within(seat, "draws");
    match risk {
        Risk::Bluff { by, cards } => {
            let cost = cards.map_or("until the colour shows".to_owned(), |cards| plural(cards, "card"));
            format!("a bluff: if {}, {draws} {cost}", voice.says_within(by, "challenges"))
        }
        Risk::WrongChallenge { cards } => {
            let cost = cards.map_or("for the colour, and more".to_owned(), |cards| plural(cards, "card"));
            format!("if it is wrong, {draws} {cost}")
        }
    }
}

/// `3.5 ± 1.2 points`.
pub(super) fn points(measured: Measured) -> String {
    format!("{:.1} ± {:.1} points", measured.value * 100.0, measured.margin * 100.0)
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: ", self.command)?;
        match self.gap {
            Some(_) if self.equal => f.write_str("about equal")?,
            Some(gap) => write!(f, "worse by {}", points(gap))?,
            None => {
                let prize = if self.stake == Stake::Match { " the match" } else { "" };
                write!(f, "wins{prize} {:.0}% ± {:.0}", self.chance * 100.0, self.margin * 100.0)?;
            }
        }
        write!(f, "; {}", self.reason)?;
        self.risk.iter().try_for_each(|risk| write!(f, " ({risk})"))
    }
}

//! A hint in words and as JSON.

use std::fmt;

use serde::Serialize;

use super::Voice;
use super::reason::{Form, capital, percent};
use crate::bots::{Advice, Measured, Occasion, Risk, Stake};
use crate::game::engine::Action;
use crate::language::plural;
use crate::table::review::Hints;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Hint {
    #[serde(rename = "move")]
    command: String,
    /// The move for someone who does not type commands.
    words: String,
    chance: f64,
    margin: f64,
    /// Empty where there is nothing to say.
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
    pub(super) fn all(Hints { occasion, stake, advice }: &Hints, voice: Voice<'_>) -> Vec<Self> {
        advice.iter().map(|advice| Self::new(advice, *occasion, *stake, voice.for_people())).collect()
    }

    fn new(advice: &Advice, occasion: Occasion, stake: Stake, voice: Voice<'_>) -> Self {
        let calls = matches!(advice.action, Action::Play(play) if play.calls_uno());
        let reason = advice.reason.map(|(reason, beaten)| match beaten {
            None => voice.reason(reason),
            Some(beaten) => {
                let [_, beaten] = voice.moves_in_words([advice.action, beaten], occasion, Some(reason));
                format!("it beats {beaten}, since {}", voice.reason(reason))
            }
        });
        Self {
            command: voice.written(advice.action).to_string(),
            words: voice.move_in_words(advice.action, occasion, Form::Command)
                + if calls { ", and call UNO" } else { "" },
            chance: advice.chance.value,
            margin: advice.chance.margin,
            reason: reason.unwrap_or_default(),
            stake,
            gap: advice.gap,
            equal: advice.gap.is_some_and(|gap| !gap.is_beyond_its_margin()),
            bluff: matches!(advice.risk, Some(Risk::Bluff { .. })),
            risk: advice.risk.map(|risk| risk_in_words(risk, voice)),
        }
    }
}

fn risk_in_words(risk: Risk, voice: Voice<'_>) -> String {
    match risk {
        Risk::Bluff { by, cards } => {
            let cost = cards.map_or("until the colour shows".to_owned(), |cards| plural(cards, "card"));
            format!("it is a bluff: if {}, you draw {cost}", voice.says_within(by, "challenges"))
        }
        Risk::WrongChallenge { cards } => {
            let cost = cards.map_or("for the colour, and more".to_owned(), |cards| plural(cards, "card"));
            format!("if it is wrong, you draw {cost}")
        }
    }
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let prize = if self.stake == Stake::Match { " the match" } else { "" };
        match self.equal {
            true => write!(f, "{}: about as good.", self.command)?,
            false => write!(f, "{}: wins{prize} {} of the time.", self.command, percent(self.chance))?,
        }
        let remarks = [&self.reason].into_iter().chain(&self.risk).filter(|remark| !remark.is_empty());
        remarks.into_iter().try_for_each(|remark| write!(f, " {}.", capital(remark)))
    }
}

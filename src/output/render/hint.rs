//! A hint in words and as JSON.

use std::fmt;

use serde::Serialize;

use super::Voice;
use super::reason::{Form, percent};
use crate::bots::{Advice, Measured, Occasion, Risk, Stake};
use crate::game::cards::capitalised;
use crate::game::engine::Action;
use crate::language::{as_typed, say};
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
                say!("hint-beats", beaten, reason = voice.reason(reason))
            }
        });
        let words = voice.move_in_words(advice.action, occasion, Form::Command);
        Self {
            command: voice.written(advice.action).to_string(),
            words: if calls { say!("hint-move-calling", play = words) } else { words },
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
        Risk::Bluff { by, cards: Some(count) } => say!("hint-bluff", player = voice.name(by), count),
        Risk::Bluff { by, cards: None } => say!("hint-bluff-for-color", player = voice.name(by)),
        Risk::WrongChallenge { cards: Some(count) } => say!("hint-wrong-challenge", count),
        Risk::WrongChallenge { cards: None } => say!("hint-wrong-challenge-for-color"),
    }
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let command = as_typed(&self.command);
        let line = match self.equal {
            true => say!("hint-equal", command),
            false => say!("hint-wins", command, stake = self.stake.word(), chance = percent(self.chance)),
        };
        let remarks = [&self.reason].into_iter().chain(&self.risk).filter(|remark| !remark.is_empty());
        f.write_str(
            &remarks.fold(line, |line, remark| say!("hint-remark", line, remark = capitalised(remark))),
        )
    }
}

//! The words for the errors of the game and of the bots, which are only values.

use std::fmt;

use crate::bots::{BotKind, UnknownBot};
use crate::game::cards::{
    BoxError, Effect, IndexError, MAX_CARDS, MAX_EFFECTS, MAX_OWN_KINDS, MAX_POINTS, MAX_WORD, TooManyCards,
};
use crate::game::engine::{JoinError, Refusal, SetupError};
use crate::game::rules::{RuleError, Values};
use crate::language::{in_a_row, one_of, say, written_effect};

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&say!(match self {
            Self::RoundOver => "rule-round-over",
            Self::MatchOver => "rule-match-over",
            Self::NotPlaying => "rule-not-playing",
            Self::NotYourTurn => "rule-not-your-turn",
            Self::ColorFirst => "rule-color-first",
            Self::NoColorToName => "rule-no-color-to-name",
            Self::CardNotHeld => "rule-card-not-held",
            Self::NoMatch => "rule-no-match",
            Self::OnlyDrawnCard => "rule-only-drawn-card",
            Self::PenaltyPending => "rule-penalty-pending",
            Self::Bluff => "rule-bluff",
            Self::ColorNeeded => "rule-color-needed",
            Self::TargetNeeded => "rule-target-needed",
            Self::BadTarget => "rule-bad-target",
            Self::NoSwap => "rule-no-swap",
            Self::MustPlay => "rule-must-play",
            Self::AlreadyDrawn => "rule-already-drawn",
            Self::NothingToPass => "rule-nothing-to-pass",
            Self::NoCall => "rule-no-call",
            Self::NoOneExposed => "rule-no-one-exposed",
            Self::MayNotCatch => "rule-may-not-catch",
            Self::NoChallenge => "rule-no-challenge",
            Self::NothingToWaitFor => "rule-nothing-to-wait-for",
            Self::OutOfRound => "rule-out-of-round",
            Self::LastCard => "rule-last-card",
            Self::NothingToFollow => "rule-nothing-to-follow",
            Self::MoreToPlay => "rule-more-to-play",
            Self::NextNamesColor => "rule-next-names-color",
            Self::NoColors => "rule-no-colors",
        }))
    }
}

impl fmt::Display for SetupError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Players { set, seated } => {
                let (fewest, most) = set.players().into_inner();
                say!("setup-players", set = set.name(), fewest, most, seated)
            }
            Self::TeamSize { seated } => say!("setup-team-size", seated),
            Self::TeamScoring => say!("setup-team-scoring"),
            Self::TeamExits => say!("setup-team-exits"),
            Self::TooFewCards { needed, available } => say!("setup-too-few-cards", needed, available),
            Self::NoFirstCard { left } => say!("setup-no-first-card", left),
            Self::NotInDeck(card) => say!("setup-not-in-deck", card = card.to_string()),
            Self::EmptySeat(seat) => say!("setup-empty-seat", seat = seat.index()),
            Self::RoundInPlay => say!("setup-round-in-play"),
            Self::MatchOver => say!("rule-match-over"),
            Self::Rule(error) => error.to_string(),
            Self::TooManyCards(error) => error.to_string(),
            Self::NeedsColors(card) => say!("setup-needs-colors", card = card.to_string()),
            Self::Position(error) => error.to_string(),
        })
    }
}

impl fmt::Display for BoxError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match *self {
            Self::TwoSided => say!("box-two-sided"),
            Self::FixedGame => say!("box-fixed-game"),
            Self::BadName => say!("box-bad-name"),
            Self::LongName => say!("box-long-name", most = MAX_WORD),
            Self::TooManyKinds => say!("box-too-many-kinds", most = MAX_OWN_KINDS),
            Self::TooManyEffects => say!("box-too-many-effects", most = MAX_EFFECTS),
            Self::BadCount => say!("box-bad-count", most = Effect::MAX_COUNT),
            Self::NotLast(effect) => say!("box-not-last", effect = written_effect(effect)),
            Self::Reserved(effect) => say!("box-reserved", effect = written_effect(effect)),
            Self::UnknownKind(kind) => say!("box-unknown-kind", kind = kind.symbol().word()),
            Self::NotInBox(kind) => say!("box-lacks-kind", kind = kind.symbol().word()),
            Self::TooManyPoints => say!("box-too-many-points", most = MAX_POINTS),
            Self::TooManyCards => say!("box-too-many-cards", most = MAX_CARDS),
        })
    }
}

impl fmt::Display for JoinError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&say!(match self {
            Self::MatchOver => "rule-match-over",
            Self::Teams => "setup-join-teams",
            Self::Full => "setup-join-full",
            Self::Playing => "setup-join-playing",
            Self::Eliminated => "setup-join-eliminated",
            Self::TooFewCards => "setup-join-too-few-cards",
        }))
    }
}

impl fmt::Display for RuleError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::UnknownOption(option) => say!("rule-unknown-option", option),
            Self::BadValue { option, value, allowed } => {
                say!("rule-bad-value", option, value, allowed = allowed.to_string())
            }
        })
    }
}

/// `1 to 20`, or `off, same or any`.
impl fmt::Display for Values {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Range(low, high) => say!("rule-range", low, high),
            Self::Words(words) => one_of(words.iter().map(|(word, _)| word)),
        })
    }
}

impl fmt::Display for TooManyCards {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&say!("setup-too-many-cards", most = MAX_CARDS))
    }
}

impl fmt::Display for IndexError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&say!("setup-no-such-position", index = self.index.to_string(), count = self.len))
    }
}

impl fmt::Display for UnknownBot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Name(name) => {
                say!("setup-unknown-bot", name, kinds = in_a_row(BotKind::names()))
            }
            Self::Playouts(found) => say!("setup-playouts", most = BotKind::MAX_PLAYOUTS, found),
        })
    }
}

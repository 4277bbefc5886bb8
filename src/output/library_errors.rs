//! The words for the errors of the game and of the bots, which are only values.

use std::fmt;

use crate::bots::{BotKind, UnknownBot};
use crate::game::cards::{
    BoxError, Effect, IndexError, MAX_CARDS, MAX_EFFECTS, MAX_OWN_KINDS, MAX_POINTS, MAX_WORD, TooManyCards,
};
use crate::game::engine::{JoinError, Refusal, SetupError};
use crate::game::rules::{RuleError, Values};
use crate::language::written_effect;

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::RoundOver => "the round is over",
            Self::MatchOver => "the match is over",
            Self::NotPlaying => "that player is not in the game",
            Self::NotYourTurn => "it is another player's turn",
            Self::ColorFirst => "the colour must be named first",
            Self::NoColorToName => "there is no colour to name",
            Self::CardNotHeld => "the card is not held",
            Self::NoMatch => "the card matches neither the colour nor the symbol",
            Self::OnlyDrawnCard => "after a draw only the drawn card can be played",
            Self::PenaltyPending => "the penalty must be answered first",
            Self::Bluff => "a Wild Draw Four cannot be played while holding the colour in force",
            Self::ColorNeeded => "a wild needs a colour",
            Self::TargetNeeded => "the card needs another player named",
            Self::BadTarget => "only another player in the round can be named",
            Self::NoSwap => "the card swaps no hands",
            Self::MustPlay => "these rules oblige a play",
            Self::AlreadyDrawn => "a turn has only one draw",
            Self::NothingToPass => "only a card just drawn can be kept",
            Self::NoCall => "there is no UNO to call",
            Self::NoOneExposed => "there is no one to catch",
            Self::MayNotCatch => "that player may not make the catch",
            Self::NoChallenge => "there is no Wild Draw Four to challenge",
            Self::NothingToWaitFor => "there is no chance to let go by",
            Self::OutOfRound => "that player is out of this round",
            Self::LastCard => "these rules do not let that card be the last",
            Self::NothingToFollow => "no other card can be played with that one",
            Self::MoreToPlay => "another card of the same number must follow",
            Self::NextNamesColor => "it is the next player who names the colour of that card",
            Self::NoColors => "this box has no colours to name",
        })
    }
}

impl fmt::Display for SetupError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Players { set, seated } => {
                let (fewest, most) = set.players().into_inner();
                write!(f, "{set} rules seat {fewest} to {most} players, not {seated}")
            }
            Self::TeamSize { seated } => write!(f, "teams need 4, 6, 8 or 10 players, not {seated}"),
            Self::TeamScoring => f.write_str("teams need `scoring winner`"),
            Self::TeamExits => f.write_str("teams cannot be played with `places` or `mercy`"),
            Self::TooFewCards { needed, available } => {
                write!(f, "the deal needs {needed} cards, but the deck has {available}")
            }
            Self::NoFirstCard { left } => {
                write!(f, "no card that may open a round is among the {left} left after the deal")
            }
            Self::NotInDeck(card) => write!(f, "the deck has no {card} left"),
            Self::EmptySeat(seat) => write!(f, "seat {} is arranged, but no one sits there", seat.index()),
            Self::RoundInPlay => f.write_str("the round is still being played"),
            Self::MatchOver => f.write_str("the match is over"),
            Self::Rule(error) => error.fmt(f),
            Self::TooManyCards(error) => error.fmt(f),
            Self::NeedsColors(card) => write!(f, "{card} needs colours, and no card in the box has one"),
            Self::Position(error) => error.fmt(f),
        }
    }
}

impl fmt::Display for BoxError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::TwoSided => f.write_str("a box of two-sided cards cannot be changed"),
            Self::FixedGame => f.write_str("the cards of the simple game cannot be changed"),
            Self::BadName => {
                f.write_str("the name of a card is one word of letters, which may have `-` inside")
            }
            Self::LongName => {
                write!(f, "the name is too long: it can have {MAX_WORD} letters, and all the names 512 bytes")
            }
            Self::TooManyKinds => write!(f, "a box has at most {MAX_OWN_KINDS} kinds of your own"),
            Self::TooManyEffects => write!(f, "a card has at most {MAX_EFFECTS} effects"),
            Self::BadCount => write!(f, "the number in an effect is from 1 to {}", Effect::MAX_COUNT),
            Self::NotLast(effect) => {
                write!(f, "`{}` decides who moves next, so no effect can follow it", written_effect(effect))
            }
            Self::Reserved(effect) => {
                write!(f, "only a built-in card has the effect `{}`", written_effect(effect))
            }
            Self::UnknownKind(kind) => write!(f, "no one-sided box has `{}`", kind.symbol().word()),
            Self::NotInBox(kind) => write!(f, "this box has no `{}`", kind.symbol().word()),
            Self::TooManyPoints => write!(f, "a card scores at most {MAX_POINTS} points"),
            Self::TooManyCards => write!(f, "a box holds at most {MAX_CARDS} cards"),
        }
    }
}

impl fmt::Display for JoinError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::MatchOver => "the match is over",
            Self::Teams => "no one can join a game of teams",
            Self::Full => "the table is full",
            Self::Playing => "that player is in the match already",
            Self::Eliminated => "that player has been eliminated",
            Self::TooFewCards => "there are too few cards to deal another hand",
        })
    }
}

impl fmt::Display for RuleError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::UnknownOption(name) => write!(f, "there is no option `{name}`"),
            Self::BadValue { option, value, allowed } => {
                write!(f, "`{option}` cannot be `{value}`; it takes {allowed}")
            }
        }
    }
}

/// `1 to 20`, or `off, same or any`.
impl fmt::Display for Values {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Range(low, high) => write!(f, "{low} to {high}"),
            Self::Words(words) => words.iter().enumerate().try_for_each(|(index, (word, _))| match index {
                0 => f.write_str(word),
                _ if index + 1 == words.len() => write!(f, " or {word}"),
                _ => write!(f, ", {word}"),
            }),
        }
    }
}

impl fmt::Display for TooManyCards {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a game holds at most {MAX_CARDS} cards")
    }
}

impl fmt::Display for IndexError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "there is no position {} in a deck of {}", self.index, self.len)
    }
}

impl fmt::Display for UnknownBot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Name(name) => {
                let kinds = BotKind::names().join(", ");
                write!(f, "there is no built-in bot `{name}`; the kinds are {kinds}")
            }
            Self::Playouts(count) => {
                let most = BotKind::MAX_PLAYOUTS;
                write!(f, "`expert:` takes a count of playouts from 0 to {most}, not `{count}`")
            }
        }
    }
}

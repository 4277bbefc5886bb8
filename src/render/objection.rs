//! The referee's objections in words: the cause, and what can be done instead.

use std::fmt::Display;

use super::{Code, Error, Manner, Voice};
use crate::bots::BotKind;
use crate::engine::{JoinError, MAX_PLAYERS, Seat};
use crate::language::{Name, Unresolved, card_list, excerpt, join, plural, suggest};
use crate::referee::{Actor, BotNames, FactValue, Finding, Objection, Referee};
use crate::rules::{RuleOption, Values};

/// Where a command was refused, and whom the refusal is for.
pub(crate) struct Scene<'a> {
    pub referee: &'a Referee,
    pub actor: Actor,
    /// The kinds of bot that could have been named.
    pub kinds: &'a dyn BotNames,
    pub manner: Manner,
}

impl Scene<'_> {
    pub(super) fn voice(&self) -> Voice<'_> {
        Voice::of(self.referee).in_manner(self.manner)
    }

    /// `cause`, and a fix that needs the table's rights if the actor has them.
    pub(super) fn advise_table(&self, cause: impl Display, fix: &str) -> String {
        if self.actor.player.is_some() { cause.to_string() } else { format!("{cause}; {fix}") }
    }

    pub(super) fn not_started(&self) -> Error {
        Error::new(
            Code::NotStarted,
            self.advise_table("nothing has been dealt", "try `new`, or `players` and `start`"),
        )
    }

    pub(super) fn name(&self, seat: Seat) -> &Name {
        self.referee.name(seat)
    }

    pub(crate) fn explain(&self, objection: Objection) -> Error {
        use Code::{Ambiguous, NotAllowed};
        match objection {
            Objection::TableOnly(seat) => Error::new(
                NotAllowed,
                format!("{} may only move and look; this command is the table's", self.name(seat)),
            ),
            Objection::BotsSeat(seat) => Error::new(
                NotAllowed,
                format!("a bot is playing for {}, so no one else may speak for that seat", self.name(seat)),
            ),
            Objection::AnothersHand(seat) => {
                Error::new(NotAllowed, format!("{} may not see another player's hand", self.name(seat)))
            }
            Objection::HiddenHand(seat) => {
                let name = self.name(seat).written();
                Error::new(NotAllowed, format!("this view hides that hand; `{name}: hint` asks as its owner"))
            }
            Objection::NothingToHint => {
                Error::new(Code::NoChance, "there is no move to make just now, so there is no hint")
            }
            Objection::NoRoundOver => {
                Error::new(Code::RoundInPlay, "a round can be reviewed once it is over")
            }
            Objection::WhoseReview => Error::new(Ambiguous, "whose round? say `review NAME`"),
            Objection::NotDealtIn { seat, round } => {
                Error::new(Code::NotPlaying, format!("{} had no hand in round {round}", self.name(seat)))
            }
            Objection::Unresolved(unresolved) => self.unresolved(&unresolved),
            Objection::Move { seat, action, refusal, span } => {
                self.refused_move(seat, action, refusal).at(span)
            }
            Objection::TwoCallers { late, early } => {
                let [late, early] = [late, early].map(|seat| self.name(seat).written());
                Error::new(Ambiguous, format!("two players could call; say `{late}: uno` or `{early}: uno`"))
            }
            Objection::WhoLeaves => {
                Error::new(Ambiguous, "no one is on turn; say who leaves, as in `Ann: leave`")
            }
            Objection::WhoseHand => Error::new(Ambiguous, "say whose hand, as in `hand Ann`"),
            Objection::NotStarted => self.not_started(),
            Objection::AlreadyStarted => Error::new(
                Code::AlreadyStarted,
                "the cards have been dealt, and this is a set-up command; `reset` clears the table for it",
            ),
            Objection::HandsHidden => Error::new(
                Code::RoundInPlay,
                "the hands are shown once the round is over; `hand` shows your own",
            ),
            // Without the option such a line is not in the language, and golden files hold that code.
            Objection::NoMultiples(span) => Error::new(
                Code::Syntax,
                self.advise_table("these rules play one card a turn", "`set multiples on` allows more"),
            )
            .at(span),
            Objection::CannotJoin(error) => cannot_join(error),
            Objection::HasLeft(seat) => {
                let name = self.name(seat);
                Error::new(
                    Code::NotPlaying,
                    format!("{name} has left the match; `join {}` deals them in again", name.written()),
                )
            }
            Objection::TooManyPlayers(count) => {
                let message = format!("a table seats at most {} players, not {}", MAX_PLAYERS, count.value);
                Error::new(Code::Limit, message).at(count.span)
            }
            Objection::DuplicateName { name, seated } => {
                let message =
                    format!("{seated} is seated already; names must differ by more than letter case");
                Error::new(Code::DuplicateName, message).at(name.span)
            }
            Objection::LookAlike { name, seated } => {
                let message =
                    format!("this name looks like that of {seated}; choose one that can be told apart");
                Error::new(Code::DuplicateName, message).at(name.span)
            }
            Objection::InvisibleName(span) => {
                Error::new(Code::BadName, "a name must have something to see").at(span)
            }
            Objection::UnknownBot(kind) => unknown_bot(&kind.value, &self.kinds.names()).at(kind.span),
            Objection::BadValue(option, value) => bad_value(option, &value.value).at(value.span),
            Objection::WouldUnseat(seat) => {
                let name = self.name(seat);
                let message = format!(
                    "this would unseat {name}, who has a hand, a score or the deal arranged; `reset` first"
                );
                Error::new(Code::WouldUndo, message)
            }
            Objection::WouldRebuildDeck => Error::new(
                Code::WouldUndo,
                "this would rebuild the deck, which has been edited or dealt from; give it first, or `reset`",
            ),
            Objection::Setup(error, span) => Error::from(error).at(span),
            Objection::NoPosition { index, positions, span } => {
                let fix = positions
                    .checked_sub(1)
                    .map_or("the deck is empty".to_owned(), |last| format!("use 0 to {last}"));
                Error::new(Code::OutOfRange, format!("the deck has no position {index}; {fix}")).at(span)
            }
            Objection::NothingToUndo(0) => Error::new(Code::NothingToUndo, "there is nothing to undo"),
            Objection::NothingToUndo(held) => {
                Error::new(Code::NothingToUndo, format!("only {} can be undone", plural(held, "command")))
            }
            Objection::ExpectationFailed(finding) => self.failed_expectation(&finding.value).at(finding.span),
        }
    }

    fn unresolved(&self, unresolved: &Unresolved) -> Error {
        match unresolved {
            Unresolved::UnknownPlayer(name) => {
                let names = self.referee.names();
                let fix = match suggest(name.value.as_str(), names.iter().map(Name::as_str)) {
                    _ if names.is_empty() => "`players` seats people".to_owned(),
                    Some(near) => format!("did you mean {near}?"),
                    None => format!("the players are {}", join(names.iter(), "and")),
                };
                Error::new(Code::UnknownPlayer, format!("{unresolved}; {fix}")).at(name.span)
            }
            Unresolved::AmbiguousChallenge => Error::new(Code::Ambiguous, unresolved),
            Unresolved::NothingDrawn => Error::new(Code::NothingDrawn, unresolved),
            Unresolved::NotExposed(name) => Error::new(Code::NoOneExposed, unresolved).at(name.span),
            Unresolved::NoPenalty => Error::new(Code::NoPenalty, unresolved),
        }
    }

    fn failed_expectation(&self, finding: &Finding) -> Error {
        let owner = finding.owner.map(|seat| format!(" {}", self.name(seat).written())).unwrap_or_default();
        let [expected, actual] = [&finding.expected, &finding.actual].map(|value| {
            let value = match value {
                FactValue::None => "none".to_owned(),
                FactValue::Player(seat) => self.name(*seat).written(),
                FactValue::Phase(phase) => phase.word().to_owned(),
                FactValue::Card(card) => card.canonical().to_owned(),
                FactValue::Color(color) => color.to_string(),
                FactValue::Side(side) => side.word().to_owned(),
                FactValue::Direction(direction) => direction.word().to_owned(),
                FactValue::Count(count) => count.to_string(),
                FactValue::Players(seats) if seats.is_empty() => "none".to_owned(),
                FactValue::Players(seats) => {
                    seats.iter().map(|&seat| self.name(seat).written()).collect::<Vec<_>>().join(", ")
                }
                FactValue::Cards(cards) => format!("= {}", card_list(cards.iter().copied())),
            };
            format!("{}{owner} {value}", finding.fact)
        });
        Error::new(Code::ExpectationFailed, format!("expected `{expected}`, but the game has `{actual}`"))
    }
}

fn cannot_join(error: JoinError) -> Error {
    let (code, fix) = match error {
        JoinError::MatchOver => (Code::MatchOver, "`rematch` deals another, which can be joined"),
        JoinError::Teams => (Code::BadTable, "`human` takes over a bot's seat"),
        JoinError::Full => (Code::BadTable, "`human` takes over a bot's seat"),
        JoinError::Playing => (Code::DuplicateName, "choose another name"),
        JoinError::Eliminated => (Code::NotPlaying, "`rematch` brings everyone back"),
        JoinError::TooFewCards => (Code::CannotDeal, "`human` takes over a bot's seat"),
    };
    Error::new(code, format!("{error}; {fix}"))
}

/// Says that `word` is none of the `kinds` of bot.
pub(crate) fn unknown_bot(word: &str, kinds: &[String]) -> Error {
    let cause = excerpt(word).parse::<BotKind>().err().map(|error| error.to_string()).unwrap_or_default();
    let message = match suggest(word, kinds) {
        _ if word.contains(':') => cause,
        Some(near) => format!("there is no bot `{}`; did you mean `{near}`?", excerpt(word)),
        None => format!("{cause}, and `--bot NAME=COMMAND` adds one"),
    };
    Error::new(Code::UnknownBot, message)
}

fn bad_value(option: &RuleOption, value: &str) -> Error {
    let words = if let Values::Words(words) = option.values() { words } else { &[] };
    let near = suggest(value, words.iter().map(|&(word, _)| word));
    let advice = near.map(|near| format!("; did you mean `{near}`?")).unwrap_or_default();
    Error::new(Code::BadValue, format!("{}{advice}", option.refuse(&excerpt(value))))
}

/// A refusal by the referee, which is yet to be put into words, or one by a table or a room, which has them.
pub(crate) enum Rejection {
    Referee(Objection),
    Worded(Error),
}

impl From<Objection> for Rejection {
    fn from(objection: Objection) -> Self {
        Self::Referee(objection)
    }
}

impl From<Error> for Rejection {
    fn from(error: Error) -> Self {
        Self::Worded(error)
    }
}

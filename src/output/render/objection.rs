//! Objections in words: the cause, and what can be done instead.

use super::error::did_you_mean;
use super::{Author, Code, Error, Manner, Voice};
use crate::bots::BotKind;
use crate::game::cards::BoxError;
use crate::game::engine::{MAX_PLAYERS, Seat};
use crate::game::rules::{RuleOption, RuleSet, Values};
use crate::language::{
    MAX_LINE, Name, Rights, Unresolved, Venue, Verb, card_list, excerpt, join, plural, suggest,
};
use crate::table::interpreter::Question;
use crate::table::referee::{Actor, BotNames, FactValue, Finding, HelpPage, Objection, Referee};

/// Where a command was refused, and whom the refusal is for.
pub(crate) struct Scene<'a> {
    pub referee: &'a Referee,
    pub actor: Actor,
    pub venue: Venue,
    /// The kinds of bot that could have been named.
    pub kinds: &'a dyn BotNames,
    /// Who has the rights of the host, in a room.
    pub host: Option<&'a Name>,
}

/// An objection, which is yet to be put into words, or a refusal by a table or a room, which has them.
pub(crate) enum Rejection {
    Objection(Objection),
    Worded(Error),
}

impl From<Objection> for Rejection {
    fn from(objection: Objection) -> Self {
        Self::Objection(objection)
    }
}

impl From<Error> for Rejection {
    fn from(error: Error) -> Self {
        Self::Worded(error)
    }
}

impl Scene<'_> {
    pub(crate) fn explain(&self, rejection: impl Into<Rejection>) -> Error {
        match rejection.into() {
            Rejection::Worded(error) => error,
            Rejection::Objection(objection) => self.objection(objection),
        }
    }

    /// The same for a line, after which the interpreter may have a `question` open.
    pub(crate) fn explain_or_ask(&self, rejection: Rejection, question: Option<&Question>) -> Error {
        self.explain(rejection).asking(question.map(|question| self.ask(question)))
    }

    pub(super) fn voice(&self) -> Voice<'_> {
        Voice::of(self.referee).in_manner(Manner::at(self.venue))
    }

    pub(super) fn name(&self, seat: Seat) -> &Name {
        self.referee.name(seat)
    }

    /// `fix`, if the actor can give a command that begins with `verb`.
    pub(super) fn if_open<T>(&self, verb: &str, fix: T) -> Option<T> {
        Verb::open_to(self.actor.rights, self.venue).any(|open| open.name() == verb).then_some(fix)
    }

    pub(super) fn not_started(&self) -> Error {
        let in_a_room = self.host.map(|_| "the host deals with `start`");
        Error::new(Code::NotStarted, "nothing has been dealt")
            .maybe_fix(self.if_open("new", "try `new`, or `players` and `start`").or(in_a_room))
    }

    fn objection(&self, objection: Objection) -> Error {
        use Code::{Ambiguous, NotAllowed};
        let author = Author { deck: self.referee.vocabulary(), rights: self.actor.rights, venue: self.venue };
        match objection {
            Objection::Syntax(error) => author.explain(&error),
            Objection::LacksColon { error, seat, command } => {
                let fix = format!("write `{}: {command}`", self.name(seat).written());
                author.explain(&error).reworded("a colon must follow the name").fix(fix)
            }
            Objection::LacksRights => self.lacks_rights(),
            Objection::NotSeated => Error::new(Code::NotPlaying, "you have not been dealt in yet")
                .advise("wait for the next deal"),
            Objection::NotHere(verb) if self.venue == Venue::Room => {
                let other_form =
                    Verb::open_to(self.actor.rights, self.venue).find(|open| open.name() == verb.name());
                let fix = other_form.map(|open| format!("write `{}`", open.usage));
                Error::new(NotAllowed, format!("no one can give `{}` in a room", verb.usage))
                    .fix(fix.as_deref().unwrap_or("`help commands` lists what can be done"))
            }
            Objection::NotHere(_) => {
                Error::new(Code::UnknownCommand, "this command works only when typed at the prompt")
            }
            Objection::UnknownTopic(topic) => {
                let near = suggest(&topic.value, HelpPage::subjects(self.actor.rights, self.venue));
                Error::new(Code::UnknownTopic, format!("there is no help on `{}`", excerpt(&topic.value)))
                    .fix(near.map_or("`help commands` lists the commands".to_owned(), did_you_mean))
                    .at(topic.span)
            }
            Objection::SeveralMoves { options, .. } => {
                Error::new(Ambiguous, format!("that could mean {}", self.commands(&options))).fix("say which")
            }
            // The code stays the one that the grammar's reading is refused with.
            Objection::NoSuchCard { seat, as_written } => {
                let error = self.objection(*as_written).reworded("no card like that can be played now");
                error.maybe_fix(self.options(seat))
            }
            Objection::CannotJumpIn if self.referee.rules().jump_in => {
                Error::new(Code::NoChance, "jumping in takes a card identical to the top card, out of turn")
            }
            Objection::CannotJumpIn => Error::new(Code::NoChance, "these rules have no jumping in"),
            Objection::WhoJumpsIn => Error::new(Ambiguous, "say who jumps in, as in `Ann: jump in`"),
            Objection::BotsSeat(seat) => Error::new(
                NotAllowed,
                format!("a bot is playing for {}, so no one else may speak for that seat", self.name(seat)),
            ),
            Objection::AnothersHand => {
                Error::new(NotAllowed, format!("{} may not see another player's hand", self.speaker()))
            }
            Objection::HiddenHand(seat) => Error::new(NotAllowed, "this view hides that hand")
                .fix(format!("`{}: hint` asks as its owner", self.name(seat).written())),
            Objection::NothingToHint => {
                Error::new(Code::NoChance, "there is no move to make just now, so there is no hint")
            }
            Objection::NoRoundOver => {
                Error::new(Code::RoundInPlay, "a round can be reviewed once it is over")
            }
            Objection::WhoseReview => Error::new(Ambiguous, "whose round? say `review NAME`"),
            Objection::NotDealtIn { player, round } => {
                Error::new(Code::NotPlaying, format!("{player} had no hand in round {round}"))
            }
            Objection::Unresolved(unresolved) => self.unresolved(unresolved),
            Objection::Move { seat, action, refusal, span } => {
                self.refused_move(seat, action, refusal).at(span)
            }
            Objection::TwoCallers { late, early } => {
                let [late, early] = [late, early].map(|seat| self.name(seat).written());
                Error::new(Ambiguous, "two players could call")
                    .fix(format!("say `{late}: uno` or `{early}: uno`"))
            }
            Objection::WhoLeaves => {
                Error::new(Ambiguous, "no one is on turn").fix("say who leaves, as in `Ann: leave`")
            }
            Objection::WhoseHand => Error::new(Ambiguous, "say whose hand, as in `hand Ann`"),
            Objection::NotStarted => self.not_started(),
            Objection::AlreadyStarted if self.venue == Venue::Room => Error::new(
                Code::AlreadyStarted,
                "the cards have been dealt, and the set-up is fixed until the match is over",
            )
            .maybe_fix(
                (!self.referee.phase().in_play())
                    .then_some("`next` deals a round, and `rematch` a new match"),
            ),
            Objection::AlreadyStarted => {
                Error::new(Code::AlreadyStarted, "the cards have been dealt, and this is a set-up command")
                    .fix("`reset` clears the table for it")
            }
            Objection::LongPosition => Error::new(
                Code::Limit,
                format!("a line of this position would be longer than {MAX_LINE} bytes"),
            )
            .fix("give your own cards shorter names"),
            Objection::HandsHidden => {
                Error::new(Code::RoundInPlay, "the hands are shown once the round is over")
                    .fix("`hand` shows your own")
            }
            // Without the option such a line is not in the language.
            Objection::NoMultiples(span) => Error::new(Code::Syntax, "these rules play one card a turn")
                .maybe_fix(self.if_open("set", "`set multiples on` allows more"))
                .at(span),
            Objection::CannotJoin(error) => self.cannot_join(error),
            Objection::StillPlaying(seat) => {
                Error::new(Code::BadTable, format!("the seat of {} is still in play", self.name(seat)))
                    .maybe_fix(self.if_open("human", "`kick` frees it, and `human` takes over a bot's"))
            }
            Objection::HasLeft(seat) => {
                Error::new(Code::NotPlaying, format!("{} has left the match", self.name(seat)))
                    .fix(format!("`join {}` deals them in again", self.name(seat).written()))
            }
            Objection::TooManyPlayers(count) => {
                let cause = format!("a table seats at most {MAX_PLAYERS} players, not {}", count.value);
                Error::new(Code::Limit, cause).at(count.span)
            }
            Objection::DuplicateName { name, .. } if self.venue == Venue::Room => {
                self.name_taken().at(name.span)
            }
            Objection::DuplicateName { name, seated } => {
                Error::new(Code::DuplicateName, format!("{seated} is seated already"))
                    .fix("names must differ by more than letter case")
                    .at(name.span)
            }
            Objection::LookAlike { name, seated } => {
                Error::new(Code::DuplicateName, format!("this name looks like that of {seated}"))
                    .advise("choose one that can be told apart")
                    .at(name.span)
            }
            Objection::InvisibleName(span) => {
                Error::new(Code::BadName, "a name must have something to see").at(span)
            }
            Objection::UnknownBot(kind) => unknown_bot(&kind.value, &self.kinds.names()).at(kind.span),
            Objection::UnknownLevel(word) => self.unknown_level(&word.value).at(word.span),
            Objection::BadValue(option, value) => bad_value(option, &value.value).at(value.span),
            Objection::Box(error, span) => bad_box(error).at(span),
            Objection::WordTaken(word) => {
                let cause = format!(
                    "`{}` means something else in a command, so no card can be called that",
                    word.value
                );
                Error::new(Code::BadName, cause).advise("choose another name").at(word.span)
            }
            Objection::WouldUnseat(seat) => {
                let cause = format!(
                    "this would unseat {}, who has a hand, a score or the deal arranged",
                    self.name(seat)
                );
                Error::new(Code::WouldUndo, cause).fix("`reset` first")
            }
            Objection::WouldRebuildDeck => Error::new(
                Code::WouldUndo,
                "this would rebuild the deck, which has been edited or dealt from",
            )
            .fix("give it first, or `reset`"),
            Objection::Setup(error, span) => self.cannot_deal(&error).at(span),
            Objection::NoPosition { index, positions, span } => {
                let last = positions.checked_sub(1);
                Error::new(Code::OutOfRange, format!("the deck has no position {index}"))
                    .fix(last.map_or("the deck is empty".to_owned(), |last| format!("use 0 to {last}")))
                    .at(span)
            }
            Objection::NothingToUndo(0) => Error::new(Code::NothingToUndo, "there is nothing to undo"),
            Objection::NothingToUndo(held) => {
                Error::new(Code::NothingToUndo, format!("only {} can be undone", plural(held, "command")))
            }
            Objection::ExpectationFailed(finding) => self.failed_expectation(&finding.value).at(finding.span),
        }
    }

    fn speaker(&self) -> &str {
        self.actor.player.map_or("a watcher", |seat| self.name(seat).as_str())
    }

    fn lacks_rights(&self) -> Error {
        let refusal = |cause: String| Error::new(Code::NotAllowed, cause);
        match (self.actor.rights, self.host) {
            (Rights::Watcher, _) => refusal("a watcher may only look".to_owned())
                .fix("`join NAME` takes a seat")
                .advise("take a seat first"),
            (_, Some(host)) => refusal(format!("only the host, {host}, can do that")).advise("ask them"),
            (_, None) => refusal(format!("{} may only move and look", self.speaker()))
                .fix("this command is the table's"),
        }
    }

    fn unknown_level(&self, word: &str) -> Error {
        let sets = RuleSet::ALL.iter().map(|set| set.name().to_owned());
        let known: Vec<String> = sets.chain(self.kinds.names()).collect();
        let fix =
            suggest(word, &known).map_or_else(|| format!("`new` takes {}", join(&known, "or")), did_you_mean);
        Error::new(Code::Syntax, format!("`{}` is no rule set and no kind of bot", excerpt(word))).fix(fix)
    }

    fn unresolved(&self, unresolved: Unresolved) -> Error {
        match unresolved {
            Unresolved::UnknownPlayer(name) => {
                let names = self.referee.names();
                let fix = match suggest(name.value.as_str(), names.iter().map(Name::as_str)) {
                    _ if names.is_empty() => "`players` seats people".to_owned(),
                    Some(near) => format!("did you mean {near}?"),
                    None => format!("the players are {}", join(names.iter(), "and")),
                };
                Error::new(Code::UnknownPlayer, format!("no one here is called {}", name.value))
                    .fix(fix)
                    .at(name.span)
            }
            Unresolved::AmbiguousChallenge => Error::new(Code::Ambiguous, "two challenges are open")
                .fix("say `challenge uno` or `challenge four`"),
            Unresolved::NothingDrawn => Error::new(Code::NothingDrawn, "no card has just been drawn")
                .fix("name the card, as in `play red 5`"),
            Unresolved::NotExposed(name) => {
                Error::new(Code::NoOneExposed, format!("no UNO call is owed by {}", name.value)).at(name.span)
            }
            Unresolved::NoPenalty => {
                Error::new(Code::NoPenalty, "there is no penalty to accept").fix("`draw` takes a card")
            }
        }
    }

    fn failed_expectation(&self, finding: &Finding) -> Error {
        let owner = finding.owner.map(|seat| format!(" {}", self.name(seat).written())).unwrap_or_default();
        let card_box = self.referee.rules().card_box();
        let [expected, actual] = [&finding.expected, &finding.actual].map(|value| {
            let value = match value {
                FactValue::None => "none".to_owned(),
                FactValue::Player(seat) => self.name(*seat).written(),
                FactValue::Phase(phase) => phase.word().to_owned(),
                FactValue::Card(card) => card_box.canonical(*card).into(),
                FactValue::Color(color) => color.to_string(),
                FactValue::Side(side) => side.word().to_owned(),
                FactValue::Direction(direction) => direction.word().to_owned(),
                FactValue::Count(count) => count.to_string(),
                FactValue::Players(seats) if seats.is_empty() => "none".to_owned(),
                FactValue::Players(seats) => {
                    seats.iter().map(|&seat| self.name(seat).written()).collect::<Vec<_>>().join(", ")
                }
                FactValue::Moves(moves) if moves.is_empty() => "= none".to_owned(),
                FactValue::Moves(moves) => {
                    let written: Vec<_> =
                        moves.iter().map(|&action| self.voice().written(action).to_string()).collect();
                    format!("= {}", written.join(", "))
                }
                FactValue::Cards(cards) => format!("= {}", card_list(cards, card_box)),
            };
            format!("{}{owner} {value}", finding.fact)
        });
        Error::new(Code::ExpectationFailed, format!("expected `{expected}`, but the game has `{actual}`"))
    }
}

/// Says that `word` is none of the `kinds` of bot.
pub(crate) fn unknown_bot(word: &str, kinds: &[String]) -> Error {
    let cause = excerpt(word).parse::<BotKind>().err().map(|error| error.to_string()).unwrap_or_default();
    match suggest(word, kinds) {
        _ if word.contains(':') => Error::new(Code::UnknownBot, cause),
        Some(near) => Error::new(Code::UnknownBot, format!("there is no bot `{}`", excerpt(word)))
            .fix(did_you_mean(near)),
        None => Error::new(Code::UnknownBot, format!("{cause}, and `--bot NAME=COMMAND` adds one")),
    }
}

fn bad_value(option: &RuleOption, value: &str) -> Error {
    let words = if let Values::Words(words) = option.values() { words } else { &[] };
    let near = suggest(value, words.iter().map(|&(word, _)| word));
    Error::new(Code::BadValue, option.refuse(&excerpt(value))).maybe_fix(near.map(did_you_mean))
}

fn bad_box(error: BoxError) -> Error {
    let with = |code: Code| Error::new(code, error);
    match error {
        BoxError::TwoSided | BoxError::FixedGame => with(Code::NotAllowed).advise("choose other rules first"),
        BoxError::BadName => with(Code::BadName),
        BoxError::NotLast(_) => with(Code::BadValue).advise("put it last, and have only one such"),
        BoxError::Reserved(_) => with(Code::BadValue).fix("`help effects` lists the others"),
        BoxError::UnknownKind(_) => with(Code::BadCard).fix("`define` makes a card that does the same"),
        BoxError::NotInBox(_) => {
            with(Code::BadCard).fix("`box` lists its kinds, and `copies` adds another box's")
        }
        BoxError::TooManyPoints => with(Code::OutOfRange),
        BoxError::TooManyCards => with(Code::Limit).advise("take some out first"),
        BoxError::LongName | BoxError::TooManyKinds | BoxError::TooManyEffects | BoxError::BadCount => {
            with(Code::Limit)
        }
    }
}

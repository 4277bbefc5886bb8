//! Objections in words: the cause, and what can be done instead.

use super::error::did_you_mean;
use super::{Author, Code, Error, Manner, Voice};
use crate::bots::BotKind;
use crate::game::cards::BoxError;
use crate::game::engine::{MAX_PLAYERS, Seat};
use crate::game::rules::{RuleOption, RuleSet, Values};
use crate::language::{
    MAX_LINE, Name, Rights, Unresolved, Venue, Verb, all_of, as_typed, card_list, excerpt, one_of, say,
    suggest,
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
        let in_a_room = self.host.map(|_| say!("objection-not-started-room-fix"));
        Error::new(Code::NotStarted, say!("objection-not-started"))
            .maybe_fix(self.if_open("new", say!("objection-not-started-fix")).or(in_a_room))
    }

    fn objection(&self, objection: Objection) -> Error {
        use Code::{Ambiguous, NotAllowed};
        let author = Author { deck: self.referee.vocabulary(), rights: self.actor.rights, venue: self.venue };
        match objection {
            Objection::Syntax(error) => author.explain(&error),
            Objection::LacksColon { error, seat, command } => {
                let fix = say!("objection-lacks-colon-fix", name = self.name(seat).written(), command);
                author.explain(&error).reworded(say!("objection-lacks-colon")).fix(fix)
            }
            Objection::LacksRights => self.lacks_rights(),
            Objection::NotSeated => Error::new(Code::NotPlaying, say!("objection-not-seated"))
                .advise(say!("objection-not-seated-advice")),
            Objection::NotHere(verb) if self.venue == Venue::Room => {
                let other_form =
                    Verb::open_to(self.actor.rights, self.venue).find(|open| open.name() == verb.name());
                let fix = match other_form {
                    Some(open) => say!("objection-other-form-fix", command = as_typed(open.usage)),
                    None => say!("objection-not-in-a-room-fix"),
                };
                Error::new(NotAllowed, say!("objection-not-in-a-room", command = as_typed(verb.usage)))
                    .fix(fix)
            }
            Objection::NotHere(_) => Error::new(Code::UnknownCommand, say!("objection-prompt-only")),
            Objection::UnknownTopic(topic) => {
                let near = suggest(&topic.value, HelpPage::subjects(self.actor.rights, self.venue));
                Error::new(Code::UnknownTopic, say!("objection-unknown-topic", topic = excerpt(&topic.value)))
                    .fix(near.map_or_else(|| say!("objection-unknown-topic-fix"), did_you_mean))
                    .at(topic.span)
            }
            Objection::SeveralMoves { options, .. } => {
                Error::new(Ambiguous, say!("objection-several-moves", commands = self.commands(&options)))
                    .fix(say!("objection-several-moves-fix"))
            }
            // The code stays the one that the grammar's reading is refused with.
            Objection::NoSuchCard { seat, as_written } => {
                let error = self.objection(*as_written).reworded(say!("objection-no-such-card"));
                error.maybe_fix(self.options(seat))
            }
            Objection::CannotJumpIn if self.referee.rules().jump_in => {
                Error::new(Code::NoChance, say!("objection-cannot-jump-in"))
            }
            Objection::CannotJumpIn => Error::new(Code::NoChance, say!("objection-no-jumping-in")),
            Objection::WhoJumpsIn => Error::new(Ambiguous, say!("objection-who-jumps-in")),
            Objection::BotsSeat(seat) => {
                Error::new(NotAllowed, say!("objection-bots-seat", player = self.name(seat)))
            }
            Objection::AnothersHand => match self.speaker() {
                Some(player) => Error::new(NotAllowed, say!("objection-anothers-hand", player)),
                None => Error::new(NotAllowed, say!("objection-anothers-hand-watcher")),
            },
            Objection::HiddenHand(seat) => Error::new(NotAllowed, say!("objection-hidden-hand"))
                .fix(say!("objection-hidden-hand-fix", name = self.name(seat).written())),
            Objection::NothingToHint => Error::new(Code::NoChance, say!("objection-nothing-to-hint")),
            Objection::NoRoundOver => Error::new(Code::RoundInPlay, say!("objection-no-round-over")),
            Objection::WhoseReview => Error::new(Ambiguous, say!("objection-whose-review")),
            Objection::NotDealtIn { player, round } => {
                Error::new(Code::NotPlaying, say!("objection-not-dealt-in", player, round))
            }
            Objection::Unresolved(unresolved) => self.unresolved(unresolved),
            Objection::Move { seat, action, refusal, span } => {
                self.refused_move(seat, action, refusal).at(span)
            }
            Objection::TwoCallers { late, early } => {
                let [late, early] = [late, early].map(|seat| self.name(seat).written());
                Error::new(Ambiguous, say!("objection-two-callers")).fix(say!(
                    "objection-two-callers-fix",
                    late,
                    early
                ))
            }
            Objection::WhoLeaves => {
                Error::new(Ambiguous, say!("objection-who-leaves")).fix(say!("objection-who-leaves-fix"))
            }
            Objection::WhoseHand => Error::new(Ambiguous, say!("objection-whose-hand")),
            Objection::NotStarted => self.not_started(),
            Objection::AlreadyStarted if self.venue == Venue::Room => {
                Error::new(Code::AlreadyStarted, say!("objection-already-started-room")).maybe_fix(
                    (!self.referee.phase().in_play()).then(|| say!("objection-already-started-room-fix")),
                )
            }
            Objection::AlreadyStarted => Error::new(Code::AlreadyStarted, say!("objection-already-started"))
                .fix(say!("objection-already-started-fix")),
            Objection::LongPosition => {
                Error::new(Code::Limit, say!("objection-long-position", most = MAX_LINE))
                    .fix(say!("objection-long-position-fix"))
            }
            Objection::HandsHidden => Error::new(Code::RoundInPlay, say!("objection-hands-hidden"))
                .fix(say!("objection-hands-hidden-fix")),
            // Without the option such a line is not in the language.
            Objection::NoMultiples(span) => Error::new(Code::Syntax, say!("objection-no-multiples"))
                .maybe_fix(self.if_open("set", say!("objection-no-multiples-fix")))
                .at(span),
            Objection::CannotJoin(error) => self.cannot_join(error),
            Objection::StillPlaying(seat) => {
                Error::new(Code::BadTable, say!("objection-still-playing", player = self.name(seat)))
                    .maybe_fix(self.if_open("human", say!("objection-still-playing-fix")))
            }
            Objection::HasLeft(seat) => {
                Error::new(Code::NotPlaying, say!("objection-has-left", player = self.name(seat)))
                    .fix(say!("objection-has-left-fix", name = self.name(seat).written()))
            }
            Objection::TooManyPlayers(count) => {
                let cause =
                    say!("objection-too-many-players", most = MAX_PLAYERS, asked = count.value.to_string());
                Error::new(Code::Limit, cause).at(count.span)
            }
            Objection::DuplicateName { name, .. } if self.venue == Venue::Room => {
                self.name_taken().at(name.span)
            }
            Objection::DuplicateName { name, seated } => {
                Error::new(Code::DuplicateName, say!("objection-duplicate-name", player = seated))
                    .fix(say!("objection-duplicate-name-fix"))
                    .at(name.span)
            }
            Objection::LookAlike { name, seated } => {
                Error::new(Code::DuplicateName, say!("objection-look-alike", player = seated))
                    .advise(say!("objection-look-alike-advice"))
                    .at(name.span)
            }
            Objection::InvisibleName(span) => {
                Error::new(Code::BadName, say!("objection-invisible-name")).at(span)
            }
            Objection::UnknownBot(kind) => unknown_bot(&kind.value, &self.kinds.names()).at(kind.span),
            Objection::UnknownLevel(word) => self.unknown_level(&word.value).at(word.span),
            Objection::BadValue(option, value) => bad_value(option, &value.value).at(value.span),
            Objection::Box(error, span) => bad_box(error).at(span),
            Objection::WordTaken(word) => {
                let cause = say!("objection-word-taken", word = word.value);
                Error::new(Code::BadName, cause).advise(say!("objection-word-taken-advice")).at(word.span)
            }
            Objection::WouldUnseat(seat) => {
                let cause = say!("objection-would-unseat", player = self.name(seat));
                Error::new(Code::WouldUndo, cause).fix(say!("objection-would-unseat-fix"))
            }
            Objection::WouldRebuildDeck => Error::new(Code::WouldUndo, say!("objection-would-rebuild-deck"))
                .fix(say!("objection-would-rebuild-deck-fix")),
            Objection::Setup(error, span) => self.cannot_deal(&error).at(span),
            Objection::NoPosition { index, positions, span } => {
                let fix = match positions.checked_sub(1) {
                    Some(last) => say!("objection-no-position-fix", last),
                    None => say!("objection-empty-deck-fix"),
                };
                Error::new(Code::OutOfRange, say!("objection-no-position", index = index.to_string()))
                    .fix(fix)
                    .at(span)
            }
            Objection::NothingToUndo(0) => Error::new(Code::NothingToUndo, say!("objection-nothing-to-undo")),
            Objection::NothingToUndo(held) => {
                Error::new(Code::NothingToUndo, say!("objection-too-few-to-undo", count = held))
            }
            Objection::ExpectationFailed(finding) => self.failed_expectation(&finding.value).at(finding.span),
        }
    }

    fn speaker(&self) -> Option<&Name> {
        self.actor.player.map(|seat| self.name(seat))
    }

    fn lacks_rights(&self) -> Error {
        let refusal = |cause: String| Error::new(Code::NotAllowed, cause);
        match (self.actor.rights, self.host) {
            (Rights::Watcher, _) => refusal(say!("objection-watcher"))
                .fix(say!("objection-watcher-fix"))
                .advise(say!("objection-watcher-advice")),
            (_, Some(host)) => {
                refusal(say!("objection-host-only", player = host)).advise(say!("objection-host-only-advice"))
            }
            (_, None) => {
                let cause = match self.speaker() {
                    Some(player) => say!("objection-table-only", player),
                    None => say!("objection-table-only-watcher"),
                };
                refusal(cause).fix(say!("objection-table-only-fix"))
            }
        }
    }

    fn unknown_level(&self, word: &str) -> Error {
        let sets = RuleSet::ALL.iter().map(|set| set.name().to_owned());
        let known: Vec<String> = sets.chain(self.kinds.names()).collect();
        let fix = suggest(word, &known)
            .map_or_else(|| say!("objection-unknown-level-fix", words = one_of(&known)), did_you_mean);
        Error::new(Code::Syntax, say!("objection-unknown-level", word = excerpt(word))).fix(fix)
    }

    fn unresolved(&self, unresolved: Unresolved) -> Error {
        match unresolved {
            Unresolved::UnknownPlayer(name) => {
                let names = self.referee.names();
                let fix = match suggest(name.value.as_str(), names.iter().map(Name::as_str)) {
                    _ if names.is_empty() => say!("objection-no-players-fix"),
                    Some(near) => say!("objection-near-player-fix", name = near),
                    None => {
                        say!("objection-unknown-player-fix", players = all_of(names.iter().map(Name::shown)))
                    }
                };
                Error::new(Code::UnknownPlayer, say!("objection-unknown-player", name = name.value.as_str()))
                    .fix(fix)
                    .at(name.span)
            }
            Unresolved::AmbiguousChallenge => Error::new(Code::Ambiguous, say!("objection-two-challenges"))
                .fix(say!("objection-two-challenges-fix")),
            Unresolved::NothingDrawn => Error::new(Code::NothingDrawn, say!("objection-nothing-drawn"))
                .fix(say!("objection-nothing-drawn-fix")),
            Unresolved::NotExposed(name) => {
                Error::new(Code::NoOneExposed, say!("objection-not-exposed", player = name.value))
                    .at(name.span)
            }
            Unresolved::NoPenalty => Error::new(Code::NoPenalty, say!("objection-no-penalty"))
                .fix(say!("objection-no-penalty-fix")),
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
        Error::new(Code::ExpectationFailed, say!("objection-expectation-failed", expected, actual))
    }
}

/// Says that `word` is none of the `kinds` of bot.
pub(crate) fn unknown_bot(word: &str, kinds: &[String]) -> Error {
    let cause = excerpt(word).parse::<BotKind>().err().map(|error| error.to_string()).unwrap_or_default();
    match suggest(word, kinds) {
        _ if word.contains(':') => Error::new(Code::UnknownBot, cause),
        Some(near) => Error::new(Code::UnknownBot, say!("objection-unknown-bot", word = excerpt(word)))
            .fix(did_you_mean(near)),
        None => Error::new(Code::UnknownBot, say!("objection-unknown-bot-listed", cause)),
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
        BoxError::TwoSided | BoxError::FixedGame => {
            with(Code::NotAllowed).advise(say!("objection-fixed-box-advice"))
        }
        BoxError::BadName => with(Code::BadName),
        BoxError::NotLast(_) => with(Code::BadValue).advise(say!("objection-effect-not-last-advice")),
        BoxError::Reserved(_) => with(Code::BadValue).fix(say!("objection-effect-reserved-fix")),
        BoxError::UnknownKind(_) => with(Code::BadCard).fix(say!("objection-unknown-kind-fix")),
        BoxError::NotInBox(_) => with(Code::BadCard).fix(say!("objection-not-in-box-fix")),
        BoxError::TooManyPoints => with(Code::OutOfRange),
        BoxError::TooManyCards => with(Code::Limit).advise(say!("objection-too-many-cards-advice")),
        BoxError::LongName | BoxError::TooManyKinds | BoxError::TooManyEffects | BoxError::BadCount => {
            with(Code::Limit)
        }
    }
}

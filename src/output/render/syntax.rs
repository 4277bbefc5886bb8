//! A line that cannot be read, in words.

use std::fmt;

use super::error::did_you_mean;
use super::{Code, Error};
use crate::game::cards::{Card, Faces, Side};
use crate::game::rules::RuleOption;
use crate::language::locale::color_word;
use crate::language::{
    MAX_CHAT, MAX_LINE, MAX_NAME, ParseCardError, Problem, Rights, SourceError, SyntaxError, Venue, Verb,
    Vocabulary, Wanted, all_of, as_typed, one_of, say, suggest,
};

const ENVELOPE: &str = r#"{"as":"Ann","command":"r5"}"#;

/// Who wrote a line, where, and with which cards in play.
#[derive(Clone, Copy)]
pub(crate) struct Author<'a> {
    pub deck: Vocabulary<'a>,
    pub rights: Rights,
    pub venue: Venue,
}

impl Author<'_> {
    #[cfg_attr(not(feature = "rooms"), expect(dead_code))]
    pub(crate) const IN_THE_LOBBY: Self =
        Self { deck: Vocabulary::STANDARD, rights: Rights::Watcher, venue: Venue::Lobby };

    pub(crate) fn explain(self, error: &SyntaxError) -> Error {
        self.problem(&error.problem).at(error.span)
    }

    fn problem(self, problem: &Problem) -> Error {
        let syntax = |cause: String| Error::new(Code::Syntax, cause);
        let side = self.deck.side.word();
        let other_side = || Error::new(Code::WrongSide, say!("syntax-wrong-side", side));
        match problem {
            Problem::Mismatch => syntax(say!("syntax-unreadable")),
            Problem::Expected { wanted, found, usage } => expected(wanted, found, *usage),
            Problem::UnknownCommand(word) => {
                Error::new(Code::UnknownCommand, say!("syntax-unknown-command", word = as_typed(word)))
                    .fix(self.instead_of(word))
            }
            Problem::UnknownOption(word) => {
                let near = suggest(word, RuleOption::ALL.iter().map(RuleOption::name));
                let fix = near.map_or_else(|| say!("syntax-unknown-option-fix"), did_you_mean);
                Error::new(Code::UnknownOption, say!("rule-unknown-option", option = word)).fix(fix)
            }
            Problem::UnknownKind(text) => {
                let near = suggest(text, self.deck.cards.kinds().map(|kind| self.deck.cards.word(kind)));
                let fix = near
                    .map_or_else(|| say!("syntax-unknown-kind-fix"), |kind| did_you_mean(as_typed(&kind)));
                Error::new(Code::BadCard, say!("syntax-unknown-kind", text)).fix(fix)
            }
            Problem::BadCard(error) => {
                let error = ParseCardError {
                    found: as_typed(&error.found),
                    mended: error.mended.as_deref().map(as_typed),
                    ..error.clone()
                };
                Error::new(Code::BadCard, error.fault()).fix(error.fix())
            }
            Problem::NotInBox(face) => self.not_in_box(*face),
            Problem::NoSuchPair(light, dark) => self.no_such_pair(*light, *dark),
            Problem::FaceOfOtherSide => other_side().fix(say!("syntax-wrong-side-face-fix", side)),
            Problem::ColorOfOtherSide => other_side().fix(say!(
                "syntax-wrong-side-color-fix",
                colors = one_of(self.deck.side.shades().map(color_word))
            )),
            Problem::SecondFace => syntax(say!("syntax-second-face")).fix(say!("syntax-second-face-fix")),
            Problem::ColorOnBack => {
                syntax(say!("syntax-color-on-back")).fix(say!("syntax-color-on-back-fix"))
            }
            Problem::ColorOnWild => {
                syntax(say!("syntax-color-on-wild")).fix(say!("syntax-color-on-wild-fix"))
            }
            Problem::MissingComma => {
                syntax(say!("syntax-missing-comma")).fix(say!("syntax-missing-comma-fix"))
            }
            Problem::CardAfterDraw(card) => syntax(say!("syntax-card-after-draw"))
                .fix(say!("syntax-card-after-draw-fix", command = as_typed(&format!("play {card}")))),
            Problem::BlankName => Error::new(Code::BadName, say!("syntax-blank-name")),
            Problem::ControlInName => Error::new(Code::BadName, say!("syntax-control-in-name")),
            Problem::LongName => Error::new(Code::BadName, say!("syntax-long-name", most = MAX_NAME)),
            Problem::LongChat => Error::new(Code::Limit, say!("syntax-long-chat", most = MAX_CHAT)),
            Problem::OutOfRange { found, low, high } => Error::new(
                Code::OutOfRange,
                say!("syntax-out-of-range", found),
            )
            .fix(say!("syntax-out-of-range-fix", low = low.to_string(), high = high.to_string())),
            Problem::Control(c) => syntax(say!("syntax-control", code = format!("{:04X}", u32::from(*c))))
                .fix(say!("syntax-control-fix")),
            Problem::UnclosedQuote => {
                syntax(say!("syntax-unclosed-quote")).fix(say!("syntax-unclosed-quote-fix"))
            }
            Problem::BadEscape => syntax(say!("syntax-bad-escape")),
            Problem::SecondSpeaker => {
                syntax(say!("syntax-second-speaker")).fix(say!("syntax-second-speaker-fix"))
            }
            Problem::SpeakerInRoom => {
                syntax(say!("syntax-speaker-in-room")).fix(say!("syntax-speaker-in-room-fix"))
            }
            Problem::BadJson(cause) => Error::new(Code::BadJson, say!("syntax-bad-json", cause))
                .fix(say!("syntax-envelope-fix", example = ENVELOPE)),
            Problem::BadEnvelope => Error::new(Code::BadJson, say!("syntax-bad-envelope"))
                .fix(say!("syntax-envelope-fix", example = ENVELOPE)),
        }
    }

    /// What may have been meant by `word`, which is no command.
    fn instead_of(self, word: &str) -> String {
        let option = RuleOption::named(word).filter(|_| self.rights >= Rights::Host);
        let verbs = || Verb::open_to(self.rights, self.venue).map(Verb::name);
        let verb = suggest(word, verbs().map(as_typed)).or_else(|| suggest(word, verbs()).map(as_typed));
        match (option, verb, self.venue) {
            (Some(option), ..) => did_you_mean(as_typed(&format!("set {}", option.name()))),
            (_, Some(verb), _) => did_you_mean(verb),
            (.., Venue::Room) if self.rights > Rights::Watcher => {
                say!("syntax-unknown-command-room-fix")
            }
            (.., Venue::Lobby) => say!("syntax-unknown-command-lobby-fix"),
            _ => say!("syntax-unknown-command-fix"),
        }
    }

    fn not_in_box(self, face: Card) -> Error {
        let fix = match face.is_wild() {
            true => say!(
                "syntax-not-in-box-wilds-fix",
                cards = self.quoted((self.deck.faces() & Faces::WILDS).iter())
            ),
            false => say!("syntax-not-in-box-fix"),
        };
        self.lacks(face.canonical()).fix(fix)
    }

    fn no_such_pair(self, light: Card, dark: Card) -> Error {
        let mut cards = self.deck.cards.printed_cards().to_vec();
        cards.dedup();
        cards.retain(|card| Side::ALL.into_iter().any(|side| card.face(side) == light));
        let fix = say!("syntax-not-in-box-pairs-fix", cards = self.quoted(cards.into_iter()));
        self.lacks(&format!("{}/{}", light.canonical(), dark.canonical())).fix(fix)
    }

    fn lacks(self, card: &str) -> Error {
        Error::new(
            Code::BadCard,
            say!("syntax-not-in-box", edition = self.deck.cards.key(), card = as_typed(card)),
        )
    }

    fn quoted(self, cards: impl Iterator<Item = Card>) -> String {
        all_of(cards.map(|card| format!("`{}`", as_typed(&self.deck.cards.canonical(card)))))
    }
}

fn expected(wanted: &Wanted, found: &str, usage: Option<&str>) -> Error {
    let fix = match wanted {
        Wanted::OneOf(words) => suggest(found, words).map(|word| did_you_mean(as_typed(word))),
        Wanted::Command => Some(say!("syntax-unknown-command-fix")),
        Wanted::Effect => Some(say!("syntax-expected-effect-fix")),
        _ => None,
    };
    let fix = fix.or_else(|| usage.map(|usage| say!("syntax-usage-fix", usage = as_typed(usage))));
    let expected = expectation(wanted);
    let cause = if found.is_empty() {
        expected
    } else {
        say!("syntax-found-instead", expected, found = as_typed(found))
    };
    Error::new(Code::Syntax, cause).maybe_fix(fix)
}

fn expectation(wanted: &Wanted) -> String {
    match wanted {
        Wanted::Command => say!("syntax-expected-command"),
        Wanted::Move => say!("syntax-expected-move"),
        Wanted::End => say!("syntax-expected-end"),
        Wanted::Card => say!("syntax-expected-card"),
        Wanted::SecondCard => say!("syntax-expected-second-card"),
        Wanted::Kind => say!("syntax-expected-kind"),
        Wanted::NewKind => say!("syntax-expected-new-kind"),
        Wanted::Effect => say!("syntax-expected-effect"),
        Wanted::Number => say!("syntax-expected-number"),
        Wanted::Name => say!("syntax-expected-name"),
        Wanted::FileName => say!("syntax-expected-file-name"),
        Wanted::BotKind => say!("syntax-expected-bot-kind"),
        Wanted::Option => say!("syntax-expected-option"),
        Wanted::Equals => say!("syntax-expected-equals"),
        Wanted::Topic => say!("syntax-expected-topic"),
        Wanted::RoomCode => say!("syntax-expected-room-code"),
        Wanted::Token => say!("syntax-expected-token"),
        Wanted::Chat => say!("syntax-expected-chat"),
        Wanted::ValueOf(option) => say!("syntax-expected-choice", choices = option.values().to_string()),
        Wanted::OneOf(words) => {
            say!("syntax-expected-choice", choices = one_of(words.iter().copied().map(as_typed)))
        }
    }
}

/// The words for someone who is at no table, such as an outside bot.
impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Author { deck: Vocabulary::STANDARD, rights: Rights::Player, venue: Venue::Script }
            .problem(self)
            .fmt(f)
    }
}

impl From<SourceError> for Error {
    fn from(error: SourceError) -> Self {
        let cause = match error {
            SourceError::TooLong => {
                return Self::new(Code::Limit, say!("syntax-long-line", most = MAX_LINE));
            }
            SourceError::Io(error) => return Self::new(Code::File, error),
            SourceError::NotUtf8(byte) => {
                say!("syntax-not-utf8", byte = format!("{byte:02X}"))
            }
            SourceError::Nul => {
                say!("syntax-nul")
            }
            SourceError::NotUtf16 => say!("syntax-not-utf16"),
        };
        Self::new(Code::Encoding, cause).fix(say!("syntax-encoding-fix"))
    }
}

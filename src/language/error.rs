//! Why a line is not in the language. `output` puts these into words.

use std::cmp::Ordering;

use nom::error::{ErrorKind, ParseError};

use super::Span;
use crate::game::cards::{Card, Edition};
use crate::game::rules::RuleOption;

#[derive(Clone, Debug)]
pub(crate) struct SyntaxError {
    pub problem: Problem,
    pub span: Span,
}

/// What is wrong with a line. Text from the line is already safe to print.
#[derive(Clone, Debug)]
pub(crate) enum Problem {
    /// A parser did not match. The grammar replaces this with something to say before it is shown.
    Mismatch,
    /// `usage` is how the command is written.
    Expected {
        wanted: Wanted,
        found: String,
        usage: Option<&'static str>,
    },
    UnknownCommand(String),
    UnknownOption(String),
    UnknownKind(String),
    BadCard(ParseCardError),
    /// A face that is spelt well, but that the box in use does not have.
    NotInBox(Card),
    /// A light face and a dark one that are on no card together.
    NoSuchPair(Card, Card),
    FaceOfOtherSide,
    ColorOfOtherSide,
    /// Both faces were written where one is wanted.
    SecondFace,
    ColorOnBack,
    /// A wild that is not being played was given a colour.
    ColorOnWild,
    MissingComma,
    /// The line begins with the verb `draw`, and is the name of a card.
    CardAfterDraw(String),
    BlankName,
    ControlInName,
    LongName,
    LongChat,
    OutOfRange {
        found: String,
        low: u64,
        high: u64,
    },
    Control(char),
    UnclosedQuote,
    BadEscape,
    SecondSpeaker,
    SpeakerInRoom,
    /// What the JSON parser said.
    BadJson(String),
    /// Sound JSON that lacks the fields of a host's line.
    BadEnvelope,
}

/// What should have come next in a line.
#[derive(Clone, Debug)]
pub(crate) enum Wanted {
    Command,
    Move,
    End,
    Card,
    SecondCard,
    Kind,
    NewKind,
    Effect,
    Number,
    Name,
    FileName,
    BotKind,
    Option,
    ValueOf(&'static RuleOption),
    Equals,
    Topic,
    RoomCode,
    Token,
    Chat,
    OneOf(Vec<&'static str>),
}

impl Problem {
    /// Whether the line could be read, and it is the rules that refuse it.
    pub(crate) const fn comes_from_the_rules(&self) -> bool {
        matches!(
            self,
            Self::NotInBox(_)
                | Self::UnknownKind(_)
                | Self::NoSuchPair(..)
                | Self::FaceOfOtherSide
                | Self::ColorOfOtherSide
                | Self::BadCard(ParseCardError { other_box: Some(_), .. })
        )
    }
}

/// Text that is not a card. It prints as the cause and the fix.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseCardError {
    pub(crate) found: String,
    /// The same text with its spelling mended, if that makes a card of it.
    pub(crate) mended: Option<String>,
    /// A box that has such a card.
    pub(crate) other_box: Option<Edition>,
}

impl SyntaxError {
    /// `problem` at the start of `rest`, the unread end of a line.
    pub(super) fn at(rest: &str, problem: Problem) -> Self {
        Self { problem, span: Span(rest.len()) }
    }

    /// Notes how the command is written, where something else was expected.
    pub(super) fn advising(mut self, written: &'static str) -> Self {
        if let Problem::Expected { usage, .. } = &mut self.problem {
            *usage = Some(written);
        }
        self
    }
}

impl ParseError<&str> for SyntaxError {
    fn from_error_kind(rest: &str, _: ErrorKind) -> Self {
        Self::at(rest, Problem::Mismatch)
    }

    fn append(_: &str, _: ErrorKind, inner: Self) -> Self {
        inner
    }

    /// Keeps the failure that read furthest, where `alt` would blame its last branch.
    fn or(self, other: Self) -> Self {
        if self.span.cmp(&other.span) == Ordering::Less { self } else { other }
    }
}

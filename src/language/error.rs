use std::cmp::Ordering;

use nom::error::{ErrorKind, ParseError};

use super::Span;
use super::name::MAX_NAME;

/// A line that is not in the language.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{problem}")]
pub(crate) struct SyntaxError {
    pub problem: Problem,
    pub span: Span,
}

/// What is wrong with a line. Text from the line is already safe to print.
#[derive(Clone, Debug, thiserror::Error)]
pub(crate) enum Problem {
    /// A parser did not match. The grammar replaces this with something to say before it is shown.
    #[error("this cannot be read")]
    Mismatch,
    #[error("expected {wanted}{}{}", but_found(found), fix(advice))]
    Expected { wanted: String, found: String, advice: Option<String> },
    #[error("there is no command `{0}`; {1}")]
    UnknownCommand(String, String),
    #[error("there is no option `{0}`; {1}")]
    UnknownOption(String, String),
    #[error(transparent)]
    BadCard(ParseCardError),
    /// A card that is spelt well, but that the box in use does not have.
    #[error("{0}")]
    NotInBox(String),
    /// A face or a colour of the side that is not in play.
    #[error("{0}")]
    OtherSide(String),
    #[error("{0}")]
    BadName(&'static str),
    #[error("a name can have at most {MAX_NAME} characters")]
    LongName,
    #[error("a line of chat can have at most {0} characters")]
    LongChat(usize),
    #[error("`{0}` is out of range; use {1} to {2}")]
    OutOfRange(String, u64, u64),
    #[error(
        "there is a control character here (U+{0:04X}), as colour codes and binary files have; remove it"
    )]
    Control(u32),
    #[error("{0}")]
    Malformed(&'static str),
    #[error("{0}; a host sends {{\"as\":\"Ann\",\"command\":\"r5\"}}")]
    BadJson(String),
}

impl Problem {
    /// Whether the line could be read, and it is the rules that refuse it.
    pub(crate) const fn comes_from_the_rules(&self) -> bool {
        matches!(
            self,
            Self::NotInBox(_) | Self::OtherSide(_) | Self::BadCard(ParseCardError { other_box: Some(_), .. })
        )
    }
}

/// Text that is not a card. It prints as the cause and the fix.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{found}` is not a card; {}", card_advice(mended.as_deref(), *other_box))]
pub struct ParseCardError {
    pub(super) found: String,
    /// The same text with its spelling mended, if that makes a card of it.
    pub(super) mended: Option<String>,
    /// The name of a box that has such a card.
    pub(super) other_box: Option<&'static str>,
}

fn card_advice(mended: Option<&str>, other_box: Option<&str>) -> String {
    match (other_box, mended) {
        (Some(name), _) => format!("only {name} has it, and `help cards` lists those of this game"),
        (None, Some(card)) => format!("did you mean `{card}`?"),
        (None, None) => "write one as `red 5`, `blue skip`, `green +2` or `wild`".to_owned(),
    }
}

fn but_found(found: &str) -> String {
    if found.is_empty() { String::new() } else { format!(", not `{found}`") }
}

fn fix(advice: &Option<String>) -> String {
    advice.as_ref().map(|advice| format!("; {advice}")).unwrap_or_default()
}

impl SyntaxError {
    /// `problem` at the start of `rest`, the unread end of a line.
    pub(super) fn at(rest: &str, problem: Problem) -> Self {
        Self { problem, span: Span(rest.len()) }
    }

    /// Says to write `usage`, where something was expected and there is no better advice.
    pub(super) fn advising(mut self, usage: &str) -> Self {
        if let Problem::Expected { advice: advice @ None, .. } = &mut self.problem {
            *advice = Some(format!("write `{usage}`"));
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

//! A refused command.

use serde::Serialize;

use super::{Code, Question};
use crate::engine::SetupError;
use crate::language::{Problem, SourceError, Span, SyntaxError};

/// A refused command, which changed nothing. It prints as the cause and the fix, and serializes as the
/// `error` of a JSON reply.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[error("{message}")]
pub struct Error {
    code: Code,
    message: String,
    column: usize,
    #[serde(skip)]
    span: Option<Span>,
    #[serde(skip)]
    question: Option<Box<Question>>,
}

impl Error {
    pub(crate) fn new(code: Code, message: impl ToString) -> Self {
        Self { code, message: message.to_string(), column: 1, span: None, question: None }
    }

    /// Points at `span`, unless something more precise is pointed at already.
    pub(crate) fn at(self, span: impl Into<Option<Span>>) -> Self {
        Self { span: self.span.or(span.into()), ..self }
    }

    /// Works out the column, now that the line is known.
    pub(crate) fn placed(self, line: &str) -> Self {
        Self { column: self.span.map_or(1, |span| span.column(line)), ..self }
    }

    pub(super) fn asking(self, question: Question) -> Self {
        Self { question: Some(Box::new(question)), ..self }
    }

    /// The same kind of error at the same place, better put.
    pub(crate) fn reworded(self, message: String) -> Self {
        Self { message, ..self }
    }

    /// The kind of error.
    pub const fn code(&self) -> Code {
        self.code
    }

    /// Where in the line the fault is, in characters from 1.
    pub const fn column(&self) -> usize {
        self.column
    }

    /// What a prompt can ask instead of refusing.
    pub(crate) fn question(&self) -> Option<&Question> {
        self.question.as_deref()
    }
}

impl From<SyntaxError> for Error {
    fn from(error: SyntaxError) -> Self {
        let code = match error.problem {
            Problem::Mismatch | Problem::Expected { .. } | Problem::Malformed(_) | Problem::Control(_) => {
                Code::Syntax
            }
            Problem::UnknownCommand(..) => Code::UnknownCommand,
            Problem::UnknownOption(..) => Code::UnknownOption,
            Problem::BadCard(_) | Problem::NotInBox(_) => Code::BadCard,
            Problem::OtherSide(_) => Code::WrongSide,
            Problem::BadName(_) | Problem::LongName => Code::BadName,
            Problem::LongChat(_) => Code::Limit,
            Problem::OutOfRange(..) => Code::OutOfRange,
            Problem::BadJson(_) => Code::BadJson,
        };
        Self::new(code, &error).at(error.span)
    }
}

impl From<SourceError> for Error {
    fn from(error: SourceError) -> Self {
        let code = match error {
            SourceError::TooLong => Code::Limit,
            SourceError::Encoding(_) => Code::Encoding,
            SourceError::Io(_) => Code::File,
        };
        Self::new(code, error)
    }
}

impl From<SetupError> for Error {
    fn from(error: SetupError) -> Self {
        let (code, fix) = match error {
            SetupError::Players { seated: 0, .. } => {
                (Code::BadTable, "seat some with `players Ann Bob Cy`, or try `new`")
            }
            SetupError::Players { seated: 2 | 10, .. } => (Code::BadTable, "the official rules seat 2 to 10"),
            SetupError::Players { .. } | SetupError::TeamSize { .. } | SetupError::EmptySeat(_) => {
                (Code::BadTable, "change the number of players")
            }
            SetupError::TeamExits => (Code::BadTable, "turn one of them off"),
            SetupError::TeamScoring => (Code::BadTable, "change `scoring` or `teams`"),
            SetupError::TooFewCards { .. } | SetupError::NoFirstCard { .. } => {
                (Code::CannotDeal, "deal fewer cards, or add some")
            }
            SetupError::NotInDeck(_) => (Code::NotInDeck, "`deck add` makes another"),
            SetupError::RoundInPlay => (Code::RoundInPlay, "`next` deals once it has ended"),
            SetupError::MatchOver => (Code::MatchOver, "`rematch` deals another"),
            SetupError::Rule(_) => (Code::BadValue, "`rules` lists the options"),
            SetupError::TooManyCards(_) => (Code::Limit, "`deck remove` makes room"),
        };
        Self::new(code, format!("{error}; {fix}"))
    }
}

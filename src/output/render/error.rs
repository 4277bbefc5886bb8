//! A refused command.

use std::fmt;

use serde::Serialize;

use super::Code;
use crate::game::cards::capitalised;
use crate::language::locale::in_english;
use crate::language::{Locale, Span, say};
use crate::output::protocol::{Asked, ErrorBody};

/// A refused command, which changed nothing. It prints as the cause and the fix, and serializes as the
/// `error` of a JSON reply.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(into = "ErrorBody")]
pub struct Error {
    code: Code,
    cause: String,
    /// What can be typed instead.
    fix: Option<String>,
    /// The next step, for someone who taps and does not type.
    advice: Option<String>,
    /// The language it was worded in, as it may be printed where another is spoken.
    locale: Locale,
    column: usize,
    span: Option<Span>,
    question: Option<Box<Asked>>,
}

impl Error {
    pub(crate) fn new(code: Code, cause: impl ToString) -> Self {
        Self {
            code,
            cause: cause.to_string(),
            fix: None,
            advice: None,
            locale: Locale::current(),
            column: 1,
            span: None,
            question: None,
        }
    }

    /// Says what can be done instead, in place of any earlier advice.
    pub(crate) fn fix(self, fix: impl ToString) -> Self {
        self.maybe_fix(Some(fix))
    }

    pub(crate) fn maybe_fix(self, fix: Option<impl ToString>) -> Self {
        Self { fix: fix.map(|fix| fix.to_string()), ..self }
    }

    /// Gives the next step in words that name no command. It is the fix too, unless there is another.
    pub(crate) fn advise(self, advice: impl ToString) -> Self {
        let advice = advice.to_string();
        Self { fix: self.fix.or_else(|| Some(advice.clone())), advice: Some(advice), ..self }
    }

    /// Points at `span`, unless something more precise is pointed at already.
    pub(crate) fn at(self, span: impl Into<Option<Span>>) -> Self {
        Self { span: self.span.or(span.into()), ..self }
    }

    /// Works out the column, now that the line is known.
    pub(crate) fn placed(self, line: &str) -> Self {
        // The places in a translation are not those in the line.
        let span = self.span.filter(|_| self.locale.during(|| in_english(line, &[]).trim() == line.trim()));
        Self { column: span.map_or(1, |span| span.column(line)), ..self }
    }

    pub(super) fn asking(self, question: Option<Asked>) -> Self {
        Self { question: question.map(Box::new), ..self }
    }

    /// The same kind of error at the same place, with another cause and no fix.
    pub(crate) fn reworded(self, cause: impl ToString) -> Self {
        Self { cause: cause.to_string(), fix: None, advice: None, ..self }
    }

    /// The kind of error.
    pub const fn code(&self) -> Code {
        self.code
    }

    /// Where in the line the fault is, in characters from 1.
    pub const fn column(&self) -> usize {
        self.column
    }

    /// The cause and the advice, for someone who taps and does not type.
    #[cfg_attr(not(feature = "rooms"), expect(dead_code))]
    pub(crate) fn sentence(&self) -> String {
        let cause = capitalised(&self.cause);
        self.locale.during(|| match &self.advice {
            Some(advice) => say!("error-sentences", cause, advice = capitalised(advice)),
            None => say!("error-sentence", cause),
        })
    }

    /// What a person can be asked instead of being refused.
    pub(crate) fn question(&self) -> Option<&Asked> {
        self.question.as_deref()
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(fix) = &self.fix else { return f.write_str(&self.cause) };
        f.write_str(&self.locale.during(|| say!("error-with-fix", cause = self.cause, fix)))
    }
}

impl std::error::Error for Error {}

impl From<Error> for ErrorBody {
    fn from(error: Error) -> Self {
        Self { code: error.code.name().to_owned(), message: error.to_string(), column: error.column }
    }
}

/// "did you mean `near`?"
pub(crate) fn did_you_mean(near: impl fmt::Display) -> String {
    say!("error-did-you-mean", near = near.to_string())
}

//! Words, numbers and names. Each parser skips the spaces before its token and reads whole words only.

use std::borrow::Cow;

use nom::bytes::complete::{take_till1, take_while1};
use nom::character::complete::{char, none_of, one_of};
use nom::combinator::{cut, verify};
use nom::multi::fold_many0;
use nom::sequence::{preceded, terminated};
use nom::{Err, IResult, Parser};

use super::name::is_word_char;
use super::text::is_unsafe;
use super::{At, Name, Problem, Span, SyntaxError, Wanted, excerpt};

pub(super) type Parsed<'a, T> = IResult<&'a str, T, SyntaxError>;

/// A parser of text that fails with our error.
pub(super) trait Rule<'a, T>: Parser<&'a str, Output = T, Error = SyntaxError> {}

impl<'a, T, P: Parser<&'a str, Output = T, Error = SyntaxError>> Rule<'a, T> for P {}

#[inline]
pub(super) fn skip_spaces(input: &str) -> &str {
    &input[input.bytes().take_while(|&byte| byte == b' ').count()..]
}

/// Whether only spaces and a comment remain.
pub(super) fn at_end(input: &str) -> bool {
    matches!(skip_spaces(input).as_bytes(), [] | [b'#', ..])
}

/// Fails for good: no other reading of the line is tried.
pub(super) fn fail<'a, T>(input: &str, problem: Problem) -> Parsed<'a, T> {
    Err(Err::Failure(SyntaxError::at(skip_spaces(input), problem)))
}

/// What stands next, up to a space.
pub(super) fn upcoming(input: &str) -> &str {
    skip_spaces(input).split([' ', '#']).next().unwrap_or("")
}

pub(super) fn expected<'a, T>(input: &str, wanted: Wanted) -> Parsed<'a, T> {
    fail(input, Problem::Expected { wanted, found: excerpt(upcoming(input)), usage: None })
}

/// Runs `rule`, which must match: if it does not, says that `wanted` was expected.
pub(super) fn need<'a, T>(wanted: Wanted, mut rule: impl Rule<'a, T>) -> impl Rule<'a, T> {
    move |input: &'a str| match rule.parse(input) {
        Err(Err::Error(_)) => expected(input, wanted.clone()),
        result => result,
    }
}

/// Runs `rule` unless the line has ended.
pub(super) fn if_any<'a, T>(mut rule: impl Rule<'a, T>) -> impl Rule<'a, Option<T>> {
    move |input: &'a str| {
        if at_end(input) {
            Ok((input, None))
        } else {
            rule.parse(input).map(|(rest, value)| (rest, Some(value)))
        }
    }
}

pub(super) fn located<'a, T>(mut rule: impl Rule<'a, T>) -> impl Rule<'a, At<T>> {
    move |input: &'a str| {
        let span = Span(skip_spaces(input).len());
        rule.parse(input).map(|(rest, value)| (rest, At { value, span }))
    }
}

pub(super) fn word(input: &str) -> Parsed<'_, &str> {
    take_while1(is_word_char).parse(skip_spaces(input))
}

pub(super) fn keyword<'a>(wanted: &'static str) -> impl Rule<'a, &'a str> {
    verify(word, move |found: &str| found.eq_ignore_ascii_case(wanted))
}

pub(super) fn sign<'a>(wanted: char) -> impl Rule<'a, char> {
    move |input: &'a str| char(wanted).parse(skip_spaces(input))
}

/// One of `choices`, which must be there, known by the word that `name` gives it.
pub(super) fn choice<'a, T: Copy>(choices: &'static [T], name: fn(T) -> &'static str) -> impl Rule<'a, T> {
    move |input: &'a str| {
        let (rest, found) = word(input).unwrap_or((input, ""));
        if let Some(&chosen) = choices.iter().find(|&&choice| name(choice).eq_ignore_ascii_case(found)) {
            return Ok((rest, chosen));
        }
        expected(input, Wanted::OneOf(choices.iter().map(|&choice| name(choice)).collect()))
    }
}

/// A whole number from `low` to `high`, which must be there.
pub(super) fn number<'a>(low: u64, high: u64) -> impl Rule<'a, u64> {
    move |input: &'a str| {
        let digits = verify(word, |found: &str| found.bytes().all(|byte| byte.is_ascii_digit()));
        let (rest, digits) = need(Wanted::Number, digits).parse(input)?;
        match digits.parse().ok().filter(|number| (low..=high).contains(number)) {
            Some(number) => Ok((rest, number)),
            None => fail(input, Problem::OutOfRange { found: excerpt(digits), low, high }),
        }
    }
}

pub(super) fn count(input: &str) -> Parsed<'_, usize> {
    number(0, u32::MAX.into()).map(|number| number as usize).parse(input)
}

pub(super) fn quoted(input: &str) -> Parsed<'_, String> {
    let escape = preceded(char('\\'), cut(one_of("\"\\")));
    let text = fold_many0(none_of("\"\\").or(escape), String::new, |mut text, c| {
        text.push(c);
        text
    });
    preceded(sign('"'), cut(terminated(text, char('"')))).parse(input).or_else(|error| match error {
        Err::Failure(SyntaxError { span: Span(0), .. }) => fail(input, Problem::UnclosedQuote),
        Err::Failure(SyntaxError { span, .. }) => {
            Err(Err::Failure(SyntaxError { problem: Problem::BadEscape, span: Span(span.0 + 1) }))
        }
        mismatch => Err(mismatch),
    })
}

/// A word or a quoted string, not yet checked as a name.
pub(super) fn name_text(input: &str) -> Parsed<'_, Cow<'_, str>> {
    word.map(Cow::Borrowed).or(quoted.map(Cow::Owned)).parse(input)
}

/// A name, which must be there.
pub(super) fn name(input: &str) -> Parsed<'_, At<Name>> {
    let (rest, text) = located(need(Wanted::Name, name_text)).parse(input)?;
    match Name::new(&text.value) {
        Ok(value) => Ok((rest, At { value, span: text.span })),
        Err(problem) => fail(input, problem),
    }
}

/// Anything up to a space, or a quoted string: a file, a kind of bot or an option's value.
pub(super) fn argument<'a>(wanted: Wanted) -> impl Rule<'a, At<String>> {
    let bare =
        |input: &'a str| take_till1(|c| c == ' ' || c == '#').map(str::to_owned).parse(skip_spaces(input));
    let plain = verify(quoted.or(bare), |text: &str| !text.is_empty() && !text.contains(is_unsafe));
    located(need(wanted, plain))
}

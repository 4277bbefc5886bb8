//! A whole line: `[!] [NAME:] COMMAND [# comment]`, or a host's `{"as":...,"command":...}`.

use std::borrow::Cow;

use nom::{Err, Parser};
use serde::Deserialize;

use super::card::{maybe_card, maybe_color, not_a_card, starts_like_a_card};
use super::grammar::{name_color, play_card};
use super::text::{is_unsafe, tidy};
use super::token::{
    Parsed, at_end, expected, fail, located, name, name_text, sign, skip_spaces, upcoming, word,
};
use super::{At, Command, Name, Problem, Span, SyntaxError, Verb, excerpt, suggest};

/// A line made ready to parse. Columns count within its [`Line::text`].
pub(crate) struct Line<'a> {
    text: Cow<'a, str>,
    /// The speaker that a host named. The text is then that player's own, and is never trusted.
    hosted: Option<Result<Name, Problem>>,
}

/// A command, and the player whom it speaks for.
#[derive(Debug)]
pub(crate) struct Statement {
    pub speaker: Option<At<Name>>,
    pub command: At<Command>,
}

#[derive(Deserialize)]
struct Envelope {
    #[serde(rename = "as")]
    speaker: String,
    command: String,
}

impl<'a> Line<'a> {
    pub(crate) fn new(raw: &'a str) -> Self {
        let text = tidy(raw);
        if !skip_spaces(&text).starts_with('{') {
            return Self { text, hosted: None };
        }
        // The raw line is parsed: tidying could turn a curly quote in a player's text into one that ends it.
        match serde_json::from_str::<Envelope>(&raw[raw.find('{').unwrap_or(0)..]) {
            Ok(Envelope { speaker, command }) => {
                Self { text: tidy(command.trim_end()).into_owned().into(), hosted: Some(Name::new(&speaker)) }
            }
            Err(error) => {
                let message = error.to_string();
                let cause = message.split(" at line ").next().unwrap_or("");
                Self { text, hosted: Some(Err(Problem::BadJson(format!("bad JSON: {}", excerpt(cause))))) }
            }
        }
    }

    pub(crate) fn into_owned(self) -> Line<'static> {
        Line { text: self.text.into_owned().into(), hosted: self.hosted }
    }

    pub(crate) fn text(&self) -> &str {
        &self.text
    }

    /// The speaker that a host named for this line.
    pub(crate) fn hosted(&self) -> Option<&Name> {
        self.hosted.as_ref()?.as_ref().ok()
    }

    /// Whether there is no command here, only spaces or a comment.
    pub(crate) fn is_blank(&self) -> bool {
        self.hosted.is_none() && at_end(&self.text)
    }

    /// Whether the command must be refused.
    pub(crate) fn is_negated(&self) -> bool {
        self.negated().is_some()
    }

    /// What follows a leading `!`, unless that is nothing or another `!`.
    fn negated(&self) -> Option<&str> {
        let rest = skip_spaces(skip_spaces(&self.text).strip_prefix('!')?);
        (self.hosted.is_none() && !at_end(rest) && !rest.starts_with('!')).then_some(rest)
    }

    /// The statement after any `!`.
    pub(crate) fn parse(&self) -> Result<Statement, SyntaxError> {
        let text = self.negated().unwrap_or(&self.text);
        let parsed = match &self.hosted {
            Some(Ok(name)) => spoken(Some(At { value: name.clone(), span: Span(text.len()) }), text),
            Some(Err(problem)) => fail(text, problem.clone()),
            None if has_prefix(text) => {
                (name, sign(':')).parse(text).and_then(|(rest, (name, _))| spoken(Some(name), rest))
            }
            None => spoken(None, text),
        };
        parsed.map(|(_, statement)| statement).map_err(|error| match error {
            Err::Error(error) | Err::Failure(error) => blame_the_invisible(text, error),
            Err::Incomplete(_) => SyntaxError::at("", Problem::Mismatch),
        })
    }
}

/// A control character cannot be seen, so where a line that failed has one, that is the cause to name.
fn blame_the_invisible(text: &str, error: SyntaxError) -> SyntaxError {
    match text.char_indices().take_while(|&(_, c)| c != '#').find(|&(_, c)| is_unsafe(c)) {
        Some((index, c)) if !matches!(error.problem, Problem::BadName(_)) => {
            SyntaxError::at(&text[index..], Problem::Control(c.into()))
        }
        _ => error,
    }
}

fn has_prefix(input: &str) -> bool {
    input.contains(':') && (word.map(drop).or(name_text.map(drop)), sign(':')).parse(input).is_ok()
}

fn spoken(speaker: Option<At<Name>>, input: &str) -> Parsed<'_, Statement> {
    if speaker.is_some() && has_prefix(input) {
        return fail(input, Problem::Malformed("a command speaks for one player only; drop the second name"));
    }
    located(command).parse(input).map(|(rest, command)| (rest, Statement { speaker, command }))
}

fn command(input: &str) -> Parsed<'_, Command> {
    let Some((rest, verb)) = verb(input) else { return card_alone(input) };
    let usage = || Some(format!("write `{}`", verb.usage));
    match (verb.rule)(rest) {
        Ok((rest, command)) if at_end(rest) => Ok((rest, command)),
        Ok((rest, _)) if verb.name() == "draw" && maybe_card(input).is_ok() => {
            let advice = format!(
                "`draw` alone takes any penalty, and `play {}` plays that card",
                excerpt(input.trim())
            );
            expected(rest, "nothing after `draw`", Some(advice))
        }
        Ok((rest, _)) => expected(rest, "the end of the command", usage()),
        Err(mut error) => {
            if let Err::Failure(SyntaxError {
                problem: Problem::Expected { advice: advice @ None, .. },
                ..
            }) = &mut error
            {
                *advice = usage();
            }
            Err(error)
        }
    }
}

/// The verb that `input` begins with. `draw+4` and `d 2 red` begin with cards instead.
fn verb(input: &str) -> Option<(&str, &'static Verb)> {
    let (rest, first) = word.or(sign('?').map(|_| "?")).parse(input).ok()?;
    let verb = Verb::named(first)?;
    let is_card =
        verb.name() == "draw" && (first.len() == 1 || rest.starts_with('+')) && maybe_card(input).is_ok();
    (!is_card).then_some((rest, verb))
}

fn card_alone(input: &str) -> Parsed<'_, Command> {
    if maybe_card(input).is_ok() {
        let (rest, play) = play_card(input, false)?;
        let advice = Some("write `play CARD [COLOUR] [swap NAME] [uno]`".to_owned());
        return if at_end(rest) { Ok((rest, play)) } else { expected(rest, "the end of the play", advice) };
    }
    if maybe_color(input).is_ok_and(|(rest, _)| at_end(rest)) && upcoming(input).len() > 1 {
        return name_color(input);
    }
    if at_end(input) || skip_spaces(input).starts_with('!') {
        return expected(input, "a command", Some("`help` lists them".to_owned()));
    }
    let (found, bad_card) = (upcoming(input), not_a_card(input));
    let mendable = matches!(&bad_card, Problem::BadCard(_, advice) if advice.ends_with('?'));
    if mendable || starts_like_a_card(input) {
        return fail(input, bad_card);
    }
    let advice = suggest(found, Verb::ALL.iter().map(Verb::name))
        .map_or("`help` lists them".to_owned(), |near| format!("did you mean `{near}`?"));
    fail(input, Problem::UnknownCommand(excerpt(found), advice))
}

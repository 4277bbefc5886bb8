//! A whole line: `[!] [NAME:] COMMAND [# comment]`, or a host's `{"as":...,"command":...}`.

use std::borrow::Cow;

use nom::{Err, Parser};
use serde::Deserialize;

use super::card::{maybe_card, maybe_color, not_a_card, starts_like_a_card};
use super::grammar::{name_color, play_card};
use super::name::MAX_NAME;
use super::text::{is_unsafe, tidy, tidy_separators};
use super::token::{
    Parsed, at_end, expected, fail, located, name, name_text, sign, skip_spaces, upcoming, word,
};
use super::{
    Arrange, At, Change, Command, DeckEdit, Name, Problem, Span, SyntaxError, Verb, card_list, excerpt,
    suggest,
};
use crate::cards::MAX_CARDS;

/// The most bytes in a line, as UTF-8 and without its ending.
pub(crate) const MAX_LINE: usize = 4096;
/// Room for `hand NAME =` with the longest name, and a whole game of the card with the longest name.
pub(super) const LONGEST_CARD_LIST: usize =
    "hand \"\" = ".len() + 4 * MAX_NAME + MAX_CARDS * "yellow reverse, ".len();

/// A line made ready to parse. Columns count within its [`Line::text`].
pub(crate) struct Line<'a> {
    text: Cow<'a, str>,
    /// The line as it was typed, if tidying changed it. A file's name is read from this.
    untidied: Option<String>,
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
            let untidied = (text != raw).then(|| raw.to_owned());
            return Self { text, untidied, hosted: None };
        }
        // The raw line is parsed: tidying could turn a curly quote in a player's text into one that ends it.
        let (text, speaker) = match serde_json::from_str::<Envelope>(&raw[raw.find('{').unwrap_or(0)..]) {
            Ok(Envelope { speaker, command }) => {
                (tidy(command.trim_end()).into_owned().into(), Name::new(&speaker))
            }
            Err(error) => (text, Err(Problem::BadJson(format!("bad JSON: {}", excerpt(&error.to_string()))))),
        };
        Self { text, untidied: None, hosted: Some(speaker) }
    }

    /// Whether `raw` is over the limit on a line.
    ///
    /// Release 0.1.0 saved a long list of cards in full even where that passed the limit, so such a line is
    /// allowed the margin that it needs.
    pub(crate) fn is_too_long(raw: &str) -> bool {
        let lists_cards = || {
            let Ok(statement) = Line::new(raw).parse() else { return false };
            let (Command::Change(Change::Arrange(Arrange::Hand(_, cards)))
            | Command::Change(Change::Deck(DeckEdit::Stack(cards)))) = statement.command.value
            else {
                return false;
            };
            raw.ends_with(&card_list(At::values::<Vec<_>>(&cards))) && cards.len() <= MAX_CARDS
        };
        raw.len() > MAX_LINE && !(raw.len() <= LONGEST_CARD_LIST && lists_cards())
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
        let mut statement = self.parse_tidied()?;
        if let Command::Save(file) | Command::Load(file) = &mut statement.command.value
            && let Some(exact) = self.exact_file_name()
        {
            file.value = exact;
        }
        Ok(statement)
    }

    /// The file that the line names, with every character as it was typed.
    fn exact_file_name(&self) -> Option<String> {
        let line = Line { text: tidy_separators(self.untidied.as_ref()?), untidied: None, hosted: None };
        let (Command::Save(file) | Command::Load(file)) = line.parse_tidied().ok()?.command.value else {
            return None;
        };
        Some(file.value)
    }

    fn parse_tidied(&self) -> Result<Statement, SyntaxError> {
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
    let found = upcoming(input);
    let bad_card = not_a_card(input);
    if bad_card.mended.is_some() || starts_like_a_card(input) {
        return fail(input, Problem::BadCard(bad_card));
    }
    let advice = suggest(found, Verb::ALL.iter().map(Verb::name))
        .map_or("`help` lists them".to_owned(), |near| format!("did you mean `{near}`?"));
    fail(input, Problem::UnknownCommand(excerpt(found), advice))
}

//! A whole line: `[! [(CODE)]] [NAME:] COMMAND [# comment]`, or a host's `{"as":...,"command":...}`.

use std::borrow::Cow;

use nom::sequence::{delimited, terminated};
use nom::{Err, Parser};
use serde_json::Value;

use super::commands::moves::name_color;
use super::commands::position;
use super::envelope::{Envelope, Sender};
use super::locale::in_english;
use super::text::{is_unsafe, tidy, tidy_separators};
use super::token::{
    Parsed, at_end, expected, fail, located, name, name_text, sign, skip_spaces, upcoming, word,
};
use super::{At, Command, Name, Problem, Span, SyntaxError, Venue, Verb, Vocabulary, Wanted, excerpt};

/// The most bytes in a line, as UTF-8 and without its ending.
pub(crate) const MAX_LINE: usize = 4096;

/// A line made ready to parse. Columns count within its [`Line::text`].
#[derive(Debug)]
pub(crate) struct Line<'a> {
    text: Cow<'a, str>,
    /// The line as it was typed, if tidying changed it. A file's name and chat are read from this.
    untidied: Option<String>,
    sender: Sender,
    id: Option<Value>,
}

/// A command, and the player whom it speaks for.
#[derive(Clone, Debug)]
pub(crate) struct Statement {
    pub speaker: Option<Speaker>,
    pub verb: &'static Verb,
    pub command: At<Command>,
}

/// The player named before a command.
#[derive(Clone, Debug)]
pub(crate) struct Speaker {
    pub name: At<Name>,
    /// Whether a host passed the command on from someone who claims that name.
    pub hosted: bool,
}

/// A leading `!`: the command must be refused.
pub(crate) struct Negation<'a> {
    /// The code that it must be refused with, if one is given.
    pub code: Option<At<&'a str>>,
    rest: &'a str,
}

impl<'a> Line<'a> {
    pub(crate) fn new(raw: &'a str) -> Self {
        let line = Self::plain(raw);
        if !skip_spaces(&line.text).starts_with('{') {
            return line;
        }
        // The raw line is parsed: tidying could turn a curly quote in a player's text into one that ends it.
        let Envelope { sender, command, id } = Envelope::open(&raw[raw.find('{').unwrap_or(0)..]);
        let Some(command) = command else { return Self { sender, id, ..line } };
        Self { sender, id, ..Line::plain(command.trim_end()).into_owned() }
    }

    /// A line from someone in a room. It can name no speaker, and is no envelope and no negation.
    #[cfg_attr(not(feature = "rooms"), expect(dead_code))]
    pub(crate) fn from_guest(raw: &str) -> Self {
        Self { sender: Sender::Guest, ..Line::plain(raw).into_owned() }
    }

    /// This line, with `command` in the place of what its speaker says.
    pub(crate) fn saying(&self, command: &str) -> Line<'static> {
        let said = self.split_speaker().map_or("", |(_, said)| said.value.trim_start());
        let text = [&self.text[..self.text.len() - said.len()], command].concat();
        Line { text: text.into(), untidied: None, sender: self.sender.clone(), id: self.id.clone() }
    }

    /// This line with the reader's words in English. The `names` stay as they are.
    pub(crate) fn in_english(&self, names: &[&str]) -> Line<'static> {
        let said = self.split_speaker().map_or("", |(_, said)| said.value);
        self.saying(&in_english(said, names))
    }

    /// The command in English or else in the reader's words, for whoever has no table to read it at.
    pub(crate) fn command(&self, deck: Vocabulary<'_>, venue: Venue) -> Option<Command> {
        let statement = self.parse(deck, venue).or_else(|_| self.in_english(&[]).parse(deck, venue));
        Some(statement.ok()?.command.value)
    }

    fn into_owned(self) -> Line<'static> {
        let Self { text, untidied, sender, id } = self;
        Line { text: text.into_owned().into(), untidied, sender, id }
    }

    fn plain(raw: &'a str) -> Self {
        let text = tidy(raw);
        let untidied = matches!(&text, Cow::Owned(tidied) if tidied != raw).then(|| raw.to_owned());
        Self { text, untidied, sender: Sender::Table, id: None }
    }

    pub(crate) fn text(&self) -> &str {
        &self.text
    }

    /// The speaker that a host named for this line.
    pub(crate) fn hosted(&self) -> Option<&Name> {
        if let Sender::Player(name) = &self.sender { Some(name) } else { None }
    }

    /// What a host gave to be echoed in the reply.
    pub(crate) const fn id(&self) -> Option<&Value> {
        self.id.as_ref()
    }

    /// Whether there is no command here, only spaces or a comment.
    pub(crate) fn is_blank(&self) -> bool {
        matches!(self.sender, Sender::Table | Sender::Guest) && at_end(&self.text)
    }

    /// The leading `!`, unless nothing or another `!` follows it.
    pub(crate) fn negation(&self) -> Option<Negation<'_>> {
        let rest = skip_spaces(skip_spaces(&self.text).strip_prefix('!')?);
        let (rest, code) = match delimited(sign('('), located(word), sign(')')).parse(rest) {
            Ok((rest, code)) => (skip_spaces(rest), Some(code)),
            Err(_) => (rest, None),
        };
        let negates = matches!(self.sender, Sender::Table) && !at_end(rest) && !rest.starts_with('!');
        negates.then_some(Negation { code, rest })
    }

    /// The name of the verb that the line begins with, for whoever must route it before it is read.
    #[cfg_attr(not(feature = "rooms"), expect(dead_code))]
    pub(crate) fn verb_name(&self, venue: Venue) -> Option<&'static str> {
        Verb::named(word(&self.text).ok()?.1, venue).next().map(Verb::name)
    }

    /// The statement after any `!`, its cards being read as those of `deck`.
    pub(crate) fn parse(&self, deck: Vocabulary<'_>, venue: Venue) -> Result<Statement, SyntaxError> {
        let mut statement = self.parse_tidied(deck, venue)?;
        if let Some(text) = statement.command.value.verbatim_mut()
            && let Some(as_typed) = self.verbatim(venue)
        {
            *text = as_typed;
        }
        Ok(statement)
    }

    /// The file's name or the chat in the line, with every character as it was typed.
    fn verbatim(&self, venue: Venue) -> Option<String> {
        let typed = self.untidied.as_ref()?;
        let text = if venue == Venue::Room { typed.into() } else { tidy_separators(typed) };
        let line = Line { text, ..Line::plain("") };
        line.parse_tidied(Vocabulary::STANDARD, venue).ok()?.command.value.verbatim_mut().cloned()
    }

    fn parse_tidied(&self, deck: Vocabulary<'_>, venue: Venue) -> Result<Statement, SyntaxError> {
        let (speaker, At { value: text, .. }) = self.split_speaker()?;
        if speaker.is_some() && has_prefix(text) {
            return self.finish(fail(text, Problem::SecondSpeaker));
        }
        let At { value: (verb, value), span } =
            self.finish(located(|input| command(input, deck, venue)).parse(text))?;
        Ok(Statement { speaker, verb, command: At { value, span } })
    }

    /// The player whom the line speaks for, and what they say.
    pub(crate) fn split_speaker(&self) -> Result<(Option<Speaker>, At<&str>), SyntaxError> {
        let text = self.after_negation();
        let parsed = match &self.sender {
            Sender::Player(name) => Ok((
                text,
                Some(Speaker { name: At { value: name.clone(), span: Span(text.len()) }, hosted: true }),
            )),
            Sender::Unreadable(problem) => fail(text, problem.clone()),
            Sender::Table if has_prefix(text) => {
                terminated(name, colon).map(|name| Some(Speaker { name, hosted: false })).parse(text)
            }
            Sender::Guest if has_prefix(text) => fail(text, Problem::SpeakerInRoom),
            Sender::Table | Sender::Guest => Ok((text, None)),
        };
        let said = |rest| At { value: rest, span: Span(skip_spaces(rest).len()) };
        self.finish(parsed.map(|(rest, speaker)| (rest, (speaker, said(rest)))))
    }

    /// The first word and the rest, if the table's line would be read were a colon between them.
    pub(crate) fn name_and_command(&self, deck: Vocabulary<'_>) -> Option<(Name, &str)> {
        let (rest, first) =
            name(self.after_negation()).ok().filter(|_| matches!(self.sender, Sender::Table))?;
        command(rest, deck, Venue::Script).ok().map(|_| (first.value, rest.trim()))
    }

    fn after_negation(&self) -> &str {
        self.negation().map_or(&self.text, |negation| negation.rest)
    }

    fn finish<T>(&self, parsed: Parsed<'_, T>) -> Result<T, SyntaxError> {
        parsed.map(|(_, value)| value).map_err(|error| match error {
            Err::Error(error) | Err::Failure(error) => blame_the_invisible(self.after_negation(), error),
            Err::Incomplete(_) => SyntaxError::at("", Problem::Mismatch),
        })
    }
}

/// A control character cannot be seen, so where a line that failed has one, that is the cause to name.
fn blame_the_invisible(text: &str, error: SyntaxError) -> SyntaxError {
    match text.char_indices().take_while(|&(_, c)| c != '#').find(|&(_, c)| is_unsafe(c)) {
        Some((index, c)) if !matches!(error.problem, Problem::ControlInName) => {
            SyntaxError::at(&text[index..], Problem::Control(c))
        }
        _ => error,
    }
}

fn has_prefix(input: &str) -> bool {
    input.contains([':', '：']) && (name_text, colon).parse(input).is_ok()
}

/// The colon after a speaker's name. A Chinese keyboard types a wide one.
pub(super) fn colon(input: &str) -> Parsed<'_, char> {
    sign(':').or(sign('：')).parse(input)
}

/// A command, and the form of the verb that it was read as.
pub(super) fn command<'a>(
    input: &'a str,
    deck: Vocabulary<'_>,
    venue: Venue,
) -> Parsed<'a, (&'static Verb, Command)> {
    if let Some(parsed) = position::detail(input, deck).filter(|_| venue != Venue::Lobby) {
        let (rest, command) = parsed?;
        return if at_end(rest) { Ok((rest, (Verb::DETAIL, command))) } else { expected(rest, Wanted::End) };
    }
    let mut failure = None;
    if let Some((rest, first)) = first_word(input, deck) {
        for verb in Verb::named(first, venue) {
            match after_verb(verb, input, rest, deck) {
                Ok((rest, command)) => return Ok((rest, (verb, command))),
                // The longer forms come later, and tell more of what is wrong.
                Err(error) if verb.works_at(venue) || failure.is_none() => failure = Some(error),
                Err(_) => {}
            }
        }
    }
    match failure {
        Some(error) => Err(error),
        None if venue == Venue::Lobby => unknown_command(input),
        None => card_alone(input, deck).map(|(rest, command)| (rest, (Verb::PLAY, command))),
    }
}

/// The word that may be a verb. `draw+4` and `d 2 red` begin with cards instead.
pub(super) fn first_word<'a>(input: &'a str, deck: Vocabulary<'_>) -> Option<(&'a str, &'a str)> {
    let (rest, first) = word.or(sign('?').map(|_| "?")).parse(input).ok()?;
    let may_be_card =
        first.eq_ignore_ascii_case("d") || first.eq_ignore_ascii_case("draw") && rest.starts_with('+');
    (!may_be_card || deck.spelt(input).is_err()).then_some((rest, first))
}

/// The command of `line`, in which `rest` follows `verb`.
fn after_verb<'a>(verb: &Verb, line: &str, rest: &'a str, deck: Vocabulary<'_>) -> Parsed<'a, Command> {
    let parsed = match (verb.rule)(rest, deck) {
        Ok((rest, _)) if !at_end(rest) && verb.name() == "draw" && deck.spelt(line).is_ok() => {
            fail(rest, Problem::CardAfterDraw(excerpt(line.trim())))
        }
        Ok((rest, _)) if !at_end(rest) => expected(rest, Wanted::End),
        parsed => parsed,
    };
    parsed.map_err(|error| error.map(|error| error.advising(verb.usage)))
}

fn card_alone<'a>(input: &'a str, deck: Vocabulary<'_>) -> Parsed<'a, Command> {
    if deck.spelt(input).is_ok() {
        return after_verb(Verb::PLAY, input, input, deck);
    }
    if deck.spelt_color(input).is_ok_and(|(rest, _)| at_end(rest)) && upcoming(input).len() > 1 {
        return name_color(input, deck);
    }
    if at_end(input) || skip_spaces(input).starts_with('!') {
        return expected(input, Wanted::Command);
    }
    let bad_card = deck.not_a_card(input);
    if bad_card.mended.is_some() || deck.starts_like_a_card(input) {
        return fail(input, Problem::BadCard(bad_card));
    }
    unknown_command(input)
}

fn unknown_command<'a, T>(input: &str) -> Parsed<'a, T> {
    fail(input, Problem::UnknownCommand(excerpt(upcoming(input))))
}

//! A whole line: `[! [(CODE)]] [NAME:] COMMAND [# comment]`, or a host's `{"as":...,"command":...}`.

use std::borrow::Cow;

use nom::sequence::{delimited, terminated};
use nom::{Err, Parser};
use serde_json::Value;

use super::envelope::{Envelope, Sender};
use super::grammar::{name_color, play_card};
use super::name::MAX_NAME;
use super::text::{is_unsafe, tidy, tidy_separators};
use super::token::{
    Parsed, at_end, expected, fail, located, name, name_text, sign, skip_spaces, upcoming, word,
};
use super::{
    Arrange, At, Change, Command, DeckEdit, Name, Problem, Span, SyntaxError, Verb, Vocabulary, card_list,
    excerpt, suggest,
};
use crate::cards::MAX_CARDS;
use crate::rules::RuleOption;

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
    sender: Sender,
    id: Option<Value>,
}

/// A command, and the player whom it speaks for.
#[derive(Clone, Debug)]
pub(crate) struct Statement {
    pub speaker: Option<Speaker>,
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
        let Line { text, untidied, .. } = Line::plain(command.trim_end());
        Self { text: text.into_owned().into(), untidied, sender, id }
    }

    /// A line from someone in a room. It can name no speaker, and is no envelope and no negation.
    pub(crate) fn from_guest(raw: &'a str) -> Self {
        Self { sender: Sender::Guest, ..Self::plain(raw) }
    }

    fn plain(raw: &'a str) -> Self {
        let text = tidy(raw);
        let untidied = matches!(&text, Cow::Owned(tidied) if tidied != raw).then(|| raw.to_owned());
        Self { text, untidied, sender: Sender::Table, id: None }
    }

    /// Whether `raw` is over the limit on a line.
    ///
    /// Release 0.1.0 saved a long list of cards in full even where that passed the limit, so such a line is
    /// allowed the margin that it needs.
    pub(crate) fn is_too_long(raw: &str) -> bool {
        let lists_cards = || {
            let Ok(statement) = Line::new(raw).parse(Vocabulary::STANDARD) else { return false };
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

    /// The text, if the line has no more to it than that: no sender, and nothing that was tidied away.
    pub(super) fn bare_text(&self) -> Option<&str> {
        (matches!(self.sender, Sender::Table) && self.untidied.is_none()).then_some(&self.text)
    }

    /// The line as it was typed, if that is not its text.
    pub(super) fn as_typed(&self) -> Option<&str> {
        self.untidied.as_deref()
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

    /// The statement after any `!`, its cards being read as those of `deck`.
    pub(crate) fn parse(&self, deck: Vocabulary) -> Result<Statement, SyntaxError> {
        let mut statement = self.parse_tidied(deck)?;
        if let Some(file) = statement.command.value.file_mut()
            && let Some(exact) = self.exact_file_name()
        {
            file.value = exact;
        }
        Ok(statement)
    }

    /// The file that the line names, with every character as it was typed.
    fn exact_file_name(&self) -> Option<String> {
        let line = Line { text: tidy_separators(self.untidied.as_ref()?), ..Line::plain("") };
        Some(line.parse_tidied(Vocabulary::STANDARD).ok()?.command.value.file_mut()?.value.clone())
    }

    fn parse_tidied(&self, deck: Vocabulary) -> Result<Statement, SyntaxError> {
        let (speaker, At { value: text, .. }) = self.split_speaker()?;
        if speaker.is_some() && has_prefix(text) {
            let second_name =
                fail(text, Problem::Malformed("a command speaks for one player only; drop the second name"));
            return self.finish(second_name);
        }
        let is_player = speaker.is_some();
        let command = self.finish(located(|input| command(input, is_player, deck)).parse(text))?;
        Ok(Statement { speaker, command })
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
                terminated(name, sign(':')).map(|name| Some(Speaker { name, hosted: false })).parse(text)
            }
            Sender::Guest if has_prefix(text) => {
                fail(text, Problem::Malformed("in a room you speak for yourself alone; leave out the name"))
            }
            Sender::Table | Sender::Guest => Ok((text, None)),
        };
        let said = |rest| At { value: rest, span: Span(skip_spaces(rest).len()) };
        self.finish(parsed.map(|(rest, speaker)| (rest, (speaker, said(rest)))))
    }

    fn after_negation(&self) -> &str {
        self.negation().map_or(&self.text, |negation| negation.rest)
    }

    pub(super) fn finish<T>(&self, parsed: Parsed<'_, T>) -> Result<T, SyntaxError> {
        parsed.map(|(_, value)| value).map_err(|error| match error {
            Err::Error(error) | Err::Failure(error) => blame_the_invisible(self.after_negation(), error),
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
    input.bytes().any(|byte| byte == b':') && (name_text, sign(':')).parse(input).is_ok()
}

/// A command. What is suggested in place of a typo depends on whether a player gave it.
pub(super) fn command(input: &str, is_player: bool, deck: Vocabulary) -> Parsed<'_, Command> {
    let Some((rest, verb)) = verb(input, deck) else { return card_alone(input, is_player, deck) };

    match (verb.rule)(rest, deck) {
        Ok((rest, command)) if at_end(rest) => Ok((rest, command)),
        Ok((rest, _)) if verb.name() == "draw" && deck.spelt(input).is_ok() => {
            let advice = format!(
                "`draw` alone takes any penalty, and `play {}` plays that card",
                excerpt(input.trim())
            );
            expected(rest, "nothing after `draw`", Some(advice))
        }
        Ok((rest, _)) => expected(rest, "the end of the command", Some(format!("write `{}`", verb.usage))),
        Err(error) => Err(error.map(|error| error.advising(verb.usage))),
    }
}

/// The verb that `input` begins with. `draw+4` and `d 2 red` begin with cards instead.
fn verb(input: &str, deck: Vocabulary) -> Option<(&str, &'static Verb)> {
    let (rest, first) = word.or(sign('?').map(|_| "?")).parse(input).ok()?;
    let verb = Verb::named(first)?;
    let is_card =
        verb.name() == "draw" && (first.len() == 1 || rest.starts_with('+')) && deck.spelt(input).is_ok();
    (!is_card).then_some((rest, verb))
}

fn card_alone(input: &str, is_player: bool, deck: Vocabulary) -> Parsed<'_, Command> {
    if deck.spelt(input).is_ok() {
        let (rest, play) = play_card(input, false, deck)?;
        let advice = Some("write `play CARD [COLOUR] [swap NAME] [uno]`".to_owned());
        return if at_end(rest) { Ok((rest, play)) } else { expected(rest, "the end of the play", advice) };
    }
    if deck.spelt_color(input).is_ok_and(|(rest, _)| at_end(rest)) && upcoming(input).len() > 1 {
        return name_color(input, deck);
    }
    if at_end(input) || skip_spaces(input).starts_with('!') {
        return expected(input, "a command", Some("`help` lists them".to_owned()));
    }
    let found = upcoming(input);
    let bad_card = deck.not_a_card(input);
    if bad_card.mended.is_some() || deck.starts_like_a_card(input) {
        return fail(input, Problem::BadCard(bad_card));
    }
    let usable = Verb::ALL.iter().filter(|verb| !is_player || verb.is_for_players());
    let option =
        RuleOption::named(found).filter(|_| !is_player).map(|option| format!("set {}", option.name()));
    let advice = option
        .or_else(|| suggest(found, usable.map(Verb::name)).map(str::to_owned))
        .map_or("`help` lists them".to_owned(), |near| format!("did you mean `{near}`?"));
    fail(input, Problem::UnknownCommand(excerpt(found), advice))
}

//! The commands that change the box: `define`, `copies` and `points`.

use std::fmt;

use nom::Parser;
use nom::bytes::complete::take_till1;
use nom::combinator::{opt, peek, verify};
use nom::multi::separated_list1;
use nom::sequence::{preceded, terminated};

use super::parts::equals;
use super::{Command, Setup};
use crate::game::cards::{BoxEdit, CardBox, Effect, Kind, MAX_POINTS};
use crate::language::token::{
    Parsed, at_end, count, expected, fail, keyword, located, need, number, sign, skip_spaces, upcoming, word,
};
use crate::language::{At, Problem, Verb, Vocabulary, Wanted, excerpt};

/// How an effect is written, with `N` for its number, and what makes the effect of that number.
type Form = (&'static str, fn(u8) -> Effect);

/// Of the forms of one effect, the first that fits is the one that is written.
const FORMS: [Form; 16] = [
    ("others draw N", Effect::OthersDraw),
    ("target draws N", Effect::TargetDraws),
    ("you draw N", Effect::YouDraw),
    ("reverse", |_| Effect::Reverse),
    ("swap", |_| Effect::Swap),
    ("rotate", |_| Effect::Rotate),
    ("shuffle", |_| Effect::Shuffle),
    ("discard color", |_| Effect::DiscardColor),
    ("next draws N", Effect::NextDraws),
    ("next draws until color", |_| Effect::NextDrawsUntilColor),
    ("skip", |_| Effect::Skip(1)),
    ("skip N", Effect::Skip),
    ("again", |_| Effect::Again),
    ("nothing", |_| Effect::Nothing),
    ("roulette", |_| Effect::Roulette),
    ("flip", |_| Effect::Flip),
];

/// Words that stand beside a card in a command, and so could not be told from one.
const LINKS: [&str; 4] = ["and", "at", "with", "black"];

/// The forms that an own kind can have, each with its effect for the number `count`.
pub(crate) fn effect_forms(count: u8) -> impl Iterator<Item = (&'static str, Effect)> {
    FORMS.iter().map(move |(form, make)| (*form, make(count))).filter(|(_, effect)| !effect.is_reserved())
}

/// `others draw 2`.
pub(crate) fn written_effect(effect: Effect) -> String {
    let count = effect.count().unwrap_or(1);
    let form = FORMS.iter().find(|(_, make)| make(count) == effect).map_or("", |(form, _)| form);
    form.replace('N', &count.to_string())
}

/// `reverse then next draws 1`.
fn written_effects(effects: &[Effect]) -> String {
    match effects {
        [] => written_effect(Effect::Nothing),
        _ => effects.iter().copied().map(written_effect).collect::<Vec<_>>().join(" then "),
    }
}

/// An edit of this box as a command.
pub(crate) struct WrittenEdit<'a>(pub &'a BoxEdit, pub &'a CardBox);

impl fmt::Display for WrittenEdit<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self.0 {
            BoxEdit::Define(ref name, ref effects) => {
                write!(f, "define {name} = {}", written_effects(effects))
            }
            BoxEdit::Copies(kind, copies) => write!(f, "copies {} = {copies}", self.1.word(kind)),
            BoxEdit::Points(kind, points) => write!(f, "points {} = {points}", self.1.word(kind)),
        }
    }
}

/// The commands that make `cards` of its edition.
pub(crate) fn box_lines(cards: &CardBox) -> Vec<String> {
    cards.edits().iter().map(|edit| WrittenEdit(edit, cards).to_string()).collect()
}

/// Whether `word` is read as a colour, a symbol or a short card, or links the parts of a play.
pub(crate) fn is_card_word(word: &str) -> bool {
    let is_all = |parsed: Parsed<'_, ()>| matches!(parsed, Ok(("", ())));
    let is_part = |deck: Vocabulary<'_>| {
        is_all((|input| deck.spelt_kind(input)).map(drop).parse(word))
            || is_all((|input| deck.spelt_color(input)).map(drop).parse(word))
    };
    let is_card =
        |deck: Vocabulary<'_>| !deck.cards.is_two_sided() && matches!(deck.spelt(word), Ok(("", _)));
    LINKS.iter().any(|link| link.eq_ignore_ascii_case(word))
        || CardBox::ALL.into_iter().map(Vocabulary::of_box).any(|deck| is_part(deck) || is_card(deck))
}

pub(crate) fn is_verb(word: &str) -> bool {
    Verb::ALL.iter().flat_map(|verb| verb.words).any(|known| known.eq_ignore_ascii_case(word))
}

/// The words of `form`, and the number among them. People may write `draw` for `draws`, and `colour`.
fn form<'a>(form: &str, mut input: &'a str) -> Option<(&'a str, u8)> {
    let stem =
        |word: &str| word.to_ascii_lowercase().replace("colour", "color").trim_end_matches('s').to_owned();
    let mut found = 1;
    for wanted in form.split(' ') {
        if wanted == "N" {
            let (rest, number) = count(input).ok()?;
            (input, found) = (rest, number.try_into().unwrap_or(u8::MAX));
        } else {
            (input, _) = verify(word, |typed: &str| stem(typed) == stem(wanted)).parse(input).ok()?;
        }
    }
    Some((input, found))
}

fn effect(input: &str) -> Parsed<'_, Effect> {
    let readings =
        FORMS.iter().filter_map(|(words, make)| form(words, input).map(|(rest, n)| (rest, make(n))));
    readings.min_by_key(|(rest, _)| rest.len()).map_or_else(|| expected(input, Wanted::Effect), Ok)
}

fn change(edit: At<BoxEdit>) -> Command {
    Setup::Box(edit).into()
}

pub(in crate::language) fn define(input: &str) -> Parsed<'_, Command> {
    let text = |input| take_till1(|c| matches!(c, ' ' | '=' | '#')).parse(skip_spaces(input));
    let wild = opt(terminated(keyword("wild"), peek(text)));
    let effects = separated_list1((opt(sign(',')), keyword("then")), effect);
    let edit = |(wild, word, _, effects): (Option<_>, &str, _, _)| {
        BoxEdit::Define(if wild.is_some() { format!("wild {word}") } else { word.to_owned() }, effects)
    };
    located((wild, need(Wanted::NewKind, text), equals(), effects).map(edit)).map(change).parse(input)
}

/// A kind of this box or of any other, and the `=` after it.
fn kind<'a>(input: &'a str, deck: Vocabulary<'_>) -> Parsed<'a, Kind> {
    if at_end(input) {
        return expected(input, Wanted::Kind);
    }
    // No Mercy's grammar reads every built-in kind. It comes first, so that `+4` means the same in any box.
    let decks = [Vocabulary::of_box(CardBox::NO_MERCY), deck];
    let mut readings = decks.into_iter().filter_map(|deck| deck.spelt_kind(input).ok());
    match readings.find(|(rest, _)| {
        at_end(rest) || upcoming(rest).starts_with(|c: char| c == '=' || c.is_ascii_digit())
    }) {
        Some((rest, kind)) => preceded(equals(), |rest| Ok((rest, kind))).parse(rest),
        None => {
            fail(input, Problem::UnknownKind(excerpt(input.split(['=', '#']).next().unwrap_or("").trim())))
        }
    }
}

pub(in crate::language) fn copies<'a>(input: &'a str, deck: Vocabulary<'_>) -> Parsed<'a, Command> {
    let edit = (|input| kind(input, deck), count).map(|(kind, copies)| BoxEdit::Copies(kind, copies));
    located(edit).map(change).parse(input)
}

pub(in crate::language) fn points<'a>(input: &'a str, deck: Vocabulary<'_>) -> Parsed<'a, Command> {
    let edit = |(kind, points)| BoxEdit::Points(kind, points as u32);
    located((|input| kind(input, deck), number(0, MAX_POINTS.into())).map(edit)).map(change).parse(input)
}

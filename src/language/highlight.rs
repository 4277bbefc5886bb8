//! The parts of a line, for an editor to colour. The line need not be a command.

use std::ops::Range;

use nom::Parser;
use nom::branch::alt;
use nom::character::complete::{anychar, one_of};
use nom::combinator::{opt, peek, rest, verify};
use nom::sequence::delimited;

use super::line::{colon, first_word};
use super::text::tidy;
use super::token::{Parsed, name_text, quoted, sign, word};
use super::{DETAILS, Venue, Verb, Vocabulary};
use crate::game::cards::Shade;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Highlight {
    Comment,
    Speaker,
    Verb,
    /// A card or a colour.
    Card(Option<Shade>),
    Quoted,
    Number,
    Sign,
}

/// The parts of `line`, as it was typed, with their places in bytes.
pub(crate) fn highlights(line: &str, deck: Vocabulary<'_>) -> Vec<(Range<usize>, Highlight)> {
    let mut found = Vec::new();
    let mut text = line.trim_start();
    let mut is_at_the_start = true;
    while let Ok((after, part)) = part(text, is_at_the_start, deck) {
        is_at_the_start &= matches!(part, Some(Highlight::Speaker | Highlight::Sign));
        found.extend(part.map(|part| (line.len() - text.len()..line.len() - after.len(), part)));
        text = after.trim_start();
    }
    found
}

fn part<'a>(input: &'a str, is_at_the_start: bool, deck: Vocabulary<'_>) -> Parsed<'a, Option<Highlight>> {
    let is_verb = |word: &str| {
        Verb::named(word, Venue::Script).next().is_some()
            || DETAILS.iter().any(|(field, _)| field.eq_ignore_ascii_case(word))
    };
    if is_at_the_start {
        let code = opt(delimited(sign('('), word, sign(')')));
        let negation = (sign('!'), code).map(|_| Highlight::Sign);
        let speaker = (name_text, peek(colon)).map(|_| Highlight::Speaker);
        let verb = first_word(input, deck)
            .filter(|(_, word)| is_verb(word))
            .map(|(rest, _)| (rest, Highlight::Verb));
        if let Some((rest, part)) = negation.or(speaker).parse(input).ok().or(verb) {
            return Ok((rest, Some(part)));
        }
    }
    let part = alt((
        (sign('#'), rest).map(|_| Highlight::Comment),
        (|input| deck.spelt(input)).map(|(card, named)| Highlight::Card(card.shade().or(named))),
        (|input| deck.spelt_color(input)).map(|shade| Highlight::Card(Some(shade))),
        verify(word, |word: &str| word.bytes().all(|byte| byte.is_ascii_digit())).map(|_| Highlight::Number),
        one_of("=:,/").map(|_| Highlight::Sign),
        quoted.map(|_| Highlight::Quoted),
    ));
    let plain = word.map(drop).or(anychar.map(drop));
    part.map(Some).parse(input).or_else(|_| plain.map(|()| None).parse(input))
}

/// The byte of `line`, as it was typed, at which `column` of the tidied line begins.
pub(crate) fn byte_of_column(line: &str, column: usize) -> usize {
    let places: Vec<usize> = line.char_indices().map(|(place, _)| place).chain([line.len()]).collect();
    let before = places.partition_point(|&place| tidy(&line[..place]).chars().count() < column);
    places[before.saturating_sub(1)]
}

//! The commands that only look or ask.

use nom::Parser;
use nom::multi::many0;

use super::Command;
use crate::game::cards::Card;
use crate::language::token::{Parsed, argument, count, if_any, name, need, sign};
use crate::language::{At, Name, Vocabulary, Wanted};

#[derive(Clone, Debug)]
pub(crate) enum Look {
    Hand(Option<At<Name>>),
    State,
    Position,
    Legal,
    Score,
    Rules,
    Box,
    Log(Option<usize>),
    Card(Card),
    Compare(Card, Card),
    /// The draw pile, or one position in it.
    Deck(Option<At<usize>>),
    DeckSize,
    /// Everyone's cards, once the round is over.
    Hands,
}

pub(in crate::language) fn hand(input: &str) -> Parsed<'_, Command> {
    if_any(name).map(Look::Hand).map(Command::from).parse(input)
}

pub(in crate::language) fn log(input: &str) -> Parsed<'_, Command> {
    if_any(count).map(Look::Log).map(Command::Look).parse(input)
}

pub(in crate::language) fn review(input: &str) -> Parsed<'_, Command> {
    if_any(name).map(Command::Review).parse(input)
}

pub(in crate::language) fn show_card<'a>(input: &'a str, deck: Vocabulary<'_>) -> Parsed<'a, Command> {
    (|input| deck.face(input)).map(Look::Card).map(Command::Look).parse(input)
}

pub(in crate::language) fn compare<'a>(input: &'a str, deck: Vocabulary<'_>) -> Parsed<'a, Command> {
    let card = |input| deck.face(input);
    let pair = (card, need(Wanted::SecondCard, sign(',')), card);
    pair.map(|(one, _, other)| Command::Look(Look::Compare(one, other))).parse(input)
}

pub(in crate::language) fn help(input: &str) -> Parsed<'_, Command> {
    const FILLERS: [&str; 7] = ["me", "with", "on", "about", "the", "a", "please"];
    let (rest, words) = many0(if_any(argument(Wanted::Topic)).map_opt(|word| word)).parse(input)?;
    let is_filler = |word: &At<String>| FILLERS.iter().any(|filler| filler.eq_ignore_ascii_case(&word.value));
    let words: Vec<At<String>> = words.into_iter().skip_while(is_filler).collect();
    let topic =
        words.first().map(|first| At { value: At::values::<Vec<_>>(&words).join(" "), span: first.span });
    Ok((rest, Command::Help(topic)))
}

//! Cards as people type them: a colour and a symbol in either order, each long or short, joined or not.

use std::str::FromStr;

use nom::branch::alt;
use nom::combinator::{opt, peek, success};
use nom::error::{ErrorKind, ParseError};
use nom::sequence::{delimited, preceded, terminated};
use nom::{Err, Parser};

use super::name::is_word_char;
use super::text::tidy;
use super::token::{Parsed, Rule, at_end, fail, located, need, sign, skip_spaces};
use super::{At, ParseCardError, Problem, SyntaxError, excerpt, suggest};
use crate::cards::{Card, Color, Symbol};

/// Longer spellings come first in every list, as the first match is taken.
const COLORS: [(&[&str], Color); 4] = [
    (&["red", "r"], Color::Red),
    (&["yellow", "yel", "y"], Color::Yellow),
    (&["blue", "blu", "b"], Color::Blue),
    (&["green", "grn", "g"], Color::Green),
];

const NUMBERS: [[&str; 2]; 10] = [
    ["zero", "0"],
    ["one", "1"],
    ["two", "2"],
    ["three", "3"],
    ["four", "4"],
    ["five", "5"],
    ["six", "6"],
    ["seven", "7"],
    ["eight", "8"],
    ["nine", "9"],
];

fn mismatch<'a, T>(input: &str) -> Parsed<'a, T> {
    Err(Err::Error(SyntaxError::from_error_kind(input, ErrorKind::Tag)))
}

/// One of `spellings`, after any joiners.
fn piece<'a>(spellings: &'static [&'static str]) -> impl Rule<'a, ()> {
    move |input: &'a str| piece_among(input, [(spellings, ())])
}

fn skip_joiners(input: &str) -> &str {
    &input[input.bytes().take_while(|byte| matches!(byte, b' ' | b'-' | b'_' | b':')).count()..]
}

/// What follows one of `spellings`, which are in lower case. It compares bytes, as `tag_no_case` can panic.
fn after_piece<'a>(input: &'a str, spellings: &[&str]) -> Option<&'a str> {
    let begins = |spelling: &&&str| {
        let mut pairs = input.bytes().zip(spelling.bytes());
        pairs.all(|(typed, wanted)| typed.to_ascii_lowercase() == wanted) && input.len() >= spelling.len()
    };
    spellings.iter().find(begins).map(|found| &input[found.len()..])
}

/// The meaning of the first of `choices` that is spelt here, after any joiners.
fn piece_among<T>(
    input: &str,
    choices: impl IntoIterator<Item = (&'static [&'static str], T)>,
) -> Parsed<'_, T> {
    let start = skip_joiners(input);
    let found =
        choices.into_iter().find_map(|(spellings, meaning)| Some((after_piece(start, spellings)?, meaning)));
    found.map_or_else(|| mismatch(input), Ok)
}

/// `rule`, if it ends where a word does: `red` is not the start of `redo`.
fn whole<'a, T>(rule: impl Rule<'a, T>) -> impl Rule<'a, T> {
    terminated(
        rule,
        |rest: &'a str| if rest.starts_with(is_word_char) { mismatch(rest) } else { Ok((rest, ())) },
    )
}

fn color_piece(input: &str) -> Parsed<'_, Color> {
    piece_among(input, COLORS)
}

fn number_piece(input: &str) -> Parsed<'_, Symbol> {
    piece_among(input, NUMBERS.iter().map(|spellings| &spellings[..]).zip(Symbol::all()))
}

/// "Draw `count`", as in `+2`, `d2`, `plus two` and `draw+2`.
fn draws<'a>(count: usize) -> impl Rule<'a, ()> {
    (piece(&["draw", "plus", "take", "d", "+"]), opt(piece(&["+"])), piece(&NUMBERS[count])).map(drop)
}

fn symbol(input: &str) -> Parsed<'_, Symbol> {
    alt((
        number_piece,
        draws(2).map(|()| Symbol::DrawTwo),
        piece(&["skip", "s"]).map(|()| Symbol::Skip),
        piece(&["reverse", "rev", "r"]).map(|()| Symbol::Reverse),
    ))
    .parse(input)
}

fn colored(input: &str) -> Parsed<'_, Card> {
    let either_order =
        whole((color_piece, symbol)).or(whole((symbol, color_piece)).map(|(symbol, color)| (color, symbol)));
    either_order.map_opt(|(color, symbol)| Card::new(symbol, Some(color))).parse(input)
}

fn wild_kind(input: &str) -> Parsed<'_, Card> {
    let wild = || piece(&["wildcard", "wild card", "wild", "w"]);
    let hands = || opt(piece(&["hands", "hand"]));
    let kind = alt((
        (opt(wild()), draws(4)).map(|_| Card::WILD_DRAW_FOUR),
        (wild(), piece(&NUMBERS[4])).map(|_| Card::WILD_DRAW_FOUR),
        (opt(wild()), piece(&["swap"]), hands()).map(|_| Card::WILD_SWAP_HANDS),
        (opt(wild()), piece(&["shuffle"]), hands()).map(|_| Card::WILD_SHUFFLE_HANDS),
        wild().map(|()| Card::WILD),
    ));
    delimited(opt(piece(&["black"])), kind, opt(piece(&["black"]))).parse(input)
}

/// A wild, and the colour that it names on either side.
fn wild(input: &str) -> Parsed<'_, (Card, Option<Color>)> {
    let printed = || delimited(sign('['), wild_kind, sign(']')).or(wild_kind);
    alt((
        whole((color_piece, printed())).map(|(color, card)| (card, Some(color))),
        whole((printed(), color_piece.map(Some))),
        whole((printed(), success(None))),
    ))
    .parse(input)
}

/// A card, with the colour named if it is a wild. Where there is none, another reading may be tried.
pub(super) fn maybe_card(input: &str) -> Parsed<'_, (Card, Option<Color>)> {
    if skip_spaces(input).starts_with(['-', '_', ':']) {
        return mismatch(input);
    }
    // The prompt marks a card that fits, and people copy the mark with it.
    let (input, _) = opt(terminated(sign('*'), peek(sign('[')))).parse(input)?;
    let printed = delimited(sign('['), colored, sign(']'));
    colored.or(printed).map(|card| (card, None)).or(wild).parse(input)
}

/// As [`maybe_card`], where there must be one.
pub(super) fn card_and_color(input: &str) -> Parsed<'_, (Card, Option<Color>)> {
    if at_end(input) {
        return need("a card, such as `red 5`", mismatch).parse(input);
    }
    maybe_card(input).or_else(|_| fail(input, Problem::BadCard(not_a_card(input))))
}

/// The card of a play. It is in no list, so a comma may stand before a wild's colour.
pub(super) fn played_card(input: &str) -> Parsed<'_, (Card, Option<Color>)> {
    match card_and_color(input)? {
        (rest, (card, None)) if card.is_wild() => {
            opt(preceded(sign(','), maybe_color)).map(|color| (card, color)).parse(rest)
        }
        found => Ok(found),
    }
}

/// Says what is wrong with the card at the start of `input`, and mends a misspelt word if that helps.
pub(super) fn not_a_card(input: &str) -> ParseCardError {
    let text = input.split([',', '#']).next().unwrap_or("").trim();
    let known = ["red", "yellow", "blue", "green", "skip", "reverse", "wild", "draw", "swap", "shuffle"];
    let mend = |word| if str::len(word) > 2 { suggest(word, known).unwrap_or(word) } else { word };
    let mended = text.split(' ').take(4).map(mend).collect::<Vec<_>>().join(" ");
    let is_card = matches!(maybe_card(&mended), Ok(("", _)));
    ParseCardError { found: excerpt(text), mended: is_card.then_some(mended) }
}

/// Reads a card in any spelling that the command language takes. A wild is written without a colour.
impl FromStr for Card {
    type Err = ParseCardError;

    fn from_str(text: &str) -> Result<Self, ParseCardError> {
        let text = tidy(text.trim());
        match maybe_card(&text) {
            Ok(("", (card, None))) => Ok(card),
            Ok(_) => Err(ParseCardError { found: excerpt(&text), mended: None }),
            Err(_) => Err(not_a_card(&text)),
        }
    }
}

/// Whether `input` begins with a colour written as a word of its own.
pub(super) fn starts_like_a_card(input: &str) -> bool {
    skip_spaces(input).starts_with(|c: char| c.is_ascii_digit() || c == '[' || c == '+')
        || (color_piece, number_piece).parse(input).is_ok()
        || whole(color_piece.map(drop).or(symbol.map(drop)).or(piece(&["black"]))).parse(input).is_ok()
}

/// A card that is not being played, so that a wild names no colour.
pub(super) fn card(input: &str) -> Parsed<'_, Card> {
    match card_and_color(input)? {
        (rest, (card, None)) => Ok((rest, card)),
        _ => fail(input, Problem::Malformed("a wild has no colour here; leave the colour out")),
    }
}

/// Cards with commas between them. Printed cards, as in `[5:Red] [Wild:Black]`, need none.
pub(super) fn cards(input: &str) -> Parsed<'_, Vec<At<Card>>> {
    let bracket_ahead = peek(sign('['));
    let more = nom::multi::many0(preceded(sign(',').or(bracket_ahead), located(card)));
    (located(card), more).map(|(first, more)| std::iter::once(first).chain(more).collect()).parse(input)
}

/// A number or an action alone, with no colour.
pub(super) fn maybe_symbol(input: &str) -> Parsed<'_, Symbol> {
    whole(symbol).parse(input)
}

pub(super) fn maybe_color(input: &str) -> Parsed<'_, Color> {
    whole(color_piece).parse(input)
}

pub(super) fn color(input: &str) -> Parsed<'_, Color> {
    maybe_color.or(super::token::choice(&Color::ALL, Color::word)).parse(input)
}

//! Cards as people type them: a colour and a symbol in either order, each long or short, joined or not.
//!
//! These parsers only read. Whether the deck in use has what they read is for `card.rs` to say.

use nom::branch::alt;
use nom::combinator::{opt, peek, success, verify};
use nom::error::{ErrorKind, ParseError};
use nom::sequence::{delimited, preceded, terminated};
use nom::{Err, Parser};

use super::name::is_word_char;
use super::token::{Parsed, Rule, sign, skip_spaces};
use super::{SyntaxError, Vocabulary};
use crate::game::cards::{Card, Color, DarkColor, Kind, MAX_WORD, Shade, Symbol};

/// Longer spellings come first in every list, as the first match is taken.
const COLORS: [(&[&str], Shade); 8] = [
    (&["red", "r"], Shade::Light(Color::Red)),
    (&["yellow", "yel", "y"], Shade::Light(Color::Yellow)),
    (&["blue", "blu", "b"], Shade::Light(Color::Blue)),
    (&["green", "grn", "g"], Shade::Light(Color::Green)),
    (&["pink", "pi", "pk"], Shade::Dark(DarkColor::Pink)),
    (&["teal", "t"], Shade::Dark(DarkColor::Teal)),
    (&["orange", "o"], Shade::Dark(DarkColor::Orange)),
    (&["purple", "pur", "pu"], Shade::Dark(DarkColor::Purple)),
];

const NUMBERS: [[&str; 2]; 11] = [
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
    ["ten", "10"],
];

/// A face, and the colour that is named with a wild.
pub(super) type Spelt = (Card, Option<Shade>);

pub(super) fn mismatch<'a, T>(input: &str) -> Parsed<'a, T> {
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

fn number_piece(input: &str) -> Parsed<'_, Symbol> {
    let start = skip_joiners(input);
    let digit = start.bytes().next().and_then(|byte| Symbol::from_number(byte.wrapping_sub(b'0')));
    match digit {
        Some(symbol) => Ok((&start[1..], symbol)),
        None => piece_among(input, NUMBERS[..10].iter().map(|spellings| &spellings[..1]).zip(Symbol::all())),
    }
}

/// "Draw", as in `+`, `d`, `plus` and `draw+`.
fn draw<'a>() -> impl Rule<'a, ()> {
    (piece(&["draw", "plus", "take", "d", "+"]), opt(piece(&["+"]))).map(drop)
}

fn draws<'a>(count: usize) -> impl Rule<'a, ()> {
    (draw(), piece(&NUMBERS[count])).map(drop)
}

fn wild_word<'a>() -> impl Rule<'a, ()> {
    piece(&["wildcard", "wild card", "wild", "w"])
}

/// `+4`, `wild +4` or `w4`.
fn wild_draws<'a>(count: usize) -> impl Rule<'a, ()> {
    (opt(wild_word()), draws(count)).map(drop).or((wild_word(), piece(&NUMBERS[count])).map(drop))
}

fn standard_symbol(input: &str) -> Parsed<'_, Symbol> {
    alt((
        number_piece,
        draws(2).map(|()| Symbol::DrawTwo),
        piece(&["skip", "s"]).map(|()| Symbol::Skip),
        piece(&["reverse", "rev", "r"]).map(|()| Symbol::Reverse),
    ))
    .parse(input)
}

/// The coloured symbols that the other boxes add.
fn other_symbol(input: &str) -> Parsed<'_, Symbol> {
    let all = || piece(&["everyone", "everybody", "all"]);
    alt((
        draws(1).map(|()| Symbol::DrawOne),
        draws(4).map(|()| Symbol::DrawFour),
        draws(5).map(|()| Symbol::DrawFive),
        (piece(&["skip"]), all()).map(drop).or(piece(&["sa", "se"])).map(|()| Symbol::SkipAll),
        (piece(&["discard", "da"]), opt(all())).map(|_| Symbol::DiscardAll),
        piece(&["flip", "f"]).map(|()| Symbol::Flip),
    ))
    .parse(input)
}

fn standard_wild(input: &str) -> Parsed<'_, Symbol> {
    let hands = || opt(piece(&["hands", "hand"]));
    alt((
        wild_draws(4).map(|()| Symbol::WildDrawFour),
        (opt(wild_word()), piece(&["swap"]), hands()).map(|_| Symbol::WildSwapHands),
        (opt(wild_word()), piece(&["shuffle"]), hands()).map(|_| Symbol::WildShuffleHands),
        wild_word().map(|()| Symbol::Wild),
    ))
    .parse(input)
}

/// The wilds that the other boxes add.
fn other_wild(input: &str) -> Parsed<'_, Symbol> {
    let color = || piece(&["colour", "color", "c"]);
    let reverse = (opt(wild_word()), piece(&["reverse", "rev"])).map(drop).or(piece(&["wr"]));
    alt((
        wild_draws(2).map(|()| Symbol::WildDrawTwo),
        wild_draws(6).map(|()| Symbol::WildDrawSix),
        wild_draws(10).map(|()| Symbol::WildDrawTen),
        (reverse, opt(draw()), piece(&NUMBERS[4])).map(|_| Symbol::WildReverseDrawFour),
        (opt(wild_word()), opt(color()), piece(&["roulette"])).map(|_| Symbol::WildRoulette),
        (opt(wild_word()), draw(), color()).map(|_| Symbol::WildDrawColor),
    ))
    .parse(input)
}

impl Vocabulary<'_> {
    fn color_piece(self, input: &str) -> Parsed<'_, Shade> {
        let known = if self.cards.is_two_sided() { &COLORS[..] } else { &COLORS[..Color::ALL.len()] };
        piece_among(input, known.iter().copied())
    }

    /// A built-in symbol of a coloured card.
    fn symbol(self, input: &str) -> Parsed<'_, Kind> {
        if self.cards.is_standard() {
            return standard_symbol.map(Kind::of).parse(input);
        }
        // `four` is no `f`, and `skip all` no `skip`.
        let other = verify(other_symbol, |&symbol| self.reads(symbol.into()));
        alt((number_piece, other, standard_symbol)).map(Kind::of).parse(input)
    }

    /// The word of an own kind, in any letter case. Of `miss` and `miss-two`, the longer is taken.
    fn own_word(self, input: &str, is_wild: bool) -> Parsed<'_, Kind> {
        let start = skip_joiners(input);
        let run = start.split(|c| !is_word_char(c)).next().unwrap_or("");
        let ends = run.match_indices(['-', '_']).map(|(end, _)| end).chain([run.len()]).take(MAX_WORD);
        let known = |end: usize| {
            let typed = run[..end].to_lowercase();
            let mut kinds = self.cards.own_kinds().filter(|(kind, _)| kind.is_wild() == is_wild);
            kinds
                .find(|(_, name)| name.rsplit(' ').next() == Some(&typed))
                .map(|(kind, _)| (&start[end..], kind))
        };
        ends.filter_map(known).last().map_or_else(|| mismatch(input), Ok)
    }

    /// [`Vocabulary::own_word`] after another word. It is never joined to that, as `r` would find `ain` in `rain`.
    fn own_word_apart(self, input: &str, is_wild: bool) -> Parsed<'_, Kind> {
        if skip_joiners(input) == input { mismatch(input) } else { self.own_word(input, is_wild) }
    }

    fn own_colored(self, input: &str) -> Parsed<'_, (Shade, Kind)> {
        let color = |input| self.color_piece(input);
        let word_first =
            whole((|input| self.own_word(input, false), color)).map(|(kind, shade)| (shade, kind));
        whole((color, |input| self.own_word_apart(input, false))).or(word_first).parse(input)
    }

    fn colored(self, input: &str) -> Parsed<'_, Card> {
        let color = |input| self.color_piece(input);
        let symbol = |input| self.symbol(input);
        let own = |input| if self.cards.is_changed() { self.own_colored(input) } else { mismatch(input) };
        let symbol_first = whole((symbol, color)).map(|(kind, shade)| (shade, kind));
        let either_order = alt((own, whole((color, symbol)), symbol_first));
        either_order.map_opt(|(shade, kind)| Card::of_kind(kind, Some(shade))).parse(input)
    }

    fn any_wild(self, input: &str) -> Parsed<'_, Kind> {
        if self.cards.is_standard() {
            return standard_wild.map(Kind::of).parse(input);
        }
        let own = preceded(piece(&["wild", "w"]), |input| self.own_word_apart(input, true));
        let other = verify(other_wild, |&symbol| self.reads(symbol.into()));
        alt((own, |input| self.own_word(input, true), other.or(standard_wild).map(Kind::of))).parse(input)
    }

    fn wild_kind(self, input: &str) -> Parsed<'_, Card> {
        let card =
            |input| (|input| self.any_wild(input)).map_opt(|kind| Card::of_kind(kind, None)).parse(input);
        terminated(preceded(piece(&["black"]), card).or(card), opt(piece(&["black"]))).parse(input)
    }

    /// A kind with no colour: `7`, `skip`, `storm` or `wild +4`.
    pub(super) fn spelt_kind(self, input: &str) -> Parsed<'_, Kind> {
        let wild = whole(|input| self.any_wild(input));
        (|input| self.spelt_symbol(input)).or(wild).parse(input)
    }

    /// A wild, and the colour that it names on either side.
    pub(super) fn wild(self, input: &str) -> Parsed<'_, Spelt> {
        let color = |input| self.color_piece(input);
        let kind = |input| self.wild_kind(input);
        let printed = || delimited(sign('['), kind, sign(']')).or(kind);
        alt((
            whole((color, printed())).map(|(shade, card)| (card, Some(shade))),
            whole((printed(), color.map(Some))),
            whole((printed(), success(None))),
        ))
        .parse(input)
    }

    /// A face. Where there is none, another reading may be tried.
    pub(super) fn spelt(self, input: &str) -> Parsed<'_, Spelt> {
        if skip_spaces(input).starts_with(['-', '_', ':']) {
            return mismatch(input);
        }
        if let Ok((rest, card)) = self.colored(input) {
            return Ok((rest, (card, None)));
        }
        // The prompt marks a card that fits, and people copy the mark with it.
        let (input, _) = opt(terminated(sign('*'), peek(sign('[')))).parse(input)?;
        let printed = delimited(sign('['), |input| self.colored(input), sign(']'));
        printed.map(|card| (card, None)).or(|input| self.wild(input)).parse(input)
    }

    /// A number or an action alone, with no colour.
    pub(super) fn spelt_symbol(self, input: &str) -> Parsed<'_, Kind> {
        whole(|input| self.own_word(input, false)).or(whole(|input| self.symbol(input))).parse(input)
    }

    pub(super) fn spelt_color(self, input: &str) -> Parsed<'_, Shade> {
        whole(|input| self.color_piece(input)).parse(input)
    }

    /// Whether `input` begins with a colour or a symbol written as a word of its own.
    pub(super) fn starts_like_a_card(self, input: &str) -> bool {
        let color = |input| self.color_piece(input);
        // Only the first that matches is tried as a word, so `reverse` is none. Golden files hold that code.
        let word = color.map(drop).or((|input| self.symbol(input)).map(drop)).or(piece(&["black"]));
        skip_spaces(input).starts_with(|c: char| c.is_ascii_digit() || c == '[' || c == '+')
            || (color, number_piece).parse(input).is_ok()
            || whole(word).parse(input).is_ok()
            || self.own_word(input, false).is_ok()
    }
}

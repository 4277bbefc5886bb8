//! Cards and colours where a command needs them: spelt as `spelling.rs` allows, and checked against the deck in use.

use std::str::FromStr;

use nom::Parser;
use nom::combinator::{opt, peek};
use nom::multi::many0;
use nom::sequence::preceded;

use super::spelling::mismatch;
use super::text::tidy;
use super::token::{Parsed, at_end, choice, fail, located, need, sign};
use super::{At, ParseCardError, Problem, Vocabulary, Wanted, excerpt, suggest};
use crate::game::cards::{Card, CardBox, Color, DarkColor, Faces, Shade, Side};

/// The words of cards, as a misspelt one is mended: those of the standard box, and those that the others add.
const STANDARD_WORDS: [&str; 10] =
    ["red", "yellow", "blue", "green", "skip", "reverse", "wild", "draw", "swap", "shuffle"];
const OTHER_WORDS: [&str; 10] =
    ["pink", "teal", "orange", "purple", "flip", "discard", "all", "everyone", "roulette", "color"];

/// What was read up to `rest`, unless it has a problem, which is then placed at `start`.
fn checked<'a, T>(start: &str, rest: &'a str, outcome: Result<T, Problem>) -> Parsed<'a, T> {
    outcome.map_or_else(|problem| fail(start, problem), |value| Ok((rest, value)))
}

impl Vocabulary<'_> {
    /// A face, which must be there, with the colour named if it is a wild.
    fn face_and_color(self, input: &str) -> Parsed<'_, (Card, Option<Color>)> {
        if at_end(input) {
            return need(Wanted::Card, mismatch).parse(input);
        }
        let Ok((rest, (face, shade))) = self.spelt(input) else {
            return fail(input, Problem::BadCard(self.not_a_card(input)));
        };
        let color = shade.map(|shade| self.check_color(shade)).transpose();
        checked(input, rest, self.check_face(face).and_then(|face| Ok((face, color?))))
    }

    /// As [`Vocabulary::face_and_color`], where the card may not be written in full.
    pub(super) fn one_face_and_color(self, input: &str) -> Parsed<'_, (Card, Option<Color>)> {
        let (rest, found) = self.face_and_color(input)?;
        if self.cards.is_two_sided() && sign('/').parse(rest).is_ok() {
            return fail(rest, Problem::SecondFace);
        }
        Ok((rest, found))
    }

    /// The card of a play. It is in no list, so a comma may stand before a wild's colour.
    pub(super) fn played_card(self, input: &str) -> Parsed<'_, (Card, Option<Color>)> {
        match self.one_face_and_color(input).or_else(|error| self.wild_instead(input).ok_or(error))? {
            (rest, (card, None)) if card.is_wild() => {
                opt(preceded(sign(','), |input| self.maybe_color(input)))
                    .map(|color| (card, color))
                    .parse(rest)
            }
            found => Ok(found),
        }
    }

    /// `+2 red` as a wild and its colour, in a box whose only +2 is wild.
    fn wild_instead(self, input: &str) -> Option<(&str, (Card, Option<Color>))> {
        let (rest, (wild, shade)) = self.wild(input).ok()?;
        let color = self.check_color(shade?).ok()?;
        (self.faces().contains(wild) && sign('/').parse(rest).is_err()).then_some((rest, (wild, Some(color))))
    }

    /// A face that is not being played, so that a wild names no colour.
    pub(super) fn face(self, input: &str) -> Parsed<'_, Card> {
        without_color(input, self.one_face_and_color(input)?)
    }

    /// A card that is being arranged: the face in play, or both faces, and for a wild any colour.
    pub(super) fn arranged_and_color(self, input: &str) -> Parsed<'_, (Card, Option<Color>)> {
        let (rest, (first, color)) = self.face_and_color(input)?;
        let Some((back, _)) = sign('/').parse(rest).ok().filter(|_| self.cards.is_two_sided()) else {
            return checked(input, rest, self.check_in_play(first).map(|face| (face, color)));
        };
        let (rest, (second, late_color)) = self.face_and_color(back)?;
        let (rest, card) = checked(input, rest, self.check_pair(first, second))?;
        if !card.is_wild() && late_color.is_none() {
            return Ok((rest, (card, None)));
        }
        if !card.is_wild() {
            return fail(back, Problem::ColorOnBack);
        }
        // After a wild on the back, the colour has been read already.
        opt(|input| self.maybe_color(input)).map(|last| (card, color.or(late_color).or(last))).parse(rest)
    }

    pub(super) fn arranged(self, input: &str) -> Parsed<'_, Card> {
        without_color(input, self.arranged_and_color(input)?)
    }

    pub(super) fn face_list(self, input: &str) -> Parsed<'_, Vec<At<Card>>> {
        self.list(input, Self::face)
    }

    pub(super) fn arranged_list(self, input: &str) -> Parsed<'_, Vec<At<Card>>> {
        self.list(input, Self::arranged)
    }

    /// Cards with commas between them. Printed cards, as in `[5:Red] [Wild:Black]`, need none.
    fn list<'a>(
        self,
        input: &'a str,
        card: fn(Self, &'a str) -> Parsed<'a, Card>,
    ) -> Parsed<'a, Vec<At<Card>>> {
        let card = || located(move |input| card(self, input));
        let more = many0(preceded(sign(',').or(peek(sign('['))), card()));
        let (rest, (first, more)) = (card(), more).parse(input)?;
        if self.spelt(rest).is_ok() {
            return fail(rest, Problem::MissingComma);
        }
        Ok((rest, std::iter::once(first).chain(more).collect()))
    }

    /// A colour of the side in play. Where there is no colour at all, another reading may be tried.
    pub(super) fn maybe_color(self, input: &str) -> Parsed<'_, Color> {
        let (rest, shade) = self.spelt_color(input)?;
        checked(input, rest, self.check_color(shade))
    }

    /// A colour of either side, which must be there.
    pub(super) fn shade(self, input: &str) -> Parsed<'_, Shade> {
        self.spelt_color(input).or_else(|_| match self.side {
            Side::Light => choice(&Color::ALL, Color::word).map(Shade::Light).parse(input),
            Side::Dark => choice(&DarkColor::ALL, DarkColor::word).map(Shade::Dark).parse(input),
        })
    }

    /// A colour of the side in play, which must be there.
    pub(super) fn color(self, input: &str) -> Parsed<'_, Color> {
        let (rest, shade) = self.shade(input)?;
        checked(input, rest, self.check_color(shade))
    }

    /// A face of this box with the symbol that `text` names, alone or in a card.
    pub(crate) fn example_of(self, text: &str) -> Option<Card> {
        let of_card = self.played_card(text).map(|(rest, (face, _))| (rest, face.kind()));
        let readings = [of_card, self.spelt_symbol(text)].into_iter().flatten();
        let mut kinds = readings.filter(|(rest, _)| rest.is_empty()).map(|(_, kind)| kind);
        kinds.find_map(|kind| (self.cards.sets.listed & Faces::of_kind(kind)).first())
    }

    /// Says what is wrong with the card at the start of `input`, and mends a misspelt word if that helps.
    pub(super) fn not_a_card(self, input: &str) -> ParseCardError {
        let text = input.split([',', '#']).next().unwrap_or("").trim();
        let other_words = if self.cards.is_standard() { &[] } else { &OTHER_WORDS[..] };
        let own_words = || self.cards.own_kinds().filter_map(|(_, name)| name.rsplit(' ').next());
        let known = || STANDARD_WORDS.iter().chain(other_words).copied().chain(own_words());
        let mend = |word| if str::len(word) > 2 { suggest(word, known()).unwrap_or(word) } else { word };
        let mended = text.split(' ').take(4).map(mend).collect::<Vec<_>>().join(" ");
        let is_card = matches!(self.spelt(&mended), Ok(("", _)));
        let has_it = |cards: &&CardBox| {
            let other = Vocabulary::of_box(cards);
            matches!(other.spelt(text), Ok(("", (face, None))) if other.faces().contains(face))
        };
        let other_box = CardBox::ALL.into_iter().find(has_it).map(CardBox::edition);
        ParseCardError { found: excerpt(text), mended: is_card.then_some(mended), other_box }
    }
}

fn without_color<'a>(start: &str, (rest, found): (&'a str, (Card, Option<Color>))) -> Parsed<'a, Card> {
    match found {
        (card, None) => Ok((rest, card)),
        (_, Some(_)) => fail(start, Problem::ColorOnWild),
    }
}

/// Reads a card of any box, in any spelling that the command language takes. A wild is written without a colour.
impl FromStr for Card {
    type Err = ParseCardError;

    fn from_str(text: &str) -> Result<Self, ParseCardError> {
        let text = tidy(text.trim());
        let read = |vocabulary: Vocabulary| {
            let (rest, card) = vocabulary.face(&text).or_else(|_| vocabulary.arranged(&text)).ok()?;
            rest.is_empty().then_some(card)
        };
        CardBox::ALL.into_iter().map(Vocabulary::of_box).find_map(read).ok_or_else(|| {
            let error = Vocabulary::STANDARD.not_a_card(&text);
            // What is spelt well, such as a wild with a colour, is not mended.
            ParseCardError { mended: error.mended.filter(|mended| *mended != text), ..error }
        })
    }
}

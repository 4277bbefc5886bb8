//! What cards are called. An own kind has its name from its box.

use std::borrow::Cow;
use std::collections::HashMap;
use std::fmt;
use std::sync::LazyLock;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{Card, CardBox, Faces, Kind, Shade, Side};

scoped_tls::scoped_thread_local!(static NAMING: CardBox);

impl CardBox {
    /// Runs `work`, during which this box's own cards are printed, serialized and deserialized by their names.
    /// At other times they are numbered, as in `red own-1`, since a [`Card`] does not know its box.
    pub fn naming<T>(&self, work: impl FnOnce() -> T) -> T {
        NAMING.set(self, work)
    }

    /// `kind` as commands write it: `+2`, `wild gift`.
    pub fn word(&self, kind: Kind) -> Cow<'_, str> {
        match kind.place() {
            None => kind.symbol().word().into(),
            Some(place) => match self.own_kinds().find(|&(own, _)| own == kind) {
                Some((_, word)) => word.into(),
                None => format!("{}-{}", kind.symbol().word(), place + 1).into(),
            },
        }
    }

    /// `kind` as a card shows it: `Draw Two`, `Wild Gift`.
    pub fn title(&self, kind: Kind) -> Cow<'static, str> {
        if !kind.is_own() {
            return kind.symbol().name().into();
        }
        self.word(kind).split(' ').map(capitalised).collect::<Vec<_>>().join(" ").into()
    }

    /// `card` as JSON and saved games write it: `red 5`, `red storm`.
    pub fn canonical(&self, card: Card) -> Cow<'static, str> {
        if card.kind().is_own() { self.spelt_out(card).into() } else { card.canonical().into() }
    }

    /// `card` as a transcript shows it: `[5:Red]`, `[Storm:Red]`.
    pub(crate) fn printed(&self, card: Card) -> Cow<'static, str> {
        static BUILT_IN: LazyLock<Vec<String>> =
            LazyLock::new(|| faces().map(|face| CardBox::STANDARD.bracketed(face)).collect());
        match card {
            _ if card.is_two_sided() => card.canonical().into(),
            _ if card.kind().is_own() => self.bracketed(card).into(),
            _ => BUILT_IN[card.index()].as_str().into(),
        }
    }

    fn bracketed(&self, face: Card) -> String {
        format!("[{}:{}]", self.title(face.kind()), Shade::title(face.shade()))
    }

    fn spelt_out(&self, card: Card) -> String {
        match card.shade() {
            _ if card.is_two_sided() => Side::ALL.map(|side| self.spelt_out(card.face(side))).join("/"),
            Some(shade) => format!("{shade} {}", self.word(card.kind())),
            None => self.word(card.kind()).into(),
        }
    }

    fn own_card_named(&self, name: &str) -> Option<Card> {
        let mut cards = self.own_kinds().flat_map(|(kind, _)| Faces::of_kind(kind).iter());
        cards.find(|&card| self.spelt_out(card) == name)
    }
}

/// `text` with its first letter in upper case.
pub(crate) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

fn faces() -> impl Iterator<Item = Card> {
    (0..Card::SLOTS).map(Card::from_index)
}

/// Gives `read` the box that is [naming](CardBox::naming) cards.
fn with_box<T>(read: impl FnOnce(&CardBox) -> T) -> T {
    if NAMING.is_set() { NAMING.with(read) } else { read(CardBox::STANDARD) }
}

impl Card {
    /// The card as JSON and saved games write it: `red 5`, `wild +4`, `red 5/teal 5`. For a card of your own, ask
    /// [its box](CardBox::canonical).
    pub fn canonical(self) -> &'static str {
        static FACES: LazyLock<Vec<String>> =
            LazyLock::new(|| faces().map(|face| CardBox::STANDARD.spelt_out(face)).collect());
        static PAIRS: LazyLock<HashMap<Card, String>> = LazyLock::new(|| {
            CardBox::FLIP.printed_cards().iter().map(|&card| (card, CardBox::FLIP.spelt_out(card))).collect()
        });
        if self.is_two_sided() { &PAIRS[&self] } else { &FACES[self.index()] }
    }
}

/// `[5:Red]`; a two-sided card prints as `red 5/teal 5`.
impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&with_box(|cards| cards.printed(*self)))
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Serialize for Card {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&with_box(|cards| cards.canonical(*self)))
    }
}

impl<'de> Deserialize<'de> for Card {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_str(CanonicalName)
    }
}

/// Reads a card without a copy of its name.
struct CanonicalName;

impl de::Visitor<'_> for CanonicalName {
    type Value = Card;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a card such as `red 5`")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Card, E> {
        static BY_NAME: LazyLock<HashMap<&str, Card>> = LazyLock::new(|| {
            let cards = faces().chain(CardBox::FLIP.printed_cards().iter().copied());
            cards.map(|card| (card.canonical(), card)).collect()
        });
        let card = BY_NAME.get(text).copied().or_else(|| with_box(|cards| cards.own_card_named(text)));
        card.ok_or_else(|| E::invalid_value(de::Unexpected::Str(text), &self))
    }
}

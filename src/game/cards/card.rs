use std::cmp::Ordering;
use std::collections::HashMap;
use std::fmt;
use std::hint::select_unpredictable;
use std::sync::LazyLock;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::catalog::{FACES, FIRST_FACES, PRINTS, pair};
use super::two_sided;
use super::{Color, DarkColor, Faces, Shade, Side, Symbol};

/// A card. The cards of a game are ordered by symbol, then by colour; the default is the Wild.
///
/// ```
/// use uno::{Card, Color, Symbol};
///
/// assert_eq!("r+2".parse(), Ok(Card::from_names("Draw Two", "Red")));
/// let five = Card::new(Symbol::Five, Some(Color::Red)).unwrap();
/// assert_eq!(five.to_string(), "[5:Red]");
/// assert_eq!(five.canonical(), "red 5");
/// assert_eq!(Card::from_names("5", "purple"), Card::default());
/// ```
///
/// The piles of UNO Flip hold *two-sided* cards. Hands, plays and events have only the [face](Card::face) that
/// is in play, which is a card too. Asked for its symbol or colour, a two-sided card gives that of its light face.
// The number is the card's place in the catalog.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "string"))]
pub struct Card(u8);

impl Card {
    /// The Wild.
    pub const WILD: Self = Self(52);
    /// The Wild Draw Four.
    pub const WILD_DRAW_FOUR: Self = Self(53);
    /// The Wild Swap Hands.
    pub const WILD_SWAP_HANDS: Self = Self(54);
    /// The Wild Shuffle Hands.
    pub const WILD_SHUFFLE_HANDS: Self = Self(55);

    /// How many different cards the standard box has.
    pub(crate) const STANDARD_KINDS: usize = 56;
    /// The length of a table that only the standard cards index.
    pub(crate) const STANDARD_SLOTS: usize = Self::STANDARD_KINDS.next_power_of_two();
    /// The length of a table that [`Card::index`] indexes. The two-sided cards are numbered from here.
    pub(crate) const SLOTS: usize = u8::MAX as usize + 1 - two_sided::COUNT;

    /// The card, if there is one: a wild has no colour, and every other symbol has one.
    pub const fn new(symbol: Symbol, color: Option<Color>) -> Option<Self> {
        match (FIRST_FACES[Side::Light as usize][symbol as usize], symbol.is_wild(), color) {
            (Some(first), false, Some(color)) => Some(Self(first + color as u8)),
            (Some(only), true, None) => Some(Self(only)),
            _ => None,
        }
    }

    /// The coloured face of the dark side, if there is one.
    pub const fn dark(symbol: Symbol, color: DarkColor) -> Option<Self> {
        match FIRST_FACES[Side::Dark as usize][symbol as usize] {
            Some(first) => Some(Self(first + color as u8)),
            None => None,
        }
    }

    /// The coloured face, if there is one.
    pub(crate) const fn shaded(symbol: Symbol, shade: Shade) -> Option<Self> {
        match shade {
            Shade::Light(color) => Self::new(symbol, Some(color)),
            Shade::Dark(color) => Self::dark(symbol, color),
        }
    }

    /// The card of UNO Flip that has these two faces, if there is one.
    pub const fn two_sided(light: Self, dark: Self) -> Option<Self> {
        let mut position = 0;
        while position < two_sided::COUNT {
            if pair(position).0.0 == light.0 && pair(position).1.0 == dark.0 {
                return Some(Self((Self::SLOTS + position) as u8));
            }
            position += 1;
        }
        None
    }

    /// The standard card with these printed names (`Draw Two`, `Blue`; any letter case), or else the Wild.
    pub fn from_names(symbol: &str, color: &str) -> Self {
        let named = |card: &Self| {
            card.symbol().name().eq_ignore_ascii_case(symbol.trim())
                && Shade::title(card.shade()).eq_ignore_ascii_case(color.trim())
        };
        Self::standard().find(named).unwrap_or_default()
    }

    /// Every face of every box, in card order. [`Rules::deck`](crate::Rules::deck) gives the cards of one game.
    pub fn all() -> impl Iterator<Item = Self> {
        Faces::ALL.iter()
    }

    /// One of every card of the standard box, in order.
    pub(crate) fn standard() -> impl Iterator<Item = Self> {
        (0..Self::STANDARD_KINDS).map(Self::from_index)
    }

    /// Every face and every two-sided card.
    fn catalog() -> impl Iterator<Item = Self> {
        (0..=u8::MAX).map(Self).filter(|card| card.index() < FACES)
    }

    /// `index` must be that of a face.
    #[inline]
    pub(crate) const fn from_index(index: usize) -> Self {
        debug_assert!(index < FACES);
        Self(index as u8)
    }

    /// The number of this face, or of a two-sided card's light face. The remainder changes nothing, but saves a
    /// bounds check.
    #[inline]
    pub(crate) const fn index(self) -> usize {
        if self.is_two_sided() { self.face(Side::Light).0 as usize % Self::SLOTS } else { self.0 as usize }
    }

    /// Whether this is a card of the standard box.
    #[inline(always)]
    pub(crate) const fn is_standard(self) -> bool {
        (self.0 as usize) < Self::STANDARD_KINDS
    }

    /// This card, which must be of the standard box, in a form that lets the compiler know so.
    #[inline(always)]
    pub(crate) const fn known_standard(self) -> Self {
        debug_assert!(self.is_standard());
        Self(self.0 % Self::STANDARD_SLOTS as u8)
    }

    /// Whether this is a whole card of UNO Flip.
    #[inline]
    pub const fn is_two_sided(self) -> bool {
        self.0 as usize >= Self::SLOTS
    }

    /// What the card shows when `side` is in play. One that is not two-sided is the same on either.
    #[inline]
    #[must_use]
    pub const fn face(self, side: Side) -> Self {
        match side {
            _ if !self.is_two_sided() => self,
            Side::Light => pair(self.0 as usize - Self::SLOTS).0,
            Side::Dark => pair(self.0 as usize - Self::SLOTS).1,
        }
    }

    /// What orders whole cards when `side` is in play: the face, and then the back.
    pub(crate) const fn faces_from(self, side: Side) -> (Self, Self) {
        (self.face(side), self.face(side.other()))
    }

    /// The number, action or kind of wild.
    #[inline]
    pub const fn symbol(self) -> Symbol {
        PRINTS[self.index()].symbol
    }

    /// The colour; `None` for a wild, which prints as black. For a dark face it is the [lane](DarkColor::lane).
    #[inline]
    pub const fn color(self) -> Option<Color> {
        PRINTS[self.index()].color
    }

    /// The colour of this card, which must be of the standard box, or `named` for a wild. It needs no look-up.
    #[inline(always)]
    pub(crate) fn standard_color_or(self, named: Color) -> Color {
        debug_assert!(self.is_standard());
        select_unpredictable(self.0 < Self::WILD.0, Color::from_index(self.0.into()), named)
    }

    /// The colour, if this is a coloured face of the dark side.
    pub const fn dark_color(self) -> Option<DarkColor> {
        if let Some(Shade::Dark(color)) = self.shade() { Some(color) } else { None }
    }

    pub(crate) const fn shade(self) -> Option<Shade> {
        match self.color() {
            Some(color) => Some(PRINTS[self.index()].side.shade(color)),
            None => None,
        }
    }

    /// Whether this is one of the black cards.
    #[inline]
    pub const fn is_wild(self) -> bool {
        self.color().is_none()
    }

    /// See [`Symbol::action_code`].
    pub const fn action_code(self) -> u8 {
        self.symbol().action_code()
    }

    /// See [`Symbol::value`]; in a game, [`Rules::points`](crate::Rules::points) counts instead.
    pub const fn value(self) -> u32 {
        self.symbol().value()
    }

    /// Compares by symbol alone.
    pub fn cmp_symbol(self, other: Self) -> Ordering {
        self.symbol().cmp(&other.symbol())
    }

    /// Compares by colour alone: red, yellow, blue, green, the dark colours, black.
    pub fn cmp_color(self, other: Self) -> Ordering {
        (self.is_wild(), self.shade()).cmp(&(other.is_wild(), other.shade()))
    }

    /// The card as JSON and saved games write it: `red 5`, `wild +4`, `red 5/teal 5`.
    pub fn canonical(self) -> &'static str {
        static NAMES: LazyLock<Vec<String>> =
            LazyLock::new(|| (0..=u8::MAX).map(|number| Card(number).spelt_out()).collect());
        &NAMES[usize::from(self.0)]
    }

    /// The card as a transcript shows it: `[5:Red]`.
    pub(crate) fn printed(self) -> &'static str {
        static PRINTED: LazyLock<Vec<String>> = LazyLock::new(|| {
            let print =
                |card: Card| ["[", card.symbol().name(), ":", Shade::title(card.shade()), "]"].concat();
            (0..FACES).map(Card::from_index).map(print).collect()
        });
        if self.is_two_sided() { self.canonical() } else { &PRINTED[self.index()] }
    }

    fn spelt_out(self) -> String {
        let (light, dark) = self.faces_from(Side::Light);
        match self.shade() {
            _ if self.is_two_sided() => [light.spelt_out(), dark.spelt_out()].join("/"),
            Some(shade) => [shade.word(), self.symbol().word()].join(" "),
            None => self.symbol().word().to_owned(),
        }
    }
}

impl Ord for Card {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        (self.is_wild(), self.0).cmp(&(other.is_wild(), other.0))
    }
}

impl PartialOrd for Card {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Default for Card {
    fn default() -> Self {
        Self::WILD
    }
}

/// `[5:Red]`; a two-sided card prints as `red 5/teal 5`.
impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.printed())
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Serialize for Card {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.canonical())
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
        static BY_NAME: LazyLock<HashMap<&str, Card>> =
            LazyLock::new(|| Card::catalog().map(|card| (card.canonical(), card)).collect());
        BY_NAME.get(text).copied().ok_or_else(|| E::invalid_value(de::Unexpected::Str(text), &self))
    }
}

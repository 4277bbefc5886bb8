use std::cmp::Ordering;
use std::fmt;
use std::sync::LazyLock;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{Color, Symbol};

/// A card. Cards are ordered by symbol, then by colour; the default is the Wild.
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
// Four times the symbol plus the colour, and the wilds after those: the number is the card's order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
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

    /// How many different cards there are.
    pub(crate) const KINDS: usize = 56;
    /// The length of a table that [`Card::index`] indexes: [`Card::KINDS`] rounded up to a power of two.
    pub(crate) const SLOTS: usize = Self::KINDS.next_power_of_two();
    /// Card order runs in rows: the four colours of one symbol, or the four wilds.
    pub(crate) const PER_ROW: usize = Color::ALL.len();

    /// The card, if there is one: a wild has no colour, and every other symbol has one.
    pub const fn new(symbol: Symbol, color: Option<Color>) -> Option<Self> {
        match (symbol.is_wild(), color) {
            (false, Some(color)) => Some(Self(symbol as u8 * Self::PER_ROW as u8 + color as u8)),
            (true, None) => Some(Self(Self::WILD.0 + symbol as u8 - Symbol::Wild as u8)),
            _ => None,
        }
    }

    /// The card with these printed names (`Draw Two`, `Blue`; any letter case), or else the Wild.
    pub fn from_names(symbol: &str, color: &str) -> Self {
        let named = |card: &Self| {
            card.symbol().name().eq_ignore_ascii_case(symbol.trim())
                && Color::title(card.color()).eq_ignore_ascii_case(color.trim())
        };
        Self::all().find(named).unwrap_or_default()
    }

    /// One of every card, in order.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::KINDS).map(Self::from_index)
    }

    /// `index` must be below [`Card::KINDS`].
    #[inline]
    pub(crate) const fn from_index(index: usize) -> Self {
        debug_assert!(index < Self::KINDS);
        Self(index as u8)
    }

    /// The position in card order. The remainder changes nothing, but saves a bounds check.
    #[inline]
    pub(crate) const fn index(self) -> usize {
        self.0 as usize % Self::SLOTS
    }

    /// The row that this card is in.
    #[inline]
    pub(crate) const fn row(self) -> usize {
        self.index() / Self::PER_ROW
    }

    /// The position of the first card in this card's row.
    #[inline]
    pub(crate) const fn row_start(self) -> usize {
        self.row() * Self::PER_ROW
    }

    /// The number, action or kind of wild.
    #[inline]
    pub const fn symbol(self) -> Symbol {
        let wild = self.index().saturating_sub(Self::WILD.index());
        Symbol::from_index(self.row() + wild)
    }

    /// The colour; `None` for a wild, which prints as black.
    #[inline]
    pub const fn color(self) -> Option<Color> {
        if self.is_wild() { None } else { Some(Color::from_index(self.index())) }
    }

    /// Whether this is one of the black cards.
    #[inline]
    pub const fn is_wild(self) -> bool {
        self.0 >= Self::WILD.0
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

    /// Compares by colour alone: red, yellow, blue, green, black.
    pub fn cmp_color(self, other: Self) -> Ordering {
        (self.is_wild(), self.color()).cmp(&(other.is_wild(), other.color()))
    }

    /// The card as JSON and saved games write it: `red 5`, `wild +4`.
    pub fn canonical(self) -> &'static str {
        static NAMES: LazyLock<Vec<String>> = LazyLock::new(|| {
            let name = |card: Card| match card.color() {
                Some(color) => format!("{color} {}", card.symbol().word()),
                None => card.symbol().word().to_owned(),
            };
            Card::all().map(name).collect()
        });
        &NAMES[self.index()]
    }
}

impl Default for Card {
    fn default() -> Self {
        Self::WILD
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        static PRINTED: LazyLock<Vec<String>> = LazyLock::new(|| {
            Card::all().map(|card| format!("[{}:{}]", card.symbol(), Color::title(card.color()))).collect()
        });
        f.pad(&PRINTED[self.index()])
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
        let text = String::deserialize(deserializer)?;
        Self::all()
            .find(|card| card.canonical() == text)
            .ok_or_else(|| de::Error::invalid_value(de::Unexpected::Str(&text), &"a card such as `red 5`"))
    }
}

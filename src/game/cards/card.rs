use std::cmp::Ordering;
use std::hint::select_unpredictable;

use super::face::Face;
use super::two_sided::PAIRS;
use super::{Color, DarkColor, Faces, Kind, Shade, Side, Symbol};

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
// The low byte is its light face. The high byte is its dark face, or 0, since the red 0 is on no back.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "string"))]
pub struct Card(u16);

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
    /// The length of a table that [`Card::index`] indexes.
    pub(crate) const SLOTS: usize = Face::COUNT;

    /// The card, if there is one: a wild has no colour, and every other kind has one.
    pub const fn of_kind(kind: Kind, shade: Option<Shade>) -> Option<Self> {
        match Face::new(kind, shade) {
            Some(face) => Some(Self::showing(face)),
            None => None,
        }
    }

    /// The card, if there is one: a wild has no colour, and every other symbol has one.
    pub const fn new(symbol: Symbol, color: Option<Color>) -> Option<Self> {
        match color {
            Some(color) => Self::of_kind(Kind::of(symbol), Some(Shade::Light(color))),
            None => Self::of_kind(Kind::of(symbol), None),
        }
    }

    /// The coloured face of the dark side, if there is one.
    pub const fn dark(symbol: Symbol, color: DarkColor) -> Option<Self> {
        Self::of_kind(Kind::of(symbol), Some(Shade::Dark(color)))
    }

    /// The card of UNO Flip that has these two faces, if there is one.
    pub const fn two_sided(light: Self, dark: Self) -> Option<Self> {
        const_for!(pair in PAIRS => if pair.0.0 == light.0 && pair.1.0 == dark.0 {
            return Some(Self(dark.0 << u8::BITS | light.0));
        });
        None
    }

    #[inline]
    pub(super) const fn showing(face: Face) -> Self {
        Self(face.0 as u16)
    }

    #[inline]
    const fn front(self) -> Face {
        Face(self.0 as u8)
    }

    #[inline]
    const fn back(self) -> Face {
        Face((self.0 >> u8::BITS) as u8)
    }

    /// The standard card with these printed names (`Draw Two`, `Blue`; any letter case), or else the Wild.
    pub fn from_names(symbol: &str, color: &str) -> Self {
        let named = |card: &Self| {
            card.symbol().name().eq_ignore_ascii_case(symbol.trim())
                && Shade::title(card.shade()).eq_ignore_ascii_case(color.trim())
        };
        Self::standard().find(named).unwrap_or_default()
    }

    /// Every face of the built-in boxes, in card order. [`Rules::deck`](crate::Rules::deck) gives the cards of one game.
    pub fn all() -> impl Iterator<Item = Self> {
        Faces::ALL.iter()
    }

    /// One of every card of the standard box, in order.
    pub(crate) fn standard() -> impl Iterator<Item = Self> {
        (0..Self::STANDARD_KINDS).map(Self::from_index)
    }

    /// `index` must be that of a face.
    #[inline]
    pub(crate) const fn from_index(index: usize) -> Self {
        debug_assert!(index < Face::COUNT);
        Self::showing(Face(index as u8))
    }

    /// The number of this face, or of a two-sided card's light face.
    #[inline]
    pub(crate) const fn index(self) -> usize {
        self.front().0 as usize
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
        Self(self.0 % Self::STANDARD_SLOTS as u16)
    }

    /// Whether this is a whole card of UNO Flip.
    #[inline]
    pub const fn is_two_sided(self) -> bool {
        self.back().0 != 0
    }

    /// What the card shows when `side` is in play. One that is not two-sided is the same on either.
    #[inline]
    #[must_use]
    pub const fn face(self, side: Side) -> Self {
        let shows_back = matches!(side, Side::Dark) & self.is_two_sided();
        Self::showing(if shows_back { self.back() } else { self.front() })
    }

    /// Whether this is a two-sided card that shows `face` on `side`, or any card whose light face that is.
    #[inline(always)]
    pub(super) const fn shows(self, face: Self, side: Side) -> bool {
        (self.0 >> (u8::BITS * side as u32)) & 0xff == face.0
    }

    /// What orders whole cards when `side` is in play: the face, and then the back.
    pub(crate) const fn faces_from(self, side: Side) -> (Self, Self) {
        (self.face(side), self.face(side.other()))
    }

    /// The number, action or kind of wild.
    #[inline]
    pub const fn symbol(self) -> Symbol {
        self.kind().symbol()
    }

    /// What it has in common with the cards that it matches in any colour.
    #[inline]
    pub const fn kind(self) -> Kind {
        self.front().kind()
    }

    /// The colour; `None` for a wild, which prints as black. For a dark face it is the [lane](DarkColor::lane),
    /// and [`Card::shade`] is the colour that is printed.
    #[inline]
    pub const fn color(self) -> Option<Color> {
        self.front().lane()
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

    /// The colour as it is printed, light or dark; `None` for a wild.
    pub const fn shade(self) -> Option<Shade> {
        self.front().shade()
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
        self.kind().cmp(&other.kind())
    }

    /// Compares by colour alone: red, yellow, blue, green, the dark colours, black.
    pub fn cmp_color(self, other: Self) -> Ordering {
        (self.is_wild(), self.shade()).cmp(&(other.is_wild(), other.shade()))
    }
}

impl Ord for Card {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        let ranks = |card: &Self| (card.front().rank(), card.back().rank());
        ranks(self).cmp(&ranks(other))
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

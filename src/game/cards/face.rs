//! What is printed on one side of a card.
//!
//! | numbers | faces |
//! |---|---|
//! | 0 to 55 | The standard box, in card order. They fit one word of a [`Faces`](super::Faces). |
//! | 56 to 127 | The coloured faces that the other boxes add. |
//! | 128 to 133 | The wilds that they add. |
//! | 134 to 213 | Five for each own kind: its colours, and its wild. |

use super::Symbol::{self, *};
use super::{Color, Kind, MAX_OWN_KINDS, Shade, Side};

/// One side of a card, known by its number.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Face(pub u8);

/// Faces that are numbered together.
#[derive(Clone, Copy)]
enum Run {
    /// Each of these symbols in the four colours of a side.
    Colored(Side, &'static [Symbol]),
    Wild(&'static [Symbol]),
}

/// Within one side of one box, the coloured faces must come in card order, and so must the wilds.
const RUNS: [Run; 5] = [
    Run::Colored(
        Side::Light,
        &[Zero, One, Two, Three, Four, Five, Six, Seven, Eight, Nine, DrawTwo, Reverse, Skip],
    ),
    Run::Wild(&[Wild, WildDrawFour, WildSwapHands, WildShuffleHands]),
    Run::Colored(Side::Light, &[DrawOne, DrawFour, SkipAll, DiscardAll, Flip]),
    Run::Colored(
        Side::Dark,
        &[One, Two, Three, Four, Five, Six, Seven, Eight, Nine, Reverse, DrawFive, SkipAll, Flip],
    ),
    Run::Wild(&[WildDrawTwo, WildReverseDrawFour, WildDrawSix, WildDrawTen, WildRoulette, WildDrawColor]),
];

#[derive(Clone, Copy)]
struct Print {
    kind: Kind,
    lane: Option<Color>,
    /// Whose colour it has. A wild has none, and counts as light.
    side: Side,
    /// Its place in card order.
    rank: u8,
}

/// Every byte has a print, which saves a bounds check.
const BYTES: usize = 1 << u8::BITS;

struct Catalog {
    prints: [Print; BYTES],
    len: usize,
    by_rank: [Face; BYTES],
    /// For each side and kind, its first face there.
    first: [[Option<Face>; Kind::COUNT]; 2],
}

impl Catalog {
    const fn add(&mut self, kind: Kind, side: Side) {
        self.first[side as usize][kind.index()] = Some(Face(self.len as u8));
        if kind.is_wild() {
            self.push(kind, None, side);
        } else {
            const_for!(color in Color::ALL => self.push(kind, Some(color), side));
        }
    }

    const fn push(&mut self, kind: Kind, lane: Option<Color>, side: Side) {
        // The four standard wilds move up past the other boxes' coloured faces.
        let rank = match self.len {
            52..56 => self.len + 72,
            56..128 => self.len - 4,
            _ => self.len,
        };
        self.prints[self.len] = Print { kind, lane, side, rank: rank as u8 };
        self.by_rank[rank] = Face(self.len as u8);
        self.len += 1;
    }
}

static CATALOG: Catalog = {
    let blank = Print { kind: Kind::of(Wild), lane: None, side: Side::Light, rank: 0 };
    let mut catalog = Catalog { prints: [blank; _], len: 0, by_rank: [Face(0); _], first: [[None; _]; _] };
    const_for!(run in RUNS => match run {
        Run::Colored(side, symbols) => const_for!(symbol in symbols => catalog.add(Kind::of(symbol), side)),
        Run::Wild(symbols) => const_for!(symbol in symbols => catalog.add(Kind::of(symbol), Side::Light)),
    });
    assert!(catalog.len == Face::BUILT_IN);
    let mut place = 0;
    while place < MAX_OWN_KINDS {
        const_for!(is_wild in [false, true] => catalog.add(Kind::own(place, is_wild), Side::Light));
        place += 1;
    }
    assert!(catalog.len == Face::COUNT);
    catalog
};

impl Face {
    /// How many faces the built-in boxes have between them.
    pub const BUILT_IN: usize = 134;
    pub const COUNT: usize = Self::BUILT_IN + MAX_OWN_KINDS * (Color::ALL.len() + 1);

    /// The face, if there is one: a wild has no colour, and every other kind has one.
    pub const fn new(kind: Kind, shade: Option<Shade>) -> Option<Self> {
        let (side, offset) = match shade {
            Some(shade) => (shade.side(), shade.lane() as u8),
            None => (Side::Light, 0),
        };
        match CATALOG.first[side as usize][kind.index()] {
            Some(first) if kind.is_wild() == shade.is_none() => Some(Self(first.0 + offset)),
            _ => None,
        }
    }

    /// The face at this place in card order.
    #[inline]
    pub const fn ranked(rank: u8) -> Self {
        CATALOG.by_rank[rank as usize]
    }

    #[inline]
    const fn print(self) -> Print {
        CATALOG.prints[self.0 as usize]
    }

    #[inline]
    pub const fn rank(self) -> u8 {
        self.print().rank
    }

    #[inline]
    pub const fn kind(self) -> Kind {
        self.print().kind
    }

    #[inline]
    pub const fn lane(self) -> Option<Color> {
        self.print().lane
    }

    pub const fn shade(self) -> Option<Shade> {
        match self.lane() {
            Some(lane) => Some(self.print().side.shade(lane)),
            None => None,
        }
    }
}

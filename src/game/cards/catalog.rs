//! Every card of every box, and the number that a [`Card`] keeps for it.
//!
//! | numbers | cards |
//! |---|---|
//! | 0 to 55 | The standard box, in card order. They fit one word of a [`Faces`](super::Faces). |
//! | 56 to 143 | The faces that the other boxes add. |
//! | 144 to 255 | The two-sided cards. |

use super::Symbol::{self, *};
use super::two_sided::PAIRS;
use super::{Card, Color, Side};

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

/// What is printed on a face.
#[derive(Clone, Copy)]
#[repr(align(4))]
pub(super) struct Print {
    pub symbol: Symbol,
    pub color: Option<Color>,
    /// Whose colour it has. A wild has none, and counts as light.
    pub side: Side,
}

/// Each face by its number, and how many faces there are.
const NUMBERED: ([Print; Card::SLOTS], usize) = {
    let mut prints = [Print { symbol: Wild, color: None, side: Side::Light }; Card::SLOTS];
    let mut count = 0;
    const_for!(run in RUNS => match run {
        Run::Colored(side, symbols) => const_for!(symbol in symbols => const_for!(color in Color::ALL => {
            prints[count] = Print { symbol, color: Some(color), side };
            count += 1;
        })),
        Run::Wild(symbols) => const_for!(symbol in symbols => {
            prints[count].symbol = symbol;
            count += 1;
        }),
    });
    (prints, count)
};

pub(super) static PRINTS: [Print; Card::SLOTS] = NUMBERED.0;
pub(super) const FACES: usize = NUMBERED.1;

/// For each side and symbol, the number of its first face there, if it has one.
pub(super) const FIRST_FACES: [[Option<u8>; Symbol::COUNT]; 2] = {
    let mut first = [[None; Symbol::COUNT]; 2];
    let mut number = FACES;
    while number > 0 {
        number -= 1;
        let Print { symbol, side, .. } = NUMBERED.0[number];
        first[side as usize][symbol as usize] = Some(number as u8);
    }
    first
};

/// The faces of the two-sided card at `position` in its box.
#[inline]
pub(super) const fn pair(position: usize) -> (Card, Card) {
    static TABLE: [(Card, Card); PAIRS.len()] = PAIRS;
    TABLE[position]
}

use std::cmp::Ordering;
use std::fmt;

/// What a card shows apart from its colour. In card order the wilds come last, and the rest as they are listed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Symbol {
    /// The number 0.
    Zero,
    /// The number 1.
    One,
    /// The number 2.
    Two,
    /// The number 3.
    Three,
    /// The number 4.
    Four,
    /// The number 5.
    Five,
    /// The number 6.
    Six,
    /// The number 7.
    Seven,
    /// The number 8.
    Eight,
    /// The number 9.
    Nine,
    /// The next player draws two and loses the turn.
    DrawTwo,
    /// Play changes direction.
    Reverse,
    /// The next player loses the turn.
    Skip,
    /// Its player names the colour.
    Wild,
    /// A Wild, and the next player draws four unless they challenge.
    WildDrawFour,
    /// A Wild, and its player swaps hands with another.
    WildSwapHands,
    /// A Wild, and all hands are shuffled together and dealt out.
    WildShuffleHands,
    /// The next player draws one and loses the turn.
    DrawOne,
    /// The next player draws four and loses the turn. It has a colour.
    DrawFour,
    /// The next player draws five and loses the turn.
    DrawFive,
    /// Its player takes another turn.
    SkipAll,
    /// Its player's other cards of its colour are discarded with it.
    DiscardAll,
    /// Every card is turned over.
    Flip,
    /// A Wild, and the next player draws two unless they challenge.
    WildDrawTwo,
    /// A Wild; play changes direction, and the next player draws four.
    WildReverseDrawFour,
    /// A Wild, and the next player draws six.
    WildDrawSix,
    /// A Wild, and the next player draws ten.
    WildDrawTen,
    /// The next player names a colour, and draws face up until it shows.
    WildRoulette,
    /// A Wild, and the next player draws until the colour shows unless they challenge.
    WildDrawColor,
    /// A coloured [`Kind`](super::Kind) of your own, whose name and effects its box has.
    Own,
    /// A wild of your own.
    OwnWild,
}

/// Each symbol, its name on a card and its name in a command.
const NAMES: [(Symbol, &str, &str); Symbol::BUILT_IN + 2] = [
    (Symbol::Zero, "0", "0"),
    (Symbol::One, "1", "1"),
    (Symbol::Two, "2", "2"),
    (Symbol::Three, "3", "3"),
    (Symbol::Four, "4", "4"),
    (Symbol::Five, "5", "5"),
    (Symbol::Six, "6", "6"),
    (Symbol::Seven, "7", "7"),
    (Symbol::Eight, "8", "8"),
    (Symbol::Nine, "9", "9"),
    (Symbol::DrawTwo, "Draw Two", "+2"),
    (Symbol::Reverse, "Reverse", "reverse"),
    (Symbol::Skip, "Skip", "skip"),
    (Symbol::Wild, "Wild", "wild"),
    (Symbol::WildDrawFour, "Wild Draw Four", "wild +4"),
    (Symbol::WildSwapHands, "Wild Swap Hands", "wild swap"),
    (Symbol::WildShuffleHands, "Wild Shuffle Hands", "wild shuffle"),
    (Symbol::DrawOne, "Draw One", "+1"),
    (Symbol::DrawFour, "Draw Four", "+4"),
    (Symbol::DrawFive, "Draw Five", "+5"),
    (Symbol::SkipAll, "Skip Everyone", "skip-all"),
    (Symbol::DiscardAll, "Discard All", "discard-all"),
    (Symbol::Flip, "Flip", "flip"),
    (Symbol::WildDrawTwo, "Wild Draw Two", "wild +2"),
    (Symbol::WildReverseDrawFour, "Wild Reverse Draw Four", "wild reverse +4"),
    (Symbol::WildDrawSix, "Wild Draw Six", "wild +6"),
    (Symbol::WildDrawTen, "Wild Draw Ten", "wild +10"),
    (Symbol::WildRoulette, "Wild Color Roulette", "wild roulette"),
    (Symbol::WildDrawColor, "Wild Draw Color", "wild +color"),
    (Symbol::Own, "Own", "own"),
    (Symbol::OwnWild, "Wild Own", "wild own"),
];

// A symbol is looked up by its place, so each row must be in its own.
const _: () = {
    let mut place = 0;
    const_for!((symbol, ..) in NAMES => {
        assert!(symbol as usize == place);
        place += 1;
    });
};

impl Symbol {
    pub(super) const BUILT_IN: usize = Self::Own as usize;

    /// Every symbol of the built-in boxes, in card order.
    pub fn all() -> impl Iterator<Item = Self> {
        let listed = NAMES[..Self::BUILT_IN].iter().map(|&(symbol, ..)| symbol);
        let colored = listed.clone().filter(|symbol| !symbol.is_wild());
        colored.chain(listed.filter(|symbol| symbol.is_wild()))
    }

    #[inline]
    pub(super) const fn from_index(index: usize) -> Self {
        NAMES[index].0
    }

    /// The symbol that shows `number`, for 0 to 9.
    pub const fn from_number(number: u8) -> Option<Self> {
        if number <= 9 { Some(Self::from_index(number as usize)) } else { None }
    }

    /// The number shown, if this is no action or wild.
    pub const fn number(self) -> Option<u8> {
        if self as u8 <= 9 { Some(self as u8) } else { None }
    }

    /// Whether cards with this symbol are black.
    pub const fn is_wild(self) -> bool {
        use Symbol::*;
        match self {
            Wild | WildDrawFour | WildSwapHands | WildShuffleHands | WildDrawTwo | WildReverseDrawFour
            | WildDrawSix | WildDrawTen | WildRoulette | WildDrawColor | OwnWild => true,
            Zero | One | Two | Three | Four | Five | Six | Seven | Eight | Nine | DrawTwo | Reverse
            | Skip | DrawOne | DrawFour | DrawFive | SkipAll | DiscardAll | Flip | Own => false,
        }
    }

    /// 0 for a number, then 1 to 7 for Draw Two, Reverse, Skip and the four standard wilds, and on from 8 for the
    /// symbols of the other boxes.
    pub const fn action_code(self) -> u8 {
        (self as u8).saturating_sub(Self::Nine as u8)
    }

    /// The points outside a game: the number, 40 for the two extra wilds, and otherwise 20.
    pub const fn value(self) -> u32 {
        match (self, self.number()) {
            (_, Some(number)) => number as u32,
            (Self::WildSwapHands | Self::WildShuffleHands, _) => 40,
            _ => 20,
        }
    }

    /// The name as a card shows it: `Draw Two`.
    pub const fn name(self) -> &'static str {
        NAMES[self as usize].1
    }

    /// The name as commands write it: `+2`.
    pub const fn word(self) -> &'static str {
        NAMES[self as usize].2
    }
}

impl Ord for Symbol {
    fn cmp(&self, other: &Self) -> Ordering {
        (self.is_wild(), *self as u8).cmp(&(other.is_wild(), *other as u8))
    }
}

impl PartialOrd for Symbol {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Symbol {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

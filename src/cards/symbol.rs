use std::fmt;

/// What a card shows apart from its colour, in card order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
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
}

/// Each symbol, its name on a card and its name in a command.
const NAMES: [(Symbol, &str, &str); 17] = [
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
];

impl Symbol {
    /// Every symbol, in card order.
    pub fn all() -> impl Iterator<Item = Self> {
        NAMES.iter().map(|&(symbol, ..)| symbol)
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
        self as u8 >= Self::Wild as u8
    }

    /// 0 for a number, then 1 to 7 for Draw Two, Reverse, Skip and the four wilds.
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

impl fmt::Display for Symbol {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

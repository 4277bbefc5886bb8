use std::cmp::Ordering;

use super::Symbol;

/// The most kinds of your own that a box can have.
pub const MAX_OWN_KINDS: usize = 16;

/// The cards that differ only in colour, and so match each other: the Sevens, the Wilds, or one kind of your own.
///
/// A built-in kind is made from its [`Symbol`], and one of your own by [`CardBox::define`](super::CardBox::define).
// A symbol's number, or after those, two numbers for each own kind: coloured, and wild.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Kind(u8);

impl Kind {
    pub(super) const COUNT: usize = Symbol::BUILT_IN + 2 * MAX_OWN_KINDS;
    /// How many kinds one box can have.
    pub(super) const PER_BOX: usize = Symbol::BUILT_IN + MAX_OWN_KINDS;

    /// The kind with `symbol`. For the symbol of an own kind, it is the first such.
    #[inline]
    pub const fn of(symbol: Symbol) -> Self {
        Self(symbol as u8)
    }

    /// The own kind that was defined after `place` others.
    pub(super) const fn own(place: usize, is_wild: bool) -> Self {
        Self((Symbol::BUILT_IN + 2 * place + is_wild as usize) as u8)
    }

    #[inline]
    pub(super) const fn index(self) -> usize {
        self.0 as usize
    }

    /// For an own kind, how many were defined before it.
    #[inline]
    pub(super) const fn place(self) -> Option<usize> {
        if self.is_own() { Some((self.index() - Symbol::BUILT_IN) / 2) } else { None }
    }

    /// Its row in a box's list.
    #[inline]
    pub(super) const fn row(self) -> usize {
        match self.place() {
            Some(place) => Symbol::BUILT_IN + place,
            None => self.index(),
        }
    }

    /// Whether it is no kind of a built-in box.
    #[inline]
    pub const fn is_own(self) -> bool {
        self.index() >= Symbol::BUILT_IN
    }

    /// What its cards show. All own kinds share [`Symbol::Own`] and [`Symbol::OwnWild`].
    #[inline]
    pub const fn symbol(self) -> Symbol {
        match self.place() {
            Some(place) => Symbol::from_index(self.index() - 2 * place),
            None => Symbol::from_index(self.index()),
        }
    }

    /// Whether its cards are black.
    #[inline]
    pub const fn is_wild(self) -> bool {
        self.symbol().is_wild()
    }
}

impl From<Symbol> for Kind {
    fn from(symbol: Symbol) -> Self {
        Self::of(symbol)
    }
}

/// The built-in kinds come in the order of their symbols, and then own kinds in the order of their definitions.
impl Ord for Kind {
    fn cmp(&self, other: &Self) -> Ordering {
        (self.place(), self.symbol()).cmp(&(other.place(), other.symbol()))
    }
}

impl PartialOrd for Kind {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

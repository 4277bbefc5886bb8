//! Boxes of cards. Each built-in one has a file that lists what it holds, and `edit.rs` makes others from those.

mod edit;
mod flip;
mod listing;
mod no_mercy;
mod sets;
mod standard;

use arrayvec::ArrayString;
pub use edit::BoxError;
pub(crate) use edit::{BoxEdit, MAX_POINTS, MAX_WORD};
pub(crate) use listing::{Copies, Listing, Points};

use self::sets::FaceSets;
use super::two_sided::PAIRS;
use super::{Card, Effects, Faces, Hand, Kind, MAX_CARDS, Side, Symbol};

/// The room for the names of a box's own kinds, in bytes.
const NAMES_ROOM: usize = 512;

/// The kinds of card in a game, each with its copies, points and effects.
///
/// Begin with the box of some [`Rules`](crate::Rules), change it, and give it back to them:
///
/// ```
/// use uno::{Effect, RuleSet, Rules, Symbol};
///
/// let mut rules = Rules::new(RuleSet::Official);
/// let mut cards = *rules.card_box();
/// let gift = cards.define("wild gift", &[Effect::OthersDraw(2)])?;
/// cards.set_copies(gift, 3)?;
/// cards.set_points(Symbol::Skip.into(), 35)?;
/// rules.set_box(&cards)?;
///
/// let deck = rules.deck();
/// assert_eq!(deck.len(), 111);
/// assert_eq!(cards.canonical(deck.cards()[110]), "wild gift");
/// # Ok::<(), uno::BoxError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CardBox {
    edition: Edition,
    /// Whether it differs from its edition.
    is_changed: bool,
    listings: [Option<Listing>; Kind::PER_BOX],
    /// The own kinds as commands write them, a line each.
    names: ArrayString<NAMES_ROOM>,
    /// Worked out from the listings.
    pub(crate) sets: FaceSets,
}

/// The built-in box that a box is, or was made from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Edition {
    Standard,
    NoMercy,
    Flip,
}

/// The cards of a built-in box, in card order.
struct Packed {
    cards: [Card; MAX_CARDS],
    len: usize,
}

impl Packed {
    const fn of(card_box: &CardBox) -> Self {
        let mut packed = Self { cards: [Card::WILD; _], len: 0 };
        if card_box.is_two_sided() {
            const_for!((light, dark) in PAIRS => packed.add(Card::two_sided(light, dark).unwrap(), 1));
            return packed;
        }
        let mut faces = card_box.sets.listed;
        while let Some(face) = faces.first() {
            packed.add(face, card_box.listing_of(face.kind()).unwrap().copies.count());
            faces.remove_if(face, true);
        }
        packed
    }

    const fn add(&mut self, card: Card, copies: u8) {
        let end = self.len + copies as usize;
        while self.len < end {
            self.cards[self.len] = card;
            self.len += 1;
        }
    }
}

impl CardBox {
    /// The 108 cards.
    pub const STANDARD: &Self = &standard::STANDARD;
    /// The 168 cards of UNO Show 'Em No Mercy.
    pub const NO_MERCY: &Self = &no_mercy::NO_MERCY;
    /// The 112 two-sided cards of UNO Flip.
    pub const FLIP: &Self = &flip::FLIP;
    pub(crate) const ALL: [&Self; 3] = [Self::STANDARD, Self::NO_MERCY, Self::FLIP];

    /// A box with this many zeros and others of each number in each colour, and then `kinds`.
    const fn listing(edition: Edition, [zeros, others]: [u8; 2], kinds: &[Listing]) -> Self {
        let mut listings = [None; _];
        let mut number = 0;
        while let Some(symbol) = Symbol::from_number(number) {
            let copies = if number == 0 { zeros } else { others };
            listings[number as usize] =
                Some(listing::kind(symbol, &[], Points::Printed(number)).copies(copies));
            number += 1;
        }
        const_for!(kind in kinds => listings[kind.kind.row()] = Some(kind));
        let sets = FaceSets::of(edition, &listings);
        Self { edition, is_changed: false, listings, names: ArrayString::new_const(), sets }
    }

    pub(crate) const fn edition(&self) -> Edition {
        self.edition
    }

    /// The word by which a message chooses its name for the box.
    #[cfg(feature = "table")]
    pub(crate) const fn key(&self) -> &'static str {
        match self.edition {
            _ if self.is_changed => "changed",
            Edition::Standard => "standard",
            Edition::NoMercy => "no-mercy",
            Edition::Flip => "flip",
        }
    }

    /// What its edition holds, in card order.
    #[inline]
    pub(crate) fn printed_cards(&self) -> &'static [Card] {
        static PACKED: [Packed; 3] =
            [Packed::of(CardBox::STANDARD), Packed::of(CardBox::NO_MERCY), Packed::of(CardBox::FLIP)];
        let packed = &PACKED[self.edition as usize];
        &packed.cards[..packed.len]
    }

    /// Whether it is no built-in box.
    #[inline]
    pub const fn is_changed(&self) -> bool {
        self.is_changed
    }

    #[inline]
    pub(crate) const fn is_two_sided(&self) -> bool {
        matches!(self.edition, Edition::Flip)
    }

    #[inline]
    pub(crate) const fn is_standard(&self) -> bool {
        matches!(self.edition, Edition::Standard) && !self.is_changed
    }

    /// The faces of which there are copies while `side` is in play.
    pub(crate) const fn faces(&self, side: Side) -> Faces {
        self.sets.present[side as usize]
    }

    /// Its kinds in card order, even those that have no copies.
    pub fn kinds(&self) -> impl Iterator<Item = Kind> {
        let built_in = Symbol::all().map(Kind::of).filter(|&kind| self.listing_of(kind).is_some());
        built_in.chain(self.own_kinds().map(|(kind, _)| kind))
    }

    /// Its own kinds in order, each as commands write it.
    pub(crate) fn own_kinds(&self) -> impl Iterator<Item = (Kind, &str)> {
        let kinds = self.listings[Symbol::BUILT_IN..].iter().flatten().map(|listing| listing.kind);
        kinds.zip(self.names.lines())
    }

    #[inline]
    pub(crate) const fn listing_of(&self, kind: Kind) -> Option<&Listing> {
        match &self.listings[kind.row()] {
            Some(listing) if listing.kind.index() == kind.index() => Some(listing),
            _ => None,
        }
    }

    /// What `card` does. One that the box does not list does nothing.
    #[inline]
    pub(crate) const fn effects(&self, card: Card) -> &Effects {
        match self.listing_of(card.kind()) {
            Some(listing) => &listing.effects,
            None => const { &Effects::of(&[]) },
        }
    }

    /// What a card of `kind` counts. One that the box does not list counts its [`Symbol::value`].
    #[inline]
    pub(crate) const fn points(&self, kind: Kind, wild_points: u32) -> u32 {
        match self.listing_of(kind) {
            Some(&Listing { points: Points::Printed(points), .. }) => points as u32,
            Some(&Listing { points: Points::Chosen(points), .. }) => points as u32,
            Some(Listing { points: Points::OfAWild, .. }) => wild_points,
            None => kind.symbol().value(),
        }
    }

    /// What all of `hand` counts.
    #[inline]
    pub(crate) fn hand_points(&self, hand: &Hand, wild_points: u32) -> u32 {
        let points =
            |face: Card| self.points(face.kind(), wild_points).saturating_mul(hand.count(face) as u32);
        hand.faces().iter().map(points).fold(0, u32::saturating_add)
    }

    /// [`CardBox::hand_points`] in the standard box, for a hand of its cards. A pass over every face costs less than
    /// a loop of random length.
    #[inline(always)]
    pub(crate) fn standard_hand_points(hand: &Hand, wild_points: u32) -> u32 {
        const POINTS: [u8; Card::STANDARD_SLOTS] = {
            let mut points = [0; _];
            let mut index = 0;
            while index < Card::STANDARD_KINDS {
                points[index] = CardBox::STANDARD.points(Card::from_index(index).kind(), 0) as u8;
                index += 1;
            }
            points
        };
        let wilds = hand.count(Card::WILD) + hand.count(Card::WILD_DRAW_FOUR);
        wild_points.saturating_mul(wilds as u32).saturating_add(hand.total(&POINTS))
    }
}

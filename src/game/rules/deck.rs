//! The cards of a round: those of the box, as the options add to them.

use super::{CardSet, ExtraWilds, MAX_COPIES, MAX_RANKS, RuleSet, Rules};
use crate::game::cards::{
    BoxError, Card, CardBox, CardList, Color, Copies, Deck, DrawPile, Edition, Faces, Kind, MAX_CARDS,
};

impl CardSet {
    #[inline]
    const fn card_box(self) -> &'static CardBox {
        match self {
            Self::Standard | Self::Numbers => CardBox::STANDARD,
            Self::NoMercy => CardBox::NO_MERCY,
            Self::Flip => CardBox::FLIP,
        }
    }
}

impl Rules {
    /// The box that the cards come from.
    #[inline]
    pub const fn card_box(&self) -> &CardBox {
        let printed = self.cards.card_box();
        match &self.own_box {
            // `cards` is a public field, and may have been changed since.
            Some(own) if own.edition() as u8 == printed.edition() as u8 => own,
            _ => printed,
        }
    }

    /// Plays with these cards, until the option `cards` is changed.
    pub fn set_box(&mut self, cards: &CardBox) -> Result<(), BoxError> {
        let rules = self.with_box(cards)?;
        rules.check_size()?;
        *self = rules;
        Ok(())
    }

    /// These rules with `cards`, however many those are.
    pub(crate) fn with_box(&self, cards: &CardBox) -> Result<Self, BoxError> {
        if self.base == RuleSet::Simple && cards.is_changed() {
            return Err(BoxError::FixedGame);
        }
        let set = match cards.edition() {
            Edition::Standard if self.cards == CardSet::Numbers => CardSet::Numbers,
            Edition::Standard => CardSet::Standard,
            Edition::NoMercy => CardSet::NoMercy,
            Edition::Flip => CardSet::Flip,
        };
        Ok(Self { cards: set, own_box: cards.is_changed().then_some(*cards), ..*self })
    }

    /// Whether no change can be made to the box.
    #[cfg_attr(not(feature = "rooms"), allow(dead_code))]
    pub(crate) fn has_fixed_box(&self) -> bool {
        self.base == RuleSet::Simple || self.card_box().is_two_sided()
    }

    /// These rules with the box that `cards` names.
    #[cfg_attr(not(feature = "table"), expect(dead_code))]
    pub(crate) const fn without_own_box(&self) -> Self {
        Self { own_box: None, ..*self }
    }

    /// The copies of `kind` in a one-sided deck, in each colour unless it is a wild.
    pub(crate) fn copies_of(&self, kind: Kind) -> usize {
        let printed = match self.card_box().listing_of(kind).map(|listing| listing.copies) {
            Some(Copies::Printed(copies)) => copies,
            Some(Copies::Chosen(copies)) => return copies.into(),
            None => return 0,
        };
        let (ranks, copies) = self.numbers();
        let is_ranked = |number: u8| (1..=ranks).contains(&number);
        match self.cards {
            _ if self.extra_wilds().iter().any(|wild| wild.kind() == kind) => 1,
            CardSet::Numbers if kind.symbol().number().is_some_and(is_ranked) => copies,
            CardSet::Numbers if !kind.is_own() => 0,
            CardSet::Standard | CardSet::Numbers | CardSet::NoMercy | CardSet::Flip => printed.into(),
        }
    }

    /// `ranks` and `copies`. The fields are public, so they may be out of range until a builder has checked them.
    #[inline]
    fn numbers(&self) -> (u8, usize) {
        (self.ranks.min(MAX_RANKS) as u8, self.copies.min(MAX_COPIES) as usize)
    }

    #[inline]
    fn extra_wilds(&self) -> &'static [Card] {
        match self.extra_wilds {
            _ if self.card_box().edition() != Edition::Standard => &[],
            ExtraWilds::None => &[],
            ExtraWilds::Swap => &[Card::WILD_SWAP_HANDS],
            ExtraWilds::Shuffle => &[Card::WILD_SHUFFLE_HANDS],
            ExtraWilds::Both => &[Card::WILD_SWAP_HANDS, Card::WILD_SHUFFLE_HANDS],
        }
    }

    /// How many cards the box and the options ask for.
    pub(crate) fn deck_size(&self) -> usize {
        let cards = self.card_box();
        match cards.is_two_sided() {
            true => cards.printed_cards().len(),
            false => cards.kinds().map(|kind| self.copies_of(kind) * Faces::light_of_kind(kind).len()).sum(),
        }
    }

    pub(crate) fn check_size(&self) -> Result<(), BoxError> {
        if self.deck_size() > MAX_CARDS { Err(BoxError::TooManyCards) } else { Ok(()) }
    }

    /// Whether any card has a colour. If none has, wilds name none.
    #[inline]
    pub(crate) fn has_colors(&self) -> bool {
        let cards = self.card_box();
        !cards.is_changed() || cards.kinds().any(|kind| !kind.is_wild() && self.copies_of(kind) > 0)
    }

    /// The cards of a round, sorted.
    pub fn deck(&self) -> Deck {
        let mut deck = Deck::new();
        self.supply(|cards| deck.extend(cards.iter().copied()));
        deck
    }

    /// Puts the cards of a round in the bag of an empty `pile`.
    #[inline]
    pub(crate) fn fill(&self, pile: &mut DrawPile) {
        self.supply(|cards| pile.add_to_bag(cards));
    }

    /// Gives `add` the cards of a round, in order.
    #[inline]
    fn supply(&self, mut add: impl FnMut(&[Card])) {
        let cards = self.card_box();
        if cards.is_changed() {
            return add(&self.counted_out());
        }
        if self.cards == CardSet::Numbers {
            let (ranks, copies) = self.numbers();
            let faces = Card::standard().skip(Color::ALL.len()).take(Color::ALL.len() * usize::from(ranks));
            faces.for_each(|face| add(&[face; MAX_COPIES as usize][..copies]));
        } else {
            add(cards.printed_cards());
        }
        if self.extra_wilds != ExtraWilds::None {
            add(self.extra_wilds());
        }
    }

    /// The cards of a round, or as many as a game can hold.
    fn counted_out(&self) -> CardList {
        let mut cards = CardList::new();
        for kind in self.card_box().kinds() {
            let copies = self.copies_of(kind);
            for face in Faces::light_of_kind(kind).iter() {
                cards.extend(std::iter::repeat_n(face, copies.min(cards.remaining_capacity())));
            }
        }
        cards
    }
}

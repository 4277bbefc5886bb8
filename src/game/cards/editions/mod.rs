//! The boxes. Each file lists what one holds and what its cards do, and the engine reads only the tables that are
//! worked out from that list.

mod effect;
mod flip;
mod no_mercy;
mod standard;

pub(crate) use effect::{Effect, Handoff};

use super::{Card, Color, Faces, Hand, MAX_CARDS, Side, Symbol};

/// One line of a box's list: all its cards with one symbol that is no number.
#[derive(Clone, Copy)]
struct CardKind {
    symbol: Symbol,
    effect: Effect,
    points: Points,
    /// Of each colour, unless it is a wild. Two-sided cards are listed apart.
    copies: u8,
    /// Whether it goes under the deck when it is flipped to open a round.
    is_buried: bool,
    /// Whether it is a bluff in a hand that has the colour in force.
    can_be_bluff: bool,
}

#[derive(Clone, Copy)]
enum Points {
    Fixed(u8),
    /// As the option `wild-points` says.
    OfAWild,
}

const fn kind(symbol: Symbol, effect: Effect, points: Points) -> CardKind {
    CardKind { symbol, effect, points, copies: 0, is_buried: false, can_be_bluff: false }
}

impl CardKind {
    const fn copies(self, copies: u8) -> Self {
        Self { copies, ..self }
    }

    const fn buried(self) -> Self {
        Self { is_buried: true, ..self }
    }

    const fn can_be_bluff(self) -> Self {
        Self { can_be_bluff: true, ..self }
    }
}

/// A box of cards. A face that it does not list has no effect, and counts its [`Card::value`].
pub(crate) struct Edition {
    /// The name in a sentence.
    pub name: &'static str,
    cards: [Card; MAX_CARDS],
    len: usize,
    /// The faces of each side.
    faces: [Faces; 2],
    /// The most cards that show no number as they are dealt.
    pub non_numbers: usize,

    effects: [Effect; Card::SLOTS],
    handoffs: [Handoff; Card::SLOTS],
    /// 0 for those among `wild_pointed`.
    points: [u8; Card::SLOTS],
    pub wild_pointed: Faces,
    pub buried: Faces,
    pub bluffable: Faces,
    pub draw_cards: Faces,
    /// The cards that only skip or reverse, and so can deflect a stack.
    pub deflectors: Faces,
    /// The cards that do anything else.
    pub disrupting: Faces,
    pub swapping: Faces,
    pub shuffling: Faces,
    pub discarding: Faces,
}

impl Edition {
    pub(crate) const STANDARD: &Self = &standard::STANDARD;
    pub(crate) const NO_MERCY: &Self = &no_mercy::NO_MERCY;
    pub(crate) const FLIP: &Self = &flip::FLIP;
    pub(crate) const ALL: [&Self; 3] = [Self::STANDARD, Self::NO_MERCY, Self::FLIP];

    /// A box with this many `zeros` and `others` of each number in each colour, and then `kinds` in card order.
    const fn one_sided(name: &'static str, zeros: u8, others: u8, kinds: &[CardKind]) -> Self {
        let mut edition = Self::empty(name, kinds);
        let mut number = 0;
        while let Some(symbol) = Symbol::from_number(number) {
            edition.pack_symbol(symbol, if number == 0 { zeros } else { others });
            number += 1;
        }
        const_for!(kind in kinds => edition.pack_symbol(kind.symbol, kind.copies));
        edition
    }

    /// A box of cards with these light and dark faces.
    const fn two_sided(name: &'static str, pairs: &[(Card, Card)], kinds: &[CardKind]) -> Self {
        let mut edition = Self::empty(name, kinds);
        const_for!((light, dark) in pairs => edition.pack(Card::two_sided(light, dark).unwrap(), 1));
        edition
    }

    const fn empty(name: &'static str, kinds: &[CardKind]) -> Self {
        let mut edition = Self {
            name,
            cards: [Card::WILD; _],
            len: 0,
            faces: [Faces::NONE; _],
            non_numbers: 0,
            effects: [Effect::None; _],
            handoffs: [Handoff::Next; _],
            points: [0; _],
            wild_pointed: Faces::NONE,
            buried: Faces::NONE,
            bluffable: Faces::NONE,
            draw_cards: Faces::NONE,
            deflectors: Faces::NONE,
            disrupting: Faces::NONE,
            swapping: Faces::NONE,
            shuffling: Faces::NONE,
            discarding: Faces::NONE,
        };
        let mut index = 0;
        while index < super::catalog::FACES {
            let face = Card::from_index(index);
            edition.points[index] = face.value() as u8;
            const_for!(kind in kinds => if kind.symbol as u8 == face.symbol() as u8 {
                edition.describe(face, kind);
            });
            index += 1;
        }
        edition
    }

    const fn describe(&mut self, face: Card, kind: CardKind) {
        self.effects[face.index()] = kind.effect;
        self.handoffs[face.index()] = kind.effect.handoff();
        self.points[face.index()] = if let Points::Fixed(points) = kind.points { points } else { 0 };
        let deflects = matches!(kind.effect, Effect::Skip | Effect::Reverse);
        self.wild_pointed.insert_if(face, matches!(kind.points, Points::OfAWild));
        self.buried.insert_if(face, kind.is_buried);
        self.bluffable.insert_if(face, kind.can_be_bluff);
        self.draw_cards.insert_if(face, kind.effect.draws() > 0);
        self.deflectors.insert_if(face, deflects);
        self.disrupting.insert_if(face, !deflects && !matches!(kind.effect, Effect::None));
        self.swapping.insert_if(face, matches!(kind.effect, Effect::SwapHands));
        self.shuffling.insert_if(face, matches!(kind.effect, Effect::ShuffleHands));
        self.discarding.insert_if(face, matches!(kind.effect, Effect::DiscardAll));
    }

    const fn pack_symbol(&mut self, symbol: Symbol, copies: u8) {
        match Card::new(symbol, None) {
            Some(wild) => self.pack(wild, copies),
            None => {
                const_for!(color in Color::ALL => self.pack(Card::new(symbol, Some(color)).unwrap(), copies))
            }
        }
    }

    const fn pack(&mut self, card: Card, copies: u8) {
        const_for!(side in Side::ALL => self.faces[side as usize].insert(card.face(side)));
        let end = self.len + copies as usize;
        while self.len < end {
            self.cards[self.len] = card;
            self.len += 1;
            self.non_numbers += card.symbol().number().is_none() as usize;
        }
    }

    /// What the box holds, in card order.
    #[inline]
    pub(crate) const fn cards(&self) -> &[Card] {
        self.cards.split_at(self.len).0
    }

    pub(crate) const fn is_two_sided(&self) -> bool {
        self.cards[0].is_two_sided()
    }

    pub(crate) fn is_standard(&self) -> bool {
        std::ptr::eq(self, Self::STANDARD)
    }

    /// The faces that there are while `side` is in play.
    pub(crate) const fn faces(&self, side: Side) -> Faces {
        self.faces[side as usize]
    }

    #[inline]
    pub(crate) const fn effect(&self, card: Card) -> Effect {
        self.effects[card.index()]
    }

    #[inline]
    pub(crate) const fn handoff(&self, card: Card) -> Handoff {
        self.handoffs[card.index()]
    }

    #[inline]
    pub(crate) const fn points(&self, card: Card, wild_points: u32) -> u32 {
        if self.wild_pointed.contains(card) { wild_points } else { self.points[card.index()] as u32 }
    }

    /// What all of `hand` counts. Every card of it must have an index below `slots`.
    #[inline(always)]
    pub(crate) fn hand_points(&self, hand: &Hand, slots: usize, wild_points: u32) -> u32 {
        let wilds: usize = self.wild_pointed.iter().map(|wild| hand.count(wild)).sum();
        wild_points.saturating_mul(wilds as u32).saturating_add(hand.total(&self.points[..slots]))
    }
}

//! Every player's cards. A [`Hand`] has only the faces in play, so that showing one to its player shows no back.

use std::marker::PhantomData;
use std::ops::Index;

use super::{MAX_PLAYERS, Mode, Seat};
use crate::game::cards::{Card, CardBox, CardList, DiscardPile, Hand, Side, sort_on};

#[derive(Clone, Debug)]
pub(super) struct Hands<M> {
    mode: PhantomData<M>,
    faces: [Hand; MAX_PLAYERS],
    side: Side,
    /// The same cards with their backs, in any order. Only a box of two-sided cards has these, so no other pays to copy them.
    whole: Option<Box<[DiscardPile; MAX_PLAYERS]>>,
}

impl<M: Mode> Hands<M> {
    pub(super) fn empty(cards: &CardBox) -> Self {
        let whole = cards.is_two_sided().then(Box::default);
        Self { mode: PhantomData, faces: [Hand::new(); MAX_PLAYERS], side: Side::Light, whole }
    }

    /// Hands whose backs are not known.
    pub(super) const fn of_faces(faces: [Hand; MAX_PLAYERS], side: Side) -> Self {
        Self { mode: PhantomData, faces, side, whole: None }
    }

    #[inline(always)]
    fn whole_mut(&mut self) -> Option<&mut [DiscardPile; MAX_PLAYERS]> {
        if M::IS_USUAL { None } else { self.whole.as_deref_mut() }
    }

    #[inline]
    pub(super) const fn side(&self) -> Side {
        self.side
    }

    #[inline]
    pub(super) const fn of(&self, seat: Seat) -> &Hand {
        &self.faces[seat.index()]
    }

    /// How many cards there are in all.
    pub(super) fn total(&self) -> usize {
        self.faces.iter().map(Hand::len).sum()
    }

    /// The cards of `seat` with their backs, in the order of their faces.
    pub(super) fn whole(&self, seat: Seat) -> CardList {
        let Some(whole) = &self.whole else { return self[seat].listed() };
        let mut cards = whole[seat].cards().iter().copied().collect::<CardList>();
        sort_on(&mut cards, self.side);
        cards
    }

    /// The faces of the cards of `seat` that are not in play, if cards have two sides.
    #[inline]
    pub(super) fn backs(&self, seat: Seat) -> Option<Hand> {
        let mut backs = Hand::new();
        backs.put_all(self.whole.as_ref()?[seat].cards().iter().map(|card| card.face(self.side.other())));
        Some(backs)
    }

    /// Empties the first `players` hands, and returns to the light side.
    #[inline(always)]
    pub(super) fn clear(&mut self, players: usize) {
        self.faces[..players].fill(Hand::new());
        self.side = Side::Light;
        if let Some(whole) = self.whole_mut() {
            whole.iter_mut().for_each(DiscardPile::clear);
        }
    }

    /// Gives `seat` a card from a pile, and returns its face.
    #[inline(always)]
    pub(super) fn put(&mut self, seat: Seat, card: Card) -> Card {
        let face = card.face(self.side);
        self.faces[seat].put(face);
        if let Some(whole) = self.whole_mut() {
            whole[seat].put(card);
        }
        face
    }

    /// [`Hands::put`] for each of `cards`.
    #[inline(always)]
    pub(super) fn put_all(&mut self, seat: Seat, cards: impl Iterator<Item = Card>) {
        if self.whole_mut().is_none() {
            return self.faces[seat].put_all(cards);
        }
        for card in cards {
            self.put(seat, card);
        }
    }

    /// Takes a card that `seat` holds, named in full or by its face, and returns it whole.
    #[inline(always)]
    pub(super) fn take(&mut self, seat: Seat, named: Card) -> Card {
        let side = self.side;
        self.faces[seat].take(named.face(side));
        match self.whole_mut() {
            Some(whole) => whole[seat].take_named(named, side).unwrap_or(named),
            None => named,
        }
    }

    /// Takes all the cards of `seat`, in the order of their faces.
    pub(super) fn take_all(&mut self, seat: Seat) -> CardList {
        let cards = self.whole(seat);
        self.faces[seat] = Hand::new();
        if let Some(whole) = self.whole_mut() {
            whole[seat].clear();
        }
        cards
    }

    pub(super) fn swap(&mut self, one: Seat, other: Seat) {
        self.faces.swap(one.index(), other.index());
        if let Some(whole) = self.whole_mut() {
            whole.swap(one.index(), other.index());
        }
    }

    /// Brings the other side of every card into play.
    pub(super) fn turn_over(&mut self) {
        self.side = self.side.other();
        for (hand, cards) in self.faces.iter_mut().zip(self.whole.as_deref().into_iter().flatten()) {
            if cards.is_empty() {
                continue;
            }
            *hand = Hand::new();
            hand.put_all(cards.cards().iter().map(|card| card.face(self.side)));
        }
    }
}

impl<M: Mode> PartialEq for Hands<M> {
    fn eq(&self, other: &Self) -> bool {
        let has_same_backs = |seat: Seat| self[seat].is_empty() || self.whole(seat) == other.whole(seat);
        let has_backs = self.whole.is_some() || other.whole.is_some();
        (self.side, &self.faces) == (other.side, &other.faces)
            && (!has_backs || Seat::all(MAX_PLAYERS).all(has_same_backs))
    }
}

impl<M: Mode> Eq for Hands<M> {}

impl<M: Mode> Index<Seat> for Hands<M> {
    type Output = Hand;

    #[inline]
    fn index(&self, seat: Seat) -> &Hand {
        self.of(seat)
    }
}

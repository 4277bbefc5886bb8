//! Dealing two-sided cards anew. A seat sees one face of nearly every card, so each must go where that face is.

use super::{Game, Phase, Seat};
use crate::game::cards::{Card, DrawPile, Faces, Side};
use crate::game::random::Stream;
use crate::game::rules::Drawn;

/// Somewhere that a card lies, and what a seat knows of that card.
#[derive(Clone, Copy)]
struct CardPlace {
    holder: CardHolder,
    /// The face that shows, and the side that it is on.
    seen: Option<(Side, Card)>,
    /// The faces in play that it may have, where not all will do.
    among: Option<Faces>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum CardHolder {
    Hand(Seat),
    Discards,
    Pile,
    SetAside,
}

impl Game {
    pub(super) fn redeal_two_sided(&mut self, seat: Seat, stream: &mut Stream) {
        let (places, mut cards): (Vec<CardPlace>, Vec<Card>) = self.places_seen_by(seat).into_iter().unzip();
        // Sorted, their order tells nothing.
        cards.sort_unstable();
        stream.shuffle(&mut cards);

        // The player on turn may be known to hold a card that they can go on with. Any of theirs could be it.
        let needed = match self.phase {
            Phase::Drawn if self.turn == seat => Some(Faces::only(self.at_issue.face(self.side()))),
            Phase::Drawn if self.rules.drawn != Drawn::Ask => Some(self.fitting()),
            Phase::More => Some(self.allowed),
            Phase::Setup
            | Phase::Color
            | Phase::Turn
            | Phase::Drawn
            | Phase::Penalty
            | Phase::RoundOver
            | Phase::MatchOver => None,
        };
        let mut held: Vec<usize> =
            (0..places.len()).filter(|&index| places[index].holder == CardHolder::Hand(self.turn)).collect();
        stream.shuffle(&mut held);
        let with_needed_at = |index: usize| {
            let mut places = places.clone();
            places[index].among = needed;
            let dealt = Matching::find(&places, &cards, self.side())?;
            Some((Some(dealt[index]), dealt))
        };
        let dealt = held.into_iter().find_map(with_needed_at);
        // The cards as they lie are one answer, so there always is one.
        let (drawn, dealt) =
            dealt.or_else(|| Some((None, Matching::find(&places, &cards, self.side())?))).unzip();
        self.lay_out(&places, &dealt.unwrap_or(cards), stream);

        if let (Phase::Drawn, Some(card)) = (self.phase, drawn.flatten()) {
            self.at_issue = card;
            if self.turn != seat {
                self.allowed = Faces::only(card.face(self.side())) & self.fitting();
            }
        }
    }

    /// Each place with the card that is there, in an order that depends only on what `seat` sees.
    fn places_seen_by(&self, seat: Seat) -> Vec<(CardPlace, Card)> {
        let up = self.side();
        let down = up.other();
        let place = |holder: CardHolder, card: Card, side: Option<Side>| {
            (CardPlace { holder, seen: side.map(|side| (side, card.face(side))), among: None }, card)
        };
        let mut places = Vec::new();
        for holder in Seat::all(self.players()) {
            let side = if holder == seat { up } else { down };
            let mut cards = self.hands.whole(holder);
            cards.sort_unstable_by_key(|card| card.face(side));
            places.extend(cards.into_iter().map(|card| place(CardHolder::Hand(holder), card, Some(side))));
        }
        places.extend(self.discards.cards().iter().map(|&card| place(CardHolder::Discards, card, Some(up))));
        let pile = self.pile.peek().enumerate();
        places.extend(pile.map(|(depth, card)| place(CardHolder::Pile, card, (depth == 0).then_some(down))));
        places.extend(self.set_aside().iter().map(|&card| place(CardHolder::SetAside, card, None)));
        places
    }

    fn lay_out(&mut self, places: &[CardPlace], cards: &[Card], stream: &mut Stream) {
        let at = |holder: CardHolder| {
            places.iter().zip(cards).filter(move |(place, _)| place.holder == holder).map(|(_, &card)| card)
        };
        for seat in Seat::all(self.players()) {
            self.hands.take_all(seat);
            self.hands.put_all(seat, at(CardHolder::Hand(seat)));
        }
        self.discards.clear();
        at(CardHolder::Discards).for_each(|card| self.discards.put(card));
        self.exits.set_aside = at(CardHolder::SetAside).collect();
        self.pile = DrawPile::empty(stream.word());
        at(CardHolder::Pile).for_each(|card| self.pile.put_back(card));
    }
}

/// Gives each place a card that could be there, by Kuhn's augmenting paths.
struct Matching<'a> {
    places: &'a [CardPlace],
    cards: &'a [Card],
    side: Side,
    /// For each card, the place that has it so far.
    taken_by: Vec<Option<usize>>,
    /// The cards that no place has yet, in order.
    free: Vec<usize>,
}

impl<'a> Matching<'a> {
    /// The card for each of `places`, if all can have one. Earlier `cards` are preferred.
    fn find(places: &'a [CardPlace], cards: &'a [Card], side: Side) -> Option<Vec<Card>> {
        let mut matching =
            Self { places, cards, side, taken_by: vec![None; cards.len()], free: (0..cards.len()).collect() };
        // Those that take any card go last, and so never have to give one up.
        let mut order: Vec<usize> = (0..places.len()).collect();
        order.sort_by_key(|&place| places[place].seen.is_none());
        for place in order {
            matching.fill(place, &mut vec![false; cards.len()]).then_some(())?;
        }
        let mut dealt = cards.to_vec();
        for (&card, place) in cards.iter().zip(matching.taken_by) {
            dealt[place?] = card;
        }
        Some(dealt)
    }

    fn suits(&self, place: usize, card: usize) -> bool {
        let CardPlace { seen, among, .. } = self.places[place];
        let card = self.cards[card];
        seen.is_none_or(|(side, face)| card.face(side) == face)
            && among.is_none_or(|faces| faces.contains(card.face(self.side)))
    }

    /// Gives `place` a free card, or else one that is not yet `tried` and whose place can do with another.
    fn fill(&mut self, place: usize, tried: &mut [bool]) -> bool {
        if let Some(index) = self.free.iter().position(|&card| self.suits(place, card)) {
            self.taken_by[self.free.remove(index)] = Some(place);
            return true;
        }
        for card in 0..self.cards.len() {
            let Some(rival) = self.taken_by[card].filter(|_| !tried[card] && self.suits(place, card)) else {
                continue;
            };
            tried[card] = true;
            if self.fill(rival, tried) {
                self.taken_by[card] = Some(place);
                return true;
            }
        }
        false
    }
}

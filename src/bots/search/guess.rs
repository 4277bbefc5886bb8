//! Guessing the hidden cards: whole deals that fit what one seat has seen.

use super::model::{Model, Wilds};
use super::trail::Trail;
use crate::bots::memory::Memory;
use crate::bots::memory::grid::{OnGrid, WILD_ROW};
use crate::bots::memory::quad::Quad;
use crate::game::cards::{Card, CardList, Hand, MAX_CARDS};
use crate::game::engine::{Game, Hidden, MAX_PLAYERS, Seat, Snapshot, View};
use crate::game::random::Stream;

/// The number of faces on the die that decides a chance.
const STEPS: usize = 1 << 16;

/// A source of games that a seat could not tell from the real one. It uses the seat's clues only among the standard
/// cards, since a memory keeps no others apart.
pub(crate) struct Guesser<'a> {
    view: View<'a>,
    memory: &'a Memory,
    snapshot: Snapshot,
    /// At least as many cards as the other hands and the draw pile hold.
    unseen: CardList,
    /// The discards below the top card.
    discards: CardList,
}

impl<'a> Guesser<'a> {
    pub fn new(view: &View<'a>, memory: &'a Memory) -> Self {
        let copies = |count: &dyn Fn(Card) -> usize| -> CardList {
            Card::standard().flat_map(|card| std::iter::repeat_n(card, count(card))).take(MAX_CARDS).collect()
        };
        let mut unseen = copies(&|card| {
            usize::from(memory.undiscarded[card.slot()]).saturating_sub(view.hand().count(card))
        });
        let mut discards =
            copies(&|card| memory.discarded(card).saturating_sub(usize::from(card == view.top())));

        // The counts differ from those remembered only if the deck was edited or events were missed.
        let in_hands: usize = view.active().without(view.seat()).iter().map(|seat| view.cards(seat)).sum();
        let below = view.discards().saturating_sub(1);
        discards.truncate(below);
        for (cards, wanted) in
            [(&mut unseen, (in_hands + view.deck()).min(MAX_CARDS)), (&mut discards, below)]
        {
            if cards.len() < wanted {
                let deck = view.rules().deck();
                let mut stream = Stream::new(0);
                cards.extend(
                    (cards.len()..wanted).map(|_| deck.get(stream.below(deck.len())).unwrap_or_default()),
                );
            }
        }
        // A view that was rebuilt from a protocol message does not know the covered colour.
        let snapshot = Snapshot { covered: Some(memory.covered.0), ..view.snapshot() };
        Self { view: *view, memory, snapshot, unseen, discards }
    }

    /// About the work of one deal, in the units of a playout.
    pub fn cost(&self) -> u64 {
        if self.view.rules().card_box().is_two_sided() { 120 } else { 12 }
    }

    /// A deal for opponents who play like `hard`.
    pub fn deal(&self, stream: &mut Stream) -> Game {
        self.deal_by(stream, |seat, hand, pile, stream| self.fill(seat, Wilds::Guarded, hand, pile, stream))
    }

    /// A deal in which each hand is the pick of a few, by how well it explains the `trail`.
    pub(super) fn deal_to_fit(&self, trail: &Trail, model: &Model, stream: &mut Stream) -> Game {
        const CANDIDATES: usize = 8;

        self.deal_by(stream, |seat, hand, pile, stream| {
            let before = (*hand, pile.clone());
            let mut total = 0.0;
            for _ in 0..if trail.tells_of(seat) { CANDIDATES } else { 1 } {
                let (mut candidate, mut rest) = before.clone();
                self.fill(seat, model.wilds(seat), &mut candidate, &mut rest, stream);
                let odds = trail.odds(&self.view, model, seat, candidate);
                total += odds;
                // Each takes the place of the last pick with a chance of its share so far.
                if (stream.below(STEPS) as f32) < odds / total * STEPS as f32 {
                    *hand = candidate;
                    *pile = rest;
                }
            }
        })
    }

    /// `fill` completes a hand from the pile.
    fn deal_by(
        &self,
        stream: &mut Stream,
        fill: impl Fn(Seat, &mut Hand, &mut CardList, &mut Stream),
    ) -> Game {
        let view = &self.view;
        // A snapshot does not tell how anyone came to be out of the round, and a match is scored by that.
        let needs_everyone = view.active() != view.in_match() && self.memory.plays_for_the_match(view);
        if needs_everyone || !view.rules().card_box().is_standard() {
            return view.redealt(stream.word());
        }
        let mut pile = self.unseen.clone();
        let mut hands = [Hand::new(); MAX_PLAYERS];
        let others = view.active().without(view.seat());
        hands[view.seat()] = *view.hand();
        for seat in others.iter() {
            for card in self.memory.clues[seat].known.iter().take(view.cards(seat)) {
                if let Some(place) = pile.iter().position(|&unseen| unseen == card) {
                    hands[seat].put(pile.swap_remove(place));
                }
            }
        }
        for seat in others.iter() {
            fill(seat, &mut hands[seat], &mut pile, stream);
        }
        while pile.len() > view.deck() {
            pile.swap_remove(stream.below(pile.len()));
        }
        let hidden = Hidden { hands: &hands, pile: &pile, discards: &self.discards, seed: stream.word() };
        self.snapshot.imagine(hidden)
    }

    /// Completes the hand of `seat`, oldest card first, by drawing and mostly rejecting unlikely cards.
    fn fill(&self, seat: Seat, wilds: Wilds, hand: &mut Hand, pile: &mut CardList, stream: &mut Stream) {
        /// The odds on a card that a draw seemed to rule out.
        const DOUBT: f32 = 0.02;
        /// The odds that a player who could have bluffed did.
        const BLUFF: f32 = 0.06;
        /// The least odds on a wild in a hand that guards them. It was fitted to the real hands of `hard`.
        const GUARDED: f32 = 0.7;
        /// The most by which the clues can favour a card.
        const CEILING: f32 = 2.5;
        /// After this many rejected cards, the next is taken whatever it is.
        const TRIES: usize = 64;

        let clues = &self.memory.clues[seat];
        let mut colors = (Quad::ONE + clues.named + clues.entered * 0.4) * (Quad::ONE - clues.left * 0.4);
        if self.view.suspect() == Some(seat) {
            colors[self.memory.covered.0] *= BLUFF + 0.5 * self.memory.bluffs[seat].lean().max(0.0);
        }
        let saves_wilds = self.memory.habits[seat].early_wilds == 0.0;
        let hoarded = if saves_wilds { clues.saved_wilds / clues.open_rows[WILD_ROW].max(0.5) } else { 1.0 };

        for newer in (0..(self.view.cards(seat) - hand.len()).min(pile.len())).rev() {
            let mut place = 0;
            for _ in 0..TRIES {
                place = stream.below(pile.len());
                let card = pile[place];
                let open = (clues.open_to(card) - newer as f32).clamp(DOUBT, 1.0);
                let odds = match (card.color(), wilds) {
                    (Some(color), _) => open * colors[color],
                    (None, Wilds::Spent) => open * hoarded.max(1.0),
                    (None, Wilds::Guarded) => (open * hoarded.max(1.0)).max(GUARDED),
                };
                if (stream.below(STEPS) as f32) < odds * (STEPS as f32 / CEILING) {
                    break;
                }
            }
            hand.put(pile.swap_remove(place));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bots::weights::EXPERT;
    use crate::game::engine::{Event, GameBuilder};
    use crate::game::rules::{ExtraWilds, RuleSet, Rules};

    fn all_cards(game: &Game) -> Vec<Card> {
        let hands = Seat::all(game.players()).flat_map(|seat| game.hand(seat).iter());
        let mut cards: Vec<_> =
            hands.chain(game.pile().peek()).chain(game.discards().cards().to_vec()).collect();
        cards.sort();
        cards
    }

    #[test]
    fn a_guess_has_the_same_cards_and_looks_the_same() {
        let mut party = Rules::new(RuleSet::Party);
        party.extra_wilds = ExtraWilds::Both;
        for (seed, rules) in (0..60).zip([Rules::new(RuleSet::Official), party].into_iter().cycle()) {
            let players = 2 + seed as usize % 5;
            let mut memories: Vec<_> = Seat::all(players).map(|seat| Memory::new(seat, &rules)).collect();
            let tell = |memories: &mut [Memory], event: Event, secret: &[Card]| {
                for (seat, memory) in Seat::all(players).zip(memories) {
                    memory.observe(event, event.reveal(secret, seat));
                }
            };
            let builder = GameBuilder::new(rules, seed).players(players);
            let mut game =
                builder.start(&mut |event, secret: &[Card]| tell(&mut memories, event, secret)).unwrap();
            while let Some(seat) = game.to_ask() {
                let view = game.view(seat);
                let memory = &memories[seat.index()];
                let guess = Guesser::new(&view, memory).deal(&mut Stream::new(seed));
                let action = EXPERT.choose(&view, memory);
                assert_eq!(all_cards(&guess), all_cards(&game));
                assert!(Seat::all(players).all(|seat| guess.hand(seat).len() == game.hand(seat).len()));
                assert!(guess.legal(seat).eq(game.legal(seat)));
                assert_eq!(EXPERT.choose(&guess.view(seat), memory), action);
                game.apply(seat, action, &mut |event, secret: &[Card]| tell(&mut memories, event, secret))
                    .unwrap();
            }
        }
    }
}

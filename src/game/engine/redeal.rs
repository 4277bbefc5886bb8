//! Dealing anew all that one seat cannot know.

use super::game::Suspect;
use super::knowledge::Knowledge;
use super::{Event, Game, Phase, Seat, SeatSet, View};
use crate::game::cards::{Card, DrawPile, Faces};
use crate::game::random::Stream;
use crate::game::rules::Drawn;

impl View<'_> {
    /// A game that this seat could not tell from the real one.
    pub(crate) fn redealt(&self, seed: u64) -> Game {
        self.game.redeal(self.seat(), [], seed)
    }
}

impl Game {
    /// A game that looks the same from `seat`, with the other hands and the draw pile dealt anew.
    ///
    /// `heard` is the round's events, each with the cards that it showed to `seat`. The cards that those
    /// place in another hand, through a challenge or an exchange, stay there; give `[]` to keep none. All
    /// other hidden cards are equally likely to go anywhere. The result depends on `seed` and on what the
    /// seat knows, never on where the hidden cards really are.
    ///
    /// Two-sided cards are all dealt anew, the seat's own included, so that each shows the seat what it showed
    /// before. `heard` is then not used.
    ///
    /// ```
    /// use uno::{GameBuilder, Rules, Seat, Silent};
    ///
    /// let game = GameBuilder::new(Rules::default(), 1).players(3).start(&mut Silent)?;
    /// let guess = game.redeal(Seat::FIRST, [], 2);
    /// assert!(guess.legal(Seat::FIRST).eq(game.legal(Seat::FIRST)));
    /// assert_ne!(guess.pile().to_deck(), game.pile().to_deck());
    /// # Ok::<(), uno::SetupError>(())
    /// ```
    #[must_use]
    pub fn redeal<'a>(
        &self,
        seat: Seat,
        heard: impl IntoIterator<Item = (Event, &'a [Card])>,
        seed: u64,
    ) -> Self {
        let mut stream = Stream::new(seed);
        let mut game = self.clone();
        // The last card that anyone drew is remembered beyond their turn, and may have been a rival's.
        if !matches!(self.phase, Phase::Drawn | Phase::Penalty) {
            game.at_issue = Card::default();
        }
        if self.card_box().is_two_sided() {
            game.redeal_two_sided(seat, &mut stream);
        } else {
            let mut knowledge = Knowledge::default();
            for (event, cards) in heard {
                knowledge.observe(event, event.reveal(cards, seat));
            }
            game.redeal_one_sided(seat, &knowledge, &mut stream);
        }
        game.seed = stream.word();

        if let Some(suspect) = self.suspect.filter(|suspect| suspect.seat != seat) {
            game.suspect = Some(Suspect::new(suspect.seat, &game.hands[suspect.seat], suspect.covered));
        }
        // That another player has waited would tell that they could have jumped in.
        game.window.waited = self.window.waited.iter().filter(|&waiter| waiter == seat).collect::<SeatSet>();
        game
    }

    fn redeal_one_sided(&mut self, seat: Seat, knowledge: &Knowledge, stream: &mut Stream) {
        let mut hidden = self.hidden_from(seat);
        stream.shuffle(&mut hidden);

        let before = self.hands.clone();
        let others: SeatSet = Seat::all(self.players()).filter(|&other| other != seat).collect();
        for other in others.iter() {
            self.hands.take_all(other);
            for card in knowledge.hand(other).iter().take(before[other].len()) {
                self.deal_one_of(Faces::only(card), other, &mut hidden);
            }
        }
        if self.phase == Phase::Drawn && self.turn != seat {
            self.redeal_drawn_card(&mut hidden, before[self.turn].len());
        }
        // One who has kept the turn holds another card of that number.
        if self.phase == Phase::More && self.playable(self.turn).is_empty() {
            self.deal_one_of(self.allowed, self.turn, &mut hidden);
        }
        // Looking for a card passes over others, so the rest are no longer in a random order.
        stream.shuffle(&mut hidden);
        for other in others.iter() {
            let missing = before[other].len().saturating_sub(self.hands[other].len());
            self.hands.put_all(other, hidden.drain(hidden.len() - missing..));
        }

        self.exits.set_aside = hidden.drain(self.pile.len()..).collect();
        self.pile = DrawPile::empty(stream.word());
        self.pile.add_to_bag(&hidden);
    }

    /// The cards of the other hands, of the draw pile and set aside, sorted so that their order tells nothing.
    fn hidden_from(&self, seat: Seat) -> Vec<Card> {
        let others = Seat::all(self.players()).filter(|&other| other != seat);
        let mut cards: Vec<Card> = others.flat_map(|other| self.hands[other].iter()).collect();
        cards.extend(self.pile.peek().chain(self.set_aside().iter().copied()));
        cards.sort_unstable();
        cards
    }

    /// Moves the last of the `hidden` cards that is among `wanted` to the hand of `seat`.
    fn deal_one_of(&mut self, wanted: Faces, seat: Seat, hidden: &mut Vec<Card>) -> Option<Card> {
        let place = hidden.iter().rposition(|&card| wanted.contains(card))?;
        let card = hidden.swap_remove(place);
        self.hands.put(seat, card);
        Some(card)
    }

    /// The player on turn has drawn and not yet passed, so they are dealt a drawn card. It fits, unless the rules
    /// ask about any.
    fn redeal_drawn_card(&mut self, hidden: &mut Vec<Card>, hand_size: usize) {
        let drawn = match self.rules.drawn {
            _ if self.hands[self.turn].len() >= hand_size => None,
            Drawn::Ask => hidden.pop().map(|card| self.hands.put(self.turn, card)),
            Drawn::MayPlay | Drawn::MustPlay | Drawn::Keep => {
                self.deal_one_of(self.fitting(), self.turn, hidden)
            }
        };
        self.at_issue = drawn.unwrap_or_default();
        self.allowed = drawn.map_or(Faces::NONE, Faces::only) & self.fitting();
    }
}

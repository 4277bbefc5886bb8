//! Dealing anew all that one seat cannot know.

use super::game::Suspect;
use super::knowledge::Knowledge;
use super::{Event, Game, Phase, Seat, SeatSet};
use crate::cards::{Card, DrawPile, Faces, Hand};
use crate::random::Stream;

impl Game {
    /// A game that looks the same from `seat`, with the other hands and the draw pile dealt anew.
    ///
    /// `heard` is the round's events, each with the cards that it showed to `seat`. The cards that those
    /// place in another hand, through a challenge or an exchange, stay there; give `[]` to keep none. All
    /// other hidden cards are equally likely to go anywhere. The result depends on `seed` and on what the
    /// seat knows, never on where the hidden cards really are.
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
        let mut knowledge = Knowledge::default();
        for (event, cards) in heard {
            knowledge.observe(event, event.reveal(cards, seat));
        }
        let mut stream = Stream::new(seed);
        let mut hidden = self.hidden_from(seat);
        stream.shuffle(&mut hidden);

        let mut game = self.clone();
        let others = || Seat::all(self.players()).filter(|&other| other != seat);
        let rival_has_drawn = self.phase == Phase::Drawn && self.turn != seat;
        for other in others() {
            game.hands[other] = Hand::new();
            for card in knowledge.hand(other).iter().take(self.hands[other].len()) {
                game.deal_one_of(Faces::only(card), other, &mut hidden);
            }
        }
        if rival_has_drawn {
            game.redeal_drawn_card(&mut hidden, self.hands[self.turn].len());
        }
        // Looking for a card passes over others, so the rest are no longer in a random order.
        stream.shuffle(&mut hidden);
        for other in others() {
            for _ in game.hands[other].len()..self.hands[other].len() {
                game.deal_one_of(Faces::ALL, other, &mut hidden);
            }
        }

        game.pile = DrawPile::empty(stream.word());
        game.pile.add_to_bag(&hidden);
        game.seed = stream.word();

        if let Some(suspect) = self.suspect.filter(|suspect| suspect.seat != seat) {
            game.suspect = Some(Suspect::new(suspect.seat, &game.hands[suspect.seat], suspect.covered));
        }
        // That another player has waited would tell that they could have jumped in.
        game.window.waited = self.window.waited.iter().filter(|&waiter| waiter == seat).collect::<SeatSet>();
        game
    }

    /// The cards of the other hands and of the draw pile, sorted so that their order tells nothing.
    fn hidden_from(&self, seat: Seat) -> Vec<Card> {
        let others = Seat::all(self.players()).filter(|&other| other != seat);
        let mut cards: Vec<Card> = others.flat_map(|other| self.hands[other].iter()).collect();
        cards.extend(self.pile.peek());
        cards.sort_unstable();
        cards
    }

    /// Moves the last of the `hidden` cards that is among `wanted` to the hand of `seat`.
    fn deal_one_of(&mut self, wanted: Faces, seat: Seat, hidden: &mut Vec<Card>) -> Option<Card> {
        let place = hidden.iter().rposition(|&card| wanted.contains(card))?;
        let card = hidden.swap_remove(place);
        self.hands[seat].put(card);
        Some(card)
    }

    /// The player on turn has drawn and not yet passed, so they are dealt a drawn card that fits.
    fn redeal_drawn_card(&mut self, hidden: &mut Vec<Card>, hand_size: usize) {
        let fitting = Faces::following(self.top) | self.color_cards;
        let has_room = self.hands[self.turn].len() < hand_size;
        let drawn = if has_room { self.deal_one_of(fitting, self.turn, hidden) } else { None };
        self.allowed = drawn.map_or(Faces::NONE, Faces::only);
    }
}

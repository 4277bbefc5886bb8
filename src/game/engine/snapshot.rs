//! Rebuilding a game from what one seat can see, and a guess at the rest.

use super::game::Suspect;
use super::hands::Hands;
use super::ring::Ring;
use super::{Direction, Game, MAX_PLAYERS, Phase, Seat, SeatSet, View};
use crate::game::cards::{Card, Color, Faces, Hand, Side, card_named};
use crate::game::rules::Rules;

/// The public part of a round in play, and the viewer's own drawn card.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Snapshot {
    pub rules: Rules,
    pub players: usize,
    pub active: SeatSet,
    pub in_match: SeatSet,
    pub scores: [u32; MAX_PLAYERS],
    pub round: u16,
    pub turns: u32,
    pub phase: Phase,
    pub turn: Seat,
    pub direction: Direction,
    pub side: Side,
    pub top: Card,
    pub color: Option<Color>,
    pub pending: u16,
    /// The last draw card of a pending stack.
    pub stacked: Option<Card>,
    pub suspect: Option<Seat>,
    /// The colour that the suspect's Wild Draw Four was played on.
    pub covered: Option<Color>,
    pub exposed: Option<Seat>,
    pub drawn: Option<Card>,
}

/// Where every card might be. With the top card there must be no more than a game holds.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Hidden<'a> {
    /// All hands, the viewer's included.
    pub hands: &'a [Hand; MAX_PLAYERS],
    /// The draw pile, in any order.
    pub pile: &'a [Card],
    /// The discards below the top card, from the bottom up.
    pub discards: &'a [Card],

    /// Orders the draw pile, and decides all later chance.
    pub seed: u64,
}

impl View<'_> {
    pub(crate) fn snapshot(&self) -> Snapshot {
        Snapshot {
            rules: *self.rules(),
            players: self.players(),
            active: self.active(),
            in_match: self.in_match(),
            scores: std::array::from_fn(|index| Seat::new(index).map_or(0, |seat| self.score(seat))),
            round: self.round(),
            turns: self.turns(),
            phase: self.phase(),
            turn: self.turn().unwrap_or(self.seat()),
            direction: self.direction(),
            side: self.side(),
            top: self.top(),
            color: self.color(),
            pending: self.pending() as u16,
            stacked: self.stacked(),
            suspect: self.suspect(),
            covered: self.covered_color(),
            exposed: self.exposed(),
            drawn: self.drawn(),
        }
    }
}

impl Game {
    /// Makes the cards of an imagined game two-sided, so that `viewer` sees these `backs` and that of the deck.
    ///
    /// Each is any card of the box that shows what it must, so copies may repeat.
    #[cfg_attr(not(feature = "table"), expect(dead_code))]
    pub(crate) fn imagine_backs<'a>(
        &mut self,
        viewer: Seat,
        backs: impl Fn(Seat) -> Option<&'a [Card]>,
        deck_back: Option<Card>,
    ) {
        let cards = self.card_box();
        let printed = cards.printed_cards();
        let side = self.side();
        let whole = |face: Card, side: Side| card_named(printed, face, side).unwrap_or(face);
        let mut hands = Hands::empty(cards);
        if side != hands.side() {
            hands.turn_over();
        }
        for seat in Seat::all(self.players()) {
            let held = &self.hands[seat];
            match backs(seat).filter(|backs| seat != viewer && backs.len() == held.len()) {
                Some(backs) => hands.put_all(seat, backs.iter().map(|&back| whole(back, side.other()))),
                None => hands.put_all(seat, held.iter().map(|face| whole(face, side))),
            }
        }
        self.hands = hands;
        if let Some(back) = deck_back {
            let pile = vec![whole(back, side.other()); self.pile.len()];
            self.pile.reset(0);
            self.pile.add_to_bag(&pile);
        }
    }
}

impl Snapshot {
    /// A game that the viewer could not tell from the real one, if `hidden` has the right counts.
    pub(crate) fn imagine(&self, hidden: Hidden<'_>) -> Game {
        let mut game: Game = Game::undealt(self.rules, self.players, hidden.seed);
        if self.active != game.active() {
            game.ring = Ring::new(self.active);
            game.attendance.playing = self.in_match;
        }
        game.scores = self.scores;
        game.round = self.round;
        game.turns = self.turns;
        game.direction = self.direction;
        game.top = self.top;
        game.set_color(self.color);
        game.hands = Hands::of_faces(*hidden.hands, self.side);
        game.pending = self.pending;
        game.window.exposed = self.exposed;

        game.suspect = self.suspect.map(|seat| Suspect::new(seat, &hidden.hands[seat], self.covered));
        game.pile.add_to_bag(hidden.pile);
        hidden.discards.iter().chain([&self.top]).for_each(|&card| game.discards.put(card));
        game.begin_turn(self.turn);
        match self.phase {
            Phase::Turn => {}
            Phase::Penalty => {
                game.owes_color = self.pending == 0;
                game.at_issue = self.stacked.unwrap_or(self.top);
                game.open_penalty();
            }
            Phase::More => game.await_more(false),
            Phase::Setup | Phase::Color | Phase::Drawn | Phase::RoundOver | Phase::MatchOver => {
                game.phase = self.phase;
                game.at_issue = self.drawn.unwrap_or_default();
                game.allowed = self.drawn.map_or(Faces::NONE, Faces::only);
            }
        }
        game
    }
}

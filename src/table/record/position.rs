//! One moment of a round as the steps that set it up, with no seed and no history.

use std::sync::Arc;

use super::{DeckStep, Record, Step};
use crate::game::cards::{Card, Deck, MAX_CARDS};
use crate::game::engine::{Game, Seat};
use crate::game::rules::Rules;
use crate::language::Name;

#[derive(Clone)]
pub(crate) struct Position {
    pub rules: Rules,
    /// They end with the deal.
    pub steps: Vec<Step>,
}

impl Position {
    pub(crate) fn of(game: &Game, names: &Arc<[Name]>) -> Self {
        let seats = Seat::all(game.players());
        let dealer =
            (game.dealer().index() + 1 < game.players()).then_some(Step::Dealer(Some(game.dealer())));
        let scores = seats
            .clone()
            .filter(|&seat| game.score(seat) > 0)
            .map(|seat| Step::Score(seat, game.score(seat)));
        let holders = seats.filter(|&seat| !game.hand(seat).is_empty());
        let hands = holders.map(|seat| Step::Hand(seat, game.whole_cards(seat).cards().into()));

        let mut steps = vec![Step::Players(names.clone())];
        steps.extend(dealer.into_iter().chain(scores).chain(extra_cards(game)).chain(hands));
        steps.extend(game.discards().top().map(|top| Step::Top(top, None)));
        steps.extend(game.details().into_iter().map(Step::Detail));
        steps.extend([Step::Deck(DeckStep::Set(game.pile().peek().collect())), Step::Start]);
        Self { rules: *game.rules(), steps }
    }

    pub(crate) fn record(&self) -> Record<'_> {
        Record { rules: &self.rules, seed: 0, steps: &self.steps, bots_on: false }
    }
}

/// The steps that add the cards which are on the table, though the box has not that many.
fn extra_cards(game: &Game) -> Vec<Step> {
    let mut on_the_table: Deck = game.discards().cards().iter().chain(game.set_aside()).copied().collect();
    Seat::all(game.players())
        .for_each(|seat| on_the_table.extend(game.whole_cards(seat).cards().iter().copied()));
    let add = |&card: &Card| Step::Deck(DeckStep::Add(card, 0));
    let mut deck = game.rules().deck();
    let size = deck.len();
    let extras: Vec<Step> = on_the_table.cards().iter().filter(|&&card| !deck.take(card)).map(add).collect();
    if size + extras.len() <= MAX_CARDS {
        return extras;
    }
    [Step::Deck(DeckStep::Clear)].into_iter().chain(on_the_table.cards().iter().map(add)).collect()
}

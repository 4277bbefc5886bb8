//! Random rounds that reach the corners of the rules, with wrong moves beside the right ones.

use std::sync::Arc;

use super::Case;
use crate::game::cards::{Color, Deck};
use crate::game::engine::{Action, Game, GameBuilder, Play, Seat, SetupError, Silent};
use crate::game::random::Stream;
use crate::game::rules::Rules;
use crate::language::Name;

const NAMES: [&str; 6] = ["Ann", "Bob", "Cy", "Di", "Ed", "Flo"];
/// A round is left after this many moves. Later ones are only more of the same.
const MOST_MOVES: usize = 300;
/// What is left of the deck in the rounds that are to run out of cards.
const SHORT_DECK: usize = 6;

/// The cases of the round that `seed` decides: before each move, a play and another move that may well be illegal.
pub(crate) fn random_cases(rules: &Rules, seed: u64) -> Result<Vec<Case>, SetupError> {
    let mut dice = Dice(Stream::new(seed));
    let mut game = dice.deal(rules, seed)?;
    let names: Arc<[Name]> = NAMES[..game.players()].iter().map(|name| Name::known(name)).collect();
    let mut cases = Vec::new();
    for _ in 0..MOST_MOVES {
        let Some(turn) = game.turn() else { break };
        let anyone = dice.pick(Seat::all(game.players())).unwrap_or(turn);
        let other = if dice.one_in(2) { turn } else { anyone };
        let mover = dice.pick(game.chances().iter()).filter(|_| dice.one_in(2)).unwrap_or(turn);
        let Some(made) = dice.legal_move(&game, mover) else { break };
        let tries = [(turn, dice.any_play(&game, turn)), (other, dice.any_move(&game, other)), (mover, made)];
        cases.extend(tries.map(|(seat, action)| Case {
            game: game.clone(),
            names: names.clone(),
            seat,
            action,
        }));
        game.apply_legal(mover, made, &mut Silent);
    }
    Ok(cases)
}

struct Dice(Stream);

impl Dice {
    fn one_in(&mut self, count: usize) -> bool {
        self.0.below(count) == 0
    }

    fn pick<T>(&mut self, items: impl IntoIterator<Item = T>) -> Option<T> {
        let mut items = Vec::from_iter(items);
        (!items.is_empty()).then(|| items.swap_remove(self.0.below(items.len())))
    }

    fn deal(&mut self, rules: &Rules, seed: u64) -> Result<Game, SetupError> {
        let table = |players: usize| GameBuilder::new(*rules, seed).players(players);
        let fewest = if rules.teams { 4 } else { *rules.base.players().start() };
        let sizes = (fewest..=NAMES.len()).filter(|&players| table(players).start(&mut Silent).is_ok());
        let mut table = table(self.pick(sizes.take(3)).unwrap_or(fewest));
        if self.one_in(3) {
            table = table.score(Seat::FIRST, rules.target.saturating_sub(1));
        }
        let mut game = table.start(&mut Silent)?;
        if self.one_in(4) {
            game.set_deck(&game.pile().peek().take(SHORT_DECK).collect::<Deck>())?;
        }
        Ok(game)
    }

    fn legal_move(&mut self, game: &Game, seat: Seat) -> Option<Action> {
        // Cards are mostly played, so that the round comes to an end.
        let may_draw = self.one_in(8) || game.playable(seat).is_empty();
        let action = self.pick(game.legal(seat).filter(|&action| may_draw || action != Action::Draw))?;
        let Action::Play(play) = action else { return Some(action) };
        let calls = !play.keeps_turn() && self.one_in(2);
        Some(game.view(seat).without_needless_call(Action::Play(play.calling_uno(calls))))
    }

    fn color(&mut self) -> Color {
        Color::ALL[self.0.below(Color::ALL.len())]
    }

    /// A play of a card that `seat` holds, or now and then of one that they may not.
    fn any_play(&mut self, game: &Game, seat: Seat) -> Action {
        let held = self.pick(game.hand(seat).iter()).filter(|_| !self.one_in(10));
        let card =
            held.or(game.pile().peek().next().map(|card| card.face(game.side()))).unwrap_or(game.top());
        let mut play = Play::new(card);
        if card.is_wild() && game.rules().has_colors() && !self.one_in(10) {
            play = play.naming(self.color());
        }
        let target = game.needs_target(seat, card).then(|| self.pick(Seat::all(game.players()))).flatten();
        Action::Play(target.map_or(play, |target| play.swapping_with(target)))
    }

    fn any_move(&mut self, game: &Game, seat: Seat) -> Action {
        let color = Action::Color(self.color());
        let play = self.any_play(game, seat);
        let moves = [play, Action::Draw, Action::Pass, color, Action::Uno, Action::Catch, Action::Challenge];
        moves[self.0.below(moves.len())]
    }
}

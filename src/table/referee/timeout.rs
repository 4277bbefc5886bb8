//! The move that is made for a player who makes none.

use super::{Actor, News, Notice, Objection, Referee};
use crate::game::cards::{Color, Faces};
use crate::game::engine::{Action, Game, Phase, Seat, Silent};
use crate::language::Move;

impl Referee {
    /// Ends the turn of whoever is on it. If that is a bot, the people who hold it up let their chance go by.
    pub(super) fn time_out(&mut self, actor: &Actor, news: &mut Vec<News>) -> Result<(), Objection> {
        let game = self.started()?;
        let Some(seat) = game.turn().filter(|&seat| !self.is_driven(seat)) else {
            return self.make_move(actor, &Move::Plain(Action::Wait), news);
        };
        let actions = idle_moves(game.clone(), seat);
        news.push(Notice::TimedOut { player: self.name(seat).clone() }.into());
        actions.into_iter().try_for_each(|action| self.perform(seat, action, news))
    }
}

/// The least that `seat` can do: name a colour, or draw and pass, or else what the rules oblige.
fn idle_moves(mut game: Game, seat: Seat) -> Vec<Action> {
    let mut actions = Vec::new();
    loop {
        let view = game.view(seat);
        let held =
            |&color: &Color| view.hand().iter().filter(|&card| Faces::of_color(color).contains(card)).count();
        let color = Color::ALL.into_iter().max_by_key(held).unwrap_or(Color::Red);
        let least = [Action::Color(color), Action::Pass, Action::Draw]
            .into_iter()
            .find(|&action| view.allows(action));
        let obliged = || match view.legal().next()? {
            Action::Play(play) => Some(view.without_needless_call(Action::Play(play.calling_uno(true)))),
            other => Some(other),
        };
        let Some(action) = least.or_else(obliged) else { return actions };
        actions.push(action);
        if game.apply(seat, action, &mut Silent).is_err() || game.phase() != Phase::Drawn {
            return actions;
        }
    }
}

//! Who must decide now.

use super::{News, Referee, Todo};
use crate::game::engine::{Game, Seat, SeatSet};
use crate::table::record::BotName;

impl Referee {
    /// The kind of bot that plays `seat`, or `None` for a human.
    pub(crate) fn bot_at(&self, seat: Seat) -> Option<&BotName> {
        self.state.bots.get(seat.index())?.as_ref()
    }

    pub(crate) fn is_human(&self, seat: Seat) -> bool {
        self.bot_at(seat).is_none()
    }

    pub(crate) fn humans(&self) -> SeatSet {
        self.seats().filter(|&seat| self.is_human(seat)).collect()
    }

    /// The human, at a table that has just one.
    pub(crate) fn only_human(&self) -> Option<Seat> {
        let humans = self.humans();
        humans.iter().next().filter(|_| humans.len() == 1)
    }

    /// Whether a bot plays `seat` and is free to move.
    pub(crate) fn is_driven(&self, seat: Seat) -> bool {
        self.state.bots_on && !self.is_human(seat)
    }

    /// The humans who could catch or jump in out of turn. Like [`Game::chances`], this is a secret.
    pub(crate) fn human_chances(&self) -> SeatSet {
        let chances = self.game().map_or(SeatSet::NONE, Game::chances);
        chances.iter().filter(|&seat| self.is_human(seat)).collect()
    }

    /// The humans whose chance holds up a bot that would otherwise move.
    pub(crate) fn awaited(&self) -> SeatSet {
        let Some(game) = self.game() else { return SeatSet::NONE };
        let a_bot_could_move = game.chances().iter().chain(game.turn()).any(|seat| self.is_driven(seat));
        if a_bot_could_move { self.holding_the_bots() } else { SeatSet::NONE }
    }

    /// The bot whose move it is, if no human must decide first.
    pub(crate) fn bot_to_move(&self) -> Option<Seat> {
        let game = self.game().filter(|_| self.holding_the_bots().is_empty())?;
        game.chances().iter().chain(game.turn()).find(|&seat| self.is_driven(seat))
    }

    /// Who must decide for the round to go on: a bot, or else the player on turn and any humans that the bots
    /// are waiting for. Outside a round, no one.
    pub(crate) fn deciders(&self) -> SeatSet {
        if let Some(bot) = self.bot_to_move() {
            return SeatSet::NONE.with(bot);
        }
        let turn = self.game().and_then(Game::turn).filter(|&seat| !self.is_driven(seat));
        self.awaited().iter().chain(turn).collect()
    }

    /// Adds to `news` whom the table is waiting for.
    pub(crate) fn tell_standing(&self, news: &mut Vec<News>) {
        let Some(game) = self.game() else { return };
        let Some(turn) = game.turn() else { return };
        news.extend(game.exposed().map(News::Exposed));
        for seat in self.awaited().iter() {
            news.push(News::Chance { seat, legal: game.legal(seat).collect() });
        }
        news.extend(Todo::of(&game.view(turn)).map(|todo| News::OnTurn { seat: turn, todo }));
    }
}

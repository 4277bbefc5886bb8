//! Who is at the table and how the game stands: all that `undo` puts back.

use std::sync::Arc;

use super::{Code, Error, Table};
use crate::arena::Kind;
use crate::cards::DrawPile;
use crate::engine::{Game, GameBuilder, Phase, Seat, SeatSet};
use crate::language::{At, Name, Unresolved, join, seat_of, suggest};
use crate::rules::Rules;

#[derive(Clone)]
pub(super) struct Position {
    /// The set-up, kept after the deal for its rules and its seed.
    pub setup: Arc<GameBuilder>,
    pub game: Option<Game>,
    pub names: Arc<[Name]>,
    /// For each of `names`, its bot, or `None` for a human.
    pub bots: Arc<[Option<Kind>]>,
    pub bots_on: bool,
}

impl Position {
    pub(super) fn new(rules: Rules, seed: u64) -> Self {
        let setup = Arc::new(GameBuilder::new(rules, seed));
        Self { setup, game: None, names: Arc::new([]), bots: Arc::new([]), bots_on: true }
    }

    /// Whether the things that a saved game keeps outside its list of changes are the same.
    pub(super) fn is_configured_as(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.setup, &other.setup) && self.bots_on == other.bots_on
    }
}

impl Table {
    pub(crate) fn rules(&self) -> &Rules {
        self.now.setup.rules()
    }

    pub(crate) fn seed(&self) -> u64 {
        self.now.setup.seed()
    }

    pub(crate) fn names(&self) -> &[Name] {
        &self.now.names
    }

    pub(crate) fn name(&self, seat: Seat) -> &Name {
        &self.now.names[seat.index()]
    }

    pub(super) fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        Seat::all(self.now.names.len())
    }

    pub(super) fn seat(&self, name: &At<Name>) -> Result<Seat, Error> {
        seat_of(name, self.names()).map_err(|_| self.unknown_player(name))
    }

    pub(super) fn unknown_player(&self, name: &At<Name>) -> Error {
        let fix = match suggest(name.value.as_str(), self.names().iter().map(Name::as_str)) {
            _ if self.names().is_empty() => "`players` seats people".to_owned(),
            Some(near) => format!("did you mean {near}?"),
            None => format!("the players are {}", join(self.names(), "and")),
        };
        Error::new(Code::UnknownPlayer, format!("{}; {fix}", Unresolved::UnknownPlayer(name.clone())))
            .at(name.span)
    }

    pub(crate) fn humans(&self) -> SeatSet {
        self.seats().filter(|seat| self.now.bots[seat.index()].is_none()).collect()
    }

    /// Whether the next move of `seat` is a bot's to make by itself.
    pub(super) fn is_driven(&self, seat: Seat) -> bool {
        self.now.bots_on && self.now.bots[seat.index()].is_some()
    }

    /// The humans who could catch or jump in out of turn.
    pub(crate) fn awaited(&self) -> impl Iterator<Item = Seat> + use<> {
        let chances = self.game().map_or(SeatSet::NONE, Game::chances);
        chances.iter().filter(|seat| self.now.bots[seat.index()].is_none()).collect::<SeatSet>().iter()
    }

    /// Whom a move without a prefix speaks for: the player on turn, or the human for whom that bot is waiting.
    pub(crate) fn speaker(&self) -> Option<Seat> {
        let turn = self.game()?.turn()?;
        if self.is_driven(turn) { self.awaited().next().or(Some(turn)) } else { Some(turn) }
    }

    pub(crate) fn phase(&self) -> Phase {
        self.game().map_or(Phase::Setup, Game::phase)
    }

    pub(super) fn pile(&self) -> &DrawPile {
        self.game().map_or(self.now.setup.pile(), Game::pile)
    }

    pub(super) fn started(&self) -> Result<&Game, Error> {
        self.game().ok_or_else(|| {
            Error::new(Code::NotStarted, "nothing has been dealt; try `new`, or `players` and `start`")
        })
    }

    pub(super) fn check_in_setup(&self) -> Result<(), Error> {
        let started =
            "the cards have been dealt, and this is a set-up command; `reset` clears the table for it";
        self.game().map_or(Ok(()), |_| Err(Error::new(Code::AlreadyStarted, started)))
    }

    pub(super) fn setup_mut(&mut self) -> &mut GameBuilder {
        Arc::make_mut(&mut self.now.setup)
    }

    /// Applies one of the builder's steps to the set-up.
    pub(super) fn build(
        &mut self,
        step: impl FnOnce(GameBuilder) -> Result<GameBuilder, Error>,
    ) -> Result<(), Error> {
        self.now.setup = Arc::new(step(GameBuilder::clone(&self.now.setup))?);
        Ok(())
    }
}

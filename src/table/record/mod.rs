//! A game as the list of steps that made it: what a saved game holds, and what can be replayed to any move.

mod position;
mod state;
mod write;

use std::sync::Arc;

pub(crate) use position::Position;
pub(crate) use state::{StepError, TableState};
pub(crate) use write::Commands;

use crate::bots::BotKind;
use crate::game::cards::{Card, Color, Side};
use crate::game::engine::{Action, Dealer, Detail, Game, Seat, Sink};
use crate::game::rules::Rules;
use crate::language::Name;

/// The version that saved games are written in.
pub(crate) const VERSION: u64 = 1;

/// The name of a kind of bot, as `bot NAME KIND` writes it.
pub(crate) type BotName = Arc<str>;

/// One accepted change, with every name looked up and every choice made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    /// These humans sit down in place of whoever was seated. What was arranged for a name stays with it.
    Players(Arc<[Name]>),
    /// A player leaves before the deal, and the seat goes too.
    Unseat(Seat),
    /// A human takes a new seat after the last.
    Join(Name),
    /// A human who has left will be dealt in again.
    Rejoin(Seat),
    /// A newcomer takes the seat of someone who is out of the match.
    Replace(Seat, Name),
    Rename(Seat, Name),
    /// A seat goes to a bot, or with `None` to a human.
    HandOver(Seat, Option<BotName>),
    /// A note of which program played a seat, in a game that must replay without that program.
    PlayedBy(Seat, BotName),
    /// `None` is a cut for the deal.
    Dealer(Option<Seat>),
    Hand(Seat, Box<[Card]>),
    Top(Card, Option<Color>),
    Score(Seat, u32),
    Detail(Detail),
    Deck(DeckStep),
    Start,
    /// The side in play says what the move's colour is called.
    Move(Seat, Action, Side),
    NextRound,
    /// The match ends with no champion.
    Abandon,
}

impl Step {
    /// A move in `game`, without a UNO call that would be ignored.
    pub(crate) fn of_move(game: &Game, seat: Seat, action: Action) -> Self {
        Self::Move(seat, game.view(seat).without_needless_call(action), game.side())
    }

    /// This step, or only a note of it if it seats a bot that is not built in.
    pub(crate) fn without_program(self) -> Self {
        match self {
            Self::HandOver(seat, Some(bot)) if !is_built_in(&bot) => Self::PlayedBy(seat, bot),
            step => step,
        }
    }
}

/// An edit of the draw pile. Position 0 is the top.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum DeckStep {
    Add(Card, usize),
    Remove(usize),
    Stack(Box<[Card]>),
    Set(Box<[Card]>),
    Shuffle,
    Sort,
    Clear,
}

/// A whole game. It prints as a saved game.
#[derive(Clone, Copy)]
pub(crate) struct Record<'a> {
    pub rules: &'a Rules,
    pub seed: u64,
    pub steps: &'a [Step],
    /// Whether the bots go on after the last step.
    pub bots_on: bool,
}

impl Record<'_> {
    /// The same game, stopped after `steps` steps.
    pub(crate) fn up_to(self, steps: usize) -> Self {
        Self { steps: &self.steps[..steps.min(self.steps.len())], ..self }
    }

    /// The table after the last step. `sink` hears every event on the way.
    pub(crate) fn replay(self, sink: &mut impl Sink) -> Result<TableState, StepError> {
        let mut state = TableState::new(*self.rules, self.seed);
        state.bots_on = self.bots_on;
        for step in self.steps {
            state.apply(step, sink)?;
        }
        Ok(state)
    }
}

/// A [`Record`] that outlives its table.
#[derive(Clone)]
pub(crate) struct Recording {
    pub rules: Rules,
    pub seed: u64,
    pub steps: Vec<Step>,
}

impl Recording {
    /// The game, with its bots held.
    pub(crate) fn record(&self) -> Record<'_> {
        Record { rules: &self.rules, seed: self.seed, steps: &self.steps, bots_on: false }
    }
}

impl From<Record<'_>> for Recording {
    fn from(Record { rules, seed, steps, .. }: Record<'_>) -> Self {
        Self { rules: *rules, seed, steps: steps.to_vec() }
    }
}

const fn dealer_of(choice: Option<Seat>) -> Dealer {
    match choice {
        Some(seat) => Dealer::Seat(seat),
        None => Dealer::Draw,
    }
}

/// Whether every table knows this kind of bot.
pub(crate) fn is_built_in(kind: &str) -> bool {
    kind.parse::<BotKind>().is_ok()
}

//! Names, seats, the record and undo.
//!
//! [`Referee::execute`] turns a change into steps of the record and reports them as [`News`]; [`Referee::look`]
//! answers a look. What the referee refuses, it refuses with an [`Objection`].

mod actor;
mod arrange;
mod base;
mod card_box;
mod expect;
mod help;
mod history;
mod look;
mod moves;
mod new_match;
mod news;
mod objection;
mod player;
mod screens;
mod seating;
mod setup;
mod timeout;
mod todo;
mod turn;
mod undone;
mod words;

pub(crate) use actor::Actor;
pub(crate) use card_box::KindFacts;
pub(crate) use expect::{FactValue, Finding};
pub(crate) use help::{HelpPage, Topic};
pub(crate) use history::{Checkpoint, GameId};
pub(crate) use look::{Answer, Comparison, Score};
pub(crate) use news::{FaultKind, News, Notice};
pub(crate) use objection::Objection;
pub use player::Player;
#[cfg(feature = "rooms")]
pub(crate) use seating::check_new_name;
pub(crate) use todo::Todo;
pub(crate) use undone::Undone;

use self::history::History;
use crate::game::engine::{Game, Phase, Seat};
use crate::game::rules::Rules;
use crate::language::{At, Change, Name, seat_of};
use crate::table::log::Log;
use crate::table::record::{BotName, Commands, Record, Step, StepError, TableState};

/// What a table starts with, and what `reset` returns to.
#[derive(Clone, Copy)]
pub(crate) struct Defaults {
    pub rules: Rules,
    /// `None` is a random one each time.
    pub seed: Option<u64>,
    /// Gives a random seed, which the referee cannot get by itself.
    pub random_seed: fn() -> u64,
}

impl Defaults {
    fn empty_table(self) -> TableState {
        TableState::new(self.rules, self.seed.unwrap_or_else(self.random_seed))
    }
}

/// The kinds of bot that a seat can be given to. The referee knows them only by name.
pub(crate) trait BotNames {
    /// The proper name of the kind that was typed as `word`, if there is one.
    fn bot_named(&self, word: &str) -> Option<BotName>;

    fn names(&self) -> Vec<String>;
}

pub(crate) struct Referee {
    state: TableState,
    history: History,
    defaults: Defaults,
    /// Whether people sit at its keyboard, for whom `new` keeps more of the table as it is.
    for_people: bool,
    /// Whether each person has a screen of their own.
    has_many_screens: bool,
    /// Whether a stored game is being read. Its names and rules are then taken as they were written.
    is_replaying: bool,
    /// Whether what is being read began with `version`, and so was written by a release.
    is_stored: bool,
    /// The name under which `new` seats its human, if one has been chosen.
    pub own_name: Option<Name>,
}

impl Referee {
    pub(crate) fn new(defaults: Defaults) -> Self {
        Self {
            state: defaults.empty_table(),
            history: History::default(),
            defaults,
            for_people: false,
            has_many_screens: false,
            is_replaying: false,
            is_stored: false,
            own_name: None,
        }
    }

    pub(crate) const fn seat_people(&mut self) {
        self.for_people = true;
    }

    pub(crate) const fn set_replaying(&mut self, is_replaying: bool) {
        self.is_replaying = is_replaying;
        self.is_stored &= is_replaying;
    }

    /// A `version` line has been read.
    pub(crate) const fn note_version(&mut self) {
        self.is_stored = true;
    }

    pub(crate) const fn state(&self) -> &TableState {
        &self.state
    }

    /// Deals anew, behind the record's back, all that `seat` cannot know.
    #[cfg(all(test, feature = "rooms"))]
    pub(crate) fn redeal(&mut self, seat: Seat, seed: u64) {
        let heard = self.log().seen_since(Some(seat).into(), 0);
        self.state.game = self.game().map(|game| game.redeal(seat, heard, seed).into());
        self.history.rebase(self.state.game.as_deref());
    }

    pub(crate) const fn is_for_people(&self) -> bool {
        self.for_people
    }

    pub(crate) const fn defaults(&self) -> Defaults {
        self.defaults
    }

    /// Carries out `change`, adds what happened to `news`, and returns the checkpoint from before it, for
    /// [`Referee::keep`] or [`Referee::roll_back`]. After an objection nothing has changed.
    pub(crate) fn execute(
        &mut self,
        actor: &Actor,
        change: &Change,
        bots: &impl BotNames,
        news: &mut Vec<News>,
    ) -> Result<Checkpoint, Objection> {
        let mut checkpoint = self.checkpoint();
        let outcome = match change {
            Change::Setup(setup) => self.set_up(setup, news),
            Change::Arrange(arrangement) => self.arrange(arrangement, news),
            Change::Seating(seating) => self.change_seats(seating, bots, news),
            Change::Deck(edit) => self.edit_deck(edit, news),
            Change::Move(written) => self.make_move(actor, written, news),
            Change::Timeout => self.time_out(actor, news),
            Change::NextRound => self.next_round(news),
            Change::Abandon => self.take(Step::Abandon, news).map_err(Objection::from),
            Change::New(new) => self.new_match(new, bots, &mut checkpoint, news),
            Change::Rematch => self.rematch(&mut checkpoint, news),
            Change::Reset => {
                self.begin_anew(self.defaults.empty_table(), &mut checkpoint);
                news.push(Notice::Reset.into());
                Ok(())
            }
        };
        match outcome {
            Ok(()) => Ok(checkpoint),
            Err(objection) => {
                self.roll_back(checkpoint);
                Err(objection)
            }
        }
    }

    /// The steps that `change` would take, as commands. Nothing is changed, and no other game may be begun.
    #[cfg_attr(not(feature = "rooms"), expect(dead_code))]
    pub(crate) fn rehearse(
        &mut self,
        actor: &Actor,
        change: &Change,
        bots: &impl BotNames,
    ) -> Result<String, Objection> {
        let names = self.names().clone();
        let first = self.history.steps().len();
        let checkpoint = self.execute(actor, change, bots, &mut Vec::new())?;
        let steps = self.history.steps().get(first..).unwrap_or_default();
        let commands = Commands { names: &names, cards: self.rules().card_box(), steps }.to_string();
        self.roll_back(checkpoint);
        Ok(commands)
    }

    /// Takes a step, records it, and adds its events to the log and to `news`.
    fn take(&mut self, step: Step, news: &mut Vec<News>) -> Result<(), StepError> {
        let first = self.history.log.len();
        self.state.apply(&step, &mut self.history.log)?;
        self.history.record(step, self.state.game.as_deref());
        news.extend(self.history.log.since(first).iter().cloned().map(News::Event));
        Ok(())
    }

    /// The game so far, which prints as a saved game.
    pub(crate) fn record(&self) -> Record<'_> {
        Record {
            rules: self.rules(),
            seed: self.seed(),
            steps: self.history.steps(),
            bots_on: self.state.bots_on,
        }
    }

    /// The numbered events of the match, from which anyone's view of it can be read.
    pub(crate) const fn log(&self) -> &Log {
        &self.history.log
    }

    pub(crate) const fn game(&self) -> Option<&Game> {
        match &self.state.game {
            Some(game) => Some(game),
            None => None,
        }
    }

    pub(crate) fn started(&self) -> Result<&Game, Objection> {
        self.game().ok_or(Objection::NotStarted)
    }

    pub(crate) fn phase(&self) -> Phase {
        self.game().map_or(Phase::Setup, Game::phase)
    }

    pub(crate) fn rules(&self) -> &Rules {
        self.state.setup.rules()
    }

    pub(crate) fn seed(&self) -> u64 {
        self.state.setup.seed()
    }

    pub(crate) const fn names(&self) -> &std::sync::Arc<[Name]> {
        &self.state.names
    }

    pub(crate) fn name(&self, seat: Seat) -> &Name {
        &self.state.names[seat.index()]
    }

    pub(crate) fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        self.state.seats()
    }

    pub(crate) fn seat(&self, name: &At<Name>) -> Result<Seat, Objection> {
        Ok(seat_of(name, self.names())?)
    }
}

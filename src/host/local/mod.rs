//! A referee with bots and files: what the prompt, scripts and hosts give their lines to.

mod driver;
mod host;
mod load;
mod negation;
mod preferences;
mod proofread;
mod readers;
mod run;
mod save;

use rand::TryRng;
use rand::rngs::SysRng;

use self::driver::Driver;
pub(crate) use self::driver::FaultListener;
pub use self::host::HostedTable;
use self::load::Loading;
pub(crate) use self::preferences::Preferences;
#[cfg(feature = "cli")]
pub(crate) use self::proofread::Proofread;
use self::readers::Readers;
use self::save::OwnSaves;
#[cfg(feature = "cli")]
pub(crate) use self::save::file_error;
use crate::bots::Bot;
use crate::bots::interrupt::Interrupt;
use crate::game::cards::Card;
use crate::game::engine::{Event, Game, Seat, SeatSet};
use crate::game::rules::{RuleSet, Rules};
use crate::host::arena::Roster;
use crate::host::files::Storage;
use crate::language::{Line, Venue, Viewpoint, within_limit};
use crate::output::render::people::TextLayout;
use crate::output::render::{Code, Error, Manner, Reply};
use crate::table::interpreter::Interpreter;
use crate::table::referee::{Actor, Defaults, Player, Referee};

/// A table that takes commands.
///
/// ```
/// use uno::{Code, RuleSet, Table};
///
/// let mut table = Table::new(RuleSet::Classic, Some(0));
/// for line in ["players Ann Bob Cy", "hand Ann = red 5, blue 9", "top = red 3", "start"] {
///     table.execute(line)?;
/// }
/// let refusal = table.execute("Ann: b9").unwrap_err();
/// assert_eq!(refusal.code(), Code::NoMatch);
/// assert_eq!(refusal.to_string(), "[9:Blue] does not match [3:Red]; you can play [5:Red] or draw");
/// assert!(table.execute("Ann: r5 uno")?.to_string().starts_with("Ann plays [5:Red]."));
/// # Ok::<(), uno::Error>(())
/// ```
pub struct Table {
    referee: Referee,
    interpreter: Interpreter,
    driver: Driver,
    storage: Storage,
    view: Viewpoint,
    loading: Loading,
    own_saves: OwnSaves,
    preferences: Preferences,
    readers: Readers,
    /// Raised where no one will read a hint or a review, which then only shows whether it is refused.
    skimming: Interrupt,
}

pub(crate) fn random_seed() -> u64 {
    SysRng.try_next_u64().expect("the system gives random bytes")
}

impl Table {
    /// An empty table that shows everyone's cards. Without a seed, it takes a random one.
    pub fn new(set: RuleSet, seed: Option<u64>) -> Self {
        Self {
            referee: Referee::new(Defaults { rules: Rules::new(set), seed, random_seed }),
            interpreter: Interpreter::new(Venue::Program),
            driver: Driver::default(),
            storage: Storage::Disk,
            view: Viewpoint::All,
            loading: Loading::default(),
            own_saves: OwnSaves::default(),
            preferences: Preferences::default(),
            readers: Readers::default(),
            skimming: Interrupt::default(),
        }
    }

    /// Makes `save` and `load` work on memory, so that no command can touch a file.
    #[must_use]
    pub fn in_memory(self) -> Self {
        self.with_storage(Storage::scratch(None))
    }

    /// Makes `kind` a kind of bot, which `bot NAME KIND` then seats. `build` makes one for each seat.
    ///
    /// `kind` must be a word that begins with a letter, and that names no other kind. A bot may be built anew
    /// at any time, and is then told the match so far. If it chooses a move that is not legal, the reply
    /// reports a fault and `random` finishes the round in its seat.
    ///
    /// ```
    /// use uno::{Action, Bot, RuleSet, Rules, Seat, Table, View};
    ///
    /// struct Eager;
    ///
    /// impl Bot for Eager {
    ///     fn begin(&mut self, _: Seat, _: &Rules, _: u64) {}
    ///
    ///     fn choose(&mut self, view: &View<'_>) -> Action {
    ///         view.legal().next().unwrap_or(Action::Wait)
    ///     }
    /// }
    ///
    /// let mut table = Table::new(RuleSet::Party, Some(0));
    /// table.add_bot("eager", || Box::new(Eager))?;
    /// for line in ["players Ann Bob", "bot Ann eager", "bot Bob random", "start"] {
    ///     table.execute(line)?;
    /// }
    /// assert!(table.game().is_some_and(|game| game.champion().is_some()));
    /// # Ok::<(), uno::Error>(())
    /// ```
    pub fn add_bot(
        &mut self,
        kind: &str,
        build: impl Fn() -> Box<dyn Bot> + Send + Sync + 'static,
    ) -> Result<(), Error> {
        self.driver.roster.add_own(kind, Box::new(build)).map_err(|cause| Error::new(Code::BadName, cause))
    }

    /// Runs one line of the language, and then the bots. The command of an `{"as":...}` line may be in everyday
    /// words.
    pub fn execute(&mut self, line: &str) -> Result<Reply, Error> {
        self.execute_line(&Line::new(within_limit(line)?))
    }

    /// The game, once it has been dealt.
    pub const fn game(&self) -> Option<&Game> {
        self.referee.game()
    }

    /// The players in seat order, with every hand.
    pub fn players(&self) -> impl Iterator<Item = Player> {
        self.referee.players()
    }

    /// Who must decide for the round to go on: the player on turn, or the humans whose chance to catch or jump in
    /// holds up the bots. Who has such a chance is a secret, as it tells of their cards.
    pub fn deciders(&self) -> SeatSet {
        self.referee.deciders()
    }

    /// The events of the match from number `first` on, as `seat` saw them or with `None` as a spectator did. Each
    /// comes with its number, and with the cards that it showed to that seat.
    ///
    /// Numbers count from 0 in each match. `undo` takes events back, and their numbers are then used again.
    pub fn events_since(
        &self,
        seat: Option<Seat>,
        first: usize,
    ) -> impl Iterator<Item = (usize, Event, &[Card])> {
        let seen = self.referee.log().seen_since(seat.into(), first).enumerate();
        seen.map(move |(offset, (event, cards))| (first + offset, event, cards))
    }

    /// The game as a script that replays it exactly: what `save` writes.
    pub fn saved_game(&self) -> String {
        self.referee.record().to_string()
    }
}

/// What the front ends need besides.
impl Table {
    pub(crate) fn with_storage(self, storage: Storage) -> Self {
        Self { storage, ..self }
    }

    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub(crate) fn with_bots(self, roster: Roster, on_fault: FaultListener) -> Self {
        Self { driver: Driver::new(roster, Some(on_fault)), ..self }
    }

    /// Spends no time on hints and reviews.
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub(crate) fn skimming(self) -> Self {
        self.skimming.set(true);
        self
    }

    /// At the prompt, the bots move only when [`Table::move_a_bot`] is called.
    pub(crate) fn with_venue(mut self, venue: Venue) -> Self {
        self.interpreter = Interpreter::new(venue);
        if venue == Venue::Prompt {
            self.view = Viewpoint::Turn;
            self.referee.seat_people();
        }
        if venue == Venue::Chat {
            self.referee.use_several_screens();
        }
        self
    }

    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub(crate) const fn preferences(&self) -> Preferences {
        self.preferences
    }

    /// How to lay out text for people on a screen of `width` columns.
    pub(crate) const fn layout(&self, width: usize) -> TextLayout {
        TextLayout { manner: Manner::at(self.venue()), width, order: self.preferences.order }
    }

    pub(crate) const fn referee(&self) -> &Referee {
        &self.referee
    }

    pub(crate) const fn roster(&self) -> &Roster {
        &self.driver.roster
    }

    pub(crate) const fn venue(&self) -> Venue {
        self.interpreter.venue()
    }

    /// Forgets what has been asked, so that the next line is a command.
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub(crate) fn drop_questions(&mut self) {
        self.interpreter.drop_questions();
    }

    /// Whoever gives a command without a prefix.
    pub(crate) fn actor(&self) -> Actor {
        self.referee.table_actor(&self.view)
    }

    /// Whether several humans take turns at one screen.
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub(crate) fn is_shared(&self) -> bool {
        self.view == Viewpoint::Turn && self.referee.humans().len() > 1
    }
}

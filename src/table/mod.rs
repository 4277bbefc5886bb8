//! A referee with bots and files: what the prompt, scripts and hosts give their lines to.

mod driver;
mod host;
mod load;
mod negation;
mod preferences;
mod run;
mod save;

use std::hash::{BuildHasher, RandomState};

use rand::TryRng;
use rand::rngs::SysRng;

use self::driver::Driver;
pub(crate) use self::driver::FaultListener;
pub(crate) use self::host::ForHosts;
pub use self::host::HostedTable;
use self::load::Loading;
pub(crate) use self::preferences::Preferences;
pub(crate) use self::run::Intent;
use crate::arena::Roster;
use crate::bots::Bot;
use crate::cards::Card;
use crate::engine::{Event, Game, Seat, SeatSet};
use crate::files::Storage;
use crate::language::{Line, Phrasebook, SourceError, Viewpoint};
use crate::listen::Listener;
use crate::referee::{Actor, Defaults, Player, Referee};
use crate::render::people::Page;
use crate::render::{Code, Error, Manner, Reply};
use crate::rules::{RuleSet, Rules};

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
    driver: Driver,
    storage: Storage,
    view: Viewpoint,
    loading: Loading,
    preferences: Preferences,
    company: Company,
    phrasebook: Phrasebook,
}

/// Who gives a table its lines.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Company {
    /// A script file. Every line must be in the grammar.
    Script,
    /// A program, which may pass on what people say in `{"as":...}` lines.
    Program,
    /// The same, but it has asked for the people's wording.
    Host,
    /// People at a keyboard. The bots then move only when [`Table::move_a_bot`] is called.
    Prompt,
}

impl Company {
    const fn manner(self) -> Manner {
        match self {
            Self::Script | Self::Program => Manner::Transcript,
            Self::Host => Manner::Chat,
            Self::Prompt => Manner::Terminal,
        }
    }
}

fn random_seed() -> u64 {
    SysRng.try_next_u64().unwrap_or_else(|_| RandomState::new().hash_one(std::time::SystemTime::now()))
}

impl Table {
    /// An empty table that shows everyone's cards. Without a seed, it takes a random one.
    pub fn new(set: RuleSet, seed: Option<u64>) -> Self {
        Self {
            referee: Referee::new(Defaults { rules: Rules::new(set), seed, random_seed }),
            driver: Driver::default(),
            storage: Storage::Disk,
            view: Viewpoint::All,
            loading: Loading::default(),
            preferences: Preferences::default(),
            company: Company::Program,
            phrasebook: Phrasebook::default(),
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
        if Line::is_too_long(line) {
            return Err(SourceError::TooLong.into());
        }
        self.execute_line(&Line::new(line))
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

    pub(crate) fn with_bots(self, roster: Roster, on_fault: FaultListener) -> Self {
        Self { driver: Driver::new(roster, Some(on_fault)), ..self }
    }

    pub(crate) fn with_company(mut self, company: Company) -> Self {
        self.company = company;
        if company == Company::Prompt {
            self.view = Viewpoint::Turn;
            self.referee.set_for_people(true);
        }
        self
    }

    pub(crate) const fn preferences(&self) -> Preferences {
        self.preferences
    }

    /// How to lay out text for people on a screen of `width` columns.
    pub(crate) const fn page(&self, width: usize) -> Page {
        Page { manner: self.company.manner(), width, order: self.preferences.order }
    }

    pub(crate) const fn referee(&self) -> &Referee {
        &self.referee
    }

    pub(crate) const fn roster(&self) -> &Roster {
        &self.driver.roster
    }

    pub(crate) fn listener(&self) -> Listener<'_> {
        Listener {
            referee: &self.referee,
            actor: self.actor(),
            kinds: self.roster(),
            manner: self.company.manner(),
        }
    }

    /// Whoever gives a command without a prefix.
    pub(crate) fn actor(&self) -> Actor {
        self.referee.table_actor(&self.view)
    }

    /// Whether several humans take turns at one screen.
    pub(crate) fn is_shared(&self) -> bool {
        self.view == Viewpoint::Turn && self.referee.humans().len() > 1
    }
}

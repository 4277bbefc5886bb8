//! A referee with clocks and many audiences.
//!
//! A [`Room`] takes [`Input`]s, each with its instant, and gives [`Output`]s. It has no socket, no thread and no
//! clock of its own. Every change is an entry of its [`Journal`], and every entry is one push.

mod bots;
mod clock;
mod commit;
mod door;
mod duties;
mod entry;
mod hosting;
mod journal;
mod keys;
mod ledger;
mod lines;
mod members;
mod push;
mod retry;
mod seating;
mod seats;
#[cfg(test)]
mod tests;
mod wire;

use std::collections::BTreeMap;
use std::io;
use std::mem::take;
use std::time::{Duration, Instant};

pub(crate) use self::door::Entrance;
pub(crate) use self::entry::Damage;
pub(crate) use self::journal::{Journal, MemoryJournal};
pub(crate) use self::keys::{RoomCode, Token};
pub(crate) use self::wire::{Request, Response, Ticket, WireFormat};

use self::bots::{Bots, DatedThought};
use self::clock::Clocks;
use self::keys::TokenHash;
use self::ledger::Ledger;
use crate::bots::interrupt::Interrupt;
use crate::game::rules::Rules;
use crate::host::arena::Roster;
use crate::language::{Locale, Venue};
use crate::output::protocol::Farewell;
use crate::output::render::Reply;
use crate::table::interpreter::Interpreter;
use crate::table::referee::{GameId, Objection};

/// Tells a connection from all others of its server.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct GuestId(pub u64);

pub(crate) enum Input {
    Enter(GuestId, Ticket, Entrance),
    Line(GuestId, Request),
    /// The connection has ended.
    Gone(GuestId),
    /// The instant of [`Room::next_wake`] has come.
    Tick,
    /// The room is to close if it [is abandoned](Room::is_abandoned), since its opener wants another.
    GiveWay,
    /// What a [`Job`] gave.
    Done(JobResult),
}

/// What a [`Job`] has worked out.
pub(crate) enum JobResult {
    Thought(Box<DatedThought>),
    /// A hint or a review of the game with this id.
    Studied(GuestId, Ticket, GameId, Box<Result<Reply, Objection>>),
    /// A job for a guest was interrupted.
    Dropped(GuestId, Ticket),
    Nothing,
}

pub(crate) enum Output {
    /// Pushes, a line of the wire each.
    Tell(GuestId, Vec<String>),
    /// The one answer to a guest's line or entry. In prose it may be empty.
    Answer(GuestId, String),
    /// The answer to an entry that was refused. The guest is not in the room.
    TurnAway(GuestId, String),
    Dismiss(GuestId, Farewell),
    /// The guest has chosen this language, which their later tickets are to bear.
    Language(GuestId, Locale),
    Work(Job),
    /// Work that only one guest waits for. It ends at once when its interrupt is raised.
    WorkFor(GuestId, Job, Interrupt),
}

/// Work that must not hold up the room. Its result comes back as [`Input::Done`].
pub(crate) struct Job {
    pub effort: Effort,
    pub run: Box<dyn FnOnce() -> JobResult + Send>,
}

/// What a [`Job`] may take long over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Effort {
    Slight,
    Search,
    /// Seconds of work, for which no search must be kept waiting.
    Review,
    /// Waiting for an outside bot.
    Program,
}

/// What all the rooms of a server share.
#[derive(Clone, Default)]
pub(crate) struct RoomConfig {
    pub roster: Roster,
    pub max_watchers: Option<usize>,
    /// How long a room lives after the last word from a player.
    pub idle_life: Option<Duration>,
}

pub(crate) struct Room {
    code: RoomCode,
    config: RoomConfig,
    ledger: Ledger,
    interpreter: Interpreter,
    journal: Box<dyn Journal>,
    guests: BTreeMap<GuestId, Guest>,
    clocks: Clocks,
    bots: Bots,
    outputs: Vec<Output>,
    reviewed: Option<retry::Reviewed>,
    is_closed: bool,
}

/// A connection that is in the room.
#[derive(Clone)]
struct Guest {
    format: WireFormat,
    locale: Locale,
    role: Role,
}

#[derive(Clone)]
enum Role {
    Member(TokenHash),
    /// With the token that they get if they join.
    Watcher(Token),
}

impl Input {
    /// The language of whoever is to be answered.
    fn locale(&self) -> Locale {
        match self {
            Self::Enter(_, ticket, _)
            | Self::Line(_, Request { ticket, .. })
            | Self::Done(JobResult::Studied(_, ticket, ..) | JobResult::Dropped(_, ticket)) => ticket.locale,
            Self::Gone(_) | Self::Tick | Self::GiveWay | Self::Done(_) => Locale::ENGLISH,
        }
    }
}

impl Guest {
    const fn token(&self) -> Option<&TokenHash> {
        if let Role::Member(token) = &self.role { Some(token) } else { None }
    }
}

impl Room {
    /// An empty room. It closes again unless its first input seats someone.
    pub(crate) fn open(
        code: RoomCode,
        config: RoomConfig,
        rules: Rules,
        seed: u64,
        mut journal: Box<dyn Journal>,
        now: Instant,
    ) -> io::Result<Self> {
        let ledger = Ledger::new(rules.hiding_draws(), seed);
        journal.replace(&ledger.restatement())?;
        Ok(Self::with(code, config, ledger, journal, Clocks::new(now, Duration::ZERO)))
    }

    /// The room that `journal` tells of, whose players have been silent for `idle`. A torn end is cut off.
    pub(crate) fn restore(
        code: RoomCode,
        config: RoomConfig,
        mut journal: Box<dyn Journal>,
        idle: Duration,
        now: Instant,
    ) -> Result<Self, Damage> {
        let bytes = journal.read()?;
        let text = entry::sound_part(&bytes)?;
        let ledger = Ledger::replay(text, u64::MAX, |_, _| {})?.0;
        journal.cut_to(text.len());
        let mut clocks = Clocks::new(now, idle);
        clocks.follow(&ledger);
        Ok(Self::with(code, config, ledger, journal, clocks))
    }

    fn with(
        code: RoomCode,
        config: RoomConfig,
        ledger: Ledger,
        journal: Box<dyn Journal>,
        clocks: Clocks,
    ) -> Self {
        Self {
            code,
            config,
            ledger,
            interpreter: Interpreter::new(Venue::Room),
            journal,
            guests: BTreeMap::new(),
            clocks,
            bots: Bots::default(),
            outputs: Vec::new(),
            reviewed: None,
            is_closed: false,
        }
    }

    pub(crate) fn handle(&mut self, input: Input, now: Instant) -> Vec<Output> {
        self.clocks.now = now;
        input.locale().during(|| self.take_in(input));
        self.do_what_is_due();
        take(&mut self.outputs)
    }

    fn take_in(&mut self, input: Input) {
        match input {
            Input::Enter(guest, ticket, entrance) => self.let_in(guest, &ticket, entrance),
            Input::Line(guest, request) => self.hear(guest, request),
            Input::Gone(guest) => drop(self.guests.remove(&guest)),
            Input::Done(JobResult::Thought(thought)) => self.act_on(*thought),
            Input::Done(JobResult::Studied(guest, ticket, game, reply)) => {
                self.give_findings(guest, &ticket, game, *reply)
            }
            Input::Done(JobResult::Dropped(guest, ticket)) => self.give_up(guest, &ticket),
            Input::GiveWay if self.is_abandoned() => self.close(),
            Input::Tick | Input::GiveWay | Input::Done(JobResult::Nothing) => {}
        }
    }

    /// Whether the room has ended for good, and taken its journal with it.
    pub(crate) const fn is_closed(&self) -> bool {
        self.is_closed
    }

    /// Whether this is one person's game against bots, and no one is connected to it.
    pub(crate) fn is_abandoned(&self) -> bool {
        self.guests.is_empty() && self.ledger.data.members.len() == 1 && self.ledger.taken_seats().count() > 1
    }

    fn close(&mut self) {
        let guests = take(&mut self.guests).into_keys();
        self.outputs.extend(guests.map(|guest| Output::Dismiss(guest, Farewell::RoomClosed)));
        self.journal.remove();
        self.is_closed = true;
    }
}

//! A game with people at it: names, seats, rights, the log, undo and saved games.
//!
//! [`Table::execute`] is the one interpreter behind the prompt, scripts and hosts.

mod arrange;
mod deck;
mod drive;
mod error;
mod expect;
mod explain;
mod history;
mod load;
mod look;
mod moves;
mod player;
mod position;
mod render;
mod reply;
mod script;
mod seating;
mod setup;
mod storage;

use std::sync::Arc;

pub(crate) use error::Retry;
pub use error::{Code, Error};
pub use player::Player;
pub(crate) use render::{Voice, help_topics, json_line};
pub(crate) use reply::FaultReport;
pub use reply::Reply;
pub(crate) use script::Script;
pub(crate) use storage::{Storage, is_saved_game, write_atomically, write_saved_game};

use self::drive::Minds;
use self::history::{Checkpoint, History};
use self::load::Loading;
use self::position::Position;
use self::reply::{Answer, Notice};
use crate::arena::Program;
use crate::engine::{Game, Seat};
use crate::interrupt::Interrupt;
use crate::language::{Command, Flow, Line, Look, MAX_LINE, SourceError, Statement, Viewpoint};
use crate::protocol::Eyes;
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
    now: Position,
    history: History,
    view: Viewpoint,
    minds: Minds,
    /// The rule set and the seed that `reset` returns to; no seed means a random one each time.
    start: (RuleSet, Option<u64>),
    storage: Storage,
    programs: Vec<Arc<Program>>,
    interrupt: Interrupt,
    loading: Loading,
}

/// Whether a command is meant, or only tried because it stands after `!`.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Intent {
    Do,
    Try,
}

impl Table {
    /// An empty table that shows everyone's cards. Without a seed, it takes a random one.
    pub fn new(set: RuleSet, seed: Option<u64>) -> Self {
        Self {
            now: Position::new(Rules::new(set), seed.unwrap_or_else(setup::random_seed)),
            history: History::default(),
            view: Viewpoint::All,
            minds: Minds::default(),
            start: (set, seed),
            storage: Storage::Disk,
            programs: Vec::new(),
            interrupt: Interrupt::default(),
            loading: Loading::default(),
        }
    }

    /// Makes `save` and `load` work on memory, so that no command can touch a file.
    #[must_use]
    pub fn in_memory(self) -> Self {
        self.with_storage(Storage::scratch(None))
    }

    pub(crate) fn with_storage(self, storage: Storage) -> Self {
        Self { storage, ..self }
    }

    pub(crate) fn with_programs(self, programs: Vec<Arc<Program>>, interrupt: Interrupt) -> Self {
        Self { programs, interrupt, ..self }
    }

    pub(crate) fn with_view(self, view: Viewpoint) -> Self {
        Self { view, ..self }
    }

    /// The game, once it has been dealt.
    pub const fn game(&self) -> Option<&Game> {
        self.now.game.as_ref()
    }

    pub(crate) fn programs(&self) -> &[Arc<Program>] {
        &self.programs
    }

    /// Runs one line of the language, and then the bots.
    pub fn execute(&mut self, line: &str) -> Result<Reply, Error> {
        if line.len() > MAX_LINE {
            return Err(SourceError::TooLong.into());
        }
        self.execute_line(&Line::new(line))
    }

    pub(crate) fn execute_line(&mut self, line: &Line<'_>) -> Result<Reply, Error> {
        if line.is_blank() {
            return Ok(self.reply());
        }
        let intent = if line.is_negated() { Intent::Try } else { Intent::Do };
        let outcome = line.parse().map_err(Error::from).and_then(|statement| {
            let reply = self.run(&statement, intent).map_err(|error| error.at(statement.command.span))?;
            Ok((reply, statement.command.span))
        });
        match (outcome, intent) {
            (Ok((reply, _)), Intent::Do) => Ok(reply),
            (Ok((_, span)), Intent::Try) => Err(Error::new(
                Code::NotRefused,
                "this command is allowed, but `!` says that it must be refused",
            )
            .at(span)),
            (Err(error), Intent::Do) => Err(error),
            (Err(error), Intent::Try) => {
                Ok(self.reply().answering(Answer::Refused { refused: error.placed(line.text()) }))
            }
        }
        .map_err(|error| error.placed(line.text()))
    }

    fn run(&mut self, statement: &Statement, intent: Intent) -> Result<Reply, Error> {
        let command = &statement.command.value;
        let speaker = statement.speaker.as_ref().map(|name| self.seat(name)).transpose()?;
        if let Some(seat) = speaker {
            self.check_rights(seat, command)?;
        }
        let mut reply = self.reply();
        match command {
            Command::Look(look) => reply.answer = Some(self.look(look, speaker)?),
            Command::Expect(fact) => self.expect(fact)?,
            Command::View(view) => self.set_view(view, intent, &mut reply)?,
            Command::Flow(Flow::Quit) => reply.quit = true,
            Command::Flow(Flow::Save(file)) => self.save(file, intent, &mut reply)?,
            Command::Flow(Flow::Load(file)) => self.load(file, intent, &mut reply)?,
            Command::Flow(Flow::Undo(count)) => self.undo(*count, intent, &mut reply)?,
            _ => self.change(command, speaker, intent, &mut reply)?,
        }
        // A move is told to whoever made it, though the turn has passed on.
        if !matches!(command, Command::Move(_)) || self.game().is_none() {
            reply.eyes = self.eyes();
        }
        (reply.names, reply.rules) = (self.now.names.clone(), *self.rules());
        reply.speaker = speaker.filter(|_| self.game().is_some() || reply.answer.is_some());
        Ok(reply)
    }

    /// Runs a command that may change the game. Rolling back here is what makes every refusal harmless.
    fn change(
        &mut self,
        command: &Command,
        speaker: Option<Seat>,
        intent: Intent,
        reply: &mut Reply,
    ) -> Result<(), Error> {
        let mut checkpoint = self.checkpoint();
        let outcome = match command {
            Command::Setup(setup) => self.set_up(setup, &mut checkpoint, reply),
            Command::Arrange(arrangement) => self.arrange(arrangement, reply),
            Command::Seating(seating) => self.change_seats(seating, reply),
            Command::Deck(command) => self.deck(command, reply),
            Command::Move(written) => self.make_move(written, speaker, reply),
            Command::Flow(Flow::Auto) => self.check_auto(),
            _ => self.next_round(reply),
        };
        if outcome.is_err() || intent == Intent::Try {
            self.restore(checkpoint);
            return outcome;
        }
        let auto = matches!(command, Command::Flow(Flow::Auto));
        if auto || self.has_changed(&checkpoint) || matches!(command, Command::Seating(_)) {
            self.drive(auto, reply);
            self.tell_standing(reply);
        }
        if self.has_changed(&checkpoint) && !self.is_replayed_reply(command, speaker) {
            self.history.push(checkpoint);
        }
        Ok(())
    }

    /// A player may move, and look at what that player may see.
    fn check_rights(&self, seat: Seat, command: &Command) -> Result<(), Error> {
        let name = self.name(seat);
        let refusal = match command {
            Command::Look(Look::Hand(Some(owner))) if self.seat(owner)? != seat => {
                "may not see another player's hand"
            }
            Command::Move(_) | Command::Look(_) => return Ok(()),
            _ => "may only move and look; this command is the table's",
        };
        Err(Error::new(Code::NotAllowed, format!("{name} {refusal}")))
    }

    fn reply(&self) -> Reply {
        Reply::new(self.now.names.clone(), *self.rules(), self.eyes())
    }

    fn undo(&mut self, count: usize, intent: Intent, reply: &mut Reply) -> Result<(), Error> {
        self.history.check_undo(count)?;
        if intent == Intent::Do {
            for _ in 0..count {
                if let Some(checkpoint) = self.history.pop() {
                    self.restore(checkpoint);
                }
            }
            self.minds = Minds::default();
            reply.notice(Notice::Undone { count });
            self.tell_standing(reply);
        }
        Ok(())
    }

    fn checkpoint(&self) -> Checkpoint {
        self.history.checkpoint(self.now.clone())
    }

    fn restore(&mut self, checkpoint: Checkpoint) {
        self.now = self.history.rewind(checkpoint);
    }

    fn has_changed(&self, since: &Checkpoint) -> bool {
        self.history.has_grown(since) || !self.now.is_configured_as(&since.position)
    }

    /// Whose secrets a reply to a command without a prefix shows.
    pub(crate) fn eyes(&self) -> Eyes {
        let seat = match &self.view {
            Viewpoint::All => return Eyes::All,
            Viewpoint::Public => None,
            Viewpoint::Player(name) => {
                self.names().iter().position(|seated| seated == name).and_then(Seat::new)
            }
            Viewpoint::Turn if self.humans().len() == 1 => self.humans().iter().next(),
            Viewpoint::Turn => self.speaker().filter(|&seat| self.humans().contains(seat)),
        };
        seat.map_or(Eyes::Public, Eyes::Seat)
    }
}

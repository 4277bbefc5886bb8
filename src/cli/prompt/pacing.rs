//! Showing what a command did, and then the bots' moves, one by one at a pace that can be followed.

use std::io::{self, Write};
use std::time::Duration;

use super::Prompt;
use super::entry::Expecting;
use super::handover::Pause;
use super::keys::Keys;
use crate::cli::failure::Failure;
use crate::game::engine::{Game, Seat};
use crate::language::{Change, Control, Preference, TableCommand, say};
use crate::output::render::people::recount;
use crate::output::render::{Data, Reply};
use crate::table::interpreter::Operation;
use crate::table::referee::Answer;

/// The least time that is left to begin typing a forgotten UNO, and how many paces it is otherwise.
const SHORTEST_MOMENT: Duration = Duration::from_secs(2);
const PACES_IN_A_MOMENT: u32 = 4;

/// The kind of command that may have changed what is on the table.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum ChangeKind {
    Move,
    /// `auto` or `load`: whatever happened in it was no one's own play.
    Replay,
    Other,
}

impl ChangeKind {
    pub(super) const fn of(operation: &Operation) -> Option<Self> {
        match operation {
            Operation::Change(Change::Move(_)) => Some(Self::Move),
            Operation::Change(_) => Some(Self::Other),
            Operation::Control(Control::Table(command)) => match command {
                TableCommand::Undo(_) | TableCommand::View(_) | TableCommand::Prefer(Preference::Sort(_)) => {
                    Some(Self::Other)
                }
                TableCommand::Auto | TableCommand::Load(_) => Some(Self::Replay),
                TableCommand::Version(_) | TableCommand::Save { .. } | TableCommand::Prefer(_) => None,
            },
            Operation::Nothing | Operation::Answer(_) | Operation::Study(_) | Operation::Control(_) => None,
        }
    }
}

impl Prompt {
    pub(super) fn show_answer(&self, reply: &Reply) -> Result<(), Failure> {
        let answer = self.layout().answer(reply, self.table.referee());
        // A position is there to be copied, so its lines must stay whole.
        if matches!(reply.data, Some(Data::Answer(Answer::Position { .. }))) {
            return Ok(writeln!(io::stdout(), "{answer}")?);
        }
        Ok(self.screen.say(&answer)?)
    }

    pub(super) fn show_change(&mut self, reply: &Reply, cause: ChangeKind) -> Result<(), Failure> {
        self.expecting = Expecting::Command;
        self.autosave(cause == ChangeKind::Move);
        self.faults.check_started()?;
        let news = self.take_in(reply, cause)?;
        self.screen.say(&news)?;
        self.go_on(true)
    }

    /// Shows a game that has been resumed, or dealt by a file at the start.
    pub(super) fn take_up_game(&mut self) -> Result<(), Failure> {
        self.faults.check_started()?;
        self.handover.begin(&self.table);
        self.recap()?;
        self.autosave(false);
        self.go_on(true)
    }

    /// A game that is played with hindsight must not take the place of the one that `resume` goes on with.
    fn autosave(&mut self, played: bool) {
        if !self.stats.ignores(self.table.referee()) {
            self.autosaves.keep(self.table.referee(), played);
        }
    }

    /// Tells the latest events again.
    pub(super) fn recap(&self) -> Result<(), Failure> {
        let referee = self.table.referee();
        let told =
            recount(referee.log().recap(), self.handover.audience(&self.table), self.layout().voice(referee));
        Ok(self.screen.say(&told)?)
    }

    /// Counts the result in `reply`, hides a hand that must now be hidden, and returns what there is to tell.
    fn take_in(&mut self, reply: &Reply, cause: ChangeKind) -> Result<String, Failure> {
        if cause != ChangeKind::Replay {
            self.stats.count(self.table.referee(), reply);
        }
        let was_shared = self.handover.is_shared();
        if self.handover.follow(&self.table, reply) {
            self.screen.clear()?;
        }
        let is_shared = was_shared || self.table.is_shared();
        let audience = if is_shared { self.handover.audience(&self.table) } else { reply.reader };
        Ok(self.layout().news(reply, audience))
    }

    pub(super) fn go_on_after_the_moment(&mut self) -> Result<(), Failure> {
        self.go_on(false)
    }

    /// Lets the bots move until a human must decide, and shows that human the table.
    fn go_on(&mut self, with_moment: bool) -> Result<(), Failure> {
        let keys = Keys::watch();
        let pace = Duration::from_millis(self.table.preferences().pace.into());
        if with_moment && self.leave_a_moment(&keys, pace)? {
            self.hurried = false;
            self.expecting = Expecting::Call;
            return Ok(());
        }
        let mut moved = false;
        while let Some(reply) = self.table.move_a_bot() {
            moved = true;
            self.faults.check_started()?;
            // The wait comes after the choice, and only for a move that shows. A pause before a silent one, such
            // as keeping a drawn card, would tell of the bot's hand.
            let news = self.take_in(&reply, ChangeKind::Other)?;
            if !news.is_empty() && !self.hurried {
                self.hurried = keys.wait(pace, self.table.roster().interrupt());
            }
            self.screen.say(&news)?;
        }
        drop(keys);
        if moved {
            self.autosave(false);
        }
        self.show_table()
    }

    /// If a human has forgotten the call and a bot is about to move, waits, and tells whether a key was pressed.
    fn leave_a_moment(&self, keys: &Keys, pace: Duration) -> Result<bool, Failure> {
        let referee = self.table.referee();
        let forgetful = referee.game().and_then(Game::exposed).filter(|&seat| referee.is_human(seat));
        if forgetful.is_none() || referee.bot_to_move().is_none() {
            return Ok(false);
        }
        self.screen.say(&say!("prompt-say-uno"))?;
        let moment = SHORTEST_MOMENT.max(pace * PACES_IN_A_MOMENT);
        Ok(self.hurried || keys.wait(moment, self.table.roster().interrupt()))
    }

    /// Shows the table to whoever must decide, or asks for them to come to the keyboard.
    pub(super) fn show_table(&mut self) -> Result<(), Failure> {
        let referee = self.table.referee();
        let text = match self.handover.pause(&self.table) {
            Some(Pause::Fetch(seat)) => say!("prompt-pass-keyboard", player = referee.name(seat)),
            Some(Pause::Chance) => say!("prompt-chance"),
            None if self.is_replaying() => self.layout().table_alone(referee, &self.table.actor()),
            None => self.layout().table(referee, &self.table.actor()),
        };
        if self.handover.pause(&self.table).is_some() {
            // An Enter that was typed ahead must not end the pause.
            self.editor.drop_type_ahead()?;
            self.hurried = false;
        }
        if !text.is_empty() {
            self.screen.say(&format!("\n{text}"))?;
        }
        Ok(())
    }

    /// Gives the keyboard to `seat`, with the secrets that they have missed.
    pub(super) fn hand_over(&mut self, seat: Seat) -> Result<(), Failure> {
        let missed = self.handover.complete(seat, &self.table);
        let told =
            recount(&missed, self.handover.audience(&self.table), self.layout().voice(self.table.referee()));
        for event in told.lines() {
            self.screen.say(&say!("prompt-earlier", event))?;
        }
        self.show_table()
    }
}

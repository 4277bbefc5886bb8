//! The prompt.

mod autosave;
mod complete;
mod editor;
mod handover;
mod panel;
mod screen;

use std::path::PathBuf;

use etcetera::BaseStrategy;

pub(super) use self::autosave::Autosaves;
use self::editor::{Editor, Typed};
use self::handover::{Handover, Pause};
use self::screen::Screen;
use super::args::{Common, on_ctrl_c};
use super::faults::Faults;
use super::{Failure, Status};
use crate::arena::Program;
use crate::engine::{Phase, Seat};
use crate::interrupt::Interrupt;
use crate::language::Viewpoint;
use crate::protocol::Eyes;
use crate::table::{Error, Reply, Retry, Table};

/// Where the history and the autosaves are kept.
fn state_folder() -> Option<PathBuf> {
    let base = etcetera::choose_base_strategy().ok()?;
    Some(base.state_dir().unwrap_or_else(|| base.data_dir()).join("uno"))
}

struct Prompt {
    table: Table,
    editor: Editor,
    screen: Screen,
    autosaves: Autosaves,
    handover: Handover,
    faults: Faults,
    interrupt: Interrupt,
    prefill: Retry,
}

pub(super) fn run(common: &Common, resume: bool) -> Result<Status, Failure> {
    // In this order, because the editor takes Ctrl-C for itself when it opens.
    let editor = Editor::open()?;
    let interrupt = on_ctrl_c();
    let table = common.table(None, &interrupt)?.with_view(Viewpoint::Turn);
    let faults = Faults::new(table.programs(), None);
    let (screen, autosaves, handover) = (Screen::default(), Autosaves::open(), Handover::default());
    let mut prompt =
        Prompt { table, editor, screen, autosaves, handover, faults, interrupt, prefill: Retry::default() };
    prompt.screen.width = prompt.editor.width();
    if resume {
        let reply = prompt.autosaves.resume(&mut prompt.table)?;
        prompt.faults.report_all(&reply.faults)?;
        prompt.screen.say("Your game is back; `log` shows the round so far.")?;
        prompt.show_change(reply)?;
    } else {
        prompt
            .screen
            .say("UNO. Type `new` to play against two bots, or `help`.\nTab completes, and Ctrl-D leaves.")?;
    }
    while prompt.step()? {}
    if prompt.autosaves.is_current() && prompt.table.phase() != Phase::MatchOver {
        let flags = Program::flags(prompt.table.programs());
        prompt.screen.say(&format!("Your game is kept: `uno --resume{flags}` goes on with it."))?;
    }
    Ok(prompt.faults.status())
}

impl Prompt {
    /// Reads and answers one entry, and tells whether to go on.
    fn step(&mut self) -> Result<bool, Failure> {
        let pause = self.handover.pause();
        let (label, phrases) = match pause {
            Some(pause) => (pause.request(&self.table), Vec::new()),
            None => (self.label(), complete::phrases(&self.table)),
        };
        let entry = match self.editor.read(&label, &std::mem::take(&mut self.prefill), phrases) {
            Typed::End => return Ok(false),
            Typed::Cancelled => return Ok(true),
            Typed::Line(entry) if entry.trim().is_empty() => match pause {
                Some(Pause::Fetch(seat)) => return self.hand_over(seat).map(|()| true),
                Some(Pause::Chance) => "wait".to_owned(),
                None => self.on_enter(),
            },
            Typed::Line(entry) => {
                self.editor.remember(&entry);
                entry
            }
        };
        self.screen.width = self.editor.width();
        // A paste can hold several lines.
        let lines = || entry.split(['\n', '\r']);
        if pause.is_some_and(|pause| !lines().all(|line| pause.admits(line))) {
            let open = "`uno`, `catch`, `NAME: MOVE`, `undo`, `save`, `score`, `help` and `quit`";
            self.screen
                .say(&format!("Press Enter alone first. While the hands are hidden, only {open} work."))?;
            return Ok(true);
        }
        for line in lines() {
            self.interrupt.set(false);
            match self.table.execute(line) {
                Ok(reply) if reply.is_quit() => return Ok(false),
                Ok(reply) => self.show(reply)?,
                Err(error) => return self.refuse(&error, &label, line).map(|()| true),
            }
        }
        Ok(true)
    }

    fn label(&self) -> String {
        match self.table.eyes() {
            Eyes::Seat(seat) if self.table.is_shared() => format!("{}> ", self.table.name(seat)),
            _ => "uno> ".to_owned(),
        }
    }

    fn hand_over(&mut self, seat: Seat) -> Result<(), Failure> {
        self.screen.say(&self.handover.complete(seat))?;
        Ok(self.screen.say(&panel::panel(&self.table))?)
    }

    /// The command that Enter alone stands for.
    fn on_enter(&self) -> String {
        let on_turn = self.table.game().and_then(|game| game.turn());
        match self.table.awaited().next() {
            Some(seat) if self.table.speaker() == Some(seat) => {
                format!("{}: wait", self.table.name(seat).written())
            }
            _ if self.table.phase() == Phase::RoundOver => "next".to_owned(),
            _ if on_turn.is_some_and(|seat| !self.table.humans().contains(seat)) => "bots on".to_owned(),
            _ => String::new(),
        }
    }

    fn show(&mut self, reply: Reply) -> Result<(), Failure> {
        if !reply.has_news() {
            return Ok(self.screen.say(&reply.to_string())?);
        }
        self.autosaves.keep(&self.table);
        self.faults.report_all(&reply.faults)?;
        self.show_change(reply)
    }

    fn show_change(&mut self, mut reply: Reply) -> Result<(), Failure> {
        reply.drop_standing();
        let was_paused = self.handover.pause().is_some();
        self.handover.follow(&self.table, &reply);
        let paused = self.handover.pause().is_some();
        if paused && !was_paused {
            self.screen.clear()?;
        }
        if paused || was_paused {
            reply.make_public();
        }
        self.screen.say(&reply.to_string())?;
        if !paused {
            self.screen.say(&panel::panel(&self.table))?;
        }
        Ok(())
    }

    fn refuse(&mut self, error: &Error, label: &str, line: &str) -> Result<(), Failure> {
        if let Some(Retry { before, after }) = error.retry() {
            let prefix = line
                .split_once(':')
                .filter(|(name, _)| !name.contains('['))
                .map(|(name, _)| format!("{name}: "));
            self.prefill = Retry { before: prefix.unwrap_or_default() + before, after };
        }
        Ok(self.screen.complain(error, label, line)?)
    }
}

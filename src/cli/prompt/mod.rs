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
use self::handover::Handover;
use self::screen::Screen;
use super::args::{Common, on_ctrl_c};
use super::faults::Faults;
use super::{Failure, Status};
use crate::engine::Phase;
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
    let interrupt = on_ctrl_c();
    let table = common.table(None, &interrupt)?.with_view(Viewpoint::Turn);
    let (editor, faults) = (Editor::open()?, Faults::new(table.programs(), None));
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
        prompt.screen.say("Your game is kept: `uno --resume` goes on with it.")?;
    }
    Ok(prompt.faults.status())
}

impl Prompt {
    /// Reads and answers one entry, and tells whether to go on.
    fn step(&mut self) -> Result<bool, Failure> {
        if let Some(seat) = self.handover.awaits() {
            let request = format!("Pass the keyboard to {}, then press Enter. ", self.table.name(seat));
            match self.editor.read(&request, &Retry::default(), Vec::new()) {
                Typed::End => return Ok(false),
                Typed::Line(line) if line.trim().eq_ignore_ascii_case("quit") => return Ok(false),
                Typed::Cancelled => {}
                Typed::Line(_) => {
                    self.screen.say(&self.handover.complete())?;
                    self.screen.say(&panel::panel(&self.table))?;
                }
            }
            return Ok(true);
        }
        let label = match self.table.eyes() {
            Eyes::Seat(seat) if self.table.is_shared() => format!("{}> ", self.table.name(seat)),
            _ => "uno> ".to_owned(),
        };
        let entry = match self.editor.read(
            &label,
            &std::mem::take(&mut self.prefill),
            complete::phrases(&self.table),
        ) {
            Typed::End => return Ok(false),
            Typed::Cancelled => return Ok(true),
            Typed::Line(entry) if entry.trim().is_empty() => self.on_enter(),
            Typed::Line(entry) => {
                self.editor.remember(&entry);
                entry
            }
        };
        self.screen.width = self.editor.width();
        // A paste can hold several lines.
        for line in entry.split(['\n', '\r']) {
            self.interrupt.set(false);
            match self.table.execute(line) {
                Ok(reply) if reply.is_quit() => return Ok(false),
                Ok(reply) => self.show(reply)?,
                Err(error) => return self.refuse(&error, &label, line).map(|()| true),
            }
        }
        Ok(true)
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
        if self.handover.follow(&self.table, &reply) {
            self.screen.clear()?;
            reply.make_public();
            return Ok(self.screen.say(&reply.to_string())?);
        }
        self.screen.say(&reply.to_string())?;
        Ok(self.screen.say(&panel::panel(&self.table))?)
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

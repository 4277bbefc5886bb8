//! The prompt.

mod complete;
mod editor;
mod handover;
mod panel;
mod screen;

use std::mem::take;
use std::sync::Arc;

use self::editor::{Editor, Typed};
use self::handover::{Handover, Pause};
use self::screen::Screen;
use super::autosave::Autosaves;
use super::common::{Common, on_ctrl_c};
use super::failure::{Failure, Status};
use super::faults::Faults;
use crate::engine::{Game, Phase, Seat};
use crate::language::Line;
use crate::redact::Audience;
use crate::referee::News;
use crate::render::{Reply, Retry};
use crate::table::Table;

struct Prompt {
    table: Table,
    editor: Editor,
    screen: Screen,
    autosaves: Autosaves,
    handover: Handover,
    faults: Arc<Faults>,
    prefill: Retry,
}

/// What follows a line.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Next {
    /// The next line of a paste, if there is one.
    Line,
    /// A fresh entry. The rest of a paste is dropped.
    Entry,
    Quit,
}

pub(super) fn run(common: &Common, resume: bool) -> Result<Status, Failure> {
    let (table, faults) = common.table(None, &on_ctrl_c())?;
    let mut prompt = Prompt {
        table: table.for_people(),
        editor: Editor::open()?,
        screen: Screen::default(),
        autosaves: Autosaves::open(),
        handover: Handover::default(),
        faults,
        prefill: Retry::default(),
    };
    prompt.screen.width = prompt.editor.width();
    if resume {
        let reply = prompt.autosaves.resume(&mut prompt.table)?;
        prompt.faults.check_started()?;
        prompt.screen.say("Your game is back; `log` shows the round so far.")?;
        prompt.show_change(reply)?;
    } else {
        prompt
            .screen
            .say("UNO. Type `new` to play against two bots, or `help`.\nTab completes, and Ctrl-D leaves.")?;
    }
    while prompt.answer_entry()? != Next::Quit {}
    if prompt.autosaves.is_current() && prompt.table.referee().phase() != Phase::MatchOver {
        let flags = prompt.table.roster().flags();
        prompt.screen.say(&format!("Your game is kept: `uno --resume{flags}` goes on with it."))?;
    }
    Ok(prompt.faults.status())
}

impl Prompt {
    /// Reads and answers one entry.
    fn answer_entry(&mut self) -> Result<Next, Failure> {
        let pause = self.handover.pause();
        let (label, phrases) = match pause {
            Some(pause) => (pause.request(&self.table), Vec::new()),
            None => (self.label(), complete::phrases(&self.table)),
        };
        let entry = match self.editor.read(&label, &take(&mut self.prefill), phrases) {
            Typed::End => return Ok(Next::Quit),
            Typed::Cancelled => return Ok(Next::Entry),
            Typed::Line(entry) if entry.trim().is_empty() => match pause {
                Some(Pause::Fetch(seat)) => return self.hand_over(seat).map(|()| Next::Entry),
                Some(Pause::Chance) => "wait".to_owned(),
                None => self.on_enter(),
            },
            Typed::Line(entry) => {
                self.editor.remember(&entry);
                entry
            }
        };
        self.screen.width = self.editor.width();
        for line in entry.split(['\n', '\r']) {
            match self.answer_line(line, &label)? {
                Next::Line => {}
                next => return Ok(next),
            }
        }
        Ok(Next::Entry)
    }

    fn answer_line(&mut self, line: &str, label: &str) -> Result<Next, Failure> {
        if self.handover.pause().is_some_and(|pause| !pause.admits(line)) {
            let open = "`uno`, `catch`, `NAME: MOVE`, `undo`, `save`, `score`, `help` and `quit`";
            self.screen
                .say(&format!("Press Enter alone first. While the hands are hidden, only {open} work."))?;
            return Ok(Next::Entry);
        }
        self.table.roster().interrupt().set(false);
        match self.table.execute(line) {
            Ok(reply) if reply.is_quit() => return Ok(Next::Quit),
            Ok(reply) if reply.news.is_empty() => self.screen.say(&reply.to_string())?,
            Ok(reply) => {
                let played = Line::new(line)
                    .parse()
                    .is_ok_and(|statement| statement.command.value.as_move().is_some());
                self.autosaves.keep(self.table.referee(), played);
                self.faults.check_started()?;
                self.show_change(reply)?;
            }
            Err(error) => {
                self.prefill = error.retry().cloned().unwrap_or_default();
                self.screen.complain(&error, label, line)?;
                return Ok(Next::Entry);
            }
        }
        Ok(Next::Line)
    }

    fn label(&self) -> String {
        match self.table.actor().audience.seat().filter(|_| self.table.is_shared()) {
            Some(seat) => format!("{}> ", self.table.referee().name(seat)),
            None => "uno> ".to_owned(),
        }
    }

    fn hand_over(&mut self, seat: Seat) -> Result<(), Failure> {
        self.screen.say(&self.handover.complete(seat))?;
        Ok(self.screen.say(&panel::panel(&self.table))?)
    }

    /// The command that Enter alone stands for.
    fn on_enter(&self) -> String {
        let referee = self.table.referee();
        let on_turn = referee.game().and_then(Game::turn);
        match referee.human_chances().iter().next() {
            Some(seat) if self.table.actor().speaker == Some(seat) => {
                format!("{}: wait", referee.name(seat).written())
            }
            _ if referee.phase() == Phase::RoundOver => "next".to_owned(),
            _ if on_turn.is_some_and(|seat| !referee.is_human(seat)) => "bots on".to_owned(),
            _ => String::new(),
        }
    }

    fn show_change(&mut self, mut reply: Reply) -> Result<(), Failure> {
        // The panel shows whose move it is.
        reply
            .news
            .retain(|news| !matches!(news, News::Chance { .. } | News::Exposed(_) | News::OnTurn { .. }));
        let before = self.handover.pause();
        self.handover.follow(&self.table, &reply);
        let pause = self.handover.pause();
        if pause.is_some() && pause != before {
            // An Enter that was typed ahead must not end the pause.
            self.editor.drop_type_ahead()?;
        }
        if pause.is_some() && before.is_none() {
            self.screen.clear()?;
        }
        if pause.is_some() || before.is_some() {
            reply.reader = Audience::Public;
        }
        self.screen.say(&reply.to_string())?;
        if pause.is_none() {
            self.screen.say(&panel::panel(&self.table))?;
        }
        Ok(())
    }
}

//! `load`: running a file on a table of its own, and going on with that game only if all went well.

use std::mem::{replace, take};
use std::path::Path;

use super::run::Intent;
use super::save::file_error;
use super::{Preferences, Table};
use crate::game::engine::Seat;
use crate::game::rules::RuleSet;
use crate::host::files::{MAX_SAVE, too_large};
use crate::language::{At, Line, Lines, MAX_LINE, Venue, Viewpoint, say, shown};
use crate::output::render::{Code, Error};
use crate::table::interpreter::Interpreter;
use crate::table::record::Record;
use crate::table::referee::{News, Notice};

/// The least that a file counts for, which bounds how many files one `load` can reach.
const MIN_CHARGE: u64 = 64 << 10;
/// How deep `load` may nest.
const MAX_DEPTH: usize = 8;
/// The most bytes in a line. Saved games of version 1 may list a whole deck in one, with each card's full name.
const MAX_STORED_LINE: usize = 2 * MAX_LINE;

/// The progress of the `load` that a table is part of.
#[derive(Clone, Copy, Default)]
pub(super) struct Loading {
    depth: usize,
    /// How many more bytes of files it may reach.
    allowance: u64,
}

impl Loading {
    pub(super) const fn is_under_way(self) -> bool {
        self.depth > 0
    }
}

impl Table {
    pub(super) fn load(
        &mut self,
        file: &At<String>,
        intent: Intent,
        news: &mut Vec<News>,
    ) -> Result<(), Error> {
        if !self.loading.is_under_way() {
            self.loading.allowance = MAX_SAVE;
        }
        let loaded = self.run_file(&self.storage.locate(&file.value)).map_err(|error| error.at(file.span))?;
        if intent == Intent::Do {
            self.adopt(loaded);
        }
        news.push(Notice::Loaded { file: file.value.clone() }.into());
        self.referee.tell_standing(news);
        Ok(())
    }

    /// Loads an autosave. It may be of any size, as release 0.1.0 wrote them without a limit.
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub(crate) fn resume(&mut self, path: &Path) -> Result<(), Error> {
        self.loading.allowance = u64::MAX;
        let loaded = self.run_file(path)?;
        self.adopt(loaded);
        Ok(())
    }

    /// Goes on with the game of a file, as `load` does.
    pub(crate) fn open(&mut self, path: &Path) -> Result<(), Error> {
        self.loading.allowance = MAX_SAVE;
        let loaded = self.run_file(path)?;
        self.adopt(loaded);
        Ok(())
    }

    /// Goes on with the game of `record`, as one command for `undo`.
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub(crate) fn take_up(&mut self, record: Record<'_>) -> Result<(), Error> {
        self.referee.take_up(record).map_err(|objection| self.scene(self.actor()).explain(objection))?;
        self.driver.seated.dismiss_all();
        Ok(())
    }

    /// Lets the bots go on, with a person in `seat`. It is undone with the last command.
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub(crate) fn play_on_as(&mut self, seat: Seat) {
        self.referee.give_to_a_person(seat);
        self.referee.switch_bots(true);
    }

    fn adopt(&mut self, loaded: Self) {
        let language = loaded.preferences.language.or(self.preferences.language);
        self.preferences = Preferences { language, ..loaded.preferences };
        self.referee.own_name.clone_from(&loaded.referee.own_name);
        self.referee.adopt(loaded.referee);
        self.driver = loaded.driver;
        self.own_saves.note(&self.referee);
        if self.venue() == Venue::Chat {
            self.referee.use_several_screens();
        }
    }

    /// Runs a file of house rules on top of what has been set up, and makes the result the table's starting point.
    /// A game, or any file once cards have been dealt, is loaded instead.
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub(crate) fn start_up(&mut self, path: &Path) -> Result<(), Error> {
        self.loading.allowance = MAX_SAVE;
        if self.game().is_some() || !self.storage.holds_only_a_setup(path) {
            self.open(path)?;
        } else {
            let cannot_read = |error: std::io::Error| file_error("file-cannot-read", path, &error);
            let lines =
                self.storage.open(path).and_then(|file| Lines::new(file.bytes)).map_err(cannot_read)?;
            let interpreter = replace(&mut self.interpreter, Interpreter::new(Venue::Script));
            self.loading.depth = 1;
            let outcome = self.run_lines(path, lines);
            self.loading.depth = 0;
            self.referee.set_replaying(false);
            self.interpreter = interpreter;
            outcome?;
        }
        self.referee.settle_in();
        Ok(())
    }

    /// The table that the file leaves when it is run as `uno run` would run it.
    fn run_file(&mut self, path: &Path) -> Result<Self, Error> {
        if self.loading.depth == MAX_DEPTH {
            let cause = say!("file-too-deep", most = MAX_DEPTH);
            return Err(Error::new(Code::Limit, cause).fix(say!("file-too-deep-fix")));
        }
        let cannot_read = |error: std::io::Error| file_error("file-cannot-read", path, &error);
        let file = self.storage.open(path).map_err(cannot_read)?;
        let Some(allowance) = self.loading.allowance.checked_sub(file.size.max(MIN_CHARGE)) else {
            self.loading.allowance = 0;
            return Err(cannot_read(too_large()));
        };
        let lines = Lines::new(file.bytes).map_err(cannot_read)?.with_limit(MAX_STORED_LINE);

        // People want fresh cards from a set-up. Any other file starts from seed 0, as under `uno run`.
        let is_fresh = self.referee.is_for_people() && self.storage.holds_only_a_setup(path);
        let seed = if is_fresh { self.referee.defaults().seed } else { Some(0) };
        let mut inner = Self {
            // A file is in English until it says otherwise, whoever loads it.
            preferences: Preferences { language: None, ..self.preferences },
            interpreter: Interpreter::new(Venue::Script),
            driver: self.driver.fresh_copy(),
            storage: take(&mut self.storage),
            view: Viewpoint::Public,
            skimming: self.skimming.clone(),
            loading: Loading { depth: self.loading.depth + 1, allowance },
            ..Self::new(RuleSet::default(), seed)
        };
        if self.venue() == Venue::Chat && inner.storage.holds_only_a_setup(path) {
            inner.referee.use_several_screens();
        } else {
            inner.referee.set_replaying(true);
        }
        inner.referee.own_name.clone_from(&self.referee.own_name);
        let outcome = inner.run_lines(path, lines);
        self.storage = take(&mut inner.storage);
        self.loading.allowance = inner.loading.allowance;
        if outcome? {
            Ok(inner)
        } else {
            Err(Error::new(Code::LoadFailed, say!("file-no-game", path = shown(path))))
        }
    }

    /// Runs the lines of a file, and tells whether there was any command among them.
    fn run_lines(&mut self, path: &Path, mut lines: Lines<impl std::io::Read>) -> Result<bool, Error> {
        let mut has_commands = false;
        for number in 1.. {
            let Some(text) = lines.next_line() else { break };
            let text = text.map_err(|error| in_file(error.into(), path, number))?;
            let line = Line::new(text);
            has_commands |= !line.is_blank();
            let outcome = self.execute_line(&line);
            if self.driver.roster.interrupt().is_raised() {
                return Err(Error::new(Code::Interrupted, say!("file-load-stopped")));
            }
            if outcome.map_err(|error| in_file(error, path, number))?.is_quit() {
                break;
            }
        }
        Ok(has_commands)
    }
}

/// The failure of a `load` whose line `number` failed with `error`.
fn in_file(error: Error, path: &Path, number: usize) -> Error {
    let code = match error.code() {
        // The innermost file has named the place already.
        Code::LoadFailed => return Error::new(Code::LoadFailed, error),
        code @ (Code::Version | Code::Limit | Code::Encoding | Code::UnknownBot) => code,
        _ => Code::LoadFailed,
    };
    Error::new(code, format!("{}:{number}:{}: {error}", shown(path), error.column()))
}

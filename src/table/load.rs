//! `save` and `load`.

use std::io::{self, BufRead};
use std::mem::replace;
use std::path::Path;

use super::position::Position;
use super::reply::Notice;
use super::{Code, Error, Intent, Reply, Script, Table};
use crate::engine::Seat;
use crate::language::{At, Command, Line, Lines, Seating, Viewpoint, shown};
use crate::rules::Rules;

/// The most bytes in a saved game, and in all the files that one `load` reaches.
const MAX_SAVE: u64 = 64 << 20;
/// The least that a file counts for, which bounds how many files one `load` can reach.
const MIN_CHARGE: u64 = 64 << 10;
/// How deep `load` may nest.
const MAX_DEPTH: usize = 8;

/// The progress of a `load`.
#[derive(Default)]
pub(super) struct Loading {
    depth: usize,
    spent: u64,
}

fn file_error(doing: &str, path: &Path, error: &io::Error) -> Error {
    Error::new(Code::File, format!("cannot {doing} {}: {error}", shown(path)))
}

fn too_large(path: &Path) -> Error {
    Error::new(
        Code::Limit,
        format!("{} passes the limit of {} MiB for a saved game", shown(path), MAX_SAVE >> 20),
    )
}

impl Table {
    /// The game as a script that replays it exactly: what `save` writes.
    pub fn saved_game(&self) -> String {
        let changes = &self.history.record.journal;
        Script { rules: self.rules(), seed: self.seed(), changes, bots_on: self.now.bots_on }.to_string()
    }

    pub(super) fn save(&mut self, file: &At<String>, intent: Intent, reply: &mut Reply) -> Result<(), Error> {
        if self.loading.depth > 0 {
            return Err(Error::new(
                Code::NotAllowed,
                "a loaded file may not write a file; remove its `save`",
            ));
        }
        self.write_save(&self.storage.locate(&file.value), intent).map_err(|error| error.at(file.span))?;
        reply.notice(Notice::Saved { file: file.value.clone() });
        Ok(())
    }

    fn write_save(&mut self, path: &Path, intent: Intent) -> Result<(), Error> {
        if self.storage.holds_other_than_a_game(path).map_err(|error| file_error("write", path, &error))? {
            let message =
                format!("{} is not a saved game, so it is left alone; choose another name", shown(path));
            return Err(Error::new(Code::NotASave, message));
        }
        if self.history.is_empty() && self.storage.holds_a_dealt_game(path) {
            let message = format!(
                "there is nothing to save yet, and {} holds a game; did you mean `load`?",
                shown(path)
            );
            return Err(Error::new(Code::NotStarted, message));
        }
        let text = self.saved_game();
        if text.len() as u64 > MAX_SAVE {
            return Err(too_large(path));
        }
        if intent == Intent::Try {
            return self.storage.check_folder(path).map_err(|error| file_error("write", path, &error));
        }
        self.storage.write(path, text).map_err(|error| file_error("write", path, &error))
    }

    pub(super) fn load(&mut self, file: &At<String>, intent: Intent, reply: &mut Reply) -> Result<(), Error> {
        self.load_path(&self.storage.locate(&file.value), intent, reply)
            .map_err(|error| error.at(file.span))?;
        reply.notice(Notice::Loaded { file: file.value.clone() });
        self.tell_standing(reply);
        Ok(())
    }

    /// As `load`, for a path that no command could spell.
    pub(crate) fn resume(&mut self, path: &Path) -> Result<Reply, Error> {
        let mut reply = self.reply();
        self.load_path(path, Intent::Do, &mut reply).map(|()| reply)
    }

    /// Runs the file on an empty table, as `uno run` would, and only then gives up the present one.
    fn load_path(&mut self, path: &Path, intent: Intent, reply: &mut Reply) -> Result<(), Error> {
        if self.loading.depth == MAX_DEPTH {
            return Err(Error::new(
                Code::Limit,
                format!("`load` nests at most {MAX_DEPTH} deep; does a file load itself?"),
            ));
        }
        let (size, text) = self.storage.open(path).map_err(|error| file_error("read", path, &error))?;
        let spent = if self.loading.depth == 0 { 0 } else { self.loading.spent };
        self.loading.spent = spent.saturating_add(size.max(MIN_CHARGE));
        if self.loading.spent > MAX_SAVE {
            return Err(too_large(path));
        }

        let before = self.checkpoint();
        self.now = Position::new(Rules::default(), 0);
        let (history, minds) = (std::mem::take(&mut self.history), std::mem::take(&mut self.minds));
        let (view, start) = (
            replace(&mut self.view, Viewpoint::Public),
            replace(&mut self.start, (Rules::default().base, Some(0))),
        );
        self.loading.depth += 1;
        let outcome = self.replay(path, text, reply);
        self.loading.depth -= 1;
        (self.view, self.start) = (view, start);

        let loaded = replace(&mut self.history, history);
        if outcome.is_ok() && intent == Intent::Do {
            self.history.adopt(before, loaded, self.now.bots_on);
        } else {
            self.restore(before);
            self.minds = minds;
        }
        outcome
    }

    fn replay(&mut self, path: &Path, text: impl BufRead, reply: &mut Reply) -> Result<(), Error> {
        let mut commands = 0;
        for (number, line) in (1..).zip(Lines::new(text)) {
            let outcome = line.map_err(Error::from).and_then(|line| {
                let line = Line::new(&line);
                commands += usize::from(!line.is_blank());
                self.execute_line(&line)
            });
            let inner = outcome.map_err(|error| match error.code() {
                // The innermost file has named the place already.
                Code::LoadFailed => Error::new(Code::LoadFailed, error),
                code => {
                    let code =
                        if matches!(code, Code::Version | Code::Limit | Code::Encoding | Code::UnknownBot) {
                            code
                        } else {
                            Code::LoadFailed
                        };
                    Error::new(code, format!("{}:{number}:{}: {error}", shown(path), error.column()))
                }
            })?;
            reply.faults.extend(inner.faults);
            if inner.quit {
                break;
            }
        }
        if commands == 0 {
            Err(Error::new(Code::LoadFailed, format!("{} holds no game", shown(path))))
        } else {
            Ok(())
        }
    }

    /// Whether this line of a loaded game is a bot's reply, or the holding of the bots, which `undo`
    /// takes back with the command before it.
    pub(super) fn is_replayed_reply(&self, command: &Command, speaker: Option<Seat>) -> bool {
        let by_bot = speaker.is_some_and(|seat| self.now.bots.get(seat.index()).is_some_and(Option::is_some));
        self.loading.depth > 0 && (by_bot || matches!(command, Command::Seating(Seating::Bots(_))))
    }
}

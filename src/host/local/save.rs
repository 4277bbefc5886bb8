//! `save`, and which files it may replace.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::io;
use std::path::Path;

use super::Table;
use super::run::Intent;
use crate::host::files::{is_saved_game, saved_text};
use crate::language::{At, say, shown, written_file_name};
use crate::output::render::{Code, Error};
use crate::table::referee::{GameId, News, Notice, Referee};

/// `id` is the message that says what could not be done to `path`.
pub(crate) fn file_error(id: &str, path: &Path, error: &io::Error) -> Error {
    let code = if error.kind() == io::ErrorKind::FileTooLarge { Code::Limit } else { Code::File };
    let cause =
        say!("file-cause", missing = error.kind() == io::ErrorKind::NotFound, cause = error.to_string());
    Error::new(code, say!(id, path = shown(path), cause))
}

/// The saved games that a table has written or loaded. Moves may have been undone since, so their text alone
/// does not show that they are of the game in play.
#[derive(Default)]
pub(super) struct OwnSaves {
    hasher: RandomState,
    hashes: HashSet<(GameId, u64)>,
}

impl OwnSaves {
    pub(super) fn note(&mut self, referee: &Referee) {
        self.hashes.insert((referee.game_id(), self.hasher.hash_one(referee.record().to_string())));
    }

    /// Whether `old` is an earlier save of the game of `referee`, whose save is now `new`.
    fn is_earlier(&self, referee: &Referee, old: &str, new: &str) -> bool {
        let is_own = self.hashes.contains(&(referee.game_id(), self.hasher.hash_one(old)));
        let has_same_deal = up_to_the_deal(old).is_none_or(|deal| up_to_the_deal(new) == Some(deal));
        let has_gone_on = old.contains("\nseed ") && new.starts_with(old.trim_end_matches("bots on\n"));
        has_gone_on || is_own && has_same_deal
    }
}

fn up_to_the_deal(save: &str) -> Option<&str> {
    save.split_once("\nstart\n").map(|(set_up, _)| set_up)
}

impl Table {
    pub(super) fn save(
        &mut self,
        file: &At<String>,
        replace: bool,
        intent: Intent,
        news: &mut Vec<News>,
    ) -> Result<(), Error> {
        if self.loading.is_under_way() {
            return Err(Error::new(Code::NotAllowed, say!("file-save-in-load")));
        }
        self.write_save(&file.value, replace, intent).map_err(|error| error.at(file.span))?;
        news.push(Notice::Saved { file: file.value.clone() }.into());
        Ok(())
    }

    fn write_save(&mut self, name: &str, replace: bool, intent: Intent) -> Result<(), Error> {
        let path = &self.storage.locate(name);
        let cannot_write = |error: io::Error| file_error("file-cannot-write", path, &error);
        let new = saved_text(self.referee.record()).map_err(cannot_write)?;
        let old = self.storage.old_text(path).map_err(cannot_write)?;
        if !old.is_empty() && !is_saved_game(old.as_bytes()) {
            return Err(Error::new(Code::NotASave, say!("file-not-a-save", path = shown(path))));
        }
        if !old.is_empty() && !replace && !self.own_saves.is_earlier(&self.referee, &old, &new) {
            return Err(self.refuse_to_replace(name, &old));
        }
        if intent == Intent::Try {
            return self.storage.check_folder(path).map_err(cannot_write);
        }
        self.storage.write(path, new).map_err(cannot_write)?;
        self.own_saves.note(&self.referee);
        Ok(())
    }

    fn refuse_to_replace(&self, name: &str, old: &str) -> Error {
        let path = written_file_name(name);
        if self.referee.is_untouched() && up_to_the_deal(old).is_some() {
            return Error::new(Code::NotStarted, say!("file-nothing-to-save", path));
        }
        Error::new(Code::NotASave, say!("file-of-another-game", path))
    }
}

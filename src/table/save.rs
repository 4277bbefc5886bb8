//! `save`.

use std::io;
use std::path::Path;

use super::Table;
use super::run::Intent;
use crate::files::saved_text;
use crate::language::{At, shown};
use crate::referee::{News, Notice};
use crate::render::{Code, Error};

pub(super) fn file_error(doing: &str, path: &Path, error: &io::Error) -> Error {
    let code = if error.kind() == io::ErrorKind::FileTooLarge { Code::Limit } else { Code::File };
    Error::new(code, format!("cannot {doing} {}: {error}", shown(path)))
}

impl Table {
    pub(super) fn save(
        &mut self,
        file: &At<String>,
        intent: Intent,
        news: &mut Vec<News>,
    ) -> Result<(), Error> {
        if self.loading.is_under_way() {
            return Err(Error::new(
                Code::NotAllowed,
                "a loaded file may not write a file; remove its `save`",
            ));
        }
        self.write_save(&self.storage.locate(&file.value), intent).map_err(|error| error.at(file.span))?;
        news.push(Notice::Saved { file: file.value.clone() }.into());
        Ok(())
    }

    fn write_save(&mut self, path: &Path, intent: Intent) -> Result<(), Error> {
        let cannot_write = |error: io::Error| file_error("write", path, &error);
        if self.storage.holds_other_than_a_game(path).map_err(cannot_write)? {
            let message =
                format!("{} is not a saved game, so it is left alone; choose another name", shown(path));
            return Err(Error::new(Code::NotASave, message));
        }
        if self.referee.is_untouched() && self.storage.holds_a_dealt_game(path) {
            let message = format!(
                "there is nothing to save yet, and {} holds a game; did you mean `load`?",
                shown(path)
            );
            return Err(Error::new(Code::NotStarted, message));
        }
        let text = saved_text(self.referee.record()).map_err(cannot_write)?;
        match intent {
            Intent::Do => self.storage.write(path, text).map_err(cannot_write),
            Intent::Try => self.storage.check_folder(path).map_err(cannot_write),
        }
    }
}

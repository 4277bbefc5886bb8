//! The line editor and its history. Nothing else knows of rustyline.

use std::path::{Path, PathBuf};
use std::{fs, io};

use rustyline::completion::{Completer, FilenameCompleter, Pair};
use rustyline::error::ReadlineError;
use rustyline::history::FileHistory;
use rustyline::{CompletionType, Config, Context};

use super::{complete, state_folder};
use crate::cli::{Failure, warn};
use crate::language::{MAX_LINE, printable, shown};
use crate::table::Retry;

const HISTORY_LINES: usize = 1000;

pub(super) enum Typed {
    Line(String),
    /// Ctrl-C.
    Cancelled,
    /// Ctrl-D, or a terminal that has gone.
    End,
}

pub(super) struct Editor {
    inner: rustyline::Editor<Helper, FileHistory>,
    /// `None` once the history has proved impossible to keep.
    history: Option<PathBuf>,
}

#[derive(Default)]
struct Helper {
    phrases: Vec<String>,
    files: FilenameCompleter,
}

impl Editor {
    pub(super) fn open() -> Result<Self, Failure> {
        let unusable = |error| Failure::call(format!("cannot use the terminal: {error}"));
        let config = Config::builder().completion_type(CompletionType::List).max_history_size(HISTORY_LINES);
        let mut inner =
            config.and_then(|config| rustyline::Editor::with_config(config.build())).map_err(unusable)?;
        inner.set_helper(Some(Helper::default()));
        let mut editor = Self { inner, history: None };
        editor.history = state_folder().map(|folder| folder.join("history")).filter(|path| editor.load(path));
        Ok(editor)
    }

    /// Reads the history, and tells whether the file can be used from now on.
    fn load(&mut self, path: &Path) -> bool {
        let Ok(metadata) = fs::metadata(path) else { return true };
        let plausible = metadata.is_file() && metadata.len() <= (2 * HISTORY_LINES * MAX_LINE) as u64;
        if plausible
            && self.inner.load_history(path).is_ok()
            && self.inner.history().iter().all(|line| is_plain(line))
        {
            return true;
        }
        let _ = self.inner.clear_history();
        let aside = path.with_extension("damaged");
        let moved = fs::rename(path, &aside).is_ok();
        let outcome =
            if moved { format!("it is now {}", shown(&aside)) } else { "none will be kept".to_owned() };
        warn(format_args!("The history in {} is damaged; {outcome}.", shown(path)));
        moved
    }

    pub(super) fn remember(&mut self, line: &str) {
        let fresh =
            is_plain(line) && line.len() <= MAX_LINE && self.inner.add_history_entry(line).unwrap_or(false);
        let Some(path) = self.history.as_ref().filter(|_| fresh) else { return };
        let folder = path.parent().map_or(Ok(()), fs::create_dir_all);
        if let Err(error) = folder.map_err(ReadlineError::from).and_then(|()| self.inner.append_history(path))
        {
            warn(format_args!("The history cannot be kept in {}: {error}.", shown(path)));
            self.history = None;
        }
    }

    pub(super) fn width(&mut self) -> usize {
        self.inner.dimensions().map_or(80, |(columns, _)| columns.into())
    }

    /// Reads a line that starts as `prefill`. Tab completes towards `phrases`.
    pub(super) fn read(&mut self, label: &str, prefill: &Retry, phrases: Vec<String>) -> Typed {
        if let Some(helper) = self.inner.helper_mut() {
            helper.phrases = phrases;
        }
        match self.inner.readline_with_initial(label, (&prefill.before, prefill.after)) {
            Ok(line) => Typed::Line(line),
            Err(ReadlineError::Interrupted) => Typed::Cancelled,
            Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                warn("That was not UTF-8; check the terminal's encoding.");
                Typed::Cancelled
            }
            Err(_) => Typed::End,
        }
    }
}

fn is_plain(line: &str) -> bool {
    printable(line) == line
}

impl Completer for Helper {
    type Candidate = Pair;

    fn complete(&self, line: &str, cursor: usize, _: &Context<'_>) -> rustyline::Result<(usize, Vec<Pair>)> {
        if ["save ", "load "].iter().any(|verb| line[..cursor].starts_with(verb)) {
            let (start, files) = self.files.complete_path(line, cursor)?;
            return Ok((start, files.into_iter().filter(|file| is_plain(&file.replacement)).collect()));
        }
        let (start, words) = complete::next_words(&self.phrases, &line[..cursor]);
        Ok((
            start,
            words
                .into_iter()
                .map(|word| Pair { display: word.trim_end().to_owned(), replacement: word })
                .collect(),
        ))
    }
}

impl rustyline::Helper for Helper {}
impl rustyline::highlight::Highlighter for Helper {}
impl rustyline::validate::Validator for Helper {}
impl rustyline::hint::Hinter for Helper {
    type Hint = String;
}

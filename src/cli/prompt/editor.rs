//! The line editor and its history. Nothing else knows of rustyline.

use std::fs;
use std::io::{self, BufRead, IsTerminal, Write};
use std::mem::take;
use std::path::{Path, PathBuf};

use rustyline::completion::{Completer, Pair};
use rustyline::error::ReadlineError;
use rustyline::highlight::{CmdKind, Highlighter};
use rustyline::history::FileHistory;
use rustyline::{ColorMode, CompletionType, Config, Context};

use super::complete;
use super::draft::Draft;
use crate::cli::failure::{Failure, warn};
use crate::cli::folders::state_folder;
use crate::language::{MAX_LINE, printable, say, shown};

const HISTORY_LINES: usize = 1000;
/// The width of a screen that does not tell its own.
pub(in crate::cli) const USUAL_WIDTH: usize = 80;

pub(in crate::cli) enum Typed {
    Line(String),
    /// Ctrl-C.
    Cancelled,
    /// Ctrl-D, or a terminal that has gone.
    End,
}

pub(in crate::cli) struct Editor {
    inner: rustyline::Editor<Helper, FileHistory>,
    /// `None` once the history has proved impossible to keep.
    history: Option<PathBuf>,
    helper: Helper,
}

#[derive(Clone, Default)]
struct Helper {
    draft: Draft,
    /// Whether news may be written above the draft at any moment.
    is_shared: bool,
}

fn line_editor(
    history: FileHistory,
    helper: Helper,
) -> Result<rustyline::Editor<Helper, FileHistory>, Failure> {
    let unusable =
        |error: ReadlineError| Failure::call(say!("prompt-terminal-unusable", error = error.to_string()));
    let mut editor =
        rustyline::Editor::with_history(config().map_err(unusable)?, history).map_err(unusable)?;
    editor.set_helper(Some(helper));
    Ok(editor)
}

fn config() -> rustyline::Result<Config> {
    // The helper adds no colour, but only with colour on is it told where the cursor is.
    let builder = Config::builder().completion_type(CompletionType::List).color_mode(ColorMode::Forced);
    Ok(builder.max_history_size(HISTORY_LINES)?.build())
}

impl Editor {
    pub(super) fn open() -> Result<Self, Failure> {
        Self::with(Helper::default())
    }

    /// An editor that keeps `draft` up to date.
    #[cfg_attr(not(feature = "rooms"), expect(dead_code))]
    pub(in crate::cli) fn sharing(draft: Draft) -> Result<Self, Failure> {
        Self::with(Helper { draft, is_shared: true })
    }

    fn with(helper: Helper) -> Result<Self, Failure> {
        let history = FileHistory::with_config(&config().unwrap_or_default());
        let mut editor = Self { inner: line_editor(history, helper.clone())?, history: None, helper };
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
        warn(match moved {
            true => say!("prompt-history-moved", path = shown(path), aside = shown(&aside)),
            false => say!("prompt-history-damaged", path = shown(path)),
        });
        moved
    }

    pub(in crate::cli) fn remember(&mut self, line: &str) {
        let fresh =
            is_plain(line) && line.len() <= MAX_LINE && self.inner.add_history_entry(line).unwrap_or(false);
        let Some(path) = self.history.as_ref().filter(|_| fresh) else { return };
        let folder = path.parent().map_or(Ok(()), fs::create_dir_all);
        if let Err(error) = folder.map_err(ReadlineError::from).and_then(|()| self.inner.append_history(path))
        {
            warn(say!("prompt-history-not-kept", path = shown(path), error = error.to_string()));
            self.history = None;
        }
    }

    pub(in crate::cli) fn width(&mut self) -> usize {
        self.inner.dimensions().map_or(USUAL_WIDTH, |(columns, _)| columns.into())
    }

    /// Throws away whatever has been typed or pasted but not yet read.
    pub(super) fn drop_type_ahead(&mut self) -> Result<(), Failure> {
        // Only a new editor is rid of what the old one has buffered.
        self.inner = line_editor(take(self.inner.history_mut()), self.helper.clone())?;
        #[cfg(unix)]
        rustix::termios::tcflush(io::stdin(), rustix::termios::QueueSelector::IFlush)
            .map_err(io::Error::from)?;
        Ok(())
    }

    /// Reads a line. Tab completes towards `phrases`.
    pub(super) fn read(&mut self, label: &str, phrases: Vec<String>) -> Typed {
        self.helper.draft.offer(phrases);
        self.read_draft(label)
    }

    /// Reads a line. Tab completes towards whatever the draft is offered meanwhile.
    pub(in crate::cli) fn read_draft(&mut self, label: &str) -> Typed {
        label.clone_into(&mut self.helper.draft.lock().label);
        let line = if io::stdout().is_terminal() { self.inner.readline(label) } else { read_unedited(label) };
        self.helper.draft.lock().on_screen = None;
        match line {
            Ok(line) => Typed::Line(line),
            Err(ReadlineError::Interrupted | ReadlineError::Signal(_)) => Typed::Cancelled,
            Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::Interrupted => Typed::Cancelled,
            Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                warn(say!("prompt-not-utf8"));
                Typed::Cancelled
            }
            Err(_) => Typed::End,
        }
    }
}

/// Leaves the editing to the terminal, since the editor would write its escapes into a pipe or a file.
fn read_unedited(label: &str) -> rustyline::Result<String> {
    io::stdout().write_all(label.as_bytes())?;
    io::stdout().flush()?;
    Ok(io::stdin().lock().lines().next().ok_or(ReadlineError::Eof)??)
}

fn is_plain(line: &str) -> bool {
    printable(line) == line
}

impl Completer for Helper {
    type Candidate = Pair;

    fn complete(&self, line: &str, cursor: usize, _: &Context<'_>) -> rustyline::Result<(usize, Vec<Pair>)> {
        let (start, choices) = complete::choices(&self.draft.lock().phrases, &line[..cursor]);
        let pair = |choice: complete::Completion| Pair { display: choice.shown, replacement: choice.typed };
        Ok((start, choices.into_iter().filter(|choice| is_plain(&choice.typed)).map(pair).collect()))
    }
}

impl Highlighter for Helper {
    /// True has the editor draw the whole line at each key, which is right whatever was written meanwhile.
    fn highlight_char(&self, line: &str, cursor: usize, kind: CmdKind) -> bool {
        let is_entered = kind == CmdKind::ForcedRefresh;
        self.draft.lock().on_screen = (!is_entered).then(|| (line.to_owned(), cursor));
        self.is_shared
    }
}

impl rustyline::Helper for Helper {}
impl rustyline::validate::Validator for Helper {}
impl rustyline::hint::Hinter for Helper {
    type Hint = String;
}

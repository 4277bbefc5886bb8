//! The keyboard and the screen of someone in a room, where news comes while they type.

use std::io::{self, IsTerminal};
use std::sync::mpsc as blocking;
use std::thread;

use anstream::adapter::strip_str;
use anstream::{AutoStream, ColorChoice};
use tokio::sync::mpsc;

use crate::cli::failure::{Failure, warn};
use crate::cli::prompt::draft::Draft;
use crate::cli::prompt::editor::{Editor, Typed, USUAL_WIDTH};
use crate::cli::prompt::keys::Keys;
use crate::cli::prompt::screen::{Screen, takes_escapes};
use crate::language::{Lines, Locale};
use crate::output::render::Error;

pub(super) struct Console {
    pub screen: Screen,
    pub draft: Draft,
    /// The label of each entry that is wanted, and the language of whoever types it.
    labels: blocking::Sender<(String, Locale)>,
    /// Each entry, and how wide the screen then was.
    entries: mpsc::Receiver<(Typed, usize)>,
    is_reading: bool,
    /// Keeps the terminal from echoing between two lines, and puts its modes back at the end.
    _keys: Option<Keys>,
}

impl Console {
    /// Lines are read in a thread of their own, since a read cannot be cut short.
    pub(super) fn open() -> Result<Self, Failure> {
        let draft = Draft::default();
        let (labels, asked) = blocking::channel();
        let (typed, entries) = mpsc::channel(1);
        let is_edited = is_interactive() && takes_escapes();
        let mut width = USUAL_WIDTH;
        if is_interactive() {
            let mut editor = Editor::sharing(draft.clone())?;
            width = editor.width();
            thread::spawn(move || read_keys(editor, &asked, &typed));
        } else {
            thread::spawn(move || read_pipe(&asked, &typed));
        }
        let _keys = is_edited.then(Keys::watch);
        Ok(Self { screen: Screen { width }, draft, labels, entries, is_reading: false, _keys })
    }

    /// The next entry. If this is dropped unfinished, the typing goes on and a later call gets it.
    pub(super) async fn read(&mut self, label: &str, locale: Locale) -> Typed {
        if !self.is_reading {
            self.is_reading = self.labels.send((label.to_owned(), locale)).is_ok();
        }
        let Some((typed, width)) = self.entries.recv().await else { return Typed::End };
        self.is_reading = false;
        self.screen.width = width;
        typed
    }

    pub(super) fn say(&self, text: &str) -> io::Result<()> {
        if text.is_empty() {
            return Ok(());
        }
        let lines = self.screen.wrapped(text);
        let has_colour = AutoStream::choice(&io::stdout()) != ColorChoice::Never;
        let lines = if has_colour { lines } else { strip_str(&lines).to_string() };
        self.draft.write_above(&lines, self.screen.width)
    }
}

impl Drop for Console {
    fn drop(&mut self) {
        let _ = self.draft.abandon(self.screen.width);
    }
}

pub(super) fn is_interactive() -> bool {
    io::stdin().is_terminal()
}

fn read_keys(
    mut editor: Editor,
    labels: &blocking::Receiver<(String, Locale)>,
    entries: &mpsc::Sender<(Typed, usize)>,
) {
    for (label, locale) in labels {
        let typed = locale.during(|| editor.read_draft(&label));
        if let Typed::Line(line) = &typed {
            editor.remember(line);
        }
        let _ = entries.blocking_send((typed, editor.width()));
    }
}

fn read_pipe(labels: &blocking::Receiver<(String, Locale)>, entries: &mpsc::Sender<(Typed, usize)>) {
    let Ok(lines) = Lines::new(io::stdin().lock()) else { return };
    for ((_, locale), line) in labels.iter().zip(lines) {
        let typed = line
            .map_err(|error| locale.during(|| warn(Error::from(error))))
            .map_or(Typed::Cancelled, Typed::Line);
        let _ = entries.blocking_send((typed, USUAL_WIDTH));
    }
}

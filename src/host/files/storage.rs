//! Where saved games are kept.

use std::collections::HashMap;
use std::fs::{self, File};
use std::io::{self, Cursor, Read};
use std::path::{Path, PathBuf};

use super::write::Staged;
use super::{Access, MAX_SAVE, saved_text, write_atomically};
use crate::language::{
    Change, Command, Control, Line, Lines, Locale, Preference, Setup, TableCommand, Venue, Vocabulary,
    decode, say,
};
use crate::output::render::find_language;
use crate::table::record::Record;

/// How far into a file its first command is looked for.
const FIRST_COMMAND_WITHIN: u64 = 64 << 10;

#[derive(Default)]
pub(crate) enum Storage {
    #[default]
    Disk,
    /// Saves stay in memory. Other files are read from `folder`, if there is one.
    Scratch { folder: Option<PathBuf>, saved: HashMap<PathBuf, String> },
}

/// A file that is open for reading.
pub(crate) struct Opened {
    pub size: u64,
    pub bytes: Box<dyn Read>,
}

impl Storage {
    pub(crate) fn scratch(folder: Option<PathBuf>) -> Self {
        Self::Scratch { folder, saved: HashMap::new() }
    }

    /// The path that `name` stands for.
    pub(crate) fn locate(&self, name: &str) -> PathBuf {
        match self {
            Self::Disk => below_home(name),
            Self::Scratch { .. } => name.into(),
        }
    }

    pub(crate) fn open(&self, path: &Path) -> io::Result<Opened> {
        match self {
            Self::Disk => open_regular(path),
            Self::Scratch { folder, saved } => match saved.get(path) {
                Some(text) => {
                    Ok(Opened { size: text.len() as u64, bytes: Box::new(Cursor::new(text.clone())) })
                }
                None => open_regular(&folder.as_ref().ok_or(io::ErrorKind::NotFound)?.join(path)),
            },
        }
    }

    /// The text that writing to `path` would replace, which is empty if there is no file.
    pub(crate) fn old_text(&self, path: &Path) -> io::Result<String> {
        match self.open(path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(String::new()),
            opened => read_text(opened?.bytes.take(MAX_SAVE)),
        }
    }

    /// Whether the script at `path` leaves the shuffle open: it gives no seed, and nothing in it depends on one.
    pub(crate) fn holds_only_a_setup(&self, path: &Path) -> bool {
        let needs_its_seed = |command: Command| {
            let is_seed = matches!(command, Command::Change(Change::Setup(Setup::Seed(_))));
            is_seed || command.as_move().is_some() || matches!(command, Command::Expect(_))
        };
        self.open(path)
            .is_ok_and(|file| file.size <= MAX_SAVE && !commands(file.bytes).flatten().any(needs_its_seed))
    }

    /// Fails if `path` is in a folder that does not exist.
    pub(crate) fn check_folder(&self, path: &Path) -> io::Result<()> {
        match (self, std::path::absolute(path)?.parent()) {
            (Self::Disk, Some(folder)) => fs::metadata(folder).map(drop),
            _ => Ok(()),
        }
    }

    pub(crate) fn write(&mut self, path: &Path, text: String) -> io::Result<()> {
        match self {
            Self::Disk => write_atomically(path, &text, Access::Usual)?,
            Self::Scratch { saved, .. } => drop(saved.insert(path.to_owned(), text)),
        }
        Ok(())
    }
}

/// `name` with a leading `~/` read as the home folder, as in a shell.
pub(crate) fn below_home(name: &str) -> PathBuf {
    let in_home = name.strip_prefix("~/").and_then(|rest| Some(etcetera::home_dir().ok()?.join(rest)));
    in_home.unwrap_or_else(|| name.into())
}

/// Opens a regular file. Anything else is refused, since a pipe or a device could hang.
pub(crate) fn open_regular(path: &Path) -> io::Result<Opened> {
    let metadata = fs::metadata(path)?;
    if !metadata.is_file() {
        return Err(io::Error::other(say!("file-not-regular")));
    }
    Ok(Opened { size: metadata.len(), bytes: Box::new(File::open(path)?.take(metadata.len())) })
}

/// The commands of a script, with `None` for a line that is not in the language.
fn commands(bytes: impl Read) -> impl Iterator<Item = Option<Command>> {
    let lines = Lines::new(bytes).into_iter().flatten().map_while(Result::ok);
    let mut locale = Locale::ENGLISH;
    lines.filter(|text| !Line::new(text).is_blank()).map(move |text| {
        let command = locale.during(|| Line::new(&text).command(Vocabulary::STANDARD, Venue::Script))?;
        if let Command::Control(Control::Table(TableCommand::Prefer(Preference::Language(Some(tag))))) =
            &command
        {
            locale = find_language(&tag.value).unwrap_or(locale);
        }
        Some(command)
    })
}

/// Whether the first command is `version N`.
pub(crate) fn is_saved_game(bytes: impl Read) -> bool {
    matches!(
        commands(bytes.take(FIRST_COMMAND_WITHIN)).next(),
        Some(Some(Command::Control(Control::Table(TableCommand::Version(_)))))
    )
}

/// A text in whichever encoding and line ending an editor or a shell has given it.
pub(crate) fn read_text(bytes: impl Read) -> io::Result<String> {
    let mut decoded = Vec::new();
    decode(bytes).read_to_end(&mut decoded)?;
    Ok(String::from_utf8_lossy(&decoded).replace("\r\n", "\n"))
}

/// Fails if `path` holds anything but a file of the `kind` that is about to be written there.
pub(crate) fn check_kind(path: &Path, kind: &str, is_of_kind: impl Fn(&str) -> bool) -> io::Result<()> {
    let old = Storage::Disk.old_text(path)?;
    if old.is_empty() || is_of_kind(&old) {
        return Ok(());
    }
    Err(io::Error::other(format!("it is not {kind}, so it is left alone")))
}

/// Whether `script` is a game in which bots had every seat from the start.
fn is_simulated(script: &str) -> bool {
    let seating =
        script.split_once("\nbots off\nplayers ").and_then(|(_, rest)| rest.split_once("\nstart\n"));
    seating.is_some_and(|(seating, _)| {
        let mut lines = seating.lines();
        let seats = lines.next().and_then(|names| shell_words::split(names).ok()).map(|names| names.len());
        let is_bot = |line: &str| line.trim_start_matches("# ").starts_with("bot ");
        lines.clone().all(is_bot) && seats == Some(lines.count()) && script.ends_with("\nbots on\n")
    })
}

/// Writes a simulated game without waiting for the disk.
#[cfg_attr(not(feature = "cli"), expect(dead_code))]
pub(crate) fn write_one_of_many(path: &Path, record: Record<'_>) -> io::Result<()> {
    check_kind(path, "a game that `--record` wrote", is_simulated)?;
    Staged::new(path, &saved_text(record)?, Access::Usual)?.put_in_place()
}

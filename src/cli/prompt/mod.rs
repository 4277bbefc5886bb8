//! The prompt.

pub(super) mod complete;
pub(super) mod draft;
pub(super) mod editor;
mod entry;
mod handover;
pub(super) mod keys;
mod pacing;
mod replay;
pub(super) mod screen;
pub(super) mod start_up;
mod stats;
mod write_out;

use std::path::Path;
use std::sync::Arc;

use self::editor::Editor;
use self::entry::Expecting;
use self::handover::Handover;
use self::replay::Replay;
use self::screen::Screen;
use self::stats::Stats;
use super::autosave::Autosaves;
use super::common::{Common, on_ctrl_c};
use super::failure::{Failure, Status};
use super::faults::Faults;
use crate::bots::interrupt::Interrupt;
use crate::game::engine::Phase;
use crate::host::local::Table;
use crate::language::{Venue, say, shown};
use crate::output::render::people::TextLayout;
use crate::table::record::Recording;
use crate::table::review::{Retry, Review};

struct Prompt {
    table: Table,
    editor: Editor,
    screen: Screen,
    autosaves: Autosaves,
    stats: Stats,
    handover: Handover,
    faults: Arc<Faults>,
    expecting: Expecting,
    /// Whether a key has cut the bots' pauses short since the last entry.
    hurried: bool,
    replay: Option<Replay>,
    /// The latest review, and the game that it is of.
    reviewed: Option<(Recording, Review)>,
    /// The decision that is being made again.
    retry: Option<Retry>,
}

/// Opens the prompt, after running `init.uno` and then `file`.
pub(super) fn run(common: &Common, resume: bool, file: Option<&Path>) -> Result<Status, Failure> {
    let (table, faults) = start_up::table(common, &on_ctrl_c(), file)?;
    let mut prompt = Prompt::open(table, faults)?;
    prompt.in_language(|prompt| prompt.greet(resume))?;
    prompt.converse()
}

/// Opens the prompt at the first deal of the game in `file`.
pub(super) fn replay(common: &Common, file: &Path) -> Result<Status, Failure> {
    let (mut played, _) = common.table(Some(0), &Interrupt::default(), Venue::Script)?;
    played.open(file).map_err(Failure::call)?;
    let replay = Replay::of(played.referee().record())
        .ok_or_else(|| Failure::call(say!("replay-nothing-dealt", path = shown(file))))?;
    drop(played);

    let (mut table, faults) = start_up::table(common, &on_ctrl_c(), None)?;
    table.execute("view all").map_err(Failure::call)?;
    let mut prompt = Prompt { replay: Some(replay), ..Prompt::open(table, faults)? };
    prompt.in_language(|prompt| {
        prompt.screen.say(&say!("replay-how-to-step"))?;
        prompt.screen.say(&say!("replay-how-to-view"))?;
        prompt.go_to(0, Some(0))
    })?;
    prompt.converse()
}

impl Prompt {
    fn open(table: Table, faults: Arc<Faults>) -> Result<Self, Failure> {
        let mut editor = Editor::open()?;
        Ok(Self {
            table,
            screen: Screen { width: editor.width() },
            editor,
            autosaves: Autosaves::open(),
            stats: Stats::open(),
            handover: Handover::default(),
            faults,
            expecting: Expecting::Command,
            hurried: false,
            replay: None,
            reviewed: None,
            retry: None,
        })
    }

    /// Runs `work` in the language that the table has now, which any line may change.
    fn in_language<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        self.table.locale(None).during(|| work(self))
    }

    fn greet(&mut self, resume: bool) -> Result<(), Failure> {
        if resume {
            self.autosaves.resume(&mut self.table)?;
            self.screen.say(&say!("prompt-resumed"))?;
        } else {
            self.screen.say(&start_up::greeting(&self.table, &self.autosaves))?;
        }
        if self.table.game().is_some() { self.take_up_game() } else { Ok(()) }
    }

    fn converse(mut self) -> Result<Status, Failure> {
        while self.in_language(Self::answer_entry)? {}
        self.in_language(Self::take_leave)
    }

    fn take_leave(&mut self) -> Result<Status, Failure> {
        if self.handover.is_shared() && self.handover.shown().is_some() {
            self.screen.clear()?;
        }
        let referee = self.table.referee();
        if self.autosaves.is_current() && referee.phase() != Phase::MatchOver && !self.stats.ignores(referee)
        {
            let flags = self.table.roster().flags();
            self.screen.say(&say!("prompt-game-kept", flags))?;
        }
        Ok(self.faults.status())
    }

    fn layout(&self) -> TextLayout {
        self.table.layout(self.screen.width)
    }
}

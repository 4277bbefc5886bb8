//! The prompt.

pub(super) mod complete;
pub(super) mod draft;
pub(super) mod editor;
mod entry;
mod handover;
pub(super) mod keys;
mod pacing;
pub(super) mod screen;
pub(super) mod start_up;
mod stats;
mod write_out;

use std::path::Path;
use std::sync::Arc;

use self::editor::Editor;
use self::entry::Expecting;
use self::handover::Handover;
use self::screen::Screen;
use self::stats::Stats;
use super::autosave::Autosaves;
use super::common::{Common, on_ctrl_c};
use super::failure::{Failure, Status};
use super::faults::Faults;
use crate::game::engine::Phase;
use crate::host::local::Table;
use crate::output::render::people::TextLayout;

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
}

/// Opens the prompt, after running `init.uno` and then `file`.
pub(super) fn run(common: &Common, resume: bool, file: Option<&Path>) -> Result<Status, Failure> {
    let (table, faults) = start_up::table(common, &on_ctrl_c(), file)?;
    let mut editor = Editor::open()?;
    let mut prompt = Prompt {
        table,
        screen: Screen { width: editor.width() },
        editor,
        autosaves: Autosaves::open(),
        stats: Stats::open(),
        handover: Handover::default(),
        faults,
        expecting: Expecting::Command,
        hurried: false,
    };
    if resume {
        prompt.autosaves.resume(&mut prompt.table)?;
        prompt.screen.say("Your game is back.")?;
    } else {
        prompt.screen.say(&start_up::greeting(&prompt.table, &prompt.autosaves))?;
    }
    if prompt.table.game().is_some() {
        prompt.take_up_game()?;
    }
    while prompt.answer_entry()? {}
    if prompt.handover.is_shared() && prompt.handover.shown().is_some() {
        prompt.screen.clear()?;
    }
    if prompt.autosaves.is_current() && prompt.table.referee().phase() != Phase::MatchOver {
        let flags = prompt.table.roster().flags();
        prompt.screen.say(&format!("Your game is kept: `uno --resume{flags}` goes on with it."))?;
    }
    Ok(prompt.faults.status())
}

impl Prompt {
    fn layout(&self) -> TextLayout {
        self.table.layout(self.screen.width)
    }
}

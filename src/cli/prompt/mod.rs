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
use crate::language::{Venue, shown};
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
    if resume {
        prompt.autosaves.resume(&mut prompt.table)?;
        prompt.screen.say("Your game is back.")?;
    } else {
        prompt.screen.say(&start_up::greeting(&prompt.table, &prompt.autosaves))?;
    }
    if prompt.table.game().is_some() {
        prompt.take_up_game()?;
    }
    prompt.converse()
}

/// Opens the prompt at the first deal of the game in `file`.
pub(super) fn replay(common: &Common, file: &Path) -> Result<Status, Failure> {
    let (mut played, _) = common.table(Some(0), &Interrupt::default(), Venue::Script)?;
    played.open(file).map_err(Failure::call)?;
    let replay = Replay::of(played.referee().record()).ok_or_else(|| {
        Failure::call(format!("no cards are dealt in {}, so there is nothing to replay", shown(file)))
    })?;
    drop(played);

    let (mut table, faults) = start_up::table(common, &on_ctrl_c(), None)?;
    table.execute("view all").map_err(Failure::call)?;
    let mut prompt = Prompt { replay: Some(replay), ..Prompt::open(table, faults)? };
    prompt
        .screen
        .say("Enter or `forward` makes the next move, `back` takes it back, and `goto TURN` jumps.")?;
    prompt.screen.say("`view NAME` shows one player's cards alone. Type a move to play on from there.")?;
    prompt.go_to(0, Some(0))?;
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

    fn converse(mut self) -> Result<Status, Failure> {
        while self.answer_entry()? {}
        if self.handover.is_shared() && self.handover.shown().is_some() {
            self.screen.clear()?;
        }
        let referee = self.table.referee();
        if self.autosaves.is_current() && referee.phase() != Phase::MatchOver && !self.stats.ignores(referee)
        {
            let flags = self.table.roster().flags();
            self.screen.say(&format!("Your game is kept: `uno --resume{flags}` goes on with it."))?;
        }
        Ok(self.faults.status())
    }

    fn layout(&self) -> TextLayout {
        self.table.layout(self.screen.width)
    }
}

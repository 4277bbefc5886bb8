//! What happens before the first prompt: `init.uno`, the file on the command line, and the greeting.

use std::path::Path;
use std::sync::Arc;

use crate::bots::interrupt::Interrupt;
use crate::cli::autosave::Autosaves;
use crate::cli::common::Common;
use crate::cli::failure::{Failure, warn};
use crate::cli::faults::Faults;
use crate::cli::folders::init_file;
use crate::game::rules::Rules;
use crate::host::local::Table;
use crate::language::Venue;
use crate::language::join;

/// The table as `init.uno` and then `file` leave it. A fault in the former only costs its set-up.
pub(in crate::cli) fn table(
    common: &Common,
    interrupt: &Interrupt,
    file: Option<&Path>,
) -> Result<(Table, Arc<Faults>), Failure> {
    let empty = || common.table(None, interrupt, Venue::Prompt);
    let (mut table, mut faults) = empty()?;
    if let Some(init) = init_file().filter(|path| path.exists())
        && let Err(error) = table.start_up(&init)
    {
        warn(format_args!("Starting without your init.uno: {error}"));
        (table, faults) = empty()?;
    }
    // A flag is given for this one evening, so it has the last word.
    if let Some(set) = common.rules.filter(|&set| set != table.referee().rules().base) {
        table.execute(&format!("rules {set}")).map_err(Failure::call)?;
    }
    if let Some(file) = file {
        table.start_up(file).map_err(Failure::call)?;
    }
    faults.check_started()?;
    Ok((table, faults))
}

pub(super) fn greeting(table: &Table, autosaves: &Autosaves) -> String {
    let referee = table.referee();
    let rules = referee.rules();
    let mut lines = vec!["Welcome to UNO!".to_owned()];
    if *rules != Rules::default() {
        let changes = join(rules.changes().map(|option| option.setting(rules)), "and");
        lines.push(format!(
            "Rules: {}{}{changes}.",
            rules.base,
            if changes.is_empty() { "" } else { ", with " }
        ));
    }
    if table.game().is_some() {
        return lines.join("\n");
    }
    lines.push(match referee.humans().len() {
        0 | 1 => "`new` deals you in against bots, and `help` explains the game.".to_owned(),
        _ => {
            format!("`start` deals to {}, and `help` explains the game.", join(referee.names().iter(), "and"))
        }
    });
    if referee.names().iter().any(|name| name.as_str().eq_ignore_ascii_case("and")) {
        lines.push("One player is called \"and\": in a file, write `players Ann Bob Cy`.".to_owned());
    }
    if let Some(game) = autosaves.unfinished() {
        lines.push(format!("You have an unfinished game{game}: `resume` goes on with it."));
    }
    lines.join("\n")
}

//! What happens before the first prompt: `init.uno`, the file on the command line, and the greeting.

use std::path::Path;
use std::sync::Arc;

use crate::bots::interrupt::Interrupt;
use crate::cli::autosave::Autosaves;
use crate::cli::common::{Common, system_language};
use crate::cli::failure::{Failure, warn};
use crate::cli::faults::Faults;
use crate::cli::folders::init_file;
use crate::game::rules::Rules;
use crate::host::local::Table;
use crate::language::{Name, Venue, all_of, say};

/// The table as `init.uno` and then `file` leave it. A fault in the former only costs its set-up.
pub(in crate::cli) fn table(
    common: &Common,
    interrupt: &Interrupt,
    file: Option<&Path>,
) -> Result<(Table, Arc<Faults>), Failure> {
    let empty = || common.table(None, interrupt, Venue::Prompt);
    let usual = system_language(common.language);
    let (mut table, mut faults) = empty()?;
    if let Some(init) = init_file().filter(|path| path.exists())
        && let Err(error) = table.start_up(&init)
    {
        warn(usual.during(|| say!("prompt-without-init", error = error.to_string())));
        (table, faults) = empty()?;
    }
    // A flag is given for this one evening, so it has the last word.
    if let Some(set) = common.rules.filter(|&set| set != table.referee().rules().base) {
        table.execute(&format!("rules {set}")).map_err(Failure::call)?;
    }
    if let Some(file) = file {
        table.start_up(file).map_err(Failure::call)?;
    }
    table.speak_by_default(usual);
    common.language.into_iter().for_each(|locale| table.speak_to(None, locale));
    faults.check_started()?;
    Ok((table, faults))
}

pub(super) fn greeting(table: &Table, autosaves: &Autosaves) -> String {
    let referee = table.referee();
    let rules = referee.rules();
    let mut lines = vec![say!("prompt-welcome")];
    if *rules != Rules::default() {
        let changes = all_of(rules.changes().map(|option| option.setting(rules)));
        lines.push(match changes.is_empty() {
            true => say!("prompt-rules", rules = rules.base.to_string()),
            false => say!("prompt-rules-changed", rules = rules.base.to_string(), changes),
        });
    }
    if table.game().is_some() {
        return lines.join("\n");
    }
    lines.push(match referee.humans().len() {
        0 | 1 => say!("prompt-how-to-begin"),
        _ => {
            say!("prompt-how-to-start", players = all_of(referee.names().iter().map(Name::shown)))
        }
    });
    if referee.names().iter().any(|name| name.as_str().eq_ignore_ascii_case("and")) {
        lines.push(say!("prompt-player-called-and"));
    }
    lines.extend(autosaves.reminder());
    lines.join("\n")
}

//! `remember` and `golden`: the table written out as a script.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::cli::batch::ScriptRun;
use crate::cli::failure::Failure;
use crate::cli::folders::init_file;
use crate::game::engine::Game;
use crate::game::rules::RuleSet;
use crate::host::files::{
    Access, Storage, below_home, check_kind, is_saved_game, saved_text, write_atomically,
};
use crate::host::local::Table;
use crate::language::{Venue, one_of, say, shown};
use crate::table::record::{Position, Record, Step, is_built_in};
use crate::table::referee::Referee;

/// Writes the rules, seats and preferences to `file`, or else to `init.uno`. What was there is kept beside it.
pub(super) fn remember(table: &Table, file: Option<&str>) -> Result<String, Failure> {
    let path =
        file.map(below_home).or_else(init_file).ok_or_else(|| Failure::call(say!("prompt-no-home")))?;
    let cannot_write = |error: io::Error| Failure::cannot_write(&path, &error);
    if file.is_some() && path.exists() && !is_setup(&path) {
        return Err(Failure::call(say!("written-holds-other", path = shown(&path))));
    }
    if file.is_none() {
        path.parent().map_or(Ok(()), fs::create_dir_all).map_err(cannot_write)?;
    }
    let earlier = path.is_file().then(|| back_up(&path)).transpose()?;
    write_atomically(&path, &table.setup_script(), Access::Usual).map_err(cannot_write)?;

    let effect = match file {
        Some(_) => say!("written-starts", path = shell_words::quote(&shown(&path))),
        None => say!("written-always-starts"),
    };
    let mut lines = vec![say!("written-file", path = shown(&path)), effect];
    let lost = not_remembered(table.referee());
    if !lost.is_empty() {
        lines.push(say!("written-lost", parts = one_of(lost)));
    }
    lines.extend(earlier.map(|copy| say!("written-earlier", path = shown(&copy))));
    Ok(lines.join("\n"))
}

/// What has been chosen at the table that is no rule, seat or preference.
fn not_remembered(referee: &Referee) -> BTreeSet<String> {
    let part = |step: &Step| match step {
        Step::Deck(_) => Some(say!("written-lost-deck")),
        Step::Hand(..) => Some(say!("written-lost-hands")),
        Step::Detail(_) => Some(say!("written-lost-position")),
        Step::Top(..) => Some(say!("written-lost-top")),
        Step::Score(..) => Some(say!("written-lost-scores")),
        Step::Dealer(seat) => seat.map(|_| say!("written-lost-dealer")),
        Step::HandOver(_, bot) => {
            bot.as_ref().filter(|bot| !is_built_in(bot)).map(|_| say!("written-lost-bots"))
        }
        Step::Players(_)
        | Step::Unseat(_)
        | Step::Join(_)
        | Step::Rejoin(_)
        | Step::Replace(..)
        | Step::Rename(..)
        | Step::PlayedBy(..)
        | Step::Start
        | Step::Move(..)
        | Step::NextRound
        | Step::Abandon => None,
    };
    let record = referee.record();
    record
        .steps
        .iter()
        .filter_map(part)
        .chain((!record.bots_on).then(|| say!("written-lost-bots-off")))
        .collect()
}

fn is_setup(path: &Path) -> bool {
    check_kind(path, "a set-up", |old| is_saved_game(old.as_bytes())).is_ok()
        && Storage::Disk.holds_only_a_setup(path)
}

/// Copies a file to `NAME.old`. If someone's own writing is there, it takes `NAME.old2`, and so on.
fn back_up(path: &Path) -> Result<PathBuf, Failure> {
    let mut copy = with_ending(path, ".old");
    for number in 2.. {
        if copy.symlink_metadata().is_err() || check_kind(&copy, "a copy", is_as_remembered).is_ok() {
            break;
        }
        copy = with_ending(path, &format!(".old{number}"));
    }
    fs::copy(path, &copy).map_err(|error| Failure::cannot_write(&copy, &error))?;
    Ok(copy)
}

/// Whether `script` has only the lines that `remember` writes.
fn is_as_remembered(script: &str) -> bool {
    const STARTS: [&str; 12] = [
        "version ",
        "rules ",
        "set ",
        "define ",
        "copies ",
        "points ",
        "players ",
        "bot ",
        "name ",
        "pace ",
        "sort color",
        "sort number",
    ];
    let is_written = |line: &str| STARTS.iter().any(|start| line.starts_with(start)) && !line.contains('#');
    script.starts_with("version ") && script.contains("\nsort ") && script.lines().all(is_written)
}

fn with_ending(path: &Path, ending: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(ending);
    name.into()
}

/// Writes the game, or only its position, as `NAME.uno`, and its transcript as `NAME.out`.
pub(super) fn golden(table: &Table, name: &str, from_position: bool) -> Result<String, Failure> {
    let referee = table.referee();
    let game = referee.game().ok_or_else(|| Failure::call(say!("written-nothing-dealt")))?;
    let stem = below_home(name.strip_suffix(".uno").unwrap_or(name));
    let [script_path, transcript_path] = [".uno", ".out"].map(|ending| with_ending(&stem, ending));
    if let Some(taken) =
        [&script_path, &transcript_path].into_iter().find(|path| path.symlink_metadata().is_ok())
    {
        return Err(Failure::call(say!("written-exists", path = shown(taken))));
    }
    let cannot_write = |error: io::Error| Failure::cannot_write(&script_path, &error);

    let set_up = match from_position {
        true => Position::of(game, referee.names()).to_string(),
        false => history(referee).map_err(cannot_write)?,
    };
    let script = set_up + &expectations(referee, game);
    let mut transcript = Vec::new();
    let mut failure = None;
    let table = Table::new(RuleSet::default(), Some(0)).with_venue(Venue::Script);
    ScriptRun::plain(table, "the game")
        .run(script.as_bytes(), &mut transcript, &mut |report| failure = Some(report))?;
    failure.map_or(Ok(()), |report| Err(Failure::Call(report)))?;

    script_path.parent().map_or(Ok(()), fs::create_dir_all).map_err(cannot_write)?;
    write_atomically(&script_path, &script, Access::Usual).map_err(cannot_write)?;
    if let Err(error) =
        write_atomically(&transcript_path, &String::from_utf8_lossy(&transcript), Access::Usual)
    {
        let _ = fs::remove_file(&script_path);
        return Err(Failure::cannot_write(&transcript_path, &error));
    }
    let path = shown(&script_path);
    Ok(say!("written-golden", path, quoted = shell_words::quote(&path)))
}

/// The game as a script that runs without any outside bot, and in which no bot moves after the last line.
fn history(referee: &Referee) -> io::Result<String> {
    let steps: Vec<Step> = referee.record().steps.iter().map(|step| step.clone().without_program()).collect();
    saved_text(Record { steps: &steps, bots_on: false, ..referee.record() })
}

/// How the game stands, as `expect` lines. Unlike a transcript, they cannot be blessed away.
fn expectations(referee: &Referee, game: &Game) -> String {
    let top = game.rules().card_box().canonical(game.top());
    let mut lines = format!("expect phase {}\nexpect top {top}\n", game.phase().word());
    for seat in referee.seats() {
        let name = referee.name(seat).written();
        lines += &format!(
            "expect cards {name} {}\nexpect score {name} {}\n",
            game.hand(seat).len(),
            game.score(seat)
        );
    }
    lines
}

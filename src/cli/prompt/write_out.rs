//! `remember` and `golden`: the table written out as a script.

use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::cli::batch::Batch;
use crate::cli::failure::Failure;
use crate::cli::folders::init_file;
use crate::engine::Game;
use crate::files::{Access, Storage, below_home, saved_text, write_atomically};
use crate::language::shown;
use crate::record::{Record, Step};
use crate::referee::Referee;
use crate::rules::RuleSet;
use crate::table::{Company, Table};

/// Writes the rules, seats and preferences to `file`, or else to `init.uno`. What was there is kept beside it.
pub(super) fn remember(table: &Table, file: Option<&str>) -> Result<String, Failure> {
    let path =
        file.map(below_home).or_else(init_file).ok_or_else(|| Failure::call("there is no home folder"))?;
    let cannot_write = |error: io::Error| Failure::file("write", &path, error);
    if file.is_some() && path.exists() && !is_setup(&path) {
        return Err(Failure::call(format!(
            "{} holds something else, so it is left alone; choose another name",
            shown(&path)
        )));
    }
    if file.is_none() {
        path.parent().map_or(Ok(()), fs::create_dir_all).map_err(cannot_write)?;
    }
    let mut earlier = String::new();
    if path.is_file() {
        let copy = with_ending(&path, ".old");
        fs::copy(&path, &copy).map_err(|error| Failure::file("write", &copy, error))?;
        earlier = format!("\nThe earlier file is now {}.", shown(&copy));
    }
    write_atomically(&path, &table.setup_script(), Access::Usual).map_err(cannot_write)?;
    let how = if file.is_some() {
        format!("`uno {}` starts", shell_words::quote(&shown(&path)))
    } else {
        "From now on, `uno` starts".to_owned()
    };
    Ok(format!("Wrote {}.\n{how} with these rules, seats and preferences.{earlier}", shown(&path)))
}

fn is_setup(path: &Path) -> bool {
    Storage::Disk.holds_other_than_a_game(path).is_ok_and(|other| !other)
        && Storage::Disk.holds_only_a_setup(path)
}

fn with_ending(path: &Path, ending: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(ending);
    name.into()
}

/// Writes the game as `NAME.uno`, and its transcript as `NAME.out`.
pub(super) fn golden(table: &Table, name: &str) -> Result<String, Failure> {
    let referee = table.referee();
    let game =
        referee.game().ok_or_else(|| Failure::call("nothing has been dealt, so there is no game to test"))?;
    let stem = below_home(name.strip_suffix(".uno").unwrap_or(name));
    let [script_path, transcript_path] = [".uno", ".out"].map(|ending| with_ending(&stem, ending));
    if let Some(taken) =
        [&script_path, &transcript_path].into_iter().find(|path| path.symlink_metadata().is_ok())
    {
        return Err(Failure::call(format!("{} exists already; choose another name", shown(taken))));
    }
    let cannot_write = |error: io::Error| Failure::file("write", &script_path, error);

    // The test must run without any outside bot, and no bot may move after its last line.
    let steps: Vec<Step> = referee.record().steps.iter().map(|step| step.clone().without_program()).collect();
    let script = saved_text(Record { steps: &steps, bots_on: false, ..referee.record() })
        .map_err(cannot_write)?
        + &expectations(referee, game);
    let mut transcript = Vec::new();
    let mut failure = None;
    let table = Table::new(RuleSet::default(), Some(0)).with_company(Company::Script);
    Batch::plain(table, "the game")
        .run(script.as_bytes(), &mut transcript, &mut |report| failure = Some(report.text()))?;
    failure.map_or(Ok(()), |report| Err(Failure::Call(report)))?;

    script_path.parent().map_or(Ok(()), fs::create_dir_all).map_err(cannot_write)?;
    write_atomically(&script_path, &script, Access::Usual).map_err(cannot_write)?;
    if let Err(error) =
        write_atomically(&transcript_path, &String::from_utf8_lossy(&transcript), Access::Usual)
    {
        let _ = fs::remove_file(&script_path);
        return Err(Failure::file("write", &transcript_path, error));
    }
    let script_path = shown(&script_path);
    Ok(format!(
        "Wrote {script_path} and its transcript, which show every hand. `uno test {}` runs it.",
        shell_words::quote(&script_path)
    ))
}

/// How the game stands, as `expect` lines. Unlike a transcript, they cannot be blessed away.
fn expectations(referee: &Referee, game: &Game) -> String {
    let mut lines = format!("expect phase {}\nexpect top {}\n", game.phase().word(), game.top().canonical());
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

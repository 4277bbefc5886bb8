//! Autosaves and `--resume`.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::PathBuf;

use rexpect::process::Signal;

use crate::support::terminal::{Terminal, against_bots, assert_shows};
use crate::support::{DEALT, Sandbox};

fn autosaves(sandbox: &Sandbox) -> Vec<PathBuf> {
    let paths = fs::read_dir(sandbox.path("state/uno/autosave")).unwrap().map(|entry| entry.unwrap().path());
    paths.filter(|path| path.extension().unwrap() == "uno").collect()
}

/// How many autosaves hold `text`.
fn holding(sandbox: &Sandbox, text: &str) -> usize {
    autosaves(sandbox).iter().filter(|path| fs::read_to_string(path).unwrap().contains(text)).count()
}

#[test]
fn a_second_game_under_the_same_seed_has_a_file_of_its_own() {
    let sandbox = Sandbox::new();
    let (mut terminal, _) = Terminal::with_game(&sandbox, &against_bots());
    for line in ["r5", "load game.uno", "wild green"] {
        terminal.enter(line);
    }
    assert_eq!([holding(&sandbox, "Ann: play red 5"), holding(&sandbox, "Ann: play wild green")], [1, 1]);
    assert_eq!(autosaves(&sandbox).len(), 2);
}

#[test]
fn games_that_were_only_dealt_push_no_played_game_out() {
    let sandbox = Sandbox::new();
    (0..19).for_each(|old| sandbox.write(&format!("state/uno/autosave/game-{old}.uno"), "version 1\n# old"));
    let (mut terminal, _) = Terminal::with_game(&sandbox, &against_bots());
    terminal.enter("r5");
    for _ in 0..25 {
        terminal.enter("new");
        terminal.enter("undo");
    }
    assert_eq!(autosaves(&sandbox).len(), 20);
    for _ in 0..25 {
        terminal.enter("new");
    }
    assert_eq!([holding(&sandbox, "# old"), holding(&sandbox, "Ann: play red 5")], [19, 1]);
    assert_eq!(autosaves(&sandbox).len(), 40);
    terminal.enter("load game.uno");
    terminal.enter("wild green");
    assert_eq!(holding(&sandbox, "# old"), 18);
}

#[test]
fn only_its_owner_can_read_an_autosave() {
    let sandbox = Sandbox::new();
    sandbox.write("state/uno/autosave/game-old.uno", format!("version 1\n{}", against_bots()));
    Terminal::seeded(&sandbox, "--resume").0.enter("r5");
    Terminal::seeded(&sandbox, "").0.enter("new");
    let paths = [autosaves(&sandbox), vec![sandbox.path("state/uno/autosave")]].concat();
    assert_eq!(
        paths.iter().map(|path| fs::metadata(path).unwrap().permissions().mode() & 0o77).collect::<Vec<_>>(),
        [0; 3]
    );
}

#[test]
fn a_game_with_an_outside_bot_is_resumed_only_with_its_flag() {
    let sandbox = Sandbox::new();
    sandbox.write("game.uno", format!("{DEALT}bot Bob mine"));
    let (mut terminal, _) = Terminal::seeded(&sandbox, "--bot mine=cat --move-time 70");
    terminal.enter("load game.uno");
    assert_shows(&terminal.leave(), "`uno --resume --bot 'mine=cat' --move-time 70`");
    sandbox.run("--resume").assert_failed(2, "`--bot NAME=COMMAND` adds one");
    assert_eq!(sandbox.pipe("--resume --bot mine=cat", "expect turn Ann").code, 0);
}

#[test]
fn a_game_is_resumed_after_a_kill() {
    let sandbox = Sandbox::new();
    let (mut terminal, _) = Terminal::with_game(&sandbox, &against_bots());
    let panel = |screen: &str| screen[screen.rfind("Top:").unwrap()..].to_owned();
    let before = panel(&terminal.enter("r5"));
    terminal.0.process_mut().kill(Signal::SIGKILL).unwrap();
    let (mut terminal, screen) = Terminal::seeded(&sandbox, "--resume");
    assert_eq!(panel(&screen), before);
    assert_shows(&terminal.enter("undo"), "Top: Red 3");
    assert_shows(&terminal.enter("\x1b[A\x1b[A"), "Ann plays Red 5.");
}

#[test]
fn two_prompts_keep_their_own_games() {
    let sandbox = Sandbox::new();
    let (first, _) = Terminal::with_game(&sandbox, &against_bots());
    let (second, _) = Terminal::with_game(&sandbox, &against_bots().replace("red 3", "red 4"));
    first.leave();
    second.leave();
    let resumed = [(); 2].map(|()| Terminal::seeded(&sandbox, "--resume"));
    let screens = resumed[0].1.clone() + &resumed[1].1;
    assert_shows(&screens, "Top: Red 3");
    assert_shows(&screens, "Top: Red 4");
}

#[test]
fn a_damaged_history_or_autosave_is_named_and_kept() {
    let sandbox = Sandbox::new();
    sandbox.write("state/uno/autosave/game-older.uno", format!("version 1\n{}", against_bots()));
    std::fs::File::open(sandbox.path("state/uno/autosave/game-older.uno"))
        .unwrap()
        .set_modified(std::time::UNIX_EPOCH)
        .unwrap();
    sandbox.write("state/uno/autosave/game-newer.uno", "version 1\nplayers A B C\nsta");
    sandbox.write("state/uno/history", b"\xff\xfe\x00");
    let (_, screen) = Terminal::seeded(&sandbox, "--resume");
    ["history.damaged", "game-newer.uno:3:1", "Top: Red 3"]
        .into_iter()
        .for_each(|text| assert_shows(&screen, text));
    assert!(sandbox.read("state/uno/autosave/game-newer.uno").ends_with("sta"));
}

#[test]
fn play_goes_on_where_nothing_can_be_written() {
    let sandbox = Sandbox::new();
    sandbox.write("state", "a file where the folder should be");
    let (mut terminal, screen) = Terminal::with_game(&sandbox, &against_bots());
    assert_shows(&screen, "cannot be autosaved");
    let screen = terminal.enter("r5");
    assert!(screen.contains("Ann plays Red 5.") && !screen.contains("cannot"));
    assert!(!terminal.leave().contains("--resume"));
}

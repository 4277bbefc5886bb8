//! Saved games as files.

use uno::Code;

use crate::support::{DEALT, Sandbox};

#[test]
fn save_leaves_other_files_alone() {
    let sandbox = Sandbox::new();
    sandbox.write("notes.txt", "buy milk\n");
    sandbox.pipe("", "save notes.txt").assert_failed(1, "not a saved game");
    sandbox.pipe("", "save no/such/folder.uno").assert_failed(1, "cannot write no/such/folder.uno");
    assert_eq!(sandbox.read("notes.txt"), "buy milk\n");
    assert_eq!(sandbox.pipe("", "save game.uno\nseed 5\nsave game.uno").code, 0);
    assert_eq!(sandbox.read("game.uno"), "version 1\nrules classic\nseed 5\nbots off\nbots on\n");
}

#[test]
#[cfg(unix)]
fn save_writes_through_a_link_even_to_a_file_that_is_not_there_yet() {
    let sandbox = Sandbox::new();
    sandbox.write("games/other", "");
    for (link, target) in [("latest", "games/friday"), ("games/friday", "real.uno"), ("circle", "circle")] {
        std::os::unix::fs::symlink(target, sandbox.path(link)).unwrap();
    }
    assert_eq!(sandbox.pipe("", "seed 5\nsave latest").code, 0);
    assert!(sandbox.path("latest").is_symlink() && sandbox.read("games/real.uno").contains("seed 5"));
    sandbox.pipe("", "save circle").assert_failed(1, "cannot write circle");
}

#[test]
fn a_file_name_is_taken_as_it_was_typed() {
    let sandbox = Sandbox::new();
    let names = [
        ("\"Ann’s game.uno\"", "Ann’s game.uno"),
        ("“a\u{a0}–b”", "a\u{a0}–b"),
        ("Zoe\u{308}", "Zoe\u{308}"),
    ];
    for (typed, name) in names {
        let run = sandbox.pipe("", format!("seed 5\nsave\u{a0}{typed}\nreset\nload {typed}"));
        assert!(run.code == 0 && run.stdout.contains(&format!("Loaded {name}.")), "{run:?}");
        assert!(sandbox.read(name).contains("seed 5"));
    }
    // Release 0.1.0 made the apostrophe plain when it saved.
    sandbox.write("Bob's.uno", "version 1\nplayers A B C");
    assert_eq!(sandbox.pipe("", "load Bob’s.uno\nstart").code, 0);
    sandbox.pipe("", "load Cy’s.uno").assert_failed(1, "cannot read Cy’s.uno");
}

#[test]
fn an_empty_table_is_not_saved_over_a_game() {
    let sandbox = Sandbox::new();
    assert_eq!(sandbox.pipe("", format!("{DEALT}save ~/game.uno")).code, 0);
    let saved = sandbox.read("game.uno");
    sandbox.pipe("", "save game.uno").assert_failed(1, "did you mean `load`?");
    assert_eq!(sandbox.read("game.uno"), saved);
    assert_eq!(sandbox.pipe("", "load ~/game.uno\nexpect turn Ann").code, 0);
}

#[test]
fn a_failed_load_names_the_line_and_changes_nothing() {
    let sandbox = Sandbox::new();
    let cases = [
        ("version 2\nfuture stuff", Code::Version, "newer release"),
        ("version 1\nplayers A B C\nstart\nplay red 10", Code::LoadFailed, "bad.uno:4:6"),
        ("version 1\nsave stolen.uno", Code::LoadFailed, "may not write"),
        ("version 1\nplayers A B C\nbot A ./program", Code::UnknownBot, "--bot"),
        ("", Code::LoadFailed, "holds no game"),
    ];
    for (text, code, message) in cases {
        sandbox.write("bad.uno", text);
        let replies = sandbox
            .pipe("--json", format!("{DEALT}state\nload bad.uno\nstate\nundo\nexpect phase setup"))
            .json_lines();
        assert_eq!(replies[6]["error"]["code"], code.name());
        assert!(replies[6]["error"]["message"].as_str().unwrap().contains(message), "{}", replies[6]);
        assert_eq!((&replies[5]["data"], &replies[9]["ok"]), (&replies[7]["data"], &true.into()));
    }
    assert!(!sandbox.path("stolen.uno").exists());
}

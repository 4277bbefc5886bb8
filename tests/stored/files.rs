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
    sandbox.write("Cy's.uno", "version 1\nplayers A B C");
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

#[test]
fn save_replaces_only_an_earlier_save_of_the_same_game() {
    let sandbox = Sandbox::new();
    let play = |lines: &str| sandbox.pipe("--seed 1", format!("{DEALT}{lines}"));
    assert_eq!(play("save game.uno\nr5\nsave game.uno\nundo\nwild red\nsave game.uno").code, 0);
    assert_eq!(play("wild red\ndraw\nsave game.uno").code, 0);
    let saved = sandbox.read("game.uno");
    let test = saved.replace("bots on\n", "expect turn Cy\n");
    let house_rules = "version 1\nrules classic\n";
    for kept in [&saved, &test, &format!("# Friday\n{saved}"), house_rules] {
        sandbox.write("kept.uno", kept);
        for lines in ["players A B C", "new", DEALT, "load kept.uno\nreset\nnew"] {
            let run = sandbox.pipe("--seed 1", format!("{lines}\nsave kept.uno"));
            run.assert_failed(1, "say `save kept.uno replace`");
            assert_eq!(sandbox.read("kept.uno"), kept);
        }
    }
    sandbox.write("test.uno", &test);
    sandbox.pipe("", "load test.uno\nsave test.uno").assert_failed(1, "not-a-save");
    play("save own.uno\nundo\ndealer Ann\nstart\nsave own.uno").assert_failed(1, "not-a-save");

    sandbox.write("game.uno", saved.replace('\n', "\r\n"));
    assert_eq!(sandbox.pipe("", "load game.uno\nundo\nsave game.uno\nnew\nsave game.uno replace").code, 0);
    assert!(sandbox.read("game.uno").contains("players You"));
}

#[test]
fn no_flag_replaces_a_file_of_another_kind() {
    let sandbox = Sandbox::new();
    sandbox.write("t/a.uno", "deck size");
    let sweep = "sim --games 9 --sweep stacking=off,same --plot";
    for (file, call) in [
        ("t/first.uno", "test --junit t/first.uno t/a.uno"),
        ("pom.xml", "test t --junit pom.xml"),
        ("t/a.out", "test t/a.uno --bless"),
        ("logo.svg", &format!("{sweep} logo.svg")),
        ("man/uno-sim.1", "man man"),
        ("games/game-0.uno", "sim --games 1 --record games"),
        #[cfg(feature = "train")]
        ("weights/hard.bin", "train --out weights --hard-steps 1 --expert-steps 1"),
    ] {
        let text = "version 1\nseed 1\nbots off\nplayers Ann Bob Cy\nbots on\n";
        sandbox.write(file, text);
        let run = sandbox.run(call);
        assert!(run.code > 0 && format!("{}{}", run.stdout, run.stderr).contains(file), "{call}: {run:?}");
        assert_eq!(sandbox.read(file), text, "{call}");
    }
    sandbox.write("t/b.uno", "deck size");
    let own = [
        "test t/b.uno --bless --junit b.xml",
        &format!("{sweep} a.svg"),
        "man m",
        "sim --games 1 --record g",
    ];
    own.iter().chain(&own).for_each(|call| assert_eq!(sandbox.run(call).code, 0, "{call}"));
}

//! Saving, loading and undoing.

use proptest::prelude::*;
use proptest::sample::Index;
use serde_json::Value;
use uno::{Code, Game, Phase, Table};

use crate::support::{DEALT, Sandbox, any_table, data, seeded, setup_script, table};

/// All that can be told of a table, the order of the deck and its generator included.
fn whole(table: &mut Table) -> (String, Option<Game>, [Value; 3]) {
    (
        table.saved_game(),
        table.game().cloned(),
        ["state", "deck show", "log 9999"].map(|look| data(table, look)),
    )
}

/// Some command that a human at this table might give now.
fn some_command(table: &mut Table, choice: Index) -> String {
    let mut commands: Vec<String> = match table.game().map(Game::phase) {
        None => vec![
            "start".into(),
            "start".into(),
            "dealer draw".into(),
            "score P0 = 7".into(),
            "hand P0 = red 1".into(),
        ],
        Some(Phase::RoundOver) => vec!["next".into(); 9],
        Some(Phase::MatchOver) => vec!["new".into(), "reset".into()],
        Some(_) => serde_json::from_value(data(table, "legal")["legal"].take()).unwrap(),
    };
    if choice.index(97) < 9 || commands.is_empty() {
        commands =
            ["wait", "uno", "deck shuffle", "deck add wild", "deck remove 0", "P1: leave", "bot P1 random"]
                .map(String::from)
                .into();
    }
    choice.get(&commands).clone()
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn load_and_undo_are_exact_at_any_point((rules, players) in any_table(), seed: u64, choices in prop::collection::vec(any::<Index>(), 50)) {
        let bots: String = (2..players).map(|seat| format!("bot P{seat} {}\n", ["hard", "random", "easy"][seat % 3])).collect();
        let script = setup_script(&rules, players, seed) + &bots;
        // `steady` is never saved, loaded or undone; `table` must keep up with it all the same.
        let (mut steady, mut table) = (table(&script), table(&script));
        for (step, choice) in choices.into_iter().enumerate() {
            let (before, command) = (whole(&mut steady), some_command(&mut steady, choice));
            if steady.execute(&command).is_err() || whole(&mut steady) == before {
                continue;
            }
            table.execute(&command).unwrap();
            if step % 3 == 0 {
                table.execute("save game").unwrap();
                table.execute("load game").unwrap();
                prop_assert_eq!(whole(&mut table), whole(&mut steady), "load after {}", command);
            } else {
                table.execute("undo").unwrap();
                prop_assert_eq!(whole(&mut table), before, "undo of {}", command);
                table.execute(&command).unwrap();
            }
            prop_assert_eq!(whole(&mut table), whole(&mut steady), "after {}", command);
        }
    }
}

#[test]
fn undo_after_a_load_takes_back_a_move_and_the_replies_to_it() {
    let mut table = table(&format!("{DEALT}bot Bob basic\nbot Cy basic"));
    let before = whole(&mut table);
    for line in ["r5", "save game", "reset", "load game", "undo"] {
        table.execute(line).unwrap();
    }
    assert_eq!(whole(&mut table), before);
}

#[test]
fn a_name_never_becomes_a_command_in_a_saved_game() {
    let mut table = table(r##"players "draw" "a\" # \\" "x: leave" "“q”" uno"##);
    for line in ["dealer \"draw\"", "start", "draw", "save game"] {
        table.execute(line).unwrap();
    }
    let before = whole(&mut table);
    table.execute("load game").unwrap();
    assert_eq!(whole(&mut table), before);
}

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

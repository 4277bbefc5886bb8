//! Each stated limit: the last value that is allowed, and the first that is not.

use uno::Code;

use crate::support::{Sandbox, table};

#[test]
fn a_line_has_4096_bytes() {
    let line = |bytes: usize| format!("deck size #{}\n", "x".repeat(bytes - 11));
    let run = Sandbox::new().pipe("--json", [line(4096), line(4097), line(1 << 20), line(11)].concat());
    let codes: Vec<_> = run
        .json_lines()
        .iter()
        .map(|reply| reply["error"]["code"].as_str().unwrap_or("ok").to_owned())
        .collect();
    assert_eq!(codes, ["ok", "limit", "limit", "ok"]);
    assert!(run.stdout.len() < 500);
}

#[test]
#[cfg(unix)]
fn an_endless_file_is_refused_without_being_read() {
    Sandbox::new().run("run /dev/zero").assert_failed(1, "longer than 4096 bytes");
    Sandbox::new().pipe("", "load /dev/zero").assert_failed(1, "not a regular file");
}

#[test]
fn a_game_has_255_cards_wherever_they_are() {
    for opening in ["players A B C\nhand A = wild\ntop = red 1\n", "players A B C\nstart\n"] {
        let mut table = table(&format!("{opening}{}", "deck add wild\n".repeat(255 - 108)));
        assert_eq!(table.execute("deck add wild").unwrap_err().code(), Code::Limit);
    }
}

#[test]
fn a_table_has_10_players_with_names_of_40_characters() {
    let mut table = table(&format!("players {} B C D E F G H I J", "é".repeat(40)));
    assert_eq!(table.execute(&format!("players {}", "é".repeat(41))).unwrap_err().code(), Code::BadName);
    assert_eq!(table.execute("players A B C D E F G H I J K").unwrap_err().code(), Code::Limit);
}

#[test]
fn undo_reaches_1000_commands() {
    let mut table = table(&"deck shuffle\n".repeat(1005));
    assert_eq!(table.execute("undo 1001").unwrap_err().code(), Code::NothingToUndo);
    table.execute("undo 1000").unwrap();
    assert_eq!(table.saved_game().matches("deck shuffle").count(), 5);
}

#[test]
fn load_nests_8_deep_and_reads_64_mib() {
    let sandbox = Sandbox::new();
    (1..=8).for_each(|depth| sandbox.write(&format!("{depth}.uno"), format!("load {}.uno", depth + 1)));
    sandbox.write("9.uno", "seed 1");
    assert_eq!(sandbox.pipe("", "load 2.uno").code, 0);
    sandbox.pipe("", "load 1.uno").assert_failed(1, "nests at most 8 deep");

    (1..=7).for_each(|depth| {
        sandbox.write(&format!("{depth}.uno"), format!("load {}.uno\n", depth + 1).repeat(100))
    });
    sandbox.pipe("", "load 2.uno").assert_failed(1, "64 MiB");
    std::fs::File::create(sandbox.path("huge.uno")).unwrap().set_len((64 << 20) + 1).unwrap();
    sandbox.pipe("", "load huge.uno").assert_failed(1, "64 MiB");
}

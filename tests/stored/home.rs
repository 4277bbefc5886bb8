//! What a release has kept in someone's home folder opens whole. The files in `v1` are never changed or removed.

use std::fs;

use crate::support::terminal::{Terminal, assert_shows};
use crate::support::{INIT, Sandbox};

/// A home with each stored file at the path that goes with it.
fn home(files: &[(&str, &str)]) -> Sandbox {
    let sandbox = Sandbox::new();
    for (name, path) in files {
        sandbox.write(path, fs::read(format!("tests/stored/v1/{name}")).unwrap());
    }
    sandbox
}

#[test]
fn house_rules_and_a_record_of_version_1_open() {
    let sandbox = home(&[("init.uno", INIT), ("stats.jsonl", "state/uno/stats.jsonl")]);
    let (mut terminal, _) = Terminal::seeded(&sandbox, "");
    assert_shows(&terminal.enter("stats"), "easy     1 of 1       1 of 1");
    terminal.enter("language es");
    assert_shows(&terminal.enter("stats"), "fácil");
    terminal.enter("language en");
    assert_shows(&terminal.enter("sort"), "sorted by number");
    assert_shows(&terminal.enter("name"), "Zoë");
    terminal.enter("save now.uno");
    assert_shows(&sandbox.read("now.uno"), "rules party\nset hand-size 2\n");
    assert_shows(&sandbox.read("now.uno"), "players Zoë Ada\nbot Ada easy\n");
}

#[cfg(feature = "rooms")]
#[test]
fn a_room_and_a_seat_of_version_1_open() {
    let sandbox = home(&[
        ("TNHV6N.uno", "state/uno/hosted/seat-a/TNHV6N.uno"),
        ("seat.json", "state/uno/hosted/seat-a/seat.json"),
    ]);
    let (mut terminal, shown) =
        Terminal::start(sandbox.command("host --resume --listen 127.0.0.1:0 --web off"));
    assert_shows(&shown, "Cards: Zoe 6 → Bo 5");
    assert_shows(&shown, "Red 8 fits.");
    terminal.press("who\r");
    assert_shows(&terminal.until("Bo"), "Room TNHV6N, locked");
}

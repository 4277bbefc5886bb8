//! What counts as a command for `undo`, and what it brings back.

use uno::Code;

use crate::support::{DEALT, data, table};

#[test]
fn a_repeated_call_or_wait_is_accepted_but_not_recorded() {
    let mut table = table(
        "rules party\nplayers Ann Bob\nhand Ann = r1, r2\nhand Bob = r3, g1\ntop = r3\nstart\nuno\nBob: wait",
    );
    let before = (table.saved_game(), data(&mut table, "log 99"));
    assert!(before.0.ends_with("Ann: uno\nBob: wait\nbots on\n"));
    for _ in 0..3 {
        assert!(table.execute("Ann: uno").unwrap().to_string().starts_with("Ann calls UNO!"));
        table.execute("Bob: wait").unwrap();
    }
    assert_eq!((table.saved_game(), data(&mut table, "log 99")), before);
    assert_eq!(table.execute("Bob: uno").unwrap_err().code(), Code::NoCall);
    table.execute("undo 6").unwrap();
    assert_eq!(table.saved_game(), before.0);
}

#[test]
fn a_late_call_is_recorded_though_the_next_player_has_called_early() {
    let table = table(
        "players Ann Bob Cy\nhand Ann = r1, r2\nhand Bob = r4, g1\ntop = r3\nstart\nr1\nBob: uno\nAnn: uno",
    );
    assert!(table.saved_game().contains("Bob: uno\nAnn: uno\n"));
}

#[test]
fn only_a_change_can_be_undone() {
    let mut table = table("version 1\nbots on\nview public\nstate\n! start\ndeck show");
    assert_eq!(table.execute("undo").unwrap_err().code(), Code::NothingToUndo);
    for line in ["bots off", "set ranks 5", "seed 0", "reset", "undo 4"] {
        table.execute(line).unwrap();
    }
    assert_eq!(table.execute("undo").unwrap_err().code(), Code::NothingToUndo);
}

#[test]
fn an_earlier_game_comes_back_with_its_log() {
    for commands in ["rematch", "new\nreset", "save game\ndraw\nload game", "! new 99\n! load absent"] {
        let mut table = table(&format!("{DEALT}r5"));
        let before = (table.saved_game(), data(&mut table, "log 99"));
        for line in commands.lines() {
            table.execute(line).unwrap();
        }
        // A loaded game is undone line by line before the game that it replaced comes back.
        let mut left_the_game = !commands.contains("load game");
        while !(left_the_game && table.saved_game() == before.0) {
            table.execute("undo").unwrap();
            left_the_game |= table.game().is_none();
        }
        assert_eq!(data(&mut table, "log 99"), before.1, "{commands}");
    }
}

#[test]
fn earlier_games_are_kept_only_so_far_back() {
    // Every round is blocked at the turn limit, so each match is a thousand rounds of some thirty steps.
    let setup =
        "rules official\nset turn-limit 20\nset hand-size 20\nplayers A B\nbot A random\nbot B random\nstart";
    let mut table = table(&format!("{setup}\nauto"));
    let steps = table.saved_game().lines().count();
    let kept = 250_000 / steps;
    for _ in 0..kept + 2 {
        table.execute("rematch").unwrap();
        table.execute("auto").unwrap();
    }
    let mut games_back = 0;
    while table.execute("undo 2").is_ok() {
        games_back += 1;
    }
    assert_eq!(games_back, kept, "{steps} steps a match");
}

#[test]
fn a_table_with_nothing_done_does_not_save_over_a_game() {
    let mut table = table(&format!("{DEALT}save game\nundo 5"));
    assert_eq!(table.execute("save game").unwrap_err().code(), Code::NotStarted);
}

#[test]
fn the_log_is_of_the_present_round() {
    let mut table = table("players Ann Bob Cy\nhand Ann = r1\ntop = r3\nstart\nr1\nnext");
    let log = table.execute("log").unwrap().to_string();
    assert!(log.contains("Round 2") && !log.contains("Round 1"), "{log}");
}

#[test]
fn games_that_were_loaded_one_after_another_each_come_back_with_their_log() {
    let mut table = table(&format!("{DEALT}r5\nsave one\ndraw\nsave two"));
    let mut logs = Vec::new();
    for line in ["load one", "load two", "rematch", "load one", "rematch"] {
        logs.push((table.saved_game(), data(&mut table, "log 99")));
        table.execute(line).unwrap();
    }
    while let Some((game, log)) = logs.pop() {
        table.execute("undo").unwrap();
        while table.saved_game() != game {
            table.execute("undo").unwrap();
        }
        assert_eq!(data(&mut table, "log 99"), log);
    }
}

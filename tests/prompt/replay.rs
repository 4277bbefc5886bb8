//! `uno replay`, `retry`, and tests that are written from a position.

use crate::support::terminal::{Terminal, answer, assert_shows};
use crate::support::{DEALT, Sandbox};

/// Ann could go out by way of her Skip. She plays the 9 first, and Bob wins.
const BLUNDER: &str = "rules official\nseed 1\nplayers Ann Bob\nhand Ann = green skip, green 9\nhand Bob = green 2\n\
                       top = green 3\nstart\ngreen 9 uno\ngreen 2\n";

#[test]
fn a_replay_goes_both_ways_and_a_typed_move_plays_on() {
    let sandbox = Sandbox::new();
    let game = DEALT.replace("start", "bots off\nbot Bob simple\nbot Cy simple\nstart\nr5\ndraw");
    sandbox.write("game.uno", &game);
    let (mut terminal, opening) = Terminal::seeded(&sandbox, "replay game.uno");
    assert_shows(&opening, "Move 0 of 2: round 1, turn 1.");
    assert_shows(&terminal.enter("back"), "This is the first deal.");
    assert_shows(&terminal.enter(""), "Ann plays");
    assert_shows(&terminal.enter("forward 9"), "Move 2 of 2");
    assert_shows(&terminal.enter("goto 7"), "Round 1 goes only as far as turn");
    assert_shows(&terminal.enter("goto 1"), "Move 0 of 2");
    assert_shows(&terminal.enter("wild green"), "Bob plays");
    assert_shows(&terminal.enter("undo"), "Took back Ann's");
    terminal.enter("wild green");
    assert_shows(&terminal.enter("forward"), "Ann plays");
    terminal.enter("wild green");
    assert_shows(&terminal.enter("back 9"), "Move 0 of 2");
    terminal.enter("view Ann");
    assert!(!terminal.enter("forward").contains("green"));
    assert!(!terminal.leave().contains("--resume"));
    assert_eq!(sandbox.read("game.uno"), game);
    sandbox.write("empty.uno", "players Ann Bob Cy\n");
    sandbox.run("replay empty.uno").assert_failed(2, "there is nothing to replay");
}

#[test]
fn the_view_of_a_replay_follows_whoever_takes_over_and_needs_no_passing() {
    let sandbox = Sandbox::new();
    sandbox.write("game.uno", BLUNDER);
    let (mut terminal, _) = Terminal::seeded(&sandbox, "replay game.uno");
    terminal.enter("view public");
    assert_shows(&terminal.enter("draw"), "Ann's hand:");
    for line in ["forward 9", "review Ann", "retry 1", "back"] {
        terminal.enter(line);
    }
    let shown = terminal.enter("forward");
    assert!(shown.contains("Move 1 of") && !shown.contains("keyboard"), "{shown}");
}

#[test]
fn a_marked_move_can_be_tried_again_and_counts_for_nothing() {
    let sandbox = Sandbox::new();
    let (mut terminal, _) = Terminal::with_game(&sandbox, BLUNDER);
    assert_shows(&terminal.enter("retry"), "`review` first");
    assert_shows(&terminal.enter("review Ann"), "`retry 1`");
    assert_shows(&terminal.enter("retry 2"), "The review marked 1 move.");
    let shown = terminal.enter("retry 1");
    assert!(shown.contains("turn 1, once more") && !shown.contains("green 2"), "{shown}");
    assert_shows(&terminal.enter("green skip uno"), "That is the best move.");
    assert_shows(&terminal.enter("green 9"), "Ann wins");
    assert!(!sandbox.path("state/uno/stats.jsonl").exists());
}

#[test]
fn a_position_is_printed_whole_and_makes_a_test() {
    let sandbox = Sandbox::new();
    let (mut terminal, _) =
        Terminal::with_width(&sandbox, 40, &format!("{DEALT}bot Bob simple\nbot Cy simple\nr5\n"));
    sandbox.write("copied.uno", answer(&terminal.enter("position")));
    assert_eq!(sandbox.run("run copied.uno").code, 0);
    terminal.enter("golden here position");
    let script = sandbox.read("here.uno");
    assert!(
        script.contains("\nturn = Ann\n") && !script.contains("seed") && !script.contains("play red"),
        "{script}"
    );
    assert_eq!(sandbox.run("test here.uno").code, 0);
}

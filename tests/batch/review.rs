//! `uno review`.

use crate::support::Sandbox;

/// Ann could go out with a Skip, but draws, and Bob goes out.
const GAME: &str = "rules official\nplayers Ann Bob\nhand Ann = red skip, red 5\nhand Bob = red 1\ntop = red 9\n\
                    deck stack green 2\nstart\nAnn: draw\nBob: red 1\n";

fn with_game() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("game.uno", GAME);
    sandbox
}

#[test]
fn a_saved_game_is_reviewed_for_each_human_or_for_one() {
    let sandbox = with_game();
    let reviews = sandbox.run("review game.uno --json").json_lines();
    assert_eq!([&reviews[0]["player"], &reviews[1]["player"]], ["Ann", "Bob"]);
    let mistake = &reviews[0]["mistakes"][0];
    assert_eq!([&mistake["move"], &mistake["better"]], ["draw", "play red skip uno"]);

    let text = sandbox.run("review game.uno --player bob").stdout;
    assert!(text.starts_with("Round 1, for Bob.") && !text.contains("for Ann"), "{text}");
}

#[test]
fn what_cannot_be_reviewed_is_named() {
    let sandbox = with_game();
    sandbox.write("empty.uno", "players Ann Bob Cy\n");
    sandbox.run("review game.uno --player Cy").assert_failed(2, "its players are Ann and Bob");
    sandbox.run("review game.uno --round 2").assert_failed(2, "there is no round 2");
    sandbox.run("review empty.uno").assert_failed(2, "no cards are dealt");
    sandbox.run("review missing.uno").assert_failed(2, "missing.uno");
}

//! `uno check-engine`, with the example engine and with bugs planted in it.

use serde_json::Value;

use crate::support::{Run, Sandbox};

const ENGINE: &str = include_str!("../../scripts/engines/engine.py");
const SCRIPTS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/scripts");

fn check(engine: &str, flags: &str) -> (Sandbox, Run) {
    let sandbox = Sandbox::new();
    sandbox.write("engine.py", engine);
    let run = sandbox
        .run(&format!("check-engine 'python3 engine.py' --move-time 60000 --start-time 60000 {flags}"));
    (sandbox, run)
}

fn with_shell(script: &str, flags: &str) -> Run {
    let sandbox = Sandbox::new();
    sandbox.write("engine.sh", script);
    sandbox.run(&format!("check-engine 'sh engine.sh' --games 2 {flags}"))
}

fn planted(right: &str, wrong: &str) -> String {
    assert_eq!(ENGINE.matches(right).count(), 1, "{right}");
    ENGINE.replace(right, wrong)
}

/// Checks that the bug is found, and that each script is small, passes here, and fails again on that engine.
#[track_caller]
fn assert_found(right: &str, wrong: &str, kind: &str) {
    let in_rounds =
        |games| check(&planted(right, wrong), &format!("--rules official --games {games} --json"));
    let (sandbox, run) = Some(in_rounds(8)).filter(|(_, run)| run.code == 1).unwrap_or_else(|| in_rounds(60));
    let differences = run.json()["differences"].take();
    let title =
        |found: &Value| format!("{}: {}", found["move"].as_str().unwrap(), found["kind"].as_str().unwrap());
    let titles: Vec<String> = differences.as_array().unwrap().iter().map(title).collect();
    assert!(run.code == 1 && titles.iter().any(|title| title.contains(kind)), "{titles:?}");
    for difference in differences.as_array().unwrap() {
        let script = difference["script"].as_str().unwrap();
        let mut hands = script.lines().filter(|line| line.starts_with("hand "));
        assert!(hands.all(|hand| hand.split(',').count() <= 3) && script.contains("\nexpect "), "{script}");
        sandbox.write("found.uno", script);
        let again = sandbox.run("check-engine 'python3 engine.py' --move-time 60000 found.uno");
        again.assert_failed(1, &format!("FAILED {}", title(difference)));
    }
}

macro_rules! bugs {
    ($($name:ident: $right:literal => $wrong:literal, $kind:literal;)+) => {$(
        #[test]
        fn $name() {
            assert_found($right, $wrong, $kind);
        }
    )+};
}

bugs! {
    a_reverse_is_no_skip_for_two: "len(self.players) == 2" => "False", "play reverse: `turn`";
    a_draw_two_lets_its_victim_play: r#"in ("skip", "+2")"# => r#"== "skip""#, "play +2: `turn`";
    the_direction_is_ignored: "else -1" => "else 1", "`turn` is wrong";
    any_card_may_follow_a_draw: r#"card == self.at["drawn"]"# => r#"self.at["phase"] == "drawn""#, "only the drawn card";
    a_bluff_is_judged_by_the_new_colour: r#"self.at.get("covered")"# => r#"self.at["color"]"#, "challenge: `cards`";
    a_wrong_challenge_costs_only_four: "self.give(name, 6)" => "self.give(name, 4)", "challenge: `cards`";
    a_last_draw_card_is_not_drawn: r#"{"+2": 2, "wild +4": 4}.get(symbol, 0)"# => "0", "`cards` is wrong";
    a_catch_is_open_for_ever: "None\n        if move[\"type\"] == \"play\"" => "self.at[\"exposed\"]\n        if move[\"type\"] == \"play\"", "`exposed`";
    the_call_is_not_heard: r#" and not move.get("uno")"# => "", "`exposed`";
    anything_goes_on_a_wild: r#"return color_of(card) in ("# => r#"return "wild" in self.at["top"] or color_of(card) in ("#, "matches neither";
    the_top_card_is_shuffled_in: r#"= self.at["discards"], []"# => r#"= self.at["discards"] + [self.at["top"]], []"#, "`deck`";
    an_action_card_scores_ten: "else 20" => "else 10", "`score`";
    anyone_may_move: r#"need(name == self.at["turn"])"# => "pass", "another player's turn";
    a_wild_without_a_colour_crashes: r#"need(color_of(card) != "wild" or "color" in move)"# => r#"color_of(card) != "wild" or move["color"]"#, "crash";
}

#[test]
fn the_example_engine_has_no_difference() {
    for flags in
        ["--games 30", "--games 30 --rules official --seed 5", &format!("{SCRIPTS}/core {SCRIPTS}/games")]
    {
        let (_, run) = check(ENGINE, flags);
        assert!(
            run.code == 0 && run.stdout.contains("Fields that were never checked: turns and legal."),
            "{run:?}"
        );
        assert!(!run.stdout.contains("Moves that were never"), "{run:?}");
    }
}

#[test]
fn an_engine_that_says_nothing_does_not_look_right() {
    let answer =
        |rest: &str| format!(r#"n=0; while read -r line; do n=$((n+1)); echo '{{"id":'$n',{rest}}}'; done"#);
    let run = with_shell(&answer(r#""skip":true"#), "--move-time 60000 --junit report.xml");
    run.assert_failed(1, "The engine answered 0 moves and skipped");
    run.assert_failed(1, "Moves that were never checked: catch, challenge, color, draw");
    with_shell(&answer(r#""ok":true"#), "--move-time 60000")
        .assert_failed(1, "Fields that were never checked: top, color,");
}

#[test]
fn a_program_that_babbles_hangs_or_dies_is_reported() {
    with_shell("yes 'hello there'", "").assert_failed(1, "`hello there` is not an answer");
    with_shell("tr -d '\\n' </dev/zero", "").assert_failed(1, "the answer is longer than");
    with_shell("sleep 600", "--start-time 50 --move-time 50")
        .assert_failed(1, "time-out: no answer within 50 ms");
    with_shell("read line; echo oops >&2; exit 3", "").assert_failed(1, "stderr:   oops");
    Sandbox::new().run("check-engine no-such-program").assert_failed(2, "cannot run `no-such-program`");
}

#[test]
fn the_report_can_be_junit() {
    let (sandbox, _) = check(&planted("else -1", "else 1"), "--games 2 --junit report.xml");
    assert!(
        sandbox.read("report.xml").contains("<failure message=\"play a number: `turn` is wrong afterwards")
    );
}

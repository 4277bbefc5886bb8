//! `uno run --host`, and a host's lines without it.

use serde_json::{Value, json};

use crate::support::{DEALT, Sandbox};

/// The replies to `lines`, after those to `setup`.
fn replies(flags: &str, setup: &str, lines: &[Value]) -> Vec<Value> {
    let lines: String =
        lines.iter().map(|line| line.as_str().map_or(line.to_string(), str::to_owned) + "\n").collect();
    Sandbox::new()
        .pipe(&format!("run --seed 0 {flags} -"), format!("{setup}{lines}"))
        .json_lines()
        .split_off(setup.lines().count())
}

fn said(name: &str, command: &str) -> Value {
    json!({"as": name, "command": command})
}

#[test]
fn each_recipient_gets_a_text_with_only_their_own_secrets() {
    let lines = [said("Ann", "pick up"), said("Ann", "pass"), said("Cy", "r5"), said("Bob", "my cards")];
    let replies = replies("--host", &format!("{DEALT}deck stack y8\n"), &lines);
    let text = &replies[0]["text"];
    assert_eq!(text["public"], "Ann draws a card.\nIt is Ann's turn.");
    assert_eq!(text["players"]["Cy"], text["public"]);
    assert!(text["players"]["Ann"].as_str().unwrap().starts_with("Ann draws Yellow 8."));
    assert!(replies[1]["text"]["players"]["Bob"].as_str().unwrap().ends_with("No card fits: `draw`."));
    assert_eq!(replies[2]["text"], json!({"players": {"Cy": "it is Bob's turn; wait for it to come round"}}));
    assert_eq!(replies[3]["text"], json!({"players": {"Bob": "Bob's hand:\n  Green 1, Green 2"}}));
    assert_eq!(replies[3]["deciders"], json!(["Bob"]));
}

/// All that Bob and the watchers are told.
fn told_to_others(replies: &[Value]) -> Vec<Value> {
    let told = |reply: &Value| {
        json!([reply["ok"], reply["text"]["public"], reply["text"]["players"]["Bob"], reply["deciders"]])
    };
    replies.iter().map(told).collect()
}

#[test]
fn no_one_else_can_tell_whether_a_drawn_card_fitted() {
    for rules in
        ["", "rules official\n", "rules party\n", "new\nreset\n", "save empty.uno replace\nload empty.uno\n"]
    {
        let [fit, misfit] = ["r8", "y8"].map(|card| {
            let setup = format!("{rules}{DEALT}deck stack {card}\n");
            told_to_others(&replies("--host", &setup, &[said("Ann", "draw"), said("Ann", "pass")]))
        });
        assert_eq!(fit, misfit, "{rules}");
    }
}

#[test]
fn a_saved_game_replays_under_its_own_rules() {
    let saved = crate::support::table(&format!("{DEALT}deck stack y8\ndraw\ndraw")).saved_game();
    let sandbox = Sandbox::new();
    sandbox.write("game.uno", &saved);
    assert_eq!(sandbox.run("run --host game.uno").code, 0);
    assert_eq!(sandbox.pipe("run --host -", "load game.uno\nexpect cards Bob 3").code, 0);
}

fn party(cys_card: &str, bot: &str) -> String {
    format!(
        "rules party\nview public\nplayers Ann Di Bob Cy\n{bot}\nhand Ann = r5, b8, b9\nhand Di = r1, g3, g4\n\
         hand Bob = y1, y2\nhand Cy = {cys_card}, g1, g2\ntop = r3\nstart\n"
    )
}

#[test]
fn the_bots_pause_whether_or_not_someone_can_jump_in() {
    let lines = [said("Ann", "r5"), said("Bob", "wait")];
    let [able, unable] = ["r5", "y5"].map(|card| replies("--host", &party(card, "bot Di simple"), &lines));
    assert_eq!(told_to_others(&able), told_to_others(&unable));
    assert_eq!(able[0]["text"]["public"], "Ann plays Red 5.\nIt is Di's turn; `wait` if no one jumps in.");
    assert!(able[0]["text"]["players"]["Cy"].as_str().unwrap().ends_with("`jump in` with Red 5. Or `wait`."));
    assert_eq!(able[1]["text"]["public"], "Di plays Red 1.\nIt is Bob's turn.");

    let jumped =
        replies("--host", &party("r5", "bot Di simple"), &[said("Ann", "r5"), said("Cy", "jump in")]);
    assert_eq!(jumped[1]["events"][0]["type"], "jumped-in");
}

#[test]
fn whoever_may_jump_in_or_catch_is_told_though_a_person_is_next() {
    let told = |setup: &str| {
        replies("--host", setup, &[said("Ann", "r5")])[0]["text"]["players"]["Cy"]
            .as_str()
            .unwrap()
            .to_owned()
    };
    assert!(told(&party("r5", "")).ends_with("It is Di's turn. You can `jump in` with Red 5."));
    let forgetful = told(&party("y5", "").replace("b8, b9", "b8"));
    assert!(forgetful.contains("Ann 1 (no call)") && forgetful.contains("`catch`!"), "{forgetful}");
}

#[test]
fn a_question_is_answered_by_the_next_line_of_whoever_was_asked() {
    let setup = DEALT.replace("wild", "wild +4");
    let replies = replies("--host", &setup, &[said("Ann", "+4"), said("Bob", "red"), said("Ann", "blue")]);
    assert_eq!(replies[1]["ok"], false);
    assert_eq!(
        replies[2]["events"][0],
        json!({"type": "played", "player": "Ann", "card": "wild +4", "color": "blue"})
    );
}

#[test]
fn a_question_lapses_when_it_is_dropped_or_the_table_moves_on() {
    let last = |lines: &[Value]| replies("--json", DEALT, lines).pop().unwrap();
    assert_eq!(last(&[said("Ann", "wild")])["question"]["label"], "Which colour?");
    assert_eq!(last(&[said("Ann", "wild"), said("Ann", "blue")])["ok"], true);
    assert_eq!(last(&[said("Ann", "wild"), said("Ann", "")])["ok"], true);
    assert_eq!(last(&[json!("Ann: wild")]).get("question"), None);
    for between in [&[said("Ann", "")][..], &[json!("Ann: draw")], &[json!("Ann: draw"), json!("undo")]] {
        let reply = last(&[&[said("Ann", "wild")], between, &[said("Ann", "green")]].concat());
        assert_eq!((&reply["ok"], reply.get("question")), (&json!(false), None), "{between:?}");
    }
}

#[test]
fn every_line_is_answered_with_its_id() {
    let lines = [
        json!(""),
        json!("# a note"),
        json!({"table": "deck size", "id": [1]}),
        json!({"as": "Ann", "command": "", "id": "x"}),
        json!({"command": "reset", "id": 3}),
        json!({"as": null, "table": "reset", "id": 4}),
    ];
    let told: Vec<_> = replies("--host", DEALT, &lines)
        .iter()
        .map(|reply| json!([reply["line"], reply["id"], reply["ok"]]))
        .collect();
    assert_eq!(
        json!(told),
        json!([
            [6, null, true],
            [7, null, true],
            [8, [1], true],
            [9, "x", false],
            [10, 3, false],
            [11, 4, false]
        ])
    );
}

#[test]
fn without_the_flag_a_reply_gains_only_an_id_that_was_sent() {
    let lines = [
        json!(""),
        json!({"as": "Ann", "command": "legal"}),
        json!({"as": "Ann", "command": "legal", "id": 7}),
    ];
    let fields: Vec<Vec<_>> = replies("--json", DEALT, &lines)
        .iter()
        .map(|reply| reply.as_object().unwrap().keys().cloned().collect())
        .collect();
    assert_eq!(fields, [&["data", "events", "line", "ok"][..], &["data", "events", "id", "line", "ok"]]);
}

#[test]
fn a_script_file_gets_neither_speech_nor_an_id() {
    let sandbox = Sandbox::new();
    sandbox.write("game.uno", format!("{DEALT}{}", json!({"as": "Ann", "command": "pick up", "id": 1})));
    let reply = sandbox.run("run --json game.uno").json_lines().pop().unwrap();
    assert_eq!((&reply["error"]["code"], &reply["id"]), (&json!("unknown-command"), &Value::Null));
}

#[test]
fn a_timeout_moves_for_whoever_holds_up_the_game() {
    let lines = [said("Bob", "timeout"), json!({"table": "timeout"})];
    let idle = replies("--host", &format!("{DEALT}deck stack r8\n"), &lines);
    assert_eq!(idle[0]["error"]["code"], "not-allowed");
    assert_eq!(idle[1]["text"]["public"], "Ann is out of time.\nAnn draws a card.\nIt is Bob's turn.");

    let setup = "rules party\nplayers Ann Bob Cy\nbot Bob basic\nhand Ann = r1, r2, r3\nhand Bob = r4, r5, r6\ntop = r9\nstart\n";
    let paused = replies("--host", setup, &[said("Ann", "r1"), json!({"table": "timeout"})]);
    assert_eq!(paused[0]["deciders"], json!(["Ann", "Cy"]));
    assert_eq!(paused[1]["deciders"], json!(["Cy"]));
}

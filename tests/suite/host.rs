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

#[test]
fn each_recipient_gets_a_text_with_only_their_own_secrets() {
    let lines = [
        json!({"as": "Ann", "command": "pick up"}),
        json!({"as": "Cy", "command": "r5"}),
        json!({"as": "Bob", "command": "my cards"}),
    ];
    let replies = replies("--host", &format!("{DEALT}deck stack y8\n"), &lines);
    let text = &replies[0]["text"];
    assert_eq!(text["public"], "Ann draws a card.\nIt is Bob's turn.");
    assert_eq!(text["players"]["Cy"], text["public"]);
    assert_eq!(text["players"]["Ann"], "Ann draws Yellow 8, which doesn't fit.\nIt is Bob's turn.");
    assert!(text["players"]["Bob"].as_str().unwrap().ends_with("No card fits: `draw`."));
    assert_eq!(replies[1]["text"], json!({"players": {"Cy": "it is Bob's turn; wait for it to come round"}}));
    assert_eq!(replies[2]["text"], json!({"players": {"Bob": "Bob's hand:\n  Green 1, Green 2"}}));
    assert!(replies.iter().all(|reply| reply["deciders"] == json!(["Bob"])));
}

#[test]
fn the_host_learns_whom_the_bots_wait_for_even_under_a_public_view() {
    let setup = "rules party\nview public\nplayers Ann Bob Cy\nbot Bob simple\nhand Ann = r5, b8, b9\nhand Bob = r1, g3, g4\n\
                 hand Cy = r5, g1, g2\ntop = r3\nstart\n";
    let replies = replies(
        "--host",
        setup,
        &[json!({"as": "Ann", "command": "r5"}), json!({"as": "Cy", "command": "wait"})],
    );
    assert_eq!(replies[0]["deciders"], json!(["Cy"]));
    assert!(
        replies[0]["text"]["players"]["Cy"].as_str().unwrap().ends_with("`jump in` with Red 5, or `wait`.")
    );
    assert_eq!(replies[0]["text"]["public"], "Ann plays Red 5.\nIt is Bob's turn.");
    assert_eq!(replies[1]["text"]["public"], "Bob plays Red 1.\nIt is Cy's turn.");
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

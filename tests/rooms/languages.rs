//! People at one table who read different languages.

use super::*;
use crate::support::{INIT, english_in};

/// Ann, who is the host and reads English, and Bea, who said `language es` before she joined.
fn ann_and_bea(server: &Server) -> (String, Client, Client) {
    let (code, [ann]) = server.room(["Ann"]);
    let mut bea = Client::json(server.lines);
    assert_eq!(bea.refusal("language xx"), "bad-value");
    assert_eq!(bea.must("language es-MX")["language"], "es");
    bea.must(&format!("join {code} Bea"));
    (code, ann, bea)
}

/// All that `client` has been told so far.
fn told(client: &mut Client) -> String {
    client.must("who");
    client.pushes.iter().map(|push| push["text"].as_str().unwrap()).collect()
}

#[test]
fn each_guest_reads_and_types_their_own_language() {
    let sandbox = Sandbox::new();
    let server = Server::start(&sandbox, "");
    let (_, mut ann, mut bea) = ann_and_bea(&server);
    for line in ["rules official", "clock off", "start"] {
        ann.must(line);
    }
    // The card is understood, whether or not she can play it.
    let [spanish, english] = ["rojo 5", "red 5"].map(|line| bea.ask(line)["error"]["code"].clone());
    assert!(spanish.is_null() || spanish == english, "{spanish}, {english}");
    let mut has_drawn = false;
    while !(has_drawn && told(&mut ann).contains("Ann plays")) {
        let client = if ann.must("state")["turn"] == "Ann" { &mut ann } else { &mut bea };
        let state = client.must("state");
        let legal = state["legal"].as_array().unwrap();
        let draws = !has_drawn && state["turn"] == "Bea" && legal.contains(&"draw".into());
        client.must(if draws { "robar" } else { legal[0].as_str().unwrap() });
        has_drawn |= draws;
    }
    let [english, spanish] = [&mut ann, &mut bea].map(told);
    assert!(!english.contains("juega"), "{english}");
    assert!(spanish.contains("juega") && !spanish.contains("plays"), "{spanish}");
}

#[test]
fn a_change_of_language_in_a_room_is_nobody_elses_business() {
    let sandbox = Sandbox::new();
    let server = Server::start(&sandbox, "");
    let (code, mut ann, mut bea) = ann_and_bea(&server);
    let mut watcher = Client::json(server.lines);
    watcher.must(&format!("watch {code}"));
    let journal = || sandbox.read(&format!("rooms/{code}.uno"));
    let before = journal();
    assert_eq!(watcher.refusal("language xx"), "bad-value");
    assert_eq!(watcher.must("language es")["language"], "es");
    assert_eq!(watcher.must("language")["language"], "es");
    bea.must("language en");
    assert_eq!(journal(), before);

    ann.must("lock");
    let is_english = [&mut ann, &mut bea, &mut watcher].map(|it| told(it).contains("The room is locked"));
    assert_eq!(is_english, [true, true, false]);
    watcher.write(b"\xff\n");
    assert!(!watcher.reply().unwrap()["text"].as_str().unwrap().contains("That line"));
    watcher.must("quit");
    assert_ne!(watcher.reply().unwrap()["message"], "Goodbye.");
}

#[test]
fn uno_join_takes_its_language_from_the_flag_the_start_up_file_or_a_command() {
    let sandbox = Sandbox::new();
    let server = Server::start(&sandbox, "");
    let (code, [mut ann]) = server.room(["Ann"]);
    let join = |rest: &str, input: &str| sandbox.pipe(&format!("join {}/{code} {rest}", server.lines), input);
    // The server words the first of these, and `uno join` the second.
    let english = |flags: &str, input: &str| {
        let shown = join(&format!("Bea {flags}"), &format!("{input}\nstart\n")).stdout;
        ["only the host", "Your seat is kept"].map(|words| shown.contains(words))
    };
    assert_eq!(english("--language es", ""), [false; 2]);
    assert_eq!(english("--language en", "language es"), [false; 2]);
    assert_eq!(english("--language es", "language en"), [true; 2]);
    sandbox.write(INIT, "language es\n");
    assert_eq!(english("", ""), [false; 2]);
    assert_eq!(english("--language en", ""), [true; 2]);
    ann.must("lock");
    join("Cy", "").assert_failed(2, "`--watch`");
}

#[test]
fn no_english_shows_in_a_room() {
    let sandbox = Sandbox::new();
    let server = Server::start(&sandbox, "");
    let mut ann = Client::json(server.lines);
    ann.must("language en-XA");
    let mut shown = String::new();
    let mut ask = |client: &mut Client, line: &str| {
        let reply = client.ask(line);
        shown += &format!("{}\n", reply["text"].as_str().unwrap_or_default());
        reply
    };
    for line in ["draw", "join AAAAAA Ann", "back nothing"] {
        ask(&mut ann, line);
    }
    let code = ask(&mut ann, "open Ann official")["data"]["room"].as_str().unwrap().to_owned();
    let mut bea = Client::json(server.lines);
    for line in ["language en-XA", &format!("join {code} Ann"), &format!("join {code} Bea"), "start", "say 5"]
    {
        ask(&mut bea, line);
    }
    let lines = "who;lock;unlock;clock off;pace 0;hints on;set stacking same;rename Ada;undo;start;state;hand;hint;\
                 draw;pass;challenge;catch;uno;rematch;score;log;host Zed;kick Bea;who";
    for line in lines.split(';') {
        ask(&mut ann, line);
    }
    shown += &told(&mut ann);
    let known = format!("Ann Ada Bea Zed AAAAAA {code}");
    let leaks = Vec::from_iter(shown.lines().filter(|line| !english_in(line, &known).is_empty()));
    assert!(leaks.is_empty() && shown.matches('ⓔ').count() > 30, "{}", leaks.join("\n"));
}

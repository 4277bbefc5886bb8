//! People at one table who read different languages.

use std::collections::HashMap;

use serde_json::json;
use sha2::{Digest, Sha256};

use super::*;
use crate::support::INIT;
use crate::support::pseudo::{assert_no_english, codes_besides, events_besides, tour};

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
    let lines = "bot Zed easy;who;kick Zed;lock;unlock;clock off;pace 0;hints on;set stacking same;rename Ada;undo;start;state;hand;hint;\
                 draw;pass;challenge;catch;uno;rematch;score;log;host Zed;kick Bea;who";
    for line in lines.split(';') {
        ask(&mut ann, line);
    }
    shown += &told(&mut ann);
    assert_no_english(&shown, &format!("Ann Ada Bea Zed AAAAAA {code}"));
}

const TOURISTS: [&str; 3] = ["Ann", "Bob", "Cy"];
const CODE: &str = "KQZM7P";

fn token_of(name: &str) -> String {
    format!("{CODE}{:032x}", name.as_bytes()[0])
}

/// The journal of a room in which the tourists have seats, and `set_up` has been run.
fn journal(set_up: &[String]) -> String {
    let settings = json!({"clock": null, "hints": true, "locked": false, "pace": 0});
    let empty = json!({"last_move": 0, "members": [], "round_began": 0, "seq": 0, "settings": settings});
    let admitted = TOURISTS.map(|name| {
        let hash: String = Sha256::digest(token_of(name)).iter().map(|byte| format!("{byte:02x}")).collect();
        json!({"admitted": {"player": name, "token": hash}})
    });
    let header = format!("# uno room 1\nversion 1\nseed 1\nbots off\n#@ 0 {}", json!([{"restated": empty}]));
    format!("{header}\n{}\n#@ 1 {}\n", set_up.join("\n"), json!(admitted))
}

fn pseudo_client(server: &Server) -> Client {
    let mut client = Client::json(server.lines);
    client.must("language en-XA");
    client
}

#[test]
fn no_english_shows_in_any_event_or_refusal() {
    let mut messages = Vec::new();
    for part in tour() {
        let sandbox = Sandbox::new();
        let (set_up, lines) =
            part.split_at(part.iter().position(|line| line == "start" || line.starts_with('!')).unwrap());
        sandbox.write(&format!("rooms/{CODE}.uno"), journal(set_up));
        let server = Server::start(&sandbox, "");
        let mut clients = HashMap::from(TOURISTS.map(|name| (name, pseudo_client(&server))));
        clients.iter_mut().for_each(|(name, client)| drop(client.must(&format!("back {}", token_of(name)))));
        let mut stranger = pseudo_client(&server);
        for line in lines {
            let command = line.split_once(") ").map_or(line.as_str(), |(_, command)| command);
            let (name, command) = command.split_once(": ").unwrap_or(("Ann", command));
            let reply = match command.strip_prefix("join ") {
                Some(name) => stranger.ask(&format!("join {CODE} {name}")),
                None => clients.get_mut(name).unwrap().ask(command),
            };
            assert_eq!(reply["ok"], !line.starts_with('!'), "{line}: {reply}");
            messages.push(reply);
        }
        for client in clients.values_mut() {
            // Its reply follows all the pushes, as does the farewell of one who has left.
            client.try_to_ask("who");
            messages.append(&mut client.pushes);
        }
    }
    messages.extend(refusals_of_rooms_alone());

    let words = |message: &Value| {
        let code = message["error"]["code"].as_str().map(|code| format!("({code})"));
        let fields = ["/text", "/prompt", "/error/message", "/question/text", "/room/cannot_deal"];
        let texts = fields.into_iter().filter_map(|field| message.pointer(field)?.as_str());
        texts.chain(code.as_deref()).map(|text| format!("{text}\n")).collect::<String>()
    };
    let shown: String = messages.iter().map(words).collect();
    // The JSON library words its own errors.
    let of_json = "EOF while parsing an object at line column command seq";
    assert_no_english(&shown, &format!("Ann Bob Cy Di Zed AAAAAA {CODE} {of_json}"));
    let events = messages.iter().filter_map(|message| message["events"].as_array()).flatten();
    let events = Vec::from_iter(events.map(|event| event["type"].as_str().unwrap().to_owned()));
    assert_eq!(events_besides(&events), [""; 0]);
    // No command of a room can be refused with these.
    let of_a_table = "would-undo not-in-deck nothing-to-undo file not-a-save load-failed version expectation-failed \
                      not-refused interrupted wrong-refusal";
    assert_eq!(codes_besides(&shown), of_a_table);
}

fn refusals_of_rooms_alone() -> Vec<Value> {
    let sandbox = Sandbox::new();
    let server = Server::start(&sandbox, "");
    let [mut host, mut stranger] = [(); 2].map(|()| pseudo_client(&server));
    let join = format!("join {} Ann", host.must("open Ann")["room"].as_str().unwrap());
    let mut replies = vec![stranger.ask(&join)];
    ["bot Bob easy", "lock", "pace 5000", "start"].into_iter().for_each(|line| drop(host.must(line)));
    replies.extend(["join AAAAAA Di", "back 1", &join, "{"].map(|line| stranger.ask(line)));
    replies.push(host.ask(r#"{"command":"draw","seq":0}"#));
    host.write(b"\xff\n");
    replies.extend(host.reply());
    replies
}

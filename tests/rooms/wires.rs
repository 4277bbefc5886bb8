//! What goes over TCP and the WebSocket.

use std::io::Read;

use serde_json::json;
use tungstenite::client::IntoClientRequest;
use tungstenite::{Message, WebSocket};

use super::*;
use crate::support::UNO;

#[test]
fn a_script_that_hangs_up_at_once_gets_every_answer() {
    let sandbox = Sandbox::new();
    let server = Server::start(&sandbox, "");
    let mut client = Client::connect(server.lines);
    client
        .write("\u{feff}opne Ann\r\n\r\nOPEN Ann simple\r\nbot Ada simple\r\npace 60000\r\nwho\r\nkick Ada");
    client.stream.shutdown(Shutdown::Write).unwrap();
    let mut told = String::new();
    client.reader.read_to_string(&mut told).unwrap();
    assert!(
        told.contains("did you mean `open`?") && told.contains("  Ada (simple bot)\nRules: simple."),
        "{told}"
    );
    assert!(!told.contains("sends Ada out"), "{told}");
}

#[test]
fn a_bad_line_is_refused_and_the_next_is_read() {
    let sandbox = Sandbox::new();
    let server = Server::start(&sandbox, "");
    let (_, [mut ann]) = server.room(["Ann"]);
    let longest = format!("who{}", " ".repeat(4093));
    for (line, code) in [
        (format!("{longest} ").into_bytes(), "limit"),
        (vec![b'a'; 1 << 20], "limit"),
        (b"say caf\xe9".to_vec(), "encoding"),
        (br#"{"command":"who","as":"Bob"}"#.to_vec(), "bad-json"),
    ] {
        ann.write([&line[..], b"\n"].concat());
        assert_eq!(ann.reply().unwrap()["error"]["code"], code);
    }
    assert_eq!(ann.ask(&format!("{longest}\r"))["line"], 7);
    let reply = ann.ask(r#"{"command":"who","id":[1]}"#);
    assert_eq!((&reply["ok"], &reply["id"]), (&json!(true), &json!([1])));
}

#[test]
fn half_a_line_and_silence_hold_no_one_up() {
    let sandbox = Sandbox::new();
    let server = Server::start(&sandbox, "");
    let (_, [mut ann, mut bob]) = server.room(["Ann", "Bob"]);
    bob.write("say hel");
    ann.must("start");
    bob.wait_for(|push| push["state"]["round"] == 1);
    bob.must("lo");
    assert_eq!(bob.latest()["text"], "<Bob> hello");
}

#[test]
fn a_web_page_cannot_post_commands_to_the_lines_port() {
    let sandbox = Sandbox::new();
    let server = Server::start(&sandbox, "");
    for path in ["/".to_owned(), "/a".repeat(4096)] {
        let mut browser = Client::connect(server.lines);
        browser.write(format!("POST {path} HTTP/1.1\r\nHost: {}\r\n\r\nopen Eve\n", server.lines));
        browser.until("This port takes lines");
        assert_eq!(browser.line(), None);
    }
}

fn socket(server: &Server, origin: &str) -> Result<WebSocket<TcpStream>, String> {
    let mut request = format!("ws://{}/ws", server.web).into_client_request().unwrap();
    if !origin.is_empty() {
        request.headers_mut().insert("Origin", origin.parse().unwrap());
    }
    let connected = tungstenite::client(request, Client::connect(server.web).stream);
    connected.map(|(socket, _)| socket).map_err(|error| error.to_string())
}

#[test]
fn the_websocket_takes_only_known_pages() {
    let sandbox = Sandbox::new();
    let server = Server::start(&sandbox, "--origin https://example.org/");
    for origin in ["", "https://example.org", &format!("http://{}", server.web)] {
        assert!(socket(&server, origin).is_ok(), "{origin}");
    }
    for origin in ["null", "http://example.org", "https://example.org.example.com", "http://127.0.0.1"] {
        assert!(socket(&server, origin).unwrap_err().contains("403"), "{origin}");
    }
}

#[test]
fn a_message_of_the_websocket_is_one_line() {
    let sandbox = Sandbox::new();
    let server = Server::start(&sandbox, "");
    let (code, [mut ann]) = server.room(["Ann"]);
    let mut page = socket(&server, "").unwrap();
    let mut until = |message: Message, text: &str| {
        page.send(message).unwrap();
        let mut lines = std::iter::repeat_with(|| page.read().unwrap().into_text().unwrap());
        assert!(lines.any(|line| line.contains(text) && !line.contains('\n')));
    };
    until(format!("join {} Bob\n", code.to_lowercase()).into(), "Bob (you)");
    until("say a\nsay b".into(), "one line in each message");
    until(vec![1, 2].into(), "not UTF-8");
    until("a".repeat(5000).into(), "longer than 4096 bytes");
    until("json".into(), r#"{"line":1,"ok":true"#);
    until("say hi".into(), r#""type":"said""#);
    ann.wait_for(|push| push["text"] == "<Bob> hi");
}

/// A frame from a client that begins with the byte `kind`, and holds `length` zeros.
fn frame(kind: u8, length: u8) -> Vec<u8> {
    [vec![kind, 0x80 | length, 0, 0, 0, 0], vec![0; length.into()]].concat()
}

const PING: u8 = 0x89;

/// Sends `frames` and then `quit` without reading, and gives all that comes back.
fn answers_to(server: &Server, frames: &[u8]) -> Vec<Message> {
    let mut page = socket(server, "").unwrap();
    // The server may hang up first.
    let _ = page.get_mut().write_all(frames);
    let _ = page.send("quit".into());
    std::iter::from_fn(|| page.read().ok()).collect()
}

#[test]
fn pongs_that_are_not_read_do_not_pile_up() {
    // It is more than the server's buffer and the system's together.
    const PINGS: usize = 200_000;
    let sandbox = Sandbox::new();
    let server = Server::start(&sandbox, "");
    let answers = answers_to(&server, &frame(PING, 125).repeat(PINGS));
    assert!(answers.iter().filter(|answer| answer.is_pong()).count() < PINGS);
}

#[test]
fn every_frame_counts_against_the_rate() {
    let sandbox = Sandbox::new();
    let server = Server::of(&sandbox, sandbox.command(&format!("{SERVE} --rate 1")));
    let is_told = |frames: &[u8], text: &str| {
        answers_to(&server, frames).iter().any(|answer| answer.to_string().contains(text))
    };
    assert!(is_told(&frame(PING, 0), "Goodbye"));
    assert!(is_told(&frame(PING, 0).repeat(1000), "too many pings"));
    let blank_line_in_endless_pieces =
        [frame(0x01, 0), frame(0x00, 0).repeat(1 << 20), frame(0x80, 0)].concat();
    assert!(!is_told(&blank_line_in_endless_pieces, "Goodbye"));
}

#[test]
fn the_host_can_seat_an_outside_bot_of_the_server() {
    let sandbox = Sandbox::new();
    let server = Server::start(
        &sandbox,
        &format!("--bot 'mine={UNO} bot basic' --bot broken=false --start-time 120000 --move-time 120000"),
    );
    let (_, [mut ann]) = server.room(["Ann"]);
    assert_eq!(ann.refusal("bot Ada /bin/sh"), "unknown-bot");
    ["pace 0", "clock off", "set target 0", "bot Ada mine", "bot Max broken", "start"]
        .into_iter()
        .for_each(|line| drop(ann.must(line)));
    loop {
        ann.wait_for(|push| push["state"]["turn"] == "Ann" || push["state"]["turn"].is_null());
        let Some(line) = ann.latest()["state"]["legal"][0].as_str().map(str::to_owned) else { break };
        ann.must(&line);
    }
    let events: Vec<&Value> = ann.pushes.iter().flat_map(|push| push["events"].as_array().unwrap()).collect();
    let has = |kind: &str, player: &str| {
        events.iter().any(|event| event["type"] == kind && event["player"] == player)
    };
    assert!(has("played", "Ada") && !has("fault", "Ada") && has("fault", "Max"));
}

//! Each limit refuses clearly, and harms no one else.

use super::*;
use crate::support::wait_until;

#[test]
fn rooms_are_limited_in_all_and_for_an_address() {
    for (flag, cause) in [("--rooms 2", "this server is full"), ("--per-address 2", "too many rooms")] {
        let sandbox = Sandbox::new();
        let server = Server::start(&sandbox, flag);
        let (_, [mut ann]) = server.room(["Ann"]);
        ann.must("quit");
        assert_eq!(ann.reply().unwrap()["reason"], "quit");
        let (_, [mut bob]) = server.room(["Bob"]);
        let mut cy = Client::json(server.lines);
        assert!(cy.ask("open Cy")["error"]["message"].as_str().unwrap().contains(cause));
        bob.must("leave");
        assert_eq!(cy.refusal("open You"), "bad-name");
        cy.must("open Cy");
    }
}

#[test]
fn the_game_against_bots_that_was_abandoned_first_gives_way_to_a_new_room() {
    let sandbox = Sandbox::new();
    let server = Server::start(&sandbox, "--per-address 3");
    let is_open = |code: &str| sandbox.path(&format!("rooms/{code}.uno")).exists();
    let abandon_a_game = || {
        let (code, [mut ann]) = server.room(["Ann"]);
        for line in ["bot Ada easy", "start", "quit"] {
            ann.must(line);
        }
        while ann.line().is_some() {}
        code
    };
    let codes = [(); 5].map(|()| abandon_a_game());
    wait_until(|| codes.each_ref().map(|code| is_open(code)) == [false, false, true, true, true]);
}

#[test]
fn connections_are_limited_over_both_ports() {
    let sandbox = Sandbox::new();
    let server = Server::start(&sandbox, "--per-address 2");
    let (_, [mut ann, bob]) = server.room(["Ann", "Bob"]);
    Client::connect(server.lines).until("too many connections");
    let mut browser = Client::connect(server.web);
    browser.write("GET / HTTP/1.1\r\n\r\n");
    browser.until("429 Too Many Requests");
    ann.must("who");
    drop(bob);
    wait_until(|| Client::connect(server.lines).line().unwrap().contains("Welcome"));
}

#[test]
fn a_flood_of_lines_or_of_chat_is_refused() {
    for (rate, line, cause) in [(1, "who", "1 line a second"), (1_000_000, "say hi", "too much chat")] {
        let sandbox = Sandbox::new();
        let server = Server::of(&sandbox, sandbox.command(&format!("{SERVE} --rate {rate}")));
        let (code, [mut ann]) = server.room(["Ann"]);
        let mut replies = std::iter::repeat_with(|| ann.ask(line)).take(1000);
        let error = replies.find(|reply| reply["ok"] == false).unwrap()["error"].take();
        assert!(error["code"] == "limit" && error["message"].as_str().unwrap().contains(cause), "{error}");
        Client::json(server.lines).must(&format!("join {code} Bob"));
        wait_until(|| ann.ask(line)["ok"] == true);
    }
}

#[test]
fn after_too_many_guesses_only_a_token_gets_in() {
    for kind in ["code", "token", "token of the room"] {
        let sandbox = Sandbox::new();
        let server = Server::start(&sandbox, "--guesses 1");
        let (code, [mut ann]) = server.room(["Ann"]);
        let (guess, refusal) = match kind {
            "code" => ("watch AAAAAA".to_owned(), "unknown-room"),
            "token" => ("back nonsense".to_owned(), "bad-token"),
            _ => (format!("back {code}{:032}", 0), "bad-token"),
        };
        assert_eq!(Client::json(server.lines).refusal(&guess), refusal);
        let mut eve = Client::json(server.lines);
        assert!((0..4).any(|_| eve.refusal(&guess) == "limit"));
        assert_eq!(eve.refusal(&format!("join {code} Eve")), "limit");
        ann.come_back(server.lines);
    }
}

#[test]
fn a_connection_is_closed_after_five_wrong_codes_or_tokens() {
    let sandbox = Sandbox::new();
    let server = Server::start(&sandbox, "--guesses 0");
    let (code, _ann) = server.room(["Ann"]);
    for guess in ["join AAAAAA Eve", "watch AAAAAA", "back nonsense", &format!("back {code}{:032}", 0)] {
        let mut eve = Client::json(server.lines);
        eve.write(format!("{guess}\n").repeat(5) + &format!("watch {code}\n"));
        let replies: Vec<Value> = (0..6).map(|_| eve.reply().unwrap()).collect();
        assert!(replies[..5].iter().all(|reply| reply["ok"] == false), "{replies:?}");
        assert_eq!(replies[5]["reason"], "wrong-codes");
        assert_eq!(eve.line(), None);
    }
}

#[test]
fn a_forwarded_address_is_believed_only_from_a_trusted_proxy() {
    for (proxy, status) in [("127.0.0.1", "200 OK"), ("127.0.0.2", "429 Too Many Requests")] {
        let sandbox = Sandbox::new();
        let server = Server::start(&sandbox, &format!("--per-address 1 --trust-proxy {proxy}"));
        let _first = Client::json(server.lines);
        let mut browser = Client::connect(server.web);
        browser.write("GET / HTTP/1.1\r\nX-Forwarded-For: 127.0.0.9\r\n\r\n");
        assert!(browser.line().unwrap().contains(status), "{proxy}");
    }
}

#[test]
fn watchers_are_limited() {
    let sandbox = Sandbox::new();
    let server = Server::start(&sandbox, "--watchers 1");
    let (code, _ann) = server.room(["Ann"]);
    let [mut first, mut second] = [(); 2].map(|()| Client::json(server.lines));
    first.must(&format!("watch {code}"));
    assert_eq!(second.refusal(&format!("watch {code}")), "limit");
}

#[test]
fn a_connection_must_enter_a_room_in_time() {
    let sandbox = Sandbox::new();
    let server = Server::start(&sandbox, "--entry-time 1");
    let mut idler = Client::connect(server.lines);
    idler.write("open An");
    idler.until("did not enter a room in time");
    assert_eq!(idler.line(), None);
}

#[test]
fn an_idle_room_closes_and_leaves_no_file() {
    let sandbox = Sandbox::new();
    let server = Server::start(&sandbox, "--idle 1");
    let (code, [mut ann]) = server.room(["Ann"]);
    assert_eq!(ann.reply().unwrap()["reason"], "room-closed");
    assert!(!sandbox.path(&format!("rooms/{code}.uno")).exists());
    assert_eq!(Client::json(server.lines).refusal(&format!("watch {code}")), "unknown-room");
}

#[test]
fn a_client_that_never_reads_is_dropped_and_may_come_back() {
    let sandbox = Sandbox::new();
    let server = Server::of(
        &sandbox,
        sandbox.command(&format!("{} --rate 0", SERVE.replace("--data rooms", "--data off"))),
    );
    let (_, [mut ann, mut bob]) = server.room(["Ann", "Bob"]);
    let chat = format!("say {}", "語".repeat(500));
    let is_away = |push: &Value| push["room"]["seats"][1]["owner"] == "away";
    assert!((0..50_000).any(|_| {
        ann.pushes.clear();
        ann.must(&chat);
        is_away(ann.latest())
    }));
    bob.come_back(server.lines);
    bob.must("say back");
    ann.wait_for(|push| push["text"] == "<Bob> back");
}

#[test]
fn a_wrong_call_names_its_cause() {
    let sandbox = Sandbox::new();
    let server = Server::start(&sandbox, "");
    sandbox.write("file", "");
    for (call, cause) in [
        (SERVE.to_owned(), "another server is using it"),
        (format!("serve --web off --listen {}", server.lines), "cannot listen on"),
        ("serve --listen 7866".to_owned(), "write an address and a port"),
        ("serve --data file".to_owned(), "cannot keep rooms in file"),
        ("host --resume".to_owned(), "no room to bring back"),
        ("join KQZM7P".to_owned(), "the host's address and the code"),
        (format!("join http://{}/#KQZM7P", server.web), "for a browser"),
        (format!("join {}/AAAAAA Bob", server.lines), "no room has the code AAAAAA"),
        (format!("join {}/AAAAAA Bob", server.web), "HTTP/1.1 400"),
    ] {
        sandbox.run(&call).assert_failed(2, cause);
    }
}

#[test]
fn the_help_of_each_command_gives_its_own_defaults() {
    for (command, seed, rules) in [
        ("serve", Some("random for each room"), Some("official")),
        ("host", Some("random"), Some("official, unless your init.uno names a set other than classic")),
        ("join", None, None),
        ("sim", Some("0, but a secret random one when an outside bot plays"), Some("classic")),
        ("run", Some("0 for a file, and random on standard input"), Some("classic")),
        ("test", Some("0"), Some("classic")),
        #[cfg(feature = "train")]
        ("train", Some("2718"), None),
    ] {
        let help = Sandbox::new().run(&format!("{command} --help")).stdout;
        let help = help.split_whitespace().collect::<Vec<_>>().join(" ");
        let default = |flag| Some(help.split_once(flag)?.1.split_once("[default: ")?.1.split_once(']')?.0);
        assert_eq!((default("--seed <"), default("--rules <")), (seed, rules), "{command}");
    }
}

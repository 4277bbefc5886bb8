//! `uno host` and `uno join`, on pseudo-terminals and in pipes.

use serde_json::json;
use uno::RuleSet;

use super::*;
use crate::support::terminal::{READY, Terminal, assert_shows};
use crate::support::{INIT, table};

const HOST: &str = "host --listen 127.0.0.1:0 --web 127.0.0.1:0 --rate 0 --seed 5";

/// The seats of a match: Ann speaks JSON, Bob runs `uno join`, and Cy types at a bare connection.
struct Party {
    ann: Client,
    bob: Terminal,
    cy: Client,
    code: String,
}

impl Party {
    /// Whose move it is, and a move for them. The journal is a saved game, which shows every hand.
    fn next_move(&self, sandbox: &Sandbox) -> Option<(String, String)> {
        let mut table = table(&sandbox.read(&format!("rooms/{}.uno", self.code)));
        let turn = self.ann.latest()["state"]["turn"].as_str()?;
        let state = json!(table.execute(&format!("{turn}: state")).unwrap());
        Some((turn.to_owned(), state["data"]["legal"][0].as_str().unwrap().to_owned()))
    }

    /// Waits until Bob has seen all that Ann has, so that his next move is not stale.
    fn catch_bob_up(&mut self) {
        let mark = format!("mark {}.", self.ann.seq());
        self.ann.must(&format!("say {mark}"));
        self.bob.until(&mark);
    }

    fn make_move(&mut self, player: &str, line: &str) {
        match player {
            "Ann" => return drop(self.ann.must(line)),
            "Bob" => {
                self.catch_bob_up();
                self.bob.press(&format!("{line}\r"));
            }
            _ => self.cy.write(format!("{line}\n")),
        }
        let seq = self.ann.seq();
        self.ann.wait_for(|push| push["seq"] != seq);
    }
}

fn play_a_match(set: RuleSet) {
    let sandbox = Sandbox::new();
    let mut server = Server::start(&sandbox, "");
    let relay = Relay::to(&server);
    let (code, [ann]) = server.room(["Ann"]);
    let (bob, _) = Terminal::start(sandbox.command(&format!("join {}/{code} Bob", relay.address)));
    let mut cy = Client::connect(server.lines);
    cy.write(format!("join {code} Cy\n"));
    cy.token = cy.until("`back ").split("`back ").nth(1).unwrap()[..38].to_owned();
    let mut party = Party { ann, bob, cy, code };
    for line in [&format!("rules {set}"), "set target 0", "clock off", "start"] {
        party.ann.must(line);
    }
    let mut moves = 0;
    while let Some((player, line)) = party.next_move(&sandbox) {
        party.make_move(&player, &line);
        moves += 1;
        match moves {
            3 => relay.cut(),
            6 => {
                server = relay.switch(|| {
                    drop(server);
                    Server::start(&sandbox, "")
                });
                party.ann.come_back(server.lines);
                let token = party.cy.token;
                party.cy = Client::connect(server.lines);
                party.cy.write(format!("back {token}\n"));
                party.cy.until("You are Cy");
            }
            _ => continue,
        }
        party.bob.until("Connected again.");
        party.ann.must("who");
    }
    assert!(moves > 6);
    assert_eq!(party.ann.latest()["state"]["phase"], "match-over");
    party.ann.assert_missed_nothing();
    party.cy.until("The match is over");
    party.bob.until("The match is over");
    assert_shows(&party.bob.leave(), "Your seat is kept");
}

#[test]
fn three_kinds_of_client_finish_each_set_across_a_cut_and_a_kill() {
    thread::scope(|scope| RuleSet::ALL.iter().for_each(|&set| drop(scope.spawn(move || play_a_match(set)))));
}

#[test]
fn news_comes_above_the_line_being_typed_and_tab_knows_the_new_table() {
    let sandbox = Sandbox::new();
    let server = Server::start(&sandbox, "");
    let (code, [mut ann]) = server.room(["Ann"]);
    let (mut bob, _) = Terminal::start(sandbox.command(&format!("join {}/{code} Bob", server.lines)));
    bob.press("say helo");
    bob.until("say helo");
    ann.must("say hi");
    bob.until("\r\x1b[J<Ann> hi\r\nuno> say helo\x1b[14G");
    bob.press("\x1b[Dl\r");
    ann.wait_for(|push| push["text"] == "<Bob> hello");
    ann.must("host Bob");
    bob.until("Bob is now the host.");
    bob.press("rules no-m\t\r");
    bob.until("Rules: no-mercy.");
}

#[test]
fn a_terminal_that_has_no_line_editor_echoes_what_is_typed() {
    let sandbox = Sandbox::new();
    let server = Server::start(&sandbox, "");
    let (code, [_ann]) = server.room(["Ann"]);
    for kind in ["dumb", "emacs", "CONS25"] {
        let mut command = sandbox.program("sh");
        let join = format!("stty echo; exec {} join {}/{code} {kind}", crate::support::UNO, server.lines);
        command.args(["-c", &join]).env("TERM", kind);
        let mut guest = Terminal(rexpect::session::spawn_command(command, Some(60_000)).unwrap());
        guest.until("uno> ");
        guest.press("say hello");
        guest.until("say hello");
    }
}

/// The address and the code in what a host has been shown.
fn invitation(shown: &str) -> (SocketAddr, String) {
    let (address, code) = shown.split("uno join ").nth(1).unwrap().split_once('/').unwrap();
    (address.parse().unwrap(), code[..6].to_owned())
}

#[test]
fn a_host_plays_by_their_own_rules_and_can_bring_the_room_back() {
    let sandbox = Sandbox::new();
    sandbox.write(INIT, "name Mum\nset jump-in on\n");
    let (mut mum, shown) = Terminal::start(sandbox.command(HOST));
    ["▄▄▄▄▄", "  nc 127.0.0.1 ", "http://127.0.0.1:", "Mum (you and host)"]
        .into_iter()
        .for_each(|text| assert_shows(&shown, text));
    let (address, code) = invitation(&shown);
    let mut bob = Client::json(address);
    assert_eq!(bob.refusal("open Bob"), "limit");
    bob.token = bob.must(&format!("join {code} Bob"))["token"].as_str().unwrap().to_owned();
    assert_eq!(bob.latest()["room"]["rules"], json!({"set": "official", "drawn": "ask", "jump-in": "on"}));
    assert_shows(&mum.enter("start"), "Your hand:");
    assert_shows(&mum.leave(), "`uno host --resume` opens it again");
    assert_eq!(bob.reply().unwrap()["reason"], "stopping");
    let state = bob.latest()["state"].clone();

    let (mut mum, shown) = Terminal::start(sandbox.command(&format!("{HOST} --resume")));
    assert_shows(&shown, "Your hand:");
    bob.come_back(invitation(&shown).0);
    assert_eq!(bob.latest()["state"], state);
    mum.press("leave\r");
    mum.until("The room stays open until you press Ctrl-C.");
    bob.must("who");
}

#[test]
fn a_seat_is_kept_between_runs_and_its_token_goes_to_no_other_server() {
    let sandbox = Sandbox::new();
    let server = Server::start(&sandbox, "");
    let (code, [mut ann]) = server.room(["Ann"]);
    let join = |server: SocketAddr, rest: &str, input: &str| {
        sandbox.pipe(&format!("join {server}/{code} {rest}"), input)
    };
    assert_shows(
        &join(server.lines, "'Zoë B'", "say one\nstart\n").stdout,
        "start: only the host, Ann, can do that",
    );
    assert_shows(&join(server.lines, "", "say two\n").stdout, "<Zoë B> two");
    let elsewhere = Relay::to(&server).address;
    join(elsewhere, "'Zoë B'", "").assert_failed(2, "someone here has that name");
    assert_shows(&join(elsewhere, "--resume", "leave\n").stdout, "Zoë B leaves");
    ann.must("lock");
    join(elsewhere, "Cy", "").assert_failed(2, "locked the room; `--watch`");
    assert_shows(&join(elsewhere, "--watch", "who\nquit\n").stdout, "1 watcher");
}

#[test]
fn a_watcher_who_joins_keeps_the_seat_through_a_cut_and_after_quitting() {
    let sandbox = Sandbox::new();
    let server = Server::start(&sandbox, "");
    let relay = Relay::to(&server);
    let (code, [_ann]) = server.room(["Ann"]);
    let join = format!("join {}/{code}.", relay.address);
    let (mut di, _) = Terminal::start(sandbox.command(&format!("{join} --watch")));
    di.press("join Di\r");
    di.until("You are Di, in room");
    relay.cut();
    di.until("Connected again.");
    di.press("say one\r");
    di.until("<Di> one");
    assert_shows(&di.leave(), "Your seat is kept");
    assert_shows(&sandbox.pipe(&join, "say two\n").stdout, "<Di> two");
}

#[test]
fn a_guest_sees_the_hosts_own_cards() {
    let sandbox = Sandbox::new();
    let server = Server::start(&sandbox, "");
    let (code, [mut ann]) = server.room(["Ann"]);
    ann.must("define wild gift = others draw 1");
    ann.must("copies wild gift = 140");
    let (mut bob, _) = Terminal::start(sandbox.command(&format!("join {}/{code} Bob", server.lines)));
    ann.must("start");
    bob.until("Gift");
    bob.press("help wild gift\r");
    bob.until("Everyone else draws 1.");
}

#[test]
fn nothing_from_a_server_reaches_the_terminal_as_an_escape() {
    let sandbox = Sandbox::new();
    let server = Server::start(&sandbox, "");
    let (_, [mut ann, _bob]) = server.room(["Ann", "Bob"]);
    ann.must("start");
    let mut push = ann.latest().clone();
    let escape = "\u{1b}]0;x\u{7}\u{9b}2J";
    push["text"] = format!("News{escape}").into();
    push["room"]["code"] = escape.into();
    push["state"]["players"][1]["name"] = escape.into();
    let welcome = json!({"line": 2, "ok": true, "data": {"room": escape}});
    let mut impossible = push.clone();
    impossible["room"]["seats"] = json!([]);
    let mock = TcpListener::bind("127.0.0.1:0").unwrap();
    let mut command = sandbox.command(&format!("join {}/AAAAAA --watch", mock.local_addr().unwrap()));
    let guest =
        thread::spawn(move || command.stdin(Stdio::null()).env("CLICOLOR_FORCE", "1").output().unwrap());
    let (mut stream, _) = mock.accept().unwrap();
    write!(stream, "UNO{escape}\n{{\"line\":1,\"ok\":true}}\n{push}\n{welcome}\n{impossible}\n").unwrap();
    let output = guest.join().unwrap();
    let shown = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    assert_shows(&shown, "News\u{fffd}]0;x");
    assert_shows(&shown, "does not speak as a server of UNO rooms does");
    assert!(!shown.contains("\u{1b}]") && !shown.contains(['\u{7}', '\u{9b}']) && !shown.contains(READY));
    assert_eq!(output.status.code(), Some(2));
}

//! Nothing that was acknowledged is lost.

use std::os::unix::fs::PermissionsExt;
use std::sync::mpsc;

use super::*;
use crate::support::UNO;

/// Makes one move or deals, and gives `None` if the server has gone.
fn play_on(clients: &mut [Client; 2]) -> Option<()> {
    clients.iter_mut().try_for_each(|client| client.try_to_ask("who").map(drop))?;
    let state = clients[0].latest()["state"].clone();
    let client = &mut clients[usize::from(state["turn"] == "Bob")];
    let line = match state["phase"].as_str().unwrap() {
        "round-over" => "next".to_owned(),
        "match-over" => "rematch".to_owned(),
        _ => client.latest()["state"]["legal"][0].as_str().unwrap().to_owned(),
    };
    let reply = client.try_to_ask(&line)?;
    assert_eq!(reply["ok"], true, "{line}: {reply}");
    Some(())
}

#[test]
fn a_server_killed_at_any_moment_has_lost_no_push() {
    let sandbox = Sandbox::new();
    let mut server = Server::start(&sandbox, "");
    let (_, mut clients) = server.room(["Ann", "Bob"]);
    clients[0].must("clock off");
    clients[0].must("start");
    for kill in 0..25 {
        let (moved, moves) = mpsc::channel();
        thread::scope(|scope| {
            let clients = &mut clients;
            scope.spawn(move || while play_on(clients).and_then(|()| moved.send(()).ok()).is_some() {});
            moves.recv().unwrap();
            thread::sleep(Duration::from_micros(kill * 173));
            drop(server);
        });
        server = Server::start(&sandbox, "");
        clients.iter_mut().for_each(|client| client.come_back(server.lines));
    }
    for client in &mut clients {
        client.must("say done");
        client.assert_missed_nothing();
        // The journal tells again, word for word, what was told before each kill.
        let mut again = Client::json(server.lines);
        let first = client.pushes.len().saturating_sub(900);
        again.must(&format!("back {} {}", client.token, client.pushes[first]["seq"]));
        assert!(client.pushes.len() > 50);
        assert_eq!(again.pushes[..client.pushes.len() - first - 1], client.pushes[first + 1..]);
    }
}

#[test]
fn rooms_are_kept_in_the_data_folder_unless_that_is_turned_off() {
    let sandbox = Sandbox::new();
    let usual = SERVE.replace("--data rooms", "");
    let server = Server::of(&sandbox, sandbox.command(&usual));
    let (code, [mut ann]) = server.room(["Ann"]);
    assert!(sandbox.path(&format!("data/uno/rooms/{code}.uno")).exists());
    sandbox
        .run(&usual)
        .assert_failed(2, "another server is using it; pass another `--data DIR`, or `--data off`");

    let second = Server::of(&sandbox, sandbox.command(&format!("{usual} --data off")));
    let (forgotten, _bob) = second.room(["Bob"]);
    assert!(!sandbox.path("off").exists());
    drop((server, second));
    let server = Server::of(&sandbox, sandbox.command(&usual));
    ann.come_back(server.lines);
    assert_eq!(Client::json(server.lines).refusal(&format!("watch {forgotten}")), "unknown-room");
}

#[test]
fn a_full_disk_refuses_moves_and_loses_none() {
    let sandbox = Sandbox::new();
    let mut limited = sandbox.program("sh");
    limited.args(["-c", &format!("ulimit -f 8; exec {UNO} {SERVE} --rate 0")]);
    let server = Server::of(&sandbox, limited);
    let (code, [mut ann]) = server.room(["Ann"]);
    let refusal = (0..1000).map(|count| ann.ask(&format!("say {count}"))).find(|reply| reply["ok"] == false);
    assert_eq!(refusal.unwrap()["error"]["code"], "file");
    ann.must("who");
    let told = ann.seq();
    drop(server);
    let server = Server::start(&sandbox, "");
    // Otherwise she could be back before the room has noticed that she is away.
    crate::support::wait_until(|| sandbox.read(&format!("rooms/{code}.uno")).contains("\"away\""));
    ann.come_back(server.lines);
    ann.must("say more");
    let since: Vec<&Value> = ann.pushes[told as usize..].iter().map(|push| &push["text"]).collect();
    assert_eq!(since, ["Ann is away.", "Ann is back.", "<Ann> more"]);
    ann.assert_missed_nothing();
}

#[test]
fn a_damaged_room_is_set_aside_and_the_others_open() {
    let sandbox = Sandbox::new();
    let server = Server::start(&sandbox, "");
    let [(damaged, _), (torn, [mut bob]), (newer, _)] =
        [["Ann"], ["Bob"], ["Cy"]].map(|names| server.room(names));
    drop(server);
    let edit = |code: &str, change: fn(String) -> String| {
        let file = format!("rooms/{code}.uno");
        sandbox.write(&file, change(sandbox.read(&file)));
    };
    edit(&damaged, |text| text.replace("join Ann", "jo\0n Ann"));
    edit(&torn, |text| text + "join Di\n#@ 2 [{\"adm");
    edit(&newer, |text| text.replace("room 1", "room 2"));
    let server = Server::start(&sandbox, "");
    bob.come_back(server.lines);
    assert_eq!(bob.must("who")["seats"].as_array().unwrap().len(), 1);
    assert!(sandbox.read("log").contains(&format!("room {damaged} is damaged")));
    assert!(sandbox.read(&format!("rooms/{damaged}.damaged")).contains("jo\0n"));
    assert!(
        sandbox.read("log").contains("version 2") && sandbox.path(&format!("rooms/{newer}.uno")).exists()
    );
}

#[test]
fn sigterm_tells_the_clients_and_no_secret_is_left_in_the_open() {
    let sandbox = Sandbox::new();
    let mut server = Server::of(&sandbox, sandbox.command(&SERVE.replace("--seed 5", "--seed 987654321")));
    let (code, [mut ann, mut bob]) = server.room(["Ann", "Bob"]);
    ann.must("start");
    assert!(
        Command::new("sh").args(["-c", &format!("kill {}", server.child.id())]).status().unwrap().success()
    );
    assert_eq!([&mut ann, &mut bob].map(|client| client.reply().unwrap()["reason"].take()), ["stopping"; 2]);
    assert_eq!(server.child.wait().unwrap().code(), Some(0));
    let journal = format!("rooms/{code}.uno");
    let mode = |path: &str| sandbox.path(path).metadata().unwrap().permissions().mode() & 0o777;
    assert_eq!((mode("rooms"), mode(&journal)), (0o700, 0o600));
    let log = sandbox.read("log");
    assert!(
        log.contains(&code)
            && !log.contains("987654321")
            && !(log + &sandbox.read(&journal)).contains(&ann.token[6..])
    );
    assert_eq!(sandbox.run(&format!("run {journal}")).code, 0);
}

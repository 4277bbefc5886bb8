//! Outside bots, as real child processes.

use std::process::{Command, Stdio};

use rustix::process::{Pid, Signal, kill_process};
use serde_json::Value;

use crate::support::{DEALT, Run, Sandbox, UNO, wait_until};

const GREET: &str = "read hello; echo ready;";
/// Leaves the number of the first request in `$id`.
const AWAIT: &str = r#"while read line; do case $line in *'"type":"request"'*) break;; esac; done; id=${line#*'"id":'}; id=${id%%,*};"#;
/// Stands for a bot that is stuck. No test waits for it: the bot is killed long before.
const HANG: &str = "sleep 600";
const SIM: &str = "sim --seed 987654321 --bots mine,random,random --threads 1 --json --bot 'mine=sh bot.sh'";

fn against(script: &str, flags: &str) -> (Sandbox, Run) {
    let sandbox = Sandbox::new();
    sandbox.write("bot.sh", script);
    let run = sandbox.run(&format!("{SIM} {flags}"));
    (sandbox, run)
}

/// Checks that the bot fails in each game, is told why, gets no credit, and that the run goes on.
#[track_caller]
fn assert_fault(script: &str, move_time: u32, message: &str) -> (Sandbox, Run) {
    let (sandbox, run) =
        against(&format!("{GREET} echo my-log >&2; {script}"), &format!("--games 3 --move-time {move_time}"));
    run.assert_failed(1, message);
    let result = run.json();
    assert_eq!(
        [&result["games"], &result["bots"][0]["faults"], &result["bots"][0]["wins"]],
        [3, 3, 0],
        "{run:?}"
    );
    (sandbox, run)
}

fn is_running(pid: &str) -> bool {
    if let Ok(stat) = std::fs::read_to_string(format!("/proc/{pid}/stat")) {
        return !stat.contains(") Z ");
    }
    !cfg!(target_os = "linux")
        && Command::new("kill").args(["-0", pid]).stderr(Stdio::null()).status().unwrap().success()
}

#[test]
fn a_start_failure_ends_the_run() {
    Sandbox::new()
        .run("sim --bots x,random,random --bot x=./absent")
        .assert_failed(2, "start failure: cannot run `./absent`");
    against("echo oops >&2; exit 3", "").1.assert_failed(2, "stderr:   oops");
    against("echo hi; cat >/dev/null", "").1.assert_failed(2, "expected `ready`, not `hi`");
    against(HANG, "--start-time 100").1.assert_failed(2, "start failure: no answer within 100 ms");
    Sandbox::new().pipe("--bot x=./absent", format!("{DEALT}bot Ann x")).assert_failed(2, "start failure");
}

#[test]
fn a_late_or_unflushed_answer_is_a_time_out() {
    assert_fault(&format!("{AWAIT} {HANG}; echo $id draw"), 100, "time-out: no answer within 100 ms");
    assert_fault(&format!("{AWAIT} printf '%s draw' $id; {HANG}"), 100, "flush its output");
}

#[test]
fn a_bot_that_never_reads_times_out_on_a_write() {
    let sandbox = Sandbox::new();
    sandbox.write("bot.sh", format!("echo ready; {HANG}"));
    // The first request tells the whole match so far, which is more than a pipe holds.
    let rounds = format!("{}next\n", "draw\n".repeat(20)).repeat(60);
    let script = format!(
        "set drawn keep\nset first-card number\nset turn-limit 20\nplayers A B C\nstart\n{rounds}bot A mine"
    );
    sandbox
        .pipe("--bot 'mine=sh bot.sh' --move-time 200", script)
        .assert_failed(1, "time-out: it did not read its input");
}

#[test]
fn a_death_is_a_crash_even_if_a_child_keeps_the_pipes() {
    assert_fault(&format!("{AWAIT} exit 7"), 20_000, "crash: it ended with exit status: 7");
    assert_fault(&format!("{AWAIT} {HANG} & kill -9 $$"), 20_000, "crash: it ended with signal: 9");
}

#[test]
fn nonsense_and_floods_are_malformed() {
    assert_fault(&format!("{AWAIT} echo 999 draw; {HANG}"), 20_000, "malformed answer: expected `1 MOVE`");
    assert_fault(
        &format!("{AWAIT} echo $id deck show; {HANG}"),
        20_000,
        "malformed answer: `deck show` is not a move",
    );
    assert_fault("yes", 20_000, "malformed answer");
    assert_fault("cat /dev/zero", 20_000, "longer than 4096 bytes");
    assert_fault("yes ''", 100, "time-out");
    let (_, run) = assert_fault("yes >&2", 100, "time-out");
    assert!(run.stderr.len() < 100_000);
}

#[test]
fn an_illegal_move_comes_with_the_exchange_and_a_game_that_reproduces_it() {
    let (sandbox, run) =
        assert_fault(&format!("{AWAIT} echo $id leave; {HANG}"), 20_000, "illegal move: `leave`");
    for part in ["sent:     {\"type\":\"request\"", "received: 1 leave", "stderr:   my-log"] {
        assert!(run.stderr.contains(part), "{run:?}");
    }
    let again =
        sandbox.run(run.stderr.lines().find_map(|line| line.strip_prefix("  to reproduce: uno ")).unwrap());
    again.assert_failed(1, "illegal move");
    let request =
        |run: &Run| run.stderr.lines().find(|line| line.contains("\"request\"")).unwrap().to_owned();
    assert_eq!(request(&again), request(&run));
}

#[test]
fn nothing_of_a_bot_outlives_us() {
    for signal in [None, Some(Signal::INT), Some(Signal::TERM), Some(Signal::KILL)] {
        let sandbox = Sandbox::new();
        sandbox.write(
            "bot.sh",
            format!("trap '' INT TERM; {HANG} & echo $$ $! >pids.tmp; mv pids.tmp pids; {GREET} wait"),
        );
        let move_time = if signal.is_some() { 600_000 } else { 100 };
        let mut command = sandbox.command(&format!("{SIM} --games 1 --move-time {move_time}"));
        let mut child = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
        wait_until(|| sandbox.path("pids").exists());
        signal.into_iter().for_each(|signal| kill_process(Pid::from_child(&child), signal).unwrap());
        child.wait().unwrap();
        wait_until(|| !sandbox.read("pids").split_whitespace().any(is_running));
    }
}

#[test]
fn a_built_in_bot_plays_the_same_through_a_pipe() {
    let tables = [
        "--rules official",
        "--rules party --set extra-wilds=both --set four=challenge",
        "--matches --set scoring=elimination --set target=90",
        "--rules flip",
        "--rules official --matches --set scoring=lowest --set target=60 --set places=on --set mercy=12",
    ];
    for (kind, flags) in
        ["hard", "random", "easy"].into_iter().flat_map(|kind| tables.map(|flags| (kind, flags)))
    {
        let rows = |bot: &str| {
            let call = format!(
                "sim --seed 0 --games 40 --rotate --csv {flags} --bots {bot},basic,easy --move-time 20000 --bot 'piped={UNO} bot {kind}'"
            );
            let run = Sandbox::new().run(&call);
            assert_eq!(run.code, 0, "{run:?}");
            run.stdout.replace(",piped,", &format!(",{kind},"))
        };
        assert_eq!(rows("piped"), rows(kind), "{kind} {flags}");
    }
}

#[test]
fn a_program_cannot_take_the_name_of_a_built_in_bot() {
    let run = Sandbox::new().run("sim --games 1 --bots medium,basic,basic --bot 'medium=true'");
    run.assert_failed(2, "`medium` is a built-in bot");
}

#[test]
fn one_process_hears_every_game_and_no_secret() {
    let (sandbox, run) = against(&format!("tee -a heard | {UNO} bot random"), "--games 5 --move-time 20000");
    let messages: Vec<Value> =
        sandbox.read("heard").lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let count = |kind: &str| messages.iter().filter(|message| message["type"] == kind).count();
    assert_eq!((run.code, count("hello"), count("game"), count("result")), (0, 1, 5, 5));
    assert!(!sandbox.read("heard").contains("987654321"));
    for request in messages.iter().filter(|message| message["type"] == "request") {
        let players = request["state"]["players"].as_array().unwrap();
        assert!(players.iter().all(|player| player["hand"].is_null() != (player["name"] == request["you"])));
        assert!(
            request["events"]
                .as_array()
                .unwrap()
                .iter()
                .all(|event| event["private"].is_null() || event["private"]["to"] == request["you"])
        );
    }
}

/// The messages that a bot hears in `script`, after which it must not have failed.
fn messages_at_a_table(script: &str) -> Vec<Value> {
    let sandbox = Sandbox::new();
    sandbox.write("bot.sh", format!("tee -a heard | {UNO} bot random"));
    let run = sandbox.pipe("--bot 'mine=sh bot.sh' --move-time 20000", script);
    assert_eq!((run.code, run.stderr.as_str()), (0, ""));
    sandbox.read("heard").lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn a_bot_gets_its_own_seed_and_never_the_games() {
    let at_table = messages_at_a_table(&format!("seed 987654321\n{DEALT}bot Ann mine"));
    let seed = &at_table[1]["bot_seed"];
    assert_eq!(
        at_table[1],
        serde_json::json!({"type": "game", "bot_seed": seed, "bot_seed_text": seed.to_string()})
    );
    assert!(seed.as_u64().unwrap() > 1 << 53 && !format!("{at_table:?}").contains("987654321"));

    // A simulation derives each game's seed from `--seed`, and the record holds it.
    let (sandbox, _) =
        against(&format!("tee -a heard | {UNO} bot random"), "--games 1 --record . --move-time 20000");
    let record = sandbox.read("game-0.uno");
    let game_seed = record.lines().find_map(|line| line.strip_prefix("seed ")).unwrap();
    assert!(game_seed.len() > 12 && !sandbox.read("heard").contains(game_seed));
    assert!(record.contains("\n# bot mine mine\nbot \"random 1\" random\n"));
}

#[test]
fn a_bot_seated_late_is_told_only_the_latest_rounds() {
    let rounds = format!("{}next\n", "draw\n".repeat(20)).repeat(200);
    let setup = "set drawn keep\nset first-card number\nset turn-limit 20\nplayers A B C\nstart";
    let messages = messages_at_a_table(&format!("{setup}\n{rounds}bot A mine\nbot B mine\nhuman B\ndraw"));
    let request = messages.iter().find(|message| message["type"] == "request").unwrap();
    let events = request["events"].as_array().unwrap();
    assert!((4900..=5000).contains(&events.len()), "{}", events.len());
    assert_eq!(events[0]["type"], "round-started");
}

#[test]
fn a_bot_has_time_to_save_after_its_input_ends() {
    // It writes more than a pipe holds, so it gets to the end only if we stay for it.
    let script = format!("{UNO} bot random; head -c 200000 /dev/zero && touch saved");
    let (sandbox, run) = against(&script, "--games 1 --move-time 20000");
    assert!(run.code == 0 && sandbox.path("saved").exists(), "{run:?}");
}

#[test]
fn a_healthy_bots_standard_error_is_shown_on_request() {
    let script = format!("printf 'thinking\\033[2J\\n' >&2; {UNO} bot random; printf done >&2");
    assert!(!against(&script, "--games 1 --move-time 20000").1.stderr.contains("thinking"));
    let (_, run) = against(&script, "--games 1 --move-time 20000 --bot-stderr");
    assert!(
        run.stderr.contains("bot mine: thinking\u{fffd}[2J\n") && run.stderr.contains("bot mine: done\n"),
        "{run:?}"
    );
}

#[test]
fn bots_may_be_given_on_both_sides_of_the_command() {
    let bot = format!("{UNO} bot random");
    let call =
        format!("--bot 'a={bot}' sim --seed 0 --bot 'b={bot}' --bots a,b,random --games 1 --move-time 20000");
    assert_eq!(Sandbox::new().run(&call).code, 0);
    Sandbox::new().run("--bot a=cat sim --bot A=cat").assert_failed(2, "given twice");
}

#[test]
fn check_bot_passes_a_good_bot_and_explains_a_bad_one() {
    let sandbox = Sandbox::new();
    let good = sandbox.run(&format!("check-bot --move-time 20000 '{UNO} bot hard'"));
    assert!(good.code == 0 && good.stdout.ends_with("15 passed, 0 failed\n"), "{good:?}");
    sandbox.write(
        "draws.sh",
        format!("{GREET} while :; do {AWAIT} [ -n \"$line\" ] || exit; echo $id draw; done"),
    );
    let bad = sandbox.run("check-bot --move-time 20000 sh draws.sh");
    bad.assert_failed(1, "FAILED  names the colour of a first card\n  bot candidate: illegal move");
    bad.assert_failed(1, "ok      answers a Wild Draw Four");
}

#[test]
fn a_built_in_bot_refuses_a_message_that_makes_no_sense() {
    Sandbox::new().pipe("bot hard", "{\"type\":\"request\"}").assert_failed(2, "message 1: missing field");
}

#[test]
fn a_built_in_bot_answers_whatever_the_counts_in_a_request() {
    for (round, turns, score) in [(0, 0, 1), (u16::MAX, u32::MAX, u32::MAX)] {
        let player =
            |name: &str, hand| serde_json::json!({"name": name, "cards": 2, "hand": hand, "score": score});
        let state = serde_json::json!({
            "phase": "turn", "round": round, "turns": turns, "turn": "Ann", "direction": "forward",
            "top": "red 1", "color": "red", "pending": 0, "deck": 80, "discards": 1, "legal": [],
            "players": [player("Ann", Some(["red 5", "red 6"])), player("Bob", None)],
        });
        let request =
            serde_json::json!({"type": "request", "id": 1, "you": "Ann", "events": [], "state": state});
        for kind in ["random", "medium", "hard", "expert"] {
            let run = Sandbox::new().pipe(&format!("bot {kind}"), format!("{request}\n"));
            assert!(run.stdout.starts_with("1 "), "{run:?}");
        }
    }
}

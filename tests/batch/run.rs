//! `uno run`: files, standard input, JSON, encodings and exit statuses.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use serde_json::json;

use crate::support::{DEALT, Sandbox};

#[test]
fn a_file_stops_at_its_first_failure_and_shows_the_place() {
    let sandbox = Sandbox::new();
    sandbox.write("game.uno", format!("{DEALT}\n# so far\nplay blue 9\nr5"));
    let run = sandbox.run("run game.uno");
    let report = "game.uno:8:6: error (no-match)\n  play blue 9\n       ^\n\
                  [9:Blue] does not match [3:Red]; you can play [5:Red], [Wild:Black] or draw\n";
    assert_eq!((run.code, run.stderr.as_str()), (1, report));
    assert!(run.stdout.ends_with("> play blue 9\n"));
    sandbox.run("run --keep-going game.uno").assert_failed(1, "Ann plays [5:Red].");
}

#[test]
fn a_wrong_call_or_an_unreadable_file_exits_2() {
    let sandbox = Sandbox::new();
    sandbox.run("run missing.uno").assert_failed(2, "cannot read missing.uno");
    sandbox.run("run .").assert_failed(2, "cannot read .");
    sandbox.run("--rules poker").assert_failed(2, "poker");
    for call in ["fmt t", "fmt --check t", "--seed 1 fmt sim"] {
        sandbox.run(call).assert_failed(2, "there is no file or command `fmt`");
    }
    sandbox.run("--resume").assert_failed(2, "no game to resume");
}

#[test]
fn a_file_starts_from_seed_0_and_standard_input_from_a_random_one() {
    let sandbox = Sandbox::new();
    sandbox.write("deck.uno", "deck show");
    assert_eq!(sandbox.run("run deck.uno").stdout, sandbox.pipe("run - --seed 0", "deck show").stdout);
    assert_ne!(sandbox.pipe("", "deck show").stdout, sandbox.pipe("", "deck show").stdout);
    assert_eq!(sandbox.pipe("--rules simple", "expect deck 40").code, 0);
}

#[test]
fn json_gives_one_line_a_command() {
    let run =
        Sandbox::new().pipe("run --json -", format!("{DEALT}# note\nr5\nplay red 6\n! pass\nquit\nstate"));
    assert_eq!(
        run.stdout.lines().nth(5),
        Some(
            r#"{"line":7,"ok":true,"events":[{"type":"played","player":"Ann","card":"red 5"}],"data":null}"#
        )
    );
    let replies = run.json_lines();
    assert_eq!(
        (&replies[6]["error"]["code"], &replies[6]["error"]["column"]),
        (&json!("card-not-held"), &json!(6))
    );
    assert_eq!(replies[7]["data"]["refused"]["code"], "nothing-drawn");
    assert_eq!((replies.len(), run.code, run.stderr.as_str()), (9, 1, ""));
}

#[test]
fn standard_input_is_answered_line_by_line() {
    let sandbox = Sandbox::new();
    let mut child =
        sandbox.command("run --json -").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut input, mut output) =
        (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    for ending in ["\n", "\r", "\r\n"] {
        write!(input, "deck size{ending}").unwrap();
        assert!(output.next().unwrap().unwrap().contains("108"));
    }
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
fn the_shortest_first_line_is_answered_at_once() {
    for first in [&b"d\n"[..], b"\xff\xfed\0\r\0", b"\xef\xbb\xbfd\n"] {
        let mut child =
            Sandbox::new().command("--json").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        child.stdin.as_mut().unwrap().write_all(first).unwrap();
        let reply = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        assert!(reply.contains("not-started"), "{first:?}");
        child.wait().unwrap();
    }
}

#[test]
fn a_script_gives_the_same_transcript_however_it_was_saved() {
    let clean = "# Zoë's game\nplayers Zoë \"O'Neil Jr\" Cy\n\nhand Zoë = red 5, blue 9\ntop = red 3\nstart\nZoë: r5 uno\n";
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| {
        text.replace('\n', "\r\n").encode_utf16().flat_map(bytes).collect::<Vec<_>>()
    };
    let marked = format!("\u{feff}{clean}");
    let variants: [Vec<u8>; 10] = [
        marked.clone().into(),
        clean.replace('\n', "\r\n").into(),
        clean.replace('\n', "\r").into(),
        clean.trim_end().into(),
        clean.replace(" = ", "\t=\t").into(),
        clean.replace(' ', "\u{a0}").into(),
        clean.replace("\"O'Neil Jr\"", "“O’Neil Jr”").into(),
        clean.replacen('ë', "e\u{308}", 3).into(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
    ];
    let sandbox = Sandbox::new();
    let expected = sandbox.pipe("--seed 0", clean);
    assert_eq!(expected.code, 0);
    for variant in variants {
        sandbox.write("variant.uno", &variant);
        assert_eq!(sandbox.run("run variant.uno").stdout, expected.stdout, "{variant:?}");
        assert_eq!(sandbox.pipe("--seed 0", &variant).stdout, expected.stdout, "{variant:?}");
    }
    for unmarked in [utf16(clean, u16::to_le_bytes), utf16(clean, u16::to_be_bytes)] {
        sandbox.write("variant.uno", &unmarked);
        sandbox.run("run variant.uno").assert_failed(2, "UTF-16 without a byte-order mark");
    }
}

#[test]
fn another_encoding_is_named_with_its_line() {
    let sandbox = Sandbox::new();
    sandbox.write("latin.uno", b"deck size\nplayers Zo\xeb Bob Cy\n");
    sandbox.run("run latin.uno").assert_failed(2, "latin.uno:2:1: error (encoding): byte 0xEB is not UTF-8");
    sandbox.write("wide.uno", b"\xff\xfe\0\0n\0\0\0");
    sandbox.run("run wide.uno").assert_failed(2, "UTF-32");
    sandbox.write("torn.uno", b"\xff\xfe#\0\n\0#\0\0\xd8\n\0");
    sandbox
        .run("run torn.uno")
        .assert_failed(2, "torn.uno:2:1: error (encoding): this line is not valid UTF-16");
}

#[test]
fn a_closed_pipe_is_a_quiet_exit() {
    let sandbox = Sandbox::new();
    sandbox.write("long.uno", "deck show\n".repeat(5000));
    for call in ["run long.uno", "sim --csv", "completions bash", "man"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = sandbox.command(call).stdout(writer).output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()), "{call}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_named() {
    let sandbox = Sandbox::new();
    sandbox.write("short.uno", "deck show");
    for call in ["run short.uno", "sim --games 10", "completions zsh", "test short.uno"] {
        let output =
            sandbox.command(call).stdout(std::fs::File::create("/dev/full").unwrap()).output().unwrap();
        assert!(
            output.status.code() == Some(2)
                && String::from_utf8_lossy(&output.stderr).contains("No space left"),
            "{call}"
        );
    }
}

#[test]
fn no_terminal_escape_gets_through() {
    let lines = "players \"\x1b[2J\" B C\nplay \x1b]0;x\x07\nstate # \u{9b}31m\nsave \x1b[m\nhelp \u{202e}x\n{\"as\":\"\\u001b\",\"command\":\"\\u001b\"}";
    let run = Sandbox::new().pipe("", lines);
    assert_eq!(run.stdout.matches("> ").count(), 6);
    assert!(!(run.stdout + &run.stderr).contains(['\x1b', '\x07', '\u{9b}', '\u{202e}']));
}

#[test]
fn there_is_a_man_page_for_each_command() {
    let sandbox = Sandbox::new();
    assert!(sandbox.run("man").stdout.contains("uno\\-sim(1)"));
    assert_eq!(sandbox.run("man share/man1").code, 0);
    assert!(sandbox.read("share/man1/uno-sim.1").contains("\\-\\-sweep"));
    sandbox.run("man share/man1/uno.1").assert_failed(2, "cannot create");
}

#[test]
fn shell_completions_know_the_commands() {
    assert!(Sandbox::new().run("completions fish").stdout.contains("check-bot"));
}

//! Each golden script, each page of the manual and each Python example as a test of its own.

use std::ffi::OsString;
use std::fs;
use std::io::{BufRead, BufReader, Seek, Write};
use std::net::TcpStream;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use libtest_mimic::{Arguments, Failed, Trial};
use walkdir::WalkDir;

const UNO: &str = env!("CARGO_BIN_EXE_uno");

fn files(folder: &str, extensions: &[&str]) -> Vec<PathBuf> {
    let paths = WalkDir::new(folder).sort_by_file_name().into_iter().map(|entry| entry.unwrap().into_path());
    let found: Vec<_> =
        paths.filter(|path| extensions.iter().any(|end| path.extension() == Some(end.as_ref()))).collect();
    assert!(!found.is_empty(), "{folder} has no tests");
    found
}

/// The standard output of a command that must succeed.
fn output(command: &mut Command, input: &str) -> Result<String, Failed> {
    output_with_status(command, input, 0)
}

fn output_with_status(command: &mut Command, input: &str, status: i32) -> Result<String, Failed> {
    let mut file = tempfile::tempfile()?;
    file.write_all(input.as_bytes())?;
    file.rewind()?;
    let output = command.stdin(file).output()?;
    let [stdout, stderr] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
    if output.status.code() == Some(status) { Ok(stdout) } else { Err(format!("{stdout}{stderr}").into()) }
}

fn path_with_uno() -> OsString {
    let rest = std::env::var_os("PATH").unwrap_or_default();
    std::env::join_paths(
        Path::new(UNO).parent().map(Path::to_owned).into_iter().chain(std::env::split_paths(&rest)),
    )
    .unwrap()
}

/// Runs a page's `console` blocks as commands, and the `> ` lines of its `transcript` blocks as scripts.
fn check_page(page: &Path) -> Result<(), Failed> {
    trycmd::TestCases::new()
        .env("PATH", path_with_uno().to_string_lossy())
        .register_bin("uno", Path::new(UNO))
        .case(page)
        .run();
    for block in fs::read_to_string(page)?.split("```").skip(1).step_by(2) {
        let (json, text) = match block.split_once('\n') {
            Some(("transcript", text)) => (false, text),
            Some(("json-transcript", text)) => (true, text),
            _ => continue,
        };
        let script: String = text.split_inclusive('\n').filter_map(|line| line.strip_prefix("> ")).collect();
        let expected: String =
            text.split_inclusive('\n').filter(|line| !(json && line.starts_with("> "))).collect();
        let mut command = Command::new(UNO);
        command.args(["run", "--seed=0", "-"]).args(json.then_some("--json"));
        let status = expected.contains(r#""ok":false"#).into();
        assert_eq!(output_with_status(&mut command, &script, status)?, expected);
    }
    Ok(())
}

fn python_bot() -> Result<(), Failed> {
    let flags = "sim --rules party --games 200 --rotate --json --bots py,random,easy --move-time 10000";
    let text = output(
        Command::new(UNO).args(flags.split(' ')).args(["--bot", "py=python3 scripts/bots/bot.py"]),
        "",
    )?;
    let result: serde_json::Value = serde_json::from_str(&text)?;
    assert_eq!((&result["games"], &result["bots"][0]["faults"]), (&200.into(), &0.into()));
    Ok(())
}

fn python_host() -> Result<(), Failed> {
    let text = output(
        Command::new("python3").args(["scripts/bots/host.py", UNO, "--seed=0"]),
        "Ann hand Bob\nBob my cards\nRobot hand\n",
    )?;
    assert!(text.contains("to Ann: Ann may not see another player's hand\nto Bob: Bob's hand:\n"), "{text}");
    assert!(text.contains("to Robot: a bot is playing for Robot"), "{text}");
    assert!(text.contains("to watchers: Round 1.") && !text.contains("to watchers: Ann's hand"), "{text}");
    Ok(())
}

fn python_guest() -> Result<(), Failed> {
    let flags = "serve --json --listen 127.0.0.1:0 --web off --data off --rate 0 --seed 1";
    let mut server = Command::new(UNO).args(flags.split(' ')).stdout(Stdio::piped()).spawn()?;
    let outcome = invite_python(BufReader::new(server.stdout.take().ok_or("no output")?));
    server.kill()?;
    server.wait()?;
    outcome
}

/// Opens a room on the server that says `listening`, and leaves the example client to play a bot there.
fn invite_python(listening: impl BufRead) -> Result<(), Failed> {
    let listening: serde_json::Value = serde_json::from_str(&listening.lines().next().ok_or("no output")??)?;
    let (host, port) =
        listening["lines"].as_str().and_then(|lines| lines.split_once(':')).ok_or("no port")?;
    let mut ann = TcpStream::connect((host, port.parse()?))?;
    let mut lines = BufReader::new(ann.try_clone()?).lines().map_while(Result::ok);
    writeln!(ann, "open Ann")?;
    let code =
        lines.find_map(|line| Some(line.split_once("in room ")?.1[..6].to_owned())).ok_or("no room")?;
    let mut python = Command::new("python3");
    let guest =
        python.args(["scripts/bots/guest.py", host, port, &code, "Py"]).stdout(Stdio::piped()).spawn()?;
    lines.find(|line| line == "Py joins.").ok_or("no guest")?;
    writeln!(ann, "pace 0\nclock off\nset target 0\nbot Ada basic\nstart\nleave")?;
    let output = guest.wait_with_output()?;
    let text = String::from_utf8(output.stdout)?;
    assert!(
        output.status.success() && text.contains("Py plays") && text.contains("wins the match"),
        "{text}"
    );
    Ok(())
}

fn picture() -> Result<(), Failed> {
    let drawn = output(Command::new("python3").args(["scripts/picture.py", UNO]), "")?;
    let fix = "docs/prompt.svg is out of date: python3 scripts/picture.py target/debug/uno > docs/prompt.svg";
    if drawn == fs::read_to_string("docs/prompt.svg")? { Ok(()) } else { Err(fix.into()) }
}

fn main() -> std::process::ExitCode {
    let mut scripts: Vec<_> =
        files("scripts", &["uno", "out"]).iter().map(|path| path.with_extension("uno")).collect();
    scripts.dedup();
    let mut trials = Vec::new();
    for script in scripts {
        let name = script.display().to_string();
        trials
            .push(Trial::test(name, move || output(Command::new(UNO).arg("test").arg(script), "").map(drop)));
    }
    // `.ci/run` makes sure of Python, so these are ignored only on a machine that lacks it.
    let no_python = !cfg!(unix) || Command::new("python3").arg("--version").output().is_err();
    for page in files("docs", &["md"]).into_iter().chain(["README.md".into()]) {
        let needs_python = page.ends_with("protocol.md") || page.ends_with("README.md");
        trials.push(
            Trial::test(page.display().to_string(), move || check_page(&page))
                .with_ignored_flag(no_python && needs_python),
        );
    }
    trials.push(Trial::test("scripts/bots/bot.py", python_bot).with_ignored_flag(no_python));
    trials.push(Trial::test("scripts/bots/host.py", python_host).with_ignored_flag(no_python));
    let no_guest = no_python || !cfg!(feature = "rooms");
    trials.push(Trial::test("scripts/bots/guest.py", python_guest).with_ignored_flag(no_guest));
    trials.push(Trial::test("scripts/picture.py", picture).with_ignored_flag(no_python));
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}

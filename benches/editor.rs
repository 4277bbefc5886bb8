//! How soon `uno lsp` has the diagnostics of a script of 1,000 lines, beside the time of `uno run` on it.

#[path = "../tests/support/editor.rs"]
mod editor;

use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use uno::{RuleSet, Table};

use self::editor::Editor;

const UNO: &str = env!("CARGO_BIN_EXE_uno");
const LINES: usize = 1000;

fn median(mut work: impl FnMut()) -> Duration {
    let time = |_| {
        let began = Instant::now();
        work();
        began.elapsed()
    };
    let mut times: Vec<Duration> = (0..51).map(time).collect();
    times.sort();
    times[times.len() / 2]
}

/// The first lines of a long match.
fn game() -> Vec<String> {
    let mut table = Table::new(RuleSet::Official, Some(0));
    for line in ["set target 5000", "players Ann Bob Cy Di", "start", "auto"] {
        table.execute(line).expect("the set-up is sound");
    }
    table.saved_game().lines().take(LINES).map(str::to_owned).collect()
}

fn main() -> std::io::Result<()> {
    let sound = game();
    let broken = [&sound[..10], &sound[11..]].concat();
    let mut server = Command::new(UNO);
    server.arg("lsp");
    let mut editor = Editor::open(server, "untitled:script");
    let file = tempfile::NamedTempFile::new()?;
    for (name, lines) in [("a sound script", sound), ("one with a move left out", broken)] {
        let text = lines.join("\n");
        std::fs::write(&file, &text)?;
        let errors = editor.check(&text).len();
        let checking = median(|| drop(editor.check(&text)));
        let mut run = Command::new(UNO);
        run.args(["run", "--keep-going"]).arg(file.path()).stdout(Stdio::null()).stderr(Stdio::null());
        let running = median(|| drop(run.status()));
        let ratio = checking.as_secs_f64() / running.as_secs_f64();
        println!("{name}: {errors} diagnostics in {checking:.1?}, {ratio:.2} x the time of `uno run`");
    }
    Ok(())
}

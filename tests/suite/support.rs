//! What several files of tests share.

use std::fs;
use std::io::{Seek, Write};
use std::path::PathBuf;
use std::process::Command;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::Value;
use tempfile::TempDir;
use uno::rules::{RuleOption, Values};
use uno::{RuleSet, Rules, Table};

pub const UNO: &str = env!("CARGO_BIN_EXE_uno");

/// Ann is on turn, with a card that fits and one that does not.
pub const DEALT: &str =
    "players Ann Bob Cy\nhand Ann = red 5, blue 9, wild\nhand Bob = green 1, green 2\ntop = red 3\nstart\n";

/// A folder in which the program runs, and which is also its home.
pub struct Sandbox(TempDir);

#[derive(Debug)]
pub struct Run {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Sandbox {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// The program with `arguments`, split as a shell would.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(UNO);
        command.args(shell_words::split(arguments).unwrap()).current_dir(&self.0);
        command
            .env("HOME", self.0.path())
            .env("TMPDIR", self.0.path())
            .env("XDG_STATE_HOME", self.path("state"));
        command
    }

    pub fn pipe(&self, arguments: &str, input: impl AsRef<[u8]>) -> Run {
        let mut file = tempfile::tempfile().unwrap();
        file.write_all(input.as_ref()).unwrap();
        file.rewind().unwrap();
        let output = self.command(arguments).stdin(file).output().unwrap();
        let [stdout, stderr] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Run { code: output.status.code().unwrap(), stdout, stderr }
    }

    pub fn run(&self, arguments: &str) -> Run {
        self.pipe(arguments, "")
    }
}

impl Run {
    pub fn json_lines(&self) -> Vec<Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|_| panic!("{self:?}"))
    }

    #[track_caller]
    pub fn assert_failed(&self, code: i32, message: &str) {
        assert!(
            self.code == code && (self.stderr.contains(message) || self.stdout.contains(message)),
            "{self:?}"
        );
    }
}

/// A table that has accepted every line of `script`.
#[track_caller]
pub fn table(script: &str) -> Table {
    let mut table = Table::new(RuleSet::Classic, Some(0)).in_memory();
    for line in script.lines() {
        if let Err(error) = table.execute(line) {
            panic!("{line}: {error}");
        }
    }
    table
}

/// The `data` of the reply to `line`.
#[track_caller]
pub fn data(table: &mut Table, line: &str) -> Value {
    serde_json::to_value(table.execute(line).unwrap()).unwrap()["data"].take()
}

/// The same cases on every run.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Any mix of options, and 2 to 10 players who can be dealt to under it.
pub fn any_table() -> impl Strategy<Value = (Rules, usize)> {
    let value = |option: &RuleOption| match (option.values(), option.name()) {
        (Values::Words(words), _) => {
            prop::sample::select(words).prop_map(|(word, _)| word.to_owned()).boxed()
        }
        (_, "target") => prop::sample::select(&["0", "40", "150"][..]).prop_map(str::to_owned).boxed(),
        (_, "turn-limit") => {
            prop::sample::select(&["3", "300", "300", "300"][..]).prop_map(str::to_owned).boxed()
        }
        (Values::Range(low, high), _) => (low..=high).prop_map(|number| number.to_string()).boxed(),
        (values, _) => unreachable!("{values} is a new kind of value"),
    };
    let values: Vec<_> = RuleOption::ALL.iter().map(value).collect();
    (values, 2..=10_usize).prop_filter_map("too few cards", |(values, players)| {
        let mut rules = Rules::new(RuleSet::Official);
        RuleOption::ALL
            .iter()
            .zip(values)
            .for_each(|(option, value)| rules.set(option.name(), &value).unwrap());
        rules.teams &= players >= 4 && players % 2 == 0 && rules.scoring == uno::rules::Scoring::Winner;
        rules.hand_size = rules.hand_size.min(((rules.deck().len() - 1) / players) as u32);
        (rules.hand_size > 0).then_some((rules, players))
    })
}

/// The commands that set up `rules` for players called P0, P1 and so on.
pub fn setup_script(rules: &Rules, players: usize, seed: u64) -> String {
    let options: String =
        rules.changes().map(|option| format!("set {} {}\n", option.name(), option.get(rules))).collect();
    let names: Vec<_> = (0..players).map(|seat| format!("P{seat}")).collect();
    format!("rules {}\n{options}seed {seed}\nplayers {}\n", rules.base, names.join(" "))
}

/// Waits for something that another process will do. The deadline only keeps a failure from hanging.
#[cfg(unix)]
#[track_caller]
pub fn wait_until(mut done: impl FnMut() -> bool) {
    let began = std::time::Instant::now();
    while !done() {
        assert!(began.elapsed().as_secs() < 60, "it never happened");
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
}

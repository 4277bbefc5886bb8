//! Running the program.

use std::fs;
use std::io::{Seek, Write};
use std::path::PathBuf;
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

pub const UNO: &str = env!("CARGO_BIN_EXE_uno");

/// Where the prompt's start-up file is in a sandbox.
pub const INIT: &str = "config/uno/init.uno";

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
        let sandbox = Self(TempDir::new().unwrap());
        sandbox.write(INIT, "pace off\n");
        sandbox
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
        let mut command = self.program(UNO);
        command.args(shell_words::split(arguments).unwrap());
        command
    }

    /// Any program, run in this folder.
    pub fn program(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command
            .current_dir(&self.0)
            .env("XDG_CONFIG_HOME", self.path("config"))
            .env("XDG_DATA_HOME", self.path("data"))
            .env("LANGUAGE", "en")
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

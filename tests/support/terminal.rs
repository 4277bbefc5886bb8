//! The prompt on a pseudo-terminal.

use std::process::Command;

use rexpect::process::Signal;
use rexpect::session::{PtySession, spawn_command};

use crate::support::{DEALT, Sandbox, UNO, wait_until};

/// rustyline turns on bracketed paste once the terminal is raw, and so ready for keys.
pub const READY: &str = "\x1b[?2004h";
pub const CLEAR: &str = "\x1b[2J";

const SEED: &str = "--seed 1";

pub struct Terminal(pub PtySession);

impl Terminal {
    /// Starts `command` without colour, and returns what it prints before the first prompt.
    pub fn start(mut command: Command) -> (Self, String) {
        if command.get_envs().all(|(name, _)| name != "NO_COLOR") {
            command.env("NO_COLOR", "1");
        }
        command.env("TERM", "xterm").env_remove("CLICOLOR_FORCE");
        let mut terminal = Self(spawn_command(command, Some(60_000)).unwrap());
        let greeting = terminal.until(READY);
        (terminal, greeting)
    }

    /// As `start`, for `uno` with these arguments and a fixed seed. Without one, the prompt deals by luck.
    pub fn seeded(sandbox: &Sandbox, arguments: &str) -> (Self, String) {
        Self::start(sandbox.command(&format!("{SEED} {arguments}")))
    }

    /// A prompt on a screen of this many columns, at which `script` has been loaded.
    pub fn with_width(sandbox: &Sandbox, columns: usize, script: &str) -> (Self, String) {
        sandbox.write("game.uno", script);
        let mut command = sandbox.program("sh");
        command.args(["-c", &format!("stty cols {columns} rows 24; exec {UNO} {SEED}")]);
        let (mut terminal, _) = Self::start(command);
        let shown = terminal.enter("load game.uno");
        (terminal, shown)
    }

    /// A prompt at which `script` has been loaded.
    pub fn with_game(sandbox: &Sandbox, script: &str) -> (Self, String) {
        sandbox.write("game.uno", script);
        let (mut terminal, _) = Self::seeded(sandbox, "");
        let shown = terminal.enter("load game.uno");
        (terminal, shown)
    }

    pub fn press(&mut self, keys: &str) {
        self.0.send(keys).unwrap();
        self.0.flush().unwrap();
    }

    #[track_caller]
    pub fn until(&mut self, text: &str) -> String {
        // rexpect gives each byte as a character of its own.
        let bytes: Vec<u8> = self.0.exp_string(text).unwrap().chars().map(|byte| byte as u8).collect();
        String::from_utf8_lossy(&bytes).into_owned()
    }

    /// Types a line, and returns all that is printed before the next prompt.
    #[track_caller]
    pub fn enter(&mut self, line: &str) -> String {
        self.press(&format!("{line}\r"));
        self.until(READY)
    }

    /// Sends `signal` again and again until a fresh prompt appears, since one may come before the editor waits.
    pub fn signal_until_ready(&mut self, signal: Signal) {
        let mut screen = String::new();
        wait_until(|| {
            self.0.process_mut().signal(signal).unwrap();
            screen.extend(std::iter::from_fn(|| self.0.try_read()));
            screen.contains(READY)
        });
    }

    pub fn leave(mut self) -> String {
        self.press("\x04");
        self.0.exp_eof().unwrap()
    }
}

/// What the program printed in answer to a line, without the editor's echo before it or carriage returns.
pub fn answer(screen: &str) -> String {
    screen.split_once("\x1b[?2004l\r\n").unwrap().1.replace('\r', "")
}

pub fn against_bots() -> String {
    format!("{DEALT}bot Bob simple\nbot Cy simple\n")
}

#[track_caller]
pub fn assert_shows(screen: &str, text: &str) {
    assert!(screen.contains(text), "{text:?} is not in {screen:?}");
}

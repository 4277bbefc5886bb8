//! An outside bot as the command line gives it.

use std::str::FromStr;
use std::time::Duration;

/// An outside bot as `--bot NAME=COMMAND` gives it. Nothing but the command line makes one.
#[derive(Clone, Debug)]
pub(crate) struct Program {
    pub name: String,
    /// The program and its arguments; never empty.
    pub words: Vec<String>,
    pub terms: Terms,
}

/// How a program is run.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Terms {
    pub start_time: Duration,
    pub move_time: Duration,
    /// Whether its standard error is passed on to ours.
    #[cfg_attr(not(unix), expect(dead_code))]
    pub shows_stderr: bool,
}

impl Terms {
    pub(crate) const USUAL: Self =
        Self { start_time: Duration::from_secs(10), move_time: Duration::from_secs(1), shows_stderr: false };

    /// How long a program has to exit by itself once its input has ended.
    pub(crate) const GRACE: Duration = Duration::from_secs(3);

    /// The flags for whatever is not usual, each after a space.
    pub(super) fn flags(self) -> String {
        let mut flags = String::new();
        if self.start_time != Self::USUAL.start_time {
            flags += &format!(" --start-time {}", self.start_time.as_millis());
        }
        if self.move_time != Self::USUAL.move_time {
            flags += &format!(" --move-time {}", self.move_time.as_millis());
        }
        flags
    }
}

impl Program {
    pub(crate) fn new(name: &str, command: &str) -> Result<Self, String> {
        let words =
            shell_words::split(command).map_err(|error| format!("cannot split the command: {error}"))?;
        if words.is_empty() {
            return Err("the command is empty".to_owned());
        }
        Ok(Self { name: name.to_owned(), words, terms: Terms::USUAL })
    }

    /// The flag that gives this program, quoted for a shell, after a space.
    pub(super) fn flag(&self) -> String {
        let value = format!("{}={}", self.name, shell_words::join(&self.words));
        format!(" --bot {}", shell_words::quote(&value))
    }
}

impl FromStr for Program {
    type Err = String;

    fn from_str(flag: &str) -> Result<Self, String> {
        let (name, command) =
            flag.split_once('=').ok_or("write NAME=COMMAND, as in mine='python3 bot.py'")?;
        Self::new(name, command)
    }
}

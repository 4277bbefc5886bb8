use std::str::FromStr;
use std::sync::Arc;
use std::time::Duration;

use crate::bots::BotKind;
use crate::interrupt::Interrupt;
use crate::language::{Name, excerpt};

/// An outside bot as `--bot NAME=COMMAND` gives it. Nothing but the command line makes one.
#[derive(Clone, Debug)]
pub(crate) struct Program {
    pub name: String,
    /// The program and its arguments; never empty.
    pub words: Vec<String>,
    pub patience: Patience,
}

/// How long a program is waited for.
#[derive(Clone, Debug, Default)]
pub(crate) struct Patience {
    pub start: Duration,
    pub per_move: Duration,
    pub interrupt: Interrupt,
}

impl Patience {
    /// The usual limit on starting.
    pub(crate) const START_MS: u64 = 10_000;
    /// The usual limit on a move.
    pub(crate) const MOVE_MS: u64 = 1000;
}

impl Program {
    pub(crate) fn new(name: &str, command: &str) -> Result<Self, String> {
        let words =
            shell_words::split(command).map_err(|error| format!("cannot split the command: {error}"))?;
        if words.is_empty() {
            return Err("the command is empty".to_owned());
        }
        Ok(Self { name: name.to_owned(), words, patience: Patience::default() })
    }

    /// The flags that give `programs` and their time limits, quoted for a shell, each after a space.
    pub(crate) fn flags(programs: &[Arc<Self>]) -> String {
        let bots = programs.iter().map(|program| {
            let value = format!("{}={}", program.name, shell_words::join(&program.words));
            format!(" --bot {}", shell_words::quote(&value))
        });
        let limits = programs.first().into_iter().flat_map(|program| {
            let Patience { start, per_move, .. } = program.patience;
            [("start", start, Patience::START_MS), ("move", per_move, Patience::MOVE_MS)]
        });
        let unusual = limits.filter(|&(_, limit, usual)| limit != Duration::from_millis(usual));
        bots.chain(unusual.map(|(what, limit, _)| format!(" --{what}-time {}", limit.as_millis()))).collect()
    }
}

impl FromStr for Program {
    type Err = String;

    fn from_str(flag: &str) -> Result<Self, String> {
        let (name, command) =
            flag.split_once('=').ok_or("write NAME=COMMAND, as in mine='python3 bot.py'")?;
        // A plain word is safe in a saved game, and a letter first keeps it from being a formula in CSV.
        let plain = Name::new(name).is_ok_and(|checked| checked.written() == name);
        if !plain || !name.starts_with(char::is_alphabetic) {
            return Err(format!(
                "`{}` cannot name a bot; use a short word that begins with a letter",
                excerpt(name)
            ));
        }
        if name.parse::<BotKind>().is_ok() {
            return Err(format!("`{name}` is a built-in bot; choose another name"));
        }
        Self::new(name, command)
    }
}

use std::fmt;

use crate::language::printable;
use crate::table::referee::FaultKind;

/// A failure of a bot that is not built in, with what its author needs to find the cause.
#[derive(Clone, Debug)]
pub(crate) struct Fault {
    pub bot: String,
    pub kind: FaultKind,
    pub cause: String,
    /// The last lines sent and received, each marked with its direction.
    pub exchange: Vec<String>,
    /// The end of the bot's standard error.
    pub stderr: String,
}

impl Fault {
    /// A fault with no exchange to show.
    pub(super) fn new(bot: &str, kind: FaultKind, cause: String) -> Self {
        Self { bot: bot.to_owned(), kind, cause, exchange: Vec::new(), stderr: String::new() }
    }

    /// What went wrong, without the name of the bot.
    pub(crate) fn report(&self) -> String {
        let cause = format!("{}: {}", self.kind, printable(&self.cause));
        let exchange = self.exchange.iter().map(|line| format!("  {}", printable(line)));
        let stderr = self.stderr.lines().map(|line| format!("  stderr:   {}", printable(line)));
        [cause].into_iter().chain(exchange).chain(stderr).collect::<Vec<_>>().join("\n")
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "bot {}: {}", self.bot, self.report())
    }
}

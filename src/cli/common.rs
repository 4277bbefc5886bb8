//! The flags that every command shares, and the table that they set up.

use std::sync::Arc;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Arg, ArgAction, ArgMatches, Args, value_parser};

use super::failure::Failure;
use super::faults::Faults;
use crate::bots::interrupt::Interrupt;
use crate::game::rules::RuleSet;
use crate::host::arena::{Program, Roster, Terms};
use crate::host::local::Table;
use crate::language::{Locale, Venue};
use crate::output::render::{Error, find_language};

/// The longest that a program may be given, in milliseconds: a day.
const MAX_WAIT: u64 = 86_400_000;
const HEADING: &str = "Shared options";

#[derive(Args)]
#[command(next_help_heading = HEADING)]
pub(super) struct Common {
    /// The seed to start with [default: random]
    #[arg(long, global = true, value_name = "N")]
    pub seed: Option<u64>,
    /// The rule set to start with [default: classic, or at the prompt that of your init.uno]
    #[arg(long, global = true, value_name = "SET", value_parser = rule_sets(), ignore_case = true)]
    pub rules: Option<RuleSet>,
    /// The language to play in, such as es or pt-BR [default: en for scripts, else that of your init.uno or your system]
    #[arg(long, global = true, value_name = "TAG", value_parser = language_flag)]
    pub language: Option<Locale>,
    /// Write JSON in place of text
    #[arg(long, global = true)]
    pub json: bool,
    /// Those of [`bot_flag`].
    #[arg(skip)]
    pub programs: Vec<Program>,
    /// Pass on what each program writes to standard error
    #[arg(long, global = true)]
    bot_stderr: bool,
    /// How long a program may take to start
    #[arg(long, global = true, value_name = "MS", default_value_t = milliseconds(Terms::USUAL.start_time), value_parser = value_parser!(u64).range(1..=MAX_WAIT))]
    start_time: u64,
    /// How long a program may take over a move
    #[arg(long, global = true, value_name = "MS", default_value_t = milliseconds(Terms::USUAL.move_time), value_parser = value_parser!(u64).range(1..=MAX_WAIT))]
    move_time: u64,
}

/// `--bot`. It is not a global flag, since clap keeps those from only one side of a command's name.
pub(super) fn bot_flag() -> Arg {
    Arg::new("bot")
        .long("bot")
        .value_name("NAME=COMMAND")
        .help("Make NAME a kind of bot, played by a program; no shell reads COMMAND")
        .help_heading(HEADING)
        .action(ArgAction::Append)
        .value_parser(value_parser!(Program))
}

pub(super) fn programs_in(matches: &ArgMatches) -> impl Iterator<Item = Program> {
    matches.get_many("bot").into_iter().flatten().cloned()
}

const fn milliseconds(time: Duration) -> u64 {
    time.as_millis() as u64
}

pub(super) fn language_flag(tag: &str) -> Result<Locale, Error> {
    find_language(tag)
}

/// The language of `flag`, or else the system's if there is a catalogue for it.
pub(super) fn system_language(flag: Option<Locale>) -> Locale {
    flag.or_else(|| Locale::find(sys_locale::get_locales())).unwrap_or_default()
}

fn rule_sets() -> impl TypedValueParser<Value = RuleSet> {
    PossibleValuesParser::new(RuleSet::ALL.iter().map(|set| set.name()))
        .map(|name| RuleSet::named(&name).unwrap_or_default())
}

impl Common {
    pub(super) const fn terms(&self) -> Terms {
        Terms {
            start_time: Duration::from_millis(self.start_time),
            move_time: Duration::from_millis(self.move_time),
            shows_stderr: self.bot_stderr,
        }
    }

    pub(super) fn roster(&self, interrupt: &Interrupt) -> Result<Roster, Failure> {
        let mut roster = Roster::new(interrupt.clone());
        for program in &self.programs {
            let added = roster.add_program(Program { terms: self.terms(), ..program.clone() });
            added.map_err(|cause| Failure::call(format!("`--bot`: {cause}")))?;
        }
        Ok(roster)
    }

    /// An empty table, which takes `default_seed` unless `--seed` was given, and what reports its bots' faults.
    pub(super) fn table(
        &self,
        default_seed: Option<u64>,
        interrupt: &Interrupt,
        venue: Venue,
    ) -> Result<(Table, Arc<Faults>), Failure> {
        let roster = self.roster(interrupt)?;
        let faults = Arc::new(Faults::new(&roster, None));
        let mut table = Table::new(self.rules.unwrap_or_default(), self.seed.or(default_seed));
        self.language.into_iter().for_each(|locale| table.speak_to(None, locale));
        Ok((table.with_bots(roster, faults.listener()).with_venue(venue), faults))
    }
}

/// An interrupt that Ctrl-C raises. If no handler can be set, Ctrl-C just ends the program.
pub(super) fn on_ctrl_c() -> Interrupt {
    let interrupt = Interrupt::default();
    let raised = interrupt.clone();
    let _ = ctrlc::set_handler(move || raised.set(true));
    interrupt
}

//! The command line.

use std::sync::Arc;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand, value_parser};

use super::{Failure, batch, bench, golden, simulate};
use crate::arena::{Patience, Program};
use crate::bots::BotKind;
use crate::interrupt::Interrupt;
use crate::rules::RuleSet;
use crate::table::Table;

/// The longest that a program may be given, in milliseconds: a day.
const MAX_WAIT: u64 = 86_400_000;

/// UNO at a prompt, from scripts and in simulation. With no command, opens the prompt.
#[derive(Parser)]
#[command(name = "uno", version)]
pub(super) struct Arguments {
    #[command(subcommand)]
    pub task: Option<Task>,
    /// Go on with the game that was last played at the prompt
    #[arg(long)]
    pub resume: bool,
    #[command(flatten)]
    pub common: Common,
}

#[derive(Subcommand)]
pub(super) enum Task {
    /// Run scripts and print their transcripts
    Run(batch::Options),
    /// Compare scripts with their golden transcripts
    Test(golden::Options),
    /// Simulate many games between bots
    Sim(simulate::Options),
    /// Time fixed workloads
    Bench(bench::Options),
    /// Be a built-in bot that speaks the protocol on standard input and output
    Bot {
        /// random, basic, simple, easy, hard, expert or expert:PLAYOUTS
        kind: BotKind,
    },
    /// Take an outside bot through every kind of request
    CheckBot {
        /// The command that starts it, as one argument or as several
        #[arg(required = true, trailing_var_arg = true)]
        command: Vec<String>,
    },
    /// Train the weights of the built-in bots
    Train(crate::train::Options),
    /// Print the completion script for a shell
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
}

#[derive(Args)]
#[command(next_help_heading = "Shared options")]
pub(super) struct Common {
    /// The seed to start with [default: 0; random at the prompt and on standard input]
    #[arg(long, global = true, value_name = "N")]
    pub seed: Option<u64>,
    /// The rule set to start with
    #[arg(long, global = true, value_name = "SET", default_value_t, value_parser = rule_sets(), ignore_case = true)]
    pub rules: RuleSet,
    /// Write JSON in place of text
    #[arg(long, global = true)]
    pub json: bool,
    /// Make NAME a kind of bot, played by a program; no shell reads COMMAND
    #[arg(long = "bot", global = true, value_name = "NAME=COMMAND")]
    programs: Vec<Program>,
    /// How long a program may take to start
    #[arg(long, global = true, value_name = "MS", default_value_t = Patience::START_MS, value_parser = value_parser!(u64).range(1..=MAX_WAIT))]
    start_time: u64,
    /// How long a program may take over a move
    #[arg(long, global = true, value_name = "MS", default_value_t = Patience::MOVE_MS, value_parser = value_parser!(u64).range(1..=MAX_WAIT))]
    move_time: u64,
}

fn rule_sets() -> impl TypedValueParser<Value = RuleSet> {
    PossibleValuesParser::new(RuleSet::ALL.iter().map(|set| set.name()))
        .map(|name| RuleSet::named(&name).unwrap_or_default())
}

impl Common {
    /// `program` with the time limits given.
    pub(super) fn timed(&self, program: &Program, interrupt: &Interrupt) -> Arc<Program> {
        let [start, per_move] = [self.start_time, self.move_time].map(Duration::from_millis);
        Arc::new(Program {
            patience: Patience { start, per_move, interrupt: interrupt.clone() },
            ..program.clone()
        })
    }

    pub(super) fn programs(&self, interrupt: &Interrupt) -> Result<Vec<Arc<Program>>, Failure> {
        for (index, program) in self.programs.iter().enumerate() {
            if self.programs[..index].iter().any(|earlier| earlier.name.eq_ignore_ascii_case(&program.name)) {
                return Err(Failure::call(format!("`--bot` names `{}` twice", program.name)));
            }
        }
        Ok(self.programs.iter().map(|program| self.timed(program, interrupt)).collect())
    }

    /// An empty table, which takes `default_seed` unless `--seed` was given.
    pub(super) fn table(&self, default_seed: Option<u64>, interrupt: &Interrupt) -> Result<Table, Failure> {
        Ok(Table::new(self.rules, self.seed.or(default_seed))
            .with_programs(self.programs(interrupt)?, interrupt.clone()))
    }
}

/// An interrupt that Ctrl-C raises. If no handler can be set, Ctrl-C just ends the program.
pub(super) fn on_ctrl_c() -> Interrupt {
    let interrupt = Interrupt::default();
    let raised = interrupt.clone();
    let _ = ctrlc::set_handler(move || raised.set(true));
    interrupt
}

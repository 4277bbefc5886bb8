//! The command line.

use std::path::PathBuf;

use clap::{ArgMatches, Command, CommandFactory, FromArgMatches, Parser, Subcommand};

use super::common::{Common, bot_flag, programs_in};
use super::{batch, bench, golden, review, simulate};
use crate::bots::BotKind;

/// UNO at a prompt, from scripts and in simulation. With no command, opens the prompt.
#[derive(Parser)]
#[command(name = "uno", version)]
pub(super) struct Arguments {
    #[command(subcommand)]
    pub task: Option<Task>,
    /// A script of house rules, or a saved game, to run before the prompt opens
    #[arg(conflicts_with = "resume")]
    pub file: Option<PathBuf>,
    /// Go on with the game that was last played at the prompt
    #[arg(long)]
    pub resume: bool,
    #[command(flatten)]
    pub common: Common,
}

#[derive(Subcommand)]
pub(super) enum Task {
    #[cfg(feature = "rooms")]
    #[command(flatten)]
    Rooms(super::rooms::Task),
    /// Run scripts and print their transcripts
    Run(batch::Options),
    /// Compare scripts with their golden transcripts
    Test(golden::Options),
    /// Simulate many games between bots
    Sim(simulate::Options),
    /// Judge the moves of a saved game
    Review(review::Options),
    /// Time fixed workloads
    Bench(bench::Options),
    /// Be a built-in bot that speaks the protocol on standard input and output
    Bot {
        /// random, basic, simple, easy, medium, hard, expert or expert:PLAYOUTS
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
    /// Write the man pages
    Man {
        /// The folder for uno.1 and a page for each command [default: print uno.1]
        folder: Option<PathBuf>,
    },
}

impl Arguments {
    /// Every flag and command.
    pub(super) fn definition() -> Command {
        Self::command().arg(bot_flag()).mut_subcommands(|task| task.arg(bot_flag()))
    }

    /// The process's arguments. If they are wrong, it says why and exits.
    pub(super) fn read() -> Self {
        let matches = Self::definition().get_matches();
        let mut arguments = Self::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
        let after_task: Option<&ArgMatches> = matches.subcommand().map(|(_, matches)| matches);
        arguments.common.programs = [&matches].into_iter().chain(after_task).flat_map(programs_in).collect();
        arguments
    }
}

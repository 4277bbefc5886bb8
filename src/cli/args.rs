//! The command line.

use std::path::PathBuf;

use clap::{Arg, ArgMatches, Command, CommandFactory, FromArgMatches, Parser, Subcommand};

use super::common::{Common, bot_flag, programs_in};
use super::failure::Failure;
use super::{batch, bench, check_engine, golden, review, simulate};
use crate::bots::BotKind;
use crate::language::{shown, suggest};

/// UNO at a prompt, from scripts and in simulation. With no command, opens the prompt.
#[derive(Parser)]
#[command(name = "uno", version)]
pub(super) struct Arguments {
    #[command(subcommand)]
    pub task: Option<CliCommand>,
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
pub(super) enum CliCommand {
    #[cfg(feature = "rooms")]
    #[command(flatten)]
    Rooms(super::rooms::RoomsCommand),
    /// Run scripts and print their transcripts
    Run(batch::RunArgs),
    /// Compare scripts with their golden transcripts
    Test(golden::TestArgs),
    /// Simulate many games between bots
    Sim(simulate::SimArgs),
    /// Rank bots by playing each against every other
    Tournament(simulate::tournament::TournamentArgs),
    /// Step through a saved or recorded game at the prompt
    Replay {
        /// A saved game, or any script
        file: PathBuf,
    },
    /// Be a language server for scripts, on standard input and output
    Lsp {
        /// Some editors give this, and it changes nothing
        #[arg(long, hide = true)]
        stdio: bool,
    },
    /// Judge the moves of a saved game
    Review(review::ReviewArgs),
    /// Time fixed workloads
    Bench(bench::BenchArgs),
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
    /// Find where another UNO engine breaks the rules
    CheckEngine(check_engine::CheckEngineArgs),
    /// Train the weights of the built-in bots
    #[cfg(feature = "train")]
    Train(crate::study::train::TrainArgs),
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

/// What `task` takes when it is not given the shared flag `id`. `None` if it has no use for that flag.
fn default_of(id: &str, task: &str) -> Option<&'static str> {
    Some(match (id, task) {
        ("seed", "run") => "0 for a file, and random on standard input",
        ("seed", "test" | "review" | "check-engine" | "lsp") => "0",
        ("seed", "sim" | "tournament") => "0, but a secret random one when an outside bot plays",
        ("seed", "host") => "random",
        ("seed", "serve") => "random for each room",
        ("rules", "run" | "test" | "review" | "sim" | "check-engine" | "lsp") => "classic",
        ("rules", "host") => "official, unless your init.uno names a set other than classic",
        ("rules", "serve" | "tournament") => "official",
        _ => return None,
    })
}

/// Gives `task` its own copy of each shared flag whose help depends on the command, and `--bot`.
fn with_shared_flags(mut task: Command, shared: &[Arg]) -> Command {
    let name = task.get_name().to_owned();
    for flag in shared {
        let id = flag.get_id().as_str();
        if task.get_arguments().any(|own| own.get_id() == id) {
            continue;
        }
        let flag = flag.clone();
        let copy = match (id, default_of(id, &name)) {
            ("seed", Some(default)) => flag.help(format!("The seed to start with [default: {default}]")),
            ("rules", Some(default)) => flag.help(format!("The rule set to start with [default: {default}]")),
            ("seed" | "rules", None) => flag.hide(true),
            ("json", _) => flag.hide(name == "host" || name == "join"),
            ("bot" | "bot_stderr" | "start_time" | "move_time", _) => flag.hide(name == "join"),
            _ => continue,
        };
        task = task.arg(copy);
    }
    task
}

impl Arguments {
    /// Every flag and command.
    pub(super) fn definition() -> Command {
        let program = Self::command().arg(bot_flag());
        let shared: Vec<Arg> = program.get_arguments().cloned().collect();
        program.mut_subcommands(|task| with_shared_flags(task, &shared))
    }

    /// The process's arguments. If they are wrong, it says why and exits.
    pub(super) fn read() -> Result<Self, Failure> {
        let matches = Self::definition().try_get_matches();
        if matches.as_ref().map_or(true, |matches| matches.contains_id("file")) {
            check_first_word()?;
        }
        let matches = matches.unwrap_or_else(|error| error.exit());
        let mut arguments = Self::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
        let after_task: Option<&ArgMatches> = matches.subcommand().map(|(_, matches)| matches);
        arguments.common.programs = [&matches].into_iter().chain(after_task).flat_map(programs_in).collect();
        Ok(arguments)
    }
}

/// Fails if the first word is no command and no file, and looks meant for a command. clap would take it for the
/// prompt's file, and blame the word after it.
fn check_first_word() -> Result<(), Failure> {
    let definition = Arguments::definition();
    let Ok(matches) = definition.clone().ignore_errors(true).try_get_matches() else { return Ok(()) };
    let is_a_word = |file: &&PathBuf| !file.exists() && file.extension().is_none();
    let Some(word) = matches.get_one::<PathBuf>("file").filter(is_a_word) else { return Ok(()) };
    let near = suggest(&word.to_string_lossy(), definition.get_subcommands().map(Command::get_name));
    let fix = near
        .map_or("`uno --help` lists the commands".to_owned(), |task| format!("did you mean `uno {task}`?"));
    Err(Failure::call(format!("there is no file or command `{}`; {fix}", shown(word))))
}

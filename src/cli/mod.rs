//! The `uno` program: its flags, and the front ends that they lead to.

mod args;
mod autosave;
mod batch;
mod bench;
mod check_bot;
mod check_engine;
mod common;
mod failure;
mod faults;
mod folders;
mod golden;
mod lsp;
mod prompt;
mod results;
mod review;
#[cfg(feature = "rooms")]
pub(crate) mod rooms;
mod rule_flags;
mod simulate;

use std::io::{self, IsTerminal, Write};
use std::path::Path;
use std::process::ExitCode;

use self::args::{Arguments, CliCommand};
use self::failure::{Failure, Status, warn};
#[cfg(fuzzing)]
pub(crate) use self::simulate::read_simulation_flags;
use crate::host::arena::{ClientError, serve};
use crate::host::files::check_kind;

/// Runs the program on the process's arguments.
pub fn main() -> ExitCode {
    match Arguments::read().and_then(run) {
        Ok(status) => status.into(),
        // Whoever was reading has seen enough.
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(failure) => {
            warn(format_args!("uno: {failure}"));
            Status::Unusable.into()
        }
    }
}

fn write_man_pages(folder: Option<&Path>) -> Result<(), Failure> {
    let definition = Arguments::definition().disable_help_subcommand(true);
    let Some(folder) = folder else {
        return Ok(clap_mangen::Man::new(definition).render(&mut io::stdout())?);
    };
    std::fs::create_dir_all(folder).map_err(|error| Failure::file("create", folder, error))?;
    let pages = definition.get_subcommands().map(|task| format!("uno-{}.1", task.get_name()));
    for page in pages.chain(["uno.1".to_owned()]).map(|name| folder.join(name)) {
        check_kind(&page, "a man page", |old| old.contains("\n.TH uno"))
            .map_err(|error| Failure::cannot_write(&page, &error))?;
    }
    clap_mangen::generate_to(definition, folder).map_err(|error| Failure::file("write to", folder, error))
}

fn run(Arguments { task, file, resume, common }: Arguments) -> Result<Status, Failure> {
    match task {
        Some(_) if resume => Err(Failure::call("`--resume` is for the prompt; give it without a command")),
        Some(_) if file.is_some() => {
            Err(Failure::call("a file before the command is for the prompt; give it alone"))
        }
        None if io::stdin().is_terminal() && !common.json => prompt::run(&common, resume, file.as_deref()),
        None => batch::run_without_a_prompt(&common, resume, file.as_deref()),
        #[cfg(feature = "rooms")]
        Some(CliCommand::Rooms(task)) => rooms::run(task, &common),
        Some(CliCommand::Run(options)) => batch::run(&options, &common),
        Some(CliCommand::Test(options)) => golden::run(&options, &common),
        Some(CliCommand::Sim(options)) => simulate::run(&options, &common),
        Some(CliCommand::Tournament(options)) => simulate::tournament::run(&options, &common),
        Some(CliCommand::Replay { file }) => prompt::replay(&common, &file),
        Some(CliCommand::Lsp { .. }) => lsp::run(&common),
        Some(CliCommand::Review(options)) => review::run(&options, &common),
        Some(CliCommand::Bench(options)) => bench::run(&options, &common),
        Some(CliCommand::CheckBot { command }) => check_bot::run(&command, &common),
        Some(CliCommand::CheckEngine(options)) => check_engine::run(&options, &common),
        #[cfg(feature = "train")]
        Some(CliCommand::Train(options)) => {
            crate::study::train::run(&options).map(|()| Status::Done).map_err(Failure::call)
        }
        Some(CliCommand::Bot { kind }) => match serve(kind, io::stdin().lock(), io::stdout().lock()) {
            Ok(()) => Ok(Status::Done),
            Err(ClientError::Io(error)) => Err(error.into()),
            Err(error) => Err(Failure::call(error)),
        },
        Some(CliCommand::Completions { shell }) => {
            // Into memory first, because the generator panics on a failed write.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::definition(), "uno", &mut script);
            io::stdout().write_all(&script)?;
            Ok(Status::Done)
        }
        Some(CliCommand::Man { folder }) => write_man_pages(folder.as_deref()).map(|()| Status::Done),
    }
}

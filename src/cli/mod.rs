//! The `uno` program: its flags, and the front ends that they lead to.

mod args;
mod autosave;
mod batch;
mod bench;
mod check_bot;
mod common;
mod failure;
mod faults;
mod folders;
mod golden;
mod prompt;
mod review;
#[cfg(feature = "rooms")]
pub(crate) mod rooms;
mod simulate;

use std::io::{self, IsTerminal, Write};
use std::path::Path;
use std::process::ExitCode;

use self::args::{Arguments, Task};
use self::failure::{Failure, Status, warn};
#[cfg(fuzzing)]
pub(crate) use self::simulate::read_simulation_flags;
use crate::arena::{ClientError, serve};
use crate::language::{shown, suggest};

/// Runs the program on the process's arguments.
pub fn main() -> ExitCode {
    match run(Arguments::read()) {
        Ok(status) => status.into(),
        // Whoever was reading has seen enough.
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(failure) => {
            warn(format_args!("uno: {failure}"));
            Status::Unusable.into()
        }
    }
}

/// Fails if `file` is missing and looks like a misspelt command.
fn check_for_typo(file: &Path) -> Result<(), Failure> {
    let definition = Arguments::definition();
    let near = suggest(&file.to_string_lossy(), definition.get_subcommands().map(clap::Command::get_name));
    match near.filter(|_| !file.exists()) {
        Some(task) => Err(Failure::call(format!(
            "there is no file or command `{}`; did you mean `uno {task}`?",
            shown(file)
        ))),
        None => Ok(()),
    }
}

fn write_man_pages(folder: Option<&Path>) -> Result<(), Failure> {
    let definition = Arguments::definition().disable_help_subcommand(true);
    let Some(folder) = folder else {
        return Ok(clap_mangen::Man::new(definition).render(&mut io::stdout())?);
    };
    std::fs::create_dir_all(folder).map_err(|error| Failure::file("create", folder, error))?;
    clap_mangen::generate_to(definition, folder).map_err(|error| Failure::file("write to", folder, error))
}

fn run(Arguments { task, file, resume, common }: Arguments) -> Result<Status, Failure> {
    file.as_deref().map_or(Ok(()), check_for_typo)?;
    match task {
        Some(_) if resume => Err(Failure::call("`--resume` is for the prompt; give it without a command")),
        Some(_) if file.is_some() => {
            Err(Failure::call("a file before the command is for the prompt; give it alone"))
        }
        None if io::stdin().is_terminal() && !common.json => prompt::run(&common, resume, file.as_deref()),
        None => batch::run_without_a_prompt(&common, resume, file.as_deref()),
        #[cfg(feature = "rooms")]
        Some(Task::Rooms(task)) => rooms::run(task, &common),
        Some(Task::Run(options)) => batch::run(&options, &common),
        Some(Task::Test(options)) => golden::run(&options, &common),
        Some(Task::Sim(options)) => simulate::run(&options, &common),
        Some(Task::Review(options)) => review::run(&options, &common),
        Some(Task::Bench(options)) => bench::run(&options, &common),
        Some(Task::CheckBot { command }) => check_bot::run(&command, &common),
        Some(Task::Train(options)) => {
            crate::train::run(&options).map(|()| Status::Done).map_err(Failure::call)
        }
        Some(Task::Bot { kind }) => match serve(kind, io::stdin().lock(), io::stdout().lock()) {
            Ok(()) => Ok(Status::Done),
            Err(ClientError::Io(error)) => Err(error.into()),
            Err(error) => Err(Failure::call(error)),
        },
        Some(Task::Completions { shell }) => {
            // Into memory first, because the generator panics on a failed write.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::definition(), "uno", &mut script);
            io::stdout().write_all(&script)?;
            Ok(Status::Done)
        }
        Some(Task::Man { folder }) => write_man_pages(folder.as_deref()).map(|()| Status::Done),
    }
}

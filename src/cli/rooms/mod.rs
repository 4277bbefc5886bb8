//! `uno host`, `uno join` and `uno serve`.

mod addresses;
mod console;
mod guest;
mod host;
mod join;
mod kept;
mod link;
pub(crate) mod message;
mod serve;
mod signals;
pub(crate) mod view;

use std::time::Duration;

use clap::Subcommand;

use super::common::{Common, system_language};
use super::failure::{Failure, Status};
use crate::host::server::speaking;
use crate::language::{Locale, say};

/// How long a search or an outside bot may delay the exit.
const LAST_WORK: Duration = Duration::from_secs(5);

#[derive(Subcommand)]
pub(super) enum RoomsCommand {
    /// Open a room for friends on the local network, and play in it
    Host(host::HostArgs),
    /// Play in a friend's room
    Join(join::JoinArgs),
    /// Serve many rooms, with no prompt
    Serve(serve::ServeArgs),
}

pub(super) fn run(task: RoomsCommand, common: &Common) -> Result<Status, Failure> {
    let locale = match task {
        RoomsCommand::Host(_) | RoomsCommand::Join(_) if !common.json => system_language(common.language),
        _ => Locale::ENGLISH,
    };
    let runtime = tokio::runtime::Runtime::new().map_err(|error| {
        Failure::call(locale.during(|| say!("join-no-network", error = error.to_string())))
    })?;
    let status = runtime.block_on(speaking(locale, async {
        match task {
            RoomsCommand::Host(_) | RoomsCommand::Join(_) if common.json => {
                Err(Failure::call(say!("join-no-json")))
            }
            RoomsCommand::Host(options) => host::run(options, common).await,
            RoomsCommand::Join(options) => join::run(options, common).await,
            RoomsCommand::Serve(options) => serve::run(options, common).await,
        }
    }));
    runtime.shutdown_timeout(LAST_WORK);
    status
}

//! `uno join`.

use std::io::{self, Write};
use std::net::Ipv6Addr;
use std::str::FromStr;

use clap::Args;

use super::guest;
use super::kept::{Kept, KeptSeat, Shelf};
use super::link::{self, Entered, LinkError};
use super::signals::on_stop;
use crate::bots::interrupt::Interrupt;
use crate::cli::common::{Common, system_language};
use crate::cli::failure::{Failure, Status, warn};
use crate::cli::prompt::start_up;
use crate::game::engine::MAX_PLAYERS;
use crate::host::local::Table;
use crate::host::room::RoomCode;
use crate::host::server::{LINES_PORT, speaking};
use crate::language::{Locale, Name, say};
use crate::output::protocol::{Farewell, Welcome};

#[derive(Args)]
pub(in crate::cli) struct JoinArgs {
    /// The room, as its host was shown it
    #[arg(value_name = "HOST[:PORT]/CODE")]
    room: RoomAddress,
    /// Your name [default: that of your seat there, of your init.uno, or of your login]
    #[arg(value_parser = name)]
    name: Option<Name>,
    /// Look on, and take no seat
    #[arg(long, conflicts_with = "name")]
    watch: bool,
    /// Take your seat in a room that has moved to another address
    #[arg(long, conflicts_with = "watch")]
    resume: bool,
}

#[derive(Clone)]
struct RoomAddress {
    /// With its port.
    server: String,
    code: RoomCode,
}

impl FromStr for RoomAddress {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, &'static str> {
        if text.contains("://") {
            return Err("that link is for a browser; the host was shown a `uno join` line as well");
        }
        let parts = text.trim().trim_end_matches('/').split_once('/').filter(|(host, _)| !host.is_empty());
        let (host, code) =
            parts.ok_or("write the host's address and the code, such as 192.168.1.5/KQZM7P")?;
        let code = RoomCode::read(code).ok_or("a room's code has six letters and digits")?;
        let server = match host.parse::<Ipv6Addr>() {
            Ok(address) => format!("[{address}]:{LINES_PORT}"),
            Err(_) if host.contains(':') && !host.ends_with(']') => host.to_owned(),
            Err(_) => format!("{host}:{LINES_PORT}"),
        };
        Ok(Self { server, code })
    }
}

pub(super) fn name(text: &str) -> Result<Name, String> {
    Name::new(text.trim()).map_err(|problem| problem.to_string())
}

/// The name that was given, or else the one from `init.uno`, or else the login.
pub(super) fn own_name(given: Option<Name>, table: &Table) -> Result<Name, Failure> {
    let login = || ["USER", "USERNAME"].into_iter().find_map(|key| name(&std::env::var(key).ok()?).ok());
    let found = given.or_else(|| table.referee().own_name.clone()).or_else(login);
    found.ok_or_else(|| Failure::call(say!("join-needs-a-name")))
}

/// The language of `--language`, or else the one from `init.uno`, or else the system's.
pub(super) fn own_language(common: &Common, table: &Table) -> Locale {
    system_language(common.language.or(table.preferences().language))
}

pub(super) async fn run(options: JoinArgs, common: &Common) -> Result<Status, Failure> {
    if common.seed.is_some() || common.rules.is_some() || !common.programs.is_empty() {
        return Err(Failure::call(say!("join-host-chooses")));
    }
    let (table, _) = start_up::table(common, &Interrupt::default(), None)?;
    speaking(own_language(common, &table), visit(&options, &table)).await
}

async fn visit(options: &JoinArgs, table: &Table) -> Result<Status, Failure> {
    let RoomAddress { server, code } = &options.room;
    let (entered, mut kept) = match options.watch {
        true => (
            link::enter(server, &format!("watch {code}")).await.map_err(|error| shut_out(server, error))?,
            None,
        ),
        false => take_a_seat(options, table).await?,
    };
    let greeting = guest::greeting(&entered.welcome);
    let mut keep_seat = |welcome: &Welcome| kept = remember(welcome, server, Shelf::Joined.add());
    let order = table.preferences().order;
    let mut locale = Locale::current();
    let end = guest::play(entered, &greeting, order, &mut locale, &on_stop()?, &mut keep_seat).await?;
    writeln!(io::stdout(), "{}", locale.during(|| part(end, kept, server))?)?;
    Ok(Status::Done)
}

/// The last words after `end`. A seat that cannot be taken again is forgotten.
fn part(end: LinkError, kept: Option<Kept>, server: &str) -> Result<String, Failure> {
    Ok(match end {
        LinkError::Closed(Farewell::Quit) if kept.is_some() => say!("join-seat-kept"),
        LinkError::Closed(reason @ (Farewell::Quit | Farewell::Replaced)) => reason.to_string(),
        LinkError::Closed(reason) => {
            kept.into_iter().for_each(Kept::forget);
            reason.to_string()
        }
        error => return Err(shut_out(server, error)),
    })
}

/// Takes the seat that is kept for this room, or else a new one.
async fn take_a_seat(options: &JoinArgs, table: &Table) -> Result<(Entered, Option<Kept>), Failure> {
    let RoomAddress { server, code } = &options.room;
    let is_meant = |seat: &KeptSeat| {
        // Unless asked, a token goes only to the server that gave it.
        seat.room == code.to_string()
            && (options.resume || seat.server == *server)
            && options.name.as_ref().is_none_or(|name| name.matches(&seat.name))
    };
    if let Some((kept, seat)) = Shelf::Joined.seats().find(|(_, seat)| is_meant(seat)) {
        match link::enter(server, &format!("back {}", seat.token)).await {
            Ok(entered) => {
                let kept = remember(&entered.welcome, server, Ok(kept));
                return Ok((entered, kept));
            }
            Err(error) if error.is_bad_token() => kept.forget(),
            Err(error) => return Err(shut_out(server, error)),
        }
    }
    let name = own_name(options.name.clone(), table)?;
    let entered = link::enter(server, &format!("join {code} {}", name.written())).await;
    let entered = entered.map_err(|error| shut_out(server, error))?;
    let kept = remember(&entered.welcome, server, Shelf::Joined.add());
    Ok((entered, kept))
}

fn remember(welcome: &Welcome, server: &str, kept: io::Result<Kept>) -> Option<Kept> {
    let seat = seat_of(welcome, server.to_owned())?;
    let kept = kept.and_then(|kept| kept.write(&seat).map(|()| kept));
    let warning = |error: &io::Error| warn(say!("join-seat-not-kept", error = error.to_string()));
    kept.inspect_err(warning).ok()
}

pub(super) fn seat_of(welcome: &Welcome, server: String) -> Option<KeptSeat> {
    let Welcome { room, token, you } = welcome.clone();
    Some(KeptSeat { room, name: you?, token: token?, server, web: None })
}

pub(super) fn shut_out(server: &str, error: LinkError) -> Failure {
    Failure::call(match error {
        // For a room that can only be watched, the server's fix is for those who type at its wire.
        LinkError::Refused(refusal) => match refusal.code.as_str() {
            "locked" => say!("join-can-watch", cause = say!("room-locked")),
            "bad-table" => say!("join-can-watch", cause = say!("room-full", count = MAX_PLAYERS)),
            _ => refusal.message,
        },
        error => say!("join-cannot-play", server, cause = error.to_string()),
    })
}

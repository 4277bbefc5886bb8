//! `uno host`: a server of one room, with its host as the first guest.

use std::io::{self, Write};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};

use anstyle::AnsiColor;
use clap::Args;
use qrcode::render::unicode::Dense1x2;
use qrcode::{EcLevel, QrCode};
use tokio::net::TcpListener;
use tracing::Level;

use super::addresses::local_addresses;
use super::guest;
use super::join::{name, own_language, own_name, seat_of, shut_out};
use super::kept::{Kept, KeptSeat, Shelf};
use super::link::{self, Entered, LinkError};
use super::serve::{
    ClientLimits, Web, allow_all_descriptors, listen, log_to_standard_error, socket_address, unreadable_rooms,
};
use super::signals::on_stop;
use crate::bots::interrupt::Interrupt;
use crate::cli::common::Common;
use crate::cli::failure::{Failure, Status, warn};
use crate::cli::prompt::start_up;
use crate::game::rules::{RuleSet, Rules};
use crate::host::local::Table;
use crate::host::server::{self, Config, Folder, Hall, LINES_PORT, Limits, WEB_PORT, speaking};
use crate::language::{Locale, Name, say, shown};
use crate::output::protocol::Farewell;

#[derive(Args)]
pub(in crate::cli) struct HostArgs {
    /// Your name [default: that of your init.uno, or of your login]
    #[arg(value_parser = name)]
    name: Option<Name>,
    /// Bring back the room that you last hosted
    #[arg(long, conflicts_with = "name")]
    resume: bool,
    /// Where to listen for lines [default: 0.0.0.0:7866, or a free port]
    #[arg(long, value_name = "ADDR", value_parser = socket_address)]
    listen: Option<SocketAddr>,
    /// Where to serve the page [default: port 7867 of the same address, or a free one]
    #[arg(long, value_name = "ADDR|off")]
    web: Option<Web>,
    #[command(flatten)]
    limits: ClientLimits,
}

/// Where the server can be reached.
#[derive(Clone, Copy)]
struct Doors {
    lines: SocketAddr,
    web: Option<SocketAddr>,
}

pub(super) async fn run(options: HostArgs, common: &Common) -> Result<Status, Failure> {
    let (table, _) = start_up::table(common, &Interrupt::default(), None)?;
    speaking(own_language(common, &table), host(options, common, &table)).await
}

async fn host(options: HostArgs, common: &Common, table: &Table) -> Result<Status, Failure> {
    let (kept, seat) = options.resume.then(last_room).transpose()?.unzip();
    let name = own_name(seat.as_ref().map(|seat| seat.name.clone()).or(options.name.clone()), table)?;
    let (lines, web, doors) = open_doors(&options, seat.as_ref())?;
    let unkept = |error: io::Error| Failure::call(say!("host-no-folder", error = error.to_string()));
    let kept = kept.map_or_else(|| Shelf::Hosted.add(), Ok).map_err(unkept)?;
    let stop = on_stop()?;
    log_to_standard_error(Level::WARN);
    allow_all_descriptors();
    let folder = Folder::open(&kept.0).map_err(|error| {
        Failure::call(say!("host-unusable-folder", path = shown(&kept.0), error = error.to_string()))
    })?;
    let hall = Hall::new(Config {
        limits: Limits { rooms: Some(1), ..options.limits.limits() },
        folder: Some(folder),
        roster: common.roster(&Interrupt::default())?,
        rules: first_rules(table, common),
        seed: common.seed,
        ..Config::default()
    });
    hall.restore().map_err(unreadable_rooms)?;
    server::start(&hall, lines, web);
    let mut locale = Locale::current();
    let evening = async {
        let server = own_way_in(doors.lines).to_string();
        let entered =
            take_seat(&server, &name, seat.as_ref()).await.map_err(|error| shut_out(&server, error))?;
        let seat = seat_of(&entered.welcome, doors.lines.to_string())
            .map(|seat| KeptSeat { web: doors.web, ..seat });
        if let Some(Err(error)) = seat.map(|seat| kept.write(&seat)) {
            warn(say!("host-room-not-kept", error = error.to_string()));
        }
        anstream::stdout()
            .write_all(invitation(doors, &local_addresses(), &entered.welcome.room).as_bytes())?;
        match guest::play(entered, "", table.preferences().order, &mut locale, &stop, &mut |_| {}).await? {
            LinkError::Closed(Farewell::Quit) => Ok(()),
            LinkError::Closed(reason) if hall.is_empty() => {
                Ok(locale.during(|| writeln!(io::stdout(), "{reason}"))?)
            }
            LinkError::Closed(reason) => {
                locale.during(|| writeln!(io::stdout(), "{reason} {}", say!("host-stays-open")))?;
                stop.cancelled().await;
                Ok(())
            }
            error => Err(locale.during(|| shut_out(&server, error))),
        }
    };
    let outcome = evening.await;
    hall.stop().await;
    outcome?;
    if kept.has_a_room() {
        let command = format!("uno host --resume{}", table.roster().flags());
        writeln!(io::stdout(), "{}", locale.during(|| say!("host-room-kept", command)))?;
    }
    Ok(Status::Done)
}

fn last_room() -> Result<(Kept, KeptSeat), Failure> {
    let found = Shelf::Hosted.seats().find(|(kept, _)| kept.has_a_room());
    found.ok_or_else(|| Failure::call(say!("host-nothing-to-resume")))
}

/// Those of `init.uno` and `--rules`. Where neither names a set, two friends must be able to play.
fn first_rules(table: &Table, common: &Common) -> Rules {
    let rules = *table.referee().rules();
    if rules.base != RuleSet::Classic || common.rules.is_some() {
        return rules;
    }
    let mut official = Rules::new(RuleSet::Official);
    for option in rules.changes() {
        // It is a value that this option has had.
        let _ = option.set(&mut official, &option.get(&rules));
    }
    official
}

/// Listens where the flags say, or else where a resumed room did, so that its guests find it by themselves.
fn open_doors(
    options: &HostArgs,
    before: Option<&KeptSeat>,
) -> Result<(TcpListener, Option<TcpListener>, Doors), Failure> {
    let or_a_free_port = |address: SocketAddr| listen(address).or_else(|_| listen((address.ip(), 0).into()));
    let usual = before
        .and_then(|seat| seat.server.parse().ok())
        .unwrap_or((Ipv4Addr::UNSPECIFIED, LINES_PORT).into());
    let (listener, lines) = options.listen.map_or_else(|| or_a_free_port(usual), listen)?;
    let usual_port = before.map_or(Some(WEB_PORT), |seat| Some(seat.web?.port()));
    let (page, web) = match options.web {
        Some(Web(address)) => address.map(listen),
        None => usual_port.map(|port| or_a_free_port((lines.ip(), port).into())),
    }
    .transpose()?
    .unzip();
    Ok((listener, page, Doors { lines, web }))
}

async fn take_seat(server: &str, name: &Name, before: Option<&KeptSeat>) -> Result<Entered, LinkError> {
    let Some(KeptSeat { room, token, .. }) = before else {
        return link::enter(server, &format!("open {}", name.written())).await;
    };
    match link::enter(server, &format!("back {token}")).await {
        Err(error) if error.is_bad_token() => {
            link::enter(server, &format!("join {room} {}", name.written())).await
        }
        outcome => outcome,
    }
}

fn own_way_in(door: SocketAddr) -> SocketAddr {
    match door.ip() {
        IpAddr::V4(Ipv4Addr::UNSPECIFIED) => (Ipv4Addr::LOCALHOST, door.port()).into(),
        IpAddr::V6(Ipv6Addr::UNSPECIFIED) => (Ipv6Addr::LOCALHOST, door.port()).into(),
        _ => door,
    }
}

/// The addresses of this machine at which others may find `door`, the likeliest first. There is at least one.
fn ways_in(door: SocketAddr, addresses: &[Ipv4Addr]) -> Vec<SocketAddr> {
    if addresses.is_empty() || !door.ip().is_unspecified() {
        return vec![own_way_in(door)];
    }
    addresses.iter().map(|&address| (address, door.port()).into()).collect()
}

/// How to get in. It is not wrapped, so that each line can be copied.
fn invitation(doors: Doors, addresses: &[Ipv4Addr], code: &str) -> String {
    let ways = ways_in(doors.lines, addresses);
    let way = ways[0];
    let server = if way.port() == LINES_PORT { way.ip().to_string() } else { way.to_string() };
    let link = doors.web.map(|door| format!("http://{}/#{code}", ways_in(door, addresses)[0]));
    let mut lines = vec![link.as_deref().and_then(qr_code).unwrap_or_default()];
    lines.push(match doors.lines.ip().is_loopback() {
        true => say!("host-open-here", code),
        false => say!("host-open", code),
    });
    lines.extend(link.map(|link| format!("  {link}")));
    lines.push(format!("  {}", say!("host-by-uno", server, code)));
    lines.push(format!("  {}", say!("host-by-nc", address = way.ip().to_string(), port = way.port(), code)));
    if ways.len() > 1 {
        let others: Vec<String> = ways[1..].iter().map(|way| way.ip().to_string()).collect();
        lines.push(say!("host-other-addresses", addresses = others.join(", ")));
    }
    lines.join("\n").trim_start_matches('\n').to_owned() + "\n\n"
}

/// White on black whatever the terminal's own colours, and still right on a dark one that shows none.
fn qr_code(link: &str) -> Option<String> {
    let ink = AnsiColor::BrightWhite.on(AnsiColor::Black);
    let code = QrCode::with_error_correction_level(link, EcLevel::L).ok()?;
    let picture = code.render().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build();
    Some(picture.lines().map(|row| format!("{ink}{row}{ink:#}")).collect::<Vec<_>>().join("\n"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_host_is_told_who_can_reach_the_room() {
        let addresses = [Ipv4Addr::new(10, 0, 0, 7), Ipv4Addr::new(192, 168, 56, 1)];
        let told =
            |door: &str| invitation(Doors { lines: door.parse().unwrap(), web: None }, &addresses, "KQZM7P");
        assert!(told("0.0.0.0:7866").contains("  uno join 10.0.0.7/KQZM7P NAME\n"));
        assert!(told("0.0.0.0:7866").contains("this machine is also 192.168.56.1."));
        assert!(told("0.0.0.0:7866").contains("the local network can reach it"));
        assert!(told("192.168.1.5:7866").contains("  uno join 192.168.1.5/KQZM7P NAME\n"));
        assert!(told("127.0.0.1:9").contains("this machine only. To get in:\n  uno join 127.0.0.1:9/KQZM7P"));
    }
}

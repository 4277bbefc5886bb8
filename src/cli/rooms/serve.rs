//! `uno serve`, and the parts of it that `uno host` shares.

use std::io::{self, Write};
use std::net::{IpAddr, Ipv4Addr, SocketAddr, ToSocketAddrs};
use std::num::NonZeroU32;
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::time::Duration;

use clap::Args;
use serde_json::json;
use tokio::net::TcpListener;
use tracing::Level;

use super::signals::on_stop;
use crate::bots::interrupt::Interrupt;
use crate::cli::common::Common;
use crate::cli::failure::{Failure, Status};
use crate::cli::folders::rooms_folder;
use crate::game::rules::{RuleSet, Rules};
use crate::host::server::{self, Config, Folder, Hall, LINES_PORT, Limits, WEB_PORT};
use crate::language::{plural, shown};

#[derive(Args)]
pub(in crate::cli) struct ServeArgs {
    /// Where to listen for lines; port 0 takes a free one
    #[arg(long, value_name = "ADDR", value_parser = socket_address, default_value_t = loopback(LINES_PORT))]
    listen: SocketAddr,
    /// Where to serve the page and its WebSocket
    #[arg(long, value_name = "ADDR|off", default_value = loopback(WEB_PORT).to_string())]
    web: Web,
    /// The folder in which the rooms outlast the server; `off` keeps them in memory alone [default: uno/rooms in your data folder]
    #[arg(long, value_name = "DIR|off")]
    data: Option<PathBuf>,
    /// Another site whose pages may connect, such as https://example.org
    #[arg(long, value_name = "URL")]
    origin: Vec<String>,
    /// The IP address of a reverse proxy; the limits then count the address in its X-Forwarded-For
    #[arg(long, value_name = "ADDR")]
    trust_proxy: Vec<IpAddr>,
    /// The most rooms
    #[arg(long, value_name = "N", default_value_t = 10_000, help_heading = LIMITS)]
    rooms: usize,
    /// The seconds for which a room outlasts the last word from a player
    #[arg(long, value_name = "SECONDS", default_value_t = 24 * 3600, help_heading = LIMITS)]
    idle: u32,
    #[command(flatten)]
    limits: ClientLimits,
}

const LIMITS: &str = "Limits (0 is none)";

#[derive(Args)]
#[command(next_help_heading = LIMITS)]
pub(super) struct ClientLimits {
    /// The most connections from one address, and the most rooms
    #[arg(long, value_name = "N", default_value_t = 64)]
    per_address: usize,
    /// The most lines a second on a connection; a burst may have twice as many
    #[arg(long, value_name = "N", default_value_t = 20)]
    rate: u32,
    /// The most wrong codes and tokens a minute from one address
    #[arg(long, value_name = "N", default_value_t = 20)]
    guesses: u32,
    /// The most watchers in a room
    #[arg(long, value_name = "N", default_value_t = 32)]
    watchers: usize,
    /// The seconds in which a connection must enter a room
    #[arg(long, value_name = "SECONDS", default_value_t = 300)]
    entry_time: u32,
}

/// The value of `--web`.
#[derive(Clone, Copy)]
pub(super) struct Web(pub Option<SocketAddr>);

impl FromStr for Web {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        if text.eq_ignore_ascii_case("off") {
            Ok(Self(None))
        } else {
            socket_address(text).map(Some).map(Self)
        }
    }
}

fn loopback(port: u16) -> SocketAddr {
    (Ipv4Addr::LOCALHOST, port).into()
}

pub(super) fn socket_address(text: &str) -> Result<SocketAddr, String> {
    let found = text.to_socket_addrs().map_err(|error| error.to_string());
    let first = found.and_then(|mut all| all.next().ok_or_else(|| "it names no address".to_owned()));
    first.map_err(|cause| format!("{cause}; write an address and a port, such as 127.0.0.1:{LINES_PORT}"))
}

fn unless_zero(count: usize) -> Option<usize> {
    (count > 0).then_some(count)
}

fn seconds(count: u32) -> Option<Duration> {
    (count > 0).then(|| Duration::from_secs(count.into()))
}

impl ClientLimits {
    pub(super) fn limits(&self) -> Limits {
        Limits {
            per_address: unless_zero(self.per_address),
            rate: NonZeroU32::new(self.rate),
            guesses: NonZeroU32::new(self.guesses),
            watchers: unless_zero(self.watchers),
            entry_time: seconds(self.entry_time),
            ..Limits::default()
        }
    }
}

pub(super) async fn run(options: ServeArgs, common: &Common) -> Result<Status, Failure> {
    let stop = on_stop()?;
    log_to_standard_error(Level::INFO);
    allow_all_descriptors();
    let data = data_folder(options.data)?;
    let hall = Hall::new(Config {
        limits: Limits {
            rooms: unless_zero(options.rooms),
            idle_life: seconds(options.idle),
            ..options.limits.limits()
        },
        folder: data.as_deref().map(open_folder).transpose()?,
        roster: common.roster(&Interrupt::default())?,
        rules: Rules::new(common.rules.unwrap_or(RuleSet::Official)),
        seed: common.seed,
        origins: options.origin.iter().map(|origin| origin.trim_end_matches('/').to_owned()).collect(),
        proxies: options.trust_proxy,
    });
    let (lines, lines_address) = listen(options.listen)?;
    let (web, web_address) = options.web.0.map(listen).transpose()?.unzip();
    let restored = hall.restore().map_err(unreadable_rooms)?;
    server::start(&hall, lines, web);
    let announcement = if common.json {
        json!({"type": "listening", "lines": lines_address, "web": web_address}).to_string()
    } else {
        let page =
            web_address.map(|address| format!("The page is at http://{address}/\n")).unwrap_or_default();
        let rooms = match data {
            Some(path) => format!("Rooms are kept in {}: {} open.", shown(&path), plural(restored, "room")),
            None => "With `--data off`, the rooms end when the server does.".to_owned(),
        };
        format!("Listening for lines on {lines_address}\n{page}{rooms}")
    };
    writeln!(io::stdout(), "{announcement}")?;
    stop.cancelled().await;
    hall.stop().await;
    Ok(Status::Done)
}

/// The folder that `--data` means, if any.
fn data_folder(flag: Option<PathBuf>) -> Result<Option<PathBuf>, Failure> {
    let homeless =
        || Failure::call("there is no home folder to keep rooms in; pass `--data DIR` or `--data off`");
    match flag {
        Some(path) if path.as_os_str().eq_ignore_ascii_case("off") => Ok(None),
        Some(path) => Ok(Some(path)),
        None => rooms_folder().map(Some).ok_or_else(homeless),
    }
}

fn open_folder(path: &Path) -> Result<Folder, Failure> {
    Folder::open(path).map_err(|error| {
        Failure::file("keep rooms in", path, format!("{error}; pass another `--data DIR`, or `--data off`"))
    })
}

pub(super) fn unreadable_rooms(error: io::Error) -> Failure {
    Failure::call(format!("cannot list the rooms that are kept: {error}"))
}

/// A listener, and the address that it got.
pub(super) fn listen(address: SocketAddr) -> Result<(TcpListener, SocketAddr), Failure> {
    let bound = server::listen(address).and_then(|listener| Ok((listener.local_addr()?, listener)));
    let (bound, listener) =
        bound.map_err(|error| Failure::call(format!("cannot listen on {address}: {error}")))?;
    Ok((listener, bound))
}

pub(super) fn log_to_standard_error(level: Level) {
    let log = tracing_subscriber::fmt().with_writer(io::stderr).with_max_level(level).with_target(false);
    // A log that cannot be written is no reason to stop.
    log.log_internal_errors(false).init();
}

/// The usual limit of 1,024 is there for `select`, which nothing here uses.
pub(super) fn allow_all_descriptors() {
    if let Err(error) = rlimit::increase_nofile_limit(u64::MAX) {
        tracing::warn!(%error, "cannot raise the limit on open files, which also limits the connections");
    }
}

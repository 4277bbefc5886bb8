//! What all connections share: the rooms by their codes, and the limits.

use std::collections::HashMap;
use std::io;
use std::net::IpAddr;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Instant;

use rand::TryRng;
use rand::rngs::SysRng;
use tokio::sync::mpsc;
use tokio::task::spawn_blocking;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use super::disk::Folder;
use super::limits::{Address, AddressLimit, Guesses, Limits, Share, lock};
use super::queue::Queues;
use super::room_task::{self, Mail, Mailbox};
use crate::game::rules::Rules;
use crate::host::arena::Roster;
use crate::host::room::{Damage, GuestId, Input, Journal, MemoryJournal, Room, RoomCode, RoomConfig};
use crate::language::{say, shown};
use crate::output::render::{Code, Error};

#[derive(Default)]
pub(crate) struct Config {
    pub limits: Limits,
    /// Without one, the rooms end with the process.
    pub folder: Option<Folder>,
    pub roster: Roster,
    /// For an `open` that names no rule set.
    pub rules: Rules,
    /// For every room, in place of a random one each.
    pub seed: Option<u64>,
    /// The sites whose pages may open a WebSocket, besides the server's own.
    pub origins: Vec<String>,
    /// The reverse proxies whose `X-Forwarded-For` is believed.
    pub proxies: Vec<IpAddr>,
}

pub(crate) struct Hall {
    pub(super) config: Config,
    pub(super) connections: AddressLimit,
    pub(super) guesses: Guesses,
    pub(super) queues: Queues,
    pub(super) stopping: CancellationToken,
    rooms: Mutex<Rooms>,
    opened: AddressLimit,
    guests: AtomicU64,
    tasks: TaskTracker,
}

type Rooms = HashMap<RoomCode, Listing>;

struct Listing {
    mailbox: Mailbox,
    /// What the room counts against the address that opened it.
    share: Option<Share>,
    abandoned_since: Option<Instant>,
}

/// A room's place in the hall, which is free again when this is dropped.
pub(super) struct Booking {
    pub hall: Arc<Hall>,
    pub code: RoomCode,
    pub mailbox: Mailbox,
    pub inbox: mpsc::UnboundedReceiver<Mail>,
}

impl Booking {
    pub(super) fn set_abandoned(&self, is_abandoned: bool) {
        if let Some(listing) = lock(&self.hall.rooms).get_mut(&self.code) {
            listing.abandoned_since =
                is_abandoned.then(|| listing.abandoned_since.unwrap_or_else(Instant::now));
        }
    }
}

impl Drop for Booking {
    fn drop(&mut self) {
        lock(&self.hall.rooms).remove(&self.code);
    }
}

/// Closes the game against bots that `address` has abandoned for longest, and gives its share.
fn displace(rooms: &mut Rooms, address: Address) -> Option<Share> {
    let is_theirs =
        |listing: &&mut Listing| listing.share.as_ref().is_some_and(|share| share.address == address);
    let abandoned = rooms.values_mut().filter(is_theirs).filter(|listing| listing.abandoned_since.is_some());
    let oldest = abandoned.min_by_key(|listing| listing.abandoned_since)?;
    // If it has closed meanwhile, its share is as good.
    let _ = oldest.mailbox.send(Mail::Input(Input::GiveWay));
    oldest.share.take()
}

pub(super) fn random_bits() -> Result<u128, Error> {
    let mut bytes = [0; 16];
    let unavailable =
        |error| Error::new(Code::File, say!("lobby-no-random-numbers", error = format!("{error}")));
    SysRng.try_fill_bytes(&mut bytes).map_err(unavailable)?;
    Ok(u128::from_le_bytes(bytes))
}

impl Hall {
    pub(crate) fn new(config: Config) -> Arc<Self> {
        Arc::new(Self {
            connections: AddressLimit::new(config.limits.per_address),
            guesses: Guesses::new(config.limits.guesses),
            queues: Queues::new(&config.limits),
            stopping: CancellationToken::new(),
            rooms: Mutex::default(),
            opened: AddressLimit::new(config.limits.per_address),
            guests: AtomicU64::new(0),
            tasks: TaskTracker::new(),
            config,
        })
    }

    /// Opens every room of the folder, and tells how many. A damaged journal is set aside.
    pub(crate) fn restore(self: &Arc<Self>) -> io::Result<usize> {
        let Some(folder) = &self.config.folder else { return Ok(0) };
        for code in folder.codes()? {
            let journal = folder.journal(code);
            let idle = journal.age();
            match Room::restore(code, self.room_config(), Box::new(journal), idle, Instant::now()) {
                Ok(room) => self.spawn(room_task::run(self.book(&mut lock(&self.rooms), code, None), room)),
                // The file is sound, for all that is known.
                Err(cause @ (Damage::Io(_) | Damage::Version(_))) => {
                    tracing::error!("room {code} is left closed: {cause}");
                }
                Err(cause) => match folder.journal(code).set_aside() {
                    Ok(path) => tracing::error!("room {code} is damaged: {cause}; see {}", shown(&path)),
                    Err(error) => tracing::error!(%error, "room {code} is damaged: {cause}"),
                },
            }
        }
        Ok(lock(&self.rooms).len())
    }

    /// Tells every client, and waits until the connections and the rooms have ended.
    pub(crate) async fn stop(&self) {
        self.stopping.cancel();
        self.config.roster.interrupt().set(true);
        self.tasks.close();
        self.tasks.wait().await;
    }

    pub(crate) fn is_empty(&self) -> bool {
        lock(&self.rooms).is_empty()
    }

    pub(super) fn spawn(&self, task: impl Future<Output = ()> + Send + 'static) {
        self.tasks.spawn(task);
    }

    pub(super) fn new_guest(&self) -> GuestId {
        GuestId(self.guests.fetch_add(1, Ordering::Relaxed))
    }

    pub(super) fn find(&self, code: RoomCode) -> Option<Mailbox> {
        lock(&self.rooms).get(&code).map(|listing| listing.mailbox.clone())
    }

    /// Makes an empty room for someone at `address`. It is to be run with its host's entry in its inbox.
    pub(super) async fn open(
        self: &Arc<Self>,
        address: Address,
        rules: Rules,
    ) -> Result<(Booking, Room), Error> {
        let booking = self.book_new(address)?;
        let code = booking.code;
        let seed = self.config.seed.unwrap_or(random_bits()? as u64);
        let journal: Box<dyn Journal> = match &self.config.folder {
            Some(folder) => Box::new(folder.journal(code)),
            None => Box::new(MemoryJournal::default()),
        };
        let room_config = self.room_config();
        let room =
            spawn_blocking(move || Room::open(code, room_config, rules, seed, journal, Instant::now())).await;
        let room = room.unwrap_or_else(|error| Err(error.into())).map_err(|error| {
            tracing::error!(%error, "cannot write the journal of a new room");
            Error::new(Code::File, say!("lobby-cannot-save", error = error.kind().to_string()))
        })?;
        tracing::info!(room = %code, "opened");
        Ok((booking, room))
    }

    fn book_new(self: &Arc<Self>, address: Address) -> Result<Booking, Error> {
        let mut rooms = lock(&self.rooms);
        if let Some(most) = self.config.limits.rooms.filter(|&most| rooms.len() >= most) {
            return Err(Error::new(Code::Limit, say!("lobby-server-full", count = most))
                .fix(say!("lobby-server-full-fix"))
                .advise(say!("lobby-server-full-advice")));
        }
        let share = self.opened.take(address).or_else(|| displace(&mut rooms, address)).ok_or_else(|| {
            Error::new(Code::Limit, say!("lobby-too-many-rooms"))
                .fix(say!("lobby-too-many-rooms-fix"))
                .advise(say!("lobby-too-many-rooms-advice"))
        })?;
        loop {
            let code = RoomCode::from_bits(random_bits()?);
            if !rooms.contains_key(&code) {
                return Ok(self.book(&mut rooms, code, Some(share)));
            }
        }
    }

    fn book(self: &Arc<Self>, rooms: &mut Rooms, code: RoomCode, share: Option<Share>) -> Booking {
        let (mailbox, inbox) = mpsc::unbounded_channel();
        rooms.insert(code, Listing { mailbox: mailbox.clone(), share, abandoned_since: None });
        Booking { hall: Arc::clone(self), code, mailbox, inbox }
    }

    fn room_config(&self) -> RoomConfig {
        let Config { roster, limits, .. } = &self.config;
        RoomConfig { roster: roster.clone(), max_watchers: limits.watchers, idle_life: limits.idle_life }
    }

    pub(super) async fn forget_the_old(self: Arc<Self>) {
        while self.stopping.run_until_cancelled(tokio::time::sleep(Guesses::BAR)).await.is_some() {
            self.guesses.forget_the_old();
            self.queues.forget_the_old();
        }
    }
}

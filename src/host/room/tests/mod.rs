//! Rooms with no socket, no disk and no waiting.

mod clocks;
mod evenings;
mod hosts;
mod journals;
mod languages;
mod members;
mod parity;
mod seats;
mod secrets;

use std::collections::BTreeMap;
use std::io;
use std::mem::take;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use serde_json::Value;

use super::entry::JournalEntry;
use super::*;
use crate::language::{Command, Control, Line, LobbyCommand, Locale, Vocabulary};
use crate::output::protocol::Outlook;

const ANN: GuestId = GuestId(0);
const BOB: GuestId = GuestId(1);
const CY: GuestId = GuestId(2);
const DI: GuestId = GuestId(3);
const ED: GuestId = GuestId(4);

/// Ann is on turn. Cy, but not Bob, can play on whatever she plays.
const HANDS: &str = "hand Ann = r5, r6\nhand Bob = g1, g2, g3\nhand Cy = r5, r7, y1\ntop = r9\n";

/// Ann goes out with `r5`, for 3 points.
const LAST_CARD: &str = "hand Ann = r5\nhand Bob = g1\nhand Cy = g2\ntop = r9\n";

#[derive(Default)]
struct Disk {
    bytes: Vec<u8>,
    is_full: bool,
}

#[derive(Clone, Default)]
struct SharedDisk(Arc<Mutex<Disk>>);

impl SharedDisk {
    fn holding(bytes: &[u8]) -> Self {
        Self(Arc::new(Mutex::new(Disk { bytes: bytes.to_vec(), is_full: false })))
    }

    fn text(&self) -> String {
        String::from_utf8(self.read().unwrap()).unwrap()
    }

    fn fill(&self, is_full: bool) {
        self.0.lock().unwrap().is_full = is_full;
    }
}

impl Journal for SharedDisk {
    fn read(&self) -> io::Result<Vec<u8>> {
        Ok(self.0.lock().unwrap().bytes.clone())
    }

    fn append(&mut self, text: &str) -> io::Result<()> {
        let mut disk = self.0.lock().unwrap();
        if disk.is_full {
            return Err(io::ErrorKind::StorageFull.into());
        }
        disk.bytes.extend(text.bytes());
        Ok(())
    }

    fn replace(&mut self, text: &str) -> io::Result<()> {
        self.0.lock().unwrap().bytes = text.into();
        Ok(())
    }

    fn cut_to(&mut self, length: usize) {
        self.0.lock().unwrap().bytes.truncate(length);
    }

    fn remove(&mut self) {
        self.cut_to(0);
    }
}

/// A room, and all that each guest has been sent.
struct Evening {
    room: Room,
    disk: SharedDisk,
    now: Instant,
    sent: BTreeMap<GuestId, Vec<String>>,
    /// The work that has not been done, since `holds_jobs`.
    jobs: Vec<Job>,
    holds_jobs: bool,
}

fn code() -> RoomCode {
    RoomCode::read("KQZM7P").unwrap()
}

fn token(guest: GuestId) -> Token {
    Token::new(code(), guest.0.into())
}

fn ticket(format: WireFormat) -> Ticket {
    Ticket { format, locale: Locale::ENGLISH, line: 1, id: None }
}

fn config() -> RoomConfig {
    RoomConfig { max_watchers: Some(2), idle_life: Some(Duration::from_secs(3600)), ..RoomConfig::default() }
}

impl Evening {
    /// Ann, Bob and Cy, once the host has sent the lines of `set_up`.
    fn seated(seed: u64, set_up: &str) -> Self {
        let disk = SharedDisk::default();
        let now = Instant::now();
        let rules = Rules::new(crate::RuleSet::Official);
        let room = Room::open(code(), config(), rules, seed, Box::new(disk.clone()), now).unwrap();
        let mut evening = Self::of(room, disk, now);
        for (guest, name) in [(ANN, "Ann"), (BOB, "Bob"), (CY, "Cy")] {
            assert_eq!(evening.join(guest, name)["ok"], true);
        }
        set_up.lines().for_each(|line| evening.must(ANN, line));
        evening
    }

    /// The same with [`HANDS`] dealt, and nothing unread.
    fn dealt(set_up: &str) -> Self {
        Self::dealt_with(HANDS, set_up)
    }

    fn dealt_with(hands: &str, set_up: &str) -> Self {
        let mut evening = Self::seated(7, set_up);
        assert!(evening.room.commit(&JournalEntry::doing(format!("dealer Cy\n{hands}"))).is_ok());
        evening.must(ANN, "start");
        evening.sent.clear();
        evening
    }

    /// Ann, alone with the bot Di, has lost a round by one poor move. Only that round is unread.
    fn after_a_blunder(set_up: &str) -> Self {
        let mut evening = Self::seated(7, &format!("kick Bob\nkick Cy\nbot Di hard\n{set_up}"));
        evening.sent.clear();
        let round = "dealer Di\nhand Ann = gs, g9\nhand Di = g2\ntop = g3\nstart\nAnn: g9 uno\nDi: g2\n";
        assert!(evening.room.commit(&JournalEntry::doing(round.to_owned())).is_ok());
        evening
    }

    fn of(room: Room, disk: SharedDisk, now: Instant) -> Self {
        Self { room, disk, now, sent: BTreeMap::new(), jobs: Vec::new(), holds_jobs: false }
    }

    fn restored(bytes: &[u8], now: Instant) -> Result<Self, Damage> {
        let disk = SharedDisk::holding(bytes);
        Ok(Self::of(Room::restore(code(), config(), Box::new(disk.clone()), Duration::ZERO, now)?, disk, now))
    }

    fn handle(&mut self, input: Input) {
        for output in self.room.handle(input, self.now) {
            let (guest, lines) = match output {
                Output::Tell(guest, lines) => (guest, lines),
                Output::Answer(guest, line) | Output::TurnAway(guest, line) => (guest, vec![line]),
                Output::Dismiss(guest, reason) => (guest, vec![WireFormat::Json.farewell(reason)]),
                Output::Language(..) => continue,
                Output::Work(job) | Output::WorkFor(_, job, _) => {
                    self.jobs.push(job);
                    continue;
                }
            };
            self.sent.entry(guest).or_default().extend(lines);
        }
        if !self.holds_jobs {
            self.finish_jobs();
        }
    }

    fn finish_jobs(&mut self) {
        for job in take(&mut self.jobs) {
            self.handle(Input::Done((job.run)()));
        }
    }

    fn last_reply(&self, guest: GuestId) -> Value {
        let lines = self.sent[&guest].iter().rev().map(|line| serde_json::from_str::<Value>(line).unwrap());
        lines.into_iter().find(|line| line["ok"].is_boolean()).unwrap()
    }

    fn enter(&mut self, guest: GuestId, entrance: Entrance) -> Value {
        self.handle(Input::Enter(guest, ticket(WireFormat::Json), entrance));
        self.last_reply(guest)
    }

    fn join(&mut self, guest: GuestId, name: &str) -> Value {
        let statement = Line::new(&format!("open {name}")).parse(Vocabulary::STANDARD, Venue::Lobby).unwrap();
        let Command::Control(Control::Lobby(LobbyCommand::Open(name, _))) = statement.command.value else {
            panic!()
        };
        self.enter(guest, Entrance::Join(name, token(guest)))
    }

    fn back(&mut self, guest: GuestId, seen: Option<u64>) -> Value {
        self.enter(guest, Entrance::Back(token(guest), seen))
    }

    fn send_in(&mut self, format: WireFormat, guest: GuestId, line: &str) {
        self.handle(Input::Line(guest, Request::read(line, ticket(format)).unwrap()));
    }

    fn send(&mut self, guest: GuestId, line: &str) -> Value {
        self.send_in(WireFormat::Json, guest, line);
        self.last_reply(guest)
    }

    #[track_caller]
    fn must(&mut self, guest: GuestId, line: &str) {
        let reply = self.send(guest, line);
        assert_eq!(reply["ok"], true, "{line}: {reply}");
    }

    /// The code with which `line` is refused. The refusal must cost nothing.
    #[track_caller]
    fn refusal(&mut self, guest: GuestId, line: &str) -> String {
        let before = (self.disk.text(), self.room.ledger.referee.game().cloned());
        let reply = self.send(guest, line);
        assert_eq!((self.disk.text(), self.room.ledger.referee.game().cloned()), before, "{line}");
        reply["error"]["code"].as_str().unwrap_or_else(|| panic!("{line}: {reply}")).to_owned()
    }

    /// Lets time pass, and wakes the room whenever it asks to be.
    fn wait_ms(&mut self, ms: u64) {
        let end = self.now + Duration::from_millis(ms);
        while let Some(wake) = self.room.next_wake().filter(|&wake| wake <= end) {
            self.now = self.now.max(wake);
            self.handle(Input::Tick);
        }
        self.now = end;
    }

    /// What `guest` has been sent since the last call.
    fn read(&mut self, guest: GuestId) -> Vec<Value> {
        let lines = self.sent.remove(&guest).unwrap_or_default();
        lines.iter().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    fn pushes(&mut self, guest: GuestId) -> Vec<Value> {
        self.read(guest).into_iter().filter(|line| line["seq"].is_u64()).collect()
    }

    /// The events that `guest` has been told since the last call, as `type player, type player`.
    fn heard(&mut self, guest: GuestId) -> String {
        let events =
            self.pushes(guest).into_iter().flat_map(|push| push["events"].as_array().unwrap().clone());
        let words = |event: Value| {
            [&event["type"], &event["player"]]
                .into_iter()
                .filter_map(Value::as_str)
                .collect::<Vec<_>>()
                .join(" ")
        };
        events.map(words).collect::<Vec<_>>().join(", ")
    }

    /// The room as `guest` sees it.
    fn who(&mut self, guest: GuestId) -> Value {
        self.send(guest, "who")["data"].clone()
    }

    /// The players of the state that `guest` sees, as `name cards score, name cards score`.
    fn players(&mut self, guest: GuestId) -> String {
        let state = self.send(guest, "state")["data"].clone();
        let words = |player: &Value| {
            format!("{} {} {}", player["name"].as_str().unwrap(), player["cards"], player["score"])
        };
        state["players"].as_array().unwrap().iter().map(words).collect::<Vec<_>>().join(", ")
    }

    fn seq(&self) -> u64 {
        self.room.ledger.data.seq
    }

    /// Has whoever is on turn, if anyone, make their legal move of number `choice`.
    fn play_on(&mut self, choice: usize) {
        let referee = &self.room.ledger.referee;
        let Some(seat) = referee.game().unwrap().turn() else { return };
        let legal = Outlook::of(referee, Some(seat)).state.legal;
        self.must(GuestId(seat.index() as u64), &legal[choice % legal.len()]);
    }
}

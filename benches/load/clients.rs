//! The clients that make the load.

use std::net::SocketAddr;
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use serde::Deserialize;
use tokio::net::TcpStream;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep_until};
use tokio_util::codec::{Framed, LinesCodec};

use crate::servers::Server;

const SEATS: usize = 4;

#[derive(Clone, Copy, PartialEq)]
pub enum Pace {
    OnceASecond,
    FlatOut,
}

pub struct Load {
    /// How long each move waited for its reply, the shortest first.
    pub replies: Vec<Duration>,
    pub cpu: Duration,
}

struct Client {
    wire: Framed<TcpStream, LinesCodec>,
    seq: u64,
    state: State,
}

#[derive(Deserialize)]
struct Message {
    seq: Option<u64>,
    state: Option<State>,
    ok: Option<bool>,
}

#[derive(Default, Deserialize)]
struct State {
    phase: String,
    turn: Option<String>,
    legal: Vec<String>,
}

impl Load {
    pub fn percentile_ms(&self, percent: usize) -> f64 {
        self.replies[self.replies.len() * percent / 100].as_secs_f64() * 1e3
    }
}

impl Client {
    async fn connect(address: SocketAddr) -> Self {
        let stream = TcpStream::connect(address).await.unwrap();
        stream.set_nodelay(true).unwrap();
        Self { wire: Framed::new(stream, LinesCodec::new()), seq: 0, state: State::default() }
    }

    async fn line(&mut self) -> String {
        self.wire.next().await.unwrap().unwrap()
    }

    /// Reads one line, and gives it if it is a reply.
    async fn hear(&mut self) -> Option<String> {
        let line = self.line().await;
        let Message { seq, state, ok } = serde_json::from_str(&line).unwrap();
        assert_ne!(ok, Some(false), "{line}");
        if let Some(push) = seq.zip(state) {
            (self.seq, self.state) = push;
        }
        ok.map(|_| line)
    }

    async fn ask(&mut self, line: &str) -> String {
        self.wire.send(line).await.unwrap();
        loop {
            if let Some(reply) = self.hear().await {
                return reply;
            }
        }
    }
}

/// A room that has been dealt. Each player's name is their seat's number.
async fn open_room(address: SocketAddr) -> Vec<Client> {
    let mut clients = Vec::new();
    let mut knock = "open".to_owned();
    for seat in 0..SEATS {
        let mut client = Client::connect(address).await;
        client.line().await;
        client.ask("json").await;
        let welcome: serde_json::Value =
            serde_json::from_str(&client.ask(&format!("{knock} P{seat}")).await).unwrap();
        knock = format!("join {}", welcome["data"]["room"].as_str().unwrap());
        clients.push(client);
    }
    clients[0].ask("clock 3600").await;
    clients[0].ask("start").await;
    catch_up(&mut clients).await;
    clients
}

async fn catch_up(clients: &mut [Client]) {
    let latest = clients.iter().map(|client| client.seq).max().unwrap();
    for client in clients {
        while client.seq < latest {
            client.hear().await;
        }
    }
}

/// Makes the first legal move, or deals.
async fn make_move(clients: &mut [Client]) {
    let seat = clients[0].state.turn.as_ref().map_or(0, |name| name[1..].parse().unwrap());
    let client = &mut clients[seat];
    let line = match client.state.phase.as_str() {
        "round-over" => "next".to_owned(),
        "match-over" => "rematch".to_owned(),
        _ => client.state.legal[0].clone(),
    };
    client.ask(&line).await;
}

pub async fn room_load(server: &Server, rooms: usize, pace: Pace, time: Duration) -> Load {
    let mut all = Vec::new();
    for _ in 0..rooms {
        all.push(open_room(server.address).await);
    }
    let cpu_before = server.cpu();
    let start = Instant::now();
    let mut tasks = JoinSet::new();
    for (index, mut clients) in all.into_iter().enumerate() {
        tasks.spawn(async move {
            let mut replies = Vec::new();
            let mut due = start + Duration::from_secs(1) * index as u32 / rooms as u32;
            while due < start + time {
                // A wait counts from when the move was due, so that a stall cannot hide the moves that it delays.
                if pace == Pace::OnceASecond {
                    sleep_until(due).await;
                }
                make_move(&mut clients).await;
                replies.push(due.elapsed());
                catch_up(&mut clients).await;
                due = if pace == Pace::OnceASecond { due + Duration::from_secs(1) } else { Instant::now() };
            }
            (replies, clients)
        });
    }
    let finished = tasks.join_all().await;
    let cpu = server.cpu() - cpu_before;
    let mut replies: Vec<Duration> = finished.into_iter().flat_map(|(replies, _)| replies).collect();
    replies.sort();
    Load { replies, cpu }
}

/// How many lines come back in `time`, with one in flight on each connection.
pub async fn echo_load(server: &Server, connections: usize, time: Duration) -> usize {
    let end = Instant::now() + time;
    let mut tasks = JoinSet::new();
    for _ in 0..connections {
        let mut client = Client::connect(server.address).await;
        tasks.spawn(async move {
            let mut echoes = 0;
            while Instant::now() < end {
                client.wire.send("play red 5").await.unwrap();
                client.line().await;
                echoes += 1;
            }
            echoes
        });
    }
    tasks.join_all().await.into_iter().sum()
}

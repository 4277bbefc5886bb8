//! Heavy work waits for its turn, and is dropped when no one waits for it. These tests need no socket.

use std::net::{IpAddr, Ipv4Addr};
use std::sync::Arc;
use std::time::Duration;

use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader, DuplexStream, duplex};
use tokio::time::timeout;

use super::{Config, Hall, Limits, lines, web};
use crate::host::room::{Effort, RoomCode};

const HOME: IpAddr = IpAddr::V4(Ipv4Addr::new(192, 0, 2, 1));

struct Client(BufReader<DuplexStream>);

impl Client {
    fn of<Serving: Future<Output = ()> + Send + 'static>(
        serve: impl FnOnce(DuplexStream) -> Serving,
    ) -> Self {
        let (own, other) = duplex(1 << 20);
        tokio::spawn(serve(other));
        Self(BufReader::new(own))
    }

    fn new(hall: &Arc<Hall>) -> Self {
        Self::of(|stream| lines::serve(Arc::clone(hall), stream, HOME))
    }

    async fn send(&mut self, text: &str) {
        self.0.write_all(format!("{text}\r\n").as_bytes()).await.unwrap();
    }

    /// What follows `text` on the next line that has it. Paused time runs out only when the server has nothing to do.
    async fn after(&mut self, text: &str) -> Option<String> {
        let mut lines = (&mut self.0).lines();
        loop {
            let line = timeout(Duration::from_secs(1), lines.next_line()).await.ok()?.unwrap()?;
            if let Some((_, rest)) = line.split_once(text) {
                return Some(rest.to_owned());
            }
        }
    }
}

/// A room whose match is over, with its host and her token.
async fn finished_match() -> (Arc<Hall>, RoomCode, Client, String) {
    let limits = Limits { per_address: Some(64), ..Limits::default() };
    let hall = Hall::new(Config { limits, seed: Some(1), ..Config::default() });
    let mut ann = Client::new(&hall);
    ann.send("open Ann official\npace 60000\nbot Ada easy\nstart\nkick Ada\nsay ready").await;
    let token = ann.after("`back ").await.unwrap().trim_end_matches(['`', '.']).to_owned();
    ann.after("<Ann> ready").await.unwrap();
    (hall, RoomCode::read(&token[..6]).unwrap(), ann, token)
}

#[tokio::test(start_paused = true)]
async fn a_replay_a_log_and_a_qr_code_wait_for_their_turn() {
    let (hall, code, ann, token) = finished_match().await;
    let browser = Client::of(|stream| web::serve(Arc::clone(&hall), stream, HOME));
    for (mut client, request, answer) in [
        (ann, "log".to_owned(), "Round 1"),
        (Client::new(&hall), format!("watch {code}"), "You are watching"),
        (Client::new(&hall), format!("back {token}"), "You are Ann"),
        (browser, "GET /qr.svg?link=a HTTP/1.1\r\n".to_owned(), "200 OK"),
    ] {
        let earlier = hall.queues.lookups.wait(None, Some(HOME.into())).await;
        client.send(&request).await;
        assert_eq!(client.after(answer).await, None, "{request}");
        drop(earlier);
        assert!(client.after(answer).await.is_some(), "{request}");
    }
}

#[tokio::test(start_paused = true)]
async fn a_waiting_review_is_dropped_when_its_client_hangs_up() {
    let (hall, code, mut ann, _) = finished_match().await;
    let _earlier = hall.queues.wait(Effort::Review, code, None).await;
    ann.send("review\nsay bye").await;
    assert_eq!(ann.after("").await, None);
    ann.0.shutdown().await.unwrap();
    assert!(ann.after("is dropped when you hang up").await.is_some());
    assert!(ann.after("<Ann> bye").await.is_some());
}

//! The wire of the page: a text message is a line, and pings tell whether the other end is still there.

use std::future::pending;
use std::io;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::{Message, WebSocketUpgrade};
use futures_util::{Sink, SinkExt, Stream, StreamExt, stream};
use tokio::select;
use tokio::sync::mpsc;
use tokio::time::{Instant, interval_at, timeout};
use tokio_util::sync::PollSender;

use super::connection::{self, BadLine, Incoming};
use super::hall::Hall;
use super::limits::{Address, Share};
use crate::language::MAX_LINE;

/// The most bytes in a message from a client. A longer one ends its connection.
pub(super) const MAX_MESSAGE: usize = 16 * MAX_LINE;
/// The most bytes that wait to be written. It has room for the longest line of a server, which is a long `log`.
const MAX_UNWRITTEN: usize = 4 << 20;
const PING_INTERVAL: Duration = Duration::from_secs(15);
/// A client that sends nothing for this long, not even a pong, has vanished. Keepalives would reach only its proxy.
const MAX_SILENCE: Duration = Duration::from_secs(40);

pub(super) fn bounded(upgrade: WebSocketUpgrade) -> WebSocketUpgrade {
    upgrade
        .read_buffer_size(MAX_LINE)
        .write_buffer_size(MAX_LINE)
        .max_write_buffer_size(MAX_UNWRITTEN)
        .max_frame_size(MAX_MESSAGE)
        .max_message_size(MAX_MESSAGE)
}

pub(super) async fn serve<E>(
    hall: Arc<Hall>,
    sink: impl Sink<Message> + Unpin,
    messages: impl Stream<Item = Result<Message, E>> + Unpin,
    address: Address,
    share: Option<Share>,
) {
    let (sender, texts) = mpsc::channel(1);
    let outgoing = PollSender::new(sender).sink_map_err(|_| io::ErrorKind::BrokenPipe.into());
    let incoming = pin!(stream::unfold(messages, |mut messages| async {
        let next = read(&mut messages).await;
        Some((next, messages))
    }));
    let writing = async {
        // The connection learns of a failure when it next writes.
        let _ = write(sink, texts).await;
        pending().await
    };
    select! {
        () = connection::serve(hall, incoming, outgoing, address, share) => {}
        () = writing => {}
    }
}

/// A WebSocket cannot be half closed, so its end is an error.
async fn read<E>(messages: &mut (impl Stream<Item = Result<Message, E>> + Unpin)) -> io::Result<Incoming> {
    match timeout(MAX_SILENCE, messages.next()).await? {
        Some(Ok(Message::Text(text))) => Ok(Incoming::Line(line_of(&text))),
        Some(Ok(Message::Binary(_))) => Ok(Incoming::Line(Err(BadLine::NotUtf8))),
        Some(Ok(Message::Ping(_))) => Ok(Incoming::Ping),
        Some(Ok(Message::Pong(_))) => Ok(Incoming::Pong),
        Some(Ok(Message::Close(_)) | Err(_)) | None => Err(io::ErrorKind::ConnectionAborted.into()),
    }
}

fn line_of(text: &str) -> Result<String, BadLine> {
    match text.trim_end_matches(['\r', '\n']) {
        line if line.contains('\n') => Err(BadLine::Several),
        line if line.len() > MAX_LINE => Err(BadLine::TooLong),
        line => Ok(line.to_owned()),
    }
}

async fn write<S: Sink<Message> + Unpin>(
    mut sink: S,
    mut texts: mpsc::Receiver<String>,
) -> Result<(), S::Error> {
    let mut pings = interval_at(Instant::now() + PING_INTERVAL, PING_INTERVAL);
    loop {
        select! {
            _ = pings.tick() => sink.feed(Message::Ping(Default::default())).await?,
            text = texts.recv() => {
                let Some(text) = text else { return sink.close().await };
                for line in text.split('\n') {
                    sink.feed(Message::text(line)).await?;
                }
            }
        }
        sink.flush().await?;
    }
}

#[cfg(test)]
mod tests {
    use std::convert::Infallible;
    use std::net::IpAddr;

    use super::*;
    use crate::host::server::Config;

    /// How long the server keeps a client that answers its first `pongs` pings, and says nothing else.
    async fn life_of_a_client(pongs: usize) -> Duration {
        let hall = Hall::new(Config::default());
        let address = IpAddr::from([192, 0, 2, 1]).into();
        let share = hall.connections.take(address);
        let (sender, mut sent) = mpsc::channel(100);
        let answers = stream::poll_fn(|context| sent.poll_recv(context))
            .filter(|message| std::future::ready(matches!(message, Message::Ping(_))))
            .map(|_| Ok::<_, Infallible>(Message::Pong(Default::default())))
            .take(pongs)
            .chain(stream::pending());
        let began = Instant::now();
        let serving = serve(hall, PollSender::new(sender), answers, address, share);
        timeout(Duration::from_secs(86_400), serving).await.unwrap();
        began.elapsed()
    }

    #[tokio::test(start_paused = true)]
    async fn a_client_is_kept_while_it_answers_pings_and_for_under_45_seconds_more() {
        for pongs in [0, 1, 200] {
            let last_pong = PING_INTERVAL * pongs;
            let silence = life_of_a_client(pongs as usize).await - last_pong;
            assert!((30..45).contains(&silence.as_secs()), "{pongs}: {silence:?}");
        }
    }
}

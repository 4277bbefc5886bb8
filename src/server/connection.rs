//! One client, on any wire: its lines in, one at a time, and its answers and pushes out.

use std::io;
use std::sync::Arc;
use std::time::{Duration, Instant};

use futures_util::{Sink, SinkExt, Stream, StreamExt};
use tokio::select;
use tokio::sync::mpsc;
use tokio::time::timeout;
use tokio_util::sync::CancellationToken;

use super::clock::sleep_until;
use super::hall::Hall;
use super::limits::{Address, Share, Throttle};
use super::room_task::{Delivery, Mail, Mailbox};
use crate::language::{Line, MAX_LINE, RoomCommand, SourceError};
use crate::protocol::Farewell;
use crate::render::{Code, Error};
use crate::room::{Format, GuestId, Input, Request, Response, Ticket};

const GREETING: &str =
    "Welcome to UNO! Type `join CODE NAME` to play, `open NAME` to make a room, or `help`.";
/// How long a client is given to read its farewell. Closing at once could lose it.
const LINGER: Duration = Duration::from_secs(1);

/// A line, or why it could not be read.
pub(super) type Heard = Result<String, Error>;

/// Whole lines each way. What is sent may be several lines, and has no ending.
pub(super) trait Wire: Stream<Item = Heard> + Sink<String, Error = io::Error> + Unpin {}

impl<W: Stream<Item = Heard> + Sink<String, Error = io::Error> + Unpin> Wire for W {}

pub(super) struct Connection<W> {
    pub hall: Arc<Hall>,
    pub address: Address,
    pub format: Format,
    /// Cancelled when the client has left too many pushes unread.
    pub overflow: CancellationToken,
    wire: W,
    lines: u64,
    throttle: Option<Throttle>,
}

/// Why a connection ends.
pub(super) enum End {
    /// There is no one left to tell.
    Lost,
    Told(Farewell),
}

/// A connection's place in a room. The room hears when it is dropped.
pub(super) struct Visit {
    pub guest: GuestId,
    pub mailbox: Mailbox,
    pub deliveries: mpsc::Receiver<Delivery>,
}

impl From<io::Error> for End {
    fn from(_: io::Error) -> Self {
        Self::Lost
    }
}

impl Drop for Visit {
    fn drop(&mut self) {
        let _ = self.mailbox.send(Mail::Input(Input::Gone(self.guest)));
    }
}

pub(super) fn not_utf8() -> Error {
    Error::new(Code::Encoding, "that line is not UTF-8 text")
}

/// Serves a client to the end. One that has no `share` of its address's connections is only told so.
pub(super) async fn serve(hall: Arc<Hall>, wire: impl Wire, address: Address, share: Option<Share>) {
    let mut connection = Connection {
        throttle: hall.config.limits.rate.map(Throttle::new),
        hall: Arc::clone(&hall),
        address,
        format: Format::Prose,
        overflow: CancellationToken::new(),
        wire,
        lines: 0,
    };
    let overflow = connection.overflow.clone();
    let end = match share {
        None => End::Told(Farewell::TooMany),
        Some(_share) => select! {
            biased;
            () = hall.stopping.cancelled() => End::Told(Farewell::Stopping),
            () = overflow.cancelled() => End::Lost,
            Err(end) = connection.converse() => end,
        },
    };
    if let End::Told(reason) = end {
        let _ = timeout(LINGER, connection.part(reason)).await;
    }
}

impl<W: Wire> Connection<W> {
    async fn converse(&mut self) -> Result<std::convert::Infallible, End> {
        let deadline = self.hall.config.limits.entry_time.and_then(|time| Instant::now().checked_add(time));
        self.send(GREETING.to_owned()).await?;
        let mut visit = select! {
            () = sleep_until(deadline) => return Err(End::Told(Farewell::TooLate)),
            visit = self.find_a_room() => visit?,
        };
        let mut is_answered = true;
        loop {
            select! {
                biased;
                delivery = visit.deliveries.recv() => {
                    is_answered |= matches!(delivery, Some(Delivery::Answer(_)));
                    self.pass_on(delivery).await?;
                    if visit.deliveries.is_empty() {
                        self.wire.flush().await?;
                    }
                }
                heard = self.wire.next(), if is_answered => {
                    is_answered = !self.hand_to_the_room(heard.ok_or(End::Lost)?, &visit).await?;
                }
            }
        }
    }

    /// Tells whether the room is to answer, which it is unless the line has been refused here.
    async fn hand_to_the_room(&mut self, heard: Heard, visit: &Visit) -> Result<bool, End> {
        let Some(mut request) = self.request_of(heard).await? else { return Ok(false) };
        match (RoomCommand::parse(&Line::from_guest(&request.command)), &self.throttle) {
            // It is a ping, which must not keep an idle player's seat from a bot.
            (Some(Ok(RoomCommand::Json)), _) if self.format == Format::Json => {
                return self.send(request.ticket.accept(&Response::default())).await.map(|()| false);
            }
            (Some(Ok(RoomCommand::Json)), _) => self.speak_json(&mut request.ticket),
            (Some(Ok(RoomCommand::Say(_) | RoomCommand::Rename(_))), Some(throttle)) => {
                if let Err(error) = throttle.count_chat() {
                    return self.send(request.ticket.refuse(&error)).await.map(|()| false);
                }
            }
            _ => {}
        }
        // If the room has closed, its deliveries say so.
        let _ = visit.mailbox.send(Mail::Input(Input::Line(visit.guest, request)));
        Ok(true)
    }

    /// The next line that can be read and is within the limits.
    pub(super) async fn next_request(&mut self) -> Result<Request, End> {
        loop {
            let heard = self.wire.next().await.ok_or(End::Lost)?;
            if let Some(request) = self.request_of(heard).await? {
                return Ok(request);
            }
        }
    }

    /// Numbers a line, and gives its request or else refuses it.
    async fn request_of(&mut self, heard: Heard) -> Result<Option<Request>, End> {
        self.lines += 1;
        let ticket = Ticket { format: self.format, line: self.lines, id: None };
        let read = |raw: String| match raw.len() {
            ..=MAX_LINE => Request::read(raw, ticket.clone()),
            _ => Err(SourceError::TooLong.into()),
        };
        let pace = self.throttle.as_ref().map_or(Ok(()), Throttle::count_line);
        let refusal = match (heard.and_then(read), pace) {
            (Ok(request), Ok(())) => return Ok(Some(request)),
            (Ok(request), Err(error)) => request.ticket.refuse(&error),
            (Err(error), _) => ticket.refuse(&error),
        };
        self.send(refusal).await.map(|()| None)
    }

    /// Answers in JSON from the line of `ticket` on, which becomes line 1.
    pub(super) fn speak_json(&mut self, ticket: &mut Ticket) {
        if self.format == Format::Prose {
            self.format = Format::Json;
            self.lines = 1;
        }
        ticket.format = self.format;
        ticket.line = self.lines;
    }

    /// A room's task also ends when the server stops, and a client that hears "closed" would not come back.
    fn why_the_room_ended(&self) -> Farewell {
        if self.hall.stopping.is_cancelled() { Farewell::Stopping } else { Farewell::RoomClosed }
    }

    /// Writes what a room has given, without flushing it.
    pub(super) async fn pass_on(&mut self, delivery: Option<Delivery>) -> Result<(), End> {
        let texts = match delivery.ok_or_else(|| End::Told(self.why_the_room_ended()))? {
            Delivery::Pushes(pushes) => pushes,
            Delivery::Answer(answer) | Delivery::TurnAway(answer) => vec![answer],
            Delivery::Dismiss(reason) => return Err(End::Told(reason)),
        };
        for text in texts.into_iter().filter(|text| !text.is_empty()) {
            self.wire.feed(text).await?;
        }
        Ok(())
    }

    pub(super) async fn send(&mut self, answer: String) -> Result<(), End> {
        self.pass_on(Some(Delivery::Answer(answer))).await?;
        Ok(self.wire.flush().await?)
    }

    async fn part(&mut self, reason: Farewell) -> io::Result<()> {
        self.wire.send(self.format.farewell(reason)).await?;
        self.wire.close().await?;
        while self.wire.next().await.is_some() {}
        Ok(())
    }
}

//! One client, on any wire: its lines in, one at a time, and its answers and pushes out.

use std::future::pending;
use std::io;
use std::sync::Arc;
use std::time::{Duration, Instant};

use futures_util::{Sink, SinkExt, Stream, StreamExt};
use tokio::select;
use tokio::sync::mpsc;
use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;

use super::clock::sleep_until;
use super::hall::Hall;
use super::limits::{Address, Share, Throttle};
use super::room_task::{Delivery, Mail, Mailbox};
use crate::host::room::{GuestId, Input, Request, Response, RoomCode, Ticket, WireFormat};
use crate::language::{Locale, SourceError, Venue, Vocabulary, say};
use crate::output::protocol::Farewell;
use crate::output::render::{Code, Error};

/// It comes before a client can have chosen a language.
const GREETING: &str =
    "Welcome to UNO! Type `join CODE NAME` to play, `open NAME` to make a room, or `help`.";
/// How long an ending connection is kept, so that neither its farewell nor its last lines are lost.
const LINGER: Duration = Duration::from_secs(1);
/// How many lines are read while an answer is awaited. It is how a hang-up or a pong is noticed meanwhile.
const READ_AHEAD: usize = 16;

/// What a client sends.
pub(super) enum Incoming {
    /// A line, or why it could not be read.
    Line(Result<String, BadLine>),
    /// Its wire has answered it.
    Ping,
    Pong,
}

/// A wire does not know its client's language, and so leaves the wording to the connection.
pub(super) enum BadLine {
    TooLong,
    NotUtf8,
    Several,
}

/// It ends if the client may still be reading, and fails if the client is gone.
pub(super) trait Reader: Stream<Item = io::Result<Incoming>> + Unpin {}

impl<R: Stream<Item = io::Result<Incoming>> + Unpin> Reader for R {}

/// What is sent may be several lines, and has no ending.
pub(super) trait Writer: Sink<String, Error = io::Error> + Unpin {}

impl<W: Sink<String, Error = io::Error> + Unpin> Writer for W {}

pub(super) struct Connection<W> {
    pub hall: Arc<Hall>,
    pub address: Address,
    pub format: WireFormat,
    pub locale: Locale,
    /// Cancelled when the client has left too many pushes unread.
    pub overflow: CancellationToken,
    /// Cancelled when the client has no more to send.
    pub hung_up: CancellationToken,
    pub wrong_guesses: u32,
    incoming: mpsc::Receiver<Incoming>,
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
    pub room: RoomCode,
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

impl From<BadLine> for Error {
    fn from(line: BadLine) -> Self {
        match line {
            BadLine::TooLong => SourceError::TooLong.into(),
            BadLine::NotUtf8 => Self::new(Code::Encoding, say!("room-not-utf8")),
            BadLine::Several => Self::new(Code::Syntax, say!("room-several-lines")),
        }
    }
}

/// Serves a client to the end. One that has no `share` of its address's connections is only told so.
pub(super) async fn serve(
    hall: Arc<Hall>,
    mut reader: impl Reader,
    wire: impl Writer,
    address: Address,
    share: Option<Share>,
) {
    let (sender, incoming) = mpsc::channel(READ_AHEAD);
    let overflow = CancellationToken::new();
    let hung_up = CancellationToken::new();
    let mut connection = Connection {
        throttle: hall.config.limits.rate.map(Throttle::new),
        hall: Arc::clone(&hall),
        address,
        format: WireFormat::Prose,
        locale: Locale::ENGLISH,
        overflow: overflow.clone(),
        hung_up: hung_up.clone(),
        wrong_guesses: 0,
        incoming,
        wire,
        lines: 0,
    };
    let end = match share {
        None => End::Told(Farewell::TooMany),
        Some(_share) => select! {
            biased;
            () = hall.stopping.cancelled() => End::Told(Farewell::Stopping),
            () = overflow.cancelled() => End::Lost,
            () = read_until_lost(&mut reader, sender, hung_up) => End::Lost,
            Err(end) = connection.converse() => end,
        },
    };
    if let End::Told(reason) = end {
        let _ = timeout(LINGER, connection.part(reason, reader)).await;
    }
}

/// Cancels `hung_up` when there is no more to read, or when it is dropped.
async fn read_until_lost(
    reader: &mut impl Reader,
    sender: mpsc::Sender<Incoming>,
    hung_up: CancellationToken,
) {
    let reading = async move {
        let _guard = hung_up.drop_guard();
        while let Some(incoming) = reader.next().await {
            // The connection outlives this.
            let _ = sender.send(incoming?).await;
        }
        io::Result::Ok(())
    };
    match reading.await {
        Ok(()) => pending().await,
        Err(_) => sleep(LINGER).await,
    }
}

impl<W: Writer> Connection<W> {
    async fn converse(&mut self) -> Result<std::convert::Infallible, End> {
        let deadline = self.hall.config.limits.entry_time.and_then(|time| Instant::now().checked_add(time));
        self.send(GREETING.to_owned()).await?;
        let mut visit = select! {
            () = sleep_until(deadline) => return Err(End::Told(Farewell::TooLate)),
            // It holds a whole room while it opens one. In a box, that space is not kept for the rest of the evening.
            visit = Box::pin(self.find_a_room()) => visit?,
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
                incoming = self.incoming.recv(), if is_answered => {
                    is_answered = !self.hand_to_the_room(incoming.ok_or(End::Lost)?, &visit).await?;
                }
            }
        }
    }

    /// Tells whether the room is to answer, which it is unless the line has been refused here.
    async fn hand_to_the_room(&mut self, incoming: Incoming, visit: &Visit) -> Result<bool, End> {
        let Some(mut request) = self.request_of(incoming).await? else { return Ok(false) };
        let mut permit = None;
        match request.verb_name(Venue::Room) {
            Some("json") if request.line.parse(Vocabulary::STANDARD, Venue::Room).is_ok() => {
                // Said again it is a ping, which must not keep an idle player's seat from a bot.
                if self.format == WireFormat::Json {
                    return self.send(request.ticket.accept(Response::default())).await.map(|()| false);
                }
                self.speak_json(&mut request.ticket);
            }
            Some("say" | "rename") => {
                if let Some(Err(error)) =
                    self.locale.during(|| self.throttle.as_ref().map(Throttle::count_chat))
                {
                    return self.send(request.ticket.refuse(&error)).await.map(|()| false);
                }
            }
            // It is the one look whose work grows with the match.
            Some("log") => {
                permit = Some(self.hall.queues.lookups.wait(Some(visit.room), Some(self.address)).await)
            }
            _ => {}
        }
        // If the room has closed, its deliveries say so.
        let _ = visit.mailbox.send(Mail::Line(visit.guest, request, permit));
        Ok(true)
    }

    /// The next line that can be read and is within the limits.
    pub(super) async fn next_request(&mut self) -> Result<Request, End> {
        loop {
            let incoming = self.incoming.recv().await.ok_or(End::Lost)?;
            if let Some(request) = self.request_of(incoming).await? {
                return Ok(request);
            }
        }
    }

    /// Counts what has come against the rate. If it is a line, numbers it, and gives its request or else refuses it.
    async fn request_of(&mut self, incoming: Incoming) -> Result<Option<Request>, End> {
        let pace = self.locale.during(|| self.throttle.as_ref().map_or(Ok(()), Throttle::count_line));
        let line = match incoming {
            Incoming::Line(line) => line,
            // A ping cannot be refused. A pong was asked for, and so is no offence.
            Incoming::Ping if pace.is_err() => return Err(End::Told(Farewell::TooFast)),
            Incoming::Ping | Incoming::Pong => return Ok(None),
        };
        self.lines += 1;
        let ticket = Ticket { format: self.format, locale: self.locale, line: self.lines, id: None };
        let request = self.locale.during(|| Request::read(&line?, ticket.clone()));
        let refusal = match (request, pace) {
            (Ok(request), Ok(())) => return Ok(Some(request)),
            (Ok(request), Err(error)) => request.ticket.refuse(&error),
            (Err(error), _) => ticket.refuse(&error),
        };
        self.send(refusal).await.map(|()| None)
    }

    /// Answers in JSON from the line of `ticket` on, which becomes line 1.
    pub(super) fn speak_json(&mut self, ticket: &mut Ticket) {
        if self.format == WireFormat::Prose {
            self.format = WireFormat::Json;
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
            Delivery::Language(locale) => {
                self.locale = locale;
                return Ok(());
            }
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

    async fn part(&mut self, reason: Farewell, mut reader: impl Reader) -> io::Result<()> {
        self.wire.send(self.locale.during(|| self.format.farewell(reason))).await?;
        self.wire.close().await?;
        while let Some(Ok(_)) = reader.next().await {}
        Ok(())
    }
}

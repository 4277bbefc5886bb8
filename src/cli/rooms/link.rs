//! A guest's connection to a room, which comes back by itself when it is lost.

use std::time::Duration;
use std::{fmt, io};

use futures_util::{SinkExt, StreamExt};
use serde::Deserialize;
use tokio::net::TcpStream;
use tokio::select;
use tokio::sync::mpsc;
use tokio::time::{Instant, sleep, timeout};
use tokio_util::codec::{Framed, LinesCodec};

use super::message::{FromServer, HeardPush};
use crate::host::server::{sleep_until, speaking, tune};
use crate::language::{Locale, excerpt, say};
use crate::output::protocol::{Closed, ErrorBody, Farewell, ReplyLine, Welcome};

/// The most bytes in a line from a server. A long `log` is the longest.
const MAX_LINE: usize = 4 << 20;
/// The most pushes that are taken before a welcome. A server sends at most a thousand.
const MAX_MISSED: usize = 2000;
/// How long a server may take over an answer.
const PATIENCE: Duration = Duration::from_secs(30);
const FIRST_RETRY: Duration = Duration::from_millis(200);
const SLOWEST_RETRY: Duration = Duration::from_secs(3);

type Wire = Framed<TcpStream, LinesCodec>;

/// A connection that has just been let into a room.
pub(super) struct Entered {
    pub welcome: Welcome,
    pub missed: Vec<HeardPush>,
    server: String,
    locale: Locale,
    wire: Wire,
}

/// It is worded when it is shown, in the language of that time.
#[derive(Debug)]
pub(super) enum LinkError {
    Io(io::Error),
    NoAnswer,
    HungUp,
    /// What was said by something that is no server of rooms.
    Strange(String),
    Refused(ErrorBody),
    Closed(Farewell),
}

pub(super) enum LinkEvent {
    Push(Box<HeardPush>),
    Reply(Box<ReplyLine>),
    /// The reply to a watcher's `join`.
    Joined(Welcome),
    Lost(LinkError),
    /// The connection is back, with the pushes that it missed.
    Back(Vec<HeardPush>),
    Ended(LinkError),
}

/// The guest's end of the task that holds the connection.
pub(super) struct Link {
    pub lines: mpsc::UnboundedSender<String>,
    pub news: mpsc::Receiver<LinkEvent>,
}

impl LinkError {
    pub(super) fn is_bad_token(&self) -> bool {
        matches!(self, Self::Refused(refusal) if refusal.code == "bad-token")
    }

    /// Whether connecting again may help.
    fn may_pass(&self) -> bool {
        match self {
            Self::Io(_) | Self::NoAnswer | Self::HungUp => true,
            Self::Closed(Farewell::Stopping | Farewell::TooMany | Farewell::TooLate) => true,
            Self::Refused(refusal) => refusal.code == "limit",
            Self::Strange(_) | Self::Closed(_) => false,
        }
    }
}

impl From<io::Error> for LinkError {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl fmt::Display for LinkError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Io(error) => error.to_string(),
            Self::NoAnswer => say!("join-no-answer"),
            Self::HungUp => say!("join-hung-up"),
            Self::Strange(text) => say!("join-strange-server", text),
            Self::Refused(refusal) => refusal.message.clone(),
            Self::Closed(reason) => reason.to_string(),
        })
    }
}

/// The language that `reply` tells of, if it answers `language` and this release has that one.
pub(super) fn language_of(reply: &ReplyLine) -> Option<Locale> {
    Locale::find(reply.data.as_ref()?["language"].as_str())
}

/// Connects to `server`, and enters a room with `command`, as a reader of the current language.
pub(super) async fn enter(server: &str, command: &str) -> Result<Entered, LinkError> {
    timeout(PATIENCE, enter_at_leisure(server, command)).await.map_err(|_| LinkError::NoAnswer)?
}

async fn enter_at_leisure(server: &str, command: &str) -> Result<Entered, LinkError> {
    let stream = TcpStream::connect(server).await?;
    tune(&stream)?;
    let mut wire = Framed::new(stream, LinesCodec::new_with_max_length(MAX_LINE));
    // The web port waits to be spoken to, and so gives itself away at once.
    send(&mut wire, "json").await?;
    let greeting = next_line(&mut wire).await?;
    // A server's first line comes before any choice of format or language.
    if greeting == Locale::ENGLISH.during(|| Farewell::TooMany.to_string()) {
        return Err(LinkError::Closed(Farewell::TooMany));
    }
    if !greeting.contains("UNO") {
        return Err(LinkError::Strange(excerpt(&greeting)));
    }
    next_message(&mut wire).await?;
    let locale = Locale::current();
    if locale != Locale::ENGLISH {
        send(&mut wire, &format!("language {locale}")).await?;
        // A server that lacks the language refuses, and can still be played at.
        if let FromServer::Closed(Closed { reason, .. }) = next_message(&mut wire).await? {
            return Err(LinkError::Closed(reason));
        }
    }
    send(&mut wire, command).await?;
    let mut missed = Vec::new();
    while missed.len() < MAX_MISSED {
        match next_message(&mut wire).await? {
            FromServer::Push(push) => missed.push(*push),
            FromServer::Reply(reply) => {
                reply.error.map_or(Ok(()), |refusal| Err(LinkError::Refused(refusal)))?;
                let data = reply.data.unwrap_or_default();
                let welcome = Welcome::deserialize(&data)
                    .map_err(|_| LinkError::Strange(excerpt(&data.to_string())))?;
                return Ok(Entered { welcome, missed, server: server.to_owned(), locale, wire });
            }
            FromServer::Closed(Closed { reason, .. }) => return Err(LinkError::Closed(reason)),
        }
    }
    Err(LinkError::NoAnswer)
}

async fn send(wire: &mut Wire, line: &str) -> io::Result<()> {
    wire.send(line).await.map_err(io::Error::other)
}

async fn next_line(wire: &mut Wire) -> Result<String, LinkError> {
    Ok(wire.next().await.ok_or(LinkError::HungUp)?.map_err(io::Error::other)?)
}

async fn next_message(wire: &mut Wire) -> Result<FromServer, LinkError> {
    let line = next_line(wire).await?;
    // A server that is killed can leave half a line.
    let is_torn = line.starts_with('{') && serde_json::from_str::<serde::de::IgnoredAny>(&line).is_err();
    FromServer::read(&line).ok_or_else(|| match is_torn {
        true => LinkError::HungUp,
        false => LinkError::Strange(excerpt(&line)),
    })
}

struct LinkTask {
    entered: Entered,
    /// The latest push.
    seen: u64,
    lines: mpsc::UnboundedReceiver<String>,
    news: mpsc::Sender<LinkEvent>,
}

impl Link {
    /// Holds the connection of `entered`, whose latest push was `seen`.
    pub(super) fn hold(entered: Entered, seen: u64) -> Self {
        let (lines, lines_to_send) = mpsc::unbounded_channel();
        let (teller, news) = mpsc::channel(1);
        let mut task = LinkTask { entered, seen, lines: lines_to_send, news: teller.clone() };
        tokio::spawn(async move {
            select! {
                () = teller.closed() => {}
                Err(error) = task.stay_connected() => task.tell(LinkEvent::Ended(error)).await,
            }
        });
        Self { lines, news }
    }
}

impl LinkTask {
    async fn stay_connected(&mut self) -> Result<(), LinkError> {
        loop {
            match self.relay().await {
                Err(error) if error.may_pass() => self.tell(LinkEvent::Lost(error)).await,
                end => return end,
            }
            self.entered = self.come_back().await?;
            // What was typed for the table as it was is not sent to the table as it is.
            while self.lines.try_recv().is_ok() {}
            let seen = self.seen;
            let missed: Vec<HeardPush> =
                self.entered.missed.drain(..).filter(|push| push.seq > seen).collect();
            self.seen = missed.last().map_or(seen, |push| push.seq);
            self.tell(LinkEvent::Back(missed)).await;
        }
    }

    async fn relay(&mut self) -> Result<(), LinkError> {
        let mut answer_due: Option<Instant> = None;
        loop {
            select! {
                message = next_message(&mut self.entered.wire) => match message? {
                    FromServer::Push(push) => {
                        self.seen = push.seq;
                        self.tell(LinkEvent::Push(push)).await;
                    }
                    FromServer::Reply(reply) => {
                        answer_due = None;
                        let news = self.news_of(reply);
                        self.tell(news).await;
                    }
                    FromServer::Closed(Closed { reason, .. }) => return Err(LinkError::Closed(reason)),
                },
                Some(line) = self.lines.recv() => {
                    send(&mut self.entered.wire, &line).await?;
                    answer_due = Some(Instant::now() + PATIENCE);
                }
                () = sleep_until(answer_due) => return Err(LinkError::NoAnswer),
            }
        }
    }

    /// A watcher who has joined comes back by their token from then on, and anyone in their latest language.
    fn news_of(&mut self, reply: Box<ReplyLine>) -> LinkEvent {
        self.entered.locale = language_of(&reply).unwrap_or(self.entered.locale);
        match reply.data.as_ref().map(Welcome::deserialize) {
            Some(Ok(welcome)) => {
                self.entered.welcome = welcome.clone();
                LinkEvent::Joined(welcome)
            }
            _ => LinkEvent::Reply(reply),
        }
    }

    async fn come_back(&self) -> Result<Entered, LinkError> {
        let command = match &self.entered.welcome {
            Welcome { token: Some(token), .. } => format!("back {token} {}", self.seen),
            Welcome { room, .. } => format!("watch {room}"),
        };
        let mut pause = FIRST_RETRY;
        loop {
            sleep(pause).await;
            match speaking(self.entered.locale, enter(&self.entered.server, &command)).await {
                Err(error) if error.may_pass() => pause = SLOWEST_RETRY.min(2 * pause),
                outcome => return outcome,
            }
        }
    }

    async fn tell(&self, news: LinkEvent) {
        // If the guest has gone, this task is about to end.
        let _ = self.news.send(news).await;
    }
}

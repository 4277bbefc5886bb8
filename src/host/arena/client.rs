//! The bot's side of the protocol: it knows only what comes down the pipe.

use std::io::{self, BufRead, Read, Write};

use serde::Deserialize;
use serde_json::Value;

use super::imagine::imagine;
use crate::bots::{Bot, BotKind};
use crate::game::cards::Card;
use crate::game::engine::{Action, Event, Seat, SeatSet};
use crate::game::rules::Rules;
use crate::language::{Name, Vocabulary, Written, excerpt};
use crate::output::protocol::{
    Message, MoveRequest, NamedEvent, PROTOCOL, RoundReport, State, rules_from_json,
};

/// The most bytes in a message.
const MAX_MESSAGE: u64 = 64 << 20;

/// A line that is not a message of the protocol for outside bots.
#[derive(Debug, thiserror::Error)]
#[error("message {number}: {cause}")]
pub struct BadMessage {
    number: usize,
    cause: String,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum ClientError {
    #[error(transparent)]
    BadMessage(#[from] BadMessage),
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// A [`Bot`] behind the protocol for outside bots. Give it each line of standard input, and print its answers.
///
/// ```
/// use uno::{BotClient, BotKind};
///
/// let mut client = BotClient::new(BotKind::Hard.build());
/// let answer = client.answer(br#"{"type":"hello","protocol":1,"rules":{}}"#)?;
/// assert_eq!(answer.as_deref(), Some("ready"));
/// # Ok::<(), uno::BadMessage>(())
/// ```
pub struct BotClient {
    bot: Box<dyn Bot>,
    rules: Rules,
    /// The seed of a game that has opened, until a request tells the bot its seat.
    opening: Option<u64>,
    unheard: Vec<(Event<String>, Vec<Card>)>,
    /// Who has had a hand in this round, and has not left.
    dealt_in: SeatSet,
    lines: usize,
}

/// Answers the messages of `input` until it ends.
#[cfg_attr(not(feature = "cli"), expect(dead_code))]
pub(crate) fn serve(
    kind: BotKind,
    mut input: impl BufRead,
    mut output: impl Write,
) -> Result<(), ClientError> {
    let mut client = BotClient::new(kind.build());
    let mut line = Vec::new();
    while input.by_ref().take(MAX_MESSAGE).read_until(b'\n', &mut line)? > 0 {
        if let Some(answer) = client.answer(&line)? {
            output.write_all((answer + "\n").as_bytes())?;
            output.flush()?;
        }
        line.clear();
    }
    Ok(())
}

impl BotClient {
    /// A client that has heard nothing yet.
    pub fn new(bot: Box<dyn Bot>) -> Self {
        Self {
            bot,
            rules: Rules::default(),
            opening: Some(0),
            unheard: Vec::new(),
            dealt_in: SeatSet::NONE,
            lines: 0,
        }
    }

    /// Takes in a line, and gives the answer if one is due.
    pub fn answer(&mut self, line: &[u8]) -> Result<Option<String>, BadMessage> {
        self.lines += 1;
        if line.trim_ascii().is_empty() {
            return Ok(None);
        }
        let text = str::from_utf8(line).map_err(|_| "it is not UTF-8".to_owned());
        let read = |text| self.rules.card_box().naming(|| serde_json::from_str(text));
        let message = text.and_then(|text| read(text).map_err(|error| excerpt(&error.to_string())));
        let answer = message.and_then(|message| self.answer_message(message));
        answer.map_err(|cause| BadMessage { number: self.lines, cause })
    }

    fn answer_message(&mut self, message: Message<Value>) -> Result<Option<String>, String> {
        match message {
            Message::Hello { protocol: PROTOCOL, rules, .. } => {
                self.rules = rules_from_json(&rules)?;
                return Ok(Some("ready".to_owned()));
            }
            Message::Hello { protocol, .. } => {
                return Err(format!("this bot speaks protocol {PROTOCOL}, not {protocol}"));
            }
            Message::Game { bot_seed, .. } => {
                self.opening = Some(bot_seed);
                self.unheard.clear();
            }
            Message::Result(RoundReport { events, .. }) => self.note(&events),
            Message::Request(MoveRequest { id, you, events, state }) => {
                self.note(&events);
                return self.decide(&you, &state).map(|choice| Some(format!("{id} {choice}")));
            }
            Message::Unknown => {}
        }
        Ok(None)
    }

    /// An event of a type that a later release added is passed over.
    fn note(&mut self, events: &[Value]) {
        let known = events.iter().filter_map(|event| NamedEvent::deserialize(event).ok());
        self.rules.card_box().naming(|| self.unheard.extend(known.map(NamedEvent::open)));
    }

    /// Tells the bot all that has happened since it was last asked.
    fn catch_up(&mut self, seat: Seat, state: &State) {
        if let Some(seed) = self.opening.take() {
            self.bot.begin(seat, &self.rules, seed);
        }
        for (event, cards) in self.unheard.drain(..) {
            let event = event.map(|name| state.seat_of(&name).unwrap_or(seat));
            match event {
                Event::RoundStarted { .. } => self.dealt_in = SeatSet::NONE,
                Event::Dealt { player, .. } => self.dealt_in = self.dealt_in.with(player),
                Event::Left { player, .. } => self.dealt_in = self.dealt_in.without(player),
                _ => {}
            }
            self.bot.observe(event, &cards);
        }
    }

    fn decide(&mut self, you: &str, state: &State) -> Result<String, String> {
        let unplayable = || "the state is not that of a round in play with `you` in it".to_owned();
        let seat = state.seat_of(you).ok_or_else(unplayable)?;
        self.catch_up(seat, state);
        let game = imagine(state, self.rules, seat, self.dealt_in).ok_or_else(unplayable)?;
        let view = game.view(seat);
        let action = if view.legal().next().is_some() { self.bot.choose(&view) } else { Action::Wait };
        let names = state.players.iter().map(|player| Name::new(&player.name)).collect::<Result<Vec<_>, _>>();
        Ok(Written(action, &names.map_err(|problem| problem.to_string())?, Vocabulary::of(&view)).to_string())
    }
}

//! Our side of the protocol for outside bots.

use std::collections::VecDeque;
use std::io::{self, ErrorKind};
use std::sync::Arc;
use std::time::{Duration, Instant};

use serde::Serialize;

use super::process::Process;
use super::{Fault, FaultKind, Program, read_answer};
use crate::bots::{Baseline, Bot};
use crate::cards::Card;
use crate::engine::{Action, Event, Game, Seat};
use crate::language::{MAX_LINE, Name, excerpt};
use crate::protocol::{Entry, Eyes, Message, PROTOCOL, State, Told, rules_to_json};
use crate::rules::Rules;

/// How many lines of the exchange a fault shows, and how many characters of each.
const SHOWN_LINES: usize = 4;
const SHOWN_WIDTH: usize = 2000;

/// A seat played by a program. After a fault `random` plays it, until the next game restarts the program.
pub(crate) struct Outside {
    program: Arc<Program>,
    names: Arc<[Name]>,
    seat: Seat,
    process: Option<Process>,
    unsent: Vec<Entry>,
    exchange: VecDeque<(&'static str, Vec<u8>)>,
    requests: u64,
    stand_in: Baseline,
    fault: Option<Fault>,
}

/// What was being done when the pipe failed.
#[derive(Clone, Copy)]
enum Step {
    Sending,
    Receiving,
}

impl Outside {
    pub(crate) fn new(program: Arc<Program>, names: Arc<[Name]>) -> Self {
        let (unsent, exchange, stand_in) = (Vec::new(), VecDeque::new(), Baseline::RANDOM);
        Self {
            program,
            names,
            seat: Seat::FIRST,
            process: None,
            unsent,
            exchange,
            requests: 0,
            stand_in,
            fault: None,
        }
    }

    pub(crate) fn begin(&mut self, seat: Seat, rules: &Rules, seed: u64) {
        self.seat = seat;
        self.unsent.clear();
        self.stand_in.begin(seat, rules, seed);
        if self.process.is_none() {
            self.start(rules);
            if let Some(fault) = &mut self.fault {
                fault.kind = FaultKind::StartFailure;
            }
        }
        self.notify(&Message::<()>::Game { bot_seed: seed });
    }

    fn start(&mut self, rules: &Rules) {
        self.exchange.clear();
        match Process::spawn(&self.program.words, self.program.patience.interrupt.clone()) {
            Ok(process) => self.process = Some(process),
            Err(error) => {
                let cause = format!("cannot run `{}`: {error}", self.program.words[0]);
                return self.fail(FaultKind::StartFailure, cause);
            }
        }
        let hello = Message::<()>::Hello { protocol: PROTOCOL, rules: rules_to_json(rules) };
        let answer = self.ask(&line(&hello), self.program.patience.start);
        if let Some(answer) = answer.filter(|answer| !answer.trim_ascii().eq_ignore_ascii_case(b"ready")) {
            let found = excerpt(String::from_utf8_lossy(&answer).trim());
            self.fail(FaultKind::StartFailure, format!("expected `ready`, not `{found}`"));
        }
    }

    pub(crate) fn observe(&mut self, event: Event, cards: &[Card]) {
        if self.process.is_some() {
            self.unsent.push(Entry::new(event, cards));
        }
    }

    pub(crate) fn choose(&mut self, game: &Game) -> Action {
        let view = game.view(self.seat);
        if self.process.is_some() {
            self.requests += 1;
            let mut state = Box::new(State::of(game, &self.names, Eyes::Seat(self.seat), Some(self.seat)));
            state.legal.extend(view.allows(Action::Wait).then(|| "wait".to_owned()));
            let request =
                line(&Message::Request { id: self.requests, you: self.you(), events: self.news(), state });
            self.unsent.clear();
            let answer = self.ask(&request, self.program.patience.per_move);
            match answer.map(|answer| read_answer(&answer, self.requests, &view, &self.names)) {
                Some(Ok(action)) => return action,
                Some(Err((kind, cause))) => self.fail(kind, cause),
                None => {}
            }
        }
        self.stand_in.choose(&view)
    }

    /// Tells the program how the round ended.
    pub(crate) fn end_round(&mut self) {
        if !self.unsent.is_empty() {
            let result = line(&Message::Result { you: self.you(), events: self.news() });
            self.unsent.clear();
            self.send(&result, self.program.patience.per_move);
        }
    }

    /// Sends a message that has no answer.
    pub(crate) fn notify(&mut self, message: &impl Serialize) {
        self.send(&line(message), self.program.patience.per_move);
    }

    /// Ends the program's input, and tells whether it then stopped in the time of a move.
    pub(crate) fn stops_by_itself(mut self) -> bool {
        self.process.as_mut().and_then(|process| process.finish(self.program.patience.per_move)).is_some()
    }

    /// Whether `random` is standing in.
    pub(crate) const fn is_down(&self) -> bool {
        self.process.is_none()
    }

    pub(crate) const fn take_fault(&mut self) -> Option<Fault> {
        self.fault.take()
    }

    fn you(&self) -> String {
        self.names[self.seat.index()].to_string()
    }

    fn news(&self) -> Vec<Told<&str>> {
        self.unsent.iter().map(|entry| entry.tell(&self.names, Eyes::Seat(self.seat))).collect()
    }

    fn send(&mut self, line: &[u8], limit: Duration) -> Option<()> {
        let sent = self.process.as_mut()?.send(line, Instant::now() + limit);
        self.remember("sent:    ", line);
        sent.map_err(|error| self.broke(&error, Step::Sending, limit)).ok()
    }

    /// One deadline covers both the message and its answer.
    fn ask(&mut self, line: &[u8], limit: Duration) -> Option<Vec<u8>> {
        let deadline = Instant::now() + limit;
        self.send(line, limit)?;
        let received = self.process.as_mut()?.receive(deadline);
        let answer = received.map_err(|error| self.broke(&error, Step::Receiving, limit)).ok()?;
        self.remember("received:", &answer);
        Some(answer)
    }

    fn remember(&mut self, direction: &'static str, line: &[u8]) {
        if self.exchange.len() == SHOWN_LINES {
            self.exchange.pop_front();
        }
        self.exchange.push_back((direction, line[..line.len().min(SHOWN_WIDTH)].trim_ascii_end().to_vec()));
    }

    fn broke(&mut self, error: &io::Error, step: Step, limit: Duration) {
        let limit = limit.as_millis();
        let (kind, cause) = match (error.kind(), step) {
            (ErrorKind::Interrupted, _) => {
                return self.process.take().map_or((), |mut process| process.stop(false));
            }
            (ErrorKind::TimedOut, Step::Sending) => {
                (FaultKind::Timeout, format!("it did not read its input within {limit} ms"))
            }
            (ErrorKind::TimedOut, Step::Receiving) => (
                FaultKind::Timeout,
                format!(
                    "no answer within {limit} ms; does it end each answer with a newline and flush its output?"
                ),
            ),
            (ErrorKind::InvalidData, _) => {
                (FaultKind::MalformedAnswer, format!("the answer is longer than {MAX_LINE} bytes"))
            }
            _ => {
                let status =
                    self.process.as_mut().and_then(|process| process.finish(Duration::from_millis(200)));
                let closed = || "it closed its input or output".to_owned();
                (FaultKind::Crash, status.map_or_else(closed, |status| format!("it ended with {status}")))
            }
        };
        self.fail(kind, cause);
    }

    fn fail(&mut self, kind: FaultKind, cause: String) {
        let stderr = self.process.take().map_or_else(String::new, |mut process| {
            process.stop(false);
            process.stderr()
        });
        let shown =
            |(direction, line): (&str, Vec<u8>)| format!("{direction} {}", String::from_utf8_lossy(&line));
        let exchange = self.exchange.drain(..).map(shown).collect();
        self.fault = Some(Fault { bot: self.program.name.clone(), kind, cause, exchange, stderr });
    }
}

fn line(message: &impl Serialize) -> Vec<u8> {
    let mut line = serde_json::to_vec(message).expect("a message has only strings for keys");
    line.push(b'\n');
    line
}

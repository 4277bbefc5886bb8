//! Our side of the protocol for outside bots.

use std::collections::VecDeque;
use std::io::{self, ErrorKind};
use std::sync::Arc;
use std::time::Duration;

use serde::Serialize;

use super::allowance::Allowance;
use super::process::Process;
use super::{Fault, Program, Terms, read_answer};
use crate::bots::interrupt::Interrupt;
use crate::bots::{Baseline, Bot};
use crate::game::cards::{Card, CardBox, Side};
use crate::game::engine::{Action, Event, Game, Seat};
use crate::game::rules::Rules;
use crate::language::{MAX_LINE, Name, excerpt};
use crate::output::protocol::{
    Message, MoveRequest, NamedEvent, PROTOCOL, RoundReport, State, rules_to_json,
};
use crate::table::log::{Audience, Entry};
use crate::table::referee::{FaultKind, KindFacts};

/// The most events that a program is sent to catch up with a match, so that it can read them within a move.
pub(super) const MAX_BACKLOG: usize = 5000;
/// How long a program that has closed a pipe is given to exit, so that the report can say how it ended.
const TIME_TO_DIE: Duration = Duration::from_millis(200);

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
    /// The side in play, as of the last event heard.
    side: Side,
    /// What the cards are called.
    cards: CardBox,
    exchange: VecDeque<(&'static str, Vec<u8>)>,
    requests: u64,
    stand_in: Baseline,
    fault: Option<Fault>,
    interrupt: Interrupt,
}

/// What was being done when the pipe failed.
#[derive(Clone, Copy)]
enum PipeStage {
    Sending,
    Receiving,
}

impl Outside {
    pub(crate) const fn new(program: Arc<Program>, names: Arc<[Name]>, interrupt: Interrupt) -> Self {
        Self {
            program,
            names,
            seat: Seat::FIRST,
            process: None,
            unsent: Vec::new(),
            side: Side::Light,
            cards: *CardBox::STANDARD,
            exchange: VecDeque::new(),
            requests: 0,
            stand_in: Baseline::RANDOM,
            fault: None,
            interrupt,
        }
    }

    pub(crate) fn begin(&mut self, seat: Seat, rules: &Rules, seed: u64) {
        self.seat = seat;
        self.unsent.clear();
        self.cards = *rules.card_box();
        self.stand_in.begin(seat, rules, seed);
        if self.process.is_none() {
            self.start(rules);
            if let Some(fault) = &mut self.fault {
                fault.kind = FaultKind::StartFailure;
            }
        }
        self.notify(&Message::<()>::Game { bot_seed: seed, bot_seed_text: seed.to_string() });
    }

    fn start(&mut self, rules: &Rules) {
        self.exchange.clear();
        match Process::spawn(&self.program, self.interrupt.clone()) {
            Ok(process) => self.process = Some(process),
            Err(error) => {
                let cause = format!("cannot run `{}`: {error}", self.program.words[0]);
                return self.fail(FaultKind::StartFailure, cause);
            }
        }
        let kinds = if self.cards.is_changed() { KindFacts::in_use(rules) } else { Vec::new() };
        let hello = Message::<()>::Hello { protocol: PROTOCOL, rules: rules_to_json(rules), kinds };
        let answer = self.ask(&self.line(&hello), self.program.terms.start_time);
        if let Some(answer) = answer.filter(|answer| !answer.trim_ascii().eq_ignore_ascii_case(b"ready")) {
            let found = excerpt(String::from_utf8_lossy(&answer).trim());
            self.fail(FaultKind::StartFailure, format!("expected `ready`, not `{found}`"));
        }
    }

    pub(crate) fn observe(&mut self, event: Event, cards: &[Card]) {
        self.side = event.side_after(self.side);
        if self.is_listening() {
            self.unsent.push(Entry::new(event, self.side, cards));
        }
    }

    pub(crate) fn choose(&mut self, game: &Game) -> Action {
        let view = game.view(self.seat);
        if self.is_listening() {
            self.requests += 1;
            let mut state =
                Box::new(State::of(game, &self.names, Audience::Seat(self.seat), Some(self.seat)));
            state.legal.extend(view.allows(Action::Wait).then(|| "wait".to_owned()));
            let request = self.line(&Message::Request(MoveRequest {
                id: self.requests,
                you: self.you(),
                events: self.news(),
                state,
            }));
            self.unsent.clear();
            let answer = self.ask(&request, self.program.terms.move_time);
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
            let result = self.line(&Message::Result(RoundReport { you: self.you(), events: self.news() }));
            self.unsent.clear();
            self.send(&result, self.program.terms.move_time);
        }
    }

    /// Sends a message that has no answer.
    pub(crate) fn notify(&mut self, message: &impl Serialize) {
        self.send(&self.line(message), self.program.terms.move_time);
    }

    /// Ends the program's input, and tells whether it then stopped within its grace, or the time of a move if that
    /// is longer.
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub(crate) fn stops_by_itself(mut self) -> bool {
        let grace = Terms::GRACE.max(self.program.terms.move_time);
        self.process.as_mut().and_then(|process| process.finish(grace)).is_some()
    }

    pub(crate) fn end_input(&mut self) {
        if let Some(process) = &mut self.process {
            process.end_input();
        }
    }

    /// Whether the program's input has been ended.
    pub(crate) fn is_dismissed(&self) -> bool {
        self.process.as_ref().is_some_and(Process::has_input_ended)
    }

    fn is_listening(&self) -> bool {
        !self.is_down() && !self.is_dismissed()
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

    fn news(&self) -> Vec<NamedEvent<&str>> {
        self.unsent
            .iter()
            .map(|entry| NamedEvent::of(entry, &self.names, Audience::Seat(self.seat)))
            .collect()
    }

    /// Sends `line`, and returns what is left of `limit`.
    fn send(&mut self, line: &[u8], limit: Duration) -> Option<Allowance> {
        let process = self.process.as_mut().filter(|process| !process.has_input_ended())?;
        let mut allowance = Allowance::new(limit);
        let sent = process.send(line, &mut allowance);
        self.remember("sent:    ", line);
        sent.map_err(|error| self.broke(&error, PipeStage::Sending, limit)).ok()?;
        Some(allowance)
    }

    /// One limit covers both the message and its answer.
    fn ask(&mut self, line: &[u8], limit: Duration) -> Option<Vec<u8>> {
        let mut allowance = self.send(line, limit)?;
        let received = self.process.as_mut()?.receive(&mut allowance);
        let answer = received.map_err(|error| self.broke(&error, PipeStage::Receiving, limit)).ok()?;
        self.remember("received:", &answer);
        Some(answer)
    }

    fn remember(&mut self, direction: &'static str, line: &[u8]) {
        if self.exchange.len() == SHOWN_LINES {
            self.exchange.pop_front();
        }
        self.exchange.push_back((direction, line[..line.len().min(SHOWN_WIDTH)].trim_ascii_end().to_vec()));
    }

    fn broke(&mut self, error: &io::Error, stage: PipeStage, limit: Duration) {
        let limit = limit.as_millis();
        let (kind, cause) = match (error.kind(), stage) {
            (ErrorKind::Interrupted, _) => return self.end_input(),
            (ErrorKind::TimedOut, PipeStage::Sending) => {
                (FaultKind::Timeout, format!("it did not read its input within {limit} ms"))
            }
            (ErrorKind::TimedOut, PipeStage::Receiving) => (
                FaultKind::Timeout,
                format!(
                    "no answer within {limit} ms; does it end each answer with a newline and flush its output?"
                ),
            ),
            (ErrorKind::InvalidData, _) => {
                (FaultKind::MalformedAnswer, format!("the answer is longer than {MAX_LINE} bytes"))
            }
            _ => {
                let status = self.process.as_mut().and_then(|process| process.finish(TIME_TO_DIE));
                let closed = || "it closed its input or output".to_owned();
                (FaultKind::Crash, status.map_or_else(closed, |status| format!("it ended with {status}")))
            }
        };
        self.fail(kind, cause);
    }

    fn fail(&mut self, kind: FaultKind, cause: String) {
        let stderr = self.process.take().map_or_else(String::new, |mut process| {
            process.kill();
            process.stderr()
        });
        let shown =
            |(direction, line): (&str, Vec<u8>)| format!("{direction} {}", String::from_utf8_lossy(&line));
        let exchange = self.exchange.drain(..).map(shown).collect();
        self.fault = Some(Fault { exchange, stderr, ..Fault::new(&self.program.name, kind, cause) });
    }

    fn line(&self, message: &impl Serialize) -> Vec<u8> {
        /// Room for most requests.
        const ROOM: usize = 2048;
        let mut line = Vec::with_capacity(ROOM);
        self.cards
            .naming(|| serde_json::to_writer(&mut line, message))
            .expect("a message has only strings for keys");
        line.push(b'\n');
        line
    }
}

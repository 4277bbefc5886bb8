//! Lines to and from a program, and the report of how it failed.

use std::collections::VecDeque;
use std::io::{self, ErrorKind};
use std::sync::Arc;
use std::time::Duration;

use serde::Serialize;

use super::allowance::Allowance;
use super::process::Process;
use super::{Fault, Program, Terms};
use crate::bots::interrupt::Interrupt;
use crate::game::cards::CardBox;
use crate::table::referee::FaultKind;

/// How long a program that has closed a pipe is given to exit, so that the report can say how it ended.
const TIME_TO_DIE: Duration = Duration::from_millis(200);

/// How many lines of the exchange a fault shows, and how many characters of each.
const SHOWN_LINES: usize = 4;
const SHOWN_WIDTH: usize = 2000;

/// A program that is down until it is started, and again after any fault.
pub(crate) struct Pipe {
    pub program: Arc<Program>,
    /// The most bytes in an answer.
    longest: usize,
    process: Option<Process>,
    exchange: VecDeque<(&'static str, Vec<u8>)>,
    pub fault: Option<Fault>,
    interrupt: Interrupt,
}

/// What was being done when the pipe failed.
#[derive(Clone, Copy)]
enum PipeStage {
    Sending,
    Receiving,
}

/// `message` as a line, with its cards called as in `cards`.
pub(crate) fn message_line(message: &impl Serialize, cards: &CardBox) -> Vec<u8> {
    /// Room for most requests.
    const ROOM: usize = 2048;
    let mut line = Vec::with_capacity(ROOM);
    cards.naming(|| serde_json::to_writer(&mut line, message)).expect("a message has only strings for keys");
    line.push(b'\n');
    line
}

impl Pipe {
    pub(crate) const fn new(program: Arc<Program>, longest: usize, interrupt: Interrupt) -> Self {
        Self { program, longest, process: None, exchange: VecDeque::new(), fault: None, interrupt }
    }

    pub(crate) fn start(&mut self) {
        self.exchange.clear();
        match Process::spawn(&self.program, self.interrupt.clone()) {
            Ok(process) => self.process = Some(process),
            Err(error) => {
                self.fail(
                    FaultKind::StartFailure,
                    format!("cannot run `{}`: {error}", self.program.words[0]),
                );
            }
        }
    }

    pub(crate) const fn is_down(&self) -> bool {
        self.process.is_none()
    }

    pub(super) fn end_input(&mut self) {
        if let Some(process) = &mut self.process {
            process.end_input();
        }
    }

    /// Whether the program's input has been ended.
    pub(super) fn is_dismissed(&self) -> bool {
        self.process.as_ref().is_some_and(Process::has_input_ended)
    }

    /// Ends the program's input, and tells whether it then stopped within its grace, or the time of a move if that
    /// is longer.
    pub(super) fn stops_by_itself(mut self) -> bool {
        let grace = Terms::GRACE.max(self.program.terms.move_time);
        self.process.as_mut().and_then(|process| process.finish(grace)).is_some()
    }

    /// Sends `line`, and returns what is left of `limit`.
    pub(super) fn send(&mut self, line: &[u8], limit: Duration) -> Option<Allowance> {
        let process = self.process.as_mut().filter(|process| !process.has_input_ended())?;
        let mut allowance = Allowance::new(limit);
        let sent = process.send(line, &mut allowance);
        self.remember("sent:    ", line);
        sent.map_err(|error| self.broke(&error, PipeStage::Sending, limit)).ok()?;
        Some(allowance)
    }

    /// One limit covers both the message and its answer.
    pub(crate) fn ask(&mut self, line: &[u8], limit: Duration) -> Option<Vec<u8>> {
        let mut allowance = self.send(line, limit)?;
        let received = self.process.as_mut()?.receive(self.longest, &mut allowance);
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
                (FaultKind::MalformedAnswer, format!("the answer is longer than {} bytes", self.longest))
            }
            _ => {
                let status = self.process.as_mut().and_then(|process| process.finish(TIME_TO_DIE));
                let closed = || "it closed its input or output".to_owned();
                (FaultKind::Crash, status.map_or_else(closed, |status| format!("it ended with {status}")))
            }
        };
        self.fail(kind, cause);
    }

    /// Kills the program, and keeps the report.
    pub(crate) fn fail(&mut self, kind: FaultKind, cause: String) {
        let stderr = self.process.take().map_or_else(String::new, |mut process| {
            process.kill();
            process.stderr()
        });
        let shown =
            |(direction, line): (&str, Vec<u8>)| format!("{direction} {}", String::from_utf8_lossy(&line));
        let exchange = self.exchange.drain(..).map(shown).collect();
        self.fault = Some(Fault { exchange, stderr, ..Fault::new(&self.program.name, kind, cause) });
    }
}

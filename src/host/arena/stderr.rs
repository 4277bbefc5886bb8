//! A program's standard error: its end is kept for a fault's report, and all of it may be passed on.

use std::collections::VecDeque;
use std::io::{self, Read, Write};
use std::process::ChildStderr;

use crate::language::{MAX_LINE, printable};

/// How many bytes of the end are kept.
const TAIL: usize = 2048;
/// The most that is read at once: a pipe's worth, so that a flood cannot keep us reading.
const PIPE_SIZE: u64 = 1 << 16;

pub(super) struct Stderr {
    /// It never blocks, and is `None` once it has ended.
    pub pipe: Option<ChildStderr>,
    tail: VecDeque<u8>,
    /// The bot's name, if its lines are passed on.
    label: Option<String>,
    unfinished_line: Vec<u8>,
}

impl Stderr {
    pub(super) const fn new(pipe: Option<ChildStderr>, label: Option<String>) -> Self {
        Self { pipe, tail: VecDeque::new(), label, unfinished_line: Vec::new() }
    }

    pub(super) const fn is_passed_on(&self) -> bool {
        self.label.is_some()
    }

    /// Reads what has been written so far.
    pub(super) fn drain(&mut self) {
        let Some(pipe) = &mut self.pipe else { return };
        let mut chunk = Vec::new();
        if matches!(pipe.take(PIPE_SIZE).read_to_end(&mut chunk), Ok(0)) {
            self.pipe = None;
        }
        self.tail.extend(&chunk[chunk.len().saturating_sub(TAIL)..]);
        self.tail.drain(..self.tail.len().saturating_sub(TAIL));
        if self.is_passed_on() {
            for piece in chunk.split_inclusive(|&byte| byte == b'\n') {
                self.unfinished_line.extend(piece);
                if piece.ends_with(b"\n") || self.unfinished_line.len() > MAX_LINE {
                    self.pass_on_line();
                }
            }
        }
    }

    pub(super) fn tail(&mut self) -> String {
        self.drain();
        String::from_utf8_lossy(self.tail.make_contiguous()).into_owned()
    }

    fn pass_on_line(&mut self) {
        let Some(label) = &self.label else { return };
        let line = String::from_utf8_lossy(&self.unfinished_line).replace('\t', "    ");
        // If our own standard error fails, there is no one left to tell.
        let _ = io::stderr().write_all(format!("bot {label}: {}\n", printable(line.trim_end())).as_bytes());
        self.unfinished_line.clear();
    }
}

impl Drop for Stderr {
    fn drop(&mut self) {
        self.drain();
        if !self.unfinished_line.is_empty() {
            self.pass_on_line();
        }
    }
}

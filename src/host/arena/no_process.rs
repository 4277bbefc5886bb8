//! Outside bots need Unix pipes and process groups. Elsewhere, starting one is a start failure.

use std::io;
use std::process::ExitStatus;
use std::time::{Duration, Instant};

use super::Program;
use super::allowance::Allowance;
use crate::bots::interrupt::Interrupt;

pub(super) enum Process {}

impl Process {
    pub(super) fn spawn(_: &Program, _: Interrupt) -> io::Result<Self> {
        Err(io::Error::new(io::ErrorKind::Unsupported, "outside bots need a Unix system, such as WSL"))
    }

    pub(super) fn send(&mut self, _: &[u8], _: &mut Allowance) -> io::Result<()> {
        match *self {}
    }

    pub(super) fn receive(&mut self, _: usize, _: &mut Allowance) -> io::Result<Vec<u8>> {
        match *self {}
    }

    pub(super) fn stderr(&mut self) -> String {
        match *self {}
    }

    pub(super) fn end_input(&mut self) -> Instant {
        match *self {}
    }

    pub(super) const fn has_input_ended(&self) -> bool {
        match *self {}
    }

    pub(super) fn finish(&mut self, _: Duration) -> Option<ExitStatus> {
        match *self {}
    }

    pub(super) fn kill(&mut self) {
        match *self {}
    }
}

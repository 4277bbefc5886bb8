//! Outside bots need Unix pipes and process groups. Elsewhere, starting one is a start failure.

use std::io;
use std::process::ExitStatus;
use std::time::{Duration, Instant};

use crate::interrupt::Interrupt;

pub(super) enum Process {}

impl Process {
    pub(super) fn spawn(_: &[String], _: Interrupt) -> io::Result<Self> {
        Err(io::Error::new(io::ErrorKind::Unsupported, "outside bots need a Unix system, such as WSL"))
    }

    pub(super) fn send(&mut self, _: &[u8], _: Instant) -> io::Result<()> {
        match *self {}
    }

    pub(super) fn receive(&mut self, _: Instant) -> io::Result<Vec<u8>> {
        match *self {}
    }

    pub(super) fn stderr(&mut self) -> String {
        match *self {}
    }

    pub(super) fn finish(&mut self, _: Duration) -> Option<ExitStatus> {
        match *self {}
    }

    pub(super) fn stop(&mut self, _: bool) {
        match *self {}
    }
}

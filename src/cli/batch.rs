//! `uno run`: scripts and standard input, as text or JSON.

use std::fs::File;
use std::io::{self, BufWriter, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use unicode_width::UnicodeWidthStr;

use super::autosave::Autosaves;
use super::common::Common;
use super::failure::{Failure, Status, warn};
use super::faults::Faults;
use crate::interrupt::Interrupt;
use crate::language::{Line, Lines, SourceError, printable, shown};
use crate::render::{Code, Error, Reply, json_line};
use crate::table::Table;

#[derive(clap::Args)]
pub(super) struct Options {
    /// The scripts, each run on a table of its own; `-` is standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Go on after a failure
    #[arg(long)]
    keep_going: bool,
}

/// One script's run.
pub(super) struct Batch<'a> {
    pub table: Table,
    pub faults: Arc<Faults>,
    /// What failures call the script.
    pub source: &'a str,
    pub json: bool,
    pub keep_going: bool,
    /// Whether someone waits for each reply before sending the next line.
    pub live: bool,
}

pub(super) fn run(options: &Options, common: &Common) -> Result<Status, Failure> {
    let mut status = Status::Done;
    for path in &options.files {
        let is_stdin = path == Path::new("-");
        status =
            status.max(if is_stdin { run_piped(common, false)? } else { run_file(path, options, common)? });
        if status != Status::Done && !options.keep_going {
            break;
        }
    }
    Ok(status)
}

fn run_file(path: &Path, options: &Options, common: &Common) -> Result<Status, Failure> {
    let (table, faults) = common.table(Some(0), &Interrupt::default())?;
    let file = File::open(path).map_err(|error| Failure::file("read", path, error))?;
    Batch {
        table,
        faults,
        source: &shown(path),
        json: common.json,
        keep_going: options.keep_going,
        live: false,
    }
    .print(file)
}

pub(super) fn run_piped(common: &Common, resume: bool) -> Result<Status, Failure> {
    let (mut table, faults) = common.table(None, &Interrupt::default())?;
    if resume {
        Autosaves::open().resume(&mut table)?;
    }
    Batch { table, faults, source: "<stdin>", json: common.json, keep_going: true, live: true }
        .print(io::stdin().lock())
}

impl Batch<'_> {
    fn print(self, input: impl Read) -> Result<Status, Failure> {
        self.run(input, &mut BufWriter::with_capacity(1 << 16, io::stdout().lock()), &mut |failure| {
            warn(failure)
        })
    }

    /// Writes the transcript to `output`, and gives each failure's report to `on_failure`.
    pub(super) fn run(
        mut self,
        input: impl Read,
        output: &mut impl Write,
        on_failure: &mut dyn FnMut(String),
    ) -> Result<Status, Failure> {
        let cannot_read = |error: io::Error| Failure::call(format!("cannot read {}: {error}", self.source));
        let mut status = Status::Done;
        for (number, read) in (1..).zip(Lines::new(input).map_err(cannot_read)?) {
            let raw = match read {
                Err(SourceError::Io(error)) => return Err(cannot_read(error)),
                read => read.map_err(Error::from),
            };
            let line = Line::new(raw.as_deref().unwrap_or(""));
            let outcome = match &raw {
                Ok(_) if line.is_blank() => continue,
                Ok(_) => self.table.execute_line(&line),
                Err(error) => Err(error.clone()),
            };
            self.write(output, number, &line, &outcome)?;
            if self.live || outcome.is_err() {
                output.flush()?;
            }
            self.faults.check_started()?;
            match outcome {
                Ok(reply) if reply.is_quit() => break,
                Ok(_) => {}
                Err(error) => {
                    let unreadable = error.code() == Code::Encoding && !self.live;
                    status = status.max(if unreadable { Status::Unusable } else { Status::Failed });
                    // A host has the error in its reply, and may never read our standard error.
                    if !(self.json && self.live) {
                        on_failure(self.report(number, line.text(), &error));
                    }
                    if !self.keep_going {
                        break;
                    }
                }
            }
        }
        output.flush()?;
        Ok(status.max(self.faults.status()))
    }

    fn write(
        &self,
        output: &mut impl Write,
        number: usize,
        line: &Line<'_>,
        outcome: &Result<Reply, Error>,
    ) -> io::Result<()> {
        if self.json {
            serde_json::to_writer(&mut *output, &json_line(number, outcome))?;
            return writeln!(output);
        }
        match (line.hosted(), printable(line.text().trim())) {
            (Some(name), text) => writeln!(output, "> {}: {text}", name.written())?,
            (None, text) if text.is_empty() => {}
            (None, text) => writeln!(output, "> {text}")?,
        }
        outcome.as_ref().map_or(Ok(()), |reply| write!(output, "{reply}"))
    }

    fn report(&self, number: usize, line: &str, error: &Error) -> String {
        let place = format!("{}:{number}:{}: error ({})", self.source, error.column(), error.code());
        if line.is_empty() {
            format!("{place}: {error}")
        } else {
            format!("{place}\n{}\n{error}", point_at(line, error.column()))
        }
    }
}

/// The part of `line` around `column`, and a caret under that column.
fn point_at(line: &str, column: usize) -> String {
    const CONTEXT: usize = 70;
    let chars: Vec<char> = printable(line).chars().collect();
    let (before, after) = chars.split_at((column - 1).min(chars.len()));
    let dots = |part: &[char]| if part.len() > CONTEXT { "..." } else { "" };
    let lead =
        format!("  {}{}", dots(before), String::from_iter(&before[before.len().saturating_sub(CONTEXT)..]));
    let rest = String::from_iter(after.iter().take(CONTEXT));
    format!("{lead}{rest}{}\n{}^", dots(after), " ".repeat(lead.width()))
}

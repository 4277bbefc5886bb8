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

use crate::bots::interrupt::Interrupt;
use crate::host::local::{Proofread, Table};
use crate::language::{Line, Lines, SourceError, Venue, printable, shown};
use crate::output::render::{Code, Error, Reply, json_line};

#[derive(clap::Args)]
pub(super) struct RunArgs {
    /// The scripts, each run on a table of its own; `-` is standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Go on after a failure
    #[arg(long)]
    keep_going: bool,
    /// As --json, with a reply to every line, the text for each recipient, and who must decide
    #[arg(long)]
    host: bool,
}

/// How replies are written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum OutputFormat {
    Transcript,
    Json,
    Host,
}

impl OutputFormat {
    pub(super) const fn of(common: &Common) -> Self {
        if common.json { Self::Json } else { Self::Transcript }
    }
}

/// One script's run.
pub(super) struct ScriptRun<'a> {
    pub table: Table,
    pub faults: Arc<Faults>,
    /// What failures call the script.
    pub source: &'a str,
    pub format: OutputFormat,
    pub keep_going: bool,
    /// Whether someone waits for each reply before sending the next line.
    pub live: bool,
    /// Whether the input is sure to end, so that it can be read on after a failure.
    pub is_finite: bool,
}

pub(super) fn run(options: &RunArgs, common: &Common) -> Result<Status, Failure> {
    let format = if options.host { OutputFormat::Host } else { OutputFormat::of(common) };
    let mut status = Status::Done;
    for path in &options.files {
        let is_stdin = path == Path::new("-");
        let outcome = if is_stdin {
            ScriptRun::live(common, format)?.print(io::stdin().lock())
        } else {
            run_file(path, options, common, format)
        };
        status = status.max(outcome?);
        if status != Status::Done && !options.keep_going {
            break;
        }
    }
    Ok(status)
}

fn run_file(
    path: &Path,
    options: &RunArgs,
    common: &Common,
    format: OutputFormat,
) -> Result<Status, Failure> {
    let venue = if format == OutputFormat::Host { Venue::Chat } else { Venue::Script };
    let (table, faults) = common.table(Some(0), &Interrupt::default(), venue)?;
    let file = File::open(path).map_err(|error| Failure::cannot_read(path, &error))?;
    let is_finite = path.is_file();
    ScriptRun {
        faults,
        format,
        keep_going: options.keep_going,
        is_finite,
        ..ScriptRun::plain(table, &shown(path))
    }
    .print(file)
}

/// `uno` with a pipe for its input.
pub(super) fn run_without_a_prompt(
    common: &Common,
    resume: bool,
    file: Option<&Path>,
) -> Result<Status, Failure> {
    let mut batch = ScriptRun::live(common, OutputFormat::of(common))?;
    if resume {
        Autosaves::open().resume(&mut batch.table)?;
    }
    file.map_or(Ok(()), |file| batch.table.start_up(file)).map_err(Failure::call)?;
    batch.print(io::stdin().lock())
}

impl<'a> ScriptRun<'a> {
    /// A run that writes a transcript, and stops at the first failure.
    pub(super) fn plain(table: Table, source: &'a str) -> Self {
        Self {
            table,
            faults: Arc::default(),
            source,
            format: OutputFormat::Transcript,
            keep_going: false,
            live: false,
            is_finite: true,
        }
    }

    fn live(common: &Common, format: OutputFormat) -> Result<Self, Failure> {
        let venue = if format == OutputFormat::Host { Venue::Chat } else { Venue::Program };
        let (table, faults) = common.table(None, &Interrupt::default(), venue)?;
        Ok(Self { table, faults, source: "<stdin>", format, keep_going: true, live: true, is_finite: false })
    }

    fn print(self, input: impl Read) -> Result<Status, Failure> {
        let mut output = BufWriter::with_capacity(1 << 16, io::stdout().lock());
        self.run(input, &mut output, &mut warn)
    }

    /// Writes the replies to `output`, and gives each failure to `on_report`.
    pub(super) fn run(
        self,
        input: impl Read,
        output: &mut impl Write,
        on_report: &mut dyn FnMut(String),
    ) -> Result<Status, Failure> {
        self.run_watched(input, output, on_report, &mut |_, _| Ok(()))
    }

    /// The same, and `watch` is shown each line that has passed, with the table that it left.
    pub(super) fn run_watched(
        mut self,
        input: impl Read,
        output: &mut impl Write,
        on_report: &mut dyn FnMut(String),
        watch: &mut dyn FnMut(&mut Table, &Line<'_>) -> Result<(), Failure>,
    ) -> Result<Status, Failure> {
        let source = self.source;
        let cannot_read = |error: io::Error| Failure::call(format!("cannot read {source}: {error}"));
        // A host has each error in its reply, and may never read our standard error.
        let is_read = !self.live || self.format == OutputFormat::Transcript;
        let mut status = Status::Done;
        let mut lines = Lines::new(input).map_err(cannot_read)?;
        for number in 1.. {
            let Some(read) = lines.next_line() else { break };
            let raw = match read {
                Err(SourceError::Io(error)) => return Err(cannot_read(error)),
                read => read.map_err(Error::from),
            };
            let line = Line::new(raw.as_deref().unwrap_or(""));
            let outcome = match &raw {
                Ok(_) if line.is_blank() && line.id().is_none() && self.format != OutputFormat::Host => {
                    continue;
                }
                Ok(_) => self.table.execute_line(&line),
                Err(error) => Err(error.clone()),
            };
            self.write(output, number, &line, &outcome)?;
            let failure = outcome.as_ref().err().filter(|_| is_read);
            let report = failure.map(|error| self.report(number, line.text(), error));
            if self.live || report.is_some() {
                output.flush()?;
            }
            self.faults.check_started()?;
            report.into_iter().for_each(&mut *on_report);
            match outcome {
                Ok(reply) if reply.is_quit() => break,
                Ok(_) => watch(&mut self.table, &line)?,
                Err(error) => {
                    let unreadable = error.code() == Code::Encoding && !self.live;
                    status = status.max(if unreadable { Status::Unusable } else { Status::Failed });
                    if self.keep_going {
                        continue;
                    }
                    // In a file that is no text, every line would be listed.
                    if self.is_finite && !unreadable {
                        self.report_unreadable(&mut lines, number, on_report);
                    }
                    break;
                }
            }
        }
        output.flush()?;
        Ok(status.max(self.faults.status()))
    }

    /// Reports the lines after the one that `failed` which could not have been read either. None of them is run.
    fn report_unreadable(
        &mut self,
        lines: &mut Lines<impl Read>,
        failed: u64,
        on_report: &mut dyn FnMut(String),
    ) {
        /// Past this many, the file is probably no script.
        const MOST: usize = 100;

        let mut reported = 0;
        for (number, text) in (failed + 1..).zip(lines.map_while(Result::ok)) {
            let line = Line::new(&text);
            match self.table.proofread(&line) {
                Proofread::Readable => {}
                Proofread::Last => return,
                Proofread::Unreadable(_) if reported == MOST => {
                    return on_report(format!(
                        "{}:{number}: more lines from here on cannot be read",
                        self.source
                    ));
                }
                Proofread::Unreadable(error) => {
                    on_report(self.report(number, line.text(), &error));
                    reported += 1;
                }
            }
        }
    }

    fn write(
        &self,
        output: &mut impl Write,
        number: u64,
        line: &Line<'_>,
        outcome: &Result<Reply, Error>,
    ) -> io::Result<()> {
        if self.format == OutputFormat::Transcript {
            match (line.hosted(), printable(line.text().trim())) {
                (Some(name), text) => writeln!(output, "> {}: {text}", name.written())?,
                (None, text) if text.is_empty() => {}
                (None, text) => {
                    ["> ", &text, "\n"].iter().try_for_each(|part| output.write_all(part.as_bytes()))?
                }
            }
            return outcome.as_ref().map_or(Ok(()), |reply| write!(output, "{reply}"));
        }
        if self.format == OutputFormat::Host {
            serde_json::to_writer(&mut *output, &self.table.for_a_host(number, line, outcome))?;
        } else {
            // A file's transcript may be golden, so there an `id` is echoed only under `--host`.
            let id = line.id().filter(|_| self.live).cloned();
            serde_json::to_writer(&mut *output, &json_line::<String>(number, id, outcome))?;
        }
        writeln!(output)
    }

    fn report(&self, number: u64, line: &str, error: &Error) -> String {
        let heading = format!("{}:{number}:{}: error ({})", self.source, error.column(), error.code());
        if line.is_empty() {
            return format!("{heading}: {error}");
        }
        format!("{heading}\n{}\n{error}", point_at(line, error.column()))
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

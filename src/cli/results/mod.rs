//! Tests that have passed or failed, as `uno test` and `uno check-engine` report them.

mod junit;

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Duration;

use super::failure::{Failure, Status};
use crate::host::files::{Access, write_atomically};
use crate::language::printable;

#[derive(clap::Args)]
pub(super) struct ReportFlags {
    /// Also write the results to this file, as JUnit XML
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,
}

pub(super) struct Checked {
    pub name: String,
    pub verdict: TestVerdict,
    pub time: Duration,
}

pub(super) enum TestVerdict {
    Passed,
    Blessed,
    Failed {
        /// The cause in one line.
        summary: String,
        report: String,
    },
}

impl TestVerdict {
    pub(super) fn failed(cause: String) -> Self {
        Self::Failed { summary: cause.clone(), report: cause }
    }

    const fn is_failure(&self) -> bool {
        matches!(self, Self::Failed { .. })
    }
}

impl Checked {
    pub(super) fn tell(&self, output: &mut impl Write) -> io::Result<()> {
        match &self.verdict {
            TestVerdict::Passed => Ok(()),
            TestVerdict::Blessed => writeln!(output, "blessed {}", self.name),
            TestVerdict::Failed { report, .. } => {
                writeln!(output, "FAILED {}", self.name)?;
                report.lines().try_for_each(|line| writeln!(output, "{}", printable(line)))
            }
        }
    }
}

impl ReportFlags {
    /// Fails before any work is done, if the report could not be written.
    pub(super) fn check(&self) -> Result<(), Failure> {
        self.junit.as_deref().map_or(Ok(()), junit::check_path)
    }

    /// Writes the report and the totals. With no test at all, nothing has passed.
    pub(super) fn conclude(&self, results: &[Checked], output: &mut impl Write) -> Result<Status, Failure> {
        if let Some(path) = &self.junit {
            let written = junit::report(results).and_then(|xml| write_atomically(path, &xml, Access::Usual));
            written.map_err(|error| Failure::cannot_write(path, &error))?;
        }
        let failed = results.iter().filter(|result| result.verdict.is_failure()).count();
        writeln!(output, "{} passed, {failed} failed", results.len() - failed)?;
        Ok(Status::failed_if(failed > 0 || results.is_empty()))
    }
}

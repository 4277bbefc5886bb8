//! `uno test`: scripts against their transcripts.

mod junit;

use std::collections::BTreeSet;
use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use rayon::prelude::*;
use similar::TextDiff;
use walkdir::WalkDir;

use super::batch::{OutputFormat, ScriptRun};
use super::common::Common;
use super::failure::{Failure, Status};
use crate::bots::interrupt::Interrupt;
use crate::host::files::{Access, Storage, open_regular, read_text, write_atomically};
use crate::language::Venue;
use crate::language::{printable, shown};
use crate::study::sim::thread_pool;

#[derive(clap::Args)]
pub(super) struct TestArgs {
    /// Scripts, or folders to search for NAME.uno and NAME.out
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Take only the scripts whose path contains this text
    #[arg(long, value_name = "TEXT")]
    filter: Option<String>,
    /// Rewrite the transcripts of the scripts that run without a failure
    #[arg(long)]
    bless: bool,
    /// How many scripts to run at once [default: one a core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// Also write the results to this file, as JUnit XML
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,
}

struct Checked {
    script: PathBuf,
    verdict: TestVerdict,
    time: Duration,
}

enum TestVerdict {
    Passed,
    Blessed,
    Failed {
        /// The cause in one line.
        summary: String,
        report: String,
    },
}

impl TestVerdict {
    fn failed(cause: String) -> Self {
        Self::Failed { summary: cause.clone(), report: cause }
    }

    const fn is_failure(&self) -> bool {
        matches!(self, Self::Failed { .. })
    }
}

pub(super) fn run(options: &TestArgs, common: &Common) -> Result<Status, Failure> {
    options.junit.as_deref().map_or(Ok(()), junit::check_path)?;
    let scripts = Vec::from_iter(find(options)?);
    let check_one = |script: PathBuf| {
        let began = Instant::now();
        let verdict = check(&script, options.bless, common)?;
        Ok(Checked { script, verdict, time: began.elapsed() })
    };
    let results: Vec<Result<Checked, Failure>> = thread_pool(options.threads)?
        .install(|| scripts.into_par_iter().with_max_len(1).map(check_one).collect());

    // Only now is anything told, in the order of the paths, so that the threads leave no trace.
    let mut output = io::stdout().lock();
    let mut checked = Vec::new();
    for result in results {
        let result = result?;
        tell(&result, &mut output)?;
        checked.push(result);
    }
    if checked.is_empty() {
        writeln!(output, "FAILED: no script was found; a script is a file called NAME.uno")?;
    }
    if let Some(path) = &options.junit {
        let written = junit::report(&checked).and_then(|xml| write_atomically(path, &xml, Access::Usual));
        written.map_err(|error| Failure::file("write", path, error))?;
    }
    let failed = checked.iter().filter(|result| result.verdict.is_failure()).count();
    writeln!(output, "{} passed, {failed} failed", checked.len() - failed)?;
    Ok(Status::failed_if(failed > 0 || checked.is_empty()))
}

fn tell(result: &Checked, output: &mut impl Write) -> io::Result<()> {
    match &result.verdict {
        TestVerdict::Passed => Ok(()),
        TestVerdict::Blessed => writeln!(output, "blessed {}", shown(&result.script)),
        TestVerdict::Failed { report, .. } => {
            writeln!(output, "FAILED {}", shown(&result.script))?;
            report.lines().try_for_each(|line| writeln!(output, "{}", printable(line)))
        }
    }
}

/// Every script that is there, or that a transcript says should be.
fn find(options: &TestArgs) -> Result<BTreeSet<PathBuf>, Failure> {
    let mut scripts = BTreeSet::new();
    for root in &options.paths {
        for entry in WalkDir::new(root) {
            let unreadable = |error: walkdir::Error| {
                let cause = error.io_error().map_or_else(|| error.to_string(), io::Error::to_string);
                Failure::file("read", error.path().unwrap_or(root), cause)
            };
            let path = entry.map_err(unreadable)?.into_path();
            if path.is_file()
                && path.extension().is_some_and(|extension| extension == "uno" || extension == "out")
            {
                scripts.insert(path.with_extension("uno"));
            }
        }
    }
    scripts.retain(|path| options.filter.as_ref().is_none_or(|text| path.to_string_lossy().contains(text)));
    Ok(scripts)
}

fn check(script: &Path, bless: bool, common: &Common) -> Result<TestVerdict, Failure> {
    let golden = script.with_extension("out");
    if !script.is_file() {
        let fix = "delete it or restore the script";
        return Ok(TestVerdict::failed(format!("{} is an orphan: it has no script; {fix}", shown(&golden))));
    }
    let actual = match transcribe(script, common)? {
        Ok(transcript) => transcript,
        Err(failed) => return Ok(failed),
    };
    let expected = match open_regular(&golden).and_then(|file| read_text(file.bytes)) {
        Ok(text) => Some(text),
        Err(error) if error.kind() == io::ErrorKind::NotFound => None,
        Err(error) => return Err(Failure::file("read", &golden, error)),
    };
    if expected.as_ref() == Some(&actual) {
        return Ok(TestVerdict::Passed);
    }
    if let Some(kind) = expected.as_deref().and_then(|text| other_kind(text, OutputFormat::of(common))) {
        return Ok(TestVerdict::failed(format!(
            "{} {kind}, or delete the file to bless a new one",
            shown(&golden)
        )));
    }
    if bless {
        let written = write_atomically(&golden, &actual, Access::Usual);
        return written
            .map(|()| TestVerdict::Blessed)
            .map_err(|error| Failure::file("write", &golden, error));
    }
    Ok(match expected {
        Some(expected) => difference(&golden, &expected, &actual),
        None => TestVerdict::failed(format!("{} is missing; `--bless` writes it", shown(&golden))),
    })
}

/// The transcript of `script`, or the verdict on a run that fails.
fn transcribe(script: &Path, common: &Common) -> Result<Result<String, TestVerdict>, Failure> {
    let file = File::open(script).map_err(|error| Failure::file("read", script, error))?;
    let (table, faults) = common.table(Some(0), &Interrupt::default(), Venue::Script)?;
    let table = table.with_storage(Storage::scratch(script.parent().map(Path::to_owned)));
    let source = shown(script);
    let batch = ScriptRun { faults, format: OutputFormat::of(common), ..ScriptRun::plain(table, &source) };
    let mut transcript = Vec::new();
    let mut report = "an outside bot failed".to_owned();
    if batch.run(file, &mut transcript, &mut |failure| report = failure)? == Status::Done {
        return Ok(Ok(String::from_utf8_lossy(&transcript).into_owned()));
    }
    // The line and the caret under it are indented.
    let sentences: Vec<&str> = report.lines().filter(|line| !line.starts_with(' ')).take(2).collect();
    Ok(Err(TestVerdict::Failed { summary: sentences.join(": "), report }))
}

/// What `text` is and how to go on, unless it is empty or a transcript in `format`.
fn other_kind(text: &str, format: OutputFormat) -> Option<&'static str> {
    let has_line = |start: &str| text.lines().any(|line| line.starts_with(start));
    let is_text = has_line("> ");
    let is_json = has_line(r#"{"line":"#);
    match format {
        OutputFormat::Json if is_text => Some("is a transcript in text; leave out `--json`"),
        OutputFormat::Transcript if is_json => Some("is a transcript in JSON; add `--json`"),
        _ if is_text || is_json || text.trim().is_empty() => None,
        _ => Some("is not a transcript; rename the script"),
    }
}

fn difference(golden: &Path, expected: &str, actual: &str) -> TestVerdict {
    let same = expected.lines().zip(actual.lines()).take_while(|(one, other)| one == other).count();
    let [wanted, found] = [expected, actual]
        .map(|text| text.lines().nth(same).map_or("nothing".to_owned(), |line| format!("`{line}`")));
    // Past the limit the diff is still right, only longer.
    let diff = TextDiff::configure().timeout(Duration::from_secs(2)).diff_lines(expected, actual);
    TestVerdict::Failed {
        summary: format!("{}:{}: expected {wanted}, but got {found}", shown(golden), same + 1),
        report: diff.unified_diff().header(&shown(golden), "actual").to_string(),
    }
}

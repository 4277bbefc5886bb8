//! `uno test`: scripts against their transcripts.

mod junit;

use std::collections::BTreeSet;
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use rayon::prelude::*;
use similar::TextDiff;
use walkdir::WalkDir;

use super::batch::{Batch, Format, Report};
use super::common::Common;
use super::failure::{Failure, Status, warn};
use crate::files::{Access, Storage, open_regular, write_atomically};
use crate::interrupt::Interrupt;
use crate::language::{decode, printable, shown};
use crate::sim::thread_pool;
use crate::table::Company;

#[derive(clap::Args)]
pub(super) struct Options {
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
    verdict: Verdict,
    warnings: Vec<String>,
    time: Duration,
}

enum Verdict {
    Passed,
    Blessed,
    Failed(String),
}

pub(super) fn run(options: &Options, common: &Common) -> Result<Status, Failure> {
    let scripts = Vec::from_iter(find(options)?);
    let check_one = |script: PathBuf| {
        let began = Instant::now();
        let mut warnings = Vec::new();
        let verdict = check(&script, options.bless, common, &mut warnings)?;
        Ok(Checked { script, verdict, warnings, time: began.elapsed() })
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
    let failed = checked.iter().filter(|result| matches!(result.verdict, Verdict::Failed(_))).count();
    writeln!(output, "{} passed, {failed} failed", checked.len() - failed)?;
    Ok(Status::failed_if(failed > 0 || checked.is_empty()))
}

fn tell(result: &Checked, output: &mut impl Write) -> io::Result<()> {
    result.warnings.iter().for_each(warn);
    match &result.verdict {
        Verdict::Passed => Ok(()),
        Verdict::Blessed => writeln!(output, "blessed {}", shown(&result.script)),
        Verdict::Failed(why) => {
            writeln!(output, "FAILED {}", shown(&result.script))?;
            why.lines().try_for_each(|line| writeln!(output, "{}", printable(line)))
        }
    }
}

/// Every script that is there, or that a transcript says should be.
fn find(options: &Options) -> Result<BTreeSet<PathBuf>, Failure> {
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

/// A golden transcript, whichever encoding and line ending an editor or a shell has given it.
fn read_transcript(path: &Path) -> io::Result<String> {
    let mut bytes = Vec::new();
    decode(open_regular(path)?.bytes)?.read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).replace("\r\n", "\n"))
}

fn check(
    script: &Path,
    bless: bool,
    common: &Common,
    warnings: &mut Vec<String>,
) -> Result<Verdict, Failure> {
    let golden = script.with_extension("out");
    if !script.is_file() {
        return Ok(Verdict::Failed(format!(
            "{} is an orphan: it has no script; delete it or restore the script",
            shown(&golden)
        )));
    }
    let file = File::open(script).map_err(|error| Failure::file("read", script, error))?;
    let (table, faults) = common.table(Some(0), &Interrupt::default(), Company::Script)?;
    let table = table.with_storage(Storage::scratch(script.parent().map(Path::to_owned)));
    let mut transcript = Vec::new();
    let mut failure = "an outside bot failed".to_owned();
    let batch = Batch {
        table,
        faults,
        source: &shown(script),
        format: Format::of(common),
        keep_going: false,
        live: false,
    };
    let mut note = |report: Report| match report {
        Report::Failure(text) => failure = text,
        Report::Warning(text) => warnings.push(text),
    };
    if batch.run(file, &mut transcript, &mut note)? != Status::Done {
        return Ok(Verdict::Failed(failure));
    }
    let actual = String::from_utf8_lossy(&transcript);
    let expected = match read_transcript(&golden) {
        Ok(text) => Some(text),
        Err(error) if error.kind() == io::ErrorKind::NotFound => None,
        Err(error) => return Err(Failure::file("read", &golden, error)),
    };
    Ok(match expected {
        Some(expected) if expected == actual => Verdict::Passed,
        _ if bless => {
            write_atomically(&golden, &actual, Access::Usual)
                .map_err(|error| Failure::file("write", &golden, error))?;
            Verdict::Blessed
        }
        None => Verdict::Failed(format!("{} is missing; `--bless` writes it", shown(&golden))),
        Some(expected) => {
            // Past the limit the diff is still right, only longer.
            let diff =
                TextDiff::configure().timeout(Duration::from_secs(2)).diff_lines(expected.as_str(), &*actual);
            Verdict::Failed(diff.unified_diff().header(&shown(&golden), "actual").to_string())
        }
    })
}

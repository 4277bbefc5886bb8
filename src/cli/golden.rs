//! `uno test`: scripts against their transcripts.

use std::collections::BTreeSet;
use std::fs::File;
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use rayon::prelude::*;
use similar::TextDiff;
use walkdir::WalkDir;

use super::batch::{OutputFormat, ScriptRun};
use super::common::Common;
use super::failure::{Failure, Status};
use super::faults::Faults;
use super::results::{Checked, ReportFlags, TestVerdict};
use crate::bots::interrupt::Interrupt;
use crate::host::files::{Access, Storage, open_regular, read_text, write_atomically};
use crate::host::local::Table;
use crate::language::{Locale, Venue, printable, shown};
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
    /// Show each changed transcript, and ask whether to accept it
    #[arg(long, conflicts_with = "bless")]
    review: bool,
    /// How many scripts to run at once [default: one a core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    #[command(flatten)]
    report: ReportFlags,
}

/// How a script did, and the transcript that would make it pass, if there is one.
struct Tested {
    script: PathBuf,
    checked: Checked,
    new_transcript: Option<String>,
}

pub(super) fn run(options: &TestArgs, common: &Common) -> Result<Status, Failure> {
    options.report.check()?;
    let pool = thread_pool(options.threads)?;
    // Every script would wait for the catalogue, so it is read while they are looked for.
    pool.spawn(|| Locale::ENGLISH.read_ahead());
    let scripts = Vec::from_iter(find(&options.paths, options.filter.as_deref())?);
    let check_one = |script: PathBuf| {
        let began = Instant::now();
        let (verdict, new_transcript) = check(&script, common)?;
        let checked = Checked { name: shown(&script), verdict, time: began.elapsed() };
        let mut tested = Tested { script, checked, new_transcript };
        if options.bless {
            tested.bless()?;
        }
        Ok(tested)
    };
    let results: Vec<Result<Tested, Failure>> =
        pool.install(|| scripts.into_par_iter().with_max_len(1).map(check_one).collect());

    // Only now is anything told, in the order of the paths, so that the threads leave no trace.
    let mut output = io::stdout().lock();
    let mut checked = Vec::new();
    let mut is_reviewing = options.review;
    for result in results {
        let mut tested = result?;
        tested.checked.tell(&mut output)?;
        if is_reviewing && tested.new_transcript.is_some() {
            is_reviewing = tested.review(&mut output)?;
        }
        checked.push(tested.checked);
    }
    if checked.is_empty() {
        writeln!(output, "FAILED: no script was found; a script is a file called NAME.uno")?;
    }
    options.report.conclude(&checked, &mut output)
}

impl Tested {
    fn bless(&mut self) -> Result<(), Failure> {
        let Some(transcript) = self.new_transcript.take() else { return Ok(()) };
        let golden = self.script.with_extension("out");
        write_atomically(&golden, &transcript, Access::Usual)
            .map_err(|error| Failure::cannot_write(&golden, &error))?;
        self.checked.verdict = TestVerdict::Blessed;
        Ok(())
    }

    /// Asks whether to take the new transcript, and tells whether to ask about any more.
    fn review(&mut self, output: &mut impl Write) -> Result<bool, Failure> {
        if !self.script.with_extension("out").exists() {
            let lines = self.new_transcript.iter().flat_map(|transcript| transcript.lines());
            lines.into_iter().try_for_each(|line| writeln!(output, "+{}", printable(line)))?;
        }
        loop {
            write!(output, "Accept this transcript? (yes, no or quit) ")?;
            output.flush()?;
            let answer = io::stdin().lines().next().and_then(Result::ok).unwrap_or_else(|| "quit".to_owned());
            if !io::stdin().is_terminal() {
                writeln!(output)?;
            }
            match answer.trim().to_lowercase().as_str() {
                "y" | "yes" | "a" | "accept" => break,
                "n" | "no" | "r" | "reject" | "s" | "skip" => return Ok(true),
                "q" | "quit" => return Ok(false),
                _ => {}
            }
        }
        self.bless()?;
        self.checked.tell(output)?;
        Ok(true)
    }
}

/// Every script that is there, or that a transcript says should be.
pub(super) fn find(paths: &[PathBuf], filter: Option<&str>) -> Result<BTreeSet<PathBuf>, Failure> {
    let mut scripts = BTreeSet::new();
    for root in paths {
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
    scripts.retain(|path| filter.is_none_or(|text| path.to_string_lossy().contains(text)));
    Ok(scripts)
}

/// The verdict, and the new transcript if that is all that is wrong.
fn check(script: &Path, common: &Common) -> Result<(TestVerdict, Option<String>), Failure> {
    let golden = script.with_extension("out");
    let failed = |cause: &str| TestVerdict::failed(format!("{} {cause}", shown(&golden)));
    if !script.is_file() {
        return Ok((failed("is an orphan: it has no script; delete it or restore the script"), None));
    }
    let actual = match transcribe(script, common)? {
        Ok(transcript) => transcript,
        Err(failed) => return Ok((failed, None)),
    };
    let expected = match open_regular(&golden).and_then(|file| read_text(file.bytes)) {
        Ok(text) => text,
        Err(error) if error.kind() == io::ErrorKind::NotFound => {
            return Ok((failed("is missing; `--bless` writes it"), Some(actual)));
        }
        Err(error) => return Err(Failure::cannot_read(&golden, &error)),
    };
    if expected == actual {
        return Ok((TestVerdict::Passed, None));
    }
    Ok(match other_kind(&expected, OutputFormat::of(common)) {
        Some(kind) => (failed(&format!("{kind}, or delete the file to bless a new one")), None),
        None => (difference(&golden, &expected, &actual), Some(actual)),
    })
}

/// A table on which `script` can write no file.
pub(super) fn test_table(script: &Path, common: &Common) -> Result<(Table, Arc<Faults>), Failure> {
    let (table, faults) = common.table(Some(0), &Interrupt::default(), Venue::Script)?;
    Ok((table.with_storage(Storage::scratch(script.parent().map(Path::to_owned))), faults))
}

/// The transcript of `script`, or the verdict on a run that fails.
fn transcribe(script: &Path, common: &Common) -> Result<Result<String, TestVerdict>, Failure> {
    let file = File::open(script).map_err(|error| Failure::cannot_read(script, &error))?;
    let (table, faults) = test_table(script, common)?;
    let source = shown(script);
    let batch = ScriptRun { faults, format: OutputFormat::of(common), ..ScriptRun::plain(table, &source) };
    let mut transcript = Vec::new();
    let mut reports = Vec::new();
    if batch.run(file, &mut transcript, &mut |failure| reports.push(failure))? == Status::Done {
        return String::from_utf8(transcript).map(Ok).map_err(Failure::call);
    }
    let report = if reports.is_empty() { "an outside bot failed".to_owned() } else { reports.join("\n") };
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

//! Results as JUnit XML, which CI services display.

use std::io;
use std::path::Path;

use quick_xml::Writer;
use quick_xml::events::{BytesDecl, BytesText, Event};

use super::{Checked, TestVerdict};
use crate::cli::failure::Failure;
use crate::host::files::check_kind;
use crate::language::printable;

/// `text` without the characters that XML cannot hold.
fn clean(text: &str) -> String {
    let lines: Vec<_> = text.lines().map(printable).collect();
    lines.join("\n").replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}")
}

/// Fails if `path` is anything but a report, as it is when the name was forgotten before a list of scripts.
pub(super) fn check_path(path: &Path) -> Result<(), Failure> {
    if path.extension().is_some_and(|end| end == "uno" || end == "out") {
        let cause = "`--junit` takes the name of its report first, as in `--junit results.xml`";
        return Err(Failure::file("write", path, cause));
    }
    let is_report = |old: &str| old.starts_with('<') && old.contains("<testsuite");
    check_kind(path, "a JUnit report", is_report).map_err(|error| Failure::cannot_write(path, &error))
}

pub(super) fn report(results: &[Checked]) -> io::Result<String> {
    let failures = results.iter().filter(|result| result.verdict.is_failure()).count();
    let counts = [("tests", results.len()), ("failures", failures), ("errors", 0)];
    let counts = counts.map(|(name, count)| (name, count.to_string()));
    let counts = counts.iter().map(|(name, count)| (*name, count.as_str()));
    let mut xml = Writer::new_with_indent(Vec::new(), ' ', 2);
    xml.write_event(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None)))?;
    xml.create_element("testsuites").with_attributes(counts.clone()).write_inner_content(|xml| {
        let suite = xml.create_element("testsuite").with_attribute(("name", "uno")).with_attributes(counts);
        suite
            .write_inner_content(|xml| results.iter().try_for_each(|result| write_case(xml, result)))
            .map(drop)
    })?;
    Ok(String::from_utf8_lossy(&xml.into_inner()).into_owned() + "\n")
}

fn write_case(xml: &mut Writer<Vec<u8>>, result: &Checked) -> io::Result<()> {
    let name = clean(&result.name);
    let time = format!("{:.3}", result.time.as_secs_f64());
    let case = xml.create_element("testcase").with_attributes([
        ("classname", "uno"),
        ("name", &name),
        ("time", &time),
    ]);
    match &result.verdict {
        TestVerdict::Passed | TestVerdict::Blessed => case.write_empty().map(drop),
        TestVerdict::Failed { summary, report } => {
            let write_failure = |xml: &mut Writer<Vec<u8>>| {
                let failure = xml.create_element("failure").with_attribute(("message", &*clean(summary)));
                failure.write_text_content(BytesText::new(&clean(report))).map(drop)
            };
            case.write_inner_content(write_failure).map(drop)
        }
    }
}

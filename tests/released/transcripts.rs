//! A script's transcript is the same byte for byte, except for the wording of refusals.

use std::fs;

use uno::{RuleSet, Table};

/// `line` up to the wording of its refusal, if it has one.
fn without_wording(line: &str) -> String {
    if let Some((start, rest)) = line.split_once(r#""message":"#) {
        return format!("{start}{}", &rest[rest.rfind(r#""column""#).unwrap()..]);
    }
    match line.split_once("): ") {
        Some((code, _)) if line.starts_with("Refused (") => code.to_owned(),
        _ => line.to_owned(),
    }
}

#[track_caller]
fn assert_same(actual: &str, expected: &str) {
    for (number, (actual, expected)) in (1..).zip(actual.lines().zip(expected.lines())) {
        assert_eq!(without_wording(actual), without_wording(expected), "line {number}");
    }
    assert_eq!(actual.lines().count(), expected.lines().count());
}

#[test]
fn transcripts_are_the_same_as_text_and_as_json() {
    for script in crate::scripts("transcripts") {
        println!("{}", script.display());
        let mut table = Table::new(RuleSet::Classic, Some(0)).in_memory();
        let mut text = String::new();
        let mut json = String::new();
        for (number, line) in (1..).zip(fs::read_to_string(&script).unwrap().lines()).skip(1) {
            let reply = table.execute(line).unwrap_or_else(|error| panic!("{number}: {line}: {error}"));
            let fields = serde_json::to_string(&reply).unwrap();
            text += &format!("> {}\n{reply}", line.trim_end());
            json += &format!("{{\"line\":{number},\"ok\":true,{}\n", &fields[1..]);
        }
        assert_same(&text, &fs::read_to_string(script.with_extension("out")).unwrap());
        assert_same(&json, &fs::read_to_string(script.with_extension("jsonl")).unwrap());
    }
}

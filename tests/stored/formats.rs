//! Games saved by a release open whole. The files in `saves` are never changed or removed.

use std::fs;
use std::path::PathBuf;

use serde_json::{Value, json};
use uno::{RuleSet, Table};

fn saves() -> Vec<PathBuf> {
    let entries = fs::read_dir("tests/stored/saves").unwrap();
    let mut saves: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    saves.retain(|path| path.extension().unwrap() == "uno");
    saves.sort();
    assert!(saves.len() >= 8);
    saves
}

/// Replies may gain fields, so only those expected are compared.
fn assert_has(actual: &Value, expected: &Value) {
    match expected {
        Value::Object(fields) => fields.iter().for_each(|(name, value)| assert_has(&actual[name], value)),
        Value::Array(items) => {
            assert_eq!(actual.as_array().unwrap().len(), items.len());
            items.iter().enumerate().for_each(|(index, item)| assert_has(&actual[index], item));
        }
        _ => assert_eq!(actual, expected),
    }
}

fn run<'a>(lines: impl IntoIterator<Item = &'a str>) -> Table {
    let mut table = Table::new(RuleSet::Party, None);
    for line in lines {
        table.execute(line).unwrap_or_else(|error| panic!("{line}: {error}"));
    }
    table
}

#[test]
fn a_game_of_version_1_loads_runs_as_a_script_and_saves_again() {
    for save in saves() {
        println!("{}", save.display());
        let expected = fs::read_to_string(save.with_extension("json")).unwrap();
        let expected: Value = serde_json::from_str(&expected).unwrap();
        let loaded = run([format!("load {}", save.display()).as_str()]);
        // Only `load` reads the longest lines.
        let text = fs::read_to_string(&save).unwrap();
        let as_script = text.lines().all(|line| line.len() <= 4096).then(|| run(text.lines()));
        let saved_again = run(loaded.saved_game().lines());
        for mut table in [loaded, saved_again].into_iter().chain(as_script) {
            assert_eq!(json!(table.execute("deck show").unwrap())["data"]["cards"], expected["deck"]);
            assert_has(&json!(table.execute("state").unwrap())["data"], &expected["state"]);
        }
    }
}

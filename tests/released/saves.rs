//! Games saved by a release open whole.

use std::fs;

use serde_json::{Value, json};
use uno::{RuleSet, Table};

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
    for save in crate::scripts("saves") {
        println!("{}", save.display());
        let expected = fs::read_to_string(save.with_extension("json")).unwrap();
        let expected: Value = serde_json::from_str(&expected).unwrap();
        let loaded = run([format!("load {}", save.display()).as_str()]);
        let as_script = run(fs::read_to_string(&save).unwrap().lines());
        let saved_again = run(loaded.saved_game().lines());
        for mut table in [loaded, as_script, saved_again] {
            assert_eq!(json!(table.execute("deck show").unwrap())["data"]["cards"], expected["deck"]);
            assert_has(&json!(table.execute("state").unwrap())["data"], &expected["state"]);
        }
    }
}

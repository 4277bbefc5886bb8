//! The manual and the golden scripts leave nothing out.

use std::fs;

use uno::rules::{RuleOption, Values};
use uno::{Code, RuleSet, Rules};
use walkdir::WalkDir;

fn page(name: &str) -> String {
    fs::read_to_string(format!("docs/{name}.md")).unwrap()
}

#[test]
fn every_value_of_every_option_has_a_golden_script() {
    let paths = WalkDir::new("scripts").into_iter().map(|entry| entry.unwrap().into_path());
    let scripts: String = paths
        .filter(|path| path.extension().is_some_and(|end| end == "uno"))
        .map(|path| fs::read_to_string(path).unwrap())
        .collect();
    let is_set = |setting: String| scripts.lines().any(|line| line.starts_with(&setting));
    for option in RuleOption::ALL {
        assert!(is_set(format!("set {} ", option.name())), "no script sets {}", option.name());
        if let Values::Words(words) = option.values() {
            let unusual = words.iter().filter(|(word, _)| *word != option.get(&Rules::default()));
            unusual.for_each(|(word, _)| {
                assert!(is_set(format!("set {} {word}", option.name())), "{} {word}", option.name())
            });
        }
    }
}

#[test]
fn every_refusal_in_our_scripts_names_its_code() {
    let paths = WalkDir::new("scripts").into_iter().map(|entry| entry.unwrap().into_path());
    for script in paths.filter(|path| path.extension().is_some_and(|end| end == "uno")) {
        let text = fs::read_to_string(&script).unwrap();
        assert_eq!(
            text.lines().find(|line| line.starts_with('!') && !line.starts_with("! (")),
            None,
            "{script:?}"
        );
    }
}

#[test]
fn the_table_of_options_is_that_of_the_code() {
    for option in RuleOption::ALL {
        let values: Vec<_> = RuleSet::ALL.iter().map(|&set| option.get(&Rules::new(set))).collect();
        let row = format!("| `{}` | {} | {} |", option.name(), option.values(), values.join(" | "));
        assert!(page("rules").contains(&row), "{row}");
    }
}

#[test]
fn every_error_code_is_documented() {
    Code::ALL.iter().for_each(|code| assert!(page("json").contains(&format!("| `{code}` |")), "{code}"));
}

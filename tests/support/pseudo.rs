//! Looking for English in the pseudo-language, and for what a test has not reached.

use std::fs;

use uno::Code;

/// The parts of the tour of events and refusals, each of which starts from an empty table.
pub fn tour() -> Vec<Vec<String>> {
    let script = fs::read_to_string("scripts/languages/tour.uno").unwrap();
    let is_command = |line: &&str| !line.is_empty() && !line.starts_with('#');
    let commands = |part: &str| part.lines().filter(is_command).map(str::to_owned).collect();
    script.split("\nreset\n").map(commands).collect()
}

/// The events of the game that the manual lists, less those that were `seen`.
pub fn events_besides(seen: &[String]) -> Vec<String> {
    let manual = fs::read_to_string("docs/json.md").unwrap();
    let of_the_game = manual.split("\n## ").find(|part| part.starts_with("Events of the game")).unwrap();
    let listed = of_the_game.lines().filter_map(|row| row.strip_prefix("| `")?.split('`').next());
    listed.map(str::to_owned).filter(|event| !seen.contains(event)).collect()
}

/// The codes of refusals that `text` does not have in brackets, with a space between each two.
pub fn codes_besides(text: &str) -> String {
    let unseen = Code::ALL.iter().map(|code| code.name()).filter(|code| !text.contains(&format!("({code})")));
    Vec::from_iter(unseen).join(" ")
}

#[track_caller]
pub fn assert_no_english(text: &str, known: &str) {
    // A quoted command may be wrapped.
    let prose: String = text.split('`').step_by(2).collect();
    let leaks = Vec::from_iter(prose.lines().filter(|line| !english_in(line, known).is_empty()));
    assert!(leaks.is_empty(), "{}", leaks.join("\n"));
    assert!(text.matches('ⓔ').count() > 30, "{text}");
}

/// The plain words in `text` of the pseudo-language, but for the `known` ones and those that no language translates.
pub fn english_in(text: &str, known: &str) -> Vec<String> {
    let words = |text: &str| -> Vec<String> {
        let words = text.split(|c: char| !c.is_ascii_alphabetic()).filter(|word| word.len() > 1);
        words.map(str::to_lowercase).collect()
    };
    let options =
        uno::rules::RuleOption::ALL.iter().map(|option| format!("{} {}", option.name(), option.values()));
    let sets = uno::RuleSet::ALL.iter().map(ToString::to_string);
    let codes = Code::ALL.iter().map(|code| format!("({code})"));
    let names = Vec::from_iter(options.chain(sets)).join(" ");
    let kept = words(&format!("{known} {names} uno random basic"));
    let text = codes.fold(text.to_owned(), |text, code| text.replace(&code, ""));
    // What is between backticks is a command, or was typed.
    let prose = text.split('`').step_by(2).flat_map(words);
    prose.filter(|word| !kept.contains(word)).collect()
}

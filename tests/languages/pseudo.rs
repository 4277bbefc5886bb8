//! Every script is played in the pseudo-language, which leaves no plain word but those that are in no catalogue.

use std::collections::BTreeSet;
use std::fs;

use serde_json::Value;
use uno::{HostedTable, RuleSet, Table};
use walkdir::WalkDir;

use crate::support::pseudo::{english_in, events_besides};

/// The answers to these are commands, or name those that only scripts use.
const IN_THE_GRAMMAR: [&str; 7] = ["legal", "position", "box", "expect", "help", "deck", "view"];

fn pseudo_table() -> Table {
    let mut table = Table::new(RuleSet::Classic, Some(0)).in_memory();
    table.execute("language en-XA").unwrap();
    table
}

/// The words of a script that name its players, its own cards and its files.
fn own_words(script: &str) -> String {
    let names_something = |line: &&str| {
        let verbs = ["players", "join", "rename", "name", "define", "save", "load", "kick", "bot", "expect"];
        line.split([' ', '"']).any(|word| verbs.contains(&word)) || line.starts_with('{')
    };
    let lines =
        script.lines().map(|line| line.split(" # ").next().unwrap()).filter(|line| !line.starts_with('#'));
    lines.filter(names_something).map(|line| line.split('=').next().unwrap()).collect::<Vec<_>>().join(" ")
}

#[test]
fn no_english_shows_in_a_transcript_or_in_the_text_for_people() {
    let mut leaks = BTreeSet::new();
    let mut events = Vec::new();
    let paths = WalkDir::new("scripts").into_iter().map(|entry| entry.unwrap().into_path());
    for path in paths.filter(|path| path.extension().is_some_and(|end| end == "uno")) {
        let script = fs::read_to_string(&path).unwrap();
        if ["rules simple", "new simple", "\nlanguage "].iter().any(|fixed| script.contains(fixed)) {
            continue;
        }
        let (mut table, mut host) = (pseudo_table(), HostedTable::new(pseudo_table()));
        let mut known = own_words(&script);
        for line in script.lines() {
            let transcript = table.execute(line).map_or_else(|error| error.to_string(), |it| it.to_string());
            let reply: Value = serde_json::from_str(&host.answer(line)).unwrap();
            let told = reply["events"].as_array().into_iter().flatten();
            events.extend(told.map(|event| event["type"].as_str().unwrap().to_owned()));
            known.extend(
                table.players().chain(host.table().players()).map(|player| format!(" {}", player.name)),
            );
            known = Vec::from_iter(BTreeSet::from_iter(known.split(' '))).join(" ");
            if line.split(' ').any(|word| IN_THE_GRAMMAR.contains(&word)) {
                continue;
            }
            let typed_names =
                Vec::from_iter(line.split(' ').filter(|word| word.starts_with(char::is_uppercase))).join(" ");
            let for_people = reply["text"]["players"].as_object().unwrap().values().filter_map(Value::as_str);
            for text in for_people.chain([transcript.as_str()]).flat_map(str::lines) {
                // The operating system words its own errors.
                let words =
                    english_in(&text.replace("entity not found", ""), &format!("{known} {typed_names}"));
                leaks.extend(words.first().map(|word| format!("{word}: {text} ({})", path.display())));
            }
        }
    }
    assert!(leaks.is_empty(), "{}", Vec::from_iter(leaks).join("\n"));
    assert_eq!(events_besides(&events), [""; 0]);
}

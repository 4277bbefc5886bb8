//! Each catalogue has what English has, and English has what the code asks for.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use fluent_syntax::ast::Entry;
use fluent_syntax::parser::parse;
use fluent_syntax::serializer::serialize;
use walkdir::WalkDir;

pub fn tags() -> Vec<String> {
    let folders = fs::read_dir("languages").unwrap().map(|entry| entry.unwrap().file_name());
    folders.map(|name| name.into_string().unwrap()).collect()
}

fn texts(folder: impl AsRef<Path>, endings: &[&str]) -> Vec<String> {
    let paths = WalkDir::new(folder).into_iter().map(|entry| entry.unwrap().into_path());
    let is_wanted = |path: &Path| endings.iter().any(|&ending| path.extension() == Some(ending.as_ref()));
    paths.filter(|path| is_wanted(path)).map(|path| fs::read_to_string(path).unwrap()).collect()
}

fn id_at(text: &str) -> &str {
    text.split(|c: char| !c.is_ascii_alphanumeric() && c != '-' && c != '_').next().unwrap()
}

/// The variables of each message. `$player-who` counts as `$player`, with which it comes.
fn messages(tag: &str) -> BTreeMap<String, BTreeSet<String>> {
    let mut messages = BTreeMap::new();
    for source in texts(Path::new("languages").join(tag), &["ftl"]) {
        let resource = parse(source.as_str()).unwrap_or_else(|(_, faults)| panic!("{tag}: {faults:?}"));
        for entry in resource.body {
            let Entry::Message(mut message) = entry else { continue };
            let id = message.id.name;
            message.comment = None;
            let text = serialize(&fluent_syntax::ast::Resource { body: vec![Entry::Message(message)] });
            let variables =
                text.split("{ $").skip(1).map(|rest| id_at(rest).trim_end_matches("-who").to_owned());
            assert!(messages.insert(id.to_owned(), variables.collect()).is_none(), "{tag} has {id} twice");
        }
    }
    messages
}

#[test]
fn every_catalogue_has_every_message_with_the_right_variables() {
    let english = messages("en");
    let mut faults = Vec::new();
    for tag in tags() {
        let own = messages(&tag);
        for (id, wanted) in &english {
            match own.get(id) {
                None => faults.push(format!("{tag} lacks {id}")),
                // English keeps the name as it was typed, and the others have their own word.
                Some(_) if id == "name-you" => {}
                Some(found) if found != wanted => {
                    faults.push(format!("{tag}: {id} has {found:?}, not {wanted:?}"))
                }
                Some(_) => {}
            }
        }
        faults.extend(
            own.keys().filter(|id| !english.contains_key(*id)).map(|id| format!("{tag} has no use for {id}")),
        );
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
    assert!(tags().len() >= 8);
}

#[test]
fn english_has_the_messages_that_the_code_names_and_no_others() {
    /// How the ids begin that are made from the name of a card, an option or the like.
    const COMPUTED: [&str; 10] =
        ["argument-", "bot-", "color-", "label-", "option-", "page-", "set-", "short-", "symbol-", "type-"];
    let english = messages("en");
    let code = texts("src", &["rs"]).concat();
    for call in code.split("say!(").skip(1).filter_map(|call| call.trim_start().strip_prefix('"')) {
        assert!(english.contains_key(id_at(call)), "there is no {}", id_at(call));
    }
    let literals: BTreeSet<&str> = code.split('"').collect();
    let is_used = |id: &str| literals.contains(id) || COMPUTED.iter().any(|start| id.starts_with(start));
    assert_eq!(Vec::from_iter(english.keys().filter(|id| !is_used(id))), [""; 0]);
}

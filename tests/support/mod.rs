//! What tests of several kinds share.

#[cfg(all(unix, feature = "cli"))]
mod editor;
#[cfg(feature = "cli")]
mod sandbox;
mod tables;
#[cfg(all(unix, feature = "cli"))]
pub mod terminal;

#[cfg(all(unix, feature = "cli"))]
pub use editor::Editor;
#[cfg(feature = "cli")]
pub use sandbox::*;
pub use tables::*;

/// The plain words in `text` of the pseudo-language, but for the `known` ones and those that no language translates.
pub fn english_in(text: &str, known: &str) -> Vec<String> {
    let words = |text: &str| -> Vec<String> {
        let words = text.split(|c: char| !c.is_ascii_alphabetic()).filter(|word| word.len() > 1);
        words.map(str::to_lowercase).collect()
    };
    let options =
        uno::rules::RuleOption::ALL.iter().map(|option| format!("{} {}", option.name(), option.values()));
    let sets = uno::RuleSet::ALL.iter().map(ToString::to_string);
    let codes = uno::Code::ALL.iter().map(|code| format!("({code})"));
    let names = Vec::from_iter(options.chain(sets)).join(" ");
    let kept = words(&format!("{known} {names} uno random basic easy medium hard expert"));
    let text = codes.fold(text.to_owned(), |text, code| text.replace(&code, ""));
    // What is between backticks is a command, or was typed.
    let prose = text.split('`').step_by(2).flat_map(words);
    prose.filter(|word| !kept.contains(word)).collect()
}

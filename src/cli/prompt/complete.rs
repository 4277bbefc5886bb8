//! Tab completion: every command that makes sense now is listed, and Tab offers the next word of those that fit.

use std::collections::BTreeSet;

use crate::arena::Kind;
use crate::engine::Action;
use crate::language::{DECK_WORDS, FACTS, Group, Name, Verb, Written};
use crate::rules::{RuleOption, RuleSet, Values};
use crate::table::{Table, help_topics};

/// The verbs that are of no use once cards have been dealt.
const BEFORE_THE_DEAL: [&str; 6] = ["set", "seed", "players", "dealer", "start", "top"];

/// The commands to complete towards. One that ends in a space goes on with something that is not listed.
pub(super) fn phrases(table: &Table) -> Vec<String> {
    let names: Vec<String> = table.names().iter().map(Name::written).collect();
    let mut phrases = moves(table);
    let mut add = |start: &str, endings: &mut dyn Iterator<Item = &str>| {
        phrases.extend(endings.map(|ending| format!("{start} {ending}")));
    };
    for verb in ["rules", "new"] {
        add(verb, &mut RuleSet::ALL.iter().map(|set| set.name()));
    }
    for option in RuleOption::ALL {
        let words = if let Values::Words(words) = option.values() { words } else { &[("", "")] };
        add(&format!("set {}", option.name()), &mut words.iter().map(|&(word, _)| word));
    }
    for verb in ["hand", "human", "dealer", "view", "score"] {
        add(verb, &mut names.iter().map(String::as_str));
    }
    let kinds = Kind::names(table.programs());
    for name in &names {
        add(&format!("bot {name}"), &mut kinds.iter().map(String::as_str));
        add(&format!("{name}:"), &mut ["uno", "catch", "leave"].into_iter());
    }
    add("help", &mut help_topics().map(|topic| -> &str { topic }));
    add("deck", &mut DECK_WORDS.iter().map(|&(word, _)| word));
    add("expect", &mut FACTS.iter().map(|&(word, _)| word));
    add("view", &mut ["all", "public", "turn"].into_iter());
    add("bots", &mut ["on", "off"].into_iter());
    add("dealer", &mut ["draw"].into_iter());
    add("seed", &mut ["random"].into_iter());
    let others = Verb::ALL.iter().filter(|verb| verb.group != Group::Moves);
    phrases.extend(
        others.map(|verb| format!("{}{}", verb.name(), if verb.usage.contains(' ') { " " } else { "" })),
    );
    if table.game().is_some() {
        phrases.retain(|phrase| !BEFORE_THE_DEAL.iter().any(|verb| phrase.split(' ').next() == Some(verb)));
    }
    phrases
}

/// The moves that are legal now, for a hand that the view shows.
fn moves(table: &Table) -> Vec<String> {
    let seat = table.speaker().filter(|&seat| table.eyes().see(seat));
    let Some((game, seat)) = table.game().zip(seat) else { return Vec::new() };
    let view = game.view(seat);
    let unlisted =
        [Action::Uno, Action::Wait, Action::Leave].into_iter().filter(|&action| view.allows(action));
    let called = |action| {
        if let Action::Play(play) = action { view.tidy(Action::Play(play.calling_uno(true))) } else { action }
    };
    let mut moves: Vec<_> = view
        .legal()
        .map(called)
        .chain(unlisted)
        .map(|action| Written(action, table.names()).to_string())
        .collect();
    let bare: Vec<_> =
        moves.iter().filter_map(|play| play.strip_prefix("play ")).map(str::to_owned).collect();
    moves.extend(bare.into_iter().chain(view.allows(Action::Catch).then(|| "catch".to_owned())));
    moves
}

/// Where the last word of `typed` starts, and what it can become.
pub(super) fn next_words(phrases: &[String], typed: &str) -> (usize, Vec<String>) {
    let (indent, typed) = (typed.len() - typed.trim_start().len(), typed.trim_start());
    let start = word_ends(typed).last().unwrap_or(0);
    let word = |phrase: &String| {
        phrase.get(..typed.len()).filter(|begun| begun.to_lowercase() == typed.to_lowercase())?;
        let end = word_ends(phrase).find(|&end| end > start).unwrap_or(phrase.len());
        phrase.get(start..end).filter(|word| !word.is_empty()).map(str::to_owned)
    };
    let mut words: Vec<_> = phrases.iter().filter_map(word).collect::<BTreeSet<_>>().into_iter().collect();
    words.dedup_by(|later, earlier| later.trim_end() == earlier.trim_end());
    (indent + start, words)
}

/// The position after each space that is not inside quotes.
fn word_ends(text: &str) -> impl Iterator<Item = usize> {
    let mut quoted = false;
    text.char_indices().filter_map(move |(index, c)| {
        quoted ^= c == '"';
        (c == ' ' && !quoted).then_some(index + 1)
    })
}

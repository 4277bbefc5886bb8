//! Tab completion: every command that makes sense now is listed, and Tab offers the next word of those that fit.

use std::collections::BTreeSet;
use std::fs;

use crate::game::rules::{RuleOption, RuleSet, Values};
use crate::host::files::below_home;
use crate::host::local::Table;
use crate::language::locale::fold;
use crate::language::{
    DECK_WORDS, DETAILS, FACTS, Group, HandOrder, Locale, Name, PACES, Rights, Verb, as_typed, effect_forms,
    file_name_so_far, quote, word_ends, written_file_name,
};
use crate::output::protocol::{OpenMove, Outlook};
use crate::table::referee::{BotNames, HelpPage};

/// What Tab can offer.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Completion {
    /// As the list of choices has it.
    pub shown: String,
    /// As it goes into the line.
    pub typed: String,
}

/// The verbs that are of no use once cards have been dealt.
const BEFORE_THE_DEAL: [&str; 10] =
    ["set", "define", "copies", "points", "seed", "players", "dealer", "start", "top", "turn"];

/// The commands to complete towards. One that ends in a space goes on with something that is not listed.
pub(super) fn phrases(table: &Table) -> Vec<String> {
    let seat = table.actor().visible_speaker();
    let moves = seat.map(|seat| moves(&Outlook::of(table.referee(), Some(seat))));
    moves.into_iter().flatten().chain(commands(table)).map(|phrase| as_typed(&phrase)).collect()
}

/// Those of [`phrases`] that are not moves.
pub(in crate::cli) fn commands(table: &Table) -> Vec<String> {
    let referee = table.referee();
    let names: Vec<String> = referee.names().iter().map(Name::written).collect();
    let mut phrases = Vec::new();
    let mut add = |verb: &str, rest: &[&dyn AsRef<str>]| {
        if referee.game().is_none() || !BEFORE_THE_DEAL.contains(&verb) {
            phrases.push(rest.iter().fold(verb.to_owned(), |phrase, word| phrase + " " + word.as_ref()));
        }
    };
    for set in RuleSet::ALL {
        add("rules", &[&set.name()]);
        add("new", &[&set.name()]);
    }
    ["easy", "medium", "hard", "expert"].iter().for_each(|level| add("new", &[level]));
    PACES.iter().for_each(|(word, _)| add("pace", &[word]));
    Locale::all().for_each(|locale| add("language", &[&locale.to_string()]));
    HandOrder::ALL.iter().for_each(|order| add("sort", &[&order.word()]));
    settings().for_each(|setting| add("set", &[&setting]));
    let cards = referee.rules().card_box();
    for word in cards.kinds().map(|kind| cards.word(kind)) {
        ["copies", "points"].into_iter().for_each(|verb| add(verb, &[&word, &"= "]));
    }
    cards.own_kinds().for_each(|(_, word)| add("help", &[&word]));
    for name in &names {
        ["hand", "human", "dealer", "view", "score", "kick", "rename"]
            .into_iter()
            .for_each(|verb| add(verb, &[name]));
        table.roster().names().iter().for_each(|kind| add("bot", &[name, kind]));
        ["uno", "catch", "leave"].iter().for_each(|word| add(&format!("{name}:"), &[word]));
    }
    HelpPage::subjects(Rights::Host, table.venue()).for_each(|topic| add("help", &[&topic]));
    DECK_WORDS.iter().for_each(|(word, _)| add("deck", &[word]));
    FACTS.iter().for_each(|(word, _)| add("expect", &[word]));
    DETAILS.iter().filter(|_| referee.game().is_none()).for_each(|(word, _)| add(word, &[&"= "]));
    ["all", "public", "turn"].iter().for_each(|word| add("view", &[word]));
    ["on", "off"].iter().for_each(|word| add("bots", &[word]));
    add("dealer", &[&"draw"]);
    add("seed", &[&"random"]);
    // Offered during a round, `hands` would only get in the way of `hand`.
    let is_of_use = |verb: &&Verb| verb.name() != "hands" || !referee.phase().in_play();
    for verb in
        Verb::open_to(Rights::Host, table.venue()).filter(|verb| verb.group != Group::Moves).filter(is_of_use)
    {
        add(verb.name(), if verb.usage == verb.name() { &[] } else { &[&""] });
    }
    phrases
}

/// All that can follow `set`.
pub(in crate::cli) fn settings() -> impl Iterator<Item = String> {
    RuleOption::ALL.iter().flat_map(|option| {
        let words = if let Values::Words(words) = option.values() { words } else { &[("", "")] };
        words.iter().map(|(word, _)| format!("{} {word}", option.name()))
    })
}

/// The moves that are open to whoever has `outlook`. A play that leaves one card comes with its call.
pub(in crate::cli) fn moves(Outlook { state, cues }: &Outlook) -> Vec<String> {
    let plays = cues.plays.iter().map(|play| play.with_call.as_ref().unwrap_or(&play.command));
    let plays = plays.flat_map(|command| [command.as_str(), command.trim_start_matches("play ")]);
    let others = state.legal.iter().skip(cues.plays.len()).map(String::as_str);
    let unlisted = [
        (OpenMove::Uno, "uno"),
        (OpenMove::Wait, "wait"),
        (OpenMove::Leave, "leave"),
        (OpenMove::Catch, "catch"),
    ];
    let unlisted = unlisted.into_iter().filter(|&(open, _)| cues.allow(open)).map(|(_, word)| word);
    plays.chain(others).chain(unlisted).map(str::to_owned).collect()
}

/// Where the part of `typed` that Tab replaces starts, and what it can become.
pub(super) fn choices(phrases: &[String], typed: &str) -> (usize, Vec<Completion>) {
    let phrases = &[phrases, &definitions(typed)].concat();
    if let Some((start, begun)) = file_name_so_far(typed) {
        return (start, files(&begun, typed[start..].starts_with('"')));
    }
    let (start, words) = next_words(phrases, typed);
    (
        start,
        words.into_iter().map(|word| Completion { shown: word.trim_end().to_owned(), typed: word }).collect(),
    )
}

/// The ways in which the effect that is being typed in a `define` can go on.
fn definitions(typed: &str) -> Vec<String> {
    let starts = ["= ", " then "].map(|link| typed.rfind(link).map(|start| start + link.len()));
    let start = starts.into_iter().max().flatten().filter(|_| typed.trim_start().starts_with("define "));
    let Some(before) = start.map(|start| typed[..start].trim_start()) else { return Vec::new() };
    effect_forms(1).map(|(form, _)| [before, form.trim_end_matches('N')].concat()).collect()
}

/// The files and folders whose paths begin with `begun`.
fn files(begun: &str, in_quotes: bool) -> Vec<Completion> {
    let (folder, start) = begun.split_at(begun.rfind('/').map_or(0, |slash| slash + 1));
    let entries = fs::read_dir(below_home(folder).join(".")).into_iter().flatten().flatten();
    let mut names: Vec<String> = entries
        .filter_map(|entry| {
            Some(entry.file_name().into_string().ok()? + if entry.path().is_dir() { "/" } else { "" })
        })
        .filter(|name| name.starts_with(start) && (!name.starts_with('.') || !start.is_empty()))
        .collect();
    names.sort();
    // If one needs quotes then all get them, so that what they have in common can be filled in.
    let path = |name: &String| format!("{folder}{name}");
    let quoted = in_quotes || names.iter().map(path).any(|path| written_file_name(&path) != path);
    let choice = |name: &String| Completion {
        shown: name.clone(),
        typed: if quoted { quote(&path(name)) } else { path(name) },
    };
    names.iter().map(choice).collect()
}

/// Where the last word of `typed` starts, and what it can become.
pub(in crate::cli) fn next_words(phrases: &[String], typed: &str) -> (usize, Vec<String>) {
    let indent = typed.len() - typed.trim_start().len();
    let typed = typed.trim_start();
    let start = word_starts(typed).last().unwrap_or(0);
    let word = |phrase: &String| {
        let mut starts = word_starts(phrase).skip(word_starts(typed).count() - 1);
        let word = &phrase[starts.next()?..starts.next().unwrap_or(phrase.len())];
        (fold(phrase).starts_with(&fold(typed)) && !word.is_empty()).then(|| word.to_owned())
    };
    let mut words: Vec<_> = phrases.iter().filter_map(word).collect::<BTreeSet<_>>().into_iter().collect();
    words.dedup_by(|later, earlier| later.trim_end() == earlier.trim_end());
    (indent + start, words)
}

/// Where each word starts. After a last space, an empty one does.
fn word_starts(text: &str) -> impl Iterator<Item = usize> {
    [0].into_iter().chain(word_ends(text).filter(|&end| end < text.len()).map(|end| end + 1))
}

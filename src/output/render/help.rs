//! `help`, built from the tables of verbs and options.

use unicode_width::UnicodeWidthStr;

use super::card_help;
use crate::game::rules::{RuleOption, RuleSet, Rules, Values};
use crate::language::{Group, Rights, Venue, Verb, as_typed, in_a_row, padded, say};
use crate::table::referee::{HelpPage, Topic};

const LEVELS: [&str; 4] = ["easy", "medium", "hard", "expert"];

/// An answer to `help`. Without room, the overview leaves out the list of commands.
pub(super) fn help(page: &HelpPage, rules: &Rules, has_room: bool) -> String {
    let section = |topic: &Topic| match *topic {
        Topic::Overview if has_room => format!("{}\n{}", overview(page, rules), commands(page)),
        Topic::Overview => overview(page, rules),
        Topic::Commands => commands(page),
        Topic::Cards => card_help::cards(rules),
        Topic::Effects => card_help::all_effects(),
        Topic::Card(face) => card_help::card(face, rules),
        Topic::RuleSet(set) => rule_set(set),
        Topic::Bots => bots(page),
        Topic::Verb(found) => verb(found, page),
        Topic::Option(found) => option(found, rules, page),
    };
    page.topics.iter().map(section).collect::<Vec<_>>().join("\n\n")
}

#[cfg_attr(not(feature = "rooms"), expect(dead_code))]
pub(crate) fn lobby_help() -> String {
    let mut verbs = Vec::from_iter(Verb::open_to(Rights::Watcher, Venue::Lobby));
    verbs.sort_by_key(|verb| verb.group != Group::Room);
    let rows = Vec::from_iter(verbs.iter().map(|verb| (as_typed(verb.usage), say!(verb.about))));
    columns(&rows).collect::<Vec<_>>().join("\n")
}

/// A line for each row, with the second parts aligned.
fn columns(rows: &[(String, String)]) -> impl Iterator<Item = String> {
    let width = rows.iter().map(|(first, _)| first.width()).max().unwrap_or(0) + 2;
    rows.iter().map(move |(first, second)| padded(first, width) + second)
}

/// Whether the reader can give `new`.
fn deals(page: &HelpPage) -> bool {
    Verb::open_to(page.rights, page.venue).any(|verb| verb.name() == "new")
}

fn overview(page: &HelpPage, rules: &Rules) -> String {
    let (cards, moves) = match rules.card_box().is_standard() {
        true => (say!("help-standard-cards"), say!("help-how-to-play")),
        false => (card_help::effects(rules), say!("help-basics")),
    };
    let more = if deals(page) { say!("help-more-for-the-table") } else { say!("help-more-for-a-player") };
    [say!("help-aim"), cards, moves, more].join("\n")
}

fn bots(page: &HelpPage) -> String {
    let heading = if deals(page) { say!("help-bots-with-example") } else { say!("help-bots") };
    let levels = LEVELS.map(|level| (as_typed(level), say!(format!("bot-{level}"))));
    let rows: String = columns(&levels).map(|row| format!("\n  {row}")).collect();
    format!("{heading}{rows}\n{}", say!("help-bots-for-experiments"))
}

/// How `set` differs from the official rules.
pub(super) fn rule_set(set: RuleSet) -> String {
    let rules = Rules::new(set);
    let official = Rules::new(RuleSet::Official);
    let seats = set.players();
    let mut lines = vec![say!("help-rule-set", set = set.name(), least = seats.start(), most = seats.end())];
    let changes = RuleOption::ALL.iter().filter(|option| option.differs(&rules, &official));
    lines.extend(changes.map(|option| option_row(option, &rules)));
    if !rules.card_box().is_standard() {
        lines.push(card_help::effects(&rules));
    }
    lines.join("\n")
}

fn commands(page: &HelpPage) -> String {
    let row = |(group, heading): (Group, &str)| {
        let open = Verb::open_to(page.rights, page.venue).filter(|verb| verb.group == group);
        let mut names: Vec<String> = open.map(|verb| as_typed(verb.name())).collect();
        names.dedup();
        let is_of_use = group != Group::Scripts || page.rights >= Rights::Host;
        (is_of_use && !names.is_empty()).then(|| (say!(heading), names.join(" ")))
    };
    let rows = Vec::from_iter(Group::ALL.into_iter().filter_map(row));
    columns(&rows).fold(say!("help-commands"), |text, row| text + "\n  " + &row)
}

fn verb(verb: &Verb, page: &HelpPage) -> String {
    let about = format!("{}\n  {}", as_typed(verb.usage), say!(verb.about));
    let examples = in_a_row(verb.examples.iter().map(|example| format!("`{}`", as_typed(example))));
    let last_line = match page.venue {
        Venue::Room if !verb.works_at(page.venue) => say!("help-not-in-a-room"),
        Venue::Room if verb.rights > page.rights.max(Rights::Player) => say!("help-for-the-host"),
        _ if verb.rights > page.rights.max(Rights::Player) => say!("help-for-the-table"),
        _ if !verb.works_at(page.venue) => say!("help-only-at-the-prompt"),
        _ if examples.is_empty() => return about,
        _ => say!("help-examples", examples),
    };
    format!("{about}\n  {last_line}")
}

fn option(option: &RuleOption, rules: &Rules, page: &HelpPage) -> String {
    let values = match option.values() {
        Values::Words(words) => {
            words.iter().map(|(word, _)| format!("\n  {word:16}{}", word_meaning(option, word))).collect()
        }
        Values::Range(least, most) => format!("\n  {}", say!("help-option-range", least, most)),
    };
    let heading = match page.rights < Rights::Host {
        true => say!("help-option", option = option.name(), value = option.get(rules)),
        false => say!("help-option-to-set", option = option.name(), value = option.get(rules)),
    };
    format!("{heading}\n  {}{values}", option_meaning(option))
}

/// An indented line with the value that `option` has in `rules`, and what that means.
pub(super) fn option_row(option: &RuleOption, rules: &Rules) -> String {
    let meaning = match option.values() {
        Values::Words(_) => word_meaning(option, &option.get(rules)),
        Values::Range(..) => option_meaning(option),
    };
    format!("  {}{meaning}", padded(&option.setting(rules), 22))
}

/// What `option` decides.
pub(super) fn option_meaning(option: &RuleOption) -> String {
    say!(format!("option-{}", option.name()))
}

/// What it means for `option` to be set to `word`.
pub(super) fn word_meaning(option: &RuleOption, word: &str) -> String {
    say!(format!("option-{}-{word}", option.name()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_english_catalogue_describes_the_options_as_the_engine_does() {
        for option in RuleOption::ALL {
            assert_eq!(option_meaning(option), option.meaning());
            if let Values::Words(words) = option.values() {
                words.iter().for_each(|&(word, meaning)| assert_eq!(word_meaning(option, word), meaning));
            }
        }
    }
}

//! What `help` is asked about.

use super::Objection;
use crate::game::cards::Card;
use crate::game::rules::{RuleOption, RuleSet};
use crate::language::{At, Rights, Venue, Verb, Vocabulary};

/// The topics of one answer, for someone with `rights` at `venue`.
#[derive(Clone, Debug)]
pub(crate) struct HelpPage {
    pub topics: Vec<Topic>,
    pub rights: Rights,
    pub venue: Venue,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Topic {
    Overview,
    Commands,
    Cards,
    Effects,
    Card(Card),
    RuleSet(RuleSet),
    Bots,
    Verb(&'static Verb),
    Option(&'static RuleOption),
}

const WORDS: [(&str, Topic); 6] = [
    ("commands", Topic::Commands),
    ("cards", Topic::Cards),
    ("effects", Topic::Effects),
    ("bots", Topic::Bots),
    ("kinds", Topic::Bots),
    ("levels", Topic::Bots),
];

impl HelpPage {
    /// All that `subject` names: `draw` is both a verb and an option.
    pub(crate) fn on(
        subject: Option<&At<String>>,
        deck: Vocabulary<'_>,
        rights: Rights,
        venue: Venue,
    ) -> Result<Self, Objection> {
        let Some(subject) = subject else { return Ok(Self { topics: vec![Topic::Overview], rights, venue }) };
        let word = subject.value.as_str();
        let general = WORDS.iter().filter(|(known, _)| known.eq_ignore_ascii_case(word));
        let mut topics: Vec<Topic> = general.map(|&(_, topic)| topic).collect();
        topics.extend(deck.example_of(word).map(Topic::Card));
        topics.extend(RuleSet::named(word).map(Topic::RuleSet));
        let mut forms = Verb::named(word, venue);
        topics.extend(
            forms.clone().filter(|verb| verb.rights <= rights && verb.works_at(venue)).map(Topic::Verb),
        );
        topics.extend(RuleOption::named(word).map(Topic::Option));
        if topics.is_empty() {
            topics.push(Topic::Verb(forms.next().ok_or_else(|| Objection::UnknownTopic(subject.clone()))?));
        }
        Ok(Self { topics, rights, venue })
    }

    /// The words that someone with `rights` has a use for after `help`.
    pub(crate) fn subjects(rights: Rights, venue: Venue) -> impl Iterator<Item = &'static str> {
        Verb::open_to(rights, venue)
            .map(Verb::name)
            .chain(RuleOption::ALL.iter().map(RuleOption::name))
            .chain(RuleSet::ALL.iter().map(|set| set.name()))
            .chain(WORDS[..4].iter().map(|&(word, _)| word))
    }
}

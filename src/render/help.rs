//! `help`, built from the tables of verbs and options.

use super::{Code, Error};
use crate::bots::BotKind;
use crate::language::{At, Group, Verb, excerpt, suggest};
use crate::rules::{RuleOption, Rules, Values};

const OVERVIEW: &str = "\
Type `new` to deal a match against bots. On your turn:
  r5            play the red 5 (or `play red 5`)
  wild blue     play a Wild and name blue
  r5 uno        play and call UNO, when one card is left
  draw          take a card
  hint          ask what a strong bot would do";

const CARDS: &str = "\
A card is a colour and a symbol in either order, long or short, with or without a space:
  red 5         r5, 5 red, red five, Red-5, [5:Red]
  blue skip     bs, skip blue
  green reverse gr, g rev
  yellow +2     y+2, yd2, yellow draw two
  wild blue     wb, blue wild
  wild +4 red   +4 red, w4 r, wd4r, wild draw four red";

/// Everything that `help` knows about.
pub(crate) fn help_topics() -> impl Iterator<Item = &'static str> {
    Verb::ALL.iter().map(Verb::name).chain(RuleOption::ALL.iter().map(RuleOption::name)).chain(["kinds"])
}

pub(crate) fn help(topic: Option<&At<String>>, rules: &Rules) -> Result<String, Error> {
    let Some(At { value: topic, span }) = topic else { return Ok(overview()) };
    // `draw` is both a verb and an option, and `cards` both a topic and an option.
    let sections = [
        topic.eq_ignore_ascii_case("cards").then(|| CARDS.to_owned()),
        topic
            .eq_ignore_ascii_case("kinds")
            .then(|| format!("The built-in bots are {}.", BotKind::names().join(", "))),
        Verb::named(topic).map(verb),
        RuleOption::named(topic).map(|found| option(found, rules)),
    ];
    let text = sections.into_iter().flatten().collect::<Vec<_>>().join("\n\n");
    if text.is_empty() {
        let fix = suggest(topic, help_topics())
            .map_or("`help` lists the topics".to_owned(), |near| format!("did you mean `{near}`?"));
        return Err(Error::new(
            Code::UnknownTopic,
            format!("there is no help on `{}`; {fix}", excerpt(topic)),
        )
        .at(*span));
    }
    Ok(text)
}

fn overview() -> String {
    let row = |(group, title): (Group, &str)| {
        let verbs: Vec<_> = Verb::ALL.iter().filter(|verb| verb.group == group).map(Verb::name).collect();
        format!("  {title:14}{}\n", verbs.join(" "))
    };
    let rows = Group::ALL.map(row).concat();
    format!("{OVERVIEW}\nAll commands:\n{rows}More: `help play`, `help cards`, `help stacking`, `rules`.")
}

fn verb(verb: &Verb) -> String {
    let examples: Vec<_> = verb.examples.iter().map(|example| format!("`{example}`")).collect();
    format!("{}\n  {}\n  For example: {}", verb.usage, verb.about, examples.join(", "))
}

fn option(option: &RuleOption, rules: &Rules) -> String {
    let values = match option.values() {
        Values::Words(words) => {
            words.iter().map(|(word, meaning)| format!("\n  {word:16}{meaning}")).collect()
        }
        range => format!("\n  It takes {range}."),
    };
    format!("set {} VALUE (now {})\n  {}{values}", option.name(), option.get(rules), option.meaning())
}

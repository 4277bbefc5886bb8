//! `help`, built from the tables of verbs and options.

use std::fmt;

use super::{Code, Error};
use crate::language::{At, Group, Verb, excerpt, suggest};
use crate::rules::{RuleOption, Rules, Values};

const HOW_TO_PLAY: &str = "\
Be the first to play all your cards.
Match the top card's colour or symbol, or play a Wild, or draw.
Skip costs the next player a turn, +2 and +4 make them draw, and Reverse turns play round.
Call UNO with your last card but one, or be caught and draw.
The winner scores the cards that the others still hold.
  red 5, r5    play that card
  wild blue    play a Wild, name blue
  r5 uno       play and call UNO
  draw         take a card
  catch        catch a missed UNO
  challenge    call a +4 a bluff";

const FOR_THE_TABLE: &str = "\
`new` deals you in against bots, and `new easy` is gentler.
More: `help commands`, `help cards`, `help bots`, `rules`.";

const FOR_A_PLAYER: &str = "More: `help commands`, `help cards`, `hand`, `rules`.";

const LEVELS: &str = "  easy    Plays any card, and sometimes forgets UNO. Fair for a child.
  hard    Remembers the play, bluffs and catches. The usual opponent.
  expert  The strongest: it also looks ahead.
For experiments there are also `random`, `basic` and `simple`.";

/// What these verbs do for a player, who cannot use them to arrange or to choose.
const LOOKS_ONLY: [(&str, &str); 3] =
    [("hand", "Show your hand."), ("score", "Show the scores."), ("rules", "Show the rules in force.")];

const CARDS: &str = "\
A card is a colour and a symbol in either order, long or short, with or without a space:
  red 5         r5, 5 red, red five, Red-5, [5:Red]
  blue skip     bs, skip blue
  green reverse gr, g rev
  yellow +2     y+2, yd2, yellow draw two
  wild blue     wb, blue wild
  wild +4 red   +4 red, w4 r, wd4r, wild draw four red";

/// An answer to `help`.
#[derive(Clone, Debug)]
pub(crate) struct Help {
    pub text: String,
    /// The list of commands, which follows the overview where there is room.
    pub appendix: Option<String>,
}

impl fmt::Display for Help {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)?;
        self.appendix.iter().try_for_each(|appendix| write!(f, "\n{appendix}"))
    }
}

fn usable_verbs(is_player: bool) -> impl Iterator<Item = &'static Verb> {
    Verb::ALL.iter().filter(move |verb| !is_player || verb.is_for_players())
}

/// Everything that `help` knows about, or would tell a player of.
pub(crate) fn help_topics(is_player: bool) -> impl Iterator<Item = &'static str> {
    usable_verbs(is_player)
        .map(Verb::name)
        .chain(RuleOption::ALL.iter().map(RuleOption::name))
        .chain(["commands"])
}

/// Help on `topic`. A player, who lacks the table's rights, is told only of what they can use.
pub(crate) fn help(topic: Option<&At<String>>, rules: &Rules, is_player: bool) -> Result<Help, Error> {
    let Some(At { value: topic, span }) = topic else {
        let text = format!("{HOW_TO_PLAY}\n{}", if is_player { FOR_A_PLAYER } else { FOR_THE_TABLE });
        return Ok(Help { text, appendix: Some(commands(is_player)) });
    };
    let is = |words: &[&str]| words.iter().any(|word| topic.eq_ignore_ascii_case(word));
    // `draw` is both a verb and an option, and `cards` both a topic and an option.
    let sections = [
        is(&["commands"]).then(|| commands(is_player)),
        is(&["cards"]).then(|| CARDS.to_owned()),
        is(&["bots", "kinds", "levels"]).then(|| levels(is_player)),
        Verb::named(topic)
            .filter(|verb| !is_player || verb.name() != "bots")
            .map(|found| verb(found, is_player)),
        RuleOption::named(topic).map(|found| option(found, rules, is_player)),
    ];
    let text = sections.into_iter().flatten().collect::<Vec<_>>().join("\n\n");
    if text.is_empty() {
        let near = suggest(topic, help_topics(is_player));
        let fix = near.map_or("`help commands` lists the commands".to_owned(), |near| {
            format!("did you mean `{near}`?")
        });
        return Err(Error::new(
            Code::UnknownTopic,
            format!("there is no help on `{}`; {fix}", excerpt(topic)),
        )
        .at(*span));
    }
    Ok(Help { text, appendix: None })
}

fn levels(is_player: bool) -> String {
    format!("The levels of bot{}:\n{LEVELS}", if is_player { "" } else { ", as in `new easy`" })
}

fn commands(is_player: bool) -> String {
    let row = |(group, title): (Group, &str)| {
        // For a player, `rules` is only a look.
        let group_of =
            |verb: &Verb| if is_player && verb.group != Group::Moves { Group::Looking } else { verb.group };
        let verbs: Vec<_> =
            usable_verbs(is_player).filter(|verb| group_of(verb) == group).map(Verb::name).collect();
        if verbs.is_empty() { String::new() } else { format!("\n  {title:9}{}", verbs.join(" ")) }
    };
    format!("All commands:{}", Group::ALL.map(row).concat())
}

fn verb(verb: &Verb, is_player: bool) -> String {
    if is_player && !verb.is_for_players() {
        return format!("`{}` is for whoever runs the table.", verb.name());
    }
    if let Some((name, about)) = LOOKS_ONLY.iter().find(|(name, _)| is_player && *name == verb.name()) {
        return format!("{name}\n  {about}");
    }
    let examples: Vec<_> = verb.examples.iter().map(|example| format!("`{example}`")).collect();
    format!("{}\n  {}\n  For example: {}", verb.usage, verb.about, examples.join(", "))
}

fn option(option: &RuleOption, rules: &Rules, is_player: bool) -> String {
    let values = match option.values() {
        Values::Words(words) => {
            words.iter().map(|(word, meaning)| format!("\n  {word:16}{meaning}")).collect()
        }
        range => format!("\n  It takes {range}."),
    };
    let heading = if is_player { option.name().to_owned() } else { format!("set {} VALUE", option.name()) };
    format!("{heading} (now {})\n  {}{values}", option.get(rules), option.meaning())
}

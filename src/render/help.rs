//! `help`, built from the tables of verbs and options.

use std::fmt;

use super::{Code, Error, card_help};
use crate::language::{At, Group, Verb, excerpt, suggest};
use crate::rules::{RuleOption, RuleSet, Rules, Values};

const AIM: &str = "\
Be the first to play all your cards.
Match the top card's colour or symbol, or play a Wild, or draw.";

const STANDARD_CARDS: &str =
    "Skip costs the next player a turn, +2 and +4 make them draw, and Reverse turns play round.";

const HOW_TO_PLAY: &str = "\
Call UNO with your last card but one, or be caught and draw.
The winner scores the cards that the others still hold.
  red 5, r5    play that card
  wild blue    play a Wild, name blue
  r5 uno       play and call UNO
  draw         take a card
  catch        catch a missed UNO
  challenge    call a +4 a bluff";

/// What is left to say where the cards have been listed one by one.
const BASICS: &str = "Type a card, such as `red 5`, or `draw`. Add `uno` to your last card but one.";

const FOR_THE_TABLE: &str = "\
`new` deals you in against bots, and `new easy` is gentler.
More: `help commands`, `help cards`, `help bots`, `rules`.";

const FOR_A_PLAYER: &str = "More: `help commands`, `help cards`, `hand`, `rules`.";

const LEVELS: &str = "  easy    Plays any card, and sometimes forgets UNO. Fair for a child.
  medium  Plays sensibly, and never bluffs. The usual opponent.
  hard    Remembers the play, minds the score, and bluffs.
  expert  The strongest: it also looks ahead.
For experiments there are also `random`, `basic` and `simple`.";

/// What these verbs do for a player, who cannot use them to arrange or to choose.
const LOOKS_ONLY: [(&str, &str); 3] =
    [("hand", "Show your hand."), ("score", "Show the scores."), ("rules", "Show the rules in force.")];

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
        .chain(RuleSet::ALL.iter().map(|set| set.name()))
        .chain(["commands"])
}

/// Help on `topic`. A player, who lacks the table's rights, is told only of what they can use.
pub(crate) fn help(topic: Option<&At<String>>, rules: &Rules, is_player: bool) -> Result<Help, Error> {
    let Some(At { value: topic, span }) = topic else {
        let more = if is_player { FOR_A_PLAYER } else { FOR_THE_TABLE };
        let text = format!("{}\n{more}", how_to_play(rules));
        return Ok(Help { text, appendix: Some(commands(is_player)) });
    };
    let is = |words: &[&str]| words.iter().any(|word| topic.eq_ignore_ascii_case(word));
    // `draw` is both a verb and an option, and `cards` both a topic and an option.
    let sections = [
        is(&["commands"]).then(|| commands(is_player)),
        is(&["cards"]).then(|| card_help::cards(rules)),
        RuleSet::named(topic).map(rule_set),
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

pub(super) fn how_to_play(rules: &Rules) -> String {
    if rules.edition().is_standard() {
        return format!("{AIM}\n{STANDARD_CARDS}\n{HOW_TO_PLAY}");
    }
    format!("{AIM}\n{}\n{BASICS}", card_help::effects(rules))
}

/// How `set` differs from the official rules.
pub(super) fn rule_set(set: RuleSet) -> String {
    let rules = Rules::new(set);
    let official = Rules::new(RuleSet::Official);
    let seats = set.players();
    let mut lines = vec![format!("The rule set {set} is for {} to {} players.", seats.start(), seats.end())];
    let changes = RuleOption::ALL.iter().filter(|option| option.differs(&rules, &official));
    lines.extend(
        changes.map(|option| format!("  {:22}{}", option.setting(&rules) + " ", option.explain(&rules))),
    );
    if !rules.edition().is_standard() {
        lines.push(card_help::effects(&rules));
    }
    lines.join("\n")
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

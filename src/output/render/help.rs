//! `help`, built from the tables of verbs and options.

use super::card_help;
use crate::game::rules::{RuleOption, RuleSet, Rules, Values};
use crate::language::{Group, Rights, Venue, Verb};
use crate::table::referee::{HelpPage, Topic};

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
  expert  The strongest. It can look ahead, but only one against one.
For experiments there are also `random`, `basic` and `simple`.";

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
        Topic::Bots => {
            format!("The levels of bot{}:\n{LEVELS}", if deals(page) { ", as in `new easy`" } else { "" })
        }
        Topic::Verb(found) => verb(found, page),
        Topic::Option(found) => option(found, rules, page),
    };
    page.topics.iter().map(section).collect::<Vec<_>>().join("\n\n")
}

#[cfg_attr(not(feature = "rooms"), expect(dead_code))]
pub(crate) fn lobby_help() -> String {
    let row = |verb: &Verb| format!("{:18}{}", verb.usage, verb.about);
    Verb::open_to(Rights::Watcher, Venue::Lobby).map(row).collect::<Vec<_>>().join("\n")
}

/// Whether the reader can give `new`.
fn deals(page: &HelpPage) -> bool {
    Verb::open_to(page.rights, page.venue).any(|verb| verb.name() == "new")
}

fn overview(page: &HelpPage, rules: &Rules) -> String {
    format!("{}\n{}", how_to_play(rules), if deals(page) { FOR_THE_TABLE } else { FOR_A_PLAYER })
}

fn how_to_play(rules: &Rules) -> String {
    if rules.card_box().is_standard() {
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
    if !rules.card_box().is_standard() {
        lines.push(card_help::effects(&rules));
    }
    lines.join("\n")
}

fn commands(page: &HelpPage) -> String {
    let row = |(group, title): (Group, &str)| {
        let open = Verb::open_to(page.rights, page.venue).filter(|verb| verb.group == group);
        let mut names: Vec<&str> = open.map(Verb::name).collect();
        names.dedup();
        let is_of_use = group != Group::Scripts || page.rights >= Rights::Host;
        if names.is_empty() || !is_of_use {
            String::new()
        } else {
            format!("\n  {title:9}{}", names.join(" "))
        }
    };
    format!("All commands:{}", Group::ALL.map(row).concat())
}

fn verb(verb: &Verb, page: &HelpPage) -> String {
    let examples: Vec<_> = verb.examples.iter().map(|example| format!("`{example}`")).collect();
    let last_line = match page.venue {
        Venue::Room if !verb.works_at(page.venue) => "No one can give it in a room.".to_owned(),
        Venue::Room if verb.rights > page.rights.max(Rights::Player) => "It is for the host.".to_owned(),
        _ if verb.rights > page.rights.max(Rights::Player) => "It is for whoever runs the table.".to_owned(),
        _ if !verb.works_at(page.venue) => "It works only at the prompt.".to_owned(),
        _ if examples.is_empty() => return format!("{}\n  {}", verb.usage, verb.about),
        _ => format!("For example: {}", examples.join(", ")),
    };
    format!("{}\n  {}\n  {last_line}", verb.usage, verb.about)
}

fn option(option: &RuleOption, rules: &Rules, page: &HelpPage) -> String {
    let values = match option.values() {
        Values::Words(words) => {
            words.iter().map(|(word, meaning)| format!("\n  {word:16}{meaning}")).collect()
        }
        range => format!("\n  It takes {range}."),
    };
    let heading = if page.rights < Rights::Host {
        option.name().to_owned()
    } else {
        format!("set {} VALUE", option.name())
    };
    format!("{heading} (now {})\n  {}{values}", option.get(rules), option.meaning())
}

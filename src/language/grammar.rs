//! What follows each verb: one short function a rule.

use nom::Parser;
use nom::branch::alt;
use nom::combinator::{opt, peek, verify};
use nom::sequence::{preceded, terminated};

use super::card::{card, card_and_color, cards, color, maybe_card, maybe_color, played_card};
use super::token::{
    Parsed, Rule, argument, at_end, choice, count, expected, fail, if_any, keyword, located, name, name_text,
    need, number, sign, upcoming, word,
};
use super::{
    Arrange, At, Change, Command, DeckEdit, Fact, HandOrder, Look, Move, Name, NewMatch, Preference, Problem,
    PromptCommand, Seating, Setup, Target, Viewpoint,
};
use super::{excerpt, suggest};
use crate::cards::Card;
use crate::engine::{Action, Direction, Phase, Play};
use crate::rules::{RuleOption, RuleSet};

/// The most that `score NAME =` may give.
const MAX_SCORE: u64 = 1_000_000;

/// A word, and the rule for what follows it.
type Branch<T> = (&'static str, fn(&str) -> Parsed<'_, T>);

fn branch<'a, T>(branches: &'static [Branch<T>], input: &'a str) -> Parsed<'a, T> {
    let (rest, (_, rule)) = choice(branches, |(word, _)| word).parse(input)?;
    rule(rest)
}

fn equals<'a>() -> impl Rule<'a, char> {
    need("`=`", sign('='))
}

fn rule_set(input: &str) -> Parsed<'_, RuleSet> {
    choice(RuleSet::ALL, RuleSet::name).parse(input)
}

/// A name, or `None` for the unquoted word `other`.
fn name_or<'a>(other: &'static str) -> impl Rule<'a, Option<At<Name>>> {
    keyword(other).map(|_| None).or(name.map(Some))
}

pub(super) fn version(input: &str) -> Parsed<'_, Command> {
    located(number(0, u64::MAX)).map(Command::Version).parse(input)
}

pub(super) fn rules(input: &str) -> Parsed<'_, Command> {
    let command =
        |set: Option<_>| set.map_or(Command::Look(Look::Rules), |set| Command::from(Setup::Rules(set)));
    if_any(rule_set).map(command).parse(input)
}

pub(super) fn set(input: &str) -> Parsed<'_, Command> {
    let (rest, found) = need("an option", word).parse(input)?;
    let Some(option) = RuleOption::named(found) else {
        let advice = suggest(found, RuleOption::ALL.iter().map(RuleOption::name))
            .map_or("`rules` lists them".to_owned(), |near| format!("did you mean `{near}`?"));
        return fail(input, Problem::UnknownOption(excerpt(found), advice));
    };
    if at_end(rest) {
        return expected(rest, &option.values().to_string(), None);
    }
    preceded(opt(sign('=')), argument("a value"))
        .map(|value| Command::from(Setup::Set(option, value)))
        .parse(rest)
}

pub(super) fn seed(input: &str) -> Parsed<'_, Command> {
    let seed = keyword("random").map(|_| None).or(number(0, u64::MAX).map(Some));
    seed.map(Setup::Seed).map(Command::from).parse(input)
}

pub(super) fn players(mut input: &str) -> Parsed<'_, Command> {
    let mut names = Vec::new();
    while names.is_empty() || !at_end(input) {
        let (rest, player) = terminated(name, opt(sign(','))).parse(input)?;
        names.push(player);
        input = rest;
    }
    Ok((input, Command::from(Setup::Players(names))))
}

pub(super) fn dealer(input: &str) -> Parsed<'_, Command> {
    name_or("draw").map(Setup::Dealer).map(Command::from).parse(input)
}

pub(super) fn new(input: &str) -> Parsed<'_, Command> {
    let (mut input, _) = opt(keyword("game").or(keyword("match"))).parse(input)?;
    let mut new = NewMatch::default();
    // The three parts may come in any order. `simple` is the rule set, unless one has been given.
    while !at_end(input) {
        let found = upcoming(input);
        let is_set = new.set.is_none() && RuleSet::named(found).is_some();
        let level = found.parse().ok().filter(|_| new.level.is_none() && !is_set);
        if level.is_some() {
            new.level = level;
            input = argument("a level").parse(input)?.0;
        } else if new.seats.is_none()
            && (new.set.is_some() || found.starts_with(|c: char| c.is_ascii_digit()))
        {
            (input, new.seats) = located(count).map(Some).parse(input)?;
        } else if new.set.is_none() {
            (input, new.set) = rule_set.map(Some).parse(input)?;
        } else {
            break;
        }
    }
    Ok((input, Command::Change(Change::New(new))))
}

pub(super) fn own_name(input: &str) -> Parsed<'_, Command> {
    if_any(name).map(Preference::Name).map(Command::Prefer).parse(input)
}

/// The words that `pace` takes for a number of milliseconds.
pub(crate) const PACES: [(&str, u32); 4] =
    [("off", 0), ("fast", 200), ("normal", USUAL_PACE), ("slow", 1200)];
pub(crate) const USUAL_PACE: u32 = 500;

pub(super) fn pace(input: &str) -> Parsed<'_, Command> {
    const SLOWEST: u64 = 60_000;
    let named = word.map_opt(|found| PACES.iter().find(|(name, _)| name.eq_ignore_ascii_case(found)));
    let pace = named.map(|&(_, pace)| pace).or(number(0, SLOWEST).map(|pace| pace as u32));
    if_any(pace).map(Preference::Pace).map(Command::Prefer).parse(input)
}

pub(super) fn sort(input: &str) -> Parsed<'_, Command> {
    let order = keyword("colour").map(|_| HandOrder::Color).or(choice(&HandOrder::ALL, HandOrder::word));
    if_any(preceded(opt(keyword("by")), order)).map(Preference::Sort).map(Command::Prefer).parse(input)
}

pub(super) fn remember(input: &str) -> Parsed<'_, Command> {
    if_any(argument("a file name")).map(PromptCommand::Remember).map(Command::Prompt).parse(input)
}

pub(super) fn golden(input: &str) -> Parsed<'_, Command> {
    argument("a name for the test").map(PromptCommand::Golden).map(Command::Prompt).parse(input)
}

pub(super) fn bot(input: &str) -> Parsed<'_, Command> {
    (name, argument("a kind of bot")).map(|(name, kind)| Command::from(Seating::Bot(name, kind))).parse(input)
}

pub(super) fn human(input: &str) -> Parsed<'_, Command> {
    name.map(Seating::Human).map(Command::from).parse(input)
}

pub(super) fn bots(input: &str) -> Parsed<'_, Command> {
    choice(&[true, false], |on| if on { "on" } else { "off" })
        .map(Seating::Bots)
        .map(Command::from)
        .parse(input)
}

pub(super) fn view(input: &str) -> Parsed<'_, Command> {
    let viewpoint = alt((
        keyword("all").map(|_| Viewpoint::All),
        keyword("public").map(|_| Viewpoint::Public),
        keyword("turn").map(|_| Viewpoint::Turn),
        name.map(|name| Viewpoint::Player(name.value)),
    ));
    located(viewpoint).map(Command::View).parse(input)
}

pub(super) fn hand(input: &str) -> Parsed<'_, Command> {
    let command = |parts| match parts {
        (Some(name), Some(cards)) => Command::from(Arrange::Hand(name, cards)),
        (name, _) => Command::Look(Look::Hand(name)),
    };
    (if_any(name), if_any(preceded(equals(), cards))).map(command).parse(input)
}

pub(super) fn top(input: &str) -> Parsed<'_, Command> {
    let arrange = |At { value: (card, color), span }| Arrange::Top(At { value: card, span }, color);
    preceded(equals(), located(card_and_color)).map(arrange).map(Command::from).parse(input)
}

pub(super) fn score(input: &str) -> Parsed<'_, Command> {
    let command = |parts| match parts {
        Some((name, _, score)) => Command::from(Arrange::Score(name, score as u32)),
        None => Command::Look(Look::Score),
    };
    if_any((name, equals(), number(0, MAX_SCORE))).map(command).parse(input)
}

pub(crate) const DECK_WORDS: &[Branch<Command>] = &[
    ("show", |input| if_any(located(count)).map(Look::Deck).map(Command::Look).parse(input)),
    ("size", |input| Ok((input, Command::Look(Look::DeckSize)))),
    ("add", |input| {
        let position = opt(preceded(keyword("at"), located(count)));
        (card, position).map(|(card, index)| DeckEdit::Add(card, index).into()).parse(input)
    }),
    ("remove", |input| located(count).map(DeckEdit::Remove).map(Command::from).parse(input)),
    ("stack", |input| cards.map(DeckEdit::Stack).map(Command::from).parse(input)),
    ("shuffle", |input| Ok((input, DeckEdit::Shuffle.into()))),
    ("sort", |input| Ok((input, DeckEdit::Sort.into()))),
    ("clear", |input| Ok((input, DeckEdit::Clear.into()))),
];

pub(super) fn deck(input: &str) -> Parsed<'_, Command> {
    branch(DECK_WORDS, input)
}

/// `swap NAME`, `swap with NAME` or `with NAME`.
fn target(input: &str) -> Parsed<'_, Target> {
    let swap = preceded(keyword("swap"), opt(terminated(keyword("with"), peek(name_text))));
    let (rest, with) = swap.or(keyword("with").map(|_| None)).parse(input)?;
    let before_call = keyword("uno").parse(rest).is_ok();
    let maybe_with = with.filter(|_| before_call).map(Name::known);
    name(rest).map(|(rest, name)| (rest, Target { name, maybe_with }))
}

/// What may follow the card of a play: the player to swap with, and the call, in either order.
fn play_tail(input: &str) -> Parsed<'_, (Option<Target>, bool)> {
    let call = || opt((opt(sign(',')), keyword("uno"), opt(sign('!')))).map(|call| call.is_some());
    (call(), opt(target), call()).map(|(early, target, late)| (target, early || late)).parse(input)
}

/// A play that begins with its card, after the call if it is `called`.
pub(super) fn play_card(input: &str, called: bool) -> Parsed<'_, Command> {
    let command = |(At { value: (card, color), span }, (target, uno))| {
        let play = Play::new(card).calling_uno(called || uno);
        let value = Option::map_or(color, play, |color| play.naming(color));
        Command::from(Move::Play(At { value, span }, target))
    };
    (located(played_card), play_tail).map(command).parse(input)
}

pub(super) fn draw(input: &str) -> Parsed<'_, Command> {
    opt((opt(keyword("a")), keyword("card"))).map(|_| Command::from(Move::Plain(Action::Draw))).parse(input)
}

pub(super) fn play(input: &str) -> Parsed<'_, Command> {
    let named = play_card(input, false);
    if named.is_err()
        && maybe_card(input).is_err()
        && let Ok((rest, (color, (target, uno)))) = (opt(maybe_color), play_tail).parse(input)
        && at_end(rest)
    {
        return Ok((rest, Command::from(Move::PlayDrawn { color, target, uno })));
    }
    named
}

pub(super) fn name_color(input: &str) -> Parsed<'_, Command> {
    color.map(Action::Color).map(Move::Plain).map(Command::from).parse(input)
}

pub(super) fn uno(input: &str) -> Parsed<'_, Command> {
    // After `call`, the word itself is still to come.
    let (input, _) = opt(keyword("uno")).parse(input)?;
    let (rest, _) = (opt(sign('!').or(sign(','))), opt(keyword("play"))).parse(input)?;
    if maybe_card(rest).is_ok() {
        return play_card(rest, true);
    }
    opt(sign('!')).map(|_| Command::from(Move::Plain(Action::Uno))).parse(input)
}

pub(super) fn catch(input: &str) -> Parsed<'_, Command> {
    if_any(name)
        .map(|name| Command::from(name.map_or(Move::Plain(Action::Catch), Move::CatchNamed)))
        .parse(input)
}

pub(super) fn challenge(input: &str) -> Parsed<'_, Command> {
    let four = verify(maybe_card, |&(card, color)| card == Card::WILD_DRAW_FOUR && color.is_none());
    let four = four.map(drop).or(keyword("4").map(drop)).map(|()| Action::Challenge);
    let named =
        choice(
            &[Action::Catch, Action::Challenge],
            |kind| if kind == Action::Catch { "uno" } else { "four" },
        );
    if_any(four.or(named))
        .map(|kind| Command::from(kind.map_or(Move::AnyChallenge, Move::Plain)))
        .parse(input)
}

pub(super) fn undo(input: &str) -> Parsed<'_, Command> {
    if_any(number(1, u32::MAX.into())).map(|count| Command::Undo(count.unwrap_or(1) as usize)).parse(input)
}

pub(super) fn save(input: &str) -> Parsed<'_, Command> {
    argument("a file name").map(Command::Save).parse(input)
}

pub(super) fn load(input: &str) -> Parsed<'_, Command> {
    argument("a file name").map(Command::Load).parse(input)
}

pub(super) fn log(input: &str) -> Parsed<'_, Command> {
    if_any(count).map(Look::Log).map(Command::Look).parse(input)
}

pub(super) fn show_card(input: &str) -> Parsed<'_, Command> {
    card.map(Look::Card).map(Command::Look).parse(input)
}

pub(super) fn compare(input: &str) -> Parsed<'_, Command> {
    let pair = (card, need("a comma and a second card", sign(',')), card);
    pair.map(|(one, _, other)| Command::Look(Look::Compare(one, other))).parse(input)
}

pub(super) fn help(input: &str) -> Parsed<'_, Command> {
    if_any(argument("a topic")).map(Command::Help).parse(input)
}

pub(crate) const FACTS: &[Branch<Fact>] = &[
    ("turn", |input| name.map(Fact::Turn).parse(input)),
    ("phase", |input| choice(&Phase::ALL, Phase::word).map(Fact::Phase).parse(input)),
    ("top", |input| card.map(Fact::Top).parse(input)),
    ("color", |input| color.map(Fact::Color).parse(input)),
    ("colour", |input| color.map(Fact::Color).parse(input)),
    ("direction", |input| {
        choice(&[Direction::Forward, Direction::Reversed], Direction::word).map(Fact::Direction).parse(input)
    }),
    ("cards", |input| (name, count).map(|(name, count)| Fact::Cards(name, count)).parse(input)),
    ("hand", |input| {
        let held = if_any(cards).map(Option::unwrap_or_default);
        (name, equals(), held).map(|(name, _, cards)| Fact::Hand(name, cards)).parse(input)
    }),
    ("deck", |input| count.map(Fact::Deck).parse(input)),
    ("discards", |input| count.map(Fact::Discards).parse(input)),
    ("pending", |input| count.map(Fact::Pending).parse(input)),
    ("exposed", |input| name_or("none").map(Fact::Exposed).parse(input)),
    ("score", |input| (name, count).map(|(name, score)| Fact::Score(name, score)).parse(input)),
    ("winner", |input| name_or("none").map(Fact::Winner).parse(input)),
    ("champion", |input| name_or("none").map(Fact::Champion).parse(input)),
];

pub(super) fn expect(input: &str) -> Parsed<'_, Command> {
    located(|input| branch(FACTS, input)).map(Command::Expect).parse(input)
}

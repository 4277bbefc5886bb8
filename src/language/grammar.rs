//! What follows each verb: one short function a rule.

use nom::Parser;
use nom::branch::alt;
use nom::combinator::{opt, peek, rest, verify};
use nom::multi::many0;
use nom::sequence::{preceded, terminated};

use super::token::{
    Parsed, Rule, argument, at_end, choice, count, expected, fail, if_any, keyword, located, name, name_text,
    need, number, sign, upcoming, word,
};
use super::{
    Arrange, At, Change, Command, DeckEdit, Fact, HandOrder, Look, Move, Name, NewMatch, Preference, Problem,
    PromptCommand, Seating, Setup, Target, Viewpoint, Vocabulary,
};
use super::{excerpt, suggest};
use crate::cards::{Card, Color, Side};
use crate::engine::{Action, Direction, Phase, Play};
use crate::rules::{RuleOption, RuleSet};

/// The most that `score NAME =` may give.
const MAX_SCORE: u64 = 1_000_000;

/// A word, and the rule for what follows it.
type Branch<T> = (&'static str, fn(&str, Vocabulary) -> Parsed<'_, T>);

fn branch<'a, T>(branches: &'static [Branch<T>], input: &'a str, deck: Vocabulary) -> Parsed<'a, T> {
    let (rest, (_, rule)) = choice(branches, |(word, _)| word).parse(input)?;
    rule(rest, deck)
}

fn equals<'a>() -> impl Rule<'a, char> {
    need("`=`", sign('='))
}

pub(super) fn rule_set(input: &str) -> Parsed<'_, RuleSet> {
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

pub(super) fn players(input: &str) -> Parsed<'_, Command> {
    names.map(Setup::Players).map(Command::from).parse(input)
}

/// One name or more, to the end of the line.
fn names(mut input: &str) -> Parsed<'_, Vec<At<Name>>> {
    let mut names = Vec::new();
    while names.is_empty() || !at_end(input) {
        let (rest, player) = terminated(name, opt(sign(','))).parse(input)?;
        names.push(player);
        input = rest;
    }
    Ok((input, names))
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

pub(super) fn hand(input: &str, deck: Vocabulary) -> Parsed<'_, Command> {
    let command = |parts| match parts {
        (Some(name), Some(cards)) => Command::from(Arrange::Hand(name, cards)),
        (name, _) => Command::Look(Look::Hand(name)),
    };
    (if_any(name), if_any(preceded(equals(), |input| deck.arranged_list(input)))).map(command).parse(input)
}

pub(super) fn top(input: &str, deck: Vocabulary) -> Parsed<'_, Command> {
    let arrange = |At { value: (card, color), span }| Arrange::Top(At { value: card, span }, color);
    preceded(equals(), located(|input| deck.arranged_and_color(input)))
        .map(arrange)
        .map(Command::from)
        .parse(input)
}

pub(super) fn score(input: &str) -> Parsed<'_, Command> {
    let command = |parts| match parts {
        Some((name, _, score)) => Command::from(Arrange::Score(name, score as u32)),
        None => Command::Look(Look::Score),
    };
    if_any((name, equals(), number(0, MAX_SCORE))).map(command).parse(input)
}

pub(crate) const DECK_WORDS: &[Branch<Command>] = &[
    ("show", |input, _| if_any(located(count)).map(Look::Deck).map(Command::Look).parse(input)),
    ("size", |input, _| Ok((input, Command::Look(Look::DeckSize)))),
    ("add", |input, deck| {
        let position = opt(preceded(keyword("at"), located(count)));
        (|input| deck.arranged(input), position)
            .map(|(card, index)| DeckEdit::Add(card, index).into())
            .parse(input)
    }),
    ("remove", |input, _| located(count).map(DeckEdit::Remove).map(Command::from).parse(input)),
    ("stack", |input, deck| {
        (|input| deck.arranged_list(input)).map(DeckEdit::Stack).map(Command::from).parse(input)
    }),
    ("shuffle", |input, _| Ok((input, DeckEdit::Shuffle.into()))),
    ("sort", |input, _| Ok((input, DeckEdit::Sort.into()))),
    ("clear", |input, _| Ok((input, DeckEdit::Clear.into()))),
];

pub(super) fn deck(input: &str, deck: Vocabulary) -> Parsed<'_, Command> {
    branch(DECK_WORDS, input, deck)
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
    if at_end(input) {
        return Ok((input, (None, false)));
    }
    let call = || opt((opt(sign(',')), keyword("uno"), opt(sign('!')))).map(|call| call.is_some());
    (call(), opt(target), call()).map(|(early, target, late)| (target, early || late)).parse(input)
}

/// A play that begins with its card, after the call if it is `called`.
pub(super) fn play_card(input: &str, called: bool, deck: Vocabulary) -> Parsed<'_, Command> {
    let (rest, first) = named_play(input, deck)?;
    if !at_end(rest)
        && let Ok((rest, run)) = run(rest, &first, called, deck)
    {
        return Ok((rest, run.into()));
    }
    let (rest, (target, uno)) = play_tail(rest)?;
    Ok((
        rest,
        Move::Play(At { value: first.value.calling_uno(called || uno), span: first.span }, target).into(),
    ))
}

fn named_play(input: &str, deck: Vocabulary) -> Parsed<'_, At<Play>> {
    let play = |(card, color): (Card, Option<Color>)| {
        color.map_or(Play::new(card), |color| Play::new(card).naming(color))
    };
    located((|input| deck.played_card(input)).map(play)).parse(input)
}

/// What makes a run of the play `first`: more cards, each after `and` or a comma, or an `and` with nothing after it.
fn run<'a>(input: &'a str, first: &At<Play>, called: bool, deck: Vocabulary) -> Parsed<'a, Move> {
    let and = || (opt(sign(',')), keyword("and")).map(drop);
    let next = preceded((and().or(sign(',').map(drop)), peek(|input| deck.spelt(input))), |input| {
        named_play(input, deck)
    });
    let call = opt((opt(sign(',')), keyword("uno"), opt(sign('!'))));
    let parts = verify((many0(next), opt(and()), call), |(more, open, _)| !more.is_empty() || open.is_some());
    let (rest, At { value: (more, open, call), span }) =
        terminated(located(parts), verify(peek(rest), at_end)).parse(input)?;

    let mut plays: Vec<At<Play>> = [first.clone()].into_iter().chain(more).collect();
    let count = plays.len();
    for (index, play) in plays.iter_mut().enumerate() {
        let keeps_turn = index + 1 < count || open.is_some();
        play.value =
            play.value.keeping_turn(keeps_turn).calling_uno(!keeps_turn && (called || call.is_some()));
    }
    Ok((rest, Move::Run(plays, span)))
}

pub(super) fn join(input: &str) -> Parsed<'_, Command> {
    name.map(Seating::Join).map(Command::from).parse(input)
}

pub(super) fn rename(input: &str) -> Parsed<'_, Command> {
    let to = opt(terminated(keyword("to"), peek(name_text)));
    (name, to, name).map(|(old, _, new)| Seating::Rename(old, new).into()).parse(input)
}

pub(super) fn kick(input: &str) -> Parsed<'_, Command> {
    name.map(Seating::Kick).map(Command::from).parse(input)
}

pub(super) fn draw(input: &str) -> Parsed<'_, Command> {
    opt((opt(keyword("a")), keyword("card"))).map(|_| Command::from(Move::Plain(Action::Draw))).parse(input)
}

pub(super) fn play(input: &str, deck: Vocabulary) -> Parsed<'_, Command> {
    let named = play_card(input, false, deck);
    if named.is_ok() || deck.spelt(input).is_ok() {
        return named;
    }
    match (opt(|input| deck.spelt_color(input)), play_tail).parse(input) {
        Ok((rest, (shade, (target, uno)))) if at_end(rest) => {
            let color = shade.map(|_| deck.color(input)).transpose()?.map(|(_, color)| color);
            Ok((rest, Command::from(Move::PlayDrawn { color, target, uno })))
        }
        _ => named,
    }
}

pub(super) fn name_color(input: &str, deck: Vocabulary) -> Parsed<'_, Command> {
    (|input| deck.color(input)).map(Action::Color).map(Move::Plain).map(Command::from).parse(input)
}

pub(super) fn uno(input: &str, deck: Vocabulary) -> Parsed<'_, Command> {
    // After `call`, the word itself is still to come.
    let (input, _) = opt(keyword("uno")).parse(input)?;
    let (rest, _) = (opt(sign('!').or(sign(','))), opt(keyword("play"))).parse(input)?;
    if deck.spelt(rest).is_ok() {
        return play_card(rest, true, deck);
    }
    opt(sign('!')).map(|_| Command::from(Move::Plain(Action::Uno))).parse(input)
}

pub(super) fn catch(input: &str) -> Parsed<'_, Command> {
    if_any(name)
        .map(|name| Command::from(name.map_or(Move::Plain(Action::Catch), Move::CatchNamed)))
        .parse(input)
}

pub(super) fn challenge(input: &str, deck: Vocabulary) -> Parsed<'_, Command> {
    let can_be_bluff = |card: Card| card == Card::WILD_DRAW_FOUR || deck.edition.bluffable.contains(card);
    let four = verify(|input| deck.spelt(input), |&(card, color)| can_be_bluff(card) && color.is_none());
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

pub(super) fn review(input: &str) -> Parsed<'_, Command> {
    if_any(name).map(Command::Review).parse(input)
}

pub(super) fn show_card(input: &str, deck: Vocabulary) -> Parsed<'_, Command> {
    (|input| deck.face(input)).map(Look::Card).map(Command::Look).parse(input)
}

pub(super) fn compare(input: &str, deck: Vocabulary) -> Parsed<'_, Command> {
    let card = |input| deck.face(input);
    let pair = (card, need("a comma and a second card", sign(',')), card);
    pair.map(|(one, _, other)| Command::Look(Look::Compare(one, other))).parse(input)
}

pub(super) fn help(input: &str) -> Parsed<'_, Command> {
    if_any(argument("a topic")).map(Command::Help).parse(input)
}

pub(crate) const FACTS: &[Branch<Fact>] = &[
    ("turn", |input, _| name.map(Fact::Turn).parse(input)),
    ("phase", |input, _| choice(&Phase::ALL, Phase::word).map(Fact::Phase).parse(input)),
    ("top", |input, deck| (|input| deck.face(input)).map(Fact::Top).parse(input)),
    ("color", |input, deck| (|input| deck.shade(input)).map(Fact::Color).parse(input)),
    ("colour", |input, deck| (|input| deck.shade(input)).map(Fact::Color).parse(input)),
    ("side", |input, _| choice(&Side::ALL, Side::word).map(Fact::Side).parse(input)),
    ("direction", |input, _| {
        choice(&[Direction::Forward, Direction::Reversed], Direction::word).map(Fact::Direction).parse(input)
    }),
    ("cards", |input, _| (name, count).map(|(name, count)| Fact::Cards(name, count)).parse(input)),
    ("hand", |input, deck| held(deck).map(|(name, cards)| Fact::Hand(name, cards)).parse(input)),
    ("backs", |input, deck| held(deck).map(|(name, cards)| Fact::Backs(name, cards)).parse(input)),
    ("deck", |input, _| count.map(Fact::Deck).parse(input)),
    ("discards", |input, _| count.map(Fact::Discards).parse(input)),
    ("pending", |input, _| count.map(Fact::Pending).parse(input)),
    ("exposed", |input, _| name_or("none").map(Fact::Exposed).parse(input)),
    ("score", |input, _| (name, count).map(|(name, score)| Fact::Score(name, score)).parse(input)),
    ("winner", |input, _| name_or("none").map(Fact::Winner).parse(input)),
    ("places", |input, _| {
        keyword("none")
            .map(|_| Vec::new())
            .or(if_any(names).map(Option::unwrap_or_default))
            .map(Fact::Places)
            .parse(input)
    }),
    ("champion", |input, _| name_or("none").map(Fact::Champion).parse(input)),
];

/// `NAME = CARDS`, where there may be no card.
fn held<'a>(deck: Vocabulary) -> impl Rule<'a, (At<Name>, Vec<At<Card>>)> {
    let cards = if_any(move |input| deck.face_list(input)).map(Option::unwrap_or_default);
    (terminated(name, equals()), cards)
}

pub(super) fn expect(input: &str, deck: Vocabulary) -> Parsed<'_, Command> {
    located(|input| branch(FACTS, input, deck)).map(Command::Expect).parse(input)
}

//! The moves.

use nom::Parser;
use nom::combinator::{opt, peek, rest, verify};
use nom::multi::many0;
use nom::sequence::{preceded, terminated};

use super::Command;
use crate::game::cards::{Card, Color};
use crate::game::engine::{Action, Play};
use crate::language::token::{Parsed, at_end, choice, if_any, keyword, located, name, name_text, sign};
use crate::language::{At, Name, Span, Vocabulary};

#[derive(Clone, Debug)]
pub(crate) enum Move {
    /// A play, and the player to swap with.
    Play(At<Play>, Option<Target>),
    /// `play` with no card: the one just drawn, with a colour, a player to swap with and the call.
    PlayDrawn { color: Option<Color>, target: Option<Target>, uno: bool },
    /// Plays with `and` between them, all or nothing. Each but the last keeps the turn, and so may that. The span
    /// is that of the first `and`.
    Run(Vec<At<Play>>, Span),
    /// `challenge` with no kind.
    AnyChallenge,
    /// `catch NAME`: a catch, but only of that player.
    CatchNamed(At<Name>),
    /// `accept`: a draw, but only of a penalty.
    Accept,
    /// A move that needs nothing looked up.
    Plain(Action),
}

/// The player whom a play swaps hands with, or makes draw.
#[derive(Clone, Debug)]
pub(crate) struct Target {
    pub name: At<Name>,
    /// The word `with` in `swap with uno`, which may instead be a player called With, and the call.
    pub maybe_with: Option<Name>,
}

impl Move {
    /// The same move, where the line goes on for `bytes` after the text that it was read from.
    pub(super) fn followed_by(mut self, bytes: usize) -> Self {
        if let Self::CatchNamed(name)
        | Self::Play(_, Some(Target { name, .. }))
        | Self::PlayDrawn { target: Some(Target { name, .. }), .. } = &mut self
        {
            name.span.0 += bytes;
        }
        self
    }
}

/// `swap NAME`, `swap with NAME`, `with NAME` or `at NAME`.
fn target(input: &str) -> Parsed<'_, Target> {
    let swap = preceded(keyword("swap"), opt(terminated(keyword("with"), peek(name_text))));
    let (rest, with) = swap.or(keyword("with").or(keyword("at")).map(|_| None)).parse(input)?;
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
pub(in crate::language) fn play_card<'a>(
    input: &'a str,
    called: bool,
    deck: Vocabulary<'_>,
) -> Parsed<'a, Command> {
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

fn named_play<'a>(input: &'a str, deck: Vocabulary<'_>) -> Parsed<'a, At<Play>> {
    let play = |(card, color): (Card, Option<Color>)| {
        color.map_or(Play::new(card), |color| Play::new(card).naming(color))
    };
    located((|input| deck.played_card(input)).map(play)).parse(input)
}

/// What makes a run of the play `first`: more cards, each after `and` or a comma, or an `and` with nothing after it.
fn run<'a>(input: &'a str, first: &At<Play>, called: bool, deck: Vocabulary<'_>) -> Parsed<'a, Move> {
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

pub(in crate::language) fn draw(input: &str) -> Parsed<'_, Command> {
    opt((opt(keyword("a")), keyword("card"))).map(|_| Command::from(Move::Plain(Action::Draw))).parse(input)
}

pub(in crate::language) fn play<'a>(input: &'a str, deck: Vocabulary<'_>) -> Parsed<'a, Command> {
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

pub(in crate::language) fn name_color<'a>(input: &'a str, deck: Vocabulary<'_>) -> Parsed<'a, Command> {
    (|input| deck.color(input)).map(Action::Color).map(Move::Plain).map(Command::from).parse(input)
}

pub(in crate::language) fn uno<'a>(input: &'a str, deck: Vocabulary<'_>) -> Parsed<'a, Command> {
    // After `call`, the word itself is still to come.
    let (input, _) = opt(keyword("uno")).parse(input)?;
    let (rest, _) = (opt(sign('!').or(sign(','))), opt(keyword("play"))).parse(input)?;
    if deck.spelt(rest).is_ok() {
        return play_card(rest, true, deck);
    }
    opt(sign('!')).map(|_| Command::from(Move::Plain(Action::Uno))).parse(input)
}

pub(in crate::language) fn catch(input: &str) -> Parsed<'_, Command> {
    if_any(name)
        .map(|name| Command::from(name.map_or(Move::Plain(Action::Catch), Move::CatchNamed)))
        .parse(input)
}

pub(in crate::language) fn challenge<'a>(input: &'a str, deck: Vocabulary<'_>) -> Parsed<'a, Command> {
    let can_be_bluff = |card: Card| card == Card::WILD_DRAW_FOUR || deck.cards.sets.bluffable.contains(card);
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

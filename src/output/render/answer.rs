//! The answers to looks in words.

use std::cmp::Ordering;
use std::fmt;

use unicode_width::UnicodeWidthStr;

use super::card_help;
use super::help::{help, option_row};
use super::hint::Hint;
use super::{Data, Voice, review_text};
use crate::game::cards::{Card, Shade};
use crate::game::rules::{RuleOption, Rules};
use crate::language::{Name, in_a_row, padded, say};
use crate::output::protocol::{PlayerState, Sides, State};
use crate::table::referee::{Answer, Comparison, Score};
use crate::table::review::Findings;

pub(super) fn write(f: &mut fmt::Formatter<'_>, data: &Data, voice: Voice<'_>) -> fmt::Result {
    match data {
        Data::Answer(answer) => write_answer(f, answer, voice),
        Data::Findings(Findings::Hints(hints)) => write_lines(f, Hint::all(hints, voice).iter(), ""),
        Data::Findings(Findings::Review(review)) => writeln!(f, "{}", review_text(review, voice)),
        Data::Refused(error) => writeln!(
            f,
            "{}",
            say!("look-refused", code = error.code().to_string(), error = error.to_string())
        ),
    }
}

fn write_answer(f: &mut fmt::Formatter<'_>, answer: &Answer, voice: Voice<'_>) -> fmt::Result {
    match answer {
        Answer::Deck { cards, peek } => writeln!(f, "{}", marked(voice.cards(cards).into(), *peek)),
        Answer::DeckSize { size } => writeln!(f, "{size}"),
        Answer::Removed { removed, peek } => {
            writeln!(f, "{}", marked(say!("look-removed", card = voice.card(*removed)), *peek))
        }
        Answer::Hand { player, cards, peek } => {
            let hand = say!("name-labelled", label = player.shown(), text = voice.cards(cards));
            writeln!(f, "{}", marked(hand, *peek))
        }
        Answer::Hands { hands } => hands.iter().try_for_each(|hand| {
            let cards = voice.cards(&hand.cards);
            writeln!(f, "{}", say!("look-hand-points", player = hand.player, cards, points = hand.points))
        }),
        Answer::Position { lines, peek } => {
            writeln!(f, "{}{}", if *peek { "# (peek)\n" } else { "" }, lines.join("\n"))
        }
        Answer::State(table, actor) => writeln!(f, "{}", state(&State::seen_by(table, actor), voice)),
        Answer::Legal(legal) => {
            write_lines(f, legal.iter().map(|&action| voice.written(action)), &say!("look-no-moves"))
        }
        Answer::Help(page) => writeln!(f, "{}", help(page, voice.rules, true)),
        Answer::Cancelled => writeln!(f, "{}", say!("look-cancelled")),
        Answer::Scores { scores: all, target } => writeln!(f, "{}", scores(all, *target, voice.rules.rounds)),
        Answer::Rules => writeln!(f, "{}", rules(voice.rules)),
        Answer::Box { size, kinds } => writeln!(f, "{}", card_help::card_box(*size, kinds)),
        Answer::Log { entries, audience } => {
            let lines = entries.iter().filter_map(|entry| voice.narrate(entry, *audience));
            write_lines(f, lines, &say!("look-empty-log"))
        }
        Answer::Card { card, action_code, value } => {
            writeln!(f, "{}", say!("look-card", card = voice.card(*card), code = action_code, value))
        }
        Answer::Compared { cards, symbol, color, both } => {
            let labels = [say!("look-by-symbol"), say!("look-by-color"), say!("look-by-both")];
            let width = labels.iter().map(|label| label.width()).max().unwrap_or(0);
            labels.iter().zip([symbol, color, both]).try_for_each(|(label, order)| {
                writeln!(f, "{}{}", padded(label, width + 1), compared(*cards, *order, voice))
            })
        }
    }
}

/// `answer`, with a mark if it is a peek.
pub(super) fn marked(answer: String, is_peek: bool) -> String {
    if is_peek { say!("look-peek", answer) } else { answer }
}

/// The `names` of a state, as a list for the reader.
pub(super) fn listed(names: &[String]) -> String {
    in_a_row(names.iter().map(|name| shown(name)))
}

fn shown(name: &str) -> String {
    Name::known(name).shown().into()
}

/// Writes `lines`, or `none` if there are none.
fn write_lines(
    f: &mut fmt::Formatter<'_>,
    lines: impl Iterator<Item: fmt::Display>,
    none: &str,
) -> fmt::Result {
    let mut lines = lines.peekable();
    if lines.peek().is_none() {
        return writeln!(f, "{none}");
    }
    lines.try_for_each(|line| writeln!(f, "{line}"))
}

fn scores(scores: &[Score], target: u32, rounds: u32) -> String {
    let scores: Vec<_> =
        scores.iter().map(|Score { name, score }| format!("{} {score}", shown(name))).collect();
    let scores = if scores.is_empty() { say!("look-no-players") } else { in_a_row(scores) };
    match (target, rounds) {
        (0, 0) => say!("look-scores-single", scores),
        (0, _) => say!("look-scores-rounds", rounds, scores),
        (_, 0) => say!("look-scores-target", target, scores),
        _ => say!("look-scores-target-or-rounds", target, rounds, scores),
    }
}

fn compared([one, other]: [Card; 2], Comparison(order): Comparison, voice: Voice<'_>) -> String {
    let sign = match order {
        Ordering::Less => '<',
        Ordering::Equal => '=',
        Ordering::Greater => '>',
    };
    format!("{} {sign} {}", voice.card(one), voice.card(other))
}

fn rules(rules: &Rules) -> String {
    let seats = rules.base.players();
    let heading =
        say!("look-rules", rules = rules.base.to_string(), least = seats.start(), most = seats.end());
    let row = |option: &RuleOption| option_row(option, rules);
    let mut lines = vec![heading];
    lines.extend(RuleOption::ALL.iter().map(row));
    lines.extend(rules.card_box().is_changed().then(|| say!("look-box-changed")));
    lines.join("\n")
}

fn state(state: &State, voice: Voice<'_>) -> String {
    let mut lines = vec![match (state.round, state.top, state.direction) {
        (Some(round), Some(top), Some(direction)) => say!(
            "look-state",
            round,
            phase = state.phase.word(),
            direction = direction.word(),
            card = voice.top(top, state.color.map(Shade::lane)),
            deck = state.deck,
            discards = state.discards,
        ),
        _ => say!("look-setup", deck = state.deck),
    }];
    lines.extend(state.sides.map(|Sides { side, deck_back }| match deck_back {
        Some(card) => say!("look-side-and-back", side = side.word(), card = voice.card(card)),
        None => say!("look-side", side = side.word()),
    }));
    let width = state.players.iter().map(|player| shown(&player.name).width()).max().unwrap_or(0);
    lines.extend(state.players.iter().map(|player| player_row(player, state, width, voice)));
    if state.pending > 0 {
        lines.push(say!("look-at-stake", count = state.pending));
    }
    if let Some(places) = state.places.as_ref().filter(|places| !places.is_empty()) {
        lines.push(say!("look-places", players = listed(places)));
    }
    let facts = [
        ("look-exposed", &state.exposed),
        ("look-winner", &state.winner),
        ("look-champion", &state.champion),
    ];
    lines.extend(
        facts.into_iter().filter_map(|(id, name)| Some(say!(id, player = Name::known(name.as_ref()?)))),
    );
    lines.join("\n")
}

fn player_row(player: &PlayerState, state: &State, width: usize, voice: Voice<'_>) -> String {
    let marker = if state.turn.as_ref() == Some(&player.name) { '*' } else { ' ' };
    let (points, count) = (player.score, player.cards);
    let holding = match &player.hand {
        _ if player.out => say!("look-row-out", points),
        Some(cards) if !cards.is_empty() => say!("look-row-cards", points, count, cards = voice.cards(cards)),
        _ => say!("look-row-count", points, count),
    };
    let row = format!("{marker} {}{holding}", padded(&shown(&player.name), width + 2));
    match player.backs.as_ref().and_then(|seen| seen.backs.as_deref()) {
        None | Some([]) => row,
        Some(backs) => format!("{row}; {}", say!("look-row-backs", cards = voice.cards(backs))),
    }
}

//! The answers to looks in words.

use std::cmp::Ordering;
use std::fmt;

use unicode_width::UnicodeWidthStr;

use super::card_help;
use super::help::help;
use super::hint::Hint;
use super::{Data, Voice, review_text};
use crate::game::cards::{Card, Shade};
use crate::game::rules::{RuleOption, Rules};
use crate::language::plural;
use crate::output::protocol::{PlayerState, Sides, State};
use crate::table::referee::{Answer, Comparison, Score};
use crate::table::review::Findings;

pub(super) fn write(f: &mut fmt::Formatter<'_>, data: &Data, voice: Voice<'_>) -> fmt::Result {
    match data {
        Data::Answer(answer) => write_answer(f, answer, voice),
        Data::Findings(Findings::Hints(hints)) => write_lines(f, Hint::all(hints, voice).iter(), ""),
        Data::Findings(Findings::Review(review)) => writeln!(f, "{}", review_text(review, voice)),
        Data::Refused(error) => writeln!(f, "Refused ({}): {error}", error.code()),
    }
}

fn write_answer(f: &mut fmt::Formatter<'_>, answer: &Answer, voice: Voice<'_>) -> fmt::Result {
    let mark = |peek: &bool| if *peek { "(peek) " } else { "" };
    match answer {
        Answer::Deck { cards, peek } => writeln!(f, "{}{}", mark(peek), voice.cards(cards)),
        Answer::DeckSize { size } => writeln!(f, "{size}"),
        Answer::Removed { removed, peek } => writeln!(f, "{}Removed {}.", mark(peek), voice.card(*removed)),
        Answer::Hand { player, cards, peek } => writeln!(f, "{}{player}: {}", mark(peek), voice.cards(cards)),
        Answer::Hands { hands } => hands.iter().try_for_each(|hand| {
            writeln!(f, "{}: {} ({})", hand.player, voice.cards(&hand.cards), plural(hand.points, "point"))
        }),
        Answer::Position { lines, peek } => {
            writeln!(f, "{}{}", if *peek { "# (peek)\n" } else { "" }, lines.join("\n"))
        }
        Answer::State(table, actor) => writeln!(f, "{}", state(&State::seen_by(table, actor), voice)),
        Answer::Legal(legal) => {
            write_lines(f, legal.iter().map(|&action| voice.written(action)), "No move is open in this view.")
        }
        Answer::Help(page) => writeln!(f, "{}", help(page, voice.rules, true)),
        Answer::Cancelled => writeln!(f, "Nothing was played."),
        Answer::Scores { scores: all, target } => writeln!(f, "{}", scores(all, *target, voice.rules.rounds)),
        Answer::Rules => writeln!(f, "{}", rules(voice.rules)),
        Answer::Box { size, kinds } => writeln!(f, "{}", card_help::card_box(*size, kinds)),
        Answer::Log { entries, audience } => {
            let lines = entries.iter().filter_map(|entry| voice.narrate(entry, *audience));
            write_lines(f, lines, "The log has nothing to show.")
        }
        Answer::Card { card, action_code, value } => {
            writeln!(f, "{}: action code {action_code}, value {value}", voice.card(*card))
        }
        Answer::Compared { cards, symbol, color, both } => {
            let rows = [("symbol:", symbol), ("colour:", color), ("both:", both)];
            rows.into_iter()
                .try_for_each(|(by, order)| writeln!(f, "By {by:7} {}", compared(*cards, *order, voice)))
        }
    }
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
    let goal = match (target, rounds) {
        (0, 0) => "a single round".to_owned(),
        (0, _) => plural(rounds, "round"),
        (_, 0) => format!("target {target}"),
        _ => format!("target {target}, or {}", plural(rounds, "round")),
    };
    let scores: Vec<_> = scores.iter().map(|Score { name, score }| format!("{name} {score}")).collect();
    let list = if scores.is_empty() { "no players".to_owned() } else { scores.join(", ") };
    format!("Scores ({goal}): {list}")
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
    let heading = format!("Rules: {}, for {} to {} players.", rules.base, seats.start(), seats.end());
    let row =
        |option: &RuleOption| format!("\n  {:22}{}", option.setting(rules) + " ", option.explain(rules));
    let own =
        if rules.card_box().is_changed() { "\nThe box has been changed, and `box` shows it." } else { "" };
    RuleOption::ALL.iter().map(row).fold(heading, |text, row| text + &row) + own
}

fn state(state: &State, voice: Voice<'_>) -> String {
    let mut lines = vec![match (state.round, state.top, state.direction) {
        (Some(round), Some(top), Some(direction)) => format!(
            "Round {round}, phase {}, running {}. Top card {}; deck {}, discards {}.",
            state.phase.word(),
            direction.word(),
            voice.top(top, state.color.map(Shade::lane)),
            state.deck,
            state.discards,
        ),
        _ => format!("Phase setup; deck {}.", state.deck),
    }];
    if let Some(Sides { side, deck_back }) = state.sides {
        let back = deck_back.map(|card| format!("; the deck shows {}", voice.card(card))).unwrap_or_default();
        lines.push(format!("The {} side is in play{back}.", side.word()));
    }
    let width = state.players.iter().map(|player| player.name.width()).max().unwrap_or(0);
    lines.extend(state.players.iter().map(|player| player_row(player, state, width, voice)));
    if state.pending > 0 {
        lines.push(format!("At stake: {}.", plural(state.pending, "card")));
    }
    if let Some(places) = state.places.as_ref().filter(|places| !places.is_empty()) {
        lines.push(format!("Places: {}.", places.join(", ")));
    }
    let facts =
        [("Exposed", &state.exposed), ("Last round's winner", &state.winner), ("Champion", &state.champion)];
    lines.extend(facts.into_iter().filter_map(|(fact, name)| Some(format!("{fact}: {}.", name.as_ref()?))));
    lines.join("\n")
}

fn player_row(player: &PlayerState, state: &State, width: usize, voice: Voice<'_>) -> String {
    let marker = if state.turn.as_ref() == Some(&player.name) { '*' } else { ' ' };
    let padding = " ".repeat(width - player.name.width());
    let holding = match &player.hand {
        _ if player.out => "out".to_owned(),
        Some(cards) if !cards.is_empty() => {
            format!("{}: {}", plural(player.cards, "card"), voice.cards(cards))
        }
        _ => plural(player.cards, "card"),
    };
    let backs =
        player.backs.as_ref().and_then(|seen| seen.backs.as_deref()).filter(|backs| !backs.is_empty());
    let backs = backs.map(|backs| format!("; backs: {}", voice.cards(backs))).unwrap_or_default();
    format!("{marker} {}{padding}  {}, {holding}{backs}", player.name, plural(player.score, "point"))
}

//! The answers to looks in words.

use std::cmp::Ordering;

use unicode_width::UnicodeWidthStr;

use super::Voice;
use crate::language::plural;
use crate::protocol::{PlayerState, State};
use crate::rules::{RuleOption, Rules};
use crate::table::reply::{Answer, Hint, Order};

pub(super) fn text(answer: &Answer, voice: Voice<'_>) -> String {
    let mark = |peek: &bool| if *peek { "(peek) " } else { "" };
    let lines =
        |lines: &[String], none: &str| if lines.is_empty() { none.to_owned() } else { lines.join("\n") };
    match answer {
        Answer::Deck { cards, peek } => format!("{}{}", mark(peek), voice.cards(cards)),
        Answer::Size { size } => size.to_string(),
        Answer::Removed { removed, peek } => format!("{}Removed {}.", mark(peek), voice.card(*removed)),
        Answer::Hand { player, cards, peek } => format!("{}{player}: {}", mark(peek), voice.cards(cards)),
        Answer::State(table) => state(table, voice),
        Answer::Legal { legal } => lines(legal, "No move is open in this view."),
        Answer::Scores { scores, target } => {
            let scores: Vec<_> =
                scores.iter().map(|entry| format!("{} {}", entry.name, entry.score)).collect();
            let goal = if *target == 0 { "a single round".to_owned() } else { format!("target {target}") };
            format!(
                "Scores ({goal}): {}",
                if scores.is_empty() { "no players".to_owned() } else { scores.join(", ") }
            )
        }
        Answer::Rules { .. } => rules(voice.rules),
        Answer::Log { lines: log, .. } => lines(log, "The log has nothing to show."),
        Answer::Hints { hints } => hints.iter().map(hint).collect::<Vec<_>>().join("\n"),
        Answer::Card { card, action_code, value } => {
            format!("{}: action code {action_code}, value {value}", voice.card(*card))
        }
        Answer::Comparison { cards: [one, other], symbol, color, both } => {
            let (one, other) = (voice.card(*one), voice.card(*other));
            let row = |by: &str, &Order(order): &Order| {
                let sign = match order {
                    Ordering::Less => '<',
                    Ordering::Equal => '=',
                    Ordering::Greater => '>',
                };
                format!("By {by:7} {one} {sign} {other}")
            };
            [row("symbol:", symbol), row("colour:", color), row("both:", both)].join("\n")
        }
        Answer::Help { help } => help.clone(),
        Answer::Refused { refused } => format!("Refused ({}): {refused}", refused.code()),
    }
}

fn hint(hint: &Hint) -> String {
    format!(
        "{}: wins {:.0}% ± {:.0}; {}",
        hint.command,
        hint.chance * 100.0,
        hint.margin * 100.0,
        hint.reason
    )
}

fn rules(rules: &Rules) -> String {
    let seats = rules.base.players();
    let heading = format!("Rules: {}, for {} to {} players.", rules.base, seats.start(), seats.end());
    let row =
        |option: &RuleOption| format!("\n  {:22}{}", option.setting(rules) + " ", option.explain(rules));
    RuleOption::ALL.iter().map(row).fold(heading, |text, row| text + &row)
}

fn state(state: &State, voice: Voice<'_>) -> String {
    let mut lines = vec![match (state.round, state.top, state.direction) {
        (Some(round), Some(top), Some(direction)) => format!(
            "Round {round}, phase {}, running {}. Top card {}; deck {}, discards {}.",
            state.phase.word(),
            direction.word(),
            voice.top(top, state.color),
            state.deck,
            state.discards,
        ),
        _ => format!("Phase setup; deck {}.", state.deck),
    }];
    let width = state.players.iter().map(|player| player.name.width()).max().unwrap_or(0);
    lines.extend(state.players.iter().map(|player| player_row(player, state, width, voice)));
    if state.pending > 0 {
        lines.push(format!("At stake: {}.", plural(state.pending, "card")));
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
    format!("{marker} {}{padding}  {}, {holding}", player.name, plural(player.score, "point"))
}

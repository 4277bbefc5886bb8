//! The end of a round: everyone's cards, how the points add up, and the scores.

use std::cmp::Reverse;

use super::TextLayout;
use super::cards::sorted;
use crate::game::engine::{MAX_PLAYERS, Phase, Seat};
use crate::game::rules::Scoring;
use crate::language::plural;
use crate::output::protocol::{FinalHand, RoundResult, State};
use crate::output::render::Voice;

pub(super) fn summary(state: &State, result: &RoundResult, voice: Voice<'_>, layout: TextLayout) -> String {
    let hands = Seat::all(state.players.len().min(MAX_PLAYERS)).zip(&result.hands);
    let holders = hands.filter(|(_, hand)| !hand.cards.is_empty() || hand.knocked_out);
    let mut lines = Vec::new();
    if let Some(places) = state.places.as_ref().filter(|places| places.len() > 1) {
        lines.push(format!("Places: {}", places.join(", ")));
    }
    lines.extend(holders.clone().map(|(seat, hand)| held(seat, hand, voice, layout)));
    let winner = result.winner.as_ref().and_then(|name| state.seat_of(name));
    if let Some(winner) = winner.filter(|_| voice.rules.scoring == Scoring::Winner) {
        let scorer = if voice.rules.teams {
            format!("The team of {} scores", voice.object(winner))
        } else {
            voice.says(winner, "scores")
        };
        lines.push(format!("{scorer} {}.", sum(holders.filter_map(|(_, hand)| hand.points))));
    }
    lines.push(scores(state, result, voice));
    lines.join("\n")
}

fn held(seat: Seat, hand: &FinalHand, voice: Voice<'_>, layout: TextLayout) -> String {
    if hand.knocked_out {
        let points = hand.points.map(|points| format!(": {}", plural(points, "point"))).unwrap_or_default();
        return format!("{} knocked out{points}", voice.says(seat, "is"));
    }
    let cards = sorted(hand.cards.iter().copied(), layout.order);
    let text = format!("{} {}", voice.says(seat, "has"), voice.cards(&cards));
    match hand.points {
        Some(_) => format!("{text}\n  {}", sum(cards.iter().map(|&card| voice.rules.points(card)))),
        None => text,
    }
}

/// "5 + 20 = 25 points".
fn sum(parts: impl Iterator<Item = u32>) -> String {
    let parts: Vec<u64> = parts.map(u64::from).collect();
    let total = plural(parts.iter().sum::<u64>(), "point");
    if parts.len() < 2 {
        return total;
    }
    format!("{} = {total}", parts.iter().map(u64::to_string).collect::<Vec<_>>().join(" + "))
}

/// The scores, the best first.
fn scores(state: &State, result: &RoundResult, voice: Voice<'_>) -> String {
    let rules = voice.rules;
    let mut players: Vec<_> = state.players.iter().zip(&result.hands).collect();
    match rules.scoring {
        Scoring::Winner => players.sort_by_key(|(player, _)| Reverse(player.score)),
        Scoring::Lowest | Scoring::Elimination => players.sort_by_key(|(player, _)| player.score),
    }
    let scores = players.iter().map(|(player, hand)| {
        let out = if hand.in_match { "" } else { " (out)" };
        voice.manner.glue(&format!("{} {}{out}", player.name, player.score))
    });
    let heading = match rules.scoring {
        _ if state.phase == Phase::MatchOver => "Final scores".to_owned(),
        _ if rules.target == 0 => {
            format!("Scores after round {} of {}", state.round.unwrap_or(1), rules.rounds)
        }
        Scoring::Winner => format!("Scores, first to {}", rules.target),
        Scoring::Lowest => format!("Scores, lowest wins at {}", rules.target),
        Scoring::Elimination => format!("Scores, out at {}", rules.target),
    };
    format!("{heading}: {}", scores.collect::<Vec<_>>().join(", "))
}

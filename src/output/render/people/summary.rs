//! The end of a round: everyone's cards, how the points add up, and the scores.

use std::cmp::Reverse;

use super::TextLayout;
use super::cards::sorted;
use crate::game::engine::{MAX_PLAYERS, Phase, Seat};
use crate::game::rules::Scoring;
use crate::language::{Name, in_a_row, say};
use crate::output::protocol::{FinalHand, RoundResult, State};
use crate::output::render::Voice;
use crate::output::render::answer::listed;

pub(super) fn summary(state: &State, result: &RoundResult, voice: Voice<'_>, layout: TextLayout) -> String {
    let hands = Seat::all(state.players.len().min(MAX_PLAYERS)).zip(&result.hands);
    let holders = hands.filter(|(_, hand)| !hand.cards.is_empty() || hand.knocked_out);
    let mut lines = Vec::new();
    if let Some(places) = state.places.as_ref().filter(|places| places.len() > 1) {
        lines.push(say!("summary-places", players = listed(places)));
    }
    lines.extend(holders.clone().map(|(seat, hand)| held(seat, hand, voice, layout)));
    let winner = result.winner.as_ref().and_then(|name| state.seat_of(name));
    if let Some(winner) = winner.filter(|_| voice.rules.scoring == Scoring::Winner) {
        let id = if voice.rules.teams { "summary-team-scorer" } else { "summary-scorer" };
        lines.push(say!(
            id,
            player = voice.name(winner),
            sum = sum(holders.filter_map(|(_, hand)| hand.points))
        ));
    }
    lines.push(scores(state, result, voice));
    lines.join("\n")
}

fn held(seat: Seat, hand: &FinalHand, voice: Voice<'_>, layout: TextLayout) -> String {
    let player = voice.name(seat);
    if hand.knocked_out {
        return match hand.points {
            Some(points) => say!("summary-knocked-out-points", player, points),
            None => say!("summary-knocked-out", player),
        };
    }
    let cards = sorted(hand.cards.iter().copied(), layout.order);
    let text = say!("summary-holds", player, cards = voice.cards(&cards));
    match hand.points {
        Some(_) => format!("{text}\n  {}", sum(cards.iter().map(|&card| voice.rules.points(card)))),
        None => text,
    }
}

/// "5 + 20 = 25 points".
fn sum(parts: impl Iterator<Item = u32>) -> String {
    let parts: Vec<u64> = parts.map(u64::from).collect();
    let points: u64 = parts.iter().sum();
    if parts.len() < 2 {
        return say!("summary-points", points);
    }
    say!("summary-sum", points, parts = parts.iter().map(u64::to_string).collect::<Vec<_>>().join(" + "))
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
        let (player, points) = (Name::known(&player.name), player.score);
        voice.manner.glue(&match hand.in_match {
            true => format!("{} {points}", player.shown()),
            false => say!("summary-eliminated", player, points),
        })
    });
    let (scores, target) = (in_a_row(scores), rules.target);
    match rules.scoring {
        _ if state.phase == Phase::MatchOver => say!("summary-final", scores),
        _ if target == 0 => {
            say!("summary-after-round", round = state.round.unwrap_or(1), rounds = rules.rounds, scores)
        }
        Scoring::Winner => say!("summary-first-to", target, scores),
        Scoring::Lowest => say!("summary-lowest-wins", target, scores),
        Scoring::Elimination => say!("summary-out-at", target, scores),
    }
}

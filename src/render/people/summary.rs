//! The end of a round: everyone's cards, how the points add up, and the scores.

use std::cmp::Reverse;

use super::Page;
use super::cards::sorted;
use crate::engine::{Event, Game, Phase, Seat};
use crate::language::plural;
use crate::redact::Entry;
use crate::render::{Manner, Voice};
use crate::rules::Scoring;

/// `round` is the events of the round that has ended.
pub(super) fn summary(game: &Game, round: &[Entry], voice: Voice<'_>, page: Page) -> String {
    let won = round.iter().find_map(|entry| match entry.event {
        Event::RoundWon { player, points } => Some((player, points)),
        _ => None,
    });
    let holders = || {
        Seat::all(game.players())
            .filter(|&seat| !game.hand(seat).is_empty() || game.knocked_out().contains(seat))
    };
    let counts = |seat: Seat| won.is_some_and(|(winner, _)| !game.same_side(seat, winner));
    let mut lines = Vec::new();
    if game.places().len() > 1 {
        lines.push(format!(
            "Places: {}",
            game.places().iter().map(|&seat| voice.name(seat).as_str()).collect::<Vec<_>>().join(", ")
        ));
    }
    for seat in holders() {
        if game.knocked_out().contains(seat) {
            let points = if counts(seat) {
                format!(": {}", plural(game.points_held(seat), "point"))
            } else {
                String::new()
            };
            lines.push(format!("{} knocked out{points}", voice.says(seat, "is")));
            continue;
        }
        let cards = sorted(game.hand(seat).iter(), page.order);
        lines.push(format!("{} {}", voice.says(seat, "has"), voice.cards(&cards)));
        if counts(seat) {
            lines.push(format!("  {}", sum(cards.iter().map(|&card| game.rules().points(card)))));
        }
    }
    if let Some((winner, _)) = won.filter(|_| game.rules().scoring == Scoring::Winner) {
        let hands = holders().filter(|&seat| counts(seat)).map(|seat| game.points_held(seat));
        let scorer = if game.rules().teams {
            format!("The team of {} scores", voice.object(winner))
        } else {
            voice.says(winner, "scores")
        };
        lines.push(format!("{scorer} {}.", sum(hands)));
    }
    lines.push(scores(game, voice));
    if page.manner == Manner::Terminal {
        let next = if game.phase() == Phase::RoundOver {
            "Enter deals the next round."
        } else {
            "`rematch` deals another match."
        };
        lines.push(next.to_owned());
    }
    lines.join("\n")
}

/// "5 + 20 = 25 points".
fn sum(parts: impl Iterator<Item = u32>) -> String {
    let parts: Vec<u32> = parts.collect();
    let total = plural(parts.iter().sum::<u32>(), "point");
    if parts.len() < 2 {
        return total;
    }
    format!("{} = {total}", parts.iter().map(u32::to_string).collect::<Vec<_>>().join(" + "))
}

/// The scores, the best first.
fn scores(game: &Game, voice: Voice<'_>) -> String {
    let rules = game.rules();
    let mut seats: Vec<Seat> = Seat::all(game.players()).collect();
    match rules.scoring {
        Scoring::Winner => seats.sort_by_key(|&seat| Reverse(game.score(seat))),
        Scoring::Lowest | Scoring::Elimination => seats.sort_by_key(|&seat| game.score(seat)),
    }
    let score = |&seat: &Seat| {
        let out = if game.in_match().contains(seat) { "" } else { " (out)" };
        voice.manner.glue(&format!("{} {}{out}", voice.name(seat), game.score(seat)))
    };
    let heading = match rules.scoring {
        _ if game.phase() == Phase::MatchOver => "Final scores".to_owned(),
        _ if rules.target == 0 => format!("Scores after round {} of {}", game.round(), rules.rounds),
        Scoring::Winner => format!("Scores, first to {}", rules.target),
        Scoring::Lowest => format!("Scores, lowest wins at {}", rules.target),
        Scoring::Elimination => format!("Scores, out at {}", rules.target),
    };
    format!("{heading}: {}", seats.iter().map(score).collect::<Vec<_>>().join(", "))
}

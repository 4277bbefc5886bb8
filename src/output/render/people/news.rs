//! Which events a person is told of, and how loudly. The sentences are those of a transcript.

use crate::game::engine::{Cause, Event};
use crate::game::rules::Drawn;
use crate::language::say;
use crate::output::render::Voice;
use crate::table::log::{Audience, Entry};

/// What has just happened: `entries` are the events of one move and of the bots' replies. `is_misfit` is whether
/// that move drew a card which did not fit.
pub(super) fn fresh(
    entries: &[&Entry],
    is_misfit: bool,
    audience: Audience,
    voice: Voice<'_>,
) -> Vec<String> {
    let is_flip = entries.iter().any(|entry| matches!(entry.event, Event::TurnedOver { .. }));
    let first_move = entries.iter().position(|entry| !matches!(entry.event, Event::Refilled { .. }));
    let line = |(index, entry): (usize, &&Entry)| match entry.event {
        // The table or the round's summary comes next, and shows these.
        Event::Dealt { .. } | Event::Scored { .. } => None,
        Event::Received { .. } if is_flip => None,
        Event::Drew { player, count, cause: Cause::Turn }
            if is_misfit && Some(index) == first_move && !entry.shown(audience).is_empty() =>
        {
            let cards = voice.on(entry.side).cards(entry.shown(audience));
            Some(say!("event-drew-misfit", player = voice.name(player), cards, count))
        }
        // A `pass` of its own shows that the card fitted, unless every draw needs one.
        Event::Passed { player }
            if index == 0 && (audience.sees(player) || voice.rules.drawn == Drawn::Ask) =>
        {
            voice.narrate(entry, audience)
        }
        _ => told(entry, audience, voice),
    };
    entries.iter().enumerate().filter_map(line).collect()
}

/// What happened earlier, as `log` tells it.
pub(crate) fn recount(entries: &[Entry], audience: Audience, voice: Voice<'_>) -> String {
    entries.iter().filter_map(|entry| told(entry, audience, voice)).collect::<Vec<_>>().join("\n")
}

fn told(entry: &Entry, audience: Audience, voice: Voice<'_>) -> Option<String> {
    let sentence = voice.narrate(entry, audience);
    match entry.event {
        Event::Cut { .. } | Event::Passed { .. } => None,
        // Forward and reversed mean nothing to someone who has not seen the order of the seats.
        Event::Reversed { .. } => Some(say!("event-direction-changed")),
        Event::RoundStarted { .. } | Event::Uno { .. } | Event::RoundWon { .. } | Event::MatchOver { .. } => {
            sentence.map(|sentence| voice.manner.bold(&sentence))
        }
        _ => sentence,
    }
}

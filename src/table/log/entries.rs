//! The numbered events of a match.

use std::sync::Arc;

use super::Audience;
use crate::game::cards::{Card, Side};
use crate::game::engine::{Event, Sink};

/// An event, kept with the cards that only its witness saw.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    pub event: Event,
    /// The side that was then in play, which says what the event's colour is called.
    pub side: Side,
    /// Shared, since replies hold copies of entries.
    secret: Option<Arc<[Card]>>,
}

impl Entry {
    /// `side` is the one that was in play before the event.
    pub(crate) fn new(event: Event, side: Side, secret: &[Card]) -> Self {
        Self { event, side: event.side_after(side), secret: (!secret.is_empty()).then(|| secret.into()) }
    }

    /// The entry as the public saw it.
    #[cfg_attr(not(feature = "rooms"), expect(dead_code))]
    pub(crate) fn without_secret(&self) -> Self {
        Self { secret: None, ..*self }
    }

    /// The secret cards if `audience` may see them, and otherwise none. There is no other way to read them.
    pub(crate) fn shown(&self, audience: Audience) -> &[Card] {
        let is_witness = self.event.witness().is_some_and(|&seat| audience.sees(seat));
        self.secret.as_deref().filter(|_| is_witness).unwrap_or_default()
    }
}

/// Every event of a match. An event's number is its place here, counted from 0.
#[derive(Debug, Default)]
pub(crate) struct Log(Vec<Entry>);

impl Log {
    /// The number that the next event will have.
    pub(crate) const fn len(&self) -> usize {
        self.0.len()
    }

    /// The entries from `number` on.
    pub(crate) fn since(&self, number: usize) -> &[Entry] {
        self.0.get(number..).unwrap_or_default()
    }

    /// The events from `number` on, each with the cards that it showed to `audience`.
    pub(crate) fn seen_since(
        &self,
        audience: Audience,
        number: usize,
    ) -> impl Iterator<Item = (Event, &[Card])> {
        self.since(number).iter().map(move |entry| (entry.event, entry.shown(audience)))
    }

    /// The number of the event that began the latest round.
    pub(crate) fn round_start(&self) -> usize {
        self.0.iter().rposition(starts_round).unwrap_or(0)
    }

    /// The latest few events of the round, for someone who takes a game up in the middle.
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub(crate) fn recap(&self) -> &[Entry] {
        const TOLD: usize = 8;
        self.since(self.len().saturating_sub(TOLD).max(self.round_start()))
    }

    /// The number from which at most `most` events follow: the start of a round, if one is that recent.
    pub(crate) fn recent_start(&self, most: usize) -> usize {
        match self.len().saturating_sub(most) {
            0 => 0,
            earliest => earliest + self.since(earliest).iter().position(starts_round).unwrap_or(0),
        }
    }

    pub(crate) fn truncate(&mut self, len: usize) {
        self.0.truncate(len);
    }
}

const fn starts_round(entry: &Entry) -> bool {
    matches!(entry.event, Event::RoundStarted { .. })
}

impl Sink for Log {
    fn emit(&mut self, event: Event, secret: &[Card]) {
        let side = self.0.last().map_or(Side::Light, |last| last.side);
        self.0.push(Entry::new(event, side, secret));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::engine::Seat;

    #[test]
    fn a_recent_stretch_begins_with_a_round_where_it_can() {
        let player = Seat::FIRST;
        let round = Event::RoundStarted { round: 1, dealer: player };
        let other = Event::Passed { player };
        let mut log = Log::default();
        [other, round, other, other, round, other, other].into_iter().for_each(|event| log.emit(event, &[]));
        assert_eq!([9, 7, 6, 5, 3, 2].map(|most| log.recent_start(most)), [0, 0, 1, 4, 4, 5]);
    }
}

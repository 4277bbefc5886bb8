//! One game in which the caller decides for every seat.

use super::{EnvError, Episode, Outcome, Task};
use crate::game::cards::{Card, Side};
use crate::game::engine::{Event, Seat, Sink};
use crate::table::log::{Audience, Entry};

/// A game to step, copy and search from.
#[derive(Clone, Debug)]
pub struct Position {
    episode: Episode,
    round: RoundLog,
}

/// The events of the present round, which tell what each seat has learnt of other hands.
#[derive(Clone, Debug, Default)]
struct RoundLog(Vec<Entry>);

impl Sink for RoundLog {
    fn emit(&mut self, event: Event, secret: &[Card]) {
        if matches!(event, Event::RoundStarted { .. }) {
            self.0.clear();
        }
        // No event of this log is put into words, so the side does not matter.
        self.0.push(Entry::new(event, Side::Light, secret));
    }
}

impl Position {
    /// The game that `seed` deals at any table with these rules.
    pub fn new(task: &Task, seed: u64) -> Result<Self, EnvError> {
        let mut position = Self { episode: Episode::undealt(task), round: RoundLog::default() };
        position.episode.steps = Some(Vec::new());
        position.episode.deal(seed, &mut position.round)?;
        Ok(position)
    }

    /// The game as it stands.
    pub const fn episode(&self) -> &Episode {
        &self.episode
    }

    /// Makes `action` for the [decider](Episode::decider).
    pub fn apply(&mut self, action: i64) -> Result<Outcome, EnvError> {
        let (seat, action) = self.episode.resolve(action)?;
        self.episode.perform(seat, action, &mut self.round);
        Ok(self.episode.take_outcome())
    }

    /// A copy in which all that `seat` cannot know is dealt anew; `None` if no one sits there. It has no saved game.
    pub fn redeal(&self, seat: Seat, seed: u64) -> Option<Self> {
        let audience = Audience::Seat(self.episode.seated(seat)?);
        let heard = self.round.0.iter().map(|entry| (entry.event, entry.shown(audience)));
        let mut episode = self.episode.clone();
        episode.game = episode.game.redeal(seat, heard.clone(), seed);
        episode.steps = None;
        // What the others saw is of cards that have now moved.
        let round = RoundLog(heard.map(|(event, cards)| Entry::new(event, Side::Light, cards)).collect());
        Some(Self { episode, round })
    }
}

//! The opponents' latest plays, by which a guess at a hand is judged: would its holder have played that way?

use std::collections::VecDeque;

use super::model::Model;
use crate::bots::memory::Memory;
use crate::game::cards::{Card, Hand, MAX_CARDS};
use crate::game::engine::{
    Action, Cause, Direction, Event, Hidden, MAX_PLAYERS, Phase, Play, Seat, Snapshot, View,
};

/// The most plays that are kept for a player.
const LENGTH: usize = 4;
/// The odds on a hand with which the player would have made another play.
const SURPRISE: f32 = 0.1;

/// A card that was chosen from a whole hand, on an ordinary turn.
#[derive(Clone, Debug)]
struct PastPlay {
    play: Play,
    direction: Direction,
    /// As it was just before.
    memory: Memory,
}

/// For each player, the plays since a card last joined their hand, the latest first.
#[derive(Clone, Debug, Default)]
pub(crate) struct Trail {
    plays: [VecDeque<PastPlay>; MAX_PLAYERS],
    is_reversed: bool,
    /// Who drew for their turn in the last event.
    just_drew: Option<Seat>,
    /// Who was threatened or jumped in in the last event, and so has only a few cards to choose from.
    restricted: Option<Seat>,
}

impl Trail {
    /// Hears an event that `memory` has yet to hear.
    pub fn observe(&mut self, event: Event, memory: &Memory) {
        let just_drew = self.just_drew.take();
        let restricted = self.restricted.take();
        match event {
            Event::RoundStarted { .. } => *self = Self::default(),
            Event::Reversed { direction } => self.is_reversed = direction == Direction::Reversed,
            Event::Threatened { player, .. } | Event::JumpedIn { player } => self.restricted = Some(player),
            Event::Played { player, .. } if just_drew == Some(player) => {}
            Event::Played { player, .. } if restricted == Some(player) => self.plays[player].clear(),
            Event::Played { player, card, color } => {
                let play = color.map_or(Play::new(card), |color| Play::new(card).naming(color));
                self.played(player, play, memory);
            }
            // The card may yet be played, which leaves the hand as it was.
            Event::Drew { player, cause: Cause::Turn, .. } => self.just_drew = Some(player),
            Event::Drew { player, .. } | Event::Passed { player } | Event::Received { player, .. } => {
                self.plays[player].clear();
            }
            Event::Cut { .. }
            | Event::Dealt { .. }
            | Event::Buried { .. }
            | Event::Flipped { .. }
            | Event::ColorNamed { .. }
            | Event::Skipped { .. }
            | Event::Uno { .. }
            | Event::Caught { .. }
            | Event::Challenged { .. }
            | Event::Swapped { .. }
            | Event::Rotated { .. }
            | Event::Shuffled { .. }
            | Event::Refilled { .. }
            | Event::Left { .. }
            | Event::RoundWon { .. }
            | Event::Blocked { .. }
            | Event::Scored { .. }
            | Event::Eliminated { .. }
            | Event::MatchOver { .. }
            | Event::Placed { .. }
            | Event::KnockedOut { .. }
            | Event::Joined { .. }
            | Event::SkippedAll { .. }
            | Event::Discarded { .. }
            | Event::Revealed { .. }
            | Event::TurnedOver { .. } => {}
        }
    }

    fn played(&mut self, mover: Seat, play: Play, memory: &Memory) {
        let direction = if self.is_reversed { Direction::Reversed } else { Direction::Forward };
        let plays = &mut self.plays[mover];
        plays.truncate(LENGTH - 1);
        plays.push_front(PastPlay { play, direction, memory: memory.clone() });
    }

    pub fn tells_of(&self, seat: Seat) -> bool {
        !self.plays[seat].is_empty()
    }

    /// The odds that `seat`, playing as `model` says, would have left this trail and now hold `hand`.
    pub(super) fn odds(&self, view: &View<'_>, model: &Model, seat: Seat, mut hand: Hand) -> f32 {
        let mut odds = 1.0;
        for past in &self.plays[seat] {
            if hand.add(past.play.card()).is_err() {
                break;
            }
            if !past.is_what(model, view, seat, hand) {
                odds *= SURPRISE;
            }
        }
        odds
    }
}

impl PastPlay {
    /// Whether it is what `model` plays in `seat` with `hand`. The rest of the table is as in the `present`.
    fn is_what(&self, model: &Model, present: &View<'_>, seat: Seat, hand: Hand) -> bool {
        const FILLER: [Card; MAX_CARDS] = [Card::WILD; MAX_CARDS];

        let mut hands = [Hand::new(); MAX_PLAYERS];
        for other in present.active().iter() {
            hands[other].put_all(FILLER[..self.memory.counts[other].max(1).into()].iter().copied());
        }
        hands[seat] = hand;
        let snapshot = Snapshot {
            phase: Phase::Turn,
            turn: seat,
            direction: self.direction,
            top: self.memory.top,
            color: Some(self.memory.color),
            pending: 0,
            suspect: None,
            exposed: None,
            ..present.snapshot()
        };
        let game = snapshot.imagine(Hidden {
            hands: &hands,
            pile: &FILLER[..present.deck()],
            discards: &[],
            seed: 0,
        });
        let chosen = model.choose(&game.view(seat), &self.memory);
        matches!(chosen, Action::Play(play) if (play.card(), play.color()) == (self.play.card(), self.play.color()))
    }
}

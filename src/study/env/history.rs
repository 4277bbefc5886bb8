//! What everyone has seen of a round, beyond what a view shows.

use crate::game::cards::{Card, Color, Faces};
use crate::game::engine::{Cause, Event, MAX_PLAYERS, Seat};

/// How many of the latest moves are kept.
pub(super) const RECENT: usize = 8;

/// The numbers are columns of an observation.
#[derive(Clone, Copy, Debug)]
pub(super) enum MoveKind {
    Number = 0,
    Action = 1,
    Wild = 2,
    Draw = 3,
    Penalty = 4,
}

impl MoveKind {
    pub(super) const COUNT: usize = Self::Penalty as usize + 1;
}

#[derive(Clone, Copy, Debug)]
pub(super) struct PastMove {
    pub player: Seat,
    pub kind: MoveKind,
    /// The colour in force once it was made.
    pub color: Option<Color>,
}

/// It reads no secret, so one serves all the seats.
#[derive(Clone, Debug)]
pub(super) struct PublicHistory {
    /// By face, the cards put on the discards since the deal or the last refill.
    pub played: [u8; Card::SLOTS],
    /// A ring, in which each move replaces the oldest.
    recent: [Option<PastMove>; RECENT],
    /// The place in `recent` of the latest move.
    latest: u8,
    /// By seat and colour, 1 if that player has drawn on it with the hand that they now hold, and otherwise 0.
    pub drew_on: [[f32; Color::ALL.len()]; MAX_PLAYERS],
    top: Card,
    color: Option<Color>,
}

impl PublicHistory {
    pub(super) const NEW: Self = Self {
        played: [0; Card::SLOTS],
        recent: [None; RECENT],
        latest: 0,
        drew_on: [[0.0; Color::ALL.len()]; MAX_PLAYERS],
        top: Card::WILD,
        color: None,
    };

    #[inline(always)]
    pub(super) fn observe(&mut self, event: Event) {
        match event {
            Event::RoundStarted { .. } => *self = Self::NEW,
            Event::Flipped { card, color } => {
                self.show(card, color);
                self.count(card);
            }
            Event::Played { player, card, color } => {
                self.show(card, color);
                self.count(card);
                self.note(player, kind_of(card));
            }
            Event::Drew { player, cause: Cause::Turn, .. } => {
                if let Some(color) = self.color {
                    self.drew_on[player][color as usize] = 1.0;
                }
                self.note(player, MoveKind::Draw);
            }
            Event::Drew { player, .. } => self.note(player, MoveKind::Penalty),
            Event::Discarded { card, .. } => self.count(card),
            Event::ColorNamed { color, .. } => self.color = Some(color),
            Event::TurnedOver { card, .. } => self.show(card, None),
            Event::Received { player, .. } => self.drew_on[player] = Default::default(),
            Event::Refilled { .. } => {
                self.played = [0; Card::SLOTS];
                self.count(self.top);
            }
            Event::Cut { .. }
            | Event::Dealt { .. }
            | Event::Buried { .. }
            | Event::JumpedIn { .. }
            | Event::Passed { .. }
            | Event::Skipped { .. }
            | Event::Reversed { .. }
            | Event::Threatened { .. }
            | Event::Uno { .. }
            | Event::Caught { .. }
            | Event::Challenged { .. }
            | Event::Swapped { .. }
            | Event::Rotated { .. }
            | Event::Shuffled { .. }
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
            | Event::Revealed { .. } => {}
        }
    }

    /// The move made `age` moves before the latest, if there was one. `age` is below [`RECENT`].
    #[inline(always)]
    pub(super) fn recent(&self, age: usize) -> Option<PastMove> {
        self.recent[(usize::from(self.latest) + age) % RECENT]
    }

    #[inline(always)]
    fn show(&mut self, top: Card, named: Option<Color>) {
        self.top = top;
        self.color = named.or(top.color());
    }

    #[inline(always)]
    fn count(&mut self, card: Card) {
        self.played[card.index()] = self.played[card.index()].saturating_add(1);
    }

    #[inline(always)]
    fn note(&mut self, player: Seat, kind: MoveKind) {
        let place = (usize::from(self.latest) + RECENT - 1) % RECENT;
        self.recent[place] = Some(PastMove { player, kind, color: self.color });
        self.latest = place as u8;
    }
}

#[inline(always)]
fn kind_of(card: Card) -> MoveKind {
    const KINDS: [MoveKind; 3] = [MoveKind::Action, MoveKind::Number, MoveKind::Wild];
    // A look-up, since a branch on a random card is often mispredicted.
    KINDS[usize::from(Faces::NUMBERS.contains(card)) + 2 * usize::from(card.is_wild())]
}

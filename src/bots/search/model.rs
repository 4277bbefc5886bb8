//! How a search takes the opponents to play.

use super::critic::OpponentMix;
use crate::bots::memory::Memory;
use crate::bots::policy::level::Level;
use crate::bots::{Baseline, Bot};
use crate::game::engine::{Action, MAX_PLAYERS, Seat, SeatSet, View};
use crate::game::random::Stream;

/// One guess at how each opponent plays: as `basic` does, or else as `hard`.
pub(super) struct Model {
    others: SeatSet,
    like_basic: [Option<Baseline>; MAX_PLAYERS],
}

/// What a player does with a wild when nothing else fits.
#[derive(Clone, Copy)]
pub(super) enum Wilds {
    /// Plays it, as `basic` does. So a draw shows that there was none.
    Spent,
    /// Mostly draws and keeps it for the end, as `hard` does.
    Guarded,
}

/// The chance in percent that `seat` plays like `basic`.
fn chance_of_basic(memory: &Memory, seat: Seat) -> usize {
    let habits = &memory.habits[seat];
    let has_held_back = habits.unexpected_plays > 0.0;
    if has_held_back || memory.challenges[seat].yes > 0 || memory.bluffs[seat].yes > 0 {
        0
    } else if habits.early_wilds > 0.0 {
        80
    } else {
        35
    }
}

impl Model {
    pub fn guess(view: &View<'_>, memory: &Memory, stream: &mut Stream) -> Self {
        let others = view.active().without(view.seat());
        let mut like_basic = [None; MAX_PLAYERS];
        for seat in others.iter() {
            if stream.below(100) < chance_of_basic(memory, seat) {
                like_basic[seat].insert(Baseline::BASIC).begin(seat, view.rules(), stream.word());
            }
        }
        Self { others, like_basic }
    }

    /// The move of the opponent whose `view` this is.
    pub fn choose(&self, view: &View<'_>, memory: &Memory) -> Action {
        match &self.like_basic[view.seat()] {
            Some(basic) => basic.decide(view),
            None => Level::Hard.choose(view, memory),
        }
    }

    pub fn wilds(&self, seat: Seat) -> Wilds {
        if self.like_basic[seat].is_some() { Wilds::Spent } else { Wilds::Guarded }
    }

    /// The opponents as the critic is told of them.
    pub fn opponent_mix(&self) -> OpponentMix {
        let basic = self.like_basic.iter().flatten().count() as f32 / self.others.len().max(1) as f32;
        OpponentMix { styles: [0.0, 0.0, basic, 1.0 - basic], challenger: false }
    }
}

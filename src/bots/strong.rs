//! `hard` and `expert`: a memory, a network and, for `expert`, search.

use super::level::{Level, is_plain};
use super::memory::Memory;
use super::policy::EXPERT;
use super::position::Position;
use super::search::{self, Budget, Reach};
use super::{Bot, dice};
use crate::cards::Card;
use crate::engine::{Action, Event, Seat, View};
use crate::interrupt::Interrupt;
use crate::rules::Rules;

/// Plays the move that the small network likes best.
#[derive(Clone, Debug, Default)]
pub(super) struct Hard(Memory);

impl Bot for Hard {
    fn begin(&mut self, seat: Seat, rules: &Rules, _: u64) {
        self.0.reset(seat, rules);
    }

    fn observe(&mut self, event: Event, cards: &[Card]) {
        self.0.observe(event, cards);
    }

    fn choose(&mut self, view: &View<'_>) -> Action {
        Level::Hard.choose(view, &self.0)
    }
}

/// Plays the move that the large network likes best, but settles a close call by playouts.
#[derive(Clone, Debug)]
pub(super) struct Expert {
    memory: Memory,
    playouts: u32,
    seed: u64,
    interrupt: Interrupt,
}

impl Expert {
    pub fn new(playouts: u32, interrupt: Interrupt) -> Self {
        Self { memory: Memory::default(), playouts, seed: 0, interrupt }
    }
}

impl Bot for Expert {
    fn begin(&mut self, seat: Seat, rules: &Rules, seed: u64) {
        self.memory.reset(seat, rules);
        self.seed = seed;
    }

    fn observe(&mut self, event: Event, cards: &[Card]) {
        self.memory.observe(event, cards);
    }

    fn choose(&mut self, view: &View<'_>) -> Action {
        /// The gap in score within which playouts may change the network's mind.
        const CLOSE: f32 = 2.0;

        // The critic that judges a playout knows only plain rounds.
        if !is_plain(view, &self.memory) {
            return Level::Expert.choose(view, &self.memory);
        }
        let moves = EXPERT.moves(view, &self.memory);
        if let [only] = moves[..] {
            return only;
        }
        let position = Position::new(view, &self.memory);
        let mut ranked = EXPERT.rank(&position, &moves);
        let best = ranked[0];
        ranked.retain(|scored| best.score - scored.score < CLOSE);
        ranked.truncate(search::WIDTH);
        if ranked.len() < 2 || (self.playouts as usize) < ranked.len() {
            return best.action;
        }
        let deals = self.playouts / ranked.len() as u32;
        let budget = Budget { reach: Reach::TwoChoices, deals, work: u64::MAX, interrupt: &self.interrupt };
        let best_first = search::estimate(view, &self.memory, &ranked, budget, dice(self.seed, view).0);
        best_first[0].action
    }
}

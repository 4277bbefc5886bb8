//! `hard` and `expert`: a memory, a network and, for `expert` against one opponent, search.

use crate::bots::features::position::BotPosition;
use crate::bots::interrupt::Interrupt;
use crate::bots::memory::Memory;
use crate::bots::policy::level::{Level, is_plain, rank};
use crate::bots::search::Search;
use crate::bots::search::trail::Trail;
use crate::bots::{Bot, dice};
use crate::game::cards::Card;
use crate::game::engine::{Action, Event, Seat, View};
use crate::game::rules::Rules;

/// Plays the move that the small network likes best.
#[derive(Clone, Debug, Default)]
pub(crate) struct Hard(Memory);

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

/// Plays the move that the large network likes best. In a plain round with two players left, it settles a close call by
/// search.
#[derive(Clone, Debug)]
pub(crate) struct Expert {
    memory: Memory,
    trail: Trail,
    playouts: u32,
    seed: u64,
    interrupt: Interrupt,
}

impl Expert {
    pub fn new(playouts: u32, interrupt: Interrupt) -> Self {
        Self { memory: Memory::default(), trail: Trail::default(), playouts, seed: 0, interrupt }
    }
}

impl Bot for Expert {
    fn begin(&mut self, seat: Seat, rules: &Rules, seed: u64) {
        self.memory.reset(seat, rules);
        self.trail = Trail::default();
        self.seed = seed;
    }

    fn observe(&mut self, event: Event, cards: &[Card]) {
        if self.playouts > 0 {
            self.trail.observe(event, &self.memory);
        }
        self.memory.observe(event, cards);
    }

    fn choose(&mut self, view: &View<'_>) -> Action {
        /// The gap in score within which playouts may change the network's mind.
        const CLOSE: f32 = 3.0;
        /// The most moves that are compared.
        const COMPARED: usize = 3;

        // The critic that judges a playout knows only plain rounds, and among more players the search gains nothing.
        if self.playouts == 0 || view.active().len() > 2 || !is_plain(view, &self.memory) {
            return Level::Expert.choose(view, &self.memory);
        }
        let moves = Level::Expert.moves(view, &self.memory);
        if let [only] = moves[..] {
            return only;
        }
        let position = BotPosition::new(view, &self.memory);
        let mut ranked = rank(&position, &moves);
        let best = ranked[0];
        ranked.retain(|scored| best.score - scored.score < CLOSE);
        ranked.truncate(COMPARED);
        if ranked.len() < 2 || (self.playouts as usize) < ranked.len() {
            return best.action;
        }
        let deals = self.playouts / ranked.len() as u32;
        let search = Search { view, memory: &self.memory, trail: &self.trail };
        search.settle(&ranked, deals, dice(self.seed, view).0, &self.interrupt)
    }
}

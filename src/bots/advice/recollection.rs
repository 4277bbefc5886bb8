//! What a seat has heard, kept for weighing its moves and for saying why.

use crate::bots::memory::Memory;
use crate::game::cards::{Card, Color};
use crate::game::engine::{Cause, Event, MAX_PLAYERS, Seat};
use crate::game::rules::{Rules, Scoring};

#[derive(Clone, Debug)]
pub(crate) struct Recollection {
    pub(super) memory: Memory,
    /// How often each player has drawn on each colour, since they last played it or got another hand.
    draws: [[u8; Color::ALL.len()]; MAX_PLAYERS],
}

impl Recollection {
    pub(crate) fn new(seat: Seat, rules: &Rules) -> Self {
        let mut memory = Memory::new(seat, rules);
        memory.ignores_the_match = rules.scoring == Scoring::Winner;
        Self { memory, draws: Default::default() }
    }

    /// Hears an event, with the cards that it showed to the seat.
    pub(crate) fn observe(&mut self, event: Event, cards: &[Card]) {
        if let Event::Drew { player, cause: Cause::Turn, .. } = event {
            let draws = &mut self.draws[player][self.memory.color as usize];
            *draws = draws.saturating_add(1);
        } else if let Event::Played { player, card, .. } = event {
            card.color().into_iter().for_each(|color| self.draws[player][color as usize] = 0);
        } else if let Event::Dealt { player, .. } | Event::Received { player, .. } = event {
            self.draws[player] = Default::default();
        }
        self.memory.observe(event, cards);
    }

    pub(super) fn draws_on(&self, seat: Seat, color: Color) -> u8 {
        self.draws[seat][color as usize]
    }
}

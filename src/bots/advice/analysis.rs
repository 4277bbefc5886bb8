//! One decision, weighed by playouts to the end of the round. Hints and reviews are made of these.

use arrayvec::ArrayVec;

use super::playout::{Playouts, Stake};
use super::trial::{Trial, Trust, WIDTH};
use crate::bots::features::position::BotPosition;
use crate::bots::interrupt::Interrupt;
use crate::bots::memory::Memory;
use crate::bots::policy::level::{Level, rank};
use crate::bots::policy::{Scored, WORTH_OF_A_POINT};
use crate::bots::search::guess::Guesser;
use crate::game::cards::Card;
use crate::game::engine::{Action, Event, Seat, View};
use crate::game::random::Stream;
use crate::game::rules::{Rules, Scoring};

/// How many of the network's moves are tried.
const FAVOURITES: usize = WIDTH - 1;

/// What a seat has heard, kept for weighing its moves by their [`Stake`].
#[derive(Clone, Debug)]
pub(crate) struct Recollection(pub(crate) Memory);

impl Recollection {
    #[cfg_attr(not(feature = "table"), expect(dead_code))]
    pub(crate) fn new(seat: Seat, rules: &Rules) -> Self {
        let mut memory = Memory::new(seat, rules);
        memory.ignores_the_match = rules.scoring == Scoring::Winner;
        Self(memory)
    }

    /// Hears an event, with the cards that it showed to the seat.
    #[cfg_attr(not(feature = "table"), expect(dead_code))]
    pub(crate) fn observe(&mut self, event: Event, cards: &[Card]) {
        self.0.observe(event, cards);
    }
}

/// When to stop. No limit is a clock, so an analysis gives the same answer on any machine.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Budget<'a> {
    pub deals: u32,
    /// No deal but the first is begun after this much work: see [`Playouts::work`].
    pub work: u64,
    /// Nor is one once this is raised, and whoever raised it must discard the result.
    pub interrupt: &'a Interrupt,
}

pub(super) struct Analysis<'a> {
    view: View<'a>,
    memory: &'a Memory,
    /// In the network's order.
    pub moves: ArrayVec<Scored, WIDTH>,
    /// The moves that the network thinks too poor to try, in its order.
    pub untried: Vec<Action>,
    stream: Stream,
}

impl<'a> Analysis<'a> {
    /// An analysis of the moves that `expert` likes best, and of any that was `made`.
    pub fn new(view: View<'a>, recollection: &'a Recollection, made: Option<Action>, seed: u64) -> Self {
        let memory = &recollection.0;
        let mut listed: Vec<Action> = Level::Expert.options(&view, memory).to_vec();
        listed.iter_mut().for_each(|action| *action = view.without_needless_call(*action));
        listed.extend(made.filter(|made| !listed.contains(made)));
        let mut moves = ArrayVec::new();
        let mut untried = Vec::new();
        for scored in rank(&BotPosition::new(&view, memory), &listed) {
            if moves.len() < FAVOURITES || Some(scored.action) == made {
                moves.push(scored);
            } else {
                untried.push(scored.action);
            }
        }
        Self { view, memory, moves, untried, stream: Stream::new(seed) }
    }

    /// Tries the moves at `places` on deals that no earlier trial had.
    pub fn trial(&mut self, places: &[usize], budget: Budget<'_>) -> Trial {
        let moves: ArrayVec<Action, WIDTH> = places.iter().map(|&place| self.moves[place].action).collect();
        try_moves(&self.view, self.memory, &moves, &mut self.stream, budget)
    }

    /// Tries every move, and gives the trial with each one's chance.
    pub fn chances(&mut self, budget: Budget<'_>) -> (Trial, ArrayVec<f64, WIDTH>) {
        /// About how much of the chance to win a match rests on one round.
        const SHARE_OF_A_MATCH: f64 = 0.25;

        let places: ArrayVec<usize, WIDTH> = (0..self.moves.len()).collect();
        let trial = self.trial(&places, budget);
        let scale = match Stake::of(&self.view) {
            Stake::Round => 1.0,
            Stake::Match => SHARE_OF_A_MATCH,
        };
        let trust = Trust { worth: WORTH_OF_A_POINT * scale, error: 0.008 * scale };
        let chances = trial.chances(&self.moves, trust).iter().map(|chance| chance.clamp(0.0, 1.0)).collect();
        (trial, chances)
    }
}

/// Tries `moves`, which must be legal and at most [`WIDTH`], on the same deals.
#[cfg_attr(not(feature = "table"), expect(dead_code))]
pub(crate) fn try_out(
    view: View<'_>,
    recollection: &Recollection,
    moves: &[Action],
    seed: u64,
    budget: Budget<'_>,
) -> Trial {
    try_moves(&view, &recollection.0, moves, &mut Stream::new(seed), budget)
}

fn try_moves(
    view: &View<'_>,
    memory: &Memory,
    moves: &[Action],
    stream: &mut Stream,
    budget: Budget<'_>,
) -> Trial {
    let guesser = Guesser::new(view, memory);
    let mut playouts = Playouts::new(view, memory);
    let mut trial = Trial::default();
    loop {
        let game = guesser.deal(stream);
        playouts.work += guesser.cost();
        trial.add(moves.iter().map(|&action| playouts.run(game.clone(), action)));
        if trial.deals() >= budget.deals || playouts.work >= budget.work || budget.interrupt.is_raised() {
            return trial;
        }
    }
}

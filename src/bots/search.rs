//! Judging moves by playing the round out on guessed deals.

use arrayvec::ArrayVec;

use super::guess::Guesser;
use super::memory::Memory;
use super::policy::{EXPERT, HARD, Scored};
use super::position::Position;
use crate::cards::Card;
use crate::engine::{Action, Event, Game, Seat, View};
use crate::random::Stream;

/// The most moves that are compared.
pub(super) const WIDTH: usize = 3;

/// When to stop. Neither limit is a clock, so a search gives the same answer on any machine.
#[derive(Clone, Copy, Debug)]
pub(super) struct Budget {
    /// The deals on which to try every move.
    pub deals: u32,
    /// No deal is begun after this much work. A unit is about one move scored by the small network.
    pub work: u64,
}

/// A move's chance of winning the round.
#[derive(Clone, Copy, Debug)]
pub(super) struct Estimate {
    pub action: Action,
    pub chance: f64,
    /// Half the width of a 95% interval, for the luck of the playouts.
    pub margin: f64,
}

/// Estimates up to [`WIDTH`] moves, given in the network's order, and returns them best first.
///
/// Every move is tried on the same deals. Even so, a few hundred playouts tell two moves apart less well than
/// the network does, so each move's difference from the favourite is an average of both opinions, weighted by
/// their precision.
pub(super) fn estimate(
    view: &View<'_>,
    memory: &Memory,
    ranked: &[Scored],
    budget: Budget,
    seed: u64,
) -> ArrayVec<Estimate, WIDTH> {
    /// The chance of winning that a point of the network's score stands for.
    const WORTH: f64 = 0.004;
    /// The typical error in the network's opinion of two moves that it scores alike.
    const ERROR: f64 = 0.012;

    let (guesser, mut stream) = (Guesser::new(view, memory), Stream::new(seed));
    let (mut wins, mut disagreements) = ([0.0; WIDTH], [0.0; WIDTH]);
    let (mut deals, mut work) = (0, 0);
    while deals == 0 || (deals < budget.deals && work < budget.work) {
        let (game, mut favourite) = (guesser.deal(&mut stream), None);
        for (index, scored) in ranked.iter().enumerate() {
            let result = play_out(game.clone(), memory.clone(), view.seat(), scored.action, &mut work);
            let difference = result - *favourite.get_or_insert(result);
            wins[index] += result;
            disagreements[index] += difference * difference;
        }
        deals += 1;
    }

    let deals = f64::from(deals);
    let mut estimates = ArrayVec::<_, WIDTH>::new();
    for (index, scored) in ranked.iter().enumerate() {
        let expected = WORTH * f64::from(scored.score - ranked[0].score);
        let doubt = ERROR * ERROR + expected * expected;
        let noise = (disagreements[index] + 1.0) / (deals * deals);
        let difference = expected + doubt / (doubt + noise) * ((wins[index] - wins[0]) / deals - expected);
        let chance = wins[0] / deals + difference;
        // The interval of Agresti and Coull, which stays honest near 0 and 1.
        let centre = (wins[index] + 2.0) / (deals + 4.0);
        let margin = 1.96 * (centre * (1.0 - centre) / (deals + 4.0)).sqrt();
        estimates.push(Estimate { action: scored.action, chance, margin });
    }
    estimates.sort_by(|one, other| other.chance.total_cmp(&one.chance));
    estimates.iter_mut().for_each(|estimate| estimate.chance = estimate.chance.clamp(0.0, 1.0));
    estimates
}

/// 1 if the side of `seat` wins after `action`, and otherwise 0. The large network plays on for `seat` and
/// the small one for the others; each sees only its own hand, but all share the memory of `seat`.
fn play_out(mut game: Game, mut memory: Memory, seat: Seat, mut action: Action, work: &mut u64) -> f64 {
    /// A round that runs longer is scored as an even chance.
    const MAX_MOVES: usize = 1000;
    /// The cost of the large network, in units of the small one.
    const LARGE: usize = 7;

    let mut mover = seat;
    for _ in 0..MAX_MOVES {
        let mut sink = |event: Event, secret: &[Card]| memory.observe(event, event.reveal(secret, seat));
        if game.apply(mover, action, &mut sink).is_err() {
            break;
        }
        let Some(next) = game.to_ask() else {
            return f64::from(game.winner().is_some_and(|winner| game.same_side(winner, seat)));
        };
        let view = game.view(next);
        let moves = if next == seat { EXPERT.moves(&view, &memory) } else { HARD.moves(&view, &memory) };
        let cost;
        (action, cost) = match moves[..] {
            [only] => (only, 0),
            _ if next == seat => (EXPERT.best(&Position::new(&view, &memory), &moves), LARGE),
            _ => (HARD.best(&Position::new(&view, &memory), &moves), 1),
        };
        *work += (1 + cost * (moves.len() + 1) + cost.min(1) * game.players()) as u64;
        mover = next;
    }
    if game.rules().teams { 0.5 } else { 1.0 / game.active().len() as f64 }
}

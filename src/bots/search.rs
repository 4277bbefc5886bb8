//! Judging moves by playing on from them, on guessed deals.

use arrayvec::ArrayVec;

use super::critic;
use super::guess::Guesser;
use super::level::Level;
use super::memory::Memory;
use super::policy::Scored;
use super::position::Position;
use crate::cards::Card;
use crate::engine::{Action, Event, Game, Seat, View};
use crate::interrupt::Interrupt;
use crate::random::Stream;

/// The most moves that are compared.
pub(super) const WIDTH: usize = 3;

/// How far a playout goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Reach {
    /// Through the seat's next two choices, at each of which the critic judges it. This is quick, and leaves
    /// little to luck.
    TwoChoices,
    /// To the end of the round, which takes nothing on trust.
    End,
}

/// When to stop. No limit is a clock, so a search gives the same answer on any machine.
#[derive(Clone, Copy, Debug)]
pub(super) struct Budget<'a> {
    pub reach: Reach,
    /// The deals on which to try every move.
    pub deals: u32,
    /// No deal is begun after this much work. A unit is about one move scored by the small network.
    pub work: u64,
    /// Nor is one begun once this is raised. Whoever raised it must discard the result.
    pub interrupt: &'a Interrupt,
}

impl Budget<'_> {
    fn is_spent(&self, deals: u32, work: u64) -> bool {
        deals >= self.deals || work >= self.work || self.interrupt.is_raised()
    }
}

/// A move's chance of winning the round.
#[derive(Clone, Copy, Debug)]
pub(super) struct Prospect {
    pub action: Action,
    pub chance: f64,
    /// Half the width of a 95% interval, for the luck of playouts that reach the end.
    pub margin: f64,
}

/// The results of one move's playouts.
#[derive(Clone, Copy, Default)]
struct Sums {
    wins: f64,
    /// The squared differences from the favourite's result on the same deal.
    squares: f64,
}

/// Estimates up to [`WIDTH`] moves, given in the network's order, and returns them best first.
///
/// Every move is tried on the same deals. Even so the playouts are often less sure than the network, so each
/// move's difference from the favourite is an average of both opinions, weighted by their precision.
pub(super) fn estimate(
    view: &View<'_>,
    memory: &Memory,
    ranked: &[Scored],
    budget: Budget<'_>,
    seed: u64,
) -> ArrayVec<Prospect, WIDTH> {
    /// The chance of winning that a point of the network's score stands for.
    const WORTH: f64 = 0.003;
    /// The edge of the favourite over a move that the network scores almost alike.
    const HEAD_START: f64 = 0.001;
    /// The typical error in the network's opinion of two moves that it scores alike.
    const ERROR: f64 = 0.008;
    /// The critic has errors of its own, so no number of its opinions is worth more than this many deals.
    const CRITIC_WORTH: f64 = 80.0;

    let guesser = Guesser::new(view, memory);
    let mut stream = Stream::new(seed);
    let mut playouts = Playouts { seat: view.seat(), memory, reach: budget.reach, work: 0 };
    let mut sums = [Sums::default(); WIDTH];
    let mut deals = 0;
    while deals == 0 || !budget.is_spent(deals, playouts.work) {
        let game = guesser.deal(&mut stream);
        let mut favourite = None;
        for (sums, scored) in sums.iter_mut().zip(ranked) {
            let result = playouts.run(game.clone(), scored.action);
            let difference = result - *favourite.get_or_insert(result);
            sums.wins += result;
            sums.squares += difference * difference;
        }
        deals += 1;
    }

    let deals = f64::from(deals);
    let favourite = sums[0].wins;
    let estimate = |(sums, scored): (&Sums, &Scored)| {
        let behind = f64::from(scored.action != ranked[0].action);
        let expected = WORTH * f64::from(scored.score - ranked[0].score) - HEAD_START * behind;
        let found = (sums.wins - favourite) / deals;
        let doubt = ERROR * ERROR + expected * expected;
        // The extra disagreement keeps a few like results from passing for certainty.
        let spread = (sums.squares + 0.1) / deals - found * found;
        let noise = spread / deals + if budget.reach == Reach::End { 0.0 } else { spread / CRITIC_WORTH };
        let chance = favourite / deals + expected + doubt / (doubt + noise) * (found - expected);
        // The interval of Agresti and Coull, which stays honest near 0 and 1.
        let centre = (sums.wins + 2.0) / (deals + 4.0);
        Prospect {
            action: scored.action,
            chance,
            margin: 1.96 * (centre * (1.0 - centre) / (deals + 4.0)).sqrt(),
        }
    };
    let mut estimates: ArrayVec<_, WIDTH> = sums.iter().zip(ranked).map(estimate).collect();
    estimates.sort_by(|one, other| other.chance.total_cmp(&one.chance));
    estimates.iter_mut().for_each(|estimate| estimate.chance = estimate.chance.clamp(0.0, 1.0));
    estimates
}

/// Plays guessed games on: the large network for `seat`, and the small one for the others. Each looks only
/// at its own hand, but all start from the memory of `seat`.
struct Playouts<'a> {
    seat: Seat,
    memory: &'a Memory,
    reach: Reach,
    work: u64,
}

impl Playouts<'_> {
    /// How the side of the seat fares after `action`, from 0 for a loss to 1 for a win.
    fn run(&mut self, mut game: Game, mut action: Action) -> f64 {
        /// A round that runs longer is scored as an even chance.
        const MAX_MOVES: usize = 1000;

        let seat = self.seat;
        let mut mover = self.seat;
        let mut memory = self.memory.clone();
        let mut first_opinion = None;
        let mean = |first: Option<f64>, last: f64| first.map_or(last, |first| first.midpoint(last));
        for _ in 0..MAX_MOVES {
            let mut sink = |event: Event, secret: &[Card]| memory.observe(event, event.reveal(secret, seat));
            game.apply(mover, action, &mut sink).expect("a guess allows the same moves as the real game");
            // Under `places` the first out wins, so the rest of the round need not be played.
            if let Some(&first_out) = game.places().first() {
                return mean(first_opinion, f64::from(first_out == seat));
            }
            let Some(next) = game.to_ask() else {
                let won = game.winner().is_some_and(|winner| game.same_side(winner, seat));
                return mean(first_opinion, f64::from(won));
            };
            let view = game.view(next);
            let own = next == seat;
            let level = if own { Level::Expert } else { Level::Hard };
            let moves = level.moves(&view, &memory);
            mover = next;
            action = moves[0];
            self.work += 2;
            if moves.len() > 1 {
                let position = Position::new(&view, &memory);
                action = level.best(&position, &moves);
                self.work += (game.players() + moves.len() * level.cost(&position)) as u64;
                if own && self.reach == Reach::TwoChoices {
                    let opinion = f64::from(critic::chance(&game, seat, &position, action));
                    if first_opinion.is_some() {
                        return mean(first_opinion, opinion);
                    }
                    first_opinion = Some(opinion);
                }
            }
        }
        if game.rules().teams { 0.5 } else { 1.0 / game.active().len() as f64 }
    }
}

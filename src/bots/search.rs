//! Settling a close call between moves by looking ahead on guessed deals.
//!
//! It has three parts: a belief about the hidden cards (`guess`), a model of the opponents (`hard`), and an
//! evaluator (the `critic`). docs/bots.md tells what each was found to be worth.

use super::critic;
use super::guess::Guesser;
use super::level::Level;
use super::memory::Memory;
use super::playout::Stake;
use super::policy::Scored;
use super::position::Position;
use super::trial::{Trial, Trust};
use crate::cards::Card;
use crate::engine::{Action, Event, Game, Seat, View};
use crate::interrupt::Interrupt;
use crate::random::Stream;

const TRUST: Trust = Trust { worth: 0.003, error: 0.008, most_deals: 80.0 };

/// The best of `close`, which are in the network's order, after trying each on `deals` deals.
///
/// Once `interrupt` is raised it stops early, and whoever raised it must discard the result.
pub(super) fn settle(
    view: &View<'_>,
    memory: &Memory,
    close: &[Scored],
    deals: u32,
    seed: u64,
    interrupt: &Interrupt,
) -> Action {
    let guesser = Guesser::new(view, memory);
    let mut stream = Stream::new(seed);
    let mut trial = Trial::default();
    while trial.deals() < deals && !interrupt.is_raised() {
        let game = guesser.deal(&mut stream);
        trial.add(
            close.iter().map(|scored| look_ahead(game.clone(), view.seat(), memory.clone(), scored.action)),
        );
    }
    let chances = trial.chances(close, TRUST);
    close[(0..close.len()).fold(0, |best, place| if chances[place] > chances[best] { place } else { best })]
        .action
}

/// How `seat` fares after `action`, from 0 to 1: the mean of the critic's opinions at its next two choices.
fn look_ahead(mut game: Game, seat: Seat, mut memory: Memory, mut action: Action) -> f64 {
    /// Two choices come far sooner than this, unless the seat has none for the rest of an endless round.
    const MAX_MOVES: usize = 1000;

    let mut mover = seat;
    let mut first_opinion: Option<f64> = None;
    let mean = |first: Option<f64>, last: f64| first.map_or(last, |first| first.midpoint(last));
    for _ in 0..MAX_MOVES {
        let mut sink = |event: Event, secret: &[Card]| memory.observe(event, event.reveal(secret, seat));
        game.apply_legal(mover, action, &mut sink);
        if let Some(result) = Stake::Round.result(&game, seat) {
            return mean(first_opinion, result);
        }
        mover = game.to_ask().unwrap_or(seat);
        let view = game.view(mover);
        if mover != seat {
            action = Level::Hard.choose(&view, &memory);
            continue;
        }
        let moves = Level::Expert.moves(&view, &memory);
        action = moves[0];
        if moves.len() > 1 {
            let position = Position::new(&view, &memory);
            action = Level::Expert.best(&position, &moves);
            let opinion = f64::from(critic::chance(&game, seat, &position, action));
            if first_opinion.is_some() {
                return mean(first_opinion, opinion);
            }
            first_opinion = Some(opinion);
        }
    }
    mean(first_opinion, Stake::Round.before_the_deal(&game.view(seat)))
}

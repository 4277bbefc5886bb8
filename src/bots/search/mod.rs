//! Settling a close call between moves by looking ahead on guessed deals. `expert` does so only in a plain round
//! with two players left.
//!
//! It has three parts: a belief about the hidden cards (`guess` and `trail`), a `model` of the opponents, and an
//! evaluator (the `critic`). docs/bots.md tells what each was found to be worth, and the constants here were fitted there.

pub(crate) mod critic;
pub(super) mod guess;
mod model;
pub(super) mod trail;

use self::guess::Guesser;
use self::model::Model;
use self::trail::Trail;
use crate::bots::advice::playout::Stake;
use crate::bots::features::position::BotPosition;
use crate::bots::interrupt::Interrupt;
use crate::bots::memory::Memory;
use crate::bots::policy::level::Level;
use crate::bots::policy::{Scored, WORTH_OF_A_POINT};
use crate::game::cards::Card;
use crate::game::engine::{Action, Event, Game, Seat, View};
use crate::game::random::Stream;

/// How many of its own choices a seat looks ahead.
const DEPTH: u32 = 4;

/// The weight of the results of `deals` deals, beside the network's opinion.
fn trust(deals: u32) -> f64 {
    /// Even with no luck left in them, the results rest on guesses.
    const MOST: f64 = 0.8;
    /// With this many deals, their luck costs them half of their weight.
    const HALF: f64 = 20.0;
    MOST * f64::from(deals) / (f64::from(deals) + HALF)
}

/// What a seat goes by.
pub(super) struct Search<'a> {
    pub view: &'a View<'a>,
    pub memory: &'a Memory,
    pub trail: &'a Trail,
}

impl Search<'_> {
    /// The best of `close`, which are in the network's order, after trying each on `deals` deals.
    ///
    /// Once `interrupt` is raised it stops early, and whoever raised it must discard the result.
    pub fn settle(&self, close: &[Scored], deals: u32, seed: u64, interrupt: &Interrupt) -> Action {
        let guesser = Guesser::new(self.view, self.memory);
        let mut stream = Stream::new(seed);
        let mut sums = vec![0.0; close.len()];
        for _ in (0..deals).take_while(|_| !interrupt.is_raised()) {
            let model = Model::guess(self.view, self.memory, &mut stream);
            let game = guesser.deal_to_fit(self.trail, &model, &mut stream);
            for (sum, scored) in sums.iter_mut().zip(close) {
                *sum += self.look_ahead(game.clone(), &model, scored.action);
            }
        }
        let trust = trust(deals);
        let worth = |place: usize| {
            let expected = WORTH_OF_A_POINT * f64::from(close[place].score);
            trust * sums[place] / f64::from(deals) + (1.0 - trust) * expected
        };
        close[(0..close.len()).fold(0, |best, place| if worth(place) > worth(best) { place } else { best })]
            .action
    }

    /// How the seat fares after `action`, from 0 to 1: the mean of the critic's opinions at its next choices. The
    /// result of the round stands in for any that it does not reach.
    fn look_ahead(&self, mut game: Game, model: &Model, mut action: Action) -> f64 {
        /// The choices come far sooner than this, unless the seat has none for the rest of an endless round.
        const MAX_MOVES: usize = 1000;

        let seat = self.view.seat();
        let mut memory = self.memory.clone();
        let mut mover: Seat = seat;
        let mut opinions = 0.0;
        let mut to_come = DEPTH;
        let mut ending = Stake::Round.before_the_deal(self.view);
        for _ in 0..MAX_MOVES {
            let mut sink = |event: Event, secret: &[Card]| memory.observe(event, event.reveal(secret, seat));
            game.apply_legal(mover, action, &mut sink);
            if let Some(result) = Stake::Round.result(&game, seat) {
                ending = result;
                break;
            }
            mover = game.to_ask().unwrap_or(seat);
            let view = game.view(mover);
            if mover != seat {
                action = model.choose(&view, &memory);
                continue;
            }
            let moves = Level::Expert.moves(&view, &memory);
            action = moves[0];
            if moves.len() > 1 {
                let position = BotPosition::new(&view, &memory);
                action = Level::Expert.best(&position, &moves);
                opinions += f64::from(critic::chance(&game, seat, &position, action, model.opponent_mix()));
                to_come -= 1;
                if to_come == 0 {
                    break;
                }
            }
        }
        (opinions + f64::from(to_come) * ending) / f64::from(DEPTH)
    }
}

//! Players that are programs. A bot sees one seat's view and that seat's events, and nothing else.
//!
//! For `hard` and `expert`, events go into a `memory`; with the view it makes a `position`, from which
//! `describe` and `general` read the `features` of each move, and the `policy` scores those with a `network`.
//!
//! The `search` of `expert` tries the best moves on each `guess` at the hidden cards that fits the opponents' `trail`,
//! with a `model` of their play, and has the `critic` judge the outcome. An `analysis` is a `trial` of them by a
//! `playout` to the end. `advice` and `judge` add a `reason` to an analysis, for a hint and for a review.

mod advice;
mod analysis;
mod backs;
mod baseline;
mod clues;
pub(crate) mod critic;
mod describe;
mod easy;
mod features;
mod general;
mod grid;
mod guess;
mod haste;
mod judge;
mod kind;
mod level;
mod medium;
mod memory;
mod model;
mod network;
mod playout;
mod policy;
mod position;
mod quad;
mod reason;
mod search;
mod standing;
mod strong;
mod trail;
mod trial;
pub(crate) mod weights;

pub(crate) use advice::{Advice, Risk, advise};
pub(crate) use analysis::{Budget, Recollection};
pub(crate) use baseline::Baseline;
pub(crate) use judge::{Impression, Judgement};
pub use kind::{BotKind, UnknownBot};
pub(crate) use memory::Memory;
pub(crate) use network::{LEAK, Network, Shape, Units, Weights, weigh};
pub(crate) use playout::Stake;
pub(crate) use policy::MAX_MOVES;
pub(crate) use position::Position;
pub(crate) use reason::Reason;
pub(crate) use standing::{Standing, typical_hand};
pub(crate) use trial::Measured;
pub(crate) use weights::{Large, LargeGeneral, Small, SmallGeneral};

use crate::cards::Card;
use crate::engine::{Action, Event, Mode, Play, Seat, View};
use crate::random::{Dice, Purpose, derive_one_way, mix};
use crate::rules::Rules;

/// A player that is a program.
///
/// A built-in bot's choice depends only on its seed and on what it has been shown, never on what it was
/// asked before. That is why a loaded game goes on as the saved one would have.
pub trait Bot: Send {
    /// Forgets everything: a match begins, with this bot in `seat`.
    fn begin(&mut self, seat: Seat, rules: &Rules, seed: u64);

    /// Hears an event, with the cards that it showed to this seat alone, if any.
    fn observe(&mut self, event: Event, cards: &[Card]) {
        let _ = (event, cards);
    }

    /// Chooses one of [`View::legal`], with the UNO call where it wants to make one; or, out of turn,
    /// [`Action::Wait`]. It is asked only when there is something legal to do.
    fn choose(&mut self, view: &View<'_>) -> Action;
}

/// The seed of the bot in `seat`. The game's seed cannot be worked out from it.
#[inline]
pub(crate) fn bot_seed(game_seed: u64, seat: Seat) -> u64 {
    derive_one_way(game_seed, Purpose::Bot, seat.index() as u32)
}

/// A bot's luck for one decision: a function of its seed and of the moment, so that it needs no state.
#[inline]
fn dice(seed: u64, view: &View<'_, impl Mode>) -> Dice {
    Dice(mix(seed, u64::from(view.round()) << 32 | u64::from(view.turns()) << 3 | view.phase() as u64))
}

/// The cards held after `play`, which leaves `left` before any exchange.
fn cards_after(view: &View<'_>, play: Play, left: usize) -> usize {
    if left == 0 || !view.exchanges_hands(play.card()) {
        return left;
    }
    let previous = view.active().iter().find(|&seat| view.after(seat) == view.seat());
    play.target().or(previous).map_or(left, |seat| view.cards(seat))
}

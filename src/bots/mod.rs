//! Players that are programs. A bot sees one seat's view and that seat's events, and nothing else.
//!
//! | Folder | What it does |
//! |---|---|
//! | `players` | Each built-in bot. The other folders serve `hard` and `expert`. |
//! | `memory` | Keeps what the events have told a seat. |
//! | `features` | Turns a view and a memory into numbers for each move. |
//! | `policy` | Scores those with a network, whose trained `weights` are built in. |
//! | `search` | Lets `expert` look ahead, in a plain round with two players left. |
//! | `advice` | Plays moves out to the end of the round, for hints and reviews. |

// Every variant is named, so that the compiler finds each place that a new one must be thought about.
#![warn(clippy::wildcard_enum_match_arm)]

#[cfg_attr(not(feature = "table"), expect(dead_code, reason = "only a table gives advice"))]
mod advice;
mod burden;
pub(crate) mod cpu;
mod features;
pub(crate) mod interrupt;
mod kind;
mod memory;
mod players;
mod policy;
pub(crate) mod search;
pub(crate) mod weights;

#[cfg(feature = "table")]
pub(crate) use advice::{
    Advice, Occasion, Risk, advise,
    analysis::Analysis,
    playout::Stake,
    reason::{Clue, Reason},
    recollection::Recollection,
    sample::{Order, Resources, Sample},
    signs::Sign,
    trial::Measured,
};
pub use kind::{BotKind, UnknownBot};
pub(crate) use players::baseline::Baseline;
#[cfg(feature = "train")]
pub(crate) use {
    features::position::BotPosition,
    features::standing::{Standing, typical_hand},
    memory::Memory,
    policy::MAX_MOVES,
    policy::network::{LEAK, Network, Shape, Units, Weights, weigh},
    weights::{Large, LargeGeneral, Small, SmallGeneral},
};

use crate::game::cards::Card;
use crate::game::engine::{Action, Event, Mode, Play, Seat, View};
use crate::game::random::{Dice, Purpose, derive_one_way, mix};
use crate::game::rules::Rules;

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
#[cfg_attr(not(feature = "table"), expect(dead_code))]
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

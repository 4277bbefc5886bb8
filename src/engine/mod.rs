//! The rules of play: state, actions, events and views. No text, no I/O and no names.
//!
//! [`Game`] is the state. `legal` decides what may be done, and `play`, `draw`, `exchange`, `leave`,
//! `deal` and `scoring` do it. Nothing allocates once a game is built.

mod action;
mod builder;
mod deal;
mod draw;
mod event;
mod exchange;
mod game;
mod knowledge;
mod leave;
mod legal;
mod play;
mod powers;
mod redeal;
mod ring;
mod scoring;
mod seat;
mod snapshot;
mod view;

pub use action::{Action, Play, Refusal};
pub use builder::{Dealer, GameBuilder, SetupError};
pub use event::{Blockage, Cause, Event, Silent, Sink};
pub use game::{Game, Phase};
pub use ring::Direction;
pub use scoring::MAX_ROUNDS;
pub use seat::{MAX_PLAYERS, Seat, SeatSet};
pub(crate) use snapshot::{Hidden, Snapshot};
pub use view::View;

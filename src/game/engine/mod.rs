//! The rules of play: state, actions, events and views. No text, no I/O and no names.
//!
//! [`Game`] is the state. `legal` decides what may be done, and `play`, `draw`, `naming`, `flip`, `exchange`, `exits`,
//! `attendance`, `deal` and `scoring` do it. Nothing allocates while a round is played.

mod action;
mod attendance;
mod builder;
mod deal;
mod draw;
mod effects;
mod event;
mod exchange;
mod exits;
mod flip;
mod game;
mod hands;
mod knowledge;
mod legal;
mod mode;
mod naming;
mod play;
mod position;
mod powers;
mod redeal;
mod redeal_two_sided;
mod ring;
mod scoring;
mod seat;
mod snapshot;
mod view;

pub use action::{Action, Play, Refusal};
pub use attendance::JoinError;
pub use builder::{Dealer, GameBuilder, SetupError};
#[cfg(feature = "table")]
pub(crate) use event::AnySink;
pub use event::{Blockage, Cause, Event, Silent, Sink};
pub use game::{Game, Phase};
pub(crate) use mode::{AnyRules, Mode, UsualRules};
pub(crate) use naming::AfterNaming;
pub use position::PositionError;
pub(crate) use position::{Detail, Flaw, Pile, Role};
pub use ring::Direction;
pub use scoring::MAX_ROUNDS;
pub use seat::{MAX_PLAYERS, Seat, SeatSet};
pub(crate) use snapshot::{Hidden, Snapshot};
pub use view::View;

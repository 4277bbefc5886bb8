//! UNO: an exact engine, a command language and bots.
//!
//! A round between three bots, each of which is shown only what its seat may see:
//!
//! ```
//! use uno::{BotKind, Card, Event, GameBuilder, RuleSet, Rules, Seat};
//!
//! let rules = Rules::new(RuleSet::Classic);
//! let mut bots: Vec<_> = Seat::all(3).map(|seat| (seat, BotKind::Hard.build())).collect();
//! bots.iter_mut().for_each(|(seat, bot)| bot.begin(*seat, &rules, seat.index() as u64));
//!
//! let mut news = Vec::new();
//! let mut game = GameBuilder::new(rules, 42)
//!     .players(3)
//!     .start(&mut |event: Event, secret: &[Card]| news.push((event, secret.to_vec())))?;
//! while let Some(asked) = game.to_ask() {
//!     for (event, secret) in news.drain(..) {
//!         bots.iter_mut().for_each(|(seat, bot)| bot.observe(event, event.reveal(&secret, *seat)));
//!     }
//!     let action = bots[asked.index()].1.choose(&game.view(asked));
//!     game.apply(asked, action, &mut |event: Event, secret: &[Card]| news.push((event, secret.to_vec())))?;
//! }
//! assert!(game.winner().is_some_and(|winner| game.hand(winner).is_empty()));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | To | Start from |
//! |---|---|
//! | handle cards | [`Card`], [`Deck`], [`Hand`], [`DrawPile`], [`DiscardPile`] |
//! | choose the rules | [`Rules`], and the [`rules`] module for each option |
//! | referee a game | [`GameBuilder`], [`Game`], [`Action`], [`Event`] |
//! | write or seat a bot | [`Bot`], [`View`], [`BotKind`] |
//! | take commands as text | `Table`, `Reply`, `Error` |
//! | train an agent | the `env` module |
//!
//! All Cargo features are on by default. `table` adds `Table`, `env` and what goes with them, `cli` adds the `uno`
//! program, and `rooms` its play over a network. Without them there are the cards, the rules, the engine and the bots.
//!
//! UNO is a trademark of Mattel. This project is not Mattel's, and Mattel has not endorsed it.

// Each layer has parts that only the layers above it use.
#![cfg_attr(not(feature = "rooms"), allow(dead_code, unused_imports))]

mod bots;
mod cards;
mod cpu;
mod engine;
mod interrupt;
mod language;
mod random;
pub mod rules;

#[cfg(feature = "table")]
mod arena;
#[cfg(feature = "table")]
pub mod env;
#[cfg(feature = "table")]
mod files;
#[cfg(feature = "table")]
mod listen;
#[cfg(feature = "table")]
mod protocol;
#[cfg(feature = "table")]
mod record;
#[cfg(feature = "table")]
mod redact;
#[cfg(feature = "table")]
mod referee;
#[cfg(feature = "table")]
mod render;
#[cfg(feature = "table")]
mod review;
#[cfg(feature = "table")]
mod stats;
#[cfg(feature = "table")]
mod table;

#[cfg(feature = "cli")]
mod cli;
#[cfg(feature = "rooms")]
mod room;
#[cfg(feature = "rooms")]
mod server;
#[cfg(feature = "cli")]
mod sim;
#[cfg(feature = "cli")]
mod train;

#[cfg(fuzzing)]
#[doc(hidden)]
pub mod fuzzing;

#[cfg(feature = "table")]
pub use arena::{BadMessage, BotClient};
pub use bots::{Bot, BotKind, UnknownBot};
pub use cards::{
    Card, Color, DarkColor, Deck, DiscardPile, DrawPile, Faces, Hand, IndexError, MAX_CARDS, Side, Symbol,
    TooManyCards,
};
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::main;
pub use engine::{
    Action, Blockage, Cause, Dealer, Direction, Event, Game, GameBuilder, JoinError, MAX_PLAYERS, MAX_ROUNDS,
    Phase, Play, Refusal, Seat, SeatSet, SetupError, Silent, Sink, View,
};
#[cfg(feature = "table")]
pub use interrupt::Interrupt;
pub use language::ParseCardError;
#[cfg(feature = "table")]
pub use referee::Player;
#[cfg(feature = "table")]
pub use render::{Code, Error, Reply};
pub use rules::{RuleSet, Rules};
#[cfg(feature = "table")]
pub use table::{HostedTable, Table};

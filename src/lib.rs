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
//! | make cards of your own | [`CardBox`], [`Effect`] |
//! | referee a game | [`GameBuilder`], [`Game`], [`Action`], [`Event`] |
//! | write or seat a bot | [`Bot`], [`View`], [`BotKind`] |
//! | take commands as text | `Table`, `Reply`, `Error` |
//! | train an agent | the `env` module |
//!
//! Three Cargo features are on by default. `table` adds `Table`, `env` and what goes with them, `cli` adds the `uno`
//! program, and `rooms` its play over a network. Without them there are the cards, the rules, the engine and the bots.
//! The feature `train` is off by default, and adds `uno train`.
//!
//! UNO is a trademark of Mattel. This project is not Mattel's, and Mattel has not endorsed it.

// Each of these knows only those above it.
mod game;

mod bots;

#[cfg_attr(not(feature = "table"), expect(dead_code, unused_imports, reason = "only cards are read"))]
mod language;

#[cfg(feature = "table")]
mod table;

mod output;

#[cfg(feature = "table")]
mod host;

#[cfg(feature = "table")]
mod study;

#[cfg(feature = "cli")]
mod cli;

#[cfg(fuzzing)]
#[doc(hidden)]
pub mod fuzzing;

#[cfg(feature = "table")]
pub use bots::interrupt::Interrupt;
pub use bots::{Bot, BotKind, UnknownBot};
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::main;
pub use game::cards::{
    BoxError, Card, CardBox, Color, DarkColor, Deck, DiscardPile, DrawPile, Effect, Faces, Hand, IndexError,
    Kind, MAX_CARDS, MAX_EFFECTS, MAX_OWN_KINDS, Shade, Side, Symbol, TooManyCards,
};
pub use game::engine::{
    Action, Blockage, Cause, Dealer, Direction, Event, Game, GameBuilder, JoinError, MAX_PLAYERS, MAX_ROUNDS,
    Phase, Play, PositionError, Refusal, Seat, SeatSet, SetupError, Silent, Sink, View,
};
pub use game::rules::{self, RuleSet, Rules};
#[cfg(feature = "table")]
pub use host::arena::{BadMessage, BotClient};
#[cfg(feature = "table")]
pub use host::local::{HostedTable, Table};
pub use language::ParseCardError;
#[cfg(feature = "table")]
pub use output::render::{Code, Error, Reply};
#[cfg(feature = "table")]
pub use study::env;
#[cfg(feature = "table")]
pub use table::referee::Player;

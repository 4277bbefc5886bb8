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
//! | take commands as text | [`Table`], [`Reply`], [`Error`] |
//!
//! UNO is a trademark of Mattel. This project is not Mattel's, and Mattel has not endorsed it.

mod arena;
mod bots;
mod cards;
mod cli;
mod engine;
#[cfg(fuzzing)]
#[doc(hidden)]
pub mod fuzzing;
mod interrupt;
mod language;
mod protocol;
mod random;
pub mod rules;
mod sim;
mod table;
mod train;

pub use bots::{Bot, BotKind, UnknownBot};
pub use cards::{
    Card, Color, Deck, DiscardPile, DrawPile, Faces, Hand, IndexError, MAX_CARDS, Symbol, TooManyCards,
};
#[doc(hidden)]
pub use cli::main;
pub use engine::{
    Action, Blockage, Cause, Dealer, Direction, Event, Game, GameBuilder, MAX_PLAYERS, MAX_ROUNDS, Phase,
    Play, Refusal, Seat, SeatSet, SetupError, Silent, Sink, View,
};
pub use rules::{RuleSet, Rules};
pub use table::{Code, Error, Player, Reply, Table};

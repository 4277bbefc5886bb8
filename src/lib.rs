//! UNO.

mod arena;
mod bots;
mod cards;
mod engine;
mod interrupt;
mod language;
mod protocol;
mod random;
pub mod rules;
mod table;

pub use bots::{Bot, BotKind, UnknownBot};
pub use cards::{
    Card, Color, Deck, DiscardPile, DrawPile, Faces, Hand, IndexError, MAX_CARDS, Symbol, TooManyCards,
};
pub use engine::{
    Action, Blockage, Cause, Dealer, Direction, Event, Game, GameBuilder, MAX_PLAYERS, MAX_ROUNDS, Phase,
    Play, Refusal, Seat, SeatSet, SetupError, Silent, Sink, View,
};
pub use rules::{RuleSet, Rules};
pub use table::{Code, Error, Player, Reply, Table};

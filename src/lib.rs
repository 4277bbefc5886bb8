//! UNO.

mod bots;
mod cards;
mod engine;
mod random;
pub mod rules;
mod train;

pub use bots::{Bot, BotKind, UnknownBot};
pub use cards::{
    Card, Color, Deck, DiscardPile, DrawPile, Faces, Hand, IndexError, MAX_CARDS, Symbol, TooManyCards,
};
pub use engine::{
    Action, Blockage, Cause, Dealer, Direction, Event, Game, GameBuilder, MAX_PLAYERS, MAX_ROUNDS, Phase,
    Play, Refusal, Seat, SeatSet, SetupError, Silent, Sink, View,
};
pub use rules::{RuleSet, Rules};

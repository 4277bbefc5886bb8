use serde::{Deserialize, Serialize};

use super::{Direction, Seat};
use crate::game::cards::{Card, CardList, Color, Hand, Side};

/// Something that happened, as everyone may know it. `P` stands for a player: a seat, or a name.
///
/// An event never holds a hidden card. Those that only one player saw travel beside it: see [`Sink`]. Cards are
/// given by the face in play, and a dark colour by its [lane](crate::DarkColor::lane).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
#[non_exhaustive]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Event<P = Seat> {
    /// A card drawn to choose the dealer, from a deck that is used for nothing else.
    Cut {
        /// Who.
        player: P,
        /// Which card.
        card: Card,
    },
    /// A fresh deal begins. Rounds count from 1.
    RoundStarted {
        /// Which round.
        round: u16,
        /// Who deals it.
        dealer: P,
    },
    /// A player's opening hand, which they alone see.
    Dealt {
        /// Who.
        player: P,
        /// How many cards.
        count: u8,
    },
    /// A flipped card that may not open the round went to the bottom of the deck.
    Buried {
        /// Which card.
        card: Card,
    },
    /// The opening card; `color` is given only for a wild arranged with one.
    Flipped {
        /// Which card.
        card: Card,
        /// The colour named.
        #[serde(skip_serializing_if = "Option::is_none")]
        color: Option<Color>,
    },
    /// The colour was named for a flipped or uncovered wild, or for a Roulette.
    ColorNamed {
        /// Who.
        player: P,
        /// The colour named.
        color: Color,
    },
    /// The play that follows is out of turn.
    JumpedIn {
        /// Who.
        player: P,
    },
    /// A card was played; `color` is given only for a wild.
    Played {
        /// Who.
        player: P,
        /// Which card.
        card: Card,
        /// The colour named.
        #[serde(skip_serializing_if = "Option::is_none")]
        color: Option<Color>,
    },
    /// Cards were drawn, which the player alone sees. `count` may be 0.
    Drew {
        /// Who.
        player: P,
        /// How many cards.
        count: u8,
        /// Why.
        cause: Cause,
    },
    /// A turn ended after a draw, whether the card was kept or unplayable.
    Passed {
        /// Who.
        player: P,
    },
    /// A player lost the turn.
    Skipped {
        /// Who.
        player: P,
    },
    /// Play now runs in `direction`.
    Reversed {
        /// Which way.
        direction: Direction,
    },
    /// A player must answer a penalty of `count` cards; with 0, one of drawing until the colour in force shows.
    Threatened {
        /// Who.
        player: P,
        /// How many cards.
        count: u16,
    },
    /// UNO was called.
    Uno {
        /// Who.
        player: P,
    },
    /// A player was caught without the call.
    Caught {
        /// Who.
        player: P,
        /// By whom.
        by: P,
    },
    /// A player's Wild Draw Four was challenged. The challenger alone sees the hand.
    Challenged {
        /// Who.
        player: P,
        /// By whom.
        by: P,
        /// Whether it was a bluff.
        guilty: bool,
    },
    /// Two hands were swapped.
    Swapped {
        /// Who.
        player: P,
        /// With whom.
        with: P,
    },
    /// Every hand moved one seat in `direction`.
    Rotated {
        /// Which way.
        direction: Direction,
    },
    /// All hands were gathered, shuffled and dealt out.
    Shuffled {
        /// Who.
        player: P,
    },
    /// A player's hand after an exchange or a Flip, which they alone see.
    Received {
        /// Who.
        player: P,
        /// How many cards.
        count: u8,
    },
    /// The discards below the top card became the deck.
    Refilled {
        /// How many cards.
        count: u8,
    },
    /// A player left, and `count` cards went to the bottom of the deck.
    Left {
        /// Who.
        player: P,
        /// How many cards.
        count: u8,
    },
    /// A player went out, and their opponents' cards count `points`.
    RoundWon {
        /// Who.
        player: P,
        /// How many points.
        points: u32,
    },
    /// The round ended with no winner.
    Blocked {
        /// Why.
        reason: Blockage,
    },
    /// A player's score rose by `points` to `total`.
    Scored {
        /// Who.
        player: P,
        /// How many points.
        points: u32,
        /// The score now.
        total: u32,
    },
    /// A player reached the target under `scoring elimination`.
    Eliminated {
        /// Who.
        player: P,
    },
    /// The match ended.
    MatchOver {
        /// Who won it, if anyone did.
        champion: Option<P>,
    },
    /// A player went out under `places`, and the round goes on without them.
    Placed {
        /// Who.
        player: P,
        /// Their place, from 1.
        place: u8,
    },
    /// A player reached the `mercy` limit, and `count` cards were set aside.
    KnockedOut {
        /// Who.
        player: P,
        /// How many cards.
        count: u8,
    },
    /// A player took a new seat, or asked for their old one back from the next round.
    Joined {
        /// Who.
        player: P,
    },
    /// Every other player lost the turn to a Skip Everyone.
    SkippedAll {
        /// Who plays again.
        player: P,
    },
    /// A card went under the Discard All just played.
    Discarded {
        /// Who.
        player: P,
        /// Which card.
        card: Card,
    },
    /// A card was drawn face up for a Roulette. One [`Event::Drew`] for all of them follows.
    Revealed {
        /// Who.
        player: P,
        /// Which card.
        card: Card,
    },
    /// A Flip turned every card over.
    TurnedOver {
        /// The side now in play.
        side: Side,
        /// The top card now.
        card: Card,
    },
}

/// Why cards were drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Cause {
    /// In place of a play.
    Turn,
    /// For a Draw Two, a Wild Draw Four or a stack of them.
    Penalty,
    /// For losing a challenge, on either side.
    Challenge,
    /// For being caught without the UNO call.
    Caught,
}

/// Why a round ended with no winner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Blockage {
    /// Every player in a row drew nothing.
    NoCards,
    /// The round reached `turn-limit`.
    TurnLimit,
}

impl<P> Event<P> {
    /// The one player who may see the cards that come with this event.
    #[inline]
    pub const fn witness(&self) -> Option<&P> {
        match self {
            Self::Dealt { player, .. } | Self::Drew { player, .. } | Self::Received { player, .. } => {
                Some(player)
            }
            Self::Challenged { by, .. } => Some(by),
            Self::Cut { .. }
            | Self::RoundStarted { .. }
            | Self::Buried { .. }
            | Self::Flipped { .. }
            | Self::ColorNamed { .. }
            | Self::JumpedIn { .. }
            | Self::Played { .. }
            | Self::Passed { .. }
            | Self::Skipped { .. }
            | Self::Reversed { .. }
            | Self::Threatened { .. }
            | Self::Uno { .. }
            | Self::Caught { .. }
            | Self::Swapped { .. }
            | Self::Rotated { .. }
            | Self::Shuffled { .. }
            | Self::Refilled { .. }
            | Self::Left { .. }
            | Self::RoundWon { .. }
            | Self::Blocked { .. }
            | Self::Scored { .. }
            | Self::Eliminated { .. }
            | Self::MatchOver { .. }
            | Self::Placed { .. }
            | Self::KnockedOut { .. }
            | Self::Joined { .. }
            | Self::SkippedAll { .. }
            | Self::Discarded { .. }
            | Self::Revealed { .. }
            | Self::TurnedOver { .. } => None,
        }
    }

    /// The side that is in play after this event, where it was `before`.
    #[inline]
    #[cfg_attr(not(feature = "table"), expect(dead_code))]
    pub(crate) const fn side_after(&self, before: Side) -> Side {
        match self {
            Self::RoundStarted { .. } => Side::Light,
            Self::TurnedOver { side, .. } => *side,
            Self::Cut { .. }
            | Self::Dealt { .. }
            | Self::Buried { .. }
            | Self::Flipped { .. }
            | Self::ColorNamed { .. }
            | Self::JumpedIn { .. }
            | Self::Played { .. }
            | Self::Drew { .. }
            | Self::Passed { .. }
            | Self::Skipped { .. }
            | Self::Reversed { .. }
            | Self::Threatened { .. }
            | Self::Uno { .. }
            | Self::Caught { .. }
            | Self::Challenged { .. }
            | Self::Swapped { .. }
            | Self::Rotated { .. }
            | Self::Shuffled { .. }
            | Self::Received { .. }
            | Self::Refilled { .. }
            | Self::Left { .. }
            | Self::RoundWon { .. }
            | Self::Blocked { .. }
            | Self::Scored { .. }
            | Self::Eliminated { .. }
            | Self::MatchOver { .. }
            | Self::Placed { .. }
            | Self::KnockedOut { .. }
            | Self::Joined { .. }
            | Self::SkippedAll { .. }
            | Self::Discarded { .. }
            | Self::Revealed { .. } => before,
        }
    }

    /// The same event with each player replaced.
    pub fn map<Q>(self, mut f: impl FnMut(P) -> Q) -> Event<Q> {
        match self {
            Self::Cut { player, card } => Event::Cut { player: f(player), card },
            Self::RoundStarted { round, dealer } => Event::RoundStarted { round, dealer: f(dealer) },
            Self::Dealt { player, count } => Event::Dealt { player: f(player), count },
            Self::Buried { card } => Event::Buried { card },
            Self::Flipped { card, color } => Event::Flipped { card, color },
            Self::ColorNamed { player, color } => Event::ColorNamed { player: f(player), color },
            Self::JumpedIn { player } => Event::JumpedIn { player: f(player) },
            Self::Played { player, card, color } => Event::Played { player: f(player), card, color },
            Self::Drew { player, count, cause } => Event::Drew { player: f(player), count, cause },
            Self::Passed { player } => Event::Passed { player: f(player) },
            Self::Skipped { player } => Event::Skipped { player: f(player) },
            Self::Reversed { direction } => Event::Reversed { direction },
            Self::Threatened { player, count } => Event::Threatened { player: f(player), count },
            Self::Uno { player } => Event::Uno { player: f(player) },
            Self::Caught { player, by } => Event::Caught { player: f(player), by: f(by) },
            Self::Challenged { player, by, guilty } => {
                Event::Challenged { player: f(player), by: f(by), guilty }
            }
            Self::Swapped { player, with } => Event::Swapped { player: f(player), with: f(with) },
            Self::Rotated { direction } => Event::Rotated { direction },
            Self::Shuffled { player } => Event::Shuffled { player: f(player) },
            Self::Received { player, count } => Event::Received { player: f(player), count },
            Self::Refilled { count } => Event::Refilled { count },
            Self::Left { player, count } => Event::Left { player: f(player), count },
            Self::RoundWon { player, points } => Event::RoundWon { player: f(player), points },
            Self::Blocked { reason } => Event::Blocked { reason },
            Self::Scored { player, points, total } => Event::Scored { player: f(player), points, total },
            Self::Placed { player, place } => Event::Placed { player: f(player), place },
            Self::KnockedOut { player, count } => Event::KnockedOut { player: f(player), count },
            Self::Joined { player } => Event::Joined { player: f(player) },
            Self::SkippedAll { player } => Event::SkippedAll { player: f(player) },
            Self::Discarded { player, card } => Event::Discarded { player: f(player), card },
            Self::Revealed { player, card } => Event::Revealed { player: f(player), card },
            Self::TurnedOver { side, card } => Event::TurnedOver { side, card },
            Self::Eliminated { player } => Event::Eliminated { player: f(player) },
            Self::MatchOver { champion } => Event::MatchOver { champion: champion.map(f) },
        }
    }
}

impl Event {
    /// The part of `secret` that `seat` may see: all of it or nothing.
    #[inline]
    pub fn reveal<'a>(&self, secret: &'a [Card], seat: Seat) -> &'a [Card] {
        if self.witness() == Some(&seat) { secret } else { &[] }
    }
}

/// Where a game sends its events. Any `FnMut(Event, &[Card])` is one.
pub trait Sink {
    /// Whether `secret` is read. If not, the game saves the work of listing those cards.
    const WANTS_SECRETS: bool = true;

    /// Takes an event, and the cards that only its [`Event::witness`] saw.
    fn emit(&mut self, event: Event, secret: &[Card]);
}

impl<F: FnMut(Event, &[Card])> Sink for F {
    #[inline]
    fn emit(&mut self, event: Event, secret: &[Card]) {
        self(event, secret);
    }
}

/// Any closure as a sink. The rules are compiled anew for each type of sink, so those that need no speed share this one.
#[cfg(feature = "table")]
pub(crate) type AnySink<'a> = &'a mut dyn FnMut(Event, &[Card]);

/// A sink that drops everything, at no cost.
#[derive(Clone, Copy, Debug, Default)]
pub struct Silent;

impl Sink for Silent {
    const WANTS_SECRETS: bool = false;

    #[inline]
    fn emit(&mut self, _: Event, _: &[Card]) {}
}

/// Emits an event whose secret is a whole hand.
#[inline]
pub(super) fn emit_hand<S: Sink>(sink: &mut S, event: Event, hand: &Hand) {
    if S::WANTS_SECRETS {
        sink.emit(event, &hand.iter().collect::<CardList>());
    } else {
        sink.emit(event, &[]);
    }
}

use std::hint::select_unpredictable;

use super::Seat;
use crate::game::cards::{Card, Color};

/// Something that a player does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Action {
    /// Play a card, in turn or by jumping in.
    Play(Play),
    /// Draw, or take the pending penalty.
    Draw,
    /// Keep the card just drawn.
    Pass,
    /// Name the colour of a flipped or uncovered wild, or of a Roulette.
    Color(Color),
    /// Call UNO, early or late.
    Uno,
    /// Catch the player who did not call UNO.
    Catch,
    /// Challenge a Wild Draw Four.
    Challenge,
    /// Let a chance to catch or to jump in go by.
    Wait,
    /// Leave the match.
    Leave,
}

/// A card and the choices that go with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Play {
    card: Card,
    color: Option<Color>,
    target: Option<Seat>,
    /// [`UNO`] and [`KEEPS_TURN`]. Sharing a byte lets an [`Action`] fit one register.
    flags: u8,
}

const UNO: u8 = 1;
const KEEPS_TURN: u8 = 2;

impl Play {
    /// `card` with no choice made.
    #[inline]
    pub const fn new(card: Card) -> Self {
        Self { card, color: card.color(), target: None, flags: 0 }
    }

    /// Names the colour of a wild. Any other card keeps its own.
    #[inline]
    #[must_use]
    pub fn naming(self, color: Color) -> Self {
        let own = self.card.color();
        Self { color: select_unpredictable(own.is_none(), Some(color), own), ..self }
    }

    /// A play of `card`, which must be of the standard box, that names `color` if it is a wild.
    #[inline(always)]
    pub(super) fn standard(card: Card, color: Color) -> Self {
        Self { color: Some(card.standard_color_or(color)), ..Self::new(card) }
    }

    /// Names the player to swap hands with, or whom the card makes draw.
    #[inline]
    #[must_use]
    pub const fn swapping_with(self, target: Seat) -> Self {
        Self { target: Some(target), ..self }
    }

    /// Calls UNO with the play, which is ignored where no call is needed.
    #[inline]
    #[must_use]
    pub const fn calling_uno(self, uno: bool) -> Self {
        Self { flags: (self.flags & !UNO) | (UNO * uno as u8), ..self }
    }

    /// Keeps the turn, to play another card of the same number: `red 5 and`, under `multiples`.
    #[inline]
    #[must_use]
    pub const fn keeping_turn(self, keeps_turn: bool) -> Self {
        Self { flags: (self.flags & !KEEPS_TURN) | (KEEPS_TURN * keeps_turn as u8), ..self }
    }

    /// Whether another card of the same number is to follow.
    #[inline]
    pub const fn keeps_turn(self) -> bool {
        self.flags & KEEPS_TURN != 0
    }

    /// The card.
    #[inline]
    pub const fn card(self) -> Card {
        self.card
    }

    /// The colour in force afterwards; `None` for a wild that has not been given one.
    #[inline]
    pub const fn color(self) -> Option<Color> {
        self.color
    }

    /// The player to swap hands with, or whom the card makes draw.
    #[inline]
    pub const fn target(self) -> Option<Seat> {
        self.target
    }

    /// Whether UNO is called.
    #[inline]
    pub const fn calls_uno(self) -> bool {
        self.flags & UNO != 0
    }
}

/// Why an action is not allowed. None depends on a card that the player who tried cannot see.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The round is over.
    RoundOver,
    /// The match is over.
    MatchOver,
    /// That player is not in the game.
    NotPlaying,
    /// It is another player's turn.
    NotYourTurn,
    /// The colour must be named first.
    ColorFirst,
    /// There is no colour to name.
    NoColorToName,
    /// The card is not held.
    CardNotHeld,
    /// The card matches neither the colour nor the symbol.
    NoMatch,
    /// After a draw only the drawn card can be played.
    OnlyDrawnCard,
    /// The penalty must be answered first.
    PenaltyPending,
    /// A Wild Draw Four cannot be played while holding the colour in force.
    Bluff,
    /// A wild needs a colour.
    ColorNeeded,
    /// The card needs another player named.
    TargetNeeded,
    /// Only another player in the round can be named.
    BadTarget,
    /// The card swaps no hands.
    NoSwap,
    /// These rules oblige a play.
    MustPlay,
    /// A turn has only one draw.
    AlreadyDrawn,
    /// Only a card just drawn can be kept.
    NothingToPass,
    /// There is no UNO to call.
    NoCall,
    /// There is no one to catch.
    NoOneExposed,
    /// That player may not make the catch.
    MayNotCatch,
    /// There is no Wild Draw Four to challenge.
    NoChallenge,
    /// There is no chance to let go by.
    NothingToWaitFor,
    /// That player is out of this round.
    OutOfRound,
    /// These rules do not let that card be the last.
    LastCard,
    /// No other card can be played with that one.
    NothingToFollow,
    /// Another card of the same number must follow.
    MoreToPlay,
    /// It is the next player who names the colour of that card.
    NextNamesColor,
    /// No card of this box has a colour, so a wild names none.
    NoColors,
}

use std::hint::select_unpredictable;

use super::Seat;
use crate::cards::{Card, Color};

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
    /// Name the colour of a flipped wild.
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
    uno: bool,
}

impl Play {
    /// `card` with no choice made.
    #[inline]
    pub const fn new(card: Card) -> Self {
        Self { card, color: card.color(), target: None, uno: false }
    }

    /// Names the colour of a wild. Any other card keeps its own.
    #[inline]
    #[must_use]
    pub fn naming(self, color: Color) -> Self {
        let own = Color::from_index(self.card.index());
        Self { color: Some(select_unpredictable(self.card.is_wild(), color, own)), ..self }
    }

    /// Names the player to swap hands with.
    #[inline]
    #[must_use]
    pub const fn swapping_with(self, target: Seat) -> Self {
        Self { target: Some(target), ..self }
    }

    /// Calls UNO with the play, which is ignored where no call is needed.
    #[inline]
    #[must_use]
    pub const fn calling_uno(self, uno: bool) -> Self {
        Self { uno, ..self }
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

    /// The player to swap hands with.
    #[inline]
    pub const fn target(self) -> Option<Seat> {
        self.target
    }

    /// Whether UNO is called.
    #[inline]
    pub const fn calls_uno(self) -> bool {
        self.uno
    }
}

macro_rules! refusals {
    ($($variant:ident $reason:literal,)+) => {
        /// Why an action is not allowed. None depends on a card that the player who tried cannot see.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
        #[non_exhaustive]
        pub enum Refusal {
            $(#[doc = concat!("Because ", $reason, ".")] #[error($reason)] $variant,)+
        }
    };
}

refusals! {
    RoundOver "the round is over",
    MatchOver "the match is over",
    NotPlaying "that player is not in the game",
    NotYourTurn "it is another player's turn",
    ColorFirst "the colour must be named first",
    NoColorToName "there is no colour to name",
    CardNotHeld "the card is not held",
    NoMatch "the card matches neither the colour nor the symbol",
    OnlyDrawnCard "after a draw only the drawn card can be played",
    PenaltyPending "the penalty must be answered first",
    Bluff "a Wild Draw Four cannot be played while holding the colour in force",
    ColorNeeded "a wild needs a colour",
    TargetNeeded "the card needs a player to swap hands with",
    BadTarget "hands can only be swapped with another player in the game",
    NoSwap "the card swaps no hands",
    MustPlay "these rules oblige a play",
    AlreadyDrawn "a turn has only one draw",
    NothingToPass "only a card just drawn can be kept",
    NoCall "there is no UNO to call",
    NoOneExposed "there is no one to catch",
    MayNotCatch "that player may not make the catch",
    NoChallenge "there is no Wild Draw Four to challenge",
    NothingToWaitFor "there is no chance to let go by",
}

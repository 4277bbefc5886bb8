//! What a card can do.

/// What playing a card does, besides setting the colour and the symbol to follow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Effect {
    None,
    Skip,
    Reverse,
    /// The next player draws this many and loses the turn. A card that does so is a *draw card*.
    Draw(u8),
    /// Play changes direction first. With two players, the card is aimed at its own player.
    ReverseAndDraw(u8),
    /// The next player draws until the colour named shows, and loses the turn.
    DrawUntilColor,
    /// As `DrawUntilColor`, but it is the next player who names the colour, and they draw face up.
    Roulette,
    /// Its player takes another turn.
    SkipAll,
    /// Its player's other cards of its colour go under it.
    DiscardAll,
    /// Every card is turned over.
    Flip,
    SwapHands,
    ShuffleHands,
}

/// Where a card sends the turn, apart from any penalty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Handoff {
    Next,
    Skip,
    Reverse,
}

impl Handoff {
    pub(crate) const ALL: [Self; 3] = [Self::Next, Self::Skip, Self::Reverse];
}

impl Effect {
    /// The number on a draw card, and otherwise 0.
    #[inline]
    pub(crate) const fn draws(self) -> u8 {
        match self {
            Self::Draw(count) | Self::ReverseAndDraw(count) => count,
            Self::None
            | Self::Skip
            | Self::Reverse
            | Self::DrawUntilColor
            | Self::Roulette
            | Self::SkipAll
            | Self::DiscardAll
            | Self::Flip
            | Self::SwapHands
            | Self::ShuffleHands => 0,
        }
    }

    /// Whether the next player loses the turn in some other way than by the handoff or by a number of cards.
    #[inline]
    pub(crate) const fn stops_otherwise(self) -> bool {
        match self {
            Self::DrawUntilColor | Self::Roulette | Self::SkipAll => true,
            Self::None
            | Self::Skip
            | Self::Reverse
            | Self::Draw(_)
            | Self::ReverseAndDraw(_)
            | Self::DiscardAll
            | Self::Flip
            | Self::SwapHands
            | Self::ShuffleHands => false,
        }
    }

    pub(super) const fn handoff(self) -> Handoff {
        match self {
            Self::Skip => Handoff::Skip,
            Self::Reverse | Self::ReverseAndDraw(_) => Handoff::Reverse,
            Self::None
            | Self::Draw(_)
            | Self::DrawUntilColor
            | Self::Roulette
            | Self::SkipAll
            | Self::DiscardAll
            | Self::Flip
            | Self::SwapHands
            | Self::ShuffleHands => Handoff::Next,
        }
    }
}

//! What a card can do.

use std::ops::Deref;

/// The most effects on one card.
pub const MAX_EFFECTS: usize = 4;

/// One thing that playing a card does. "Next" and "others" follow the direction of play as it is at that moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Effect {
    /// Nothing, as on a blank.
    Nothing,
    /// Play changes direction. With two players, a card that does nothing else also skips.
    Reverse,
    /// Every other player draws this many, and no one loses a turn.
    OthersDraw(u8),
    /// A player whom the play names draws this many, and keeps their turn.
    TargetDraws(u8),
    /// Its player draws this many.
    YouDraw(u8),
    /// Its player swaps hands with one whom the play names.
    Swap,
    /// Every hand passes to the next player.
    Rotate,
    /// All hands are shuffled together and dealt out.
    Shuffle,
    /// Its player's other cards of its colour, or of the colour named, go under it.
    DiscardColor,
    /// The next player draws this many and loses the turn. A card that does so is a *draw card*.
    NextDraws(u8),
    /// The next player draws until the colour shows, and loses the turn.
    NextDrawsUntilColor,
    /// This many players lose their turn.
    Skip(u8),
    /// Its player takes another turn.
    Again,
    /// The next player names a colour, and draws face up until it shows. Only No Mercy's wild has it.
    Roulette,
    /// Every card is turned over. Only a two-sided card has it.
    Flip,
}

/// Where a card that only skips or reverses sends the turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Handoff {
    Skip,
    Reverse,
}

impl Handoff {
    pub(crate) const ALL: [Self; 2] = [Self::Skip, Self::Reverse];
}

impl Effect {
    /// The most cards or players that an effect can count.
    pub const MAX_COUNT: u8 = 20;

    /// Whether it decides who moves next. A card has at most one such effect, which comes last.
    pub const fn decides_the_turn(self) -> bool {
        use Effect::*;
        match self {
            NextDraws(_) | NextDrawsUntilColor | Skip(_) | Again | Roulette | Flip => true,
            Nothing | Reverse | OthersDraw(_) | TargetDraws(_) | YouDraw(_) | Swap | Rotate | Shuffle
            | DiscardColor => false,
        }
    }

    /// The cards or players that it counts, if it counts any.
    pub const fn count(self) -> Option<u8> {
        use Effect::*;
        match self {
            OthersDraw(count) | TargetDraws(count) | YouDraw(count) | NextDraws(count) | Skip(count) => {
                Some(count)
            }
            Nothing | Reverse | Swap | Rotate | Shuffle | DiscardColor | NextDrawsUntilColor | Again
            | Roulette | Flip => None,
        }
    }

    /// Whether only a built-in card can have it.
    pub(crate) const fn is_reserved(self) -> bool {
        matches!(self, Self::Roulette | Self::Flip)
    }

    pub(crate) const fn exchanges_hands(self) -> bool {
        matches!(self, Self::Swap | Self::Rotate | Self::Shuffle)
    }

    /// Whether the next player draws until a colour shows.
    pub(crate) const fn draws_for_a_color(self) -> bool {
        matches!(self, Self::NextDrawsUntilColor | Self::Roulette)
    }

    pub(crate) const fn needs_colors(self) -> bool {
        self.draws_for_a_color() || matches!(self, Self::DiscardColor)
    }
}

/// The effects of one card, in order. [`Effect::Nothing`] is not among them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Effects {
    list: [Effect; MAX_EFFECTS],
    len: u8,
}

impl Effects {
    /// There must be no more than [`MAX_EFFECTS`].
    pub(crate) const fn of(effects: &[Effect]) -> Self {
        let mut kept = Self { list: [Effect::Nothing; _], len: 0 };
        const_for!(effect in effects => if !matches!(effect, Effect::Nothing) {
            kept.list[kept.len as usize] = effect;
            kept.len += 1;
        });
        kept
    }

    #[inline]
    pub(super) const fn as_slice(&self) -> &[Effect] {
        self.list.split_at(self.len as usize).0
    }

    /// The number on a draw card, and otherwise 0.
    #[inline]
    pub(crate) const fn draws(&self) -> u8 {
        if let [.., Effect::NextDraws(count)] = *self.as_slice() { count } else { 0 }
    }
}

impl Deref for Effects {
    type Target = [Effect];

    #[inline]
    fn deref(&self) -> &[Effect] {
        self.as_slice()
    }
}

//! Which cards do what under some rules: the box's effects, with the options laid over them.

use super::{Game, Mode};
use crate::cards::{Card, Edition, Effect, Faces, Handoff, Symbol};
use crate::rules::{Drawn, Exchanging, Four, LastCard, LastDraw, Rules, Stacking};

/// Worked out once, so that a turn tests a set and not the options.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Powers {
    /// The cards that swap hands with a chosen player.
    swaps: Faces,
    /// The cards that move hands in any way.
    exchanges: Faces,
    /// The cards that do more than pass the turn on.
    disrupts: Faces,
    is_unusual: bool,
}

impl Powers {
    #[inline]
    pub(super) fn under(rules: &Rules) -> Self {
        let edition = rules.edition();
        let unless = |symbol: Symbol, only_other: Exchanging| {
            Faces::showing(symbol).when(rules.seven_zero && rules.exchanging != only_other)
        };
        let swaps = unless(Symbol::Seven, Exchanging::Zero) | edition.swapping;
        let exchanges = swaps | unless(Symbol::Zero, Exchanging::Seven) | edition.shuffling;
        let is_unusual = !edition.is_standard()
            || rules.four == Four::Strict
            || rules.drawn == Drawn::Ask
            || rules.last_card != LastCard::Any
            || rules.last_draw != LastDraw::Drawn
            || rules.deflect
            || rules.multiples
            || rules.places
            || rules.mercy > 0;
        Self { swaps, exchanges, disrupts: exchanges | edition.disrupting, is_unusual }
    }
}

impl<M: Mode> Game<M> {
    /// Whether any rule is in force that the usual turn need not look for. One test then stands for them all.
    #[inline(always)]
    pub(crate) const fn is_unusual(&self) -> bool {
        !M::IS_USUAL && self.powers.is_unusual
    }

    #[inline(always)]
    pub(super) const fn edition(&self) -> &'static Edition {
        if M::IS_USUAL { Edition::STANDARD } else { self.rules.edition() }
    }

    #[inline(always)]
    pub(super) fn effect(&self, card: Card) -> Effect {
        self.edition().effect(M::card(card))
    }

    #[inline(always)]
    pub(super) fn handoff(&self, card: Card) -> Handoff {
        self.edition().handoff(M::card(card))
    }

    #[inline(always)]
    pub(super) fn swaps_hands(&self, card: Card) -> bool {
        self.powers.swaps.contains(M::card(card))
    }

    #[inline(always)]
    pub(super) fn exchanges_hands(&self, card: Card) -> bool {
        self.powers.exchanges.contains(M::card(card))
    }

    /// Whether `card` does more than pass the turn on.
    #[inline(always)]
    pub(super) fn disrupts(&self, card: Card) -> bool {
        self.powers.disrupts.contains(M::card(card))
    }

    /// Whether the player of `card` is the one to settle the colour: by its own, or by naming one.
    #[inline(always)]
    pub(super) fn sets_color(&self, card: Card) -> bool {
        !self.is_unusual() || self.effect(card) != Effect::Roulette
    }

    #[inline(always)]
    pub(super) fn may_be_challenged(&self, card: Card) -> bool {
        self.edition().bluffable.contains(M::card(card)) && self.rules.four == Four::Challenge
    }

    /// The draw cards that may be added to a stack whose last is `last`.
    #[inline]
    pub(super) fn stackable(&self, last: Card) -> Faces {
        let draw_cards = self.edition().draw_cards;
        let same = || Faces::showing(last.symbol());
        let draws = |card: Card| self.edition().effect(card).draws();
        match self.rules.stacking {
            Stacking::Off => Faces::NONE,
            Stacking::Same => same(),
            Stacking::Twos => same() - Faces::ANY_WILD,
            Stacking::Any => same() | (draw_cards & (Faces::ANY_WILD | self.color_cards)),
            Stacking::Up => draw_cards.only_those(|card| draws(card) >= draws(last)),
        }
    }

    /// The cards that hand a stack on without adding to it, where they fit.
    pub(super) fn deflectors(&self) -> Faces {
        self.edition().deflectors.when(self.rules.deflect && self.rules.stacking != Stacking::Off)
    }
}

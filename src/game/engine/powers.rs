//! Which cards do what under some rules: the box's effects, with the options laid over them.

use super::{Game, Mode};
use crate::game::cards::{Card, Edition, Effect, Faces, Handoff, Symbol};
use crate::game::rules::{Drawn, Four, LastCard, LastDraw, Rules, Stacking};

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
        let exchanging = |symbol: Symbol| Faces::of_symbol(symbol).when(rules.exchanges_on(symbol));
        let swaps = exchanging(Symbol::Seven) | edition.swapping;
        let exchanges = swaps | exchanging(Symbol::Zero) | edition.shuffling;
        Self { swaps, exchanges, disrupts: exchanges | edition.disrupting, is_unusual: is_unusual(rules) }
    }
}

/// Whether `rules` need any of the code that is left out of a game of [`UsualRules`](super::UsualRules).
#[inline]
fn is_unusual(rules: &Rules) -> bool {
    // Every option is named, so that a new one must be thought about here.
    let Rules {
        four,
        drawn,
        last_card,
        last_draw,
        deflect,
        multiples,
        places,
        mercy,
        base: _,
        cards: _,
        ranks: _,
        copies: _,
        extra_wilds: _,
        hand_size: _,
        first_card: _,
        draw: _,
        must_play: _,
        catch: _,
        uno_penalty: _,
        refill: _,
        wild_points: _,
        target: _,
        scoring: _,
        teams: _,
        stacking: _,
        seven_zero: _,
        jump_in: _,
        turn_limit: _,
        rounds: _,
    } = *rules;
    !rules.edition().is_standard()
        || four == Four::Strict
        || drawn == Drawn::Ask
        || last_card != LastCard::Any
        || last_draw != LastDraw::Drawn
        || deflect
        || multiples
        || places
        || mercy > 0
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
        let same = || Faces::of_symbol(last.symbol());
        let draws = |card: Card| self.edition().effect(card).draws();
        match self.rules.stacking {
            Stacking::Off => Faces::NONE,
            Stacking::Same => same(),
            Stacking::Twos => same() - Faces::WILDS,
            Stacking::Any => same() | (draw_cards & (Faces::WILDS | self.color_cards)),
            Stacking::Up => draw_cards.only_those(|card| draws(card) >= draws(last)),
        }
    }

    /// The cards that hand a stack on without adding to it, where they fit.
    pub(super) fn deflectors(&self) -> Faces {
        self.edition().deflectors.when(self.rules.deflect && self.rules.stacking != Stacking::Off)
    }
}

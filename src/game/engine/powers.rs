//! Which cards do what under some rules: the box's effects, with the options laid over them.

use super::{Game, Mode, Seat};
use crate::game::cards::{Card, CardBox, Effects, Faces, Symbol};
use crate::game::rules::{Drawn, Four, LastCard, LastDraw, Rules, Stacking};

/// Worked out once, so that a turn tests a set and not the options.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Powers {
    /// The cards that may need another player named.
    targeted: Faces,
    /// The cards that move hands in any way.
    exchanges: Faces,
    /// The cards that do more than pass the turn on.
    disrupts: Faces,
    /// The cards whose player does not settle the colour.
    leave_color: Faces,
    has_colors: bool,
    /// Whether a card that fits can be forbidden.
    pub(super) forbids: bool,
    is_unusual: bool,
}

impl Powers {
    #[inline]
    pub(super) fn under(rules: &Rules) -> Self {
        let sets = &rules.card_box().sets;
        let exchanging = |symbol: Symbol| Faces::of_symbol(symbol).when(rules.exchanges_on(symbol));
        let exchanges = exchanging(Symbol::Seven) | exchanging(Symbol::Zero) | sets.exchanging;
        let has_colors = rules.has_colors();
        Self {
            targeted: exchanging(Symbol::Seven) | sets.swapping | sets.aiming,
            exchanges,
            disrupts: exchanges | sets.disrupting,
            leave_color: if has_colors { sets.roulettes } else { Faces::WILDS },
            has_colors,
            forbids: rules.four == Four::Strict || rules.last_card != LastCard::Any,
            is_unusual: is_unusual(rules),
        }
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
        own_box: _,
    } = *rules;
    !rules.card_box().is_standard()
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
    pub(super) const fn card_box(&self) -> &CardBox {
        if M::IS_USUAL { CardBox::STANDARD } else { self.rules.card_box() }
    }

    /// What the box says that `card` does.
    #[inline(always)]
    pub(super) fn effects(&self, card: Card) -> &Effects {
        self.card_box().effects(M::card(card))
    }

    #[inline(always)]
    pub(super) fn reverses(&self, card: Card) -> bool {
        self.card_box().sets.reversing.contains(M::card(card))
    }

    /// Whether `seat` must name another player when playing `card`, to swap hands with or to make them draw.
    #[inline]
    pub fn needs_target(&self, seat: Seat, card: Card) -> bool {
        self.powers.targeted.contains(M::card(card))
            && (self.hands[seat].len() > 1 || self.card_box().sets.aiming.contains(M::card(card)))
    }

    #[inline(always)]
    pub(super) const fn has_colors(&self) -> bool {
        M::IS_USUAL || self.powers.has_colors
    }

    #[inline(always)]
    pub(super) const fn exchanging(&self) -> Faces {
        self.powers.exchanges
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
        M::IS_USUAL || !self.powers.leave_color.contains(card)
    }

    #[inline(always)]
    pub(super) fn may_be_challenged(&self, card: Card) -> bool {
        self.card_box().sets.bluffable.contains(M::card(card))
            && self.rules.four == Four::Challenge
            && self.has_colors()
    }

    /// The draw cards that may be added to a stack whose last is `last`.
    #[inline]
    pub(super) fn stackable(&self, last: Card) -> Faces {
        let draw_cards = self.card_box().sets.draw_cards;
        let same = || Faces::of_kind(last.kind());
        match self.rules.stacking {
            Stacking::Off => Faces::NONE,
            Stacking::Same => same(),
            Stacking::Twos => same() - Faces::WILDS,
            Stacking::Any => same() | (draw_cards & (Faces::WILDS | self.color_cards)),
            Stacking::Up => self.card_box().sets.drawing_at_least(self.effects(last).draws()),
        }
    }

    /// The cards that hand a stack on without adding to it, where they fit.
    pub(super) fn deflectors(&self) -> Faces {
        self.card_box().sets.deflectors.when(self.rules.deflect && self.rules.stacking != Stacking::Off)
    }
}

//! Options that do nothing under some rules. Comparing their values would look like a finding.

use crate::game::cards::{Card, Edition, Side};
use crate::game::rules::{CardSet, Catch, RuleOption, Rules, Stacking};

/// Why the `variant` plays the same whether `option` has its value there or that of `base`, if it does.
pub(super) fn why_no_effect(
    option: &RuleOption,
    base: &Rules,
    variant: &Rules,
    matches: bool,
) -> Option<String> {
    if !option.differs(base, variant) {
        return Some(format!("the rules have `{}` already", option.setting(base)));
    }
    let deck = variant.deck();
    let cards = variant.card_box();
    let faces: Vec<Card> =
        deck.cards().iter().flat_map(|card| Side::ALL.map(|side| card.face(side))).collect();
    let lacks = |is_wanted: &dyn Fn(Card) -> bool| !faces.iter().copied().any(is_wanted);
    let lacks_draw_cards = lacks(&|card| cards.sets.draw_cards.contains(card));
    let cause = match option.name() {
        "ranks" | "copies" if variant.cards != CardSet::Numbers => "it counts only under `cards numbers`",
        "extra-wilds" if cards.edition() != Edition::Standard => "this box takes no extra wilds",
        "first-card" | "last-card" if lacks(&|card| card.symbol().number().is_none()) => {
            "every card is a number"
        }
        "four" if lacks(&|card| cards.sets.bluffable.contains(card)) => "no card of this deck can be a bluff",
        "wild-points" if lacks(&|card| cards.sets.wild_pointed.contains(card)) => {
            "no card of this deck scores it"
        }
        "last-draw" if cards.is_changed() => return None,
        "stacking" | "deflect" | "last-draw" if lacks_draw_cards => "this deck has no draw cards",
        "deflect" if variant.stacking == Stacking::Off => "it counts only with `stacking`",
        "seven-zero"
            if lacks(&|card| base.exchanges_on(card.symbol()) != variant.exchanges_on(card.symbol())) =>
        {
            "this deck lacks the number that it would change"
        }
        "jump-in" if variant.cards == CardSet::Numbers && variant.copies == 1 && !cards.is_changed() => {
            "no two cards are identical"
        }
        "uno-penalty" if variant.catch == Catch::Off => "no one is caught under `catch off`",
        "target" | "rounds" | "scoring" if !matches => "a game is one round; add `--matches`",
        _ => return None,
    };
    Some(cause.to_owned())
}

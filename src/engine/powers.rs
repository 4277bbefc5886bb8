//! Which cards do what under some rules, worked out once so that a turn tests a set, not the options.

use crate::cards::{Card, Faces, Symbol};
use crate::rules::Rules;

pub(super) const DRAW_TWOS: Faces = Faces::of_symbol(Symbol::DrawTwo);
pub(super) const FOUR: Faces = Faces::only(Card::WILD_DRAW_FOUR);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Powers {
    /// The cards that swap hands with a chosen player.
    pub swaps: Faces,
    /// The cards that move hands in any way.
    pub exchanges: Faces,
    /// The cards that do more than pass the turn on.
    pub disrupts: Faces,
}

impl Powers {
    #[inline]
    pub(super) fn under(rules: &Rules) -> Self {
        let by_house_rule = |symbol| Faces::of_symbol(symbol).when(rules.seven_zero);
        let swaps = by_house_rule(Symbol::Seven) | Faces::only(Card::WILD_SWAP_HANDS);
        let exchanges = swaps | by_house_rule(Symbol::Zero) | Faces::only(Card::WILD_SHUFFLE_HANDS);
        Self { swaps, exchanges, disrupts: exchanges | DRAW_TWOS | FOUR }
    }
}

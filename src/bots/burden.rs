//! What the draws of an own card are worth. No built-in card has such draws, so no network has learnt them.

use crate::game::cards::Effect;
use crate::game::engine::{Play, Seat, View};

/// How much `play` slows the rivals by draws that cost no turn, in cards. A draw counts for more in a short hand.
#[inline]
pub(super) fn burden(view: &View<'_>, play: Play) -> f32 {
    if !play.card().kind().is_own() {
        return 0.0;
    }
    let others = view.active().without(view.seat());
    let on = |seat: Seat, count: u8| {
        let sign = if view.same_side(seat, view.seat()) { -1.0 } else { 1.0 };
        let held = view.cards(seat) as f32;
        sign * 4.0 * f32::from(count) / (held + f32::from(count))
    };
    let worth = |effect: &Effect| match *effect {
        Effect::OthersDraw(count) => {
            others.iter().map(|other| on(other, count)).sum::<f32>() / others.len() as f32
        }
        Effect::TargetDraws(count) => {
            play.target().map_or(0.0, |target| on(target, count) / others.len() as f32)
        }
        Effect::YouDraw(count) => -f32::from(count),
        Effect::Nothing
        | Effect::Reverse
        | Effect::Swap
        | Effect::Rotate
        | Effect::Shuffle
        | Effect::DiscardColor
        | Effect::NextDraws(_)
        | Effect::NextDrawsUntilColor
        | Effect::Skip(_)
        | Effect::Again
        | Effect::Roulette
        | Effect::Flip => 0.0,
    };
    view.rules().card_box().effects(play.card()).iter().map(worth).sum()
}

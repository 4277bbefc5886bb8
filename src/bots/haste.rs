//! Good defence can keep a round going for ever, which no one enjoys. So in a long round the general networks hurry.

use super::Baseline;
use super::policy::Moves;
use crate::engine::{Action, Phase, View};
use crate::rules::Draw;

/// A round is long once it has had this many turns for each player.
const PATIENCE: u32 = 12;

fn is_long(view: &View<'_>) -> bool {
    view.turns() > PATIENCE * view.players() as u32
}

/// Leaves few enough of `moves` that a long round comes to an end.
pub(super) fn hasten(view: &View<'_>, moves: &mut Moves) {
    let rules = view.rules();
    if !is_long(view) || moves.len() < 2 {
        return;
    }
    // With such large hands someone always has a seven for a short one, unless they play without a plan.
    if rules.seven_zero && rules.draw == Draw::UntilPlayable && rules.mercy == 0 {
        moves.clear();
        moves.push(Baseline::BASIC.decide(view));
    } else if matches!(view.phase(), Phase::Turn | Phase::Drawn) && !view.honest().is_empty() {
        moves.retain(|action| !matches!(action, Action::Draw | Action::Pass));
    }
}

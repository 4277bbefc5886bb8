//! `easy`: a fair opponent for a child.

use crate::bots::{Baseline, Bot, dice};
use crate::game::engine::{Action, Seat, View};
use crate::game::random::mix;
use crate::game::rules::Rules;

/// Plays any card that fits and names the colour that it holds most, but its attention wanders.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Easy {
    cards: Baseline,
    seed: u64,
}

impl Easy {
    pub const NEW: Self = Self { cards: Baseline::RANDOM, seed: 0 };
}

impl Bot for Easy {
    fn begin(&mut self, seat: Seat, rules: &Rules, seed: u64) {
        self.cards.begin(seat, rules, seed);
        self.seed = mix(seed, 1);
    }

    fn choose(&mut self, view: &View<'_>) -> Action {
        let mut dice = dice(self.seed, view);
        let alert = dice.below(2) == 0;
        let forgetful = dice.below(4) == 0;
        let bold = dice.below(8) == 0;
        let opposes = |seat: &Seat| !view.same_side(*seat, view.seat());
        if alert && view.exposed().as_ref().is_some_and(opposes) && view.allows(Action::Catch) {
            return Action::Catch;
        }
        match self.cards.choose(view) {
            _ if !alert && !view.on_turn() => Action::Wait,
            Action::Play(play) => {
                let mut play = view
                    .play_naming(play.card(), view.hand().main_color())
                    .calling_uno(!forgetful)
                    .keeping_turn(play.keeps_turn());
                if view.needs_target(play.card()) {
                    let others = view.active().without(view.seat()).iter();
                    let shortest = others.min_by_key(|seat| (!opposes(seat), view.cards(*seat)));
                    play = play.swapping_with(shortest.unwrap_or(view.after(view.seat())));
                }
                Action::Play(play)
            }
            Action::Draw if bold && view.allows(Action::Challenge) => Action::Challenge,
            Action::Color(_) => Action::Color(view.hand().main_color()),
            action @ (Action::Draw
            | Action::Pass
            | Action::Challenge
            | Action::Catch
            | Action::Uno
            | Action::Wait
            | Action::Leave) => action,
        }
    }
}

//! What changes when each person has a screen of their own, so that the pace of play tells nothing of a hand.

use super::{Actor, News, Objection, Referee};
use crate::game::engine::{Action, Phase, SeatSet};
use crate::game::rules::{RuleOption, RuleSet, Rules};
use crate::table::record::Step;

impl Referee {
    pub(crate) fn use_several_screens(&mut self) {
        self.has_many_screens = true;
        self.defaults.rules = self.defaults.rules.hiding_draws();
        if self.game().is_none() {
            self.reconfigure(self.rules().hiding_draws(), self.seed());
        }
    }

    /// What `set` means at this table.
    pub(super) fn rules_of(&self, set: RuleSet) -> Rules {
        if self.has_many_screens && !self.is_replaying {
            Rules::new(set).hiding_draws()
        } else {
            Rules::new(set)
        }
    }

    /// The options that someone has changed.
    pub(super) fn options_set(&self) -> impl Iterator<Item = &'static RuleOption> + use<> {
        self.rules().differences(self.rules_of(self.rules().base))
    }

    /// The humans for whom the bots must wait.
    pub(super) fn holding_the_bots(&self) -> SeatSet {
        let Some(game) = self.game().filter(|_| self.hides_chances()) else { return self.human_chances() };
        if self.is_paused() {
            return self.humans().iter().filter(|&seat| game.active().contains(seat)).collect();
        }
        // Everyone can see who may catch.
        self.human_chances().iter().filter(|&seat| game.view(seat).allows(Action::Catch)).collect()
    }

    /// A person who plays alone against bots has no one to hide a chance from.
    fn hides_chances(&self) -> bool {
        self.has_many_screens && self.rules().jump_in && self.humans().len() > 1
    }

    /// Whether a bot on turn waits for a jump-in. It does so whether or not anyone holds the card.
    pub(crate) fn is_paused(&self) -> bool {
        let Some(game) = self.game().filter(|_| self.hides_chances()) else { return false };
        matches!(game.phase(), Phase::Turn | Phase::Penalty)
            && !game.top().is_wild()
            && game.turn().is_some_and(|seat| self.is_driven(seat))
            && game.active().iter().any(|seat| self.is_human(seat))
            && self.step_of_fresh_card().is_some_and(|step| self.state.paused_after != Some(step))
    }

    /// The step that put the top card there, if no turn has been taken since.
    fn step_of_fresh_card(&self) -> Option<usize> {
        let steps = self.history.steps();
        let is_turn = |step: &Step| match step {
            Step::Move(_, action, _) => matches!(action, Action::Play(_) | Action::Draw | Action::Pass),
            step => matches!(step, Step::Start | Step::NextRound),
        };
        let last = steps.iter().rposition(is_turn)?;
        (!matches!(steps[last], Step::Move(_, Action::Draw | Action::Pass, _))).then_some(last)
    }

    /// `wait` during a pause. Anyone's ends it, as the next player's move would.
    pub(super) fn end_pause(&mut self, actor: &Actor, news: &mut Vec<News>) -> Result<(), Objection> {
        self.state.paused_after = self.step_of_fresh_card();
        self.history.note_change();
        let catchers = self.holding_the_bots();
        let mut waiting = catchers.iter().filter(|&seat| actor.player.is_none_or(|player| player == seat));
        waiting.try_for_each(|seat| self.perform(seat, Action::Wait, news))
    }
}

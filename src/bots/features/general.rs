//! Reading off the features that only the general networks have: of the match, the other boxes and the house rules.

use super::describe::Lead;
use super::position::{BotPosition, chance_of_none};
use super::standing::{Standing, typical_hand};
use super::{MoveFeatures, SituationFeatures};
use crate::bots::cards_after;
use crate::bots::memory::grid::OnGrid;
use crate::bots::memory::quad::{flag, min};
use crate::game::cards::{Card, Effect, Faces, Hand, Side, Symbol};
use crate::game::engine::{Action, Play, Seat};
use crate::game::rules::{CardSet, Drawn, LastCard, Scoring, Stacking};

impl BotPosition<'_> {
    pub(crate) fn add_general_situation(&self, features: &mut SituationFeatures) {
        let view = &self.view;
        let rules = view.rules();
        features.no_mercy = flag(rules.cards == CardSet::NoMercy);
        features.two_sided = flag(rules.cards == CardSet::Flip);
        features.dark = flag(view.side() == Side::Dark);
        features.numbers = flag(rules.cards == CardSet::Numbers);
        features.multiples = flag(rules.multiples);
        features.must_play_drawn = flag(rules.drawn == Drawn::MustPlay);
        features.last_card = flag(rules.last_card != LastCard::Any);
        features.many_cards = min(view.hand().len() as f32, 30.0) * 0.08;
        features.next_many_cards = min(self.others[0].cards, 30.0) * 0.08;
        features.own_peril = self.peril(view.hand().len() + view.pending());
        features.large_pending = min(view.pending() as f32, 30.0) * 0.1;
        if self.memory.plays_for_the_match(view) {
            self.add_match(features);
        }
    }

    fn add_match(&self, features: &mut SituationFeatures) {
        let view = &self.view;
        let rules = view.rules();
        let standing = Standing::of(view);
        let progress = |seat: Seat| {
            min(2.0 * standing.scores[seat] / rules.target.max(1) as f32, 2.0) * flag(rules.target > 0)
        };
        features.race = flag(rules.scoring == Scoring::Winner);
        features.penalties = 1.0 - features.race;
        features.elimination = flag(rules.scoring == Scoring::Elimination);
        features.match_chance = 2.0 * standing.chance(view.seat());
        features.own_progress = progress(view.seat());
        features.highest_progress = self.others.iter().map(|other| progress(other.seat)).fold(0.0, f32::max);
        features.next_match_chance = 2.0 * standing.chance(self.others[0].seat);
        features.leader_match_chance = 2.0 * standing.chance(self.others[self.leader].seat);
        features.points_held = min(0.5 * rules.hand_points(view.hand()) as f32 / typical_hand(rules), 3.0);
    }

    /// How near a hand of `cards` is to being knocked out: 2 at the limit, and 0 without one.
    fn peril(&self, cards: usize) -> f32 {
        match self.view.rules().mercy {
            0 => 0.0,
            limit => min(2.0 * cards as f32 / limit as f32, 2.4),
        }
    }

    #[inline(always)]
    pub(crate) fn add_general_move(&self, action: Action, features: &mut MoveFeatures) {
        let lead = self.lead(action);
        let mut kept = *self.view.hand();
        let mut top = self.view.top();
        if let Action::Play(play) = action {
            top = play.card();
            kept.remove(top);
            if self.view.rules().card_box().effects(top).contains(&Effect::DiscardColor) {
                self.view.hand().iter().filter(|&card| Faces::of_color(lead.color).contains(card)).for_each(
                    |card| {
                        kept.remove(card);
                    },
                );
            }
            self.add_play(play, &kept, features);
        }
        features.inverse_left = 3.0 / self.cards_after(action, kept.len()).max(1) as f32;
        self.add_cards_kept(&kept, top, features);
        if self.view.rules().card_box().is_two_sided() {
            self.add_backs(action, lead, top, features);
        }
    }

    /// The cards that this seat holds after `action`, which leaves it `kept` before any draw or exchange.
    fn cards_after(&self, action: Action, kept: usize) -> usize {
        let view = &self.view;
        match action {
            Action::Play(play) => cards_after(view, play, kept),
            Action::Draw => kept + view.pending().max(1),
            Action::Pass
            | Action::Color(_)
            | Action::Uno
            | Action::Catch
            | Action::Challenge
            | Action::Wait
            | Action::Leave => kept,
        }
    }

    #[inline(always)]
    fn add_play(&self, play: Play, kept: &Hand, features: &mut MoveFeatures) {
        let view = &self.view;
        let rules = view.rules();
        let card = play.card();
        let effects = rules.card_box().effects(card);
        if self.memory.plays_for_the_match(view) {
            let shed = rules.hand_points(view.hand()) - rules.hand_points(kept);
            features.points_shed = min(1.5 * shed as f32 / typical_hand(rules), 3.0);
            features.urgent_points_shed = 2.0 * features.points_shed * self.others[self.leader].threat;
        }
        features.until_color = flag(effects.last().is_some_and(|effect| effect.draws_for_a_color()));
        features.skips_all = flag(effects.contains(&Effect::Again));
        features.flips = flag(effects.contains(&Effect::Flip));
        features.sweep = flag(effects.contains(&Effect::DiscardColor));
        features.swept = min((view.hand().len() - kept.len() - 1) as f32 * 0.5, 3.0);
        features.goes_out = 2.0 * flag(kept.is_empty());
        if view.cards_for(card) > 0 {
            self.add_penalty(card, features);
        }
    }

    #[inline(always)]
    fn add_penalty(&self, card: Card, features: &mut MoveFeatures) {
        let view = &self.view;
        let rules = view.rules();
        let victim = self.along(self.lead(Action::Play(Play::new(card))), 0);
        let burden = view.cards(victim.seat) + view.pending() + view.cards_for(card);
        features.draws = view.cards_for(card) as f32 * 0.25;
        features.victim_peril = self.peril(burden);
        features.knockout = flag(features.victim_peril >= 2.0);
        if rules.stacking != Stacking::Off {
            let answers = rules.card_box().sets.drawing_at_least(view.cards_for(card) as u8);
            let printed = &self.memory.printed;
            let share = printed.count_among(answers & printed.faces()) as f32 / printed.len() as f32;
            features.answered = 2.0 - 2.0 * chance_of_none(share * victim.cards);
        }
    }

    #[inline(always)]
    fn add_cards_kept(&self, kept: &Hand, top: Card, features: &mut MoveFeatures) {
        let view = &self.view;
        let cards = view.rules().card_box();
        let count = |faces: Faces, most: f32| min(kept.count_among(faces) as f32, most);
        let draw_cards = kept.faces() & cards.sets.draw_cards;
        let best_draw = draw_cards.iter().map(|card| view.cards_for(card)).max().unwrap_or(0);
        let sweeps = (kept.faces() & cards.sets.resizing).iter();
        let sweeps = sweeps.filter(|&card| cards.effects(card).contains(&Effect::DiscardColor));
        let sweep = sweeps.map(|card| kept.count_among(Faces::of_color(card.column()))).max().unwrap_or(0);
        features.sweep_kept = min(sweep as f32 * 0.4, 3.0);
        features.draw_cards_kept = count(draw_cards, 5.0) * 0.5;
        features.best_draw_kept = best_draw as f32 * 0.25;
        features.can_raise = flag(features.draws > 0.0 && best_draw >= view.cards_for(top));
        features.exchanges_kept = count(view.exchanging(), 3.0);
        features.non_numbers_kept = count(kept.faces() - Faces::NUMBERS, 8.0) * 0.3;
        features.flips_kept = count(Faces::of_symbol(Symbol::Flip), 2.0);
    }

    fn add_backs(&self, action: Action, lead: Lead, top: Card, features: &mut MoveFeatures) {
        let leader = self.others[self.leader].seat;
        if features.flips > 0.0 {
            let shown = self.view.backs(leader).map_or(0, |backs| backs.count_among(Faces::WILDS));
            features.leader_back_wilds = min(shown as f32, 3.0);
            features.own_back_wilds = min(self.own_back_wilds(), 3.0);
            return;
        }
        let fitting = Faces::matching(top, lead.color);
        let lacks =
            |seat: Seat| self.lacks_by_backs(seat, [fitting, fitting - Faces::NUMBERS]).unwrap_or_default();
        let [blocked, unarmed] = lacks(self.first(lead).seat);
        features.first_blocked = 2.0 * blocked;
        features.first_armed = 2.0 - 2.0 * unarmed;
        features.leader_blocked = 2.0 * lacks(leader)[0];
        features.last_blocked = 2.0 * lacks(self.along(lead, usize::MAX).seat)[0];
        if action == Action::Draw {
            features.deck_fits = 2.0 * self.deck_by_back(fitting);
            features.deck_wild = 2.0 * self.deck_by_back(Faces::WILDS);
        }
    }
}

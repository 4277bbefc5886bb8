//! `random`, `basic` and `simple`. Published figures are measured against these: never change their play.

use crate::bots::{Bot, dice};
use crate::game::cards::{Card, Color, Faces};
use crate::game::engine::{Action, Mode, Phase, Play, Seat, View};
use crate::game::random::Dice;
use crate::game::rules::Rules;

/// A bot with no memory. It plays whenever it honestly can, and never challenges or catches.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Baseline {
    style: Style,
    seed: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Style {
    Random,
    Basic,
    Simple,
}

impl Baseline {
    pub(crate) const RANDOM: Self = Self { style: Style::Random, seed: 0 };
    pub(crate) const BASIC: Self = Self { style: Style::Basic, seed: 0 };
    pub(crate) const SIMPLE: Self = Self { style: Style::Simple, seed: 0 };

    pub(crate) fn is_random(&self) -> bool {
        self.style == Style::Random
    }

    /// This bot, which must be `random`, in a form that lets the compiler know so.
    #[inline(always)]
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub(crate) fn known_random(self) -> Self {
        debug_assert!(self.is_random());
        Self { seed: self.seed, ..Self::RANDOM }
    }

    #[inline(always)]
    fn card(&self, view: &View<'_, impl Mode>, honest: Faces, dice: &mut Dice) -> Option<Card> {
        match self.style {
            Style::Random => honest.pick(dice),
            Style::Basic if honest.contains(Card::WILD_DRAW_FOUR) => Some(Card::WILD_DRAW_FOUR),
            Style::Basic => (honest - Faces::WILDS).pick(dice).or(honest.first()),
            // Wilds sort last, so the first card that fits is of the colour in force if any is.
            Style::Simple => {
                ((honest - Faces::WILDS) & Faces::following(view.top())).first().or(honest.first())
            }
        }
    }

    /// The colour to name if `card` is a wild. `random` rolls for every card, which is faster than a branch.
    #[inline(always)]
    fn color(&self, view: &View<'_, impl Mode>, card: Card, dice: &mut Dice) -> Color {
        match self.style {
            Style::Random => Color::from_index(dice.below(4)),
            Style::Basic | Style::Simple => card.color().unwrap_or_else(|| view.hand().main_color()),
        }
    }

    /// The card that this bot plays, if it has one, and the luck that is left for the rest of the play.
    #[inline(always)]
    pub(crate) fn pick(&self, view: &View<'_, impl Mode>) -> Option<(Card, Dice)> {
        // The quicker test comes first, since its answer is hard to predict.
        if view.playable().is_empty() {
            return None;
        }
        let honest = view.honest();
        let mut dice = dice(self.seed, view);
        // After a draw there is one card to choose from, which takes no luck.
        let card =
            if view.phase() == Phase::Drawn { honest.first() } else { self.card(view, honest, &mut dice) }?;
        Some((card, dice))
    }

    /// The play of `card`, with no one to swap hands with.
    #[inline(always)]
    pub(crate) fn play(&self, view: &View<'_, impl Mode>, card: Card, dice: &mut Dice) -> Play {
        view.play_naming(card, self.color(view, card, dice)).calling_uno(true)
    }

    #[inline(always)]
    fn complete(&self, view: &View<'_, impl Mode>, card: Card, mut dice: Dice) -> Play {
        let play = self.play(view, card, &mut dice);
        if view.needs_target(card) { play.swapping_with(self.target(*view, dice)) } else { play }
    }

    /// Whether a bot that has no card to play draws.
    #[inline(always)]
    pub(crate) fn draws(view: &View<'_, impl Mode>) -> bool {
        view.on_turn() && matches!(view.phase(), Phase::Turn | Phase::Penalty)
    }

    #[inline(always)]
    pub(crate) fn decide(&self, view: &View<'_, impl Mode>) -> Action {
        match self.pick(view) {
            Some((card, dice)) => {
                Action::Play(self.complete(view, card, dice).keeping_turn(view.may_keep_turn(card)))
            }
            None if Self::draws(view) => Action::Draw,
            None => self.without_a_card(view, dice(self.seed, view)),
        }
    }

    #[cold]
    fn target(self, view: View<'_, impl Mode>, mut dice: Dice) -> Seat {
        let others = view.active().without(view.seat());
        let chosen = others.iter().nth(dice.below(others.len())).filter(|_| self.style != Style::Simple);
        chosen.unwrap_or(view.after(view.seat()))
    }

    #[cold]
    fn without_a_card(&self, view: &View<'_, impl Mode>, mut dice: Dice) -> Action {
        match view.drawn() {
            _ if !view.on_turn() => Action::Wait,
            // Only in a seat taken over in mid-turn, where `four free` makes a bluff obligatory.
            Some(card) if !view.allows(Action::Pass) => Action::Play(self.complete(view, card, dice)),
            Some(_) => Action::Pass,
            None if view.phase() == Phase::Drawn => Action::Pass,
            None => Action::Color(self.color(view, Card::WILD, &mut dice)),
        }
    }
}

impl Bot for Baseline {
    #[inline]
    fn begin(&mut self, _: Seat, _: &Rules, seed: u64) {
        self.seed = seed;
    }

    fn choose(&mut self, view: &View<'_>) -> Action {
        self.decide(view)
    }
}

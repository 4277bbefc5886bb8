//! Good defence can keep a round going for ever, which no one enjoys. So in a long round the general networks hurry.

use std::cell::RefCell;

use super::Moves;
use crate::bots::memory::Memory;
use crate::bots::{Baseline, Bot};
use crate::game::engine::{Action, GameBuilder, Phase, Seat, Silent, View};
use crate::game::rules::{CardSet, Draw, LastCard, RuleSet, Rules, SevenZero};

/// The turns of a round after which a bot gives something up.
#[derive(Clone, Copy)]
struct Patience {
    /// It draws by choice no more.
    drawing: u32,
    /// It plays as `basic` does, with no plan.
    planning: u32,
}

/// Leaves few enough of `moves` that a long round comes to an end.
pub(super) fn hasten(view: &View<'_>, memory: &Memory, moves: &mut Moves) {
    if is_the_only_planner_in_flip(view, memory) {
        return;
    }
    let patience = Patience::at(view);
    if view.turns() > patience.planning {
        moves.clear();
        moves.push(Baseline::BASIC.decide(view));
    } else if view.turns() > patience.drawing
        && matches!(view.phase(), Phase::Turn | Phase::Drawn)
        && !view.honest().is_empty()
    {
        moves.retain(|action| !matches!(action, Action::Draw | Action::Pass));
    }
}

/// Flip as it comes in the box does not stall while the others just play what fits. They may only seem to, so this
/// holds for a limited time.
fn is_the_only_planner_in_flip(view: &View<'_>, memory: &Memory) -> bool {
    const TURNS_EACH: u32 = 50;
    let rules = view.rules();
    let is_early = view.turns() <= TURNS_EACH * (view.active().len() as u32 - 1);
    rules.cards == CardSet::Flip && !memory.has_met_a_planner && is_early && is_a_rule_set(rules)
}

impl Patience {
    /// It depends only on the rules and the seats, so the last answer is kept.
    fn at(view: &View<'_>) -> Self {
        thread_local!(static LAST: RefCell<Option<(Rules, usize, Patience)>> = const { RefCell::new(None) });
        let (rules, players) = (view.rules(), view.in_match().len());
        LAST.with_borrow_mut(|last| match last {
            Some((known, seats, patience)) if known == rules && *seats == players => *patience,
            _ => last.insert((*rules, players, Self::under(*rules, players))).2,
        })
    }

    /// The numbers were chosen by the measurement of docs/bots.md.
    fn under(rules: Rules, players: usize) -> Self {
        /// The turns for each player after which a round is long in any case.
        const TURNS_EACH: u32 = 12;

        // Every option is named, so that a new one must be thought about here.
        let Rules {
            cards,
            draw,
            seven_zero,
            last_card,
            mercy,
            base: _,
            ranks: _,
            copies: _,
            extra_wilds: _,
            hand_size: _,
            first_card: _,
            drawn: _,
            must_play: _,
            four: _,
            catch: _,
            uno_penalty: _,
            refill: _,
            wild_points: _,
            target: _,
            scoring: _,
            teams: _,
            stacking: _,
            jump_in: _,
            turn_limit: _,
            deflect: _,
            multiples: _,
            last_draw: _,
            places: _,
            rounds: _,
            own_box: _,
        } = rules;
        let drawing = TURNS_EACH * players as u32;
        let has_limit = (1..=30).contains(&mercy);
        let draws_many = draw == Draw::UntilPlayable;
        let exchanges = seven_zero != SevenZero::Off;
        let keeps_its_pace = !draws_many && !exchanges && last_card == LastCard::Any;
        // In percent of the usual length. It is least where hands can swell until no one gets out.
        let planning = match cards {
            CardSet::Flip if draws_many && !has_limit => Some(35),
            CardSet::Flip if is_a_rule_set(&rules) => Some(170),
            _ if is_a_rule_set(&rules) => None,
            CardSet::Standard | CardSet::Numbers if keeps_its_pace && rules.card_box().is_changed() => {
                Some(200)
            }
            CardSet::NoMercy if !has_limit => Some(15),
            CardSet::Standard | CardSet::Numbers if keeps_its_pace => None,
            CardSet::Standard | CardSet::Numbers if draws_many && exchanges && !has_limit => Some(35),
            CardSet::Standard | CardSet::Numbers | CardSet::NoMercy | CardSet::Flip => Some(110),
        };
        planning.map_or(Self { drawing, planning: u32::MAX }, |percent| {
            let usual = length_among_basics(rules, players);
            Self { drawing: drawing.min(usual / 2), planning: usual * percent / 100 }
        })
    }
}

/// Whether a round is played as under one of the rule sets, however it is scored.
fn is_a_rule_set(rules: &Rules) -> bool {
    RuleSet::ALL.iter().any(|&set| {
        let Rules { target, rounds, scoring, wild_points, turn_limit, teams, .. } = *rules;
        *rules
            == Rules {
                base: rules.base,
                target,
                rounds,
                scoring,
                wild_points,
                turn_limit,
                teams,
                ..Rules::new(set)
            }
    })
}

/// The mean turns of a few rounds with `basic` in every seat.
fn length_among_basics(mut rules: Rules, players: usize) -> u32 {
    const ROUNDS: u32 = 40;
    const MOST_TURNS: u32 = 1000;

    rules.turn_limit = MOST_TURNS;
    rules.teams = false;
    rules.base = RuleSet::Official;
    let length = |seed: u32| {
        let mut game = GameBuilder::new(rules, seed.into()).players(players).start(&mut Silent).ok()?;
        let mut basic = Baseline::BASIC;
        basic.begin(Seat::FIRST, &rules, seed.into());
        while let Some(seat) = game.to_ask() {
            game.apply_legal(seat, basic.decide(&game.view(seat)), &mut Silent);
        }
        Some(game.turns())
    };
    (0..ROUNDS).map(|seed| length(seed).unwrap_or(MOST_TURNS)).sum::<u32>() / ROUNDS
}

//! Choosing a move without search: list the moves worth a thought, and score each with a network.

mod haste;
pub(super) mod level;
pub(super) mod network;

use std::hint::select_unpredictable;

use arrayvec::ArrayVec;

use self::network::{BATCH, Network};
use crate::bots::burden::burden;
use crate::bots::cpu::at_full_speed;
use crate::bots::features::position::BotPosition;
use crate::bots::features::{MoveFeatures, SituationFeatures};
use crate::bots::memory::Memory;
use crate::bots::memory::quad::max;
use crate::game::cards::{Color, Faces};
use crate::game::engine::{Action, Phase, View};
use crate::game::rules::{Draw, Four};

/// More than a seat can have. The standard box gives most: 12 plain cards, 4 sevens with 9 targets, 3 wilds with
/// 4 colours, a swap with both, and a draw.
pub(crate) const MAX_MOVES: usize = 104;

pub(crate) type Moves = ArrayVec<Action, MAX_MOVES>;

/// The chance of winning a round that a point of `expert`'s score stands for, as fitted to playouts.
pub(super) const WORTH_OF_A_POINT: f64 = 0.003;

/// A move and a network's score for it. Only the differences between the scores of one decision mean anything.
#[derive(Clone, Copy, Debug)]
pub(super) struct Scored {
    pub action: Action,
    pub score: f32,
}

/// How many of the legal moves a network weighs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Breadth {
    Brief,
    Full,
    General,
}

/// The legal moves that are worth weighing, with [`Action::Wait`] out of turn. There is always one.
///
/// With [`Breadth::Brief`], a seat that can follow the colour gives no thought to drawing, nor to a wild until some
/// hand is short. Such moves are seldom best, and leaving them out halves the work.
#[inline(always)]
pub(super) fn list(view: &View<'_>, memory: &Memory, breadth: Breadth) -> Moves {
    let mut moves = Moves::new();
    list_into(&mut moves, view, memory, breadth);
    moves
}

#[inline(always)]
fn list_into(moves: &mut Moves, view: &View<'_>, memory: &Memory, breadth: Breadth) {
    /// With this many cards, no one needs another.
    const PLENTY: usize = 12;
    /// A hand of this many cards may soon be out.
    const SHORT: usize = 2;

    if view.exposed().is_some_and(|seat| !view.same_side(seat, view.seat())) && view.allows(Action::Catch) {
        moves.push(Action::Catch);
        return;
    }
    let mut cards = view.playable();
    let held = view.hand().len();
    if !(cards & view.rules().card_box().sets.bluffable).is_empty() && !may_bluff(view, memory) {
        cards = view.honest();
    }
    let in_force = view.color().map_or(Faces::NONE, Faces::of_color);
    let follows = breadth == Breadth::Brief && !(cards & in_force).is_empty();
    if follows
        && !(cards & Faces::WILDS).is_empty()
        && view.active().iter().all(|seat| view.cards(seat) > SHORT)
    {
        cards = cards - Faces::WILDS;
    }
    for card in cards.iter() {
        // The networks know nothing of `multiples`, and shedding one more card is seldom wrong.
        let keeps_turn = view.may_keep_turn(card);
        view.for_each_play(card, |play| {
            // Only a deck that mixes boxes could give more, and room is kept for the moves that are no plays.
            if moves.len() + 2 < MAX_MOVES {
                moves.push(Action::Play(play.calling_uno(true).keeping_turn(keeps_turn)));
            }
        });
    }
    if held == 1 && cards != Faces::NONE {
        moves.truncate(1);
        return;
    }
    // Where a draw is long, or a large hand can be swapped away, bots that drew by choice would stall the round.
    let rules = view.rules();
    let would_stall = breadth == Breadth::General && (rules.draw != Draw::One || rules.has_seven_zero());
    let draw_is_pointless = follows || would_stall || held >= PLENTY || view.deck() == 0;
    match view.phase() {
        _ if !view.on_turn() => moves.push(Action::Wait),
        Phase::Color => moves.extend(Color::ALL.map(Action::Color)),
        Phase::Turn if !moves.is_empty() && draw_is_pointless => {}
        Phase::Turn if view.allows(Action::Draw) => moves.push(Action::Draw),
        Phase::Setup
        | Phase::Turn
        | Phase::Drawn
        | Phase::More
        | Phase::Penalty
        | Phase::RoundOver
        | Phase::MatchOver => {
            let others = [Action::Draw, Action::Pass, Action::Challenge];
            moves.extend(others.into_iter().filter(|&action| view.allows(action)));
        }
    }
    if moves.is_empty() {
        moves.push(Action::Wait);
    }
}

/// No bluff is tried on a player who has shown a habit of challenging.
fn may_bluff(view: &View<'_>, memory: &Memory) -> bool {
    let record = memory.challenges[view.after(view.seat())];
    let challenges_often = record.yes >= 2 && record.yes > record.no;
    !(challenges_often && view.rules().four == Four::Challenge)
}

impl BotPosition<'_> {
    /// What a network reads about the situation.
    #[inline(always)]
    pub(crate) fn situation_input<const S: usize>(&self) -> [f32; S] {
        let mut features = self.situation_features::<S>();
        if S > SituationFeatures::PLAIN {
            self.add_general_situation(&mut features);
        }
        features.values()
    }

    /// What a network reads about `action`.
    #[inline(always)]
    pub(crate) fn move_input<const M: usize>(&self, action: Action) -> [f32; M] {
        let mut features = self.move_features::<M>(action);
        if M > MoveFeatures::PLAIN {
            self.add_general_move(action, &mut features);
        }
        features.values()
    }
}

impl<const S: usize, const M: usize, const H: usize, const G: usize> Network<'_, S, M, H, G> {
    const BREADTH: Breadth = match M {
        MoveFeatures::CORE => Breadth::Brief,
        MoveFeatures::PLAIN => Breadth::Full,
        _ => Breadth::General,
    };

    /// The moves that this network weighs.
    #[cfg(feature = "train")]
    pub(crate) fn moves(&self, view: &View<'_>, memory: &Memory) -> Moves {
        list(view, memory, Self::BREADTH)
    }

    /// The move with the highest score; on a tie, the first.
    #[inline(never)]
    pub(crate) fn choose(&self, view: &View<'_>, memory: &Memory) -> Action {
        at_full_speed(
            #[inline(always)]
            || {
                let mut moves = Moves::new();
                list_into(&mut moves, view, memory, Self::BREADTH);
                if let [only] = moves[..] {
                    return only;
                }
                let mut position = BotPosition::blank(view, memory);
                position.fill_in();
                self.best_at(&position, &moves)
            },
        )
    }

    /// What is added to the score of `action` for the effects that the network does not know. A card of burden
    /// counts as one point, which won most on random boxes.
    #[inline(always)]
    fn untaught(position: &BotPosition<'_>, action: Action) -> f32 {
        match (Self::BREADTH, action) {
            (Breadth::General, Action::Play(play)) => burden(&position.view, play),
            _ => 0.0,
        }
    }

    /// `moves` with their scores, best first.
    pub(super) fn rank(&self, position: &BotPosition<'_>, moves: &[Action]) -> Vec<Scored> {
        let prepared = self.prepare(&position.situation_input());
        let score =
            |action| self.score(&prepared, &position.move_input(action)) + Self::untaught(position, action);
        let scored = |&action| Scored { action, score: score(action) };
        let mut ranked: Vec<Scored> = moves.iter().map(scored).collect();
        ranked.sort_by(|one, other| other.score.total_cmp(&one.score));
        ranked
    }

    #[inline(never)]
    pub(super) fn best(&self, position: &BotPosition<'_>, moves: &[Action]) -> Action {
        at_full_speed(
            #[inline(always)]
            || self.best_at(position, moves),
        )
    }

    #[inline(always)]
    fn best_at(&self, position: &BotPosition<'_>, moves: &[Action]) -> Action {
        let prepared = self.prepare(&position.situation_input());
        let mut best = moves[0];
        let mut highest = f32::NEG_INFINITY;
        for batch in moves.chunks(BATCH) {
            let mut inputs = ArrayVec::<[f32; M], BATCH>::new();
            for &action in batch {
                inputs.push(position.move_input(action));
            }
            for (&action, &score) in batch.iter().zip(&self.scores(&prepared, &inputs)) {
                let score = score + Self::untaught(position, action);
                best = select_unpredictable(score > highest, action, best);
                highest = max(score, highest);
            }
        }
        best
    }
}

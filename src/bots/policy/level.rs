//! Which network plays: each level has one for plain rounds, and a general one for all others.

use super::haste::hasten;
use super::{Breadth, Moves, Scored, list};
use crate::bots::features::position::BotPosition;
use crate::bots::memory::Memory;
use crate::bots::weights::{EXPERT, EXPERT_DUEL, EXPERT_GENERAL, HARD, HARD_GENERAL, Large};
use crate::game::engine::{Action, View};
use crate::game::rules::{Draw, LastCard, Rules, SevenZero};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Level {
    Hard,
    Expert,
}

/// Whether `view` is of a round that is played for its own sake, under rules that keep it much like Mattel's.
#[inline]
pub(crate) fn is_plain(view: &View<'_>, memory: &Memory) -> bool {
    let rules = view.rules();
    // Every option is named, so that a new one must be thought about here.
    let Rules {
        seven_zero,
        draw,
        mercy,
        multiples,
        last_card,
        base: _,
        cards: _,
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
        last_draw: _,
        places: _,
        rounds: _,
        own_box: _,
    } = *rules;
    let keeps_its_pace = seven_zero == SevenZero::Off && draw == Draw::One && mercy == 0 && !multiples;
    rules.card_box().is_standard()
        && keeps_its_pace
        && last_card == LastCard::Any
        && !memory.plays_for_the_match(view)
}

/// The network of `expert` for a plain round. Two players make another game, in which every Skip is a free move.
pub(crate) fn plain_expert(view: &View<'_>) -> &'static Large<'static> {
    if view.active().len() == 2 { &EXPERT_DUEL } else { &EXPERT }
}

impl Level {
    /// The moves that this level's network can weigh.
    #[inline]
    pub(crate) fn options(self, view: &View<'_>, memory: &Memory) -> Moves {
        match (self, is_plain(view, memory)) {
            (Self::Hard, true) => list(view, memory, Breadth::Brief),
            (Self::Expert, true) => list(view, memory, Breadth::Full),
            (_, false) => list(view, memory, Breadth::General),
        }
    }

    /// The options among which a bot chooses, which are fewer in a round that must be hurried.
    #[inline]
    pub(crate) fn moves(self, view: &View<'_>, memory: &Memory) -> Moves {
        let mut moves = self.options(view, memory);
        if moves.len() > 1 && !is_plain(view, memory) {
            hasten(view, memory, &mut moves);
        }
        moves
    }

    #[inline]
    pub(crate) fn choose(self, view: &View<'_>, memory: &Memory) -> Action {
        if self == Self::Hard && is_plain(view, memory) {
            return HARD.choose(view, memory);
        }
        match self.moves(view, memory).as_slice() {
            [only] => *only,
            moves => self.best(&BotPosition::new(view, memory), moves),
        }
    }

    #[inline]
    pub(crate) fn best(self, position: &BotPosition<'_>, moves: &[Action]) -> Action {
        match (self, is_plain(&position.view, position.memory)) {
            (Self::Hard, true) => HARD.best(position, moves),
            (Self::Expert, true) => plain_expert(&position.view).best(position, moves),
            (Self::Hard, false) => HARD_GENERAL.best(position, moves),
            (Self::Expert, false) => EXPERT_GENERAL.best(position, moves),
        }
    }
}

/// `moves` with the scores that `expert` gives them, best first.
pub(crate) fn rank(position: &BotPosition<'_>, moves: &[Action]) -> Vec<Scored> {
    if is_plain(&position.view, position.memory) {
        plain_expert(&position.view).rank(position, moves)
    } else {
        EXPERT_GENERAL.rank(position, moves)
    }
}

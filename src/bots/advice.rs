//! Hints: the moves of `expert`, with their chances and its reasons.

use super::memory::Memory;
use super::policy::EXPERT;
use super::position::Position;
use super::reason::Reason;
use super::search::{self, Budget, Estimate};
use crate::cards::Card;
use crate::engine::{Action, Event, View};

/// Long rounds and large tables reach the limit on work first, and get a wider margin.
const BUDGET: Budget = Budget { deals: 1000, work: 700_000 };

/// A move worth making.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Advice {
    pub action: Action,
    /// The chance that the seat's side wins the round, if the others play like `hard`.
    pub chance: f64,
    /// Half the width of a 95% interval around `chance`.
    pub margin: f64,
    pub reason: Reason,
}

/// Up to three moves for the seat of `view`, best first; none if it has nothing legal to do.
///
/// `history` is every event of the match as that seat heard it.
pub(crate) fn advise<'a>(
    view: &View<'_>,
    history: impl Iterator<Item = (Event, &'a [Card])>,
    seed: u64,
) -> Vec<Advice> {
    if view.legal().next().is_none() {
        return Vec::new();
    }
    let mut memory = Memory::new(view.seat(), view.rules());
    history.for_each(|(event, cards)| memory.observe(event, cards));
    let position = Position::new(view, &memory);
    let mut ranked = EXPERT.rank(&position, &EXPERT.moves(view, &memory));
    ranked.truncate(search::WIDTH);
    let estimates = search::estimate(view, &memory, &ranked, BUDGET, seed);

    let advice = |(place, &Estimate { action, chance, margin }): (usize, &Estimate)| {
        // The best move is set against the runner-up, and each other against the best.
        let rival = estimates.get(usize::from(place == 0)).map(|rival| rival.action);
        Advice { action, chance, margin, reason: position.reason(action, rival) }
    };
    estimates.iter().enumerate().map(advice).collect()
}

//! Judging a decision that has been made, by what its seat knew at the time.

use super::analysis::{Analysis, Budget, Recollection};
use super::reason::Reason;
use super::trial::Measured;
use crate::bots::features::position::BotPosition;
use crate::game::engine::{Action, View};

/// A move that was made, beside the best that was open.
pub(crate) struct Judgement<'a> {
    analysis: Analysis<'a>,
    position: BotPosition<'a>,
    made: usize,
    best: usize,
}

/// What a first look at a decision finds.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(not(feature = "table"), expect(dead_code))]
pub(crate) struct Impression {
    /// The seat's chance once it has made the move.
    pub chance: f64,
    /// How much more the best move would have given.
    pub loss: f64,
}

impl<'a> Judgement<'a> {
    #[cfg_attr(not(feature = "table"), expect(dead_code))]
    pub(crate) fn new(view: View<'a>, recollection: &'a Recollection, made: Action, seed: u64) -> Self {
        let made = view.without_needless_call(made);
        let analysis = Analysis::new(view, recollection, Some(made), seed);
        let made = analysis.moves.iter().position(|scored| scored.action == made).unwrap_or(0);
        Self { analysis, position: BotPosition::new(&view, &recollection.0), made, best: made }
    }

    /// How many moves are weighed. With one there was no choice.
    #[cfg_attr(not(feature = "table"), expect(dead_code))]
    pub(crate) fn width(&self) -> usize {
        self.analysis.moves.len()
    }

    /// Tries every move, and so finds the best.
    #[cfg_attr(not(feature = "table"), expect(dead_code))]
    pub(crate) fn look(&mut self, budget: Budget<'_>) -> Impression {
        let (_, chances) = self.analysis.chances(budget);
        let better = |best: usize, place: usize| if chances[place] > chances[best] { place } else { best };
        self.best = (0..chances.len()).fold(self.made, better);
        Impression { chance: chances[self.made], loss: chances[self.best] - chances[self.made] }
    }

    pub(crate) fn best(&self) -> Action {
        self.analysis.moves[self.best].action
    }

    /// What speaks for the best move against the one that was made.
    #[cfg_attr(not(feature = "table"), expect(dead_code))]
    pub(crate) fn reason(&self) -> Reason {
        self.position.reason(self.best(), &[self.analysis.moves[self.made].action])
    }

    /// Measures the loss again on fresh deals. The first look chose the best move, and so flatters it.
    #[cfg_attr(not(feature = "table"), expect(dead_code))]
    pub(crate) fn confirm(&mut self, budget: Budget<'_>) -> Measured {
        self.analysis.trial(&[self.best, self.made], budget).lead(0, 1)
    }
}

//! One decision: which of its moves are worth a trial, and their chances. Hints and reviews are made of these.

use arrayvec::ArrayVec;

use super::playout::Stake;
use super::recollection::Recollection;
use super::sample::Sample;
use super::trial::{Trust, WIDTH};
use crate::bots::features::position::BotPosition;
use crate::bots::policy::level::{Level, rank};
use crate::bots::policy::{Scored, WORTH_OF_A_POINT};
use crate::game::engine::{Action, View};

/// How many of the network's moves are tried.
const FAVOURITES: usize = WIDTH - 1;

pub(crate) struct Analysis<'a> {
    /// The moves of the sample, in the network's order.
    scored: ArrayVec<Scored, WIDTH>,
    pub sample: Sample<'a>,
    /// Whether there was more than one move to think about.
    pub is_a_choice: bool,
}

impl<'a> Analysis<'a> {
    /// An analysis of the moves that `expert` likes best.
    pub(super) fn of_the_best(view: View<'a>, recollection: &'a Recollection, seed: u64) -> Self {
        let mut ranked = ranked(&view, recollection, &[]);
        // Why one card beats another teaches more than why it beats drawing, so the last place goes to a card.
        if let Some(rest) = ranked.get_mut(FAVOURITES - 1..) {
            rest.sort_by_key(|scored| !matches!(scored.action, Action::Play(_)));
        }
        Self::new(view, recollection, &ranked, ranked.iter().take(FAVOURITES), seed)
    }

    /// An analysis of the move that was `made`, of those that may be better, and if there is room of a `rival`.
    pub(crate) fn of_a_move(
        view: View<'a>,
        recollection: &'a Recollection,
        made: Action,
        rival: Action,
        seed: u64,
    ) -> Self {
        /// A move that the network scores this much lower is hardly ever found to be better.
        const HOPELESS: f32 = 12.0;

        let ranked = ranked(&view, recollection, &[made, rival]);
        let place_of_made = ranked.iter().position(|scored| scored.action == made).unwrap_or(0);
        let is_tried = |&(place, scored): &(usize, &Scored)| {
            let has_hope = place < FAVOURITES && scored.score > ranked[place_of_made].score - HOPELESS;
            has_hope || place == place_of_made || scored.action == rival && place_of_made < FAVOURITES
        };
        Self::new(
            view,
            recollection,
            &ranked,
            ranked.iter().enumerate().filter(is_tried).map(|(_, scored)| scored),
            seed,
        )
    }

    fn new<'s>(
        view: View<'a>,
        recollection: &'a Recollection,
        ranked: &[Scored],
        tried: impl Iterator<Item = &'s Scored>,
        seed: u64,
    ) -> Self {
        let scored: ArrayVec<Scored, WIDTH> = tried.copied().collect();
        let sample = Sample::new(view, recollection, scored.iter().map(|scored| scored.action), seed);
        Self { scored, sample, is_a_choice: ranked.len() > 1 }
    }

    /// The chance of each move of the sample, which must have been filled.
    pub(crate) fn chances(&self) -> ArrayVec<f64, WIDTH> {
        /// About how much of the chance to win a match rests on one round.
        const SHARE_OF_A_MATCH: f64 = 0.25;

        let scale = match Stake::of(&self.sample.view) {
            Stake::Round => 1.0,
            Stake::Match => SHARE_OF_A_MATCH,
        };
        let trust = Trust { worth: WORTH_OF_A_POINT * scale, error: 0.008 * scale };
        self.sample.trial.chances(&self.scored, trust).iter().map(|chance| chance.clamp(0.0, 1.0)).collect()
    }
}

/// The moves that `expert` would think about and any `others`, best first.
fn ranked(view: &View<'_>, recollection: &Recollection, others: &[Action]) -> Vec<Scored> {
    let memory = &recollection.memory;
    let mut listed = Vec::new();
    for &action in Level::Expert.options(view, memory).iter().chain(others) {
        let action = view.without_needless_call(action);
        if !listed.contains(&action) {
            listed.push(action);
        }
    }
    rank(&BotPosition::new(view, memory), &listed)
}

//! The second look at a few moves. The first chose the best of several, and so flatters it.

use super::PlayedRound;
use crate::bots::{Measured, Occasion, Order, Reason, Resources, Sample};
use crate::game::cards::{Card, Color, Side};
use crate::game::engine::Action;
use crate::game::random::mix;

/// The most mistakes that are marked.
pub(super) const MOST_MARKED: usize = 3;
/// The work is given out in this many parts, each to the moves that are still in doubt.
const PASSES: u64 = 5;
/// The most deals for one move in one pass.
const DEALS: u64 = 2500;

/// Two moves of one decision, of which one was made, and the first is clearly the better.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct MarkedMove {
    /// Its place in the chart.
    pub place: usize,
    /// How many steps of the record came before it.
    pub step: usize,
    pub turn: u32,
    pub occasion: Occasion,
    pub top: Card,
    pub color: Option<Color>,
    pub side: Side,
    pub hand: Vec<Card>,
    pub moves: [Action; 2],
    pub chances: [f64; 2],
    pub gap: Measured,
    pub reason: Option<Reason>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Mark {
    Mistake,
    /// It looked like a mistake, but is not shown to be one.
    Doubt,
    Praise,
}

/// What the first look suggests.
pub(super) struct Candidate {
    pub place: usize,
    pub mark: Mark,
    pub moves: [Action; 2],
    pub gap: f64,
}

impl Mark {
    /// A smaller gap is not worth a player's attention, however sure it is.
    fn notable(self) -> f64 {
        if self == Self::Praise { 0.03 } else { 0.01 }
    }
}

impl Candidate {
    pub(super) fn loss(&self) -> f64 {
        if self.mark == Mark::Mistake { self.gap } else { 0.0 }
    }
}

/// Measures the likeliest of `candidates` with at most `work`, and gives them with the widest gap first.
pub(super) fn measure(
    round: &PlayedRound,
    mut candidates: Vec<Candidate>,
    work: u64,
    resources: Resources<'_>,
) -> Vec<(Mark, MarkedMove)> {
    candidates.sort_by(|one, other| other.gap.total_cmp(&one.gap));
    let likeliest = |mark: Mark, count: usize| {
        candidates.iter().filter(move |it| it.mark == mark && it.gap >= 0.8 * mark.notable()).take(count)
    };
    let sample_of = |candidate: &Candidate| {
        let moment = &round.moments[candidate.place];
        let seed = mix(!round.seed, candidate.place as u64);
        Sample::new(moment.game.view(round.seat), &moment.recollection, candidate.moves, seed)
    };
    let chosen = likeliest(Mark::Mistake, MOST_MARKED + 2).chain(likeliest(Mark::Praise, 1));
    let mut samples: Vec<(&Candidate, Sample<'_>)> =
        chosen.map(|candidate| (candidate, sample_of(candidate))).collect();

    for pass in 0..PASSES {
        let bar = bar_to_be_marked(&samples);
        let is_open = |(candidate, sample): &&mut (&Candidate, Sample<'_>)| {
            pass == 0 || is_in_doubt(candidate.mark, sample, bar)
        };
        let open: Vec<&mut Sample<'_>> =
            samples.iter_mut().filter(is_open).map(|(_, sample)| sample).collect();
        let work = work / PASSES / open.len().max(2) as u64;
        resources.fill(open.into_iter().map(|sample| Order { sample, work, deals: DEALS }));
    }
    let mut measured: Vec<(Mark, MarkedMove)> =
        samples.iter().filter_map(|(candidate, sample)| verdict(round, candidate, sample)).collect();
    measured.sort_by(|(_, one), (_, other)| other.gap.value.total_cmp(&one.gap.value));
    measured
}

/// The loss that enough mistakes are sure to exceed, so that no smaller one will be marked.
fn bar_to_be_marked(samples: &[(&Candidate, Sample<'_>)]) -> f64 {
    let mistakes = samples
        .iter()
        .filter(|(candidate, sample)| candidate.mark == Mark::Mistake && sample.trial.deals() > 0);
    let mut least: Vec<f64> =
        mistakes.map(|(_, sample)| sample.trial.lead(0, 1)).map(|gap| gap.value - gap.margin).collect();
    least.sort_by(|one, other| other.total_cmp(one));
    least.get(MOST_MARKED - 1).copied().unwrap_or(0.0)
}

fn is_in_doubt(mark: Mark, sample: &Sample<'_>, bar: f64) -> bool {
    /// A gap that is known this well is as good as the whole percentages in which it is told.
    const FINE: f64 = 0.025;

    let Measured { value, margin } = sample.trial.lead(0, 1);
    let bar = if mark == Mark::Mistake { bar.max(mark.notable()) } else { mark.notable() };
    // It takes more to stop early than to be marked, since each look is another chance for luck to pass.
    let is_sure = value > (1.5 * margin).max(mark.notable()) && margin < FINE;
    !is_sure && value + margin / 2.0 > bar
}

fn verdict(round: &PlayedRound, candidate: &Candidate, sample: &Sample<'_>) -> Option<(Mark, MarkedMove)> {
    let gap = sample.trial.lead(0, 1);
    let mark = match (candidate.mark, gap.is_beyond_its_margin() && gap.value >= candidate.mark.notable()) {
        (mark, true) => mark,
        (Mark::Praise, false) => return None,
        (Mark::Mistake | Mark::Doubt, false) => Mark::Doubt,
    };
    let moment = &round.moments[candidate.place];
    let view = &sample.view;
    let marked = MarkedMove {
        place: candidate.place,
        step: moment.step,
        turn: moment.turn(),
        occasion: Occasion::of(view),
        top: view.top(),
        color: view.color(),
        side: view.side(),
        hand: view.hand().iter().collect(),
        moves: candidate.moves,
        chances: [0, 1].map(|place| sample.trial.chance(place).value),
        gap,
        reason: sample.reason([0, 1]),
    };
    Some((mark, marked))
}

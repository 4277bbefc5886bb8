//! Teaching a small network to rank moves as a large one does. It learns far more from a round this way than from
//! the round's result.

use arrayvec::ArrayVec;

use super::gradient::Gradient;
use super::round::{Opposition, PupilTurn};
use super::tables::PracticeTable;
use crate::bots::{BotPosition, MAX_MOVES, Network};
use crate::game::engine::Action;

type PerMove<T> = ArrayVec<T, MAX_MOVES>;

/// Plays `rounds` rounds with the pupil's own moves, and returns the gradient that brings it nearer to `teacher`.
pub(super) fn imitate<
    const S: usize,
    const M: usize,
    const H: usize,
    const G: usize,
    const I: usize,
    const J: usize,
>(
    mut pupil: Gradient<'_, S, M, H, G>,
    teacher: Network<'_, S, M, I, J>,
    mut opposition: Opposition<'_>,
    rounds: usize,
) -> Vec<f32> {
    for _ in 0..rounds {
        let table = PracticeTable::general(&mut opposition.stream);
        opposition.play(&table, &mut |turn| answer(&mut pupil, teacher, &turn));
    }
    pupil.finish()
}

fn answer<const S: usize, const M: usize, const H: usize, const G: usize, const I: usize, const J: usize>(
    pupil: &mut Gradient<'_, S, M, H, G>,
    teacher: Network<'_, S, M, I, J>,
    turn: &PupilTurn<'_>,
) -> Action {
    let view = turn.game.view(turn.seat);
    let network = pupil.network;
    let moves = network.moves(&view, turn.memory);
    if let [only] = moves[..] {
        return only;
    }
    let position = BotPosition::new(&view, turn.memory);
    let situation = position.situation_input();
    let inputs: PerMove<[f32; M]> = moves.iter().map(|&action| position.move_input(action)).collect();

    let prepared = teacher.prepare(&situation);
    let wanted = chances(inputs.iter().map(|input| teacher.score(&prepared, input)).collect());
    let prepared = network.prepare(&situation);
    let units: PerMove<_> = inputs.iter().map(|input| network.units(&prepared, input)).collect();
    let given = chances(units.iter().map(|units| network.read(units)).collect());
    pupil.add(
        &situation,
        (0..moves.len()).map(|index| (&inputs[index], &units[index], wanted[index] - given[index])),
    );

    moves[(0..moves.len()).fold(0, |best, index| if given[index] > given[best] { index } else { best })]
}

/// A softmax of `scores`.
fn chances(mut scores: PerMove<f32>) -> PerMove<f32> {
    /// Flattens the chances, so that the order of the poorer moves is taught too.
    const SOFTNESS: f32 = 2.0;

    let best = scores.iter().copied().fold(f32::MIN, f32::max);
    scores.iter_mut().for_each(|score| *score = libm::expf(((*score - best) / SOFTNESS).max(-20.0)));
    let total: f32 = scores.iter().sum();
    scores.iter().map(|weight| weight / total).collect()
}

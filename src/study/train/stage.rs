//! The training of one network, step by step.

use rayon::prelude::*;

use super::gradient::Gradient;
use super::imitation::imitate;
use super::learner::{Learner, Trained};
use super::practice::Practice;
use super::round::Opposition;
use super::tables::PracticeTable;
use crate::bots::search::critic;
use crate::bots::{LargeGeneral, Network, Shape, Small, SmallGeneral};
use crate::game::random::{Stream, mix};

/// A step's rounds are played in this many parts, whose gradients are added in order.
const PARTS: u64 = 4;
/// The first step size of the pupil, and of the critic. Both shrink as training goes on.
const RATE: (f32, f32) = (0.002, 0.003);
/// The first step size of a pupil that imitates, whose gradient has far less noise.
const IMITATING_RATE: f32 = 0.006;
/// The reward for variety at the first step, and at the last.
const TEMPERATURE: (f32, f32) = (0.012, 0.002);

pub(super) struct TrainingStage<'a> {
    pub name: &'static str,
    pub steps: u32,
    pub seed: u64,
    /// The finished weights of `hard`, unless they are the ones in training.
    pub hard: Option<&'a [f32]>,
    /// The pupil and the critic to grow from, in place of random weights.
    pub start: Option<[Trained<'a>; 2]>,
    pub pick: fn(&mut Stream) -> PracticeTable,
    pub rounds_per_part: usize,
}

impl TrainingStage<'_> {
    /// Returns the weights of the network and of its critic. The argument only tells which network to train.
    pub fn train<const S: usize, const M: usize, const H: usize, const G: usize, const C: usize>(
        &self,
        _: fn(&'static [f32]) -> Network<'static, S, M, H, G>,
    ) -> [Vec<f32>; 2] {
        let mut stream = Stream::new(self.seed);
        let mut pupil = Learner::new(S + M, H, G, &mut stream);
        let mut critic = Learner::new(C + M, critic::WIDTHS.0, critic::WIDTHS.1, &mut stream);
        if let Some([old_pupil, old_critic]) = self.start {
            pupil.grow_from(Network::<S, M, H, G>::SHAPE, old_pupil);
            critic.grow_from(Shape { situation: C, moves: M, ..old_critic.shape }, old_critic);
        }
        // A pupil that has been trained before is moved more gently.
        let vigour = if self.start.is_some() { 0.6 } else { 1.0 };
        for step in 0..self.steps {
            let left = self.share_left(step);
            let temperature = TEMPERATURE.1 + (TEMPERATURE.0 - TEMPERATURE.1) * left * vigour;
            let hard = self.hard.unwrap_or(pupil.weights());
            let gradients = in_parts(hard, stream.word(), |opposition| {
                let practice = Practice::<S, M, H, G, C>::new(pupil.weights(), critic.weights(), temperature);
                practice.run(opposition, self.rounds_per_part, self.pick)
            });
            pupil.climb(&gradients[0], RATE.0 * left * vigour);
            critic.climb(&gradients[1], RATE.1 * (0.1 + 0.9 * left));
            self.report(step, pupil.weights());
        }
        [pupil, critic].map(|learner| learner.weights().to_vec())
    }

    /// Returns the weights of a small general network, grown from `hard`, that has learnt from `teacher`.
    pub fn imitate(&self, hard: &[f32], teacher: LargeGeneral<'_>) -> Vec<f32> {
        let shape = SmallGeneral::SHAPE;
        let mut stream = Stream::new(self.seed);
        let mut pupil = Learner::new(shape.situation + shape.moves, shape.first, shape.second, &mut stream);
        pupil.grow_from(shape, Trained { weights: hard, shape: Small::SHAPE });
        for step in 0..self.steps {
            let [gradient] = in_parts(hard, stream.word(), |opposition| {
                let gradient = Gradient::of(SmallGeneral::new(pupil.weights()));
                [imitate(gradient, teacher, opposition, self.rounds_per_part)]
            });
            pupil.climb(&gradient, IMITATING_RATE * self.share_left(step));
            self.report(step, pupil.weights());
        }
        pupil.weights().to_vec()
    }

    fn share_left(&self, step: u32) -> f32 {
        1.0 - step as f32 / self.steps as f32
    }

    fn report(&self, step: u32, weights: &[f32]) {
        if (step + 1).is_multiple_of(1000) || step + 1 == self.steps {
            let checksum = weights.iter().fold(0, |sum, weight| mix(sum, weight.to_bits().into()));
            eprintln!("{}: step {} of {}, checksum {checksum:016x}", self.name, step + 1, self.steps);
        }
    }
}

/// The sum of the gradients that `practise` gives for each part of a step.
fn in_parts<const N: usize>(
    hard: &[f32],
    seed: u64,
    practise: impl Fn(Opposition<'_>) -> [Vec<f32>; N] + Sync,
) -> [Vec<f32>; N] {
    let parts: Vec<[Vec<f32>; N]> =
        (0..PARTS).into_par_iter().map(|part| practise(Opposition::new(hard, mix(seed, part)))).collect();
    std::array::from_fn(|which| {
        let sum = |index: usize| parts.iter().map(|part| part[which][index]).sum();
        (0..parts[0][which].len()).map(sum).collect()
    })
}

//! Back-propagation through a [`Network`].

use crate::bots::{LEAK, Network, Units, weigh};

/// Sums the gradient of a network's scores, each times a factor.
pub(super) struct Gradient<'a, const S: usize, const M: usize, const H: usize, const G: usize> {
    pub network: Network<'a, S, M, H, G>,
    /// The middle layer, transposed.
    backward: [[f32; H]; G],
    situation: Outer<S, H>,
    features: Outer<M, H>,
    middle: Outer<H, G>,
    bias: [f32; G],
    output: [f32; G],
}

impl<'a, const S: usize, const M: usize, const H: usize, const G: usize> Gradient<'a, S, M, H, G> {
    pub fn new(weights: &'a [f32]) -> Self {
        Self::of(Network::new(weights))
    }

    pub fn of(network: Network<'a, S, M, H, G>) -> Self {
        let mut backward = [[0.0; H]; G];
        for (place, weight) in backward.as_flattened_mut().iter_mut().enumerate() {
            *weight = network.middle[place % H][place / H];
        }
        Self {
            network,
            backward,
            situation: Outer::new(),
            features: Outer::new(),
            middle: Outer::new(),
            bias: [0.0; G],
            output: [0.0; G],
        }
    }

    /// Adds the moves of one situation: each one's features, its units and the factor for its score.
    pub fn add<'m>(
        &mut self,
        situation: &[f32; S],
        moves: impl Iterator<Item = (&'m [f32; M], &'m Units<H, G>, f32)>,
    ) {
        let slope = |unit: f32| if unit > 0.0 { 1.0 } else { LEAK };
        let mut shared = [0.0; H];
        for (features, units, factor) in moves {
            let mut second = [0.0; G];
            for (unit, second) in second.iter_mut().enumerate() {
                *second = factor * self.network.output[unit] * slope(units.second[unit]);
                self.bias[unit] += *second;
                self.output[unit] += factor * units.second[unit];
            }
            let mut first = weigh(&[0.0; H], &second, &self.backward);
            for (unit, first) in first.iter_mut().enumerate() {
                *first *= slope(units.first[unit]);
                shared[unit] += *first;
            }
            self.middle.add(&units.first, &second);
            self.features.add(features, &first);
        }
        self.situation.add(situation, &shared);
    }

    /// The sum, in the order of the weights.
    pub fn finish(mut self) -> Vec<f32> {
        [self.situation.flush(), self.features.flush(), self.middle.flush(), &self.bias, &self.output]
            .concat()
    }
}

/// How many outer products are added in one pass over the sum.
const BLOCK: usize = 32;

/// A sum of outer products. Adding them in blocks keeps each row of the sum in registers.
#[repr(C, align(64))]
struct Outer<const I: usize, const O: usize> {
    sum: [[f32; O]; I],
    slopes: [[f32; O]; BLOCK],
    inputs: [[f32; BLOCK]; I],
    waiting: usize,
}

impl<const I: usize, const O: usize> Outer<I, O> {
    fn new() -> Self {
        Self { sum: [[0.0; O]; I], slopes: [[0.0; O]; BLOCK], inputs: [[0.0; BLOCK]; I], waiting: 0 }
    }

    fn add(&mut self, inputs: &[f32; I], slopes: &[f32; O]) {
        let place = self.waiting % BLOCK;
        self.inputs.iter_mut().zip(inputs).for_each(|(column, &input)| column[place] = input);
        self.slopes[place] = *slopes;
        self.waiting += 1;
        if self.waiting == BLOCK {
            self.flush();
        }
    }

    fn flush(&mut self) -> &[f32] {
        self.slopes[std::mem::take(&mut self.waiting)..].fill([0.0; O]);
        for (row, inputs) in self.sum.iter_mut().zip(&self.inputs) {
            *row = weigh(row, inputs, &self.slopes);
        }
        self.sum.as_flattened()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::random::Stream;
    use crate::study::train::learner::Learner;

    #[test]
    fn the_gradient_matches_a_small_change_in_each_weight() {
        const NUDGE: f32 = 0.001;
        let situation = [1.0, -0.5];
        let features = [0.3, 0.8, -1.2];
        let score = |weights: &[f32]| {
            let network = Network::<2, 3, 4, 4>::new(weights);
            network.score(&network.prepare(&situation), &features)
        };
        let weights = Learner::new(5, 4, 4, &mut Stream::new(1)).weights().to_vec();
        let mut gradient = Gradient::<2, 3, 4, 4>::new(&weights);
        let units = gradient.network.units(&gradient.network.prepare(&situation), &features);
        gradient.add(&situation, [(&features, &units, 1.0)].into_iter());
        for (index, slope) in gradient.finish().into_iter().enumerate() {
            let mut nudged = weights.clone();
            nudged[index] += NUDGE;
            assert!(((score(&nudged) - score(&weights)) / NUDGE - slope).abs() < 0.001, "weight {index}");
        }
    }
}

//! Weights in training, and the rule that moves them.

use crate::bots::{Shape, Weights};
use crate::game::random::Stream;

/// Room for the largest network.
const CAPACITY: usize = 1 << 15;

/// A number from 0 up to 1.
pub(super) fn fraction(stream: &mut Stream) -> f32 {
    (stream.word() >> 40) as f32 / (1 << 24) as f32
}

/// A finished network.
#[derive(Clone, Copy)]
pub(super) struct Trained<'a> {
    pub weights: &'a [f32],
    pub shape: Shape,
}

/// The weights of a network with two layers of units, and the running mean of their gradient.
pub(super) struct Learner {
    weights: Box<Weights<CAPACITY>>,
    momentum: Vec<f32>,
    /// The rows and columns of each block of weights, in their order.
    blocks: [(usize, usize); 4],
}

impl Learner {
    /// Random weights, scaled so that each layer passes on about as much as it takes in.
    pub fn new(inputs: usize, first: usize, second: usize, stream: &mut Stream) -> Self {
        let blocks = [(inputs, first), (first, second), (second, 1), (second, 1)];
        let ranges = [(3.0 / inputs as f32).sqrt(), (6.0 / first as f32).sqrt(), 0.0, 0.3];
        let ranges = (blocks.into_iter().zip(ranges))
            .flat_map(|((rows, columns), range)| std::iter::repeat_n(range, rows * columns));
        let mut weights = Box::new(Weights([0.0; CAPACITY]));
        let momentum = vec![0.0; ranges.clone().count()];
        for (weight, range) in weights.0.iter_mut().zip(ranges) {
            *weight = range * (2.0 * fraction(stream) - 1.0);
        }
        Self { weights, momentum, blocks }
    }

    /// Makes a network of shape `own` score as a smaller, `trained` one does. Its further inputs and units begin
    /// with no say in the score.
    pub fn grow_from(&mut self, own: Shape, Trained { weights, shape: old }: Trained<'_>) {
        // For each block, its rows and columns here and in the smaller network, and how many columns start silent.
        let blocks = [
            ((own.situation, own.first), (old.situation, old.first), old.first),
            ((own.moves, own.first), (old.moves, old.first), old.first),
            ((own.first, own.second), (old.first, old.second), old.second),
            ((1, own.second), (1, old.second), old.second),
            ((1, own.second), (1, old.second), own.second),
        ];
        let mut rest = &mut self.weights.0[..];
        let mut trained = weights.iter();
        for ((rows, columns), (old_rows, old_columns), silent) in blocks {
            let block = rest.split_off_mut(..rows * columns).unwrap_or_default();
            for (index, row) in block.chunks_exact_mut(columns).enumerate() {
                row[..silent].fill(0.0);
                let kept = if index < old_rows { old_columns } else { 0 };
                row[..kept].iter_mut().zip(&mut trained).for_each(|(weight, &trained)| *weight = trained);
            }
        }
    }

    pub fn weights(&self) -> &[f32] {
        &self.weights.0[..self.momentum.len()]
    }

    /// Moves the weights up `gradient`, a typical one by `rate`.
    ///
    /// The features are strongly correlated, so a plain gradient points almost wholly along a few
    /// directions. As in the Muon optimiser, each block's step gives all its directions the same length.
    pub fn climb(&mut self, gradient: &[f32], rate: f32) {
        const MOMENTUM: f32 = 0.9;
        /// Pulls a weight that nothing supports back to 0.
        const DECAY: f32 = 0.01;

        self.momentum.iter_mut().zip(gradient).for_each(|(mean, slope)| *mean = MOMENTUM * *mean + slope);
        let mut start = 0;
        for (rows, columns) in self.blocks {
            let block = start..start + rows * columns;
            let step = orthogonalize(&self.momentum[block.clone()], columns);
            let scale = (rows.max(columns) as f32).sqrt();
            for (weight, step) in self.weights.0[block.clone()].iter_mut().zip(step) {
                *weight += rate * (scale * step - DECAY * *weight);
            }
            start = block.end;
        }
    }
}

/// `matrix` with its singular values brought near to 1, by Newton-Schulz iteration.
fn orthogonalize(matrix: &[f32], columns: usize) -> Vec<f32> {
    /// An odd polynomial that is steep at 0 and stays near 1 up to 1.
    const COEFFICIENTS: [f32; 3] = [3.4445, -4.775, 2.0315];
    const ITERATIONS: usize = 5;

    let length = matrix.iter().map(|value| value * value).sum::<f32>().sqrt() + 1e-9;
    let mut matrix: Vec<f32> = matrix.iter().map(|value| value / length).collect();
    for _ in 0..if columns == 1 { 0 } else { ITERATIONS } {
        let transposed: Vec<f32> =
            (0..columns).flat_map(|column| matrix[column..].iter().step_by(columns).copied()).collect();
        let gram = product(&transposed, &matrix, columns);
        let mut factor = product(&gram, &gram, columns);
        for (factor, gram) in factor.iter_mut().zip(&gram) {
            *factor = COEFFICIENTS[1] * gram + COEFFICIENTS[2] * *factor;
        }
        factor.iter_mut().step_by(columns + 1).for_each(|diagonal| *diagonal += COEFFICIENTS[0]);
        matrix = product(&matrix, &factor, columns);
    }
    matrix
}

/// The product of two matrices stored by rows; `right` has `columns` columns.
fn product(left: &[f32], right: &[f32], columns: usize) -> Vec<f32> {
    let inner = right.len() / columns;
    let mut product = vec![0.0; left.len() / inner * columns];
    for (sums, factors) in product.chunks_exact_mut(columns).zip(left.chunks_exact(inner)) {
        for (factor, row) in factors.iter().zip(right.chunks_exact(columns)) {
            sums.iter_mut().zip(row).for_each(|(sum, value)| *sum += factor * value);
        }
    }
    product
}

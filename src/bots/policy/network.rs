//! A small neural network that gives a move a score.
//!
//! It uses only sums and products in a fixed order, so a score has the same bits on every platform.

use arrayvec::ArrayVec;

use crate::bots::cpu::at_full_speed;

/// The most moves that are scored at once.
pub(super) const BATCH: usize = 16;

/// The slope of a unit below zero. It keeps a unit that has gone quiet able to learn.
pub(crate) const LEAK: f32 = 0.0625;

/// `S` features of the situation and `M` of a move feed `H` units, which feed `G` units, which feed the score.
#[derive(Clone, Copy)]
pub(crate) struct Network<'a, const S: usize, const M: usize, const H: usize, const G: usize> {
    /// All of the rest, in the order of a file.
    #[cfg(feature = "train")]
    pub weights: &'a [f32],
    situation: &'a [[f32; H]; S],
    features: &'a [[f32; H]; M],
    pub middle: &'a [[f32; G]; H],
    bias: &'a [f32; G],
    pub output: &'a [f32; G],
}

/// A network's counts of inputs and of units.
#[cfg(feature = "train")]
#[derive(Clone, Copy)]
pub(crate) struct Shape {
    pub situation: usize,
    pub moves: usize,
    pub first: usize,
    pub second: usize,
}

/// The units of both layers for one move.
#[derive(Clone, Copy)]
pub(crate) struct Units<const H: usize, const G: usize> {
    #[cfg(feature = "train")]
    pub first: [f32; H],
    pub second: [f32; G],
}

impl<'a, const S: usize, const M: usize, const H: usize, const G: usize> Network<'a, S, M, H, G> {
    /// The number of weights.
    pub const SIZE: usize = (S + M) * H + H * G + 2 * G;

    #[cfg(feature = "train")]
    pub const SHAPE: Shape = Shape { situation: S, moves: M, first: H, second: G };

    /// Reads [`Self::SIZE`] weights: those of each field in turn, row by row.
    pub const fn new(weights: &'a [f32]) -> Self {
        assert!(weights.len() == Self::SIZE, "the weights do not fit the network");
        let (situation, rest) = rows(weights);
        let (features, rest) = rows(rest);
        let (middle, rest) = rows(rest);
        let ([bias, output], _) = rows(rest);
        Self {
            #[cfg(feature = "train")]
            weights,
            situation,
            features,
            middle,
            bias,
            output,
        }
    }

    /// The part of the first layer that all moves share.
    #[inline(always)]
    pub fn prepare(&self, situation: &[f32; S]) -> [f32; H] {
        weigh(&[0.0; H], situation, self.situation)
    }

    #[inline(always)]
    pub fn units(&self, prepared: &[f32; H], features: &[f32; M]) -> Units<H, G> {
        let first = activate(weigh(prepared, features, self.features));
        Units {
            #[cfg(feature = "train")]
            first,
            second: activate(weigh(self.bias, &first, self.middle)),
        }
    }

    /// The score of each of up to [`BATCH`] moves. A layer is worked out for all of them before the next, so that the
    /// processor can overlap their sums.
    #[inline(never)]
    pub fn scores(&self, prepared: &[f32; H], moves: &[[f32; M]]) -> ArrayVec<f32, BATCH> {
        at_full_speed(
            #[inline(always)]
            move || {
                let mut firsts = ArrayVec::<[f32; H], BATCH>::new();
                for features in moves {
                    firsts.push(activate(weigh_in_place(prepared, features, self.features)));
                }
                let mut seconds = ArrayVec::<[f32; G], BATCH>::new();
                for first in &firsts {
                    seconds.push(activate(weigh_in_place(self.bias, first, self.middle)));
                }
                let mut scores = ArrayVec::new();
                for second in &seconds {
                    scores.push(self.read_second(second));
                }
                scores
            },
        )
    }

    #[inline(always)]
    pub fn read(&self, units: &Units<H, G>) -> f32 {
        self.read_second(&units.second)
    }

    #[inline(always)]
    fn read_second(&self, second: &[f32; G]) -> f32 {
        let mut lanes = [0.0; 4];
        for (units, weights) in second.as_chunks::<4>().0.iter().zip(self.output.as_chunks::<4>().0) {
            for lane in 0..4 {
                lanes[lane] += units[lane] * weights[lane];
            }
        }
        (lanes[0] + lanes[2]) + (lanes[1] + lanes[3])
    }

    #[inline(always)]
    pub fn score(&self, prepared: &[f32; H], features: &[f32; M]) -> f32 {
        self.read(&self.units(prepared, features))
    }
}

const fn rows<const ROWS: usize, const WIDTH: usize>(weights: &[f32]) -> (&[[f32; WIDTH]; ROWS], &[f32]) {
    let (taken, rest) = weights.split_at(ROWS * WIDTH);
    (taken.as_chunks().0.first_chunk().expect("the split is that long"), rest)
}

/// `sums` plus each row times its input.
#[inline(never)]
pub(crate) fn weigh<const I: usize, const O: usize>(
    start: &[f32; O],
    inputs: &[f32; I],
    rows: &[[f32; O]; I],
) -> [f32; O] {
    at_full_speed(
        #[inline(always)]
        move || weigh_in_place(start, inputs, rows),
    )
}

#[inline(always)]
fn weigh_in_place<const I: usize, const O: usize>(
    start: &[f32; O],
    inputs: &[f32; I],
    rows: &[[f32; O]; I],
) -> [f32; O] {
    let mut sums = *start;
    for (input, row) in inputs.iter().zip(rows) {
        for unit in 0..O {
            sums[unit] += input * row[unit];
        }
    }
    sums
}

#[inline(always)]
fn activate<const N: usize>(mut sums: [f32; N]) -> [f32; N] {
    for sum in &mut sums {
        *sum = crate::bots::memory::quad::max(*sum, *sum * LEAK);
    }
    sums
}

/// Weights on a cache line's boundary, where they load fastest.
#[repr(align(64))]
pub(crate) struct Weights<const N: usize>(pub [f32; N]);

impl<const N: usize> Weights<N> {
    /// Decodes a file of little-endian floats, while compiling.
    pub const fn decode(bytes: &[u8]) -> Self {
        assert!(bytes.len() == 4 * N, "the weights do not fit the network: see docs/bots.md");
        let words = bytes.as_chunks().0;
        let mut weights = [0.0; N];
        let mut index = 0;
        while index < N {
            weights[index] = f32::from_le_bytes(words[index]);
            index += 1;
        }
        Self(weights)
    }
}

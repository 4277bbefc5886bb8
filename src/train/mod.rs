//! The trainer that makes the weights of `hard` and `expert`.

mod gradient;
mod learner;
mod practice;
mod tables;

use std::path::PathBuf;
use std::{fs, io};

use rayon::prelude::*;

use crate::bots::{Large, Network, Small, critic};
use crate::random::{Stream, mix};
use learner::Learner;
use practice::Practice;

/// Train the networks of `hard` and `expert`. The defaults give the built-in weights, bit for bit.
#[derive(Clone, Debug, clap::Args)]
pub(crate) struct Options {
    /// The folder in which to write hard.bin, expert.bin and critic.bin
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// Steps for `hard`, of 512 rounds each
    #[arg(long, value_name = "N", default_value_t = 3000)]
    hard_steps: u32,
    /// Steps for `expert`, of 512 rounds each
    #[arg(long, value_name = "N", default_value_t = 40_000)]
    expert_steps: u32,
    /// Decides the first weights and every practice round
    #[arg(long, value_name = "N", default_value_t = 2718)]
    seed: u64,
    /// Threads to use, at most 4; the weights do not depend on it
    #[arg(long, value_name = "N", default_value_t = 4, value_parser = clap::value_parser!(u8).range(1..=4))]
    threads: u8,
}

/// A step's rounds are played in this many parts, whose gradients are added in order.
const PARTS: u64 = 4;
const ROUNDS_PER_PART: usize = 128;
/// The first step size of the pupil, and of the critic. Both shrink as training goes on.
const RATE: (f32, f32) = (0.002, 0.003);
/// The reward for variety at the first step, and at the last.
const TEMPERATURE: (f32, f32) = (0.012, 0.002);

/// Trains `hard`, then `expert` with `hard` among its opponents. Progress goes to standard error.
pub(crate) fn run(options: &Options) -> io::Result<()> {
    fs::create_dir_all(&options.out)?;
    let pool = rayon::ThreadPoolBuilder::new().num_threads(options.threads.into()).build();
    pool.map_err(io::Error::other)?.install(|| {
        let stage = Stage { name: "hard", steps: options.hard_steps, seed: mix(options.seed, 1), hard: None };
        let [hard, _] = stage.train(Small::new);
        fs::write(options.out.join("hard.bin"), encode(&hard))?;
        let stage = Stage {
            name: "expert",
            steps: options.expert_steps,
            seed: mix(options.seed, 2),
            hard: Some(&hard),
        };
        let [expert, critic] = stage.train(Large::new);
        fs::write(options.out.join("expert.bin"), encode(&expert))?;
        fs::write(options.out.join("critic.bin"), encode(&critic))
    })
}

fn encode(weights: &[f32]) -> Vec<u8> {
    weights.iter().flat_map(|weight| weight.to_le_bytes()).collect()
}

/// The training of one network.
struct Stage<'a> {
    name: &'static str,
    steps: u32,
    seed: u64,
    /// The finished weights of `hard`, unless they are the ones in training.
    hard: Option<&'a [f32]>,
}

impl Stage<'_> {
    /// Returns the weights of the network and of its critic. The argument only tells which network to train.
    fn train<const S: usize, const M: usize, const H: usize, const G: usize>(
        &self,
        _: fn(&'static [f32]) -> Network<'static, S, M, H, G>,
    ) -> [Vec<f32>; 2] {
        let mut stream = Stream::new(self.seed);
        let mut pupil = Learner::new(S + M, H, G, &mut stream);
        let mut critic = Learner::new(critic::INPUTS + M, critic::WIDTHS.0, critic::WIDTHS.1, &mut stream);
        for step in 0..self.steps {
            let left = 1.0 - step as f32 / self.steps as f32;
            let temperature = TEMPERATURE.1 + (TEMPERATURE.0 - TEMPERATURE.1) * left;
            let hard = self.hard.unwrap_or(pupil.weights());
            let seed = stream.word();
            let practise = |part| {
                Practice::<S, M, H, G>::new(
                    pupil.weights(),
                    critic.weights(),
                    hard,
                    temperature,
                    mix(seed, part),
                )
                .run(ROUNDS_PER_PART)
            };
            let parts: Vec<_> = (0..PARTS).into_par_iter().map(practise).collect();
            let total = |which: usize| -> Vec<f32> {
                let sum = |index| parts.iter().map(|part| part[which][index]).sum();
                (0..parts[0][which].len()).map(sum).collect()
            };
            pupil.climb(&total(0), RATE.0 * left);
            critic.climb(&total(1), RATE.1 * (0.1 + 0.9 * left));
            if (step + 1).is_multiple_of(1000) || step + 1 == self.steps {
                let checksum =
                    pupil.weights().iter().fold(0, |sum, weight| mix(sum, weight.to_bits().into()));
                eprintln!("{}: step {} of {}, checksum {checksum:016x}", self.name, step + 1, self.steps);
            }
        }
        [pupil, critic].map(|learner| learner.weights().to_vec())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_weights_depend_on_the_seed_and_not_on_the_threads() {
        let train = |seed, threads| {
            let folder = tempfile::tempdir().unwrap();
            run(&Options { out: folder.path().into(), hard_steps: 1, expert_steps: 1, seed, threads })
                .unwrap();
            ["hard.bin", "expert.bin", "critic.bin"].map(|name| fs::read(folder.path().join(name)).unwrap())
        };
        let weights = train(1, 1);
        assert!(weights == train(1, 3));
        assert!(weights != train(2, 3));
    }
}

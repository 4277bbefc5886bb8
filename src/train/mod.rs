//! The trainer that makes the weights of `hard` and `expert`.

mod gradient;
mod learner;
mod practice;
mod reward;
mod tables;

use std::path::PathBuf;
use std::{fs, io};

use rayon::prelude::*;

use crate::bots::critic::{self, GENERAL_INPUTS, INPUTS};
use crate::bots::{EXPERT_WEIGHTS, HARD_WEIGHTS, Large, LargeGeneral, Network, Shape, Small, SmallGeneral};
use crate::random::{Stream, mix};
use learner::{Learner, Trained};
use practice::Practice;
use tables::PracticeTable;

/// Train the networks of `hard` and `expert`. The defaults give the built-in weights, bit for bit.
#[derive(Clone, Debug, clap::Args)]
pub(crate) struct Options {
    /// The folder in which to write the weights
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// Steps for `hard`, of 512 rounds each; its general network takes as many of 256
    #[arg(long, value_name = "N", default_value_t = 3000)]
    hard_steps: u32,
    /// Steps for `expert`, of 512 rounds each; its general network takes a tenth as many of 256
    #[arg(long, value_name = "N", default_value_t = 40_000)]
    expert_steps: u32,
    /// Train only the general networks, with the built-in ones for plain rounds
    #[arg(long)]
    only_general: bool,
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

/// The finished weights for plain rounds.
struct Plain {
    hard: Vec<f32>,
    expert: Vec<f32>,
    critic: Vec<f32>,
}

/// Trains the networks for plain rounds, and then the general ones. Progress goes to standard error.
pub(crate) fn run(options: &Options) -> io::Result<()> {
    fs::create_dir_all(&options.out)?;
    let pool = rayon::ThreadPoolBuilder::new().num_threads(options.threads.into()).build();
    pool.map_err(io::Error::other)?.install(|| {
        let plain = if options.only_general { Plain::built_in() } else { options.train_plain()? };
        options.train_general(&plain)
    })
}

impl Plain {
    fn built_in() -> Self {
        Self {
            hard: HARD_WEIGHTS.0.to_vec(),
            expert: EXPERT_WEIGHTS.0.to_vec(),
            critic: critic::WEIGHTS.0.to_vec(),
        }
    }
}

impl Options {
    fn stage<'a>(&self, name: &'static str, number: u64, steps: u32) -> Stage<'a> {
        Stage {
            name,
            steps,
            seed: mix(self.seed, number),
            hard: None,
            start: None,
            pick: PracticeTable::plain,
            rounds_per_part: ROUNDS_PER_PART,
        }
    }

    fn write(&self, name: &str, weights: &[f32]) -> io::Result<()> {
        fs::write(self.out.join(name).with_extension("bin"), encode(weights))
    }

    /// Trains `hard`, and then `expert` with `hard` among its opponents.
    fn train_plain(&self) -> io::Result<Plain> {
        let [hard, _] = self.stage("hard", 1, self.hard_steps).train::<_, _, _, _, INPUTS>(Small::new);
        self.write("hard", &hard)?;
        let stage = Stage { hard: Some(&hard), ..self.stage("expert", 2, self.expert_steps) };
        let [expert, critic] = stage.train::<_, _, _, _, INPUTS>(Large::new);
        self.write("expert", &expert)?;
        self.write("critic", &critic)?;
        Ok(Plain { hard, expert, critic })
    }

    /// Each grows from the network for plain rounds, and its critic from the plain critic.
    fn train_general(&self, plain: &Plain) -> io::Result<()> {
        let critic = Trained { weights: &plain.critic, shape: critic::Critic::SHAPE };
        let stage = |name, number, steps, weights, shape| Stage {
            hard: Some(&plain.hard),
            start: Some([Trained { weights, shape }, critic]),
            pick: PracticeTable::general,
            // These rounds have about twice as many decisions.
            rounds_per_part: ROUNDS_PER_PART / 2,
            ..self.stage(name, number, steps)
        };
        let hard = stage("hard-general", 3, self.hard_steps, &plain.hard, Small::SHAPE);
        self.write(hard.name, &hard.train::<_, _, _, _, GENERAL_INPUTS>(SmallGeneral::new)[0])?;
        let expert = stage("expert-general", 4, self.expert_steps.div_ceil(10), &plain.expert, Large::SHAPE);
        self.write(expert.name, &expert.train::<_, _, _, _, GENERAL_INPUTS>(LargeGeneral::new)[0])
    }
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
    /// The pupil and the critic to grow from, in place of random weights.
    start: Option<[Trained<'a>; 2]>,
    pick: fn(&mut Stream) -> PracticeTable,
    rounds_per_part: usize,
}

impl Stage<'_> {
    /// Returns the weights of the network and of its critic. The argument only tells which network to train.
    fn train<const S: usize, const M: usize, const H: usize, const G: usize, const C: usize>(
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
            let left = 1.0 - step as f32 / self.steps as f32;
            let temperature = TEMPERATURE.1 + (TEMPERATURE.0 - TEMPERATURE.1) * left * vigour;
            let hard = self.hard.unwrap_or(pupil.weights());
            let seed = stream.word();
            let practise = |part| {
                Practice::<S, M, H, G, C>::new(
                    pupil.weights(),
                    critic.weights(),
                    hard,
                    temperature,
                    mix(seed, part),
                )
                .run(self.rounds_per_part, self.pick)
            };
            let parts: Vec<_> = (0..PARTS).into_par_iter().map(practise).collect();
            let total = |which: usize| -> Vec<f32> {
                let sum = |index| parts.iter().map(|part| part[which][index]).sum();
                (0..parts[0][which].len()).map(sum).collect()
            };
            pupil.climb(&total(0), RATE.0 * left * vigour);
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
            run(&Options {
                out: folder.path().into(),
                hard_steps: 1,
                expert_steps: 1,
                only_general: false,
                seed,
                threads,
            })
            .unwrap();
            ["hard.bin", "expert.bin", "critic.bin", "hard-general.bin", "expert-general.bin"]
                .map(|name| fs::read(folder.path().join(name)).unwrap())
        };
        let weights = train(1, 1);
        assert!(weights == train(1, 3));
        assert!(weights != train(2, 3));
    }
}

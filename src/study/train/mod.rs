//! The trainer that makes the weights of `hard` and `expert`.

mod gradient;
mod imitation;
mod learner;
mod practice;
mod reward;
mod round;
mod stage;
mod tables;

use std::path::PathBuf;
use std::{fs, io};

use crate::bots::search::critic::{self, GENERAL_INPUTS, INPUTS};
use crate::bots::weights::{self, CRITIC, EXPERT, HARD};
use crate::bots::{Large, LargeGeneral, Small};
use crate::game::random::mix;
use learner::Trained;
use stage::TrainingStage;
use tables::PracticeTable;

/// Train the networks of `hard` and `expert`. The defaults give the built-in weights, bit for bit.
#[derive(Clone, Debug, clap::Args)]
pub(crate) struct TrainArgs {
    /// The folder in which to write the weights
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// Steps for `hard`, of 512 rounds each; its general network takes a share of them
    #[arg(long, value_name = "N", default_value_t = 3000)]
    hard_steps: u32,
    /// Steps for `expert`, of 512 rounds each; its other networks take a share of them
    #[arg(long, value_name = "N", default_value_t = 40_000)]
    expert_steps: u32,
    /// Train only these networks, and grow them from the built-in ones
    #[arg(long, value_name = "PART")]
    only: Option<Part>,
    /// Decides the first weights and every practice round
    #[arg(long, value_name = "N", default_value_t = 2718)]
    seed: u64,
    /// Threads to use, at most 4; the weights do not depend on it
    #[arg(long, value_name = "N", default_value_t = 4, value_parser = clap::value_parser!(u8).range(1..=4))]
    threads: u8,
}

/// Networks that grow from those for plain rounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
enum Part {
    Duel,
    General,
}

/// A quarter of a step's rounds.
const ROUNDS_PER_PART: usize = 128;

/// The finished weights for plain rounds.
struct Plain {
    hard: Vec<f32>,
    expert: Vec<f32>,
    critic: Vec<f32>,
}

/// Trains the networks for plain rounds, and then those that grow from them. Progress goes to standard error.
pub(crate) fn run(options: &TrainArgs) -> io::Result<()> {
    fs::create_dir_all(&options.out)?;
    options.check_folder()?;
    let pool = rayon::ThreadPoolBuilder::new().num_threads(options.threads.into()).build();
    pool.map_err(io::Error::other)?.install(|| match options.only {
        Some(Part::Duel) => options.train_duel(&Plain::built_in()),
        Some(Part::General) => options.train_general(&Plain::built_in()),
        None => {
            let plain = options.train_plain()?;
            options.train_duel(&plain)?;
            options.train_general(&plain)
        }
    })
}

impl Plain {
    fn built_in() -> Self {
        Self { hard: HARD.weights.to_vec(), expert: EXPERT.weights.to_vec(), critic: CRITIC.weights.to_vec() }
    }

    /// The network of `expert` and its critic, to grow others from.
    fn start(&self) -> [Trained<'_>; 2] {
        [
            Trained { weights: &self.expert, shape: Large::SHAPE },
            Trained { weights: &self.critic, shape: critic::Critic::SHAPE },
        ]
    }
}

impl TrainArgs {
    fn stage<'a>(&self, name: &'static str, number: u64, steps: u32) -> TrainingStage<'a> {
        TrainingStage {
            name,
            steps,
            seed: mix(self.seed, number),
            hard: None,
            start: None,
            pick: PracticeTable::plain,
            rounds_per_part: ROUNDS_PER_PART,
        }
    }

    fn path(&self, name: &str) -> PathBuf {
        self.out.join(name).with_extension("bin")
    }

    /// Fails if a network would replace a file of another size, which is then something else.
    fn check_folder(&self) -> io::Result<()> {
        for (name, weights) in weights::files() {
            let path = self.path(name);
            if fs::metadata(&path).is_ok_and(|old| old.len() != size_of_val(weights) as u64) {
                let cause = format!("{} is not that network's weights, so it is left alone", path.display());
                return Err(io::Error::other(cause));
            }
        }
        Ok(())
    }

    fn write(&self, name: &str, weights: &[f32]) -> io::Result<()> {
        fs::write(self.path(name), encode(weights))
    }

    /// Trains `hard`, and then `expert` with `hard` among its opponents.
    fn train_plain(&self) -> io::Result<Plain> {
        let [hard, _] = self.stage("hard", 1, self.hard_steps).train::<_, _, _, _, INPUTS>(Small::new);
        self.write("hard", &hard)?;
        let stage = TrainingStage { hard: Some(&hard), ..self.stage("expert", 2, self.expert_steps) };
        let [expert, critic] = stage.train::<_, _, _, _, INPUTS>(Large::new);
        self.write("expert", &expert)?;
        self.write("critic", &critic)?;
        Ok(Plain { hard, expert, critic })
    }

    /// A stage that goes on from the network of `expert`. Its rounds have about twice as many decisions.
    fn stage_from_expert<'a>(
        &self,
        plain: &'a Plain,
        name: &'static str,
        number: u64,
        steps: u32,
    ) -> TrainingStage<'a> {
        TrainingStage {
            hard: Some(&plain.hard),
            start: Some(plain.start()),
            rounds_per_part: ROUNDS_PER_PART / 2,
            ..self.stage(name, number, steps)
        }
    }

    fn train_duel(&self, plain: &Plain) -> io::Result<()> {
        let steps = self.expert_steps.div_ceil(8);
        let stage = TrainingStage {
            pick: PracticeTable::duel,
            ..self.stage_from_expert(plain, "expert-duel", 5, steps)
        };
        let [expert, critic] = stage.train::<_, _, _, _, INPUTS>(Large::new);
        self.write(stage.name, &expert)?;
        self.write("critic-duel", &critic)
    }

    /// Trains the general network of `expert`, which then teaches that of `hard`.
    fn train_general(&self, plain: &Plain) -> io::Result<()> {
        let steps = self.expert_steps.div_ceil(10);
        let stage = TrainingStage {
            pick: PracticeTable::general,
            ..self.stage_from_expert(plain, "expert-general", 4, steps)
        };
        let [expert, _] = stage.train::<_, _, _, _, GENERAL_INPUTS>(LargeGeneral::new);
        self.write(stage.name, &expert)?;

        let steps = self.hard_steps.div_ceil(2);
        let stage =
            TrainingStage { rounds_per_part: ROUNDS_PER_PART / 4, ..self.stage("hard-general", 3, steps) };
        self.write(stage.name, &stage.imitate(&plain.hard, LargeGeneral::new(&expert)))
    }
}

fn encode(weights: &[f32]) -> Vec<u8> {
    weights.iter().flat_map(|weight| weight.to_le_bytes()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_weights_depend_on_the_seed_and_not_on_the_threads() {
        let train = |seed, threads| {
            let folder = tempfile::tempdir().unwrap();
            run(&TrainArgs {
                out: folder.path().into(),
                hard_steps: 1,
                expert_steps: 1,
                only: None,
                seed,
                threads,
            })
            .unwrap();
            ["hard", "expert", "critic", "expert-duel", "critic-duel", "hard-general", "expert-general"]
                .map(|name| fs::read(folder.path().join(name).with_extension("bin")).unwrap())
        };
        let weights = train(1, 1);
        assert!(weights == train(1, 3));
        assert!(weights != train(2, 3));
    }
}

//! Measuring a policy over an exact list of games.

use super::single::Schedule;
use super::{Ending, Env, EnvError, Task};
use crate::bots::BotKind;
use crate::bots::interrupt::Interrupt;
use crate::study::stats::share;

/// The most games that are under way at once.
const AT_ONCE: u64 = 1024;

/// The games of `uno sim --rotate` with a learner as its first bot, stepped in batches that shrink towards the end.
///
/// Every game that is begun is finished, so short ones count no more than long ones.
pub struct Evaluation {
    interrupt: Interrupt,
    under_way: Vec<Env>,
    seed: u64,
    games: u64,
    begun: u64,
    wins: u64,
    blocked: u64,
}

impl Evaluation {
    /// Deals the first of `games`. See [`Env::new`].
    pub fn new(
        task: &Task,
        opponents: &[BotKind],
        games: u64,
        seed: u64,
        interrupt: &Interrupt,
    ) -> Result<Self, EnvError> {
        let mut evaluation = Self {
            interrupt: interrupt.clone(),
            under_way: Vec::new(),
            seed,
            games,
            begun: 0,
            wins: 0,
            blocked: 0,
        };
        while evaluation.begun < games && (evaluation.under_way.len() as u64) < AT_ONCE {
            let mut env = Env::new(task, Some(opponents), interrupt)?;
            if evaluation.begin_another(&mut env)? {
                evaluation.under_way.push(env);
            }
        }
        Ok(evaluation)
    }

    /// The games that wait for a decision; none once all are over.
    pub fn under_way(&self) -> &[Env] {
        &self.under_way
    }

    /// Makes one decision in each game that is under way. If any is masked, no game moves.
    pub fn step(&mut self, actions: &[i64]) -> Result<(), EnvError> {
        EnvError::check_length("actions", self.under_way.len(), actions.len())?;
        for (place, (env, &action)) in self.under_way.iter().zip(actions).enumerate() {
            env.episode().resolve(action).map_err(|error| error.in_game(place))?;
        }
        for (mut env, &action) in std::mem::take(&mut self.under_way).into_iter().zip(actions) {
            env.step(action)?;
            if !self.count_if_over(&env) || self.begin_another(&mut env)? {
                self.under_way.push(env);
            }
        }
        Ok(())
    }

    /// How many of the games the learner's side has won.
    pub const fn wins(&self) -> u64 {
        self.wins
    }

    /// How many had no winner.
    pub const fn blocked(&self) -> u64 {
        self.blocked
    }

    /// The bounds of Wilson's 95% interval for the share of all the games that is won.
    pub fn interval(&self) -> (f64, f64) {
        let estimate = share(self.wins, self.games);
        (estimate.low.unwrap_or(0.0), estimate.high.unwrap_or(1.0))
    }

    /// Deals games until one needs a decision, and tells whether one does.
    fn begin_another(&mut self, env: &mut Env) -> Result<bool, EnvError> {
        while self.begun < self.games {
            if self.interrupt.is_raised() {
                return Err(EnvError::Interrupted);
            }
            env.follow(Schedule { seed: self.seed, game: self.begun, stride: 0, seat: self.begun });
            self.begun += 1;
            env.deal()?;
            if !self.count_if_over(env) {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn count_if_over(&mut self, env: &Env) -> bool {
        match env.episode().ending() {
            None => return false,
            Some(Ending::Won(winners)) => self.wins += u64::from(winners.contains(env.seat())),
            Some(Ending::Blocked) => self.blocked += 1,
        }
        true
    }
}

//! Playing practice rounds, and turning their results into gradients.
//!
//! This is actor-critic policy gradient. The pupil picks each move with a chance that grows with its score;
//! afterwards the move's score is raised if the round went better than the critic had expected.

use std::ops::Range;

use arrayvec::ArrayVec;

use super::gradient::Gradient;
use super::learner::fraction;
use super::reward;
use super::round::{Opposition, PracticeRound, PupilTurn};
use super::tables::{PracticeTable, Role};
use crate::bots::search::critic::{self, WIDTHS};
use crate::bots::{BotPosition, MAX_MOVES, Standing, Units};
use crate::game::engine::{Action, MAX_PLAYERS, Seat};
use crate::game::random::Stream;

type CriticGradient<'a, const C: usize, const M: usize> = Gradient<'a, C, M, { WIDTHS.0 }, { WIDTHS.1 }>;

/// A move that the pupil weighed.
struct WeighedMove<const M: usize, const H: usize, const G: usize> {
    features: [f32; M],
    units: Units<H, G>,
    chance: f32,
    log_chance: f32,
}

/// A choice that the pupil made, and what the critic thought of its prospects.
struct PupilChoice<const S: usize, const M: usize, const C: usize> {
    seat: Seat,
    situation: [f32; S],
    candidates: Range<usize>,
    chosen: usize,
    secrets: [f32; C],
    /// The candidates' features, averaged by their chances.
    expected: [f32; M],
    units: Units<{ WIDTHS.0 }, { WIDTHS.1 }>,
    value: f32,
}

/// A run of practice rounds with fixed weights. The critic has `C` inputs besides those of the move.
pub(super) struct Practice<'a, const S: usize, const M: usize, const H: usize, const G: usize, const C: usize>
{
    pupil: Gradient<'a, S, M, H, G>,
    critic: CriticGradient<'a, C, M>,

    /// The chance of winning that the pupil gives up for a unit of variety in its moves.
    temperature: f32,

    decisions: Vec<PupilChoice<S, M, C>>,
    candidates: Vec<WeighedMove<M, H, G>>,
}

impl<'a, const S: usize, const M: usize, const H: usize, const G: usize, const C: usize>
    Practice<'a, S, M, H, G, C>
{
    pub fn new(pupil: &'a [f32], critic: &'a [f32], temperature: f32) -> Self {
        Self {
            pupil: Gradient::new(pupil),
            critic: Gradient::new(critic),
            temperature,
            decisions: Vec::with_capacity(128),
            candidates: Vec::with_capacity(512),
        }
    }

    /// Plays `rounds` rounds, and returns the gradients for the pupil and the critic.
    pub fn run(
        mut self,
        mut opposition: Opposition<'_>,
        rounds: usize,
        pick: fn(&mut Stream) -> PracticeTable,
    ) -> [Vec<f32>; 2] {
        for _ in 0..rounds {
            let table = pick(&mut opposition.stream);
            let round = opposition.play(&table, &mut |turn| self.try_move(&table, turn));
            self.review(rewards(&table, &round));
        }
        [self.pupil.finish(), self.critic.finish()]
    }

    fn try_move(
        &mut self,
        table: &PracticeTable,
        PupilTurn { game, seat, memory, stream }: PupilTurn<'_>,
    ) -> Action {
        let view = game.view(seat);
        let moves = self.pupil.network.moves(&view, memory);
        if let [only] = moves[..] {
            return only;
        }
        let position = BotPosition::new(&view, memory);
        let network = self.pupil.network;
        let situation = position.situation_input();
        let prepared = network.prepare(&situation);
        let start = self.candidates.len();
        let mut scores = ArrayVec::<f32, MAX_MOVES>::new();
        for &action in &moves {
            let features = position.move_input(action);
            let units = network.units(&prepared, &features);
            scores.push(network.read(&units));
            self.candidates.push(WeighedMove { features, units, chance: 0.0, log_chance: 0.0 });
        }

        let best =
            (0..scores.len()).fold(0, |best, index| if scores[index] > scores[best] { index } else { best });
        let candidates = &mut self.candidates[start..];
        let mut total = 0.0;
        for (candidate, score) in candidates.iter_mut().zip(&scores) {
            candidate.log_chance = (score - scores[best]).max(-20.0);
            candidate.chance = libm::expf(candidate.log_chance);
            total += candidate.chance;
        }
        let mut roll = fraction(stream);
        let mut chosen = best;
        let mut expected = [0.0; M];
        for (index, candidate) in candidates.iter_mut().enumerate() {
            candidate.chance /= total;
            if (0.0..candidate.chance).contains(&roll) {
                chosen = index;
            }
            roll -= candidate.chance;
            expected
                .iter_mut()
                .zip(&candidate.features)
                .for_each(|(sum, value)| *sum += candidate.chance * value);
        }

        let secrets =
            critic::input(&situation, game, seat, moves[best], table.opponent_mix(seat, game.after(seat)));
        let critic = self.critic.network;
        let units = critic.units(&critic.prepare(&secrets), &expected);
        let value = critic::to_chance(critic.read(&units));
        let candidates = start..self.candidates.len();
        self.decisions.push(PupilChoice {
            seat,
            situation,
            candidates,
            chosen,
            secrets,
            expected,
            units,
            value,
        });
        moves[chosen]
    }

    /// Goes back through the round, crediting each decision with what followed it.
    fn review(&mut self, mut returns: [f32; MAX_PLAYERS]) {
        /// How much of the credit comes from later decisions, rather than from the critic's next opinion.
        const TRACE: f32 = 0.3;
        /// A move this unlikely adds nothing to the gradient that is worth its cost.
        const NEGLIGIBLE: f32 = 0.002;

        for decision in self.decisions.iter().rev() {
            let advantage = returns[decision.seat] - decision.value;
            returns[decision.seat] = decision.value + TRACE * advantage;
            self.critic
                .add(&decision.secrets, [(&decision.expected, &decision.units, advantage)].into_iter());

            let candidates = &self.candidates[decision.candidates.clone()];
            if candidates[decision.chosen].chance > 1.0 - NEGLIGIBLE {
                continue;
            }
            let counted = || {
                let counts = |&(index, candidate): &(usize, &WeighedMove<M, H, G>)| {
                    index == decision.chosen || candidate.chance > NEGLIGIBLE / 4.0
                };
                candidates.iter().enumerate().filter(counts)
            };
            let total: f32 = counted().map(|(_, candidate)| candidate.chance).sum();
            let typical = counted().map(|(_, it)| it.chance * it.log_chance).sum::<f32>() / total;
            let factors = counted().map(|(index, candidate)| {
                let chance = candidate.chance / total;
                let surprise = f32::from(u8::from(index == decision.chosen)) - chance;
                let variety = chance * (typical - candidate.log_chance);
                (&candidate.features, &candidate.units, advantage * surprise + self.temperature * variety)
            });
            self.pupil.add(&decision.situation, factors);
        }
        self.decisions.clear();
        self.candidates.clear();
    }
}

/// What `round` was worth to each pupil.
fn rewards(table: &PracticeTable, round: &PracticeRound) -> [f32; MAX_PLAYERS] {
    let before = Standing::of(&round.dealt.view(Seat::FIRST));
    let mut rewards = [0.0; MAX_PLAYERS];
    for seat in Seat::all(table.players).filter(|&seat| table.roles[seat] == Role::Pupil) {
        rewards[seat] = if table.is_for_the_match {
            reward::for_the_match(&before, &round.ended, seat)
        } else {
            reward::for_the_round(&round.ended, seat)
        };
    }
    rewards
}

//! One round or match of a task, with its history and its rewards.

use super::history::PublicHistory;
use super::{EnvError, Reward, Task};
use crate::game::cards::Card;
use crate::game::engine::{Action, Event, Game, MAX_PLAYERS, Phase, Seat, SeatSet, Sink};
use crate::game::rules::Scoring;
use crate::language::Name;
use crate::table::record::{Record, Step};

/// How an episode ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// These seats won it: one, or partners.
    Won(SeatSet),
    /// It stopped with no winner, and so counts as truncated.
    Blocked,
}

/// What a step brought.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Outcome {
    /// By seat, the reward since the last step.
    pub rewards: [f32; MAX_PLAYERS],
    /// `None` while the episode goes on.
    pub ending: Option<Ending>,
}

/// A game as an [`Env`](super::Env) or a [`Position`](super::Position) shows it.
#[derive(Clone, Debug)]
pub struct Episode {
    task: Task,
    pub(super) game: Game,
    history: PublicHistory,
    outcome: Outcome,
    /// The scores when the round was dealt.
    opening_scores: [u32; MAX_PLAYERS],
    seed: u64,
    /// `None` if no record is kept.
    pub(super) steps: Option<Vec<Step>>,
}

/// Sends events to the history and to a further sink.
struct Both<'a, S>(&'a mut PublicHistory, &'a mut S);

impl<S: Sink> Sink for Both<'_, S> {
    const WANTS_SECRETS: bool = S::WANTS_SECRETS;

    #[inline(always)]
    fn emit(&mut self, event: Event, secret: &[Card]) {
        self.0.observe(event);
        self.1.emit(event, secret);
    }
}

impl Episode {
    /// An episode that is over until it is dealt.
    pub(super) fn undealt(task: &Task) -> Self {
        Self {
            task: task.clone(),
            game: task.table(),
            history: PublicHistory::NEW,
            outcome: Outcome { ending: Some(Ending::Blocked), ..Outcome::default() },
            opening_scores: [0; MAX_PLAYERS],
            seed: 0,
            steps: None,
        }
    }

    /// What is played.
    pub const fn task(&self) -> &Task {
        &self.task
    }

    /// The game, hidden cards and all.
    pub const fn game(&self) -> &Game {
        &self.game
    }

    /// Who must decide, in turn or out of it; `None` once the episode is over.
    #[inline]
    pub fn decider(&self) -> Option<Seat> {
        self.game.to_ask().filter(|_| self.outcome.ending.is_none())
    }

    /// How it ended, if it has.
    pub const fn ending(&self) -> Option<Ending> {
        self.outcome.ending
    }

    /// What `seat` observes; `None` if no one sits there.
    pub fn observation(&self, seat: Seat) -> Option<Vec<f32>> {
        let mut row = vec![0.0; self.task.layout().size()];
        self.write_observation(self.seated(seat)?, &mut row);
        Some(row)
    }

    /// Whether each action is open to the [decider](Episode::decider).
    pub fn mask(&self) -> Vec<bool> {
        let mut mask = vec![false; self.task.actions().count()];
        self.decider().into_iter().for_each(|seat| self.write_mask(seat, &mut mask));
        mask
    }

    /// The hidden cards, for a critic: each hand from that of `seat` on, and the draw pile. `None` if no one sits there.
    pub fn state(&self, seat: Seat) -> Option<Vec<f32>> {
        Some(self.task.layout().state(&self.game, self.seated(seat)?))
    }

    /// The game as a script that `uno run` replays; `None` if no record of it is kept.
    pub fn saved_game(&self) -> Option<String> {
        let steps = self.steps.as_deref()?;
        Some(Record { rules: self.game.rules(), seed: self.seed, steps, bots_on: false }.to_string())
    }

    pub(super) fn seated(&self, seat: Seat) -> Option<Seat> {
        (seat.index() < self.game.players()).then_some(seat)
    }

    #[inline(always)]
    pub(super) fn write_observation(&self, seat: Seat, row: &mut [f32]) {
        self.task.layout().write(&self.game.view(seat), &self.history, row);
    }

    #[inline(always)]
    pub(super) fn write_mask(&self, seat: Seat, mask: &mut [bool]) {
        self.task.actions().write_mask(&self.game.view(seat), mask);
    }

    /// The decider, and the move that `number` stands for if it is open to them.
    #[inline]
    pub(super) fn resolve(&self, number: i64) -> Result<(Seat, Action), EnvError> {
        let seat = self.decider().ok_or(EnvError::NotInPlay)?;
        Ok((seat, self.task.actions().resolve(&self.game.view(seat), number)?))
    }

    pub(super) fn deal(&mut self, seed: u64, sink: &mut impl Sink) -> Result<(), EnvError> {
        self.outcome = Outcome { ending: Some(Ending::Blocked), ..Outcome::default() };
        self.game.restart(seed, &mut Both(&mut self.history, sink))?;
        self.outcome.ending = None;
        self.opening_scores = [0; MAX_PLAYERS];
        self.seed = seed;
        if let Some(steps) = &mut self.steps {
            *steps = vec![Step::Players(Name::numbered(self.game.players()).into()), Step::Start];
        }
        self.close_rounds(sink);
        Ok(())
    }

    /// Makes a move that is open to `seat`, and deals the next round if one is due.
    #[inline(always)]
    pub(super) fn perform(&mut self, seat: Seat, action: Action, sink: &mut impl Sink) {
        if let Some(steps) = &mut self.steps {
            steps.push(Step::of_move(&self.game, seat, action));
        }
        self.game.apply_legal(seat, action, &mut Both(&mut self.history, sink));
        if !self.game.phase().in_play() {
            self.close_rounds(sink);
        }
    }

    /// Gives the rewards so far, and counts anew.
    #[inline]
    pub(super) fn take_outcome(&mut self) -> Outcome {
        Outcome { rewards: std::mem::take(&mut self.outcome.rewards), ..self.outcome }
    }

    /// Rewards a round that is over, and goes on to the next. A first card can end that one too.
    fn close_rounds(&mut self, sink: &mut impl Sink) {
        while !self.game.phase().in_play() {
            if self.task.reward == Reward::Points {
                self.reward_points();
            }
            let is_last = !self.task.matches || self.game.phase() == Phase::MatchOver;
            if is_last || self.game.next_round(&mut Both(&mut self.history, sink)).is_err() {
                return self.end();
            }
            self.steps.iter_mut().for_each(|steps| steps.push(Step::NextRound));
        }
    }

    fn reward_points(&mut self) {
        let game = &self.game;
        let seats = Seat::all(game.players());
        let sign = if game.rules().scoring == Scoring::Winner { 1.0 } else { -1.0 };
        let scored = |seat: Seat| sign * (game.score(seat) - self.opening_scores[seat]) as f32;
        for seat in seats.clone() {
            let opponents = seats.clone().filter(|&other| !game.same_side(seat, other));
            let mean = opponents.clone().map(scored).sum::<f32>() / opponents.count() as f32;
            self.outcome.rewards[seat] += scored(seat) - mean;
        }
        seats.for_each(|seat| self.opening_scores[seat] = game.score(seat));
    }

    fn end(&mut self) {
        let game = &self.game;
        let Some(winner) = (if self.task.matches { game.champion() } else { game.winner() }) else {
            self.outcome.ending = Some(Ending::Blocked);
            return;
        };
        let seats = Seat::all(game.players());
        let winners: SeatSet = seats.clone().filter(|&seat| game.same_side(seat, winner)).collect();
        self.outcome.ending = Some(Ending::Won(winners));
        if self.task.reward == Reward::Win {
            let loss = -1.0 / (game.players() - 1) as f32;
            seats.for_each(|seat| {
                self.outcome.rewards[seat] = if winners.contains(seat) { 1.0 } else { loss }
            });
        }
    }
}

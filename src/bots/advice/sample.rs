//! Trials that grow a batch of deals at a time, on any number of threads.
//!
//! A batch has its own seed and a fixed amount of work, and batches are added up in order. So the result is the same on
//! any machine.

use std::sync::{Mutex, PoisonError};
use std::thread;

use arrayvec::ArrayVec;

use super::playout::Playouts;
use super::recollection::Recollection;
use super::trial::{Trial, WIDTH};
use crate::bots::interrupt::Interrupt;
use crate::bots::search::guess::Guesser;
use crate::game::engine::{Action, View};
use crate::game::random::{Stream, mix};

/// The most work in a batch, which is a few milliseconds' worth.
const BATCH: u64 = 20_000;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Resources<'a> {
    pub threads: usize,
    /// Once it is raised the least work is done, and whoever raised it must discard the result.
    pub interrupt: &'a Interrupt,
}

/// Some moves of one decision, and how they have done so far.
pub(crate) struct Sample<'a> {
    pub view: View<'a>,
    pub(super) recollection: &'a Recollection,
    /// All are legal.
    pub moves: ArrayVec<Action, WIDTH>,
    pub trial: Trial,
    seed: u64,
    batches: u64,
}

/// More deals for a sample, until either limit is reached. There is always at least one.
pub(crate) struct Order<'s, 'a> {
    pub sample: &'s mut Sample<'a>,
    /// In the units of [`Playouts::work`].
    pub work: u64,
    pub deals: u64,
}

impl<'a> Sample<'a> {
    pub(crate) fn new(
        view: View<'a>,
        recollection: &'a Recollection,
        moves: impl IntoIterator<Item = Action>,
        seed: u64,
    ) -> Self {
        Self {
            view,
            recollection,
            moves: moves.into_iter().collect(),
            trial: Trial::default(),
            seed,
            batches: 0,
        }
    }

    fn batch(&self, number: u64, work: u64, deals: u64, interrupt: &Interrupt) -> Trial {
        let memory = &self.recollection.memory;
        let guesser = Guesser::new(&self.view, memory);
        let mut playouts = Playouts::new(&self.view, memory);
        let mut stream = Stream::new(mix(self.seed, self.batches + number));
        let mut trial = Trial::default();
        loop {
            let game = guesser.deal(&mut stream);
            playouts.work += guesser.cost();
            let played: ArrayVec<_, WIDTH> =
                self.moves.iter().map(|&action| playouts.run(game.clone(), action)).collect();
            trial.add(&played);
            if u64::from(trial.deals()) >= deals || playouts.work >= work || interrupt.is_raised() {
                return trial;
            }
        }
    }
}

#[cfg(test)]
impl Sample<'_> {
    /// A playout of `action` on the deal of `seed`, as the game after each move and that move's events.
    pub(crate) fn trace(&self, mut action: Action, seed: u64) -> Vec<(crate::Game, Vec<crate::Event>)> {
        let seat = self.view.seat();
        let mut memory = self.recollection.memory.clone();
        let mut game = Guesser::new(&self.view, &memory).deal(&mut Stream::new(seed));
        let mut mover = Some(seat);
        let mut trace = Vec::new();
        while let Some(moving) = mover.filter(|_| trace.len() < 1000) {
            let mut events = Vec::new();
            let mut hear = |event: crate::Event, secret: &[crate::Card]| {
                memory.observe(event, event.reveal(secret, seat));
                events.push(event);
            };
            game.apply(moving, action, &mut hear).unwrap();
            trace.push((game.clone(), events));
            mover = game.to_ask();
            action = mover.map_or(action, |next| {
                crate::bots::policy::level::Level::Hard.choose(&game.view(next), &memory)
            });
        }
        trace
    }
}

impl Resources<'_> {
    pub(crate) fn fill<'s, 'a: 's>(self, orders: impl IntoIterator<Item = Order<'s, 'a>>) {
        let is_interrupted = self.interrupt.is_raised();
        let count =
            |order: &Order<'_, '_>| if is_interrupted { 1 } else { order.work.div_ceil(BATCH).max(1) };
        let orders = Vec::from_iter(orders);
        let batches = orders.iter().flat_map(|order| (0..count(order)).map(move |number| (order, number)));
        let trials = self.map(batches.collect(), |(order, number)| {
            order.sample.batch(number, order.work / count(order), order.deals / count(order), self.interrupt)
        });
        let mut trials = trials.iter();
        for order in orders {
            let batches = count(&order);
            trials.by_ref().take(batches as usize).for_each(|trial| order.sample.trial.merge(trial));
            order.sample.batches += batches;
        }
    }

    /// The threads end with the call. A pool that outlived it would hang a Python program that forks.
    fn map<Job: Send + Copy>(self, jobs: Vec<Job>, work: impl Fn(Job) -> Trial + Sync) -> Vec<Trial> {
        let mut trials = vec![Trial::default(); jobs.len()];
        let helpers = self.threads.min(jobs.len()).saturating_sub(1);
        let queue = Mutex::new(jobs.into_iter().zip(&mut trials));
        let next = || queue.lock().unwrap_or_else(PoisonError::into_inner).next();
        let work_on = || std::iter::from_fn(next).for_each(|(job, trial)| *trial = work(job));
        thread::scope(|scope| {
            // If a thread cannot be had, the others do its share.
            (0..helpers).for_each(|_| drop(thread::Builder::new().spawn_scoped(scope, work_on)));
            work_on();
        });
        trials
    }
}

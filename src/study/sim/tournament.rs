//! Every bot against every other, on the same deals.
//!
//! Two bots take alternate seats at a table. Each deal is played in two *legs*, in which they have each other's seats.
//! A program is started anew for each leg, so that it cannot remember the cards from the other.

use std::ops::Range;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Mutex, PoisonError};

use rayon::ThreadPool;
use rayon::prelude::*;

use super::worker::Worker;
use super::{Crosstable, GameOutcome, Plan, SimError};
use crate::bots::interrupt::Interrupt;
use crate::game::engine::SeatSet;
use crate::host::arena::{Entrant, Fault};
use crate::table::record::Record;

/// A bot that fails in this many games in a row loses the rest unplayed, so that one that hangs costs little time.
const MOST_FAULTS_IN_A_ROW: u32 = 20;
/// What a failure to start counts for, since it may take ten times as long.
const START_FAILURE: u32 = 10;
/// How many games between built-in bots are played before they are counted in.
const BATCH: usize = 256;

pub(crate) struct Tournament<'a> {
    /// Its `bots` are those of the whole tournament.
    pub plan: &'a Plan,
    pub players: usize,
    pub deals: Range<u64>,
    pub interrupt: &'a Interrupt,
    /// Is told of a fault of the bot at this place in the list, with the game so far if it had begun.
    pub on_fault: &'a (dyn Fn(usize, &Fault, Option<Record<'_>>) + Sync),
    /// Is told how many more games are over.
    pub on_progress: &'a (dyn Fn(u64) + Sync),
}

pub(crate) struct Results {
    pub crosstable: Crosstable,
    pub records: Vec<BotRecord>,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct BotRecord {
    pub games: u64,
    pub wins: u64,
    /// The games in which it failed, or which it lost unplayed.
    pub faults: u64,
}

/// How a game went for the two bots of a leg.
#[derive(Clone, Copy)]
struct Game {
    won: [bool; 2],
    faulted: [bool; 2],
}

impl Game {
    /// Whoever fails loses, however the round then ends.
    fn of(outcome: &GameOutcome) -> Self {
        let sides = |seats: SeatSet| [0, 1].map(|side| seats.iter().any(|seat| seat.index() % 2 == side));
        match outcome.faulted.is_empty() {
            true => Self { won: sides(outcome.winners), faulted: [false; 2] },
            false => Self::forfeited(sides(outcome.faulted)),
        }
    }

    const fn forfeited(faulted: [bool; 2]) -> Self {
        Self { won: [!faulted[0], !faulted[1]], faulted }
    }
}

impl Results {
    fn add(&mut self, deal: u64, pair: [usize; 2], Game { won, faulted }: Game) {
        self.crosstable.add(deal, pair, if won[0] == won[1] { 0.5 } else { f64::from(won[0]) });
        for side in [0, 1] {
            let record = &mut self.records[pair[side]];
            record.games += 1;
            record.wins += u64::from(won[side]);
            record.faults += u64::from(faulted[side]);
        }
    }
}

impl Tournament<'_> {
    pub(crate) fn games(&self) -> u64 {
        let bots = self.plan.bots.len() as u64;
        bots * (bots - 1) * (self.deals.end - self.deals.start)
    }

    /// Plays it out, one table on each thread. After an interrupt, the results are of the games that were finished.
    pub(crate) fn play(&self, pool: &ThreadPool) -> Result<Results, SimError> {
        let bots = self.plan.bots.len();
        let deals = self.deals.end - self.deals.start;
        let results = Mutex::new(Results {
            crosstable: Crosstable::new(bots, deals),
            records: vec![BotRecord::default(); bots],
        });
        let streaks: Vec<AtomicU32> = (0..bots).map(|_| AtomicU32::new(0)).collect();
        let legs = (0..bots).flat_map(|one| (0..one).flat_map(move |other| [[other, one], [one, other]]));
        // Where there are fewer legs than threads, each is cut into pieces.
        let piece = deals.div_ceil(pool.current_num_threads().div_ceil(bots * (bots - 1)) as u64);
        let starts = self.deals.clone().step_by(piece as usize);
        let pieces = legs.flat_map(|pair| {
            starts.clone().map(move |start| (pair, start..self.deals.end.min(start + piece)))
        });
        let play = |(pair, deals)| self.play_leg(pair, deals, &streaks, &results);
        pool.install(|| pieces.par_bridge().try_for_each(play))?;
        Ok(results.into_inner().unwrap_or_else(PoisonError::into_inner))
    }

    fn plan_of(&self, pair: [usize; 2]) -> Plan {
        let [first, second] = pair.map(|bot| &self.plan.bots[bot]);
        Plan {
            bots: [first, second].into_iter().cycle().take(self.players).cloned().collect(),
            label: format!("-{first}-vs-{second}").replace(':', "-"),
            ..self.plan.clone()
        }
    }

    fn play_leg(
        &self,
        pair: [usize; 2],
        deals: Range<u64>,
        streaks: &[AtomicU32],
        results: &Mutex<Results>,
    ) -> Result<(), SimError> {
        let plan = self.plan_of(pair);
        let mut worker = Worker::new(&plan, plan.deal()?, self.interrupt);
        let batch = if plan.bots.iter().all(Entrant::is_built_in) { BATCH } else { 1 };
        let mut finished = Vec::new();
        for deal in deals.clone() {
            let game = self.play_game(&mut worker, &plan, deal, pair, streaks)?;
            // An interrupt may have cut a program off in mid-game, so that game does not count.
            let is_interrupted = self.interrupt.is_raised();
            finished.extend((!is_interrupted).then_some((deal, game)));
            if finished.len() == batch || deal + 1 == deals.end || is_interrupted {
                (self.on_progress)(finished.len() as u64);
                let mut results = results.lock().unwrap_or_else(PoisonError::into_inner);
                finished.drain(..).for_each(|(deal, game)| results.add(deal, pair, game));
            }
            if is_interrupted {
                break;
            }
        }
        worker.end_input();
        Ok(())
    }

    fn play_game(
        &self,
        worker: &mut Worker,
        plan: &Plan,
        deal: u64,
        pair: [usize; 2],
        streaks: &[AtomicU32],
    ) -> Result<Game, SimError> {
        let streaks = pair.map(|bot| &streaks[bot]);
        let is_out = streaks.map(|streak| streak.load(Ordering::Relaxed) >= MOST_FAULTS_IN_A_ROW);
        if is_out.contains(&true) || self.interrupt.is_raised() {
            return Ok(Game::forfeited(is_out));
        }
        let side_of = |fault: &Fault| usize::from(fault.bot != plan.bots[0].to_string());
        let on_fault =
            |_, fault: &Fault, record: Record<'_>| (self.on_fault)(pair[side_of(fault)], fault, Some(record));
        let outcome = worker.play(plan, deal, &on_fault);
        if let Err(SimError::Start(fault)) = &outcome {
            let side = side_of(fault);
            (self.on_fault)(pair[side], fault, None);
            streaks[side].fetch_add(START_FAILURE, Ordering::Relaxed);
            return Ok(Game::forfeited([side == 0, side == 1]));
        }
        let game = Game::of(&outcome?);
        for (streak, faulted) in streaks.into_iter().zip(game.faulted) {
            let after = |count: u32| {
                if faulted {
                    Some(count + 1)
                } else {
                    (1..MOST_FAULTS_IN_A_ROW).contains(&count).then_some(0)
                }
            };
            // It fails only where there is nothing to change.
            let _ = streak.fetch_update(Ordering::Relaxed, Ordering::Relaxed, after);
        }
        Ok(game)
    }
}

//! One thread's game and bots.

use super::lineup::{Baselines, Contestants, Lineup};
use super::{GameOutcome, Plan, SimError};
use crate::bots::cpu::at_full_speed;
use crate::bots::interrupt::Interrupt;
use crate::game::engine::{Game, Mode, Phase, Seat, UsualRules};
use crate::host::arena::Fault;
use crate::host::files::write_one_of_many;
use crate::table::record::Record;
use crate::table::referee::FaultKind;

/// Is told of each fault: the number of its game, and that game up to the fault.
pub(super) type OnFault<'a> = &'a (dyn Fn(u64, &Fault, Record<'_>) + Sync);

pub(super) enum Worker {
    /// Bots that need no events, under the usual rules: the fastest there is.
    Usual(Box<Game<UsualRules>>, Box<Baselines>),
    Baselines(Box<Game>, Box<Baselines>),
    Contestants(Box<Game>, Box<Contestants>),
}

impl Worker {
    pub(super) fn new(plan: &Plan, game: Game, interrupt: &Interrupt) -> Self {
        match (Baselines::of(plan), game.specialised()) {
            (Some(bots), Some(usual)) => Self::Usual(usual.into(), bots.into()),
            (Some(bots), None) => Self::Baselines(game.into(), bots.into()),
            (None, _) => Self::Contestants(game.into(), Contestants::of(plan, interrupt).into()),
        }
    }

    pub(super) fn end_input(&mut self) {
        if let Self::Contestants(_, bots) = self {
            bots.end_input();
        }
    }

    /// Plays game `number`, records it if the plan says so, and tells `on_fault` of any fault in it.
    pub(super) fn play(
        &mut self,
        plan: &Plan,
        number: u64,
        on_fault: OnFault<'_>,
    ) -> Result<GameOutcome, SimError> {
        let (game, bots) = match self {
            Self::Usual(game, bots) => {
                return at_full_speed(
                    #[inline(always)]
                    || play(game, &mut **bots, plan, number),
                );
            }
            Self::Baselines(game, bots) => {
                return at_full_speed(
                    #[inline(always)]
                    || play(game, &mut **bots, plan, number),
                );
            }
            Self::Contestants(game, bots) => (game, &mut **bots),
        };
        let outcome = play(game, bots, plan, number)?;
        let seed = plan.seed_of(number);
        for (fault, steps) in std::mem::take(&mut bots.faults) {
            if fault.kind == FaultKind::StartFailure {
                return Err(SimError::Start(Box::new(fault)));
            }
            on_fault(number, &fault, bots.record(plan, seed).up_to(steps));
        }
        if let Some(folder) = plan.record.as_ref().filter(|_| !bots.is_interrupted()) {
            bots.finish_record(plan);
            let path = folder.join(format!("game-{number}{}.uno", plan.label));
            write_one_of_many(&path, bots.record(plan, seed))
                .map_err(|error| SimError::Record(path, error))?;
        }
        Ok(outcome)
    }
}

#[inline(always)]
fn play<M: Mode>(
    game: &mut Game<M>,
    bots: &mut impl Lineup<M>,
    plan: &Plan,
    number: u64,
) -> Result<GameOutcome, SimError> {
    let seed = plan.seed_of(number);
    let shift = plan.shift(number);
    *bots.outcome() = GameOutcome { shift, ..GameOutcome::default() };
    bots.begin(plan, shift, seed);
    game.restart(seed, bots)?;
    loop {
        bots.play_round(game).map_err(SimError::Refused)?;
        bots.outcome().turns += u64::from(game.turns());
        bots.end_round();
        if !plan.matches || game.phase() != Phase::RoundOver {
            break;
        }
        bots.before_next_round();
        game.next_round(bots)?;
    }
    let winner = if plan.matches { game.champion() } else { game.winner() };
    let winners =
        Seat::all(game.players()).filter(|&seat| winner.is_some_and(|winner| game.same_side(seat, winner)));
    Ok(GameOutcome { winner, winners: winners.collect(), rounds: game.round(), ..*bots.outcome() })
}

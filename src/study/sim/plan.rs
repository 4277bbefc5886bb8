//! What to simulate, and how one game of it went.

use std::path::PathBuf;

use super::SimError;
use crate::game::engine::{Game, GameBuilder, Seat, SeatSet, Silent};
use crate::game::random::{Purpose, derive};
use crate::game::rules::Rules;
use crate::host::arena::Entrant;

/// What to simulate. With built-in bots, game K depends on this and on K alone.
#[derive(Clone)]
pub(crate) struct Plan {
    pub rules: Rules,
    pub bots: Vec<Entrant>,
    pub seed: u64,
    pub rotate: bool,
    /// Whether a game is a whole match rather than one round.
    pub matches: bool,
    /// The folder to which each game is written.
    pub record: Option<PathBuf>,
    /// What follows the game's number in the name of its file.
    pub label: String,
}

impl Plan {
    pub(crate) fn new(rules: Rules, bots: Vec<Entrant>, seed: u64) -> Self {
        Self { rules, bots, seed, rotate: false, matches: false, record: None, label: String::new() }
    }

    /// The name of each bot. Those that share one are numbered from 1, in the order of `--bots`.
    pub(crate) fn distinct_names(&self) -> Vec<String> {
        let names: Vec<String> = self.bots.iter().map(ToString::to_string).collect();
        let distinct = |(place, name): (usize, &String)| {
            let count = |names: &[String]| names.iter().filter(|other| *other == name).count();
            if count(&names) == 1 { name.clone() } else { format!("{name} {}", count(&names[..=place])) }
        };
        names.iter().enumerate().map(distinct).collect()
    }

    /// A game of this plan, or why none can be dealt.
    pub(crate) fn deal(&self) -> Result<Game, SimError> {
        Ok(GameBuilder::new(self.rules, self.seed).players(self.bots.len()).start(&mut Silent)?)
    }

    #[inline]
    pub(super) const fn seed_of(&self, game: u64) -> u64 {
        derive(self.seed, Purpose::Game, game)
    }

    /// How many seats the bots are shifted in `game`.
    #[inline]
    pub(super) fn shift(&self, game: u64) -> u8 {
        if self.rotate { (game % self.bots.len() as u64) as u8 } else { 0 }
    }

    /// The position in `bots` of the bot that sits in `seat` after a `shift`.
    #[inline]
    pub(crate) fn bot_at(&self, seat: Seat, shift: u8) -> usize {
        seat.index()
            .checked_sub(shift.into())
            .unwrap_or_else(|| seat.index() + self.bots.len() - usize::from(shift))
    }
}

/// How one game went.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct GameOutcome {
    /// Who went out, or won the match. With none, the game was blocked.
    pub winner: Option<Seat>,
    /// The winner and any partners.
    pub winners: SeatSet,
    /// The seats whose program failed.
    pub faulted: SeatSet,
    pub shift: u8,
    pub rounds: u16,
    pub turns: u64,
    pub played: u64,
    pub drawn: u64,
    pub points: u64,
    pub refills: u64,
    /// Cards played on a penalty that awaited an answer.
    pub stacks: u64,
    pub challenges: u64,
    pub catches: u64,
    pub knockouts: u64,
}

impl GameOutcome {
    /// The winners whose bots get the credit: a win that `random` finished is no one's.
    #[inline]
    pub(crate) fn credited(&self) -> impl Iterator<Item = Seat> {
        self.winners.iter().filter(|&seat| !self.faulted.contains(seat))
    }
}

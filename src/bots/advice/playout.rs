//! Playing a guessed deal on to the end of its round, with `hard` in every seat.

use super::signs::Watch;
use crate::bots::features::standing::Standing;
use crate::bots::memory::Memory;
use crate::bots::policy::level::{Level, is_plain};
use crate::game::cards::Card;
use crate::game::engine::{Action, Event, Game, Seat, View};
use crate::game::rules::Scoring;

/// What a chance is a chance to win.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) enum Stake {
    Round,
    /// Where the cards left in a hand count against its holder, the move that wins most rounds may lose the match.
    Match,
}

impl Stake {
    pub(crate) fn of(view: &View<'_>) -> Self {
        let rules = view.rules();
        if rules.scoring == Scoring::Winner || rules.is_single_round() { Self::Round } else { Self::Match }
    }

    pub(crate) const fn word(self) -> &'static str {
        match self {
            Self::Round => "round",
            Self::Match => "match",
        }
    }

    /// The chance of the seat of `view` before any card was dealt.
    pub(crate) fn before_the_deal(self, view: &View<'_>) -> f64 {
        match self {
            Self::Round if view.rules().teams => 0.5,
            Self::Round => 1.0 / view.in_match().len() as f64,
            Self::Match => Standing::of(view).chance(view.seat()).into(),
        }
    }

    /// How `seat` stands, from 0 to 1, once the round of `game` can change that no more.
    pub(crate) fn result(self, game: &Game, seat: Seat) -> Option<f64> {
        let is_over = !game.phase().in_play();
        match self {
            // Under `places` the first out has won, though the round goes on.
            Self::Round if !game.places().is_empty() => Some(f64::from(game.places()[0] == seat)),
            Self::Round => {
                is_over.then(|| f64::from(game.winner().is_some_and(|it| game.same_side(it, seat))))
            }
            Self::Match => is_over.then(|| Standing::chance_after_round(game, seat).into()),
        }
    }
}

/// Each seat looks only at its own hand, but all share the memory of the seat for which the deals were guessed.
pub(super) struct Playouts<'a> {
    seat: Seat,
    memory: &'a Memory,
    stake: Stake,
    cost_of_a_move: u64,
    /// The work so far, as a count that stands for time on any machine.
    pub work: u64,
}

impl<'a> Playouts<'a> {
    pub fn new(view: &View<'_>, memory: &'a Memory) -> Self {
        let cost_of_the_network = match view.rules().card_box() {
            _ if is_plain(view, memory) => 2,
            cards if cards.is_two_sided() => 15,
            _ => 13,
        };
        let cost_of_a_move = cost_of_the_network + view.active().len() as u64 / 4;
        Self { seat: view.seat(), memory, stake: Stake::of(view), cost_of_a_move, work: 0 }
    }

    /// How the seat fares after `action`, from 0 to 1, and what was seen on the way.
    pub fn run(&mut self, mut game: Game, mut action: Action) -> (f64, Watch) {
        /// A round that runs longer is scored as if it had not been dealt.
        const MAX_MOVES: usize = 1000;

        let seat = self.seat;
        let mut mover = seat;
        let mut memory = self.memory.clone();
        let mut watch = Watch::new(seat);
        for _ in 0..MAX_MOVES {
            self.work += self.cost_of_a_move;
            game.apply_legal(mover, action, &mut |event: Event, secret: &[Card]| {
                memory.observe(event, event.reveal(secret, seat));
                watch.hear(event);
            });
            watch.see(&game);
            if let Some(result) = self.stake.result(&game, seat) {
                watch.see_the_end(&game);
                return (result, watch);
            }
            mover = game.to_ask().unwrap_or(seat);
            action = Level::Hard.choose(&game.view(mover), &memory);
        }
        (self.stake.before_the_deal(&game.view(seat)), watch)
    }
}

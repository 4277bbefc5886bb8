//! Replaying a record, to find the moments at which one seat moved.

use std::collections::VecDeque;

use crate::bots::{Recollection, Stake, bot_seed};
use crate::game::engine::{Action, AnySink, Game, Seat};
use crate::game::random::mix;
use crate::table::record::{Record, Step, TableState};

/// Of a round with more moves than this by one seat, only the last are kept. It bounds the work of a review.
const MOST_MOMENTS: usize = 150;

/// A move, and all that its seat had to go by.
pub(super) struct Moment {
    pub game: Game,
    pub recollection: Recollection,
    pub made: Action,
    /// How many steps of the record came before it.
    pub step: usize,
}

impl Moment {
    pub(super) const fn turn(&self) -> u32 {
        self.game.turns() + 1
    }
}

/// A round that a seat had a hand in.
pub(crate) struct PlayedRound {
    pub(super) seat: Seat,
    pub number: u16,
    pub(super) seed: u64,
    pub(super) stake: Stake,
    pub(super) start: f64,
    pub(super) moments: VecDeque<Moment>,
    pub(super) dropped: usize,
    pub(super) result: Option<f64>,
    pub is_over: bool,
}

/// The rounds of `record` in which whoever has `seat` at its end was dealt a hand. Each is replayed only when it is
/// asked for.
pub(crate) fn rounds_of(record: Record<'_>, seat: Seat) -> impl Iterator<Item = PlayedRound> {
    let mut state = TableState::new(*record.rules, record.seed);
    let mut recollection = Recollection::new(seat, record.rules);
    let is_replaced = move |step: &Step| matches!(step, Step::Replace(replaced, _) if *replaced == seat);
    let mut earlier_owners = record.steps.iter().filter(|step| is_replaced(step)).count();
    let mut taken = 0;
    // Each stretch ends with a round, or with the record.
    let stretches = record.steps.chunk_by(|_, next| *next != Step::NextRound);
    stretches.filter_map(move |steps| {
        let mut round: Option<PlayedRound> = None;
        for step in steps {
            if let (Step::Move(mover, action, _), Some(round), Some(game)) = (step, &mut round, &state.game)
                && *mover == seat
            {
                round.note(game, &recollection, *action, taken);
            }
            taken += 1;
            let mut hear: AnySink<'_> =
                &mut |event, secret| recollection.observe(event, event.reveal(secret, seat));
            state.apply(step, &mut hear).ok()?;
            earlier_owners -= usize::from(is_replaced(step));
            let Some(game) = state.game.as_ref().filter(|_| earlier_owners == 0) else { continue };
            if round.is_none() && game.active().contains(seat) && !game.hand(seat).is_empty() {
                round = Some(PlayedRound::new(game, seat, record.seed));
            }
            round.iter_mut().for_each(|round| round.follow(game));
        }
        round
    })
}

impl PlayedRound {
    fn new(game: &Game, seat: Seat, game_seed: u64) -> Self {
        let view = game.view(seat);
        let stake = Stake::of(&view);
        Self {
            seat,
            number: game.round(),
            seed: mix(bot_seed(game_seed, seat), game.round().into()),
            stake,
            start: stake.before_the_deal(&view),
            moments: VecDeque::new(),
            dropped: 0,
            result: None,
            is_over: false,
        }
    }

    fn follow(&mut self, game: &Game) {
        self.result = self.result.or_else(|| self.stake.result(game, self.seat));
        self.is_over = !game.phase().in_play();
    }

    /// Takes note of a move that is about to be made. A call, early or late, counts as part of its play.
    fn note(&mut self, game: &Game, recollection: &Recollection, action: Action, step: usize) {
        let made = match action {
            _ if self.result.is_some() => return,
            Action::Uno if game.exposed() == Some(self.seat) => return self.add_late_call(),
            // A room does not record a `wait`, so it is judged nowhere.
            Action::Uno | Action::Leave | Action::Wait => return,
            Action::Play(play) if game.is_repeat(self.seat, Action::Uno) => {
                Action::Play(play.calling_uno(true))
            }
            Action::Play(_)
            | Action::Draw
            | Action::Pass
            | Action::Color(_)
            | Action::Catch
            | Action::Challenge => action,
        };
        if self.moments.len() == MOST_MOMENTS {
            self.moments.pop_front();
            self.dropped += 1;
        }
        self.moments.push_back(Moment { game: game.clone(), recollection: recollection.clone(), made, step });
    }

    fn add_late_call(&mut self) {
        if let Some(Moment { made: Action::Play(play), .. }) = self.moments.back_mut() {
            *play = play.calling_uno(true);
        }
    }
}

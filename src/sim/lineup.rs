//! The bots of one worker, in two forms that the same game loop drives.

use std::fmt::Write;
use std::sync::Arc;

use super::{Outcome, Plan};
use crate::arena::{Contestant, Fault, Kind};
use crate::bots::{Baseline, Bot, bot_seed};
use crate::cards::Card;
use crate::engine::{Action, Event, Game, MAX_PLAYERS, Refusal, Seat, Sink};
use crate::language::{Name, Written};
use crate::rules::Four;
use crate::table::Script;

/// Seats bots for a game, asks them for moves, and hears the events.
pub(super) trait Lineup: Sink {
    fn begin(&mut self, plan: &Plan, shift: u8, seed: u64);
    fn play_round(&mut self, game: &mut Game) -> Result<(), Refusal>;
    fn end_round(&mut self) {}
    fn before_next_round(&mut self) {}
    fn outcome(&mut self) -> &mut Outcome;
}

#[inline(always)]
fn count(outcome: &mut Outcome, event: Event) {
    match event {
        Event::Played { .. } => outcome.played += 1,
        Event::Drew { count, .. } => outcome.drawn += u64::from(count),
        Event::Refilled { .. } => outcome.refills += 1,
        Event::RoundWon { points, .. } => outcome.points += u64::from(points),
        _ => {}
    }
}

/// Bots that need no events, called without indirection.
pub(super) struct Baselines {
    listed: Vec<Baseline>,
    seated: [Baseline; MAX_PLAYERS],
    outcome: Outcome,
}

impl Baselines {
    /// `None` if the plan needs more than this form can do.
    pub(super) fn of(plan: &Plan) -> Option<Self> {
        let baseline = |kind: &Kind| if let Kind::BuiltIn(kind) = kind { kind.baseline() } else { None };
        let listed =
            plan.bots.iter().map(baseline).collect::<Option<_>>().filter(|_| plan.record.is_none())?;
        Some(Self { listed, seated: [Baseline::RANDOM; MAX_PLAYERS], outcome: Outcome::default() })
    }

    #[cold]
    #[inline(never)]
    fn make_any_move(&mut self, game: &mut Game) -> Result<(), Refusal> {
        game.to_ask()
            .map_or(Ok(()), |seat| game.apply(seat, self.seated[seat].choose(&game.view(seat)), self))
    }
}

impl Sink for Baselines {
    const WANTS_SECRETS: bool = false;

    #[inline(always)]
    fn emit(&mut self, event: Event, _: &[Card]) {
        count(&mut self.outcome, event);
    }
}

impl Lineup for Baselines {
    #[inline]
    fn begin(&mut self, plan: &Plan, shift: u8, seed: u64) {
        for seat in Seat::all(self.listed.len()) {
            self.seated[seat] = self.listed[plan.bot_at(seat, shift)];
            self.seated[seat].begin(seat, &plan.rules, bot_seed(seed, seat));
        }
    }

    /// The two common moves each get a call of their own, which is compiled knowing what the move is, and
    /// that no rare rule bears on it.
    #[inline(always)]
    fn play_round(&mut self, game: &mut Game) -> Result<(), Refusal> {
        while let Some(seat) = game.turn() {
            let view = game.view(seat);
            if !game.is_quiet() || game.rules().four == Four::Strict {
                self.make_any_move(game)?;
                continue;
            }
            match self.seated[seat].play(&view) {
                Some(play) if play.target().is_none() => game.apply(seat, Action::Play(play), self)?,
                None if Baseline::draws(&view) => game.apply(seat, Action::Draw, self)?,
                _ => self.make_any_move(game)?,
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn outcome(&mut self) -> &mut Outcome {
        &mut self.outcome
    }
}

/// Bots of any kind, and the moves of the game so far, from which it can be saved.
pub(super) struct Contestants {
    listed: Vec<Contestant>,
    /// The position in `listed` of each seat's bot.
    seated: [usize; MAX_PLAYERS],
    names: Arc<[Name]>,
    /// `None` is the deal of another round.
    moves: Vec<Option<(Seat, Action)>>,
    /// Each fault, and how many moves came before it.
    pub(super) faults: Vec<(Fault, usize)>,
    outcome: Outcome,
}

impl Contestants {
    pub(super) fn of(plan: &Plan) -> Self {
        let names: Arc<[Name]> = Name::numbered(plan.bots.len()).into();
        let listed = plan.bots.iter().map(|kind| Contestant::new(kind, &names)).collect();
        Self {
            listed,
            seated: [0; MAX_PLAYERS],
            names,
            moves: Vec::new(),
            faults: Vec::new(),
            outcome: Outcome::default(),
        }
    }

    #[inline]
    fn note_fault(&mut self, seat: Seat) {
        if let Some(fault) = self.listed[self.seated[seat]].take_fault() {
            self.outcome.faulted = self.outcome.faulted.with(seat);
            self.faults.push((fault, self.moves.len()));
        }
    }

    /// The game as a saved game. Cut short at `until` moves it names the outside bots, so that they are
    /// asked again; whole, it does not, so that it replays without them.
    pub(super) fn saved_game(&self, plan: &Plan, seed: u64, until: Option<usize>) -> String {
        let names: Vec<_> = self.names.iter().map(Name::written).collect();
        let mut changes = format!("players {}\n", names.join(" "));
        // Writing to a string cannot fail.
        for (name, &bot) in names.iter().zip(&self.seated) {
            let named = until.is_some() || matches!(plan.bots[bot], Kind::BuiltIn(_));
            let _ = writeln!(changes, "{}bot {name} {}", if named { "" } else { "# " }, plan.bots[bot]);
        }
        changes.push_str("start\n");
        for step in &self.moves[..until.unwrap_or(self.moves.len())] {
            let _ = match *step {
                Some((seat, action)) => {
                    writeln!(changes, "{}: {}", names[seat.index()], Written(action, &self.names))
                }
                None => writeln!(changes, "next"),
            };
        }
        Script { rules: &plan.rules, seed, changes: &changes, bots_on: true }.to_string()
    }
}

impl Sink for Contestants {
    #[inline]
    fn emit(&mut self, event: Event, secret: &[Card]) {
        count(&mut self.outcome, event);
        self.listed.iter_mut().for_each(|contestant| contestant.observe(event, secret));
    }
}

impl Lineup for Contestants {
    fn begin(&mut self, plan: &Plan, shift: u8, seed: u64) {
        self.moves.clear();
        for seat in Seat::all(self.listed.len()) {
            self.seated[seat] = plan.bot_at(seat, shift);
            self.listed[self.seated[seat]].begin(seat, &plan.rules, seed);
            self.note_fault(seat);
        }
    }

    fn play_round(&mut self, game: &mut Game) -> Result<(), Refusal> {
        while let Some(seat) = game.to_ask() {
            let action = self.listed[self.seated[seat]].choose(game);
            self.note_fault(seat);
            self.moves.push(Some((seat, game.view(seat).tidy(action))));
            game.apply(seat, action, self)?;
        }
        Ok(())
    }

    fn end_round(&mut self) {
        for seat in Seat::all(self.listed.len()) {
            self.listed[self.seated[seat]].end_round();
            self.note_fault(seat);
        }
    }

    fn before_next_round(&mut self) {
        self.moves.push(None);
    }

    fn outcome(&mut self) -> &mut Outcome {
        &mut self.outcome
    }
}

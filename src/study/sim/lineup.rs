//! The bots of one worker, in two forms that the same game loop drives.

use std::sync::Arc;

use super::counter::Counter;
use super::{GameOutcome, Plan};
use crate::bots::cpu::at_full_speed;
use crate::bots::interrupt::Interrupt;
use crate::bots::{Baseline, Bot, bot_seed};
use crate::game::cards::Card;
use crate::game::engine::{Action, AnyRules, Event, Game, MAX_PLAYERS, Mode, Refusal, Seat, Sink};
use crate::host::arena::{Contestant, Entrant, Fault};
use crate::language::{MAX_NAME, Name};
use crate::table::record::{BotName, Record, Step};

/// Seats bots for a game, asks them for moves, and hears the events.
pub(super) trait Lineup<M: Mode>: Sink {
    fn begin(&mut self, plan: &Plan, shift: u8, seed: u64);
    fn play_round(&mut self, game: &mut Game<M>) -> Result<(), Refusal>;
    fn end_round(&mut self) {}
    fn before_next_round(&mut self) {}
    fn outcome(&mut self) -> &mut GameOutcome;
}

/// Bots that need no events, called without indirection.
pub(super) struct Baselines {
    listed: Vec<Baseline>,
    are_all_random: bool,
    seated: [Baseline; MAX_PLAYERS],
    counter: Counter,
}

impl Baselines {
    /// `None` if the plan needs more than this form can do.
    pub(super) fn of(plan: &Plan) -> Option<Self> {
        let baseline =
            |kind: &Entrant| if let Entrant::BuiltIn(kind) = kind { kind.baseline() } else { None };
        let listed: Vec<Baseline> =
            plan.bots.iter().map(baseline).collect::<Option<_>>().filter(|_| plan.record.is_none())?;
        let are_all_random = listed.iter().all(Baseline::is_random);
        Some(Self {
            listed,
            are_all_random,
            seated: [Baseline::RANDOM; MAX_PLAYERS],
            counter: Counter::default(),
        })
    }

    /// The two common moves each have their own call of `apply_legal`. The compiler then knows the move, and drops
    /// the code for all others.
    #[inline(always)]
    fn play_out(&mut self, game: &mut Game<impl Mode>, known: impl Fn(Baseline) -> Baseline) {
        while let Some(seat) = game.turn() {
            let view = game.view(seat);
            if !game.is_quiet() {
                self.make_any_move(game);
                continue;
            }
            let bot = known(self.seated[seat]);
            match bot.pick(&view) {
                Some((card, mut dice)) if !view.needs_target(card) && !view.may_keep_turn(card) => {
                    let play = bot.play(&view, card, &mut dice);
                    game.apply_legal(seat, Action::Play(play), self);
                }
                None if Baseline::draws(&view) => game.apply_legal(seat, Action::Draw, self),
                _ => self.make_any_move(game),
            }
        }
    }

    #[cold]
    #[inline(never)]
    fn make_any_move(&mut self, game: &mut Game<impl Mode>) {
        if let Some(seat) = game.to_ask() {
            game.apply_legal(seat, self.seated[seat].decide(&game.view(seat)), self);
        }
    }
}

impl Sink for Baselines {
    const WANTS_SECRETS: bool = false;

    #[inline(always)]
    fn emit(&mut self, event: Event, _: &[Card]) {
        self.counter.count(event);
    }
}

impl<M: Mode> Lineup<M> for Baselines {
    #[inline]
    fn begin(&mut self, plan: &Plan, shift: u8, seed: u64) {
        for seat in Seat::all(self.listed.len()) {
            self.seated[seat] = self.listed[plan.bot_at(seat, shift)];
            self.seated[seat].begin(seat, &plan.rules, bot_seed(seed, seat));
        }
    }

    #[inline(always)]
    fn play_round(&mut self, game: &mut Game<M>) -> Result<(), Refusal> {
        if self.are_all_random {
            self.play_out(game, Baseline::known_random);
        } else {
            self.play_out(game, |bot| bot);
        }
        Ok(())
    }

    #[inline(always)]
    fn outcome(&mut self) -> &mut GameOutcome {
        &mut self.counter.outcome
    }
}

/// Bots of any kind, and the record of the game so far.
pub(super) struct Contestants {
    listed: Vec<Contestant>,
    /// The name of each of `listed`.
    kinds: Vec<BotName>,
    /// The position in `listed` of each seat's bot.
    seated: [usize; MAX_PLAYERS],
    names: Arc<[Name]>,
    /// `None` where no game is recorded and no bot can have a fault, so that nothing would read them.
    steps: Option<Vec<Step>>,
    /// Each fault, and how many steps came before it.
    pub(super) faults: Vec<(Fault, usize)>,
    counter: Counter,
    interrupt: Interrupt,
}

/// The end of `name`, which has its number, if the whole is too long for a player.
fn seat_name(name: &str) -> Name {
    let skipped = name.chars().count().saturating_sub(MAX_NAME);
    Name::known(&name.chars().skip(skipped).collect::<String>())
}

impl Contestants {
    pub(super) fn of(plan: &Plan, interrupt: &Interrupt) -> Self {
        let names: Arc<[Name]> = Name::numbered(plan.bots.len()).into();
        let needs_steps = plan.record.is_some() || !plan.bots.iter().all(Entrant::is_built_in);
        Self {
            listed: plan.bots.iter().map(|kind| Contestant::new(kind, &names, interrupt)).collect(),
            kinds: plan.bots.iter().map(|kind| kind.to_string().into()).collect(),
            seated: [0; MAX_PLAYERS],
            names,
            steps: needs_steps.then(Vec::new),
            faults: Vec::new(),
            counter: Counter::default(),
            interrupt: interrupt.clone(),
        }
    }

    #[inline(always)]
    fn note_fault(&mut self, seat: Seat) {
        if let Some(fault) = self.listed[self.seated[seat]].take_fault() {
            let faulted = &mut self.counter.outcome.faulted;
            *faulted = faulted.with(seat);
            self.faults.push((fault, self.steps.as_ref().map_or(0, Vec::len)));
        }
    }

    /// The game just played.
    pub(super) fn record<'a>(&'a self, plan: &'a Plan, seed: u64) -> Record<'a> {
        Record { rules: &plan.rules, seed, steps: self.steps.as_deref().unwrap_or_default(), bots_on: true }
    }

    /// Names the record's seats after their bots, which were told only of numbered players. It then only mentions
    /// the outside bots, so that it replays without them.
    pub(super) fn finish_record(&mut self, plan: &Plan) {
        let names = plan.distinct_names();
        let finished = |step: Step| match matches!(step, Step::Players(_)) {
            true => {
                Step::Players(self.seated[..names.len()].iter().map(|&bot| seat_name(&names[bot])).collect())
            }
            false => step.without_program(),
        };
        self.steps = self.steps.take().map(|steps| steps.into_iter().map(finished).collect());
    }

    /// Whether the game may have been cut short.
    pub(super) fn is_interrupted(&self) -> bool {
        self.interrupt.is_raised()
    }

    pub(super) fn end_input(&mut self) {
        self.listed.iter_mut().for_each(Contestant::end_input);
    }
}

impl Sink for Contestants {
    #[inline(always)]
    fn emit(&mut self, event: Event, secret: &[Card]) {
        self.counter.count(event);
        for contestant in &mut self.listed {
            contestant.observe(event, secret);
        }
    }
}

impl Lineup<AnyRules> for Contestants {
    fn begin(&mut self, plan: &Plan, shift: u8, seed: u64) {
        let seats = Seat::all(self.listed.len());
        for seat in seats.clone() {
            self.seated[seat] = plan.bot_at(seat, shift);
        }
        if let Some(steps) = &mut self.steps {
            steps.clear();
            steps.push(Step::Players(self.names.clone()));
            steps.extend(
                seats.clone().map(|seat| Step::HandOver(seat, Some(self.kinds[self.seated[seat]].clone()))),
            );
            steps.push(Step::Start);
        }
        for seat in seats {
            self.listed[self.seated[seat]].begin(seat, &plan.rules, seed);
            self.note_fault(seat);
        }
    }

    fn play_round(&mut self, game: &mut Game) -> Result<(), Refusal> {
        at_full_speed(
            #[inline(always)]
            || {
                while let Some(seat) = game.to_ask().filter(|_| !self.is_interrupted()) {
                    let action = self.listed[self.seated[seat]].choose(game);
                    self.note_fault(seat);
                    if let Some(steps) = &mut self.steps {
                        steps.push(Step::of_move(game, seat, action));
                    }
                    game.apply(seat, action, self)?;
                }
                Ok(())
            },
        )
    }

    fn end_round(&mut self) {
        if self.is_interrupted() {
            return;
        }
        for seat in Seat::all(self.listed.len()) {
            self.listed[self.seated[seat]].end_round();
            self.note_fault(seat);
        }
    }

    fn before_next_round(&mut self) {
        if let Some(steps) = &mut self.steps {
            steps.push(Step::NextRound);
        }
    }

    fn outcome(&mut self) -> &mut GameOutcome {
        &mut self.counter.outcome
    }
}

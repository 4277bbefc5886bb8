//! That a review is right.

use super::*;
use crate::bots::interrupt::Interrupt;
use crate::bots::{Bot, BotKind, bot_seed};
use crate::game::cards::Card;
use crate::game::engine::{Event, Game};
use crate::game::rules::{RuleSet, Rules};
use crate::language::Name;
use crate::table::record::{Record, Step, TableState};

const OFFICIAL: Rules = Rules::new(RuleSet::Official);
/// The seat that is reviewed.
pub(super) const OWN: Seat = Seat::FIRST;

fn reviewed(round: &PlayedRound, work: u64) -> Review {
    with_threads(round, work, 1)
}

pub(super) fn with_threads(round: &PlayedRound, work: u64, threads: usize) -> Review {
    Review::with_work(round, work, Resources { threads, interrupt: &Interrupt::default() })
}

/// A round as far as it has been played, with `hard` in every seat but the first.
pub(super) struct Round {
    rules: Rules,
    state: TableState,
    seed: u64,
    steps: Vec<Step>,
    log: Vec<(Event, Vec<Card>)>,
}

impl Round {
    fn dealt(players: usize, seed: u64, arranged: &[Step]) -> Self {
        Self::under(OFFICIAL, players, seed, arranged)
    }

    pub(super) fn under(rules: Rules, players: usize, seed: u64, arranged: &[Step]) -> Self {
        let mut round =
            Self { rules, state: TableState::new(rules, seed), seed, steps: Vec::new(), log: Vec::new() };
        round.take(Step::Players(Name::numbered(players).into()));
        arranged.iter().for_each(|step| round.take(step.clone()));
        round.take(Step::Start);
        round
    }

    fn game(&self) -> &Game {
        self.state.game.as_ref().unwrap()
    }

    fn take(&mut self, step: Step) {
        self.state
            .apply(&step, &mut |event: Event, secret: &[Card]| self.log.push((event, secret.to_vec())))
            .unwrap();
        self.steps.push(step);
    }

    fn make(&mut self, seat: Seat, action: Action) {
        self.take(Step::of_move(self.game(), seat, action));
    }

    /// Plays on with `own` in the first seat, until the round is over or that seat must decide and `stop` says so.
    fn play(&mut self, own: BotKind, mut stop: impl FnMut(&Game) -> bool) {
        let seats = Seat::all(self.game().players());
        let build = |seat: Seat| if seat == OWN { own.build() } else { BotKind::Hard.build() };
        let mut bots: Vec<(Seat, Box<dyn Bot>)> = seats.map(|seat| (seat, build(seat))).collect();
        bots.iter_mut().for_each(|(seat, bot)| bot.begin(*seat, &self.rules, bot_seed(self.seed, *seat)));
        let mut told = 0;
        while let Some(seat) = self.game().to_ask().filter(|&seat| seat != OWN || !stop(self.game())) {
            for (event, secret) in &self.log[told..] {
                bots.iter_mut().for_each(|(seat, bot)| bot.observe(*event, event.reveal(secret, *seat)));
            }
            told = self.log.len();
            let action = bots[seat.index()].1.choose(&self.game().view(seat));
            self.make(seat, action);
        }
    }

    pub(super) fn finished(mut self, own: BotKind) -> Self {
        self.play(own, |_| false);
        self
    }

    fn record(&self) -> Record<'_> {
        Record { rules: &self.rules, seed: self.seed, steps: &self.steps, bots_on: false }
    }

    pub(super) fn played(&self) -> PlayedRound {
        rounds_of(self.record(), OWN).next().unwrap()
    }

    pub(super) fn events_before(&self, step: usize) -> Vec<Event> {
        let mut events = Vec::new();
        self.record().up_to(step).replay(&mut |event: Event, _: &[Card]| events.push(event)).unwrap();
        events
    }
}

fn hand(seat: usize, names: &str) -> Step {
    Step::Hand(Seat::new(seat).unwrap(), names.split(", ").map(|name| name.parse().unwrap()).collect())
}

#[test]
fn the_cards_that_a_player_never_saw_change_nothing() {
    let review = |hidden: &str| {
        let top = Step::Top("green 3".parse().unwrap(), None);
        let mut round =
            Round::dealt(2, 1, &[hand(0, "green 5, green skip, blue 3, wild"), hand(1, hidden), top]);
        round.make(OWN, Action::Play(crate::game::engine::Play::new("blue 3".parse().unwrap())));
        reviewed(&round.played(), 100_000)
    };
    assert_eq!(review("red 1, red 2"), review("wild +4, wild"));
    assert_eq!(review("red 1, red 2").choices, 1);
}

#[test]
fn an_interrupted_review_does_the_least_work() {
    let played = Round::dealt(3, 4, &[]).finished(BotKind::Random).played();
    let interrupt = Interrupt::default();
    interrupt.set(true);
    assert_eq!(Review::of(&played, Resources { threads: 1, interrupt: &interrupt }), reviewed(&played, 0));
}

#[test]
fn a_review_is_the_same_on_any_number_of_threads() {
    let played = Round::dealt(3, 4, &[]).finished(BotKind::Random).played();
    assert_eq!(with_threads(&played, 1_000_000, 1), with_threads(&played, 1_000_000, 5));
}

#[test]
fn a_good_move_that_is_not_the_obvious_one_is_praised() {
    let rounds =
        (0..6).map(|seed| reviewed(&Round::dealt(2, seed, &[]).finished(BotKind::Hard).played(), 1_000_000));
    let praised: Vec<MarkedMove> = rounds.filter_map(|review| review.praise).collect();
    assert!(!praised.is_empty() && praised.iter().all(|it| it.chances[0] >= it.chances[1] + 0.03));
    assert_eq!(reviewed(&Round::dealt(2, 0, &[]).finished(BotKind::Basic).played(), 1_000_000).praise, None);
}

#[test]
fn the_start_the_losses_and_the_luck_add_up_to_the_result() {
    let round = Round::dealt(3, 4, &[]).finished(BotKind::Random);
    let review = reviewed(&round.played(), 300_000);
    let won = f64::from(round.game().winner() == Some(OWN));
    assert_eq!((review.start, review.result), (1.0 / 3.0, Some(won)));
    assert!(review.loss > 0.0 && (review.start - review.loss + review.luck().unwrap() - won).abs() < 1e-9);
    assert!(review.chart.is_sorted_by_key(|point| point.turn));
}

/// Of `rounds` in which `hard` is once made to draw in place of playing its last card: those where that is marked.
fn blunders_found(rounds: usize, work: u64) -> usize {
    let with_blunder = |seed: u64| {
        let mut round = Round::dealt(2 + seed as usize % 3, seed, &[]);
        let can_go_out = |game: &Game| {
            game.hand(OWN).len() == 1 && game.view(OWN).allows(Action::Draw) && !game.playable(OWN).is_empty()
        };
        round.play(BotKind::Hard, can_go_out);
        round.game().turn()?;
        let turn = round.game().turns() + 1;
        round.make(OWN, Action::Draw);
        Some((turn, round.finished(BotKind::Hard)))
    };
    let is_found = |(turn, round): &(u32, Round)| {
        let mistakes = reviewed(&round.played(), work).mistakes;
        assert!(mistakes.iter().all(|mistake| mistake.gap.is_beyond_its_margin()));
        mistakes.iter().any(|mistake| (mistake.turn, mistake.moves[1]) == (*turn, Action::Draw))
    };
    (0..).filter_map(with_blunder).take(rounds).filter(is_found).count()
}

/// The mean loss of a choice by `kind` against one `hard`.
fn mean_loss(kind: BotKind, rounds: u64, work: u64) -> f64 {
    let review = |seed| reviewed(&Round::dealt(2, seed, &[]).finished(kind).played(), work);
    let reviews: Vec<Review> = (0..rounds).map(review).collect();
    let loss: f64 = reviews.iter().map(|review| review.loss).sum();
    let choices: usize = reviews.iter().map(|review| review.choices).sum();
    loss / choices as f64
}

#[test]
fn a_planted_blunder_is_marked() {
    // Far ahead, a needless draw costs too little to tell with so little work.
    assert!(blunders_found(6, 200_000) >= 5);
}

#[test]
fn random_loses_more_a_choice_than_hard() {
    let [random, hard] = [BotKind::Random, BotKind::Hard].map(|kind| mean_loss(kind, 8, 200_000));
    assert!(random > 2.0 * hard, "{random} {hard}");
}

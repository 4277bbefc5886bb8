//! That a review is right. The ignored tests are the measurements of docs/review.md.

use super::*;
use crate::bots::{Bot, BotKind, bot_seed};
use crate::engine::{Event, Game};
use crate::language::Name;
use crate::random::Stream;
use crate::record::{Record, Step, TableState};
use crate::rules::{RuleSet, Rules};

const OFFICIAL: Rules = Rules::new(RuleSet::Official);
/// The seat that is reviewed.
const OWN: Seat = Seat::FIRST;

/// A round as far as it has been played, with `hard` in every seat but the first.
#[derive(Clone)]
struct Round {
    state: TableState,
    seed: u64,
    steps: Vec<Step>,
    log: Vec<(Event, Vec<Card>)>,
}

impl Round {
    fn dealt(players: usize, seed: u64, arranged: &[Step]) -> Self {
        let mut round =
            Self { state: TableState::new(OFFICIAL, seed), seed, steps: Vec::new(), log: Vec::new() };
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
        bots.iter_mut().for_each(|(seat, bot)| bot.begin(*seat, &OFFICIAL, bot_seed(self.seed, *seat)));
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

    fn finished(mut self, own: BotKind) -> Self {
        self.play(own, |_| false);
        self
    }

    fn played(&self) -> PlayedRound {
        let record = Record { rules: &OFFICIAL, seed: self.seed, steps: &self.steps, bots_on: false };
        rounds_of(record, OWN).next().unwrap()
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
        round.make(OWN, Action::Play(crate::engine::Play::new("blue 3".parse().unwrap())));
        Review::with_work(&round.played(), 100_000)
    };
    assert_eq!(review("red 1, red 2"), review("wild +4, wild"));
    assert_eq!(review("red 1, red 2").choices, 1);
}

#[test]
fn the_start_the_losses_and_the_luck_add_up_to_the_result() {
    let round = Round::dealt(3, 4, &[]).finished(BotKind::Random);
    let review = Review::with_work(&round.played(), 300_000);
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
        let mistakes = Review::with_work(&round.played(), work).mistakes;
        assert!(mistakes.iter().all(|mistake| mistake.loss.value > mistake.loss.margin));
        mistakes.iter().any(|mistake| (mistake.turn, mistake.made) == (*turn, Action::Draw))
    };
    (0..).filter_map(with_blunder).take(rounds).filter(is_found).count()
}

/// The mean loss of a choice by `kind` against one `hard`, with half its 95% interval, and the moves marked a round.
fn mean_loss(kind: BotKind, rounds: u64, work: u64) -> (Measured, f64) {
    let review = |seed| Review::with_work(&Round::dealt(2, seed, &[]).finished(kind).played(), work);
    let reviews: Vec<Review> = (0..rounds).map(review).collect();
    let sum = |of: &dyn Fn(&Review) -> f64| reviews.iter().map(of).sum::<f64>();
    let choices = sum(&|review| review.choices as f64);
    let value = sum(&|review| review.loss) / choices;
    let margin = 1.96 * sum(&|review| (review.loss - value * review.choices as f64).powi(2)).sqrt() / choices;
    (Measured { value, margin }, sum(&|review| review.mistakes.len() as f64) / rounds as f64)
}

#[test]
fn a_planted_blunder_is_marked() {
    // Far ahead, a needless draw costs too little to tell with so little work.
    assert!(blunders_found(6, 200_000) >= 5);
}

#[test]
fn random_loses_more_a_choice_than_hard() {
    let [random, hard] = [BotKind::Random, BotKind::Hard].map(|kind| mean_loss(kind, 8, 200_000).0.value);
    assert!(random > 2.0 * hard, "{random} {hard}");
}

#[test]
#[ignore = "a measurement for docs/review.md"]
fn measure_blunders_and_losses() {
    let found = blunders_found(100, WORK / 10);
    println!("{found} of 100 blunders are marked");
    let losses = [BotKind::Random, BotKind::Basic, BotKind::Hard].map(|kind| {
        let (loss, marked) = mean_loss(kind, 100, WORK / 10);
        println!(
            "{kind}: {:.2} ± {:.2} points a choice, {marked} marked a round",
            100.0 * loss.value,
            100.0 * loss.margin
        );
        loss
    });
    assert!(found >= 95);
    assert!(losses.is_sorted_by(|worse, better| worse.value - worse.margin > better.value + better.margin));
}

/// The chance that a review gives one move of a round, and how often the round is then won with the real hands.
fn forecast(seed: u64) -> Option<(f64, f64)> {
    const REPLAYS: u32 = 16;
    let mut stream = Stream::new(seed);
    let mut round = Round::dealt(2 + seed as usize % 3, seed, &[]);
    // Short hands give the rarer chances, so they are taken more often. The choice uses only what the seat sees.
    let fewest = |game: &Game| game.active().iter().map(|seat| game.hand(seat).len()).min().unwrap_or(0);
    round.play(BotKind::Hard, |game| stream.below(3 * fewest(game)) == 0);
    round.game().turn()?;
    let mut decisions = 0;
    round.play(BotKind::Hard, |_| {
        decisions += 1;
        decisions > 1
    });
    let last_own = round.steps.iter().rposition(|step| matches!(step, Step::Move(OWN, ..)))?;
    let mut then = Round::dealt(round.game().players(), seed, &[]);
    let mut played = round.played();
    played.moments.drain(..played.moments.len() - 1);
    let chance = Review::with_work(&played, WORK / 60).chart[0].chance;

    round.steps[then.steps.len()..last_own].iter().for_each(|step| then.take(step.clone()));
    let is_won = |_: &u32| {
        let mut replay = then.clone();
        let game = replay.state.game.as_mut().unwrap();
        let mut pile = game.pile().to_deck();
        pile.shuffle(stream.word());
        game.set_deck(&pile).unwrap();
        replay.take(round.steps[last_own].clone());
        replay.finished(BotKind::Hard).game().winner() == Some(OWN)
    };
    Some((chance, (0..REPLAYS).filter(is_won).count() as f64 / f64::from(REPLAYS)))
}

#[test]
#[ignore = "a measurement for docs/review.md"]
fn measure_calibration() {
    let forecasts: Vec<(f64, f64)> = (0..).filter_map(forecast).take(3000).collect();
    let mut worst: f64 = 0.0;
    for band in 0..5 {
        let members = || forecasts.iter().filter(|(chance, _)| ((chance * 5.0) as usize).min(4) == band);
        let count = members().count() as f64;
        let said = members().map(|(said, _)| said).sum::<f64>() / count;
        let won = members().map(|(_, won)| won).sum::<f64>() / count;
        let margin = 1.96 * members().map(|(said, won)| (said - won).powi(2)).sum::<f64>().sqrt() / count;
        println!("{count} moves: said {:.1}, won {:.1} ± {:.1}", 100.0 * said, 100.0 * won, 100.0 * margin);
        worst = worst.max((said - won).abs());
    }
    assert!(worst <= 0.03);
}

//! That what a review says of a move is true. Each claim is worked out again, from the game itself or on fresh deals.

use super::tests::{OWN, Round, with_threads};
use super::{MarkedMove, PlayedRound, WORK};
use crate::bots::{BotKind, Clue, Reason, Sample, Sign};
use crate::game::cards::{Card, CardBox, Color, Effect, Faces};
use crate::game::engine::{Action, Cause, Event, Game, Phase, Seat};
use crate::game::rules::{RuleSet, Rules};

/// The deals on which a rate is counted again.
const DEALS: u64 = 400;

type Trace = Vec<(Game, Vec<Event>)>;

fn boxes() -> [Rules; 5] {
    let mut own_box = *CardBox::STANDARD;
    own_box.define("wild gift", &[Effect::OthersDraw(2)]).unwrap();
    let mut own = Rules::new(RuleSet::Official);
    own.set_box(&own_box).unwrap();
    let [official, party, no_mercy, flip] =
        [RuleSet::Official, RuleSet::Party, RuleSet::NoMercy, RuleSet::Flip].map(Rules::new);
    [official, party, no_mercy, flip, own]
}

fn has_sign(trace: &Trace, sign: Sign) -> bool {
    let begins_a_turn = |game: &Game, seat: Seat| game.phase() == Phase::Turn && game.turn() == Some(seat);
    let own_turn = trace.iter().position(|(game, _)| begins_a_turn(game, OWN));
    let meanwhile = &trace[..own_turn.map_or(trace.len(), |place| place + 1)];
    let draws = |moves: &[(Game, Vec<Event>)]| -> Vec<Cause> {
        let cause = |event: &Event| {
            if let Event::Drew { player: OWN, cause, .. } = *event { Some(cause) } else { None }
        };
        moves.iter().flat_map(|(_, events)| events).filter_map(cause).collect()
    };
    let (end, _) = &trace[trace.len() - 1];
    let is_out = |seat: Seat| end.winner() == Some(seat) && end.hand(seat).is_empty();
    let can_play = |seat: Seat| {
        meanwhile.iter().any(|(game, _)| {
            begins_a_turn(game, seat) && game.legal(seat).any(|it| matches!(it, Action::Play(_)))
        })
    };
    match sign {
        Sign::CanPlay(seat) => can_play(seat),
        Sign::CanFollow => can_play(OWN),
        Sign::GoesOut(seat) => own_turn.is_none() && is_out(seat),
        Sign::IsPenalised => draws(meanwhile).iter().any(|&cause| cause != Cause::Turn),
        Sign::RunsOut => is_out(OWN) && draws(&trace[1..]).is_empty(),
        Sign::Guilty => {
            trace[0].1.iter().any(|event| matches!(event, Event::Challenged { guilty: true, .. }))
        }
    }
}

/// A marked move, in the game that was really played.
struct Claim<'a> {
    game: &'a Game,
    sample: Sample<'a>,
    marked: &'a MarkedMove,
    /// The events before it.
    log: Vec<Event>,
}

impl Claim<'_> {
    fn after(&self) -> [(Game, Vec<Event>); 2] {
        self.marked.moves.map(|action| {
            let (mut game, mut events) = (self.game.clone(), Vec::new());
            game.apply(OWN, action, &mut |event, _: &[Card]| events.push(event)).unwrap();
            (game, events)
        })
    }

    fn rate(&self, side: usize, sign: Sign) -> f64 {
        let seen =
            (0..DEALS).filter(|&deal| has_sign(&self.sample.trace(self.marked.moves[side], deal), sign));
        seen.count() as f64 / DEALS as f64
    }

    fn has_drawn(&self, seat: Seat, Clue { color, draws }: Clue) -> bool {
        let mut in_force = None;
        let mut count = 0;
        for &event in &self.log {
            if let Event::Flipped { card, color } | Event::Played { card, color, .. } = event {
                in_force = color.or(card.color());
            } else if let Event::ColorNamed { color, .. } = event {
                in_force = Some(color);
            }
            count += u8::from(
                in_force == Some(color)
                    && matches!(event, Event::Drew { player, cause: Cause::Turn, .. } if player == seat),
            );
        }
        count >= draws
    }

    fn is_true(&self, reason: Reason) -> bool {
        /// Over four times the error of the recount.
        const TOLERANCE: f64 = 0.12;

        let moves = self.marked.moves;
        let after = self.after();
        let left = after.each_ref().map(|(game, _)| game.hand(OWN).len());
        let taken = |side: usize, victim: Seat| {
            let game = &after[side].0;
            let faced = if game.turn() == Some(victim) { game.pending() } else { 0 };
            let drawn = |event: &Event| {
                if let Event::Drew { player, count, .. } = *event {
                    usize::from(count) * usize::from(player == victim)
                } else {
                    0
                }
            };
            faced + after[side].1.iter().map(drawn).sum::<usize>()
        };
        let of_the_color = |(game, _): &(Game, _)| {
            game.color().map(|color: Color| game.hand(OWN).count_among(Faces::of_color(color)))
        };
        let is_about = |side: usize, sign: Sign, said: f64| (self.rate(side, sign) - said).abs() < TOLERANCE;
        match reason {
            Reason::GoesOut => left[0] == 0 && left[1] > 0,
            Reason::Catches(seat) => self.game.exposed() == Some(seat) && moves[0] == Action::Catch,
            Reason::CallsUno => after[0].0.exposed() != Some(OWN) && after[1].0.exposed() == Some(OWN),
            Reason::NothingFits => false,
            Reason::LikelyBluff(seat, guilt) => {
                self.game.suspect() == Some(seat) && is_about(0, Sign::Guilty, guilt)
            }
            Reason::UnlikelyBluff(seat, guilt) => {
                self.game.suspect() == Some(seat) && is_about(1, Sign::Guilty, guilt)
            }
            Reason::ShowsHand(seat) => self.game.suspect() == Some(seat) && moves[0] == Action::Challenge,
            Reason::PassesPenalty(seat, cards) => taken(0, seat) == cards && taken(1, seat) < cards,
            Reason::Strikes(seat, cards) => taken(0, seat) == cards && taken(1, seat) < cards,
            Reason::LeavesFewer(said) => said == left && left[0] < left[1],
            Reason::Sheds => left[0] < self.game.hand(OWN).len() && !matches!(moves[1], Action::Play(_)),
            Reason::Keeps(card) => {
                let is_knocked_out = after[0].0.knocked_out().contains(OWN);
                let spends = matches!(moves[1], Action::Play(play) if play.card() == card);
                spends
                    && (is_knocked_out || after[0].0.hand(OWN).count(card) >= self.game.hand(OWN).count(card))
            }
            Reason::LeavesColor(color, said) => {
                after[0].0.color() == Some(color)
                    && after.each_ref().map(of_the_color) == said.map(Some)
                    && said[0] > said[1]
            }
            Reason::Rates { sign, rates, clue } => {
                let [better, other] = [0, 1].map(|side| self.rate(side, sign));
                let is_near = (better - rates[0]).abs() < TOLERANCE && (other - rates[1]).abs() < TOLERANCE;
                let has_its_clue =
                    clue.is_none_or(|clue| matches!(sign, Sign::CanPlay(seat) if self.has_drawn(seat, clue)));
                is_near && (better < other) == (rates[0] < rates[1]) && has_its_clue
            }
        }
    }
}

/// Checks every reason in this many rounds, and gives how many moves were marked and how many of them had one.
fn check(rounds: u64, work: u64) -> (usize, usize) {
    let (mut marked, mut explained) = (0, 0);
    for seed in 0..rounds {
        let rules = boxes()[seed as usize % 5];
        let kind = [BotKind::Basic, BotKind::Random][seed as usize % 2];
        let round = Round::under(rules, 2 + seed as usize % 3, seed, &[]).finished(kind);
        let played: PlayedRound = round.played();
        let review = with_threads(&played, work, 2);
        marked += review.mistakes.len();
        explained += review.mistakes.iter().filter(|mistake| mistake.reason.is_some()).count();
        for marked in review.mistakes.iter().chain(&review.praise) {
            let moment = &played.moments[marked.place];
            let sample = Sample::new(moment.game.view(OWN), &moment.recollection, [], 0);
            let claim = Claim { game: &moment.game, sample, marked, log: round.events_before(marked.step) };
            assert!(marked.reason.is_none_or(|reason| claim.is_true(reason)), "round {seed}: {marked:?}");
        }
    }
    (marked, explained)
}

#[test]
fn every_reason_is_true() {
    let (marked, explained) = check(20, WORK / 5);
    assert!(marked >= 10 && 100 * explained >= 80 * marked, "{explained} of {marked}");
}

#[test]
#[ignore = "it takes minutes"]
fn every_reason_is_true_and_most_marked_moves_have_one_in_two_hundred_rounds() {
    let (marked, explained) = check(200, WORK);
    println!("{explained} of {marked} marked moves have a reason");
    assert!(100 * explained >= 85 * marked);
}

//! Hints: the moves of `expert`, with their chances, their risks and the reason for the best.
//!
//! An `analysis` picks a few moves. A `sample` makes a `trial` of them, each by a `playout` to the end of the round. The
//! `signs` that are seen on the way give a `reason`.

pub(super) mod analysis;
pub(super) mod playout;
pub(super) mod reason;
pub(super) mod recollection;
pub(super) mod sample;
pub(super) mod signs;
pub(super) mod trial;

use self::analysis::Analysis;
use self::reason::Reason;
use self::recollection::Recollection;
use self::sample::{Order, Resources};
use self::trial::Measured;
use crate::game::engine::{Action, Phase, Seat, View};

const DEALS: u64 = 4000;
const WORK: u64 = 900_000;
/// Where playouts are long, the work goes on until the chances are this sure, or it has been done this many times.
const MARGIN: f64 = 0.04;
const MOST_ROUNDS: usize = 16;

/// A move worth making.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Advice {
    pub action: Action,
    /// The chance that the seat's side wins, if all play on like `hard`.
    pub chance: Measured,
    /// How far that is behind the first move's, on the same deals. `None` for the first.
    pub gap: Option<Measured>,
    /// Only the first move has one, with the move that it is compared with if the reason needs one.
    pub reason: Option<(Reason, Option<Action>)>,
    pub risk: Option<Risk>,
}

/// What a move is an answer to, where that changes what it is called.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Occasion {
    Turn,
    Penalty,
    OutOfTurn,
}

impl Occasion {
    pub(crate) fn of(view: &View<'_>) -> Self {
        match (view.on_turn(), view.phase() == Phase::Penalty) {
            (false, _) => Self::OutOfTurn,
            (true, true) => Self::Penalty,
            (true, false) => Self::Turn,
        }
    }
}

/// What a challenge may cost the seat. With no number of cards, it draws until a colour shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Risk {
    /// The move is a bluff, which `by` may challenge.
    Bluff { by: Seat, cards: Option<usize> },
    /// The move is a challenge, which may be wrong.
    WrongChallenge { cards: Option<usize> },
}

/// Up to three moves for the seat of `view`, best first; none if it has nothing legal to do.
pub(crate) fn advise(
    view: &View<'_>,
    recollection: &Recollection,
    seed: u64,
    resources: Resources<'_>,
) -> Vec<Advice> {
    if view.legal().next().is_none() {
        return Vec::new();
    }
    let mut analysis = Analysis::of_the_best(*view, recollection, seed);
    let mut work = WORK;
    for _ in 0..MOST_ROUNDS {
        let sample = &mut analysis.sample;
        resources.fill([Order { sample, work, deals: DEALS }]);
        if (0..sample.moves.len()).all(|place| sample.trial.chance(place).margin <= MARGIN) {
            break;
        }
        work = WORK / 4;
    }
    let chances = analysis.chances();
    let sample = &analysis.sample;
    let mut order: Vec<usize> = (0..chances.len()).collect();
    order.sort_by(|&one, &other| chances[other].total_cmp(&chances[one]));

    let best = order[0];
    let gap =
        |place: usize| Measured { value: chances[best] - chances[place], ..sample.trial.lead(best, place) };
    let mut beaten: Vec<usize> =
        order.iter().copied().filter(|&place| gap(place).is_beyond_its_margin()).collect();
    beaten.sort_by_key(|&place| !matches!(sample.moves[place], Action::Play(_)));
    let plain = sample.plain_reason(sample.moves[best]).map(|reason| (reason, None));
    let reason = plain.or_else(|| {
        beaten.iter().find_map(|&place| Some((sample.reason([best, place])?, Some(sample.moves[place]))))
    });
    let advice = |&place: &usize| Advice {
        action: sample.moves[place],
        chance: Measured { value: chances[place], ..sample.trial.chance(place) },
        gap: (place != best).then(|| gap(place)),
        reason: reason.filter(|_| place == best),
        risk: Risk::of(view, sample.moves[place]),
    };
    order.iter().map(advice).collect()
}

impl Risk {
    pub(crate) fn of(view: &View<'_>, action: Action) -> Option<Self> {
        match action {
            Action::Play(play)
                if view.rules().may_challenge(play.card()) && !view.honest().contains(play.card()) =>
            {
                let is_counted = view.cards_for(play.card()) > 0;
                let cards = is_counted.then(|| view.pending() + view.cards_for(play.card()));
                Some(Self::Bluff { by: view.after(view.seat()), cards })
            }
            Action::Challenge => Some(Self::WrongChallenge {
                cards: (!view.owes_color()).then(|| view.cost_of_wrong_challenge()),
            }),
            Action::Play(_)
            | Action::Draw
            | Action::Pass
            | Action::Color(_)
            | Action::Uno
            | Action::Catch
            | Action::Wait
            | Action::Leave => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::reason::Clue;
    use super::signs::Sign;
    use super::*;
    use crate::bots::interrupt::Interrupt;
    use crate::game::cards::{Card, Color};
    use crate::game::engine::{Event, GameBuilder, Play};
    use crate::game::rules::{RuleSet, Rules};

    fn card(name: &str) -> Card {
        name.parse().unwrap()
    }

    /// The hints for seat 0 after `moves`, from `hands` on a green 3 and a deck of yellow ones.
    fn hints(hands: &[&str], moves: &[Action]) -> Vec<Advice> {
        let builder = GameBuilder::new(Rules::new(RuleSet::Official), 1).players(hands.len());
        let mut builder = builder.top(card("green 3"), None).unwrap();
        for (seat, hand) in Seat::all(hands.len()).zip(hands) {
            builder = builder.hand(seat, &hand.split(", ").map(card).collect::<Vec<_>>()).unwrap();
        }
        builder.set_deck(&vec![card("yellow 1"); builder.pile().len()].into_iter().collect()).unwrap();
        let mut heard = Recollection::new(Seat::FIRST, &Rules::new(RuleSet::Official));
        let mut sink =
            |event: Event, secret: &[Card]| heard.observe(event, event.reveal(secret, Seat::FIRST));
        let mut game = builder.start(&mut sink).unwrap();
        for &action in moves {
            game.apply(game.turn().unwrap(), action, &mut sink).unwrap();
        }
        advise(&game.view(Seat::FIRST), &heard, 7, Resources { threads: 1, interrupt: &Interrupt::default() })
    }

    fn play(name: &str) -> Action {
        Action::Play(Play::new(card(name)))
    }

    fn bob() -> Seat {
        Seat::new(1).unwrap()
    }

    #[test]
    fn a_draw_is_remembered_and_cited() {
        let hands = ["green 5, green 6, red 5, green 8, red 8", "blue 2", "blue 4, blue 6, blue 7, blue 9"];
        let best = hints(&hands, &[play("green 5"), Action::Draw, Action::Draw])[0];
        assert!([play("green 6"), play("green 8")].contains(&best.action), "{best:?}");
        let Some((Reason::Rates { sign, rates, clue }, _)) = best.reason else { panic!("{best:?}") };
        assert_eq!((sign, clue), (Sign::CanPlay(bob()), Some(Clue { color: Color::Green, draws: 1 })));
        assert!(rates[0] < rates[1]);
    }

    #[test]
    fn hints_are_in_order_and_ignore_the_hidden_cards() {
        let own = "green 5, green skip, blue 3, wild, red 8";
        let advice = hints(&[own, "blue 2, blue 7", "red 1, red 2"], &[]);
        assert_eq!(advice, hints(&[own, "green 1, wild +4", "green 2, wild"], &[]));
        assert_eq!(advice.len(), 3);
        assert!(advice.is_sorted_by(|one, other| one.chance.value >= other.chance.value));
        assert!(advice.iter().all(|it| (0.001..0.03).contains(&it.chance.margin)), "{advice:?}");
    }

    #[test]
    fn like_moves_are_about_equal_and_a_poor_one_is_not() {
        let is_worse = |advice: &Advice| advice.gap.is_some_and(Measured::is_beyond_its_margin);
        let alike =
            hints(&["red 3, blue 3, yellow 3, green 9", "blue 2, blue 7, red 1", "red 1, red 2, red 4"], &[]);
        assert!(!is_worse(&alike[1]), "{alike:?}");
        let unlike = hints(&["green skip, green 9", "blue 2, blue 7"], &[]);
        assert!(is_worse(&unlike[1]) && unlike[0].chance.value == 1.0, "{unlike:?}");
    }

    #[test]
    fn a_bluff_and_a_challenge_come_with_their_cost() {
        let four = |color| Action::Play(Play::new(Card::WILD_DRAW_FOUR).naming(color));
        let bluffs = hints(&["green 5, wild +4", "blue 2", "red 1, red 2"], &[]);
        let is_four = |action| matches!(action, Action::Play(play) if play.card() == Card::WILD_DRAW_FOUR);
        let bluff = Risk::Bluff { by: bob(), cards: Some(4) };
        assert!(bluffs.iter().any(|it| is_four(it.action)));
        assert!(bluffs.iter().all(|it| it.risk == is_four(it.action).then_some(bluff)), "{bluffs:?}");

        let faced = hints(
            &["green 5, red 1, red 2", "wild +4, blue 2, blue 4"],
            &[play("green 5"), four(Color::Blue)],
        );
        let challenge = faced.iter().find(|it| it.action == Action::Challenge).unwrap();
        assert_eq!(challenge.risk, Some(Risk::WrongChallenge { cards: Some(6) }));
    }

    #[test]
    fn the_last_card_is_a_sure_win() {
        let [advice] = hints(&["green 5", "blue 2"], &[])[..] else { panic!("one move is enough") };
        assert_eq!(
            (advice.action, advice.chance.value, advice.reason),
            (play("green 5"), 1.0, Some((Reason::GoesOut, None)))
        );
    }

    #[test]
    fn a_missed_call_is_pointed_out() {
        let moves = [play("green 5"), play("green 2")];
        let advice = hints(&["green 5, red 1, red 4", "green 2, blue 7"], &moves);
        assert_eq!(
            (advice[0].action, advice[0].reason),
            (Action::Catch, Some((Reason::Catches(bob()), None)))
        );
    }

    #[test]
    fn a_seat_with_nothing_to_do_gets_no_hint() {
        assert_eq!(hints(&["green 5, red 1", "blue 2, blue 7"], &[play("green 5")]), []);
    }
}

//! Hints: the moves of `expert`, with their chances, their risks and its reasons.
//!
//! An `analysis` is a `trial` of a few moves, each by a `playout` to the end of the round. A hint adds a `reason` to
//! it, and so does `judge`, for a review.

pub(super) mod analysis;
pub(super) mod judge;
pub(super) mod playout;
pub(super) mod reason;
pub(super) mod trial;

use self::analysis::{Analysis, Budget, Recollection};
use self::reason::Reason;
use self::trial::Measured;
use crate::bots::features::position::BotPosition;
use crate::bots::interrupt::Interrupt;
use crate::game::engine::{Action, Seat, View};

const DEALS: u32 = 4000;
/// Long rounds and large tables reach the limit on work first, and get wider margins.
const WORK: u64 = 600_000;

/// A move worth making.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Advice {
    pub action: Action,
    /// The chance that the seat's side wins, if all play on like `hard`.
    pub chance: Measured,
    /// How far that is behind the first move's, on the same deals. `None` for the first.
    pub gap: Option<Measured>,
    pub reason: Reason,
    pub risk: Option<Risk>,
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
#[cfg_attr(not(feature = "table"), expect(dead_code))]
pub(crate) fn advise(
    view: &View<'_>,
    recollection: &Recollection,
    seed: u64,
    interrupt: &Interrupt,
) -> Vec<Advice> {
    if view.legal().next().is_none() {
        return Vec::new();
    }
    let mut analysis = Analysis::new(*view, recollection, None, seed);
    let (trial, chances) = analysis.chances(Budget { deals: DEALS, work: WORK, interrupt });
    let mut order: Vec<usize> = (0..chances.len()).collect();
    order.sort_by(|&one, &other| chances[other].total_cmp(&chances[one]));

    let position = BotPosition::new(view, &recollection.0);
    let actions =
        order.iter().map(|&place| analysis.moves[place].action).chain(analysis.untried.iter().copied());
    let best = order[0];
    let advice = |&place: &usize| {
        let action = analysis.moves[place].action;
        let mut rivals: Vec<Action> = actions.clone().filter(|&rival| rival != action).collect();
        // Why one card beats another teaches more than why it beats drawing.
        rivals.sort_by_key(|rival| !matches!(rival, Action::Play(_)));
        let gap = Measured { value: chances[best] - chances[place], ..trial.lead(best, place) };
        Advice {
            action,
            chance: Measured { value: chances[place], ..trial.chance(place) },
            gap: (place != best).then_some(gap),
            reason: position.reason(action, &rivals),
            risk: Risk::of(view, action),
        }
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
    use super::*;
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
        advise(&game.view(Seat::FIRST), &heard, 7, &Interrupt::default())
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
        assert_eq!(best.reason, Reason::DrewOn(bob(), Color::Green));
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
            (play("green 5"), 1.0, Reason::GoesOut)
        );
    }

    #[test]
    fn a_missed_call_is_pointed_out() {
        let moves = [play("green 5"), play("green 2")];
        let advice = hints(&["green 5, red 1, red 4", "green 2, blue 7"], &moves);
        assert_eq!((advice[0].action, advice[0].reason), (Action::Catch, Reason::NoCall(bob())));
    }

    #[test]
    fn a_seat_with_nothing_to_do_gets_no_hint() {
        assert_eq!(hints(&["green 5, red 1", "blue 2, blue 7"], &[play("green 5")]), []);
    }
}

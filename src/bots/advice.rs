//! Hints: the moves of `expert`, with their chances and its reasons.

use super::level::{Level, rank};
use super::memory::Memory;
use super::position::Position;
use super::reason::Reason;
use super::search::{self, Budget, Prospect, Reach};
use crate::cards::Card;
use crate::engine::{Action, Event, View};
use crate::interrupt::Interrupt;

/// The deals on which a hint tries each move, for a margin of about three points.
const DEALS: u32 = 1000;
/// Long rounds and large tables reach this limit first, and get a wider margin.
const WORK: u64 = 800_000;

/// A move worth making.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Advice {
    pub action: Action,
    /// The chance that the seat's side wins the round, if the others play like `hard`.
    pub chance: f64,
    /// Half the width of a 95% interval around `chance`.
    pub margin: f64,
    pub reason: Reason,
}

/// Up to three moves for the seat of `view`, best first; none if it has nothing legal to do.
///
/// `history` is every event of the match as that seat heard it.
pub(crate) fn advise<'a>(
    view: &View<'_>,
    history: impl Iterator<Item = (Event, &'a [Card])>,
    seed: u64,
) -> Vec<Advice> {
    if view.legal().next().is_none() {
        return Vec::new();
    }
    let mut memory = Memory::new(view.seat(), view.rules());
    memory.ignores_the_match = true;
    history.for_each(|(event, cards)| memory.observe(event, cards));
    let position = Position::new(view, &memory);
    let ranked = rank(&position, &Level::Expert.moves(view, &memory));
    let (compared, rest) = ranked.split_at(ranked.len().min(search::WIDTH));
    let budget = Budget { reach: Reach::End, deals: DEALS, work: WORK, interrupt: &Interrupt::default() };
    let estimates = search::estimate(view, &memory, compared, budget, seed);

    let order =
        estimates.iter().map(|estimate| estimate.action).chain(rest.iter().map(|scored| scored.action));
    let advice = |&Prospect { action, chance, margin }: &Prospect| {
        let mut rivals: Vec<_> = order.clone().filter(|&rival| rival != action).collect();
        // Why one card beats another teaches more than why it beats drawing.
        rivals.sort_by_key(|rival| !matches!(rival, Action::Play(_)));
        Advice { action, chance, margin, reason: position.reason(action, &rivals) }
    };
    estimates.iter().map(advice).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{GameBuilder, Play, Seat};
    use crate::rules::{RuleSet, Rules};

    const NAMES: [&str; 3] = ["You", "Bob", "Cy"];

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
        let mut heard = Vec::new();
        let mut sink =
            |event: Event, secret: &[Card]| heard.push((event, event.reveal(secret, Seat::FIRST).to_vec()));
        let mut game = builder.start(&mut sink).unwrap();
        for &action in moves {
            game.apply(game.turn().unwrap(), action, &mut sink).unwrap();
        }
        advise(&game.view(Seat::FIRST), heard.iter().map(|(event, cards)| (*event, &cards[..])), 7)
    }

    fn play(name: &str) -> Action {
        Action::Play(Play::new(card(name)).calling_uno(true))
    }

    fn words(advice: &Advice) -> String {
        advice.reason.describe(&|seat| NAMES[seat.index()].to_owned(), crate::cards::Side::Light)
    }

    #[test]
    fn a_draw_is_remembered_and_cited() {
        let hands = ["green 5, green 6, red 5, green 8, red 8", "blue 2", "blue 4, blue 6, blue 7, blue 9"];
        let best = hints(&hands, &[play("green 5"), Action::Draw, Action::Draw])[0];
        assert!([play("green 6"), play("green 8")].contains(&best.action), "{best:?}");
        assert_eq!(words(&best), "Bob drew on green");
    }

    #[test]
    fn hints_are_in_order_and_ignore_the_hidden_cards() {
        let own = "green 5, green skip, blue 3, wild, red 8";
        let advice = hints(&[own, "blue 2, blue 7", "red 1, red 2"], &[]);
        assert_eq!(advice, hints(&[own, "green 1, wild +4", "green 2, wild"], &[]));
        assert_eq!(advice.len(), 3);
        assert!(advice.is_sorted_by(|one, other| one.chance >= other.chance));
        assert!(advice.iter().all(|it| 0.0 < it.margin && it.margin < 0.05 && it.chance < 0.5), "{advice:?}");
    }

    #[test]
    fn the_last_card_is_a_sure_win() {
        let [advice] = hints(&["green 5", "blue 2"], &[])[..] else { panic!("one move is enough") };
        assert_eq!((advice.action, advice.chance, advice.reason), (play("green 5"), 1.0, Reason::GoesOut));
    }

    #[test]
    fn a_missed_call_is_pointed_out() {
        let moves = [play("green 5"), Action::Play(Play::new(card("green 2")))];
        let advice = hints(&["green 5, red 1, red 4", "green 2, blue 7"], &moves);
        assert_eq!((advice[0].action, words(&advice[0])), (Action::Catch, "Bob did not call UNO".to_owned()));
    }

    #[test]
    fn a_seat_with_nothing_to_do_gets_no_hint() {
        assert_eq!(hints(&["green 5, red 1", "blue 2, blue 7"], &[play("green 5")]), []);
    }
}

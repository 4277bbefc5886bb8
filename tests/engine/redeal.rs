//! Dealing anew what one seat cannot know.

use proptest::prelude::*;
use proptest::sample::Index;
use uno::{Action, Card, Event, Game, Seat, Silent, Table};

use crate::support::{any_table, seeded, setup_script, table};

const ANN: Seat = Seat::FIRST;

fn redeal(table: &Table, seat: Seat, seed: u64) -> Game {
    let heard = table.events_since(Some(seat), 0).map(|(_, event, cards)| (event, cards));
    table.game().unwrap().redeal(seat, heard, seed)
}

fn hand(game: &Game, seat: usize) -> String {
    game.hand(Seat::new(seat).unwrap()).to_string()
}

/// All that `seat` can ask of its view.
fn seen(game: &Game, seat: Seat) -> String {
    let view = game.view(seat);
    let counts: Vec<_> = Seat::all(view.players())
        .map(|seat| (view.cards(seat), view.score(seat), view.backs(seat)))
        .collect();
    let table =
        (view.phase(), view.turn(), view.top(), view.color(), view.pending(), view.suspect(), view.exposed());
    format!(
        "{:?}",
        (
            table,
            counts,
            view.hand(),
            view.drawn(),
            view.deck(),
            view.deck_back(),
            view.legal().collect::<Vec<_>>()
        )
    )
}

fn hidden_cards(game: &Game) -> Vec<Card> {
    // A discard's back is hidden too.
    let discards = game.discards().cards().iter().filter(|card| card.is_two_sided());
    let mut cards: Vec<_> = game.pile().to_deck().cards().iter().chain(discards).copied().collect();
    Seat::all(game.players()).for_each(|seat| cards.extend(game.whole_cards(seat).cards()));
    cards.extend(game.set_aside().iter());
    cards.sort();
    cards
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_redealt_game_looks_the_same_and_tells_nothing((rules, players) in any_table(), seed: u64, choices in prop::collection::vec(any::<Index>(), 60)) {
        let mut game = table(&format!("{}start", setup_script(&rules, players, seed))).game().unwrap().clone();
        let mut heard = Vec::new();
        for choice in choices {
            let Some(asked) = game.to_ask() else { break };
            let seat = Seat::new(choice.index(players)).unwrap();
            let redeal = |game: &Game, seed| game.redeal(seat, heard.iter().map(|(event, cards): &(Event, Vec<Card>)| (*event, &cards[..])), seed);
            let mut guess = redeal(&game, 1);
            prop_assert_eq!(seen(&guess, seat), seen(&game, seat));
            prop_assert_eq!(hidden_cards(&guess), hidden_cards(&game));
            // Two games that differ only in what is hidden are redealt alike.
            prop_assert_eq!(redeal(&guess, 2), redeal(&game, 2));
            let next = guess.to_ask().unwrap();
            let reply = guess.legal(next).next().unwrap();
            guess.apply(next, reply, &mut Silent).unwrap();

            let action = *choice.get(&game.legal(asked).collect::<Vec<_>>());
            game.apply(asked, action, &mut |event: Event, secret: &[Card]| heard.push((event, secret.to_vec()))).unwrap();
        }
    }
}

#[test]
fn cards_that_the_seat_has_seen_stay_where_they_are() {
    let party = "rules party\nset four challenge\nplayers Ann Bob Cy\nhand Ann = r7, r0, b1, b1\nhand Bob = r1, g1, g2\nhand Cy = w4, y1, y2\ntop = r3\nstart\n";
    let cases = [
        ("r7 swap Bob", 1, "[0:Red] [1:Blue] [1:Blue]"),
        ("r7 swap Bob\nr0", 2, "[1:Blue] [1:Blue]"),
        ("r0", 1, "[1:Blue] [1:Blue] [7:Red]"),
        ("deck stack g9\ndraw\nr1\nw4 b\nchallenge", 2, "[1:Yellow] [2:Yellow]"),
    ];
    for (moves, holder, cards) in cases {
        let table = table(&format!("{party}{moves}"));
        assert!((0..20).all(|seed| hand(&redeal(&table, ANN, seed), holder) == cards), "{moves}");
        assert_ne!(hand(&table.game().unwrap().redeal(ANN, [], 0), holder), cards, "{moves}");
    }
}

#[test]
fn guilt_follows_the_new_hand() {
    let table = table("players Cy Ann Bob\nhand Cy = w4, y1, y2, y3\ntop = r3\nstart\nw4 b");
    let ann = Seat::new(1).unwrap();
    let verdicts: Vec<_> = (0..40)
        .map(|seed| {
            let mut guess = redeal(&table, ann, seed);
            let holds_red = hand(&guess, 0).contains("Red");
            guess.apply(ann, Action::Challenge, &mut Silent).unwrap();
            assert_eq!(guess.turn() == Some(ann), holds_red);
            holds_red
        })
        .collect();
    assert!(verdicts.contains(&true) && verdicts.contains(&false));
}

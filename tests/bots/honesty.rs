//! A choice follows from what the seat may know, and from nothing else.

use uno::{Action, Card, Deck, Seat};

use super::support::{Luck, THINKERS, Table, any_tables, official, seat};

/// The game of `table`, dealt from `deck`, with the cards that seat 0 has not seen dealt anew.
///
/// Two cards trade places in the deck, many times over. A trade is kept if `moves` can still be made, and
/// seat 0 hears the same.
fn redealt(table: &Table, deck: &Deck, moves: &[(Seat, Action)], luck: &mut Luck) -> Table {
    let replay = |order: &[Card]| {
        let mut builder = official(table.game.players(), 0);
        builder.set_deck(&order.iter().copied().collect()).unwrap();
        let mut twin = Table::new(&builder, &[])?;
        for &(seat, action) in moves {
            twin.game.check(seat, action).ok()?;
            twin.apply(seat, action);
        }
        let alike = twin.heard_by(seat(0)).eq(table.heard_by(seat(0))) && twin.game.to_ask() == Some(seat(0));
        alike.then_some(twin)
    };
    let mut order = deck.cards().to_vec();
    for _ in 0..60 {
        let (one, other) = (luck.below(40), luck.below(order.len()));
        order.swap(one, other);
        if replay(&order).is_none() {
            order.swap(one, other);
        }
    }
    replay(&order).unwrap()
}

#[test]
fn redealing_the_hidden_cards_changes_no_decision() {
    let (mut luck, mut redeals) = (Luck(1), 0);
    for seed in 0..45 {
        let (kind, players) = (THINKERS[seed % 4], 2 + seed % 3);
        let (mut builder, mut deck) = (official(players, 0), Deck::standard());
        deck.shuffle(seed as u64);
        builder.set_deck(&deck).unwrap();
        let (mut table, mut moves) = (Table::new(&builder, &vec![kind; players]).unwrap(), Vec::new());
        while table.game.to_ask().is_some() && table.game.pile().len() > 10 {
            if table.game.to_ask() == Some(seat(0)) {
                let twin = redealt(&table, &deck, &moves, &mut luck);
                let choice = twin.brief(kind.build(), seat(0)).choose(&twin.game.view(seat(0)));
                assert_eq!(choice, table.ask(seat(0)), "{kind}, seed {seed}, move {}", moves.len());
                redeals += usize::from(twin.game.hand(seat(1)) != table.game.hand(seat(1)));
            }
            moves.extend(table.step());
        }
    }
    assert!(redeals > 300, "only {redeals} redeals changed the next player's hand");
}

#[test]
fn under_any_rules_a_decision_is_the_same_in_a_game_that_looks_the_same() {
    for (mut table, _) in any_tables(7, 40) {
        while let Some(seat) = table.game.to_ask() {
            let twin = table.game.redeal(seat, [], table.log.len() as u64);
            let choice = table.bots[seat.index()].choose(&twin.view(seat));
            assert_eq!(table.step(), Some((seat, choice)), "{:?}", twin.rules());
        }
    }
}

#[test]
fn a_bot_rebuilt_from_its_events_chooses_the_same() {
    for (mut table, kinds) in any_tables(2, 40) {
        while let Some(seat) = table.game.to_ask() {
            let choice = table.ask(seat);
            let mut rebuilt = table.brief(kinds[seat.index()].build(), seat);
            assert_eq!(rebuilt.choose(&table.game.view(seat)), choice);
            assert_eq!(table.brief(rebuilt, seat).choose(&table.game.view(seat)), choice, "after `begin`");
            assert_eq!(table.step(), Some((seat, choice)), "asked twice");
        }
    }
}

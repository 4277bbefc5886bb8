//! Cards, decks and piles as a library.

use std::cmp::Ordering::{Equal, Greater, Less};
use std::collections::BTreeSet;

use uno::{
    Card, Color, Deck, DiscardPile, DrawPile, Faces, Hand, MAX_CARDS, Player, RuleSet, Rules, Side, Symbol,
    TooManyCards,
};

fn card(symbol: &str, color: &str) -> Card {
    Card::from_names(symbol, color)
}

#[test]
fn cards_have_codes_values_and_a_printed_form() {
    let facts = |card: Card| (card.to_string(), card.action_code(), card.value());
    assert_eq!(facts(card("5", "red")), ("[5:Red]".into(), 0, 5));
    assert_eq!(facts(card("draw two", "Blue")), ("[Draw Two:Blue]".into(), 1, 20));
    assert_eq!(facts(card("Reverse", "Green")), ("[Reverse:Green]".into(), 2, 20));
    assert_eq!(facts(card("Skip", "Yellow")), ("[Skip:Yellow]".into(), 3, 20));
    assert_eq!(facts(Card::default()), ("[Wild:Black]".into(), 4, 20));
    assert_eq!(facts(card("Wild Draw Four", "Black")), ("[Wild Draw Four:Black]".into(), 5, 20));
    assert_eq!(Card::WILD_SWAP_HANDS.value(), 40);
}

#[test]
fn a_pair_that_is_no_card_is_leniently_the_wild() {
    assert_eq!(
        [card("5", "Black"), card("Wild Draw Four", "Red"), card("10", "Red"), card("", "")],
        [Card::WILD; 4]
    );
    assert_eq!((Card::new(Symbol::Five, None), Card::new(Symbol::Wild, Some(Color::Red))), (None, None));
}

#[test]
fn the_lists_of_cards_and_symbols_have_those_of_every_box() {
    let mut faces = BTreeSet::from([Card::WILD_SWAP_HANDS, Card::WILD_SHUFFLE_HANDS]);
    for &set in RuleSet::ALL {
        for card in Rules::new(set).deck().cards() {
            faces.extend([card.face(Side::Light), card.face(Side::Dark)]);
        }
    }
    let symbols: BTreeSet<Symbol> = faces.iter().map(|face| face.symbol()).collect();
    assert_eq!(Vec::from_iter(Card::all()), Vec::from_iter(faces));
    assert!(Symbol::all().eq(symbols));
}

#[test]
fn a_face_is_made_from_its_symbol_and_its_colour() {
    for face in Card::all() {
        let made = match face.dark_color() {
            Some(color) => Card::dark(face.symbol(), color),
            None => Card::new(face.symbol(), face.color()),
        };
        assert_eq!(made, Some(face));
    }
}

#[test]
fn the_sets_of_faces_have_those_of_every_box() {
    let those = |test: fn(&Card) -> bool| Card::all().filter(test);
    assert!((Faces::WILDS & Faces::ALL).iter().eq(those(|face| face.is_wild())));
    assert!(Faces::NUMBERS.iter().eq(those(|face| face.symbol().number().is_some())));
    assert!(
        (Faces::of_color(Color::Blue) & Faces::ALL)
            .iter()
            .eq(those(|face| face.color() == Some(Color::Blue)))
    );
    assert!(Faces::of_symbol(Symbol::Five).iter().eq(those(|face| face.symbol() == Symbol::Five)));
    assert_eq!(
        Faces::matching(card("5", "Red"), Color::Blue),
        Faces::of_symbol(Symbol::Five) | Faces::of_color(Color::Blue) | Faces::WILDS
    );
}

#[test]
fn cards_compare_by_symbol_by_colour_and_by_both() {
    let compare = |one: Card, other: Card| (one.cmp_symbol(other), one.cmp_color(other), one.cmp(&other));
    assert_eq!(compare(card("5", "Green"), card("6", "Red")), (Less, Greater, Less));
    assert_eq!(compare(card("5", "Yellow"), card("5", "Blue")), (Equal, Less, Less));
    assert_eq!(compare(Card::WILD, card("Skip", "Green")), (Greater, Greater, Greater));
    assert_eq!(compare(Card::WILD, Card::WILD_DRAW_FOUR), (Less, Equal, Less));
}

#[test]
fn the_standard_deck_has_the_cards_of_the_box() {
    let all = Hand::from_cards(Deck::standard().cards().iter().copied()).unwrap();
    let counts =
        [card("0", "Red"), card("9", "Blue"), card("Skip", "Green"), Card::WILD, Card::WILD_DRAW_FOUR]
            .map(|card| all.count(card));
    assert_eq!((all.len(), all.faces().len(), counts), (108, 54, [1, 2, 2, 4, 4]));
}

#[test]
fn a_bad_index_changes_nothing_and_a_deck_grows() {
    let mut deck = Deck::standard();
    assert_eq!((deck.get(108), deck.remove(108), deck.add(109, Card::WILD).is_err()), (None, None, true));
    assert_eq!(deck, Deck::standard());
    (0..1000).for_each(|index| deck.add(index, Card::WILD).unwrap());
    assert_eq!((deck.len(), deck.is_empty(), deck.remove(1000)), (1108, false, Some(card("0", "Red"))));
}

#[test]
fn a_shuffle_keeps_the_cards_and_a_sort_undoes_it() {
    let mut deck = Deck::standard();
    deck.shuffle(1);
    assert_ne!(deck, Deck::standard());
    deck.sort();
    assert_eq!(deck, Deck::standard());
}

#[test]
fn a_hand_is_always_in_order() {
    let mut player = Player::new("Ann");
    for card in [Card::WILD, card("5", "Blue"), card("5", "Red"), card("1", "Green"), card("5", "Red")] {
        player.hand.add(card).unwrap();
    }
    assert!(player.hand.remove(Card::WILD) && !player.hand.remove(Card::WILD));
    assert_eq!(player.to_string(), "Ann: [1:Green] [5:Red] [5:Red] [5:Blue]");
}

#[test]
fn discards_are_a_stack_and_the_draw_pile_is_a_queue() {
    let mut discards = DiscardPile::new();
    [Card::WILD, Card::WILD_DRAW_FOUR].into_iter().for_each(|card| discards.push(card).unwrap());
    assert_eq!(
        [discards.pop(), discards.pop(), discards.pop()],
        [Some(Card::WILD_DRAW_FOUR), Some(Card::WILD), None]
    );

    let mut pile = DrawPile::from_bag(Deck::standard().cards(), 5).unwrap();
    let mut shown = pile.to_deck();
    pile.push_back(Card::WILD_SWAP_HANDS).unwrap();
    shown.extend([Card::WILD_SWAP_HANDS]);
    assert_eq!(std::iter::from_fn(|| pile.draw()).collect::<Deck>(), shown);
}

#[test]
fn every_card_is_as_likely_to_be_drawn_first() {
    let bag: Vec<_> = Card::all().take(10).collect();
    let first = |seed| DrawPile::from_bag(&bag, seed).unwrap().draw().unwrap();
    let counts = bag.iter().map(|&card| (0..10_000).filter(|&seed| first(seed) == card).count());
    assert!(counts.into_iter().all(|count| (880..1120).contains(&count)));
}

#[test]
fn nothing_holds_more_than_a_game_does() {
    let full = [Card::WILD; MAX_CARDS];
    assert_eq!(Hand::from_cards(full).unwrap().add(Card::WILD), Err(TooManyCards));
    assert_eq!(DrawPile::from_bag(&full, 0).unwrap().push_back(Card::WILD), Err(TooManyCards));
    assert_eq!(DrawPile::from_bag(&[Card::WILD; MAX_CARDS + 1], 0), Err(TooManyCards));
}

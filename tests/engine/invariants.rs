//! What must hold at every step of every game, under any options.

use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use uno::{
    Action, Card, Color, Event, Game, GameBuilder, Phase, Play, RuleSet, Rules, Seat, SetupError, Side,
    Silent,
};

use crate::support::{any_table, any_table_with_a_box, seeded, setup_script};

fn all_cards(game: &Game) -> Vec<Card> {
    let mut cards = [game.pile().to_deck().cards(), game.discards().cards()].concat();
    Seat::all(game.players()).for_each(|seat| cards.extend(game.whole_cards(seat).cards()));
    cards.extend(game.set_aside());
    cards.sort_unstable();
    cards
}

/// Every move of the kinds that the legal list has, for the cards that `seat` holds and one that it may not.
fn expressible(game: &Game, seat: Seat, stranger: Card) -> Vec<Action> {
    let mut plays: Vec<_> = game.hand(seat).faces().iter().chain([stranger]).map(Play::new).collect();
    plays.extend(
        plays
            .clone()
            .iter()
            .filter(|play| play.card().is_wild())
            .flat_map(|play| Color::ALL.map(|color| play.naming(color))),
    );
    plays.extend(
        plays
            .clone()
            .iter()
            .flat_map(|play| Seat::all(game.players() + 1).map(|target| play.swapping_with(target))),
    );
    plays.extend(plays.clone().iter().map(|play| play.keeping_turn(true)));
    let others = [Action::Draw, Action::Pass, Action::Challenge, Action::Catch]
        .into_iter()
        .chain(Color::ALL.map(Action::Color));
    plays.into_iter().map(Action::Play).chain(others).collect()
}

fn check_legal_list(game: &Game, seat: Seat, stranger: Card) {
    let (legal, candidates) = (game.legal(seat).collect::<Vec<_>>(), expressible(game, seat, stranger));
    assert!(legal.iter().all(|action| candidates.contains(action)));
    let mut tried = game.clone();
    for action in candidates {
        let mut heard = 0;
        let accepted = tried.apply(seat, action, &mut |_: Event, _: &[Card]| heard += 1).is_ok();
        assert_eq!((accepted, heard > 0), (legal.contains(&action), accepted), "{seat:?} {action:?}");
        if accepted {
            tried = game.clone();
        }
        assert!(tried == *game, "the refusal of {action:?} changed the game");
    }
}

fn check_state(game: &Game) {
    assert_eq!(all_cards(game), game.rules().deck().cards());
    assert_eq!(game.discards().top().map(|card| card.face(game.side())), Some(game.top()));
    assert_eq!(game.pending() > 0 || game.owes_color(), game.phase() == Phase::Penalty);
    for seat in Seat::all(game.players()) {
        let whole = game.whole_cards(seat);
        assert!(whole.cards().iter().map(|card| card.face(game.side())).eq(game.hand(seat).iter()));
        assert_eq!(game.view(seat).backs(seat), None);
    }
    assert!(game.top().color().is_none_or(|color| game.color() == Some(color)));
    assert!(game.exposed().is_none_or(|seat| game.hand(seat).len() == 1));
    if let Some(turn) = game.turn() {
        let has_colors = game.rules().deck().cards().iter().any(|card| !card.is_wild());
        assert_eq!(game.color().is_none(), game.phase() == Phase::Color || !has_colors);
        assert!(game.active().contains(turn) && game.legal(turn).next().is_some());
        assert!(game.active().len() > 1);
        assert!(
            Seat::all(game.players()).all(|seat| game.hand(seat).is_empty() != game.active().contains(seat))
        );
        let is_out_of_round = |seat| game.places().contains(&seat) || game.knocked_out().contains(seat);
        assert!(game.in_match().iter().all(|seat| game.active().contains(seat) != is_out_of_round(seat)));
    }
}

/// Makes a move, and checks that its events account for every change of a hand's size and that a
/// decision which it has no business with is still pending.
fn step(game: &mut Game, seat: Seat, action: Action) {
    let before = game.clone();
    let mut sizes: Vec<_> = Seat::all(game.players()).map(|seat| game.hand(seat).len()).collect();
    let mut sink = |event: Event, secret: &[Card]| {
        assert!(event.witness().is_some() || secret.is_empty());
        match event {
            Event::Played { player, .. } | Event::Discarded { player, .. } => sizes[player.index()] -= 1,
            Event::Drew { player, .. } => sizes[player.index()] += secret.len(),
            Event::Received { player, .. }
            | Event::Left { player, .. }
            | Event::KnockedOut { player, .. } => sizes[player.index()] = secret.len(),
            _ => {}
        }
    };
    if game.apply(seat, action, &mut sink).is_err() {
        return assert_eq!(*game, before);
    }
    assert!(Seat::all(game.players()).all(|seat| game.hand(seat).len() == sizes[seat.index()]));
    let decision =
        |game: &Game| (game.phase(), game.turn(), game.pending(), game.suspect(), game.drawn(), game.color());
    let bystander = action == Action::Leave && before.turn() != Some(seat) && game.phase().in_play();
    // A knock-out passes on the decision of its victim, and may end the round.
    if game.knocked_out().len() > before.knocked_out().len() {
        return;
    }
    if bystander || matches!(action, Action::Catch | Action::Uno | Action::Wait) {
        assert_eq!(decision(game), decision(&before));
    }
    if action == Action::Draw && before.phase() == Phase::Penalty {
        let available = before.pile().len() + before.discards().len() - 1 + before.set_aside().len();
        let drawn = game.hand(seat).len() - before.hand(seat).len();
        let of_color =
            |game: &Game| game.hand(seat).iter().filter(|card| card.color() == before.color()).count();
        if before.owes_color() {
            assert!(of_color(game) == of_color(&before) + 1 || drawn == available);
        } else {
            assert_eq!(drawn, before.pending().min(available));
        }
        assert_eq!(game.turn(), Some(game.after(seat)));
    }
}

/// Plays two rounds at random, and returns how many steps that took. The legal list is checked at one step in `spacing`.
fn play_at_random(rules: Rules, players: usize, seed: u64, spacing: u32) -> u32 {
    let mut luck = Xoshiro256PlusPlus::seed_from_u64(seed);
    let deck = rules.deck();
    let faces = deck.cards().iter().flat_map(|card| [*card, card.face(Side::Light), card.face(Side::Dark)]);
    let strangers: Vec<_> = Card::all().chain(faces).collect();
    let mut game = GameBuilder::new(rules, seed).players(players).start(&mut Silent).unwrap();
    let mut steps = 0;
    while game.phase() != Phase::MatchOver && game.round() <= 2 {
        check_state(&game);
        let anyone = Seat::new(luck.random_range(0..game.players())).unwrap();
        let asked = game.to_ask().unwrap_or(anyone);
        if luck.random_ratio(1, spacing) {
            check_legal_list(
                &game,
                if luck.random() { asked } else { anyone },
                *strangers.choose(&mut luck).unwrap(),
            );
        }
        match (luck.random_range(0..200), game.legal(asked).collect::<Vec<_>>().choose(&mut luck)) {
            (0, _) => step(&mut game, anyone, Action::Leave),
            (1, _) => drop(game.join(&mut Silent)),
            (2, _) => drop(game.rejoin(anyone, &mut Silent)),
            (3..10, _) => step(&mut game, anyone, Action::Uno),
            (10..20, _) => step(&mut game, asked, Action::Wait),
            (_, Some(&action)) => step(&mut game, asked, action),
            (_, None) => game.next_round(&mut Silent).unwrap(),
        }
        steps += 1;
        assert!(steps <= 8 * rules.turn_limit + 300, "two rounds did not end");
    }
    check_state(&game);
    steps
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn random_play_keeps_every_invariant((rules, players) in any_table(), seed: u64) {
        play_at_random(rules, players, seed, 1);
    }

    #[test]
    fn so_does_random_play_with_any_box((_, rules, players) in any_table_with_a_box(), seed: u64) {
        play_at_random(rules, players, seed, 4);
    }
}

#[test]
#[ignore = "takes some 20 minutes with --release"]
fn a_hundred_million_moves_keep_every_invariant() {
    let tables = (any_table(), any::<u64>());
    let mut runner = TestRunner::new(ProptestConfig { max_local_rejects: u32::MAX, ..seeded(1) });
    let mut steps = 0;
    // One step in ten is a call, a wait or a change of seats, which may be refused.
    while steps < 115_000_000 {
        let ((rules, players), seed) = tables.new_tree(&mut runner).unwrap().current();
        let outcome = std::panic::catch_unwind(|| play_at_random(rules, players, seed, 50));
        steps += outcome.unwrap_or_else(|_| panic!("{}", setup_script(&rules, players, seed)));
    }
}

#[test]
fn a_card_from_another_box_is_played_with_no_effect() {
    for (set, other) in [
        (RuleSet::Official, RuleSet::Flip),
        (RuleSet::Flip, RuleSet::NoMercy),
        (RuleSet::NoMercy, RuleSet::Flip),
    ] {
        let mut game = GameBuilder::new(Rules::new(set), 0).players(3).start(&mut Silent).unwrap();
        let native = Rules::new(set).deck();
        game.set_deck(&Rules::new(other).deck()).unwrap();
        game.shuffle_deck();
        while let Some(seat) = game.turn() {
            let (before, action) = (game.clone(), game.legal(seat).next().unwrap());
            game.apply(seat, action, &mut Silent).unwrap();
            let is_foreign =
                native.cards().iter().all(|card| card.face(before.side()).symbol() != game.top().symbol());
            if matches!(action, Action::Play(_))
                && is_foreign
                && game.side() == before.side()
                && game.phase().in_play()
            {
                assert_eq!((game.turn(), game.pending()), (Some(before.after(seat)), 0));
            }
        }
    }
}

#[test]
fn a_match_that_no_one_wins_ends_after_a_thousand_rounds() {
    let mut rules = Rules::default();
    rules.set("turn-limit", "1").unwrap();
    let mut game = GameBuilder::new(rules, 0).players(3).start(&mut Silent).unwrap();
    while game.phase() != Phase::MatchOver {
        match game.turn().and_then(|seat| Some((seat, game.legal(seat).last()?))) {
            Some((seat, action)) => game.apply(seat, action, &mut Silent).unwrap(),
            None => game.next_round(&mut Silent).unwrap(),
        }
    }
    assert_eq!((game.round(), game.champion()), (1000, None));
}

#[test]
fn a_stack_that_goes_round_for_ever_does_not_wrap() {
    let mut rules = Rules::new(RuleSet::Official);
    for (option, value) in
        [("stacking", "same"), ("four", "free"), ("turn-limit", "100000"), ("hand-size", "2")]
    {
        rules.set(option, value).unwrap();
    }
    let mut builder = GameBuilder::new(rules, 0).players(2);
    builder.set_deck(&[Card::WILD_DRAW_FOUR; 20].into_iter().collect()).unwrap();
    let builder = builder.top(Card::WILD_DRAW_FOUR, Some(Color::Red)).unwrap();
    let mut game = builder.start(&mut Silent).unwrap();
    // No one calls UNO, so catches keep the hands from running out, and refills keep the deck going.
    while game.turns() < 17_000 {
        let seat = game.turn().unwrap();
        let before = game.pending();
        let _ = game.apply(seat, Action::Catch, &mut Silent);

        game.apply(seat, Action::Play(Play::new(Card::WILD_DRAW_FOUR).naming(Color::Red)), &mut Silent)
            .unwrap();
        assert_eq!(game.pending(), (before + 4).min(65_535));
    }
}

#[test]
fn the_builder_refuses_what_the_language_cannot_even_say() {
    let mut rules = Rules::new(RuleSet::Simple);
    rules.copies = 99;
    assert!(matches!(GameBuilder::new(rules, 0).players(3).start(&mut Silent), Err(SetupError::Rule(_))));
    let (table, absent) = (GameBuilder::new(Rules::default(), 0).players(3), Seat::new(3).unwrap());
    assert_eq!(
        table.hand(absent, &[Card::WILD]).unwrap().start(&mut Silent),
        Err(SetupError::EmptySeat(absent))
    );
}

#[test]
fn the_deal_takes_the_cards_that_the_deck_shows() {
    let table = GameBuilder::new(Rules::default(), 9).players(3);
    let (shown, game) = (table.pile().to_deck(), table.start(&mut Silent).unwrap());
    let mut first: Vec<_> = shown.cards()[..21].iter().step_by(3).copied().collect();
    first.sort();
    assert_eq!(game.hand(Seat::FIRST).iter().collect::<Vec<_>>(), first);
    assert!(shown.cards().ends_with(game.pile().to_deck().cards()));
}

//! What each kind of bot does in a given position.

use uno::{Action, BotKind, Color, Play, RuleSet, Rules};

use super::support::{EXPERT, OFFICIAL, THINKERS, Table, card, official, seat};

/// A search that took any but its best move would overrule the network on most close calls.
#[test]
fn the_search_overrules_the_network_only_now_and_then() {
    let (mut choices, mut overruled) = (0, 0);
    for seed in 0..15 {
        let mut table = Table::new(&official(2, seed), &[BotKind::Expert { playouts: 0 }; 2]).unwrap();
        while let Some(seat) = table.game.to_ask() {
            let unaided = table.ask(seat);
            if table.game.view(seat).playable().len() > 1 {
                let mut searcher = table.brief(BotKind::Expert { playouts: 48 }.build(), seat);
                choices += 1;
                overruled += usize::from(searcher.choose(&table.game.view(seat)) != unaided);
            }
            table.apply(seat, unaided);
        }
    }
    assert!(overruled > 0 && overruled * 4 < choices, "{overruled} of {choices}");
}

#[test]
fn the_strong_bots_catch_an_opponent_but_not_a_partner() {
    for kind in [BotKind::Hard, EXPERT] {
        for (teams, answer) in [(false, Action::Catch), (true, Action::Wait)] {
            let mut rules = OFFICIAL;
            rules.teams = teams;
            let mut table = Table::arranged(rules, kind, "red 3", &["red 5, blue 1", "", "", ""]);
            table.apply(seat(0), Action::Play(Play::new(card("red 5"))));
            assert_eq!([table.ask(seat(2)), table.ask(seat(3))], [answer, Action::Catch]);
        }
    }
}

#[test]
fn a_seven_is_swapped_for_the_smallest_hand() {
    let hands = ["red 7, blue 1, blue 2, green 4, green 5, yellow 6, yellow 8", "", "blue 9", ""];
    for kind in THINKERS {
        let choice = Table::arranged(Rules::new(RuleSet::Party), kind, "red 3", &hands).ask(seat(0));
        assert!(matches!(choice, Action::Play(play) if play.target() == Some(seat(2))), "{kind}: {choice:?}");
    }
}

#[test]
fn the_strong_bots_go_out_with_a_run_of_skips() {
    for kind in [BotKind::Hard, EXPERT] {
        let table = Table::arranged(OFFICIAL, kind, "red 3", &["red 5, red skip, red reverse", ""]).finish();
        assert_eq!((table.game.winner(), table.game.turns()), (Some(seat(0)), 3), "{kind}");
    }
}

#[test]
fn a_flipped_wild_gets_the_colour_held_most() {
    for kind in THINKERS {
        let mut table = Table::arranged(OFFICIAL, kind, "wild", &["blue 1, blue 2, blue 5, red 4", "", ""]);
        assert_eq!(table.ask(seat(0)), Action::Color(Color::Blue), "{kind}");
    }
}

#[test]
fn only_easy_forgets_the_call_and_misses_a_catch() {
    let count = |kind| {
        let (mut chances, mut lapses, mut catches) = (0, 0, 0);
        for seed in 0..200 {
            let mut table = Table::new(&official(2, seed), &[kind; 2]).unwrap();
            while let Some((seat, action)) = table.step() {
                chances += usize::from(matches!(action, Action::Play(_)) && table.game.hand(seat).len() == 1);
                lapses +=
                    usize::from(matches!(action, Action::Play(_)) && table.game.exposed() == Some(seat));
                catches += usize::from(action == Action::Catch);
            }
        }
        (chances, lapses, catches)
    };
    let (chances, lapses, catches) = count(BotKind::Easy);
    assert!(0 < catches && catches < lapses && lapses < chances / 2, "{chances} {lapses} {catches}");
    assert!(matches!(count(BotKind::Hard), (1.., 0, 0)));
}

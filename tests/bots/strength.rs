//! Who beats whom.

use uno::{Action, BotKind, CardBox, Effect, GameBuilder, RuleSet, Rules, Seat, Symbol};

use super::support::{EXPERT, OFFICIAL, Table, against, official, wins};

#[track_caller]
fn assert_wins(kinds: &[BotKind], rules: Rules, at_least: usize, rounds: usize) {
    let wins = wins(kinds, rules, rounds, false);
    assert!(wins >= at_least, "{wins} of {rounds}");
}

#[test]
fn hard_beats_the_baselines() {
    assert_wins(&against(BotKind::Hard, 1, BotKind::Random), OFFICIAL, 715, 1000);
    assert_wins(&against(BotKind::Hard, 3, BotKind::Random), OFFICIAL, 1760, 5000);
    assert_wins(&against(BotKind::Hard, 3, BotKind::Basic), OFFICIAL, 1500, 5000);
}

#[test]
fn expert_beats_random_by_more() {
    assert_wins(&against(EXPERT, 1, BotKind::Random), OFFICIAL, 240, 300);
}

#[test]
fn hard_beats_easy_under_house_rules() {
    assert_wins(&against(BotKind::Hard, 3, BotKind::Easy), Rules::new(RuleSet::Party), 580, 2000);
}

#[test]
fn hard_knows_the_other_boxes() {
    assert_wins(&against(BotKind::Hard, 3, BotKind::Basic), Rules::new(RuleSet::NoMercy), 170, 400);
    assert_wins(&against(BotKind::Hard, 3, BotKind::Basic), Rules::new(RuleSet::Flip), 560, 2000);
}

#[test]
fn hard_wins_with_blanks_that_it_has_never_seen() {
    let (mut rules, mut cards) = (OFFICIAL, *CardBox::STANDARD);
    let blank = cards.define("wild blank", &[Effect::OthersDraw(2)]).unwrap();
    cards.set_copies(blank, 3).unwrap();
    cards.set_copies(Symbol::WildShuffleHands.into(), 1).unwrap();
    rules.set_box(&cards).unwrap();
    assert_wins(&against(BotKind::Hard, 3, BotKind::Basic), rules, 900, 3000);
}

#[test]
fn thinkers_aim_at_whoever_is_about_to_go_out() {
    for kind in ["medium", "hard", "expert"] {
        let hands = "hand Ann = wild dart, g1, g2, g3\nhand Cy = b1\ntop = r9";
        let script = format!(
            "define wild dart = target draws 3\nplayers Ann Bob Cy Di\n{hands}\nbot Ann {kind}\nstart"
        );
        let saved = crate::support::table(&script).saved_game();
        assert!(saved.contains("Ann: play wild dart green at Cy"), "{saved}");
    }
}

#[test]
fn medium_beats_easy_and_never_draws_while_it_can_play() {
    assert_wins(&against(BotKind::Medium, 3, BotKind::Easy), OFFICIAL, 640, 2000);
    for seed in 0..50 {
        let mut table = Table::new(&official(3, seed), &[BotKind::Medium; 3]).unwrap();
        while let Some(seat) = table.game.to_ask() {
            let can_play = !table.game.view(seat).honest().is_empty();
            let (_, action) = table.step().unwrap();
            assert_eq!(matches!(action, Action::Play(_)), can_play);
        }
    }
}

#[test]
fn where_a_low_score_wins_hard_is_left_with_few_points() {
    let points_left = |scoring: &str| {
        let mut rules = OFFICIAL;
        rules.set("scoring", scoring).unwrap();
        let left = |seed| {
            let builder = GameBuilder::new(rules, seed).players(4);
            let table = Table::new(&builder, &against(BotKind::Hard, 3, BotKind::Basic)).unwrap();
            table.finish().game.points_held(Seat::FIRST)
        };
        (0..300).map(left).sum::<u32>()
    };
    assert!(3 * points_left("lowest") < 2 * points_left("winner"));
}

#[test]
fn hard_partners_beat_basic_ones() {
    let mut rules = OFFICIAL;
    rules.teams = true;
    assert_wins(&[BotKind::Hard, BotKind::Basic].repeat(2), rules, 1120, 2000);
}

#[test]
fn hard_beats_players_who_always_challenge() {
    let wins = wins(&against(BotKind::Hard, 3, BotKind::Basic), OFFICIAL, 3000, true);
    assert!(wins >= 900, "{wins} of 3000");
}

//! Who beats whom.

use uno::{Action, BotKind, GameBuilder, RuleSet, Rules, Seat};

use crate::support::{EXPERT, OFFICIAL, Table, official, seat};

/// The rounds won by the first of `kinds`, with seats rotated. If `challenged`, the others always challenge.
fn wins(kinds: &[BotKind], rules: Rules, rounds: usize, challenged: bool) -> usize {
    let won = (0..rounds).filter(|&round| {
        let (mut kinds, own) = (kinds.to_vec(), seat(round % kinds.len()));
        kinds.rotate_right(own.index());
        let mut table =
            Table::new(&GameBuilder::new(rules, round as u64).players(kinds.len()), &kinds).unwrap();
        while let Some(seat) = table.game.to_ask() {
            let challenges = challenged && seat != own && table.game.view(seat).allows(Action::Challenge);
            let action = if challenges { Action::Challenge } else { table.ask(seat) };
            table.apply(seat, action);
        }
        table.game.winner().is_some_and(|winner| table.game.same_side(winner, own))
    });
    won.count()
}

fn against(kind: BotKind, count: usize, other: BotKind) -> Vec<BotKind> {
    [vec![kind], vec![other; count]].concat()
}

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
#[ignore = "a measurement for docs/bots.md"]
fn measure_what_challenges_are_worth() {
    const ROUNDS: u64 = 40_000;
    for other in [BotKind::Basic, BotKind::Hard] {
        let is_won = |seed: u64, may_challenge: bool| {
            let own = seat(seed as usize % 2);
            let mut kinds = [other; 2];
            kinds[own.index()] = BotKind::Expert { playouts: 0 };
            let mut table = Table::new(&official(2, seed), &kinds).unwrap();
            while let Some(seat) = table.game.to_ask() {
                let action = table.ask(seat);
                let is_barred = seat == own && action == Action::Challenge && !may_challenge;
                table.apply(seat, if is_barred { Action::Draw } else { action });
            }
            f64::from(table.game.winner() == Some(own))
        };
        let gains: Vec<f64> = (0..ROUNDS).map(|seed| is_won(seed, true) - is_won(seed, false)).collect();
        let gain = 100.0 * gains.iter().sum::<f64>() / ROUNDS as f64;
        let margin = 196.0 * gains.iter().map(|gain| gain * gain).sum::<f64>().sqrt() / ROUNDS as f64;
        println!("against {other}, challenging gains {gain:.2} ± {margin:.2} points");
        assert!(gain + margin > 0.0, "challenges lose");
    }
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

#[test]
#[ignore = "a measurement for docs/bots.md"]
fn measure_against_players_who_always_challenge() {
    const ROUNDS: usize = 200_000;
    let tables = [
        (1, BotKind::Random),
        (2, BotKind::Random),
        (3, BotKind::Random),
        (3, BotKind::Basic),
        (3, BotKind::Hard),
    ];
    let kinds = [BotKind::Hard, BotKind::Expert { playouts: 0 }];
    for (kind, (count, other)) in kinds.into_iter().flat_map(|kind| tables.map(|table| (kind, table))) {
        let wins = wins(&against(kind, count, other), OFFICIAL, ROUNDS, true);
        let share = wins as f64 / ROUNDS as f64;
        let margin = 1.96 * (share * (1.0 - share) / ROUNDS as f64).sqrt();
        println!(
            "{kind}, {count} {other}: {wins} of {ROUNDS}, {:.2}% ± {:.2}",
            100.0 * share,
            100.0 * margin
        );
        assert!(share + margin > 1.0 / (count + 1) as f64, "this is less than an even share");
    }
}

//! Rounds between strong bots come to an end.

use uno::{BotKind, GameBuilder};

use crate::support::{EXPERT, OFFICIAL, Table, any_tables};

#[test]
fn experts_do_not_stall_where_defence_is_strong() {
    let mixes: [&[(&str, &str)]; 5] = [
        &[("seven-zero", "on"), ("draw", "until-playable")],
        &[("seven-zero", "on"), ("draw", "until-playable"), ("cards", "numbers"), ("ranks", "9")],
        &[("cards", "no-mercy"), ("seven-zero", "on")],
        &[("cards", "flip"), ("draw", "until-playable")],
        &[("last-card", "number"), ("stacking", "up")],
    ];
    for (mix, players) in mixes.into_iter().zip([4, 2, 5, 3, 2]) {
        let mut rules = OFFICIAL;
        mix.iter().for_each(|(option, value)| rules.set(option, value).unwrap());
        let turns = |kind| {
            let table = |seed| {
                Table::new(&GameBuilder::new(rules, seed).players(players), &vec![kind; players]).unwrap()
            };
            (0..100).map(|seed| table(seed).finish().game.turns()).sum::<u32>()
        };
        assert!(turns(EXPERT) < 2 * turns(BotKind::Basic), "{mix:?}");
    }
}

#[test]
#[ignore = "a measurement for docs/bots.md"]
fn measure_the_length_of_rounds_over_random_mixes() {
    let mut ratios: Vec<(f64, String)> = Vec::new();
    for (table, kinds) in any_tables(8, 200) {
        let mut rules = *table.game.rules();
        rules.turn_limit = 2000;
        // Few of the limits that are drawn would ever be reached, so half of the tables have none.
        rules.mercy *= ratios.len() as u32 % 2;
        let turns = |kind| {
            let builder = |seed| GameBuilder::new(rules, seed).players(kinds.len());
            let tables = (0..200).filter_map(|seed| Table::new(&builder(seed), &vec![kind; kinds.len()]));
            f64::from(tables.map(|table| table.finish().game.turns() + 1).sum::<u32>())
        };
        let ratio = turns(BotKind::Expert { playouts: 0 }) / turns(BotKind::Basic);
        ratios.push((ratio, format!("{} players, {rules:?}", kinds.len())));
    }
    ratios.sort_by(|one, other| other.0.total_cmp(&one.0));
    ratios[..5].iter().for_each(|(ratio, table)| println!("{ratio:.2}: {table}"));
    println!("median {:.2}", ratios[ratios.len() / 2].0);
    assert!(ratios[0].0 <= 2.0);
}

//! Rounds between strong bots come to an end.

use uno::{BotKind, GameBuilder};

use super::support::{EXPERT, OFFICIAL, Table};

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

//! The figures of docs/bots.md that `uno sim` cannot give.

#[path = "../tests/bots/support.rs"]
#[expect(dead_code, reason = "the tests use the rest")]
mod support;

use support::{OFFICIAL, Table, against, any_tables, official, seat, wins};
use uno::{Action, BotKind, GameBuilder};

/// `expert` with no search.
const EXPERT: BotKind = BotKind::Expert { playouts: 0 };

fn main() {
    length_of_rounds();
    worth_of_challenges();
    against_challengers();
}

/// How much longer rounds are between experts than between `basic` bots, over random mixes of options.
fn length_of_rounds() {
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
        let ratio = turns(EXPERT) / turns(BotKind::Basic);
        ratios.push((ratio, format!("{} players, {rules:?}", kinds.len())));
    }
    ratios.sort_by(|one, other| other.0.total_cmp(&one.0));
    ratios[..5].iter().for_each(|(ratio, table)| println!("{ratio:.2}: {table}"));
    println!("median {:.2}", ratios[ratios.len() / 2].0);
    assert!(ratios[0].0 <= 2.0);
}

/// The wins that `expert` gains by challenging, on the same deals with and without.
fn worth_of_challenges() {
    const ROUNDS: u64 = 40_000;
    for other in [BotKind::Basic, BotKind::Hard] {
        let is_won = |seed: u64, may_challenge: bool| {
            let own = seat(seed as usize % 2);
            let mut kinds = [other; 2];
            kinds[own.index()] = EXPERT;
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

/// The share of wins against players who challenge every Wild Draw Four.
fn against_challengers() {
    const ROUNDS: usize = 200_000;
    let tables = [
        (1, BotKind::Random),
        (2, BotKind::Random),
        (3, BotKind::Random),
        (3, BotKind::Basic),
        (3, BotKind::Hard),
    ];
    for kind in [BotKind::Hard, EXPERT] {
        for (count, other) in tables {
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
}

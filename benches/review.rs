//! How right hints and reviews are: the figures of docs/review.md.
//!
//! The player who is judged is Ann, in the first seat. All the others are `hard`.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};
use uno::{Action, Game, RuleSet, Seat, Table};

const ANN: Seat = Seat::FIRST;
const NAMES: [&str; 4] = ["Ann", "Bob", "Cy", "Di"];
/// The rounds that are reviewed for each figure.
const ROUNDS: usize = 50;

fn main() {
    calibration();
    blunders();
    losses();
}

fn empty_table() -> Table {
    Table::new(RuleSet::Official, Some(0)).in_memory()
}

/// Runs `script`, and gives the `data` of its last reply.
fn run(table: &mut Table, script: &str) -> Value {
    let mut last = None;
    for line in script.lines() {
        last = Some(table.execute(line).unwrap_or_else(|error| panic!("{line}: {error}")));
    }
    json!(last)["data"].take()
}

/// A round that the bots have finished, with one of `kind` playing for Ann.
fn played(players: usize, seed: u64, kind: &str) -> Table {
    let mut table = empty_table();
    run(&mut table, &format!("set target 0\nseed {seed}\nplayers {}", NAMES[..players].join(" ")));
    for name in &NAMES[1..players] {
        run(&mut table, &format!("bot {name} hard"));
    }
    run(&mut table, &format!("bot Ann {kind}\nstart"));
    table
}

/// A round at two to four seats, held at the first decision of Ann's that is `wanted`.
fn held_where(seed: u64, mut wanted: impl FnMut(&Game) -> bool) -> Option<Table> {
    let script = played(2 + seed as usize % 3, seed, "hard").saved_game();
    let mut table = empty_table();
    for line in script.lines() {
        if line.starts_with("Ann: ") && wanted(table.game()?) {
            return Some(table);
        }
        run(&mut table, line);
    }
    None
}

fn review(table: &mut Table) -> Value {
    run(table, "human Ann\nview Ann\nreview")["review"].take()
}

fn mistakes(review: &Value) -> &[Value] {
    review["mistakes"].as_array().unwrap()
}

fn number(json: &Value) -> f64 {
    json.as_f64().unwrap()
}

/// The chance that a hint gives its best move, and how often that move then wins with the real hands.
fn forecast(seed: u64) -> Option<(f64, f64)> {
    const REPLAYS: u32 = 16;
    let mut luck = Xoshiro256PlusPlus::seed_from_u64(seed);
    // Short hands give the rarer chances, so they are taken more often. The choice uses only what the seat sees.
    let fewest = |game: &Game| game.active().iter().map(|seat| game.hand(seat).len()).min().unwrap();
    let mut table = held_where(seed, |game| luck.random_range(0..3 * fewest(game)) == 0)?;
    let hint = run(&mut table, "Ann: hint")["hints"][0].take();
    let mut wins = 0;
    for _ in 0..REPLAYS {
        run(&mut table, "deck shuffle");
        let mut replay = empty_table();
        run(&mut replay, &table.saved_game());
        run(&mut replay, &format!("Ann: {}\nbots on", hint["move"].as_str().unwrap()));
        wins += u32::from(replay.game()?.winner() == Some(ANN));
    }
    Some((number(&hint["chance"]), f64::from(wins) / f64::from(REPLAYS)))
}

/// Whether moves win as often as a hint says, for each fifth of the chances.
fn calibration() {
    const MOVES: usize = 2000;
    let forecasts: Vec<(f64, f64)> = (0..).filter_map(forecast).take(MOVES).collect();
    for band in 0..5 {
        let members = || forecasts.iter().filter(|(chance, _)| ((chance * 5.0) as usize).min(4) == band);
        let count = members().count() as f64;
        let said = members().map(|(said, _)| said).sum::<f64>() / count;
        let won = members().map(|(_, won)| won).sum::<f64>() / count;
        let margin = 1.96 * members().map(|(said, won)| (said - won).powi(2)).sum::<f64>().sqrt() / count;
        println!("{count} moves: said {:.1}, won {:.1} ± {:.1}", 100.0 * said, 100.0 * won, 100.0 * margin);
    }
}

/// How often a review marks a draw that was made in place of playing the last card.
fn blunders() {
    let can_go_out = |game: &Game| {
        game.hand(ANN).len() == 1 && game.view(ANN).allows(Action::Draw) && !game.playable(ANN).is_empty()
    };
    let mut marked = 0;
    for mut table in (0..).filter_map(|seed| held_where(seed, can_go_out)).take(ROUNDS) {
        let turn = table.game().unwrap().turns() + 1;
        run(&mut table, "Ann: draw\nbots on");
        let is_the_blunder = |mistake: &Value| mistake["turn"] == turn && mistake["move"] == "draw";
        marked += usize::from(mistakes(&review(&mut table)).iter().any(is_the_blunder));
    }
    println!("{marked} of {ROUNDS} blunders are marked");
}

/// What a review finds that each choice of a bot costs, against one `hard`.
fn losses() {
    for kind in ["random", "basic", "hard"] {
        let reviews: Vec<Value> = (0..ROUNDS).map(|seed| review(&mut played(2, seed as u64, kind))).collect();
        let sum = |of: &dyn Fn(&Value) -> f64| reviews.iter().map(of).sum::<f64>();
        let choices = sum(&|review| number(&review["choices"]));
        let loss = sum(&|review| number(&review["loss"])) / choices;
        let squares = sum(&|review| (number(&review["loss"]) - loss * number(&review["choices"])).powi(2));
        let margin = 1.96 * squares.sqrt() / choices;
        let marked = sum(&|review| mistakes(review).len() as f64) / ROUNDS as f64;
        println!(
            "{kind}: {:.2} ± {:.2} points a choice, {marked} marked a round",
            100.0 * loss,
            100.0 * margin
        );
    }
}

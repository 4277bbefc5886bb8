//! `uno sim` on one thread, beside the yardstick in the same run.

mod round;

use std::process::Command;
use std::time::Instant;

use serde_json::Value;

const ROUNDS: usize = 600_000;
const RUNS: usize = 15;

/// Rounds a second, after checking that they were as long as rounds of four `random` bots are.
fn rate(play: impl Fn() -> f64) -> f64 {
    const CARDS_IN_A_ROUND: f64 = 41.6;

    let began = Instant::now();
    let played = play();
    assert!((played - CARDS_IN_A_ROUND).abs() < 0.2, "{played} cards were played in a round");
    ROUNDS as f64 / began.elapsed().as_secs_f64()
}

fn simulate() -> f64 {
    let flags = format!("sim --rules official --threads 1 --json --games {ROUNDS}");
    let run = Command::new(env!("CARGO_BIN_EXE_uno")).args(flags.split(' ')).output().expect("uno runs");
    let result: Value = serde_json::from_slice(&run.stdout).expect("uno writes JSON");
    result["means"]["played"]["mean"].as_f64().expect("it has the mean")
}

fn median(values: impl Iterator<Item = f64>) -> f64 {
    let mut values: Vec<f64> = values.collect();
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

fn main() {
    let runs: Vec<(f64, f64)> = (0..RUNS).map(|_| (rate(simulate), rate(|| round::play(ROUNDS)))).collect();
    println!("uno        {:9.0} rounds/s", median(runs.iter().map(|(uno, _)| *uno)));
    println!("yardstick  {:9.0} rounds/s", median(runs.iter().map(|(_, yardstick)| *yardstick)));
    println!("ratio      {:9.2}", median(runs.iter().map(|(uno, yardstick)| uno / yardstick)));
}

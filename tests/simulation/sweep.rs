//! `uno sim --sweep` and `--plot`.

use serde_json::{Value, json};

use crate::support::Sandbox;

const SIM: &str = "sim --rules official --games 200 --rotate";
const GRID: &str = "--bots basic,random --sweep Stacking=off,SAME --sweep players=2..3,5";

fn grid() -> Value {
    Sandbox::new().run(&format!("{SIM} {GRID} --json")).json()
}

#[test]
fn each_table_is_the_run_with_its_settings() {
    let grid = grid();
    assert_eq!(grid["sweep"], json!(["stacking", "players"]));
    let settings =
        ["off", "same"].into_iter().flat_map(|stacking| [2, 3, 5].map(|players| (stacking, players)));
    assert_eq!(grid["tables"].as_array().unwrap().len(), 6);
    for (place, (stacking, players)) in settings.enumerate() {
        let call = format!("{SIM} --json --set stacking={stacking} --bots basic,random*{}", players - 1);
        let alone = Sandbox::new().run(&call).json();
        let table = &grid["tables"][place];
        assert_eq!(table["settings"], json!({"stacking": stacking, "players": players}));
        for field in ["totals", "bots", "rules", "histogram"] {
            assert_eq!(table[field], alone[field], "{field}");
        }
        let share = alone["bots"][0]["share"].as_f64().unwrap();
        assert!((table["edge"]["mean"].as_f64().unwrap() - share * f64::from(players)).abs() < 1e-9);
    }
}

#[test]
fn the_csv_has_the_figures_of_the_json() {
    let grid = grid();
    let csv = Sandbox::new().run(&format!("{SIM} {GRID} --csv")).stdout;
    let rows: Vec<Vec<&str>> = csv.lines().map(|row| row.split(',').collect()).collect();
    assert_eq!(rows.len(), 7);
    let columns = [
        ("players", "/settings/players"),
        ("share_low", "/bots/0/low"),
        ("seat_0", "/seats/0/share"),
        ("turns_sd", "/means/turns/sd"),
        ("stacks_high", "/means/stacks/high"),
    ];
    for (name, pointer) in columns {
        let column = rows[0].iter().position(|title| *title == name).unwrap();
        for (row, table) in rows[1..].iter().zip(grid["tables"].as_array().unwrap()) {
            let expected = table.pointer(pointer).unwrap().as_f64().unwrap();
            assert!((row[column].parse::<f64>().unwrap() - expected).abs() < 1e-9, "{name}");
        }
    }
}

#[test]
fn a_sweep_overrides_a_set() {
    let run = |flags: &str| Sandbox::new().run(&format!("{SIM} --sweep stacking=off,any {flags}")).stdout;
    assert!(run("").contains("edge"));
    assert_eq!(run("--set stacking=same"), run(""));
}

#[test]
fn a_plot_has_a_line_for_each_setting_and_a_point_for_each_table() {
    let sandbox = Sandbox::new();
    assert_eq!(sandbox.run(&format!("{SIM} {GRID} --plot grid.svg")).code, 0);
    let svg = sandbox.read("grid.svg");
    for label in ["stacking=off", "stacking=same", "players", "turns in a game", "wins of basic"] {
        assert!(svg.contains(label), "{label}");
    }
    assert_eq!(svg.matches("<circle").count(), 2 * 6);
}

#[test]
fn a_plot_of_one_game_at_one_table_is_drawn() {
    let sandbox = Sandbox::new();
    let run = sandbox.run("sim --games 1 --sweep turn-limit=1 --plot one.svg");
    assert!(run.stdout.contains("1.0 ± ?"), "{run:?}");
    assert_eq!(sandbox.read("one.svg").matches("<circle").count(), 2);
}

#[test]
fn a_wrong_sweep_is_refused_before_any_game() {
    let cases = [
        ("--sweep stacking", "OPTION=VALUE"),
        ("--sweep stackin=off", "stacking"),
        ("--sweep stacking=off,lots", "off, same, any, twos or up"),
        ("--sweep stacking=", "off, same, any, twos or up"),
        ("--sweep stacking=off,OFF", "twice"),
        ("--sweep ranks=1 --sweep ranks=2", "swept twice"),
        ("--sweep players=6..3", "rising range"),
        ("--sweep players=3..11", "from 2 to 10"),
        ("--sweep players=4,2", "with players=2: classic rules seat 3 to 9"),
        ("--sweep players=3,4 --bots basic,random,simple,basic", "too many bots"),
        ("--sweep turn-limit=1..4000000000", "at most 1000"),
        ("--sweep turn-limit=1..600 --sweep players=3,4", "this has 1200"),
        ("--sweep players=3,4 --plot grid.png", "must end in .svg"),
        ("--sweep players=3,4 --plot nowhere/grid.svg", "cannot write"),
        ("--sweep players=3,4 --sweep ranks=1..9 --plot grid.svg", "9 lines"),
        ("--plot grid.svg", "--sweep"),
        ("--sweep players=3,4 --versus stacking=any", "cannot be used with"),
    ];
    for (flags, message) in cases {
        Sandbox::new().run(&format!("sim --games 1000000000000 {flags}")).assert_failed(2, message);
    }
}

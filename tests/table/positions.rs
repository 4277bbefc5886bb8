//! `position`, and positions that people write.

use proptest::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};
use uno::{Code, Phase, Table};

use crate::support::{DEALT, any_table, any_table_with_a_box, data, seeded, setup_script, table};

fn position(table: &mut Table) -> String {
    table.execute("position").unwrap().to_string()
}

fn names(table: &Table) -> Vec<String> {
    table.players().map(|player| player.name).collect()
}

/// All that the lines must bring back.
fn looks(table: &mut Table) -> Vec<Value> {
    let legal = names(table).into_iter().map(|name| format!("{name}: legal"));
    let looks = ["state", "deck show", "rules", "position"].map(String::from).into_iter().chain(legal);
    looks.map(|look| data(table, &look)).collect()
}

/// A legal move, or now and then anything else that can happen at a table.
fn any_line(table: &mut Table, dice: &mut Xoshiro256PlusPlus) -> String {
    let names = names(table);
    let anyone = names.choose(dice).unwrap();
    let mut legal = Vec::new();
    for name in &names {
        let moves = data(table, &format!("{name}: legal"))["legal"].take();
        legal.extend(moves.as_array().unwrap().iter().map(|it| format!("{name}: {}", it.as_str().unwrap())));
    }
    let plays: Vec<&String> = legal.iter().filter(|line| !line.ends_with(": draw")).collect();
    match dice.random_range(0..200) {
        0 => format!("{anyone}: leave"),
        1 => format!("join {anyone}"),
        2 => format!("join P{}", names.len()),
        3 => "deck clear".to_owned(),
        4 => "deck add wild".to_owned(),
        5..20 => format!("{anyone}: uno"),
        20..35 => format!("{anyone}: wait"),
        35..170 if !plays.is_empty() => plays.choose(dice).unwrap().to_string(),
        _ => legal.choose(dice).cloned().unwrap_or("next".to_owned()),
    }
}

fn check_every_moment(set_up: &str, seed: u64) -> Result<(), TestCaseError> {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut played = table(set_up);
    prop_assume!(played.execute("start").is_ok());
    for moment in 0..120 {
        let lines = position(&mut played);
        let mut rebuilt = table(&lines);
        prop_assert_eq!(looks(&mut rebuilt), looks(&mut played), "{}", lines);
        if moment % 40 == 39 {
            // The bots have not seen how it came about, and a saved game must hold it.
            let mut taken_up = table(&lines);
            let bots = names(&played).into_iter().zip(["hard", "medium", "expert:4", "easy"].iter().cycle());
            for (name, kind) in bots {
                let reply = taken_up.execute(&format!("bot {name} {kind}")).unwrap().to_string();
                prop_assert!(!reply.contains("failed"), "{}", reply);
            }
            let loaded = table(&taken_up.saved_game());
            prop_assert_eq!(loaded.game(), taken_up.game());
        }

        let line = any_line(&mut played, &mut dice);
        let [one, other] = [&mut played, &mut rebuilt].map(|table| json!(table.execute(&line)).to_string());
        if !["refilled", "shuffled", "round-started"].iter().any(|event| one.contains(event)) {
            prop_assert_eq!(other, one, "{}{}", lines, line);
            prop_assert_eq!(position(&mut rebuilt), position(&mut played), "{}{}", lines, line);
        }
    }
    Ok(())
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 0, ..seeded(60) })]

    #[test]
    fn the_lines_rebuild_every_moment_under_any_rules((rules, players) in any_table(), seed: u64) {
        check_every_moment(&setup_script(&rules, players, seed), seed)?;
    }

    #[test]
    fn the_lines_rebuild_every_moment_with_any_box((set_up, ..) in any_table_with_a_box(), seed: u64) {
        check_every_moment(&set_up, seed)?;
    }

    #[test]
    fn no_details_make_a_game_that_cannot_go_on(
        set in prop::sample::select(&["official", "party", "no-mercy", "official\nset multiples on\nset places on"][..]),
        details in prop::sample::subsequence(&DETAILS[..], 1..4),
    ) {
        for top in ["red 3", "red +2", "wild +4"] {
            let mut table = table(&format!("rules {set}\nplayers Ann Bob Cy\nhand Ann = red 5\nhand Bob = blue 3, red 1"));
            details.iter().chain([&&*format!("top = {top}")]).for_each(|line| drop(table.execute(line)));
            match table.execute("start") {
                Ok(_) if table.game().unwrap().phase() == Phase::MatchOver => {}
                Ok(_) => {
                    table.execute("auto").unwrap();
                    prop_assert_eq!(table.game().unwrap().phase(), Phase::MatchOver);
                }
                Err(error) => prop_assert!(matches!(error.code(), Code::BadPosition | Code::CannotDeal)),
            }
        }
    }
}

const DETAILS: [&str; 24] = [
    "turn = Bob",
    "direction = reversed",
    "color = red",
    "discards = green 1, wild",
    "drawn = red 1",
    "pending = 2",
    "pending = 65535",
    "stacked = blue +2",
    "suspect = Ann",
    "covered = red",
    "exposed = Ann",
    "called = Bob",
    "stuck = Ann Bob Cy",
    "after-color = draw",
    "phase = more",
    "phase = round-over",
    "round = 1000",
    "turns = 2000000000",
    "places = Cy",
    "places = Cy Cy Cy Cy Cy Cy Cy Cy Cy Cy Cy",
    "knocked-out = Cy",
    "left = Cy",
    "left = Ann Bob Cy",
    "deck =",
];

#[test]
fn no_player_sees_a_position_or_checks_anothers_cards() {
    let mut table = table(DEALT);
    for line in ["Bob: position", r#"{"as":"Bob","command":"position"}"#, "Bob: expect hand Ann = red 5"] {
        assert_eq!(table.execute(line).unwrap_err().code(), Code::NotAllowed, "{line}");
    }
    let error = table.execute("Bob: expect legal = draw").unwrap_err();
    assert_eq!(error.to_string(), "expected `legal = draw`, but the game has `legal = none`");
    table.execute("view public").unwrap();
    assert_eq!(data(&mut table, "position")["peek"], true);
}

#[test]
fn a_wrong_move_in_a_list_is_pointed_at() {
    let mut table = table(DEALT);
    for (line, code) in
        [("expect legal = r5, bleu 9, draw", Code::BadCard), ("expect legal = r5, state, draw", Code::Syntax)]
    {
        let error = table.execute(line).unwrap_err();
        assert_eq!((error.code(), error.column()), (code, 20), "{error}");
    }
    assert_eq!(table.execute("expect legal = catch Di, draw").unwrap_err().column(), 22);
}

#[test]
fn a_position_that_no_line_could_hold_is_refused() {
    let word = "a".repeat(40);
    let mut table =
        table(&format!("define wild {word} = nothing\ncopies wild {word} = 140\nplayers Ann Bob Cy\nstart"));
    assert_eq!(table.execute("position").unwrap_err().code(), Code::Limit);
}

//! Saving, loading and undoing.

use proptest::prelude::*;
use proptest::sample::Index;
use serde_json::Value;
use uno::{Game, Phase, Table};

use crate::support::{DEALT, any_table, any_table_with_a_box, data, seeded, setup_script, table};

/// All that can be told of a table, the order of the deck and its generator included.
fn whole(table: &mut Table) -> (String, Option<Game>, [Value; 3]) {
    (
        table.saved_game(),
        table.game().cloned(),
        ["state", "deck show", "log 9999"].map(|look| data(table, look)),
    )
}

/// Some command that a human at this table might give now.
fn some_command(table: &mut Table, choice: Index) -> String {
    let mut commands: Vec<String> = match table.game().map(Game::phase) {
        None => vec![
            "start".into(),
            "start".into(),
            "dealer draw".into(),
            "score P0 = 7".into(),
            "hand P0 = red 1".into(),
        ],
        Some(Phase::RoundOver) => vec!["next".into(); 9],
        Some(Phase::MatchOver) => vec!["new".into(), "reset".into()],
        Some(_) => serde_json::from_value(data(table, "legal")["legal"].take()).unwrap(),
    };
    if choice.index(97) < 9 || commands.is_empty() {
        commands = [
            "wait",
            "uno",
            "deck shuffle",
            "deck add wild",
            "deck remove 0",
            "P1: leave",
            "bot P1 random",
            "join P1",
            "join Late",
            "rename P0 First",
        ]
        .map(String::from)
        .into();
    }
    choice.get(&commands).clone()
}

fn check_load_and_undo(set_up: String, players: usize, choices: Vec<Index>) -> Result<(), TestCaseError> {
    let bots: String =
        (2..players).map(|seat| format!("bot P{seat} {}\n", ["hard", "random", "easy"][seat % 3])).collect();
    let script = set_up + &bots;
    // `steady` is never saved, loaded or undone; `table` must keep up with it all the same.
    let (mut steady, mut table) = (table(&script), table(&script));
    for (step, choice) in choices.into_iter().enumerate() {
        let (before, command) = (whole(&mut steady), some_command(&mut steady, choice));
        if steady.execute(&command).is_err() || whole(&mut steady) == before {
            continue;
        }
        table.execute(&command).unwrap();
        if step % 3 == 0 {
            table.execute("save game replace").unwrap();
            table.execute("load game").unwrap();
            prop_assert_eq!(whole(&mut table), whole(&mut steady), "load after {}", command);
        } else {
            table.execute("undo").unwrap();
            prop_assert_eq!(whole(&mut table), before, "undo of {}", command);
            table.execute(&command).unwrap();
        }
        prop_assert_eq!(whole(&mut table), whole(&mut steady), "after {}", command);
    }
    Ok(())
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn load_and_undo_are_exact_at_any_point((rules, players) in any_table(), seed: u64, choices in prop::collection::vec(any::<Index>(), 50)) {
        check_load_and_undo(setup_script(&rules, players, seed), players, choices)?;
    }

    #[test]
    fn so_they_are_with_any_box((set_up, _, players) in any_table_with_a_box(), choices in prop::collection::vec(any::<Index>(), 50)) {
        check_load_and_undo(set_up, players, choices)?;
    }
}

#[test]
fn a_game_loads_whatever_rules_were_chosen_after_someone_joined() {
    let crowd = "rules official\nplayers A B C D E F G H I\nbot B random\nscore C = 7\ndealer D\njoin J\n";
    for script in [
        "players A B C\njoin D\nset teams on\nstart".to_owned(),
        "set teams on\nplayers A B C\njoin D\nstart\n! (bad-table) join E".to_owned(),
        format!("{crowd}kick A\nrules classic\n! (bad-table) join K\nstart"),
        format!("{crowd}rules simple"),
    ] {
        let mut table = table(&script);
        let before = whole(&mut table);
        table.execute("save game").unwrap();
        table.execute("load game").unwrap();
        assert_eq!(whole(&mut table), before, "{script}");
    }
}

/// Words of the language, cards, and text that needs quoting or that an editor would change.
const AWKWARD_NAMES: &[&str] = &[
    "With",
    "with",
    "uno",
    "UNO",
    "swap",
    "draw",
    "none",
    "all",
    "play",
    "red",
    "r5",
    "wild",
    "hands",
    "and",
    "7",
    "-",
    "a b",
    " a",
    "#",
    "!",
    "{",
    "a:b",
    "x: leave",
    "\"",
    "\\",
    ",",
    "=",
    "“q”",
    "«q»",
    "O’Neil",
    "e\u{301}",
    "\u{338}",
    "ẞ",
    "ß",
    "ı",
    "\u{feff}a",
    "a\u{a0}b",
    "李雷",
    "🃏",
];

fn quoted(name: &str) -> String {
    format!("\"{}\"", name.replace('\\', "\\\\").replace('"', "\\\""))
}

/// Some command for a table of `names`, which it may well refuse.
fn any_command(table: &mut Table, names: &[String], choice: Index, other: Index) -> String {
    let name = other.get(names);
    let seat = table.game().and_then(Game::to_ask).filter(|_| choice.index(101) > 5);
    let Some(seat) = seat else {
        let commands = [
            "start".to_owned(),
            "next".to_owned(),
            format!("dealer {name}"),
            format!("score {name} = 3"),
            format!("hand {name} = red 7, red 1"),
            format!("bot {name} random"),
            format!("human {name}"),
            format!("{name}: uno"),
            format!("{name}: leave"),
            format!("join {name}"),
            format!("rename {name} Renamed"),
            format!("rename Renamed {name}"),
        ];
        return choice.get(&commands).clone();
    };
    let speaker = quoted(&table.players().nth(seat.index()).unwrap().name);
    let legal: Vec<String> =
        serde_json::from_value(data(table, &format!("{speaker}: legal"))["legal"].take()).unwrap();
    let action = choice.get(&legal);
    // The call goes first, where it cannot be taken for a name.
    format!("{speaker}: {}{action}", if action.starts_with("play") { "uno " } else { "" })
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn every_table_that_can_be_reached_loads_equal(
        (mut rules, players) in any_table(),
        seed: u64,
        names in prop::collection::vec(prop_oneof![4 => prop::sample::select(AWKWARD_NAMES).prop_map(str::to_owned), 1 => "\\PC{1,6}"], 10),
        choices in prop::collection::vec(any::<(Index, Index)>(), 60),
    ) {
        rules.seven_zero = uno::rules::SevenZero::On;
        rules.hand_size = rules.hand_size.min(3);
        let mut table = table(&setup_script(&rules, players, seed));
        let names: Vec<_> = names[..players].iter().map(|name| quoted(name)).collect();
        prop_assume!(table.execute(&format!("players {}", names.join(" "))).is_ok());
        for (choice, other) in choices {
            let command = any_command(&mut table, &names, choice, other);
            let _ = table.execute(&command);
        }
        let before = whole(&mut table);
        table.execute("save game").unwrap();
        table.execute("load game").unwrap();
        prop_assert_eq!(whole(&mut table), before);
    }
}

#[test]
fn with_is_a_word_or_a_name_as_the_table_has_it() {
    let cases = [
        ("With Cy", "swap With uno", "swap \"With\" uno"),
        ("With Cy", "swap with uno", "swap \"With\" uno"),
        ("With Cy", "swap With", "swap With"),
        ("With Cy", "swap with Cy", "swap Cy"),
        ("Uno Cy", "swap with uno", "swap Uno"),
        ("With Uno", "swap with uno", "swap Uno"),
        ("With Uno", "swap With uno", "swap \"With\" uno"),
    ];
    for (others, typed, saved) in cases {
        let table = table(&format!(
            "rules party\nplayers Ann {others}\nhand Ann = r7, b2\ntop = r3\nstart\nr7 {typed}"
        ));
        assert!(table.saved_game().contains(&format!("Ann: play red 7 {saved}\n")), "{others}: {typed}");
    }
}

#[test]
fn the_longest_lists_of_cards_are_saved_within_the_limit_on_a_line() {
    let name = "𝒜".repeat(40);
    let cards = ["yr"; 255].join(",");
    let deck = format!("players {name} Bob Cy\ndeck clear\n{}", "deck add yr\n".repeat(255));
    let mut table = table(&format!("{deck}deck stack {cards}\nhand {name} = {cards}"));
    let before = whole(&mut table);
    assert!(before.0.lines().all(|line| line.len() <= 4096));
    table.execute("save game").unwrap();
    table.execute("load game").unwrap();
    assert_eq!(whole(&mut table), before);
}

#[test]
fn the_longest_lists_of_any_box_are_saved_within_the_limit_on_a_line() {
    for (set, card) in
        [("no-mercy", "yellow discard-all"), ("no-mercy", "wild reverse +4"), ("flip", "yellow reverse")]
    {
        let mut table = table(&format!("rules {set}\nplayers Ann Bob"));
        let deck: Vec<String> =
            serde_json::from_value(data(&mut table, "deck show")["cards"].take()).unwrap();
        let whole_card = deck.iter().find(|whole| whole.starts_with(card)).unwrap();
        table.execute("deck clear").unwrap();
        (0..255).for_each(|_| drop(table.execute(&format!("deck add {whole_card}")).unwrap()));
        let cards = vec![card; 200].join(",");
        table.execute(&format!("hand Ann = {cards}")).unwrap();
        let before = whole(&mut table);
        assert!(before.0.lines().all(|line| line.len() <= 4096), "{card}");
        table.execute("save game").unwrap();
        table.execute("load game").unwrap();
        assert_eq!(whole(&mut table), before);
    }
}

#[test]
fn a_name_is_found_in_any_letter_case() {
    let mut table = table("players straße Işık ΟΔΥΣΣΕΥΣ");
    for (typed, name) in
        [("STRASSE", "straße"), ("STRAẞE", "straße"), ("IŞIK", "Işık"), ("οδυσσευς", "ΟΔΥΣΣΕΥΣ")]
    {
        assert_eq!(data(&mut table, &format!("hand {typed}"))["player"], name);
    }
}

#[test]
fn undo_after_a_load_takes_back_a_move_and_the_replies_to_it() {
    let mut table = table(&format!("{DEALT}bot Bob basic\nbot Cy basic"));
    let before = whole(&mut table);
    for line in ["r5", "save game", "reset", "load game", "undo"] {
        table.execute(line).unwrap();
    }
    assert_eq!(whole(&mut table), before);
}

#[test]
fn a_name_never_becomes_a_command_in_a_saved_game() {
    let mut table = table(r##"players "draw" "a\" # \\" "x: leave" "“q”" uno"##);
    for line in ["dealer \"draw\"", "start", "draw", "save game"] {
        table.execute(line).unwrap();
    }
    let before = whole(&mut table);
    table.execute("load game").unwrap();
    assert_eq!(whole(&mut table), before);
}

#[test]
fn a_long_list_is_saved_in_full_while_it_fits_a_line() {
    let cards = ["yellow reverse"; 100].join(", ");
    let table = table(&format!("{}deck stack {cards}", "deck add yr\n".repeat(100)));
    assert!(table.saved_game().contains(&format!("deck stack {cards}\n")));
}

//! Tables and rules for tests of any kind.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::Value;
use uno::rules::{RuleOption, Values};
use uno::{RuleSet, Rules, Table};

/// Ann is on turn, with a card that fits and one that does not.
pub const DEALT: &str =
    "players Ann Bob Cy\nhand Ann = red 5, blue 9, wild\nhand Bob = green 1, green 2\ntop = red 3\nstart\n";

/// A table that has accepted every line of `script`.
#[track_caller]
pub fn table(script: &str) -> Table {
    let mut table = Table::new(RuleSet::Classic, Some(0)).in_memory();
    for line in script.lines() {
        if let Err(error) = table.execute(line) {
            panic!("{line}: {error}");
        }
    }
    table
}

/// The `data` of the reply to `line`.
#[track_caller]
pub fn data(table: &mut Table, line: &str) -> Value {
    serde_json::to_value(table.execute(line).unwrap()).unwrap()["data"].take()
}

/// The same cases on every run.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Any mix of options, and 2 to 10 players who can be dealt to under it.
pub fn any_table() -> impl Strategy<Value = (Rules, usize)> {
    let value = |option: &RuleOption| match (option.values(), option.name()) {
        (Values::Words(words), _) => {
            prop::sample::select(words).prop_map(|(word, _)| word.to_owned()).boxed()
        }
        (_, "target") => prop::sample::select(&["0", "40", "150"][..]).prop_map(str::to_owned).boxed(),
        (_, "mercy") => prop::sample::select(&["0", "0", "3", "9", "25"][..]).prop_map(str::to_owned).boxed(),
        (_, "rounds") => prop::sample::select(&["0", "0", "1", "2"][..]).prop_map(str::to_owned).boxed(),
        (_, "turn-limit") => {
            prop::sample::select(&["3", "300", "300", "300"][..]).prop_map(str::to_owned).boxed()
        }
        (Values::Range(low, high), _) => (low..=high).prop_map(|number| number.to_string()).boxed(),
        (values, _) => unreachable!("{values} is a new kind of value"),
    };
    let values: Vec<_> = RuleOption::ALL.iter().map(value).collect();
    (values, 2..=10_usize).prop_filter_map("too few cards", |(values, players)| {
        let mut rules = Rules::new(RuleSet::Official);
        RuleOption::ALL
            .iter()
            .zip(values)
            .for_each(|(option, value)| rules.set(option.name(), &value).unwrap());
        rules.teams &= players >= 4 && players % 2 == 0 && rules.scoring == uno::rules::Scoring::Winner;
        if rules.teams {
            rules.places = false;
            rules.mercy = 0;
        }
        rules.hand_size = rules.hand_size.min(((rules.deck().len() - 1) / players) as u32);
        (rules.hand_size > 0).then_some((rules, players))
    })
}

/// The commands that set up `rules` for players called P0, P1 and so on.
pub fn setup_script(rules: &Rules, players: usize, seed: u64) -> String {
    let options: String =
        rules.changes().map(|option| format!("set {} {}\n", option.name(), option.get(rules))).collect();
    let names: Vec<_> = (0..players).map(|seat| format!("P{seat}")).collect();
    format!("rules {}\n{options}seed {seed}\nplayers {}\n", rules.base, names.join(" "))
}

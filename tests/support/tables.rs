//! Tables and rules for tests of any kind.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use serde_json::Value;
use uno::rules::{CardSet, RuleOption, Values};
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

/// Commands that change a box in any way, some of which are refused. The names are hard to tell from other words.
pub fn any_box() -> impl Strategy<Value = Vec<String>> {
    const OWN: [&str; 12] = [
        "rain",
        "ain",
        "wild rain",
        "skip-two",
        "wild card-shark",
        "wild red-dot",
        "wild whirl",
        "wild-thing",
        "буря",
        "wild 嵐",
        "wild तूफ़ान",
        "wild miss-two",
    ];
    const BUILT_IN: [&str; 16] = [
        "0",
        "7",
        "skip",
        "reverse",
        "+2",
        "+4",
        "skip-all",
        "discard-all",
        "wild",
        "wild +4",
        "wild swap",
        "wild shuffle",
        "wild +10",
        "wild reverse +4",
        "wild roulette",
        "wild +6",
    ];
    const FIRST: [&str; 9] = [
        "reverse",
        "others draw N",
        "target draws N",
        "you draw N",
        "swap",
        "rotate",
        "shuffle",
        "discard color",
        "nothing",
    ];
    const LAST: [&str; 5] = ["next draws N", "next draws until color", "skip", "skip N", "again"];
    let effect = |forms: &'static [&str]| {
        (select(forms), select(&["1", "1", "2", "3", "20"][..]))
            .prop_map(|(form, count)| form.replace('N', count))
    };
    let own = (select(&OWN[..]), vec(effect(&FIRST), 0..4), prop::option::of(effect(&LAST)), 0..6, 0..=1000);
    let own = own.prop_map(|(kind, first, last, copies, points)| {
        let effects = first.into_iter().chain(last).collect::<Vec<_>>().join(" then ");
        format!("define {kind} = {effects}\ncopies {kind} = {copies}\npoints {kind} = {points}")
    });
    let built_in =
        (select(&BUILT_IN[..]), 0..5).prop_map(|(kind, copies)| format!("copies {kind} = {copies}"));
    (vec(own, 1..7), vec(built_in, 0..5), 0..8).prop_map(|(own, built_in, chance)| {
        let mut lines: Vec<String> =
            own.iter().chain(&built_in).flat_map(|text| text.lines()).map(String::from).collect();
        // One box in eight has no colours.
        if chance == 0 {
            lines.retain(|line| line.split(' ').nth(1) == Some("wild"));
            let colored = ["1", "2", "3", "4", "5", "6", "8", "9"].iter().chain(&BUILT_IN[..8]);
            lines.extend(
                colored.map(|kind| format!("copies {kind} = 0")).chain(["copies wild = 50".to_owned()]),
            );
        }
        lines
    })
}

/// The set-up of a table with a box of its own that can be dealt, its rules, and its number of players.
pub fn any_table_with_a_box() -> impl Strategy<Value = (String, Rules, usize)> {
    (any_table(), any_box(), any::<u64>()).prop_filter_map(
        "no deal",
        |((mut rules, players), lines, seed)| {
            if rules.cards == CardSet::Flip {
                rules.cards = CardSet::Standard;
            }
            let mut script = setup_script(&rules, players, seed);
            let mut table = table(&script);
            script.extend(
                lines.iter().filter(|line| table.execute(line).is_ok()).map(|line| format!("{line}\n")),
            );
            table.execute("start").ok()?;
            Some((script, *table.game()?.rules(), players))
        },
    )
}

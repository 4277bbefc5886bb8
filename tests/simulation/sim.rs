//! `uno sim` and `uno bench`.

use serde_json::{Value, json};
use uno::{Event, Phase};

use crate::support::{Sandbox, data, table};

fn sim(flags: &str) -> Value {
    Sandbox::new().run(&format!("sim --json {flags}")).json()
}

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

/// Whether `reference` is within twice the reach of a 95% interval: about four standard errors.
#[track_caller]
fn assert_near(estimate: &Value, reference: f64) {
    let (low, high) = (number(&estimate["low"]), number(&estimate["high"]));
    assert!(((low + high) / 2.0 - reference).abs() < high - low, "{reference} against {estimate}");
}

#[test]
fn the_means_are_those_of_an_independent_simulator() {
    let references = [
        (2, [36.32, 27.15, 45.46], &[0.5045, 0.4955][..]),
        (3, [37.80, 25.26, 77.57], &[0.3408, 0.3321, 0.3271]),
        (4, [41.61, 26.34, 117.24], &[0.2596, 0.2533, 0.2442, 0.2429]),
        (9, [66.83, 39.02, 331.25], &[0.1222]),
    ];
    for (players, means, shares) in references {
        let result =
            sim(&format!("--rules official --games 100000 --bots {}", vec!["random"; players].join(",")));
        ["played", "drawn", "points"]
            .into_iter()
            .zip(means)
            .for_each(|(name, mean)| assert_near(&result["means"][name], mean));
        shares.iter().enumerate().for_each(|(seat, &share)| assert_near(&result["seats"][seat], share));
    }
    let simple = sim("--rules simple --games 100000");
    assert_near(&simple["means"]["turns"], 25.84);
    [0.406, 0.330, 0.264]
        .into_iter()
        .enumerate()
        .for_each(|(seat, share)| assert_near(&simple["seats"][seat], share));
}

#[test]
fn the_bytes_are_the_same_for_any_thread_count() {
    for flags in [
        "",
        "--json",
        "--csv",
        "--versus stacking=any",
        "--versus stacking=any --csv",
        "--sweep stacking=off,any --sweep players=3..4 --json",
        "--matches --set target=100",
        "--until-decided --bots hard,random,hard,random",
    ] {
        let bots = if flags.contains("--bots") { "" } else { "--bots easy,basic,random --rotate" };
        let [one, three] = [1, 3].map(|threads| {
            Sandbox::new().run(&format!("sim --games 300 --threads {threads} {bots} {flags}"))
        });
        assert!(one.code == 0 && !one.stdout.is_empty(), "{one:?}");
        assert_eq!(one.stdout, three.stdout, "{flags}");
    }
}

#[test]
fn a_split_run_adds_up() {
    let [whole, first, second] = ["1000", "333", "667 --start 333"]
        .map(|games| sim(&format!("--bots basic,random,simple --rotate --games {games}")));
    for field in ["/totals/turns", "/totals/points", "/bots/0/wins", "/seats/2/wins"] {
        let read = |result: &Value| result.pointer(field).unwrap().as_u64().unwrap();
        assert_eq!(read(&whole), read(&first) + read(&second), "{field}");
    }
}

#[test]
fn a_recorded_game_replays_to_the_same_end() {
    let sandbox = Sandbox::new();
    for (flags, fact) in [
        ("--rules party --set extra-wilds=both", "winner"),
        ("--matches --set scoring=elimination --set target=100", "champion"),
    ] {
        let call = format!("sim --bots basic,random,simple --rotate --games 20 --start 5 --csv {flags}");
        let rows = sandbox.run(&format!("{call} --record games")).stdout;
        // Recording takes the general path, and its absence the fast one.
        assert_eq!((rows.lines().count(), &rows), (21, &sandbox.run(&call).stdout));
        for row in rows.lines().skip(1).map(|row| row.split(',').collect::<Vec<_>>()) {
            let mut table = table(&sandbox.read(&format!("games/game-{}.uno", row[0])));
            assert_eq!(data(&mut table, "state")[fact], row[2]);
            assert_eq!(
                data(&mut table, "log 99999").to_string().matches("\"played\"").count().to_string(),
                row[4]
            );
        }
    }
}

#[test]
fn the_lengths_are_those_of_the_rows() {
    let rows = Sandbox::new().run("sim --games 1000 --csv").stdout;
    let mut turns: Vec<u64> =
        rows.lines().skip(1).map(|row| row.split(',').nth(3).unwrap().parse().unwrap()).collect();
    turns.sort_unstable();
    let result = sim("--games 1000");
    assert_eq!(result["length"], json!({"median": turns[499], "p99": turns[989], "longest": turns[999]}));
    let bars: Vec<_> =
        turns.chunk_by(u64::eq).map(|alike| json!({"turns": alike[0], "games": alike.len()})).collect();
    assert_eq!(result["histogram"], json!(bars));
    let mean = turns.iter().sum::<u64>() as f64 / 1000.0;
    let variance = turns.iter().map(|&turns| (turns as f64 - mean).powi(2)).sum::<f64>() / 999.0;
    assert!((number(&result["means"]["turns"]["sd"]) - variance.sqrt()).abs() < 1e-9);
}

#[test]
fn stacks_challenges_catches_and_knockouts_are_those_of_the_log() {
    let sandbox = Sandbox::new();
    let call = "sim --json --rules party --set four=challenge --set mercy=14 --set deflect=on --bots easy*2,expert:0*2 --games 60 --record games";
    let totals = sandbox.run(call).json()["totals"].take();
    let mut counted = [0; 4];
    for game in 0..60 {
        let mut replay = table("");
        for line in sandbox.read(&format!("games/game-{game}.uno")).lines() {
            let is_threatened = replay.game().is_some_and(|game| game.phase() == Phase::Penalty);
            for (event, _) in replay.execute(line).unwrap().events() {
                match event {
                    Event::Played { .. } if is_threatened => counted[0] += 1,
                    Event::Challenged { .. } => counted[1] += 1,
                    Event::Caught { .. } => counted[2] += 1,
                    Event::KnockedOut { .. } => counted[3] += 1,
                    _ => {}
                }
            }
        }
    }
    assert!(counted.iter().all(|&count| count > 0), "{counted:?}");
    assert_eq!(
        ["stacks", "challenges", "catches", "knockouts"].map(|name| totals[name].as_u64().unwrap()),
        counted
    );
}

#[test]
fn a_star_repeats_a_bot() {
    assert_eq!(
        sim("--games 50 --bots basic,random*2,basic*1"),
        sim("--games 50 --bots basic,random,random,basic")
    );
}

#[test]
fn versus_has_a_row_for_each_game_of_a_seed() {
    let rows = |flags: &str| Sandbox::new().run(&format!("sim --games 40 --csv {flags}")).stdout;
    let [paired, base, variant] = ["--versus stacking=any", "", "--set stacking=any"].map(rows);
    let pairs = base.lines().zip(variant.lines()).skip(1);
    let expected: String = pairs.map(|(base, variant)| format!("{base},base\n{variant},variant\n")).collect();
    assert_eq!(paired, format!("{},arm\n{expected}", base.lines().next().unwrap()));
}

#[test]
fn versus_tells_equal_bots_apart() {
    let text = Sandbox::new().run("sim --games 40 --versus stacking=any --bots random,basic,random").stdout;
    let names: Vec<_> = text.lines().filter_map(|line| Some(line.split_once(" wins %")?.0)).collect();
    assert_eq!(names[..3], ["random 1", "basic", "random 2"]);
}

#[test]
fn versus_gives_the_difference_of_two_runs() {
    let (result, variant) =
        (sim("--games 5000 --versus draw=until-playable"), sim("--games 5000 --set draw=until-playable"));
    assert_eq!(result["versus"]["result"]["totals"], variant["totals"]);
    let gap = &result["versus"]["differences"]["drawn"];
    assert!(
        (number(&gap["mean"]) - number(&variant["means"]["drawn"]["mean"])
            + number(&result["means"]["drawn"]["mean"]))
        .abs()
            < 1e-9
    );
    assert!(number(&gap["low"]) > 0.0);
    let same = sim("--games 500 --versus turn-limit=9999");
    assert_eq!(same["versus"]["differences"]["turns"]["high"], 0.0);
}

#[test]
fn a_sequential_test_stops_with_a_verdict() {
    let decision = |flags: &str| sim(&format!("--rules official --until-decided {flags}"))["decision"].take();
    assert_eq!(decision("--bots random,basic")["better"], "basic");
    assert_eq!(decision("--bots basic,basic --margin 0.05")["verdict"], "level");
    assert_eq!(decision("--bots basic,basic --games 10")["verdict"], "undecided");
}

#[test]
fn a_sequential_test_gives_up_when_no_one_wins() {
    let run =
        Sandbox::new().run("sim --rules official --set turn-limit=1 --bots basic,random --until-decided");
    assert!(
        run.stdout.starts_with("1000 rounds") && run.stdout.contains("Undecided: neither bot won"),
        "{run:?}"
    );
}

#[test]
fn a_sequential_test_sets_team_against_team() {
    let flags = "--rules official --set teams=on --until-decided --bots";
    assert_eq!(sim(&format!("{flags} basic,random,basic,random"))["decision"]["better"], "basic");
    Sandbox::new()
        .run(&format!("sim {flags} basic,basic,random,random"))
        .assert_failed(2, "partners win together");
}

#[test]
fn a_few_games_get_wide_intervals_or_none() {
    let one = Sandbox::new().run("sim --games 1").stdout;
    assert!(one.contains("64.00   too few games"), "{one}");
    assert!(sim("--games 1 --versus stacking=any")["versus"]["differences"]["turns"]["low"].is_null());
    // The two games take 64 and 92 turns.
    let turns = sim("--games 2")["means"]["turns"].take();
    assert_eq!(
        [&turns["low"], &turns["mean"], &turns["high"]].map(|value| number(value).round()),
        [0.0, 78.0, 256.0]
    );
}

#[test]
fn a_wrong_call_says_why() {
    let cases = [
        ("--bots random,random", "classic rules seat 3 to 9"),
        ("--bots random,randon,basic", "did you mean `random`"),
        ("--bots random*0,basic*3", "a number of seats from 1 to 10"),
        ("--bots random*99999999999999999999", "a number of seats"),
        ("--bots random*9,basic*9", "not 18"),
        ("--set stacking=lots", "off, same, any, twos or up"),
        ("--set stackin=any", "did you mean `stacking`"),
        ("--set stacking", "OPTION=VALUE"),
        ("--versus teams=on --bots basic,basic,basic", "teams need"),
        ("--until-decided --bots basic,random,random", "two bots"),
        ("--bot =1+1=x", "cannot name a bot"),
        ("--json --csv", "choose one"),
        ("--versus stacking=same --versus Stacking=any", "gives `stacking` two values"),
    ];
    cases
        .into_iter()
        .for_each(|(flags, message)| Sandbox::new().run(&format!("sim {flags}")).assert_failed(2, message));
}

#[test]
#[cfg(unix)]
fn ctrl_c_prints_the_result_so_far() {
    use std::process::Stdio;
    let sandbox = Sandbox::new();
    let call = "sim --games 1000000000 --json --threads 1 --record games";
    let child = sandbox.command(call).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    crate::support::wait_until(|| sandbox.path("games/game-20.uno").exists());
    rustix::process::kill_process(rustix::process::Pid::from_child(&child), rustix::process::Signal::INT)
        .unwrap();
    let output = child.wait_with_output().unwrap();
    let partial: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!((output.status.code(), &partial), (Some(130), &sim(&format!("--games {}", partial["games"]))));
}

/// The checksums of the simulations pin the cards that seeds deal and the play of the baseline bots.
#[test]
fn the_benchmarks_compute_what_they_always_have() {
    let rows = Sandbox::new().run("bench --size 2000 --json").json_lines();
    let checksums: Vec<_> = rows.iter().map(|row| row["checksum"].as_str().unwrap()).collect();
    assert_eq!(
        checksums[..4],
        ["adb99debf5d05ba0", "e2e12b2a0122c344", "9c713b43aa1835e0", "7b76ff3a02c8bece",]
    );
    assert_eq!(rows[4]["unit"], "commands/s");
}

#[test]
fn an_option_that_does_nothing_is_not_compared() {
    let sandbox = Sandbox::new();
    for (flags, cause) in [
        ("--rules official --versus copies=6", "only under `cards numbers`"),
        ("--rules party --versus stacking=same", "have `stacking same` already"),
        ("--versus deflect=on", "only with `stacking`"),
        ("--rules simple --versus stacking=any", "no draw cards"),
        ("--rules simple --versus seven-zero=on", "lacks the number"),
        ("--rules flip --versus extra-wilds=both", "no extra wilds"),
        ("--versus target=100", "add `--matches`"),
        ("--sweep ranks=3..5 --sweep players=3,4", "sweeping `ranks` would change nothing"),
    ] {
        sandbox.run(&format!("sim --games 9 {flags}")).assert_failed(2, cause);
    }
    for flags in
        ["--versus cards=numbers --versus copies=6", "--sweep stacking=off,same --sweep deflect=off,on"]
    {
        assert_eq!(sandbox.run(&format!("sim --games 9 {flags}")).code, 0, "{flags}");
    }
}

#[test]
#[cfg(unix)]
fn an_outside_bot_meets_a_secret_seed_that_is_printed_with_the_result() {
    let sandbox = Sandbox::new();
    let table =
        format!("sim --games 5 --bot 'mine={} bot basic' --move-time 60000 --bots", crate::support::UNO);
    let run = |flags: &str| sandbox.run(&format!("{table} {flags}"));
    let [one, other] = [(); 2].map(|()| run("mine,hard*2 --json").json());
    assert_ne!(one["seed"], other["seed"]);
    assert_eq!(run(&format!("mine,hard*2 --json --seed {}", one["seed"])).json(), one);
    assert!(run("mine,hard*2 --csv").stderr.contains("; seed "));
    assert_eq!(run("hard*3 --json").json()["seed"], 0);
}

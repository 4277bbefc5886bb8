//! `uno tournament`.

use serde_json::Value;

use crate::support::{Sandbox, UNO};

fn column(result: &Value, field: &str) -> Vec<Value> {
    result["standings"].as_array().unwrap().iter().map(|bot| bot[field].clone()).collect()
}

#[test]
fn bots_are_ranked_alike_on_any_number_of_threads() {
    let sandbox = Sandbox::new();
    let run = |threads: u8| {
        sandbox.run(&format!("tournament --bots random,hard,basic --games 3000 --json --threads {threads}"))
    };
    let result = run(1).json();
    assert_eq!(result, run(16).json());
    assert_eq!(column(&result, "name"), ["hard", "basic", "random"]);
    assert_eq!(column(&result, "games"), [6000; 3]);
    assert!(column(&result, "low")[0].as_f64() > column(&result, "high")[1].as_f64());
}

#[test]
fn a_bot_and_its_copy_tie_exactly_at_any_table_and_are_marked() {
    let sandbox = Sandbox::new();
    for players in [2, 3] {
        let flags =
            format!("--bot 'copy={UNO} bot basic' --move-time 60000 --games 80 --seed 1 --players {players}");
        let run = sandbox.run(&format!("tournament --bots basic,copy {flags}"));
        assert!(run.code == 0 && run.stdout.contains("2= copy       +0  +0 to +0       50.0%"), "{run:?}");
    }
}

#[test]
fn a_bot_that_crashes_hangs_or_cannot_start_loses_and_the_rest_go_on() {
    let sandbox = Sandbox::new();
    let bots = [
        ("dies", "sh -c \"read x; echo ready; read x\""),
        ("hangs", "sh -c \"read x; echo ready; sleep 600\""),
        ("absent", "nowhere"),
    ];
    let flags: String = bots.iter().map(|(name, command)| format!(" --bot '{name}={command}'")).collect();
    let run = sandbox.run(&format!(
        "tournament --bots dies,easy,hangs,absent,random --games 100 --move-time 20 --json{flags}"
    ));
    ["bot dies: ", "bot hangs: time-out", "bot absent: start failure"]
        .iter()
        .for_each(|fault| run.assert_failed(1, fault));
    let result = run.json();
    assert_eq!(column(&result, "games"), [400; 5]);
    assert_eq!(column(&result, "faults")[..2], [0, 0]);
    assert!(column(&result, "wins")[..2].iter().all(|wins| wins.as_u64() > Some(300)), "{result}");
}

#[test]
fn recorded_seats_are_named_after_their_bots() {
    let sandbox = Sandbox::new();
    for _ in 0..2 {
        assert_eq!(
            sandbox.run("tournament --bots easy,expert:2 --players 3 --games 2 --record games").code,
            0
        );
    }
    let game = "games/game-0-expert-2-vs-easy.uno";
    assert!(sandbox.read(game).contains("\nplayers \"expert:2 1\" easy \"expert:2 2\"\n"));
    assert_eq!(sandbox.run(&format!("run {game}")).code, 0);
}

#[test]
fn a_wrong_call_names_its_cause() {
    for (flags, cause) in [
        ("--bots hard", "needs 2 to 200 bots"),
        ("--bots hard,easy,HARD", "`hard` is entered twice"),
        ("--bots hard,easy --rules classic --players 2", "classic rules seat 3 to 9 players, not 2"),
    ] {
        Sandbox::new().run(&format!("tournament {flags}")).assert_failed(2, cause);
    }
}

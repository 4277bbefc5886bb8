//! `uno sim` with boxes and rule sets to compare.

use serde_json::json;

use crate::support::{Sandbox, UNO};

const BOX: &str = "rules official\ndefine wild gift = others draw 2 then target draws 1\ncopies wild gift = 4\n\
    define буря = discard color then skip 2\n";

fn sandbox() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("box.uno", BOX);
    sandbox.write("wild.uno", std::fs::read("scripts/boxes/all-wild.uno").unwrap());
    sandbox
}

#[test]
fn a_set_up_is_compared_with_another_on_the_same_seeds() {
    let sandbox = sandbox();
    let sim = |flags: &str| sandbox.run(&format!("sim --json --games 500 {flags}")).json();
    let (both, alone) = (sim("--rules official --versus-setup box.uno"), sim("--setup box.uno"));
    assert_eq!(alone["rules"]["box"], json!(BOX.lines().skip(1).collect::<Vec<_>>()));
    assert_eq!(both["versus"]["result"]["totals"], alone["totals"]);
    assert!(both["versus"]["differences"]["drawn"]["low"].as_f64().unwrap() > 0.0);
}

#[test]
fn rule_sets_are_compared_and_swept_with_the_other_settings_kept() {
    let sandbox = sandbox();
    let sim = |flags: &str| sandbox.run(&format!("sim --json --games 200 --set jump-in=off {flags}")).json();
    let party = sim("--rules party");
    assert_eq!(sim("--versus rules=party")["versus"]["result"]["totals"], party["totals"]);
    let tables = sim("--sweep stacking=off,same --sweep rules=official,party")["tables"].take();
    assert_eq!(tables[3]["totals"], party["totals"]);
    assert_ne!(tables[1]["totals"], party["totals"]);
}

#[test]
fn a_set_up_that_cannot_be_used_is_refused() {
    let sandbox = sandbox();
    sandbox.write("bad.uno", "rules official\ndefine red = again\n");
    for (flags, cause) in [
        ("--setup bad.uno", "bad.uno:2:8: `red` means something else"),
        ("--setup none.uno", "none.uno"),
        ("--setup box.uno --versus-setup box.uno", "would change nothing"),
        ("--setup box.uno --versus rules=flip", "flip has other cards"),
        ("--sweep rules=official,poker", "cannot be `poker`"),
    ] {
        sandbox.run(&format!("sim {flags}")).assert_failed(2, cause);
    }
}

#[test]
fn an_outside_bot_is_told_the_kinds_and_plays_as_it_would_inside() {
    let sandbox = sandbox();
    sandbox.write("bot.sh", format!("tee heard | {UNO} bot medium"));
    for file in ["wild.uno", "box.uno"] {
        let games = |bot: &str| {
            let flags = "--seed 0 --games 30 --threads 1 --json --move-time 20000 --bot 'piped=sh bot.sh'";
            sandbox.run(&format!("sim --setup {file} {flags} --bots {bot},basic,easy")).json()["totals"]["drawn"].as_u64().unwrap()
        };
        assert_eq!(games("piped"), games("medium"));
    }
    let hello: serde_json::Value =
        serde_json::from_str(sandbox.read("heard").lines().next().unwrap()).unwrap();
    assert_eq!(hello["kinds"][16]["effects"], json!(["discard color", "skip 2"]));
}

//! The prompt in other languages.

use serde_json::json;
use uno::{RuleSet, Table};

use crate::support::pseudo::{assert_no_english, codes_besides, events_besides, tour};
use crate::support::terminal::{Terminal, answer, assert_shows};
use crate::support::{DEALT, INIT, Sandbox};

fn greeting(sandbox: &Sandbox, system: &str, arguments: &str) -> (Terminal, String) {
    let mut command = sandbox.command(arguments);
    command.env_remove("LANGUAGE").env_remove("LC_MESSAGES").env_remove("LANG").env("LC_ALL", system);
    Terminal::start(command)
}

#[test]
fn the_language_is_the_flags_or_else_the_remembered_one_or_else_the_systems() {
    let sandbox = Sandbox::new();
    assert_shows(&greeting(&sandbox, "fi_FI.UTF-8", "").1, "Welcome");
    let (mut terminal, opening) = greeting(&sandbox, "es_MX.UTF-8", "");
    assert_shows(&opening, "`ayuda`");
    terminal.enter("remember");
    assert!(!sandbox.read(INIT).contains("language"));
    terminal.enter("idioma de");
    terminal.enter("remember");
    assert_shows(&greeting(&sandbox, "es_MX.UTF-8", "").1, "`hilfe`");
    assert_shows(&greeting(&sandbox, "es_MX.UTF-8", "--language fr").1, "`aide`");
    sandbox.run("--language xx").assert_failed(2, "there is no language `xx`");
}

#[test]
fn a_script_is_in_english_whatever_the_system_speaks() {
    let sandbox = Sandbox::new();
    sandbox.write("game.uno", DEALT);
    let output = sandbox.command("run game.uno").env("LANGUAGE", "es").output().unwrap();
    assert_shows(&String::from_utf8_lossy(&output.stdout), "It is Ann's turn.");
}

#[test]
fn a_family_is_seated_and_a_golden_test_is_written_in_spanish() {
    let sandbox = Sandbox::new();
    let (mut terminal, _) = Terminal::seeded(&sandbox, "--language es");
    assert_shows(&terminal.enter("jugadores Mamá, Abuela y Zoë"), "Mamá, Abuela y Zoë.");
    assert_shows(&terminal.enter("players Mamá, Abuela y Zoë"), "Mamá, Abuela y Zoë.");
    assert_shows(&terminal.enter("ayudda"), "`ayuda`");
    terminal.press("cargar con\t");
    assert_shows(&terminal.enter(""), "config/");
    terminal.press("ayu\t");
    assert_shows(&terminal.enter("robar"), "ayuda");
    assert!(!terminal.enter("renombrar Zoë a Sol").contains("sol"));
    terminal.enter("start");
    terminal.enter("golden family");
    assert_shows(&sandbox.read("family.out"), "Players: Mamá, Abuela and Zoë.");
}

#[test]
fn no_english_shows_at_the_prompt() {
    let sandbox = Sandbox::new();
    let (mut terminal, mut shown) = Terminal::seeded(&sandbox, "--language en-XA");
    let lines = "pace 0;draw;new;hand;state;hint;red;wild;xyzzy;log;score;draw;undo;stats;forward;retry;resume;auto;review;\
                 retry 9;help draw;help wild;help bots;next;new flip;draw;undo 2;sort number;remember;golden test;golden test";
    for line in lines.split(';') {
        shown += &answer(&terminal.enter(line));
    }
    shown += &terminal.leave();
    let names = sandbox.read(INIT) + &sandbox.path(INIT).display().to_string() + " old test out you";
    assert_no_english(&without_echoes(&shown), &names);
    assert!(shown.matches('ⓐ').count() > 100, "{shown}");
}

#[test]
fn no_english_shows_in_any_event_or_refusal() {
    let sandbox = Sandbox::new();
    sandbox.write("1.txt", "language en-XA\nplya");
    let (mut terminal, _) = Terminal::seeded(&sandbox, "--language en-XA");
    let mut paste = |lines: &str| answer(&terminal.enter(&format!("\x1b[200~{lines}\x1b[201~")));
    let mut shown = String::new();
    let mut events = Vec::new();
    for part in tour() {
        // With every hand in view, the keyboard need not be passed.
        shown += &paste(&format!("reset\nview all\n{}", part.join("\n")));
        shown += &paste("save 1.uno replace");
        let mut table = Table::new(RuleSet::Classic, None);
        table.execute(&format!("load {}", sandbox.path("1.uno").display())).unwrap();
        let log = json!(table.execute("log 1000").ok());
        let told = log["data"]["events"].as_array().into_iter().flatten();
        events.extend(told.map(|event| event["type"].as_str().unwrap().to_owned()));
    }
    for line in
        ["! (not-a-save) save 1.txt", "! (load-failed) load 1.txt", "! state", "! (bluff) Ann: uno uno", "{"]
    {
        shown += &paste(line);
    }
    // The system and the JSON library word their own errors.
    let others_words =
        "No such file or directory os error EOF while parsing an object at line column as command";
    assert_no_english(&without_echoes(&shown), &format!("Ann Bob Cy Di Zed missing txt {others_words}"));
    assert_eq!(events_besides(&events), [""; 0]);
    // The last three lines showed their refusals without a code. The others are for rooms, files and Ctrl-C.
    assert_eq!(
        codes_besides(&shown),
        "bad-json encoding not-refused interrupted wrong-refusal unknown-room bad-token locked stale"
    );
}

fn without_echoes(screen: &str) -> String {
    Vec::from_iter(screen.lines().filter(|line| !line.contains('\x1b'))).join("\n")
}

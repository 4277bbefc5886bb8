//! The prompt in other languages.

use crate::support::terminal::{Terminal, answer, assert_shows};
use crate::support::{DEALT, INIT, Sandbox, english_in};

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
                 retry 9;help draw;help wild;next;new flip;draw;undo 2;sort number;remember;golden test;golden test";
    for line in lines.split(';') {
        shown += &answer(&terminal.enter(line));
    }
    shown += &terminal.leave();
    let names = sandbox.read(INIT) + &sandbox.path(INIT).display().to_string() + " old test out you";
    let is_text = |line: &&str| !line.contains('\x1b');
    let leaks =
        Vec::from_iter(shown.lines().filter(is_text).filter(|line| !english_in(line, &names).is_empty()));
    assert!(leaks.is_empty() && shown.matches('ⓐ').count() > 100, "{}", leaks.join("\n"));
}

//! Setting the prompt up once: `new`, house rules, `remember`, `resume`, `stats` and `golden`.

use crate::support::terminal::{Terminal, against_bots, answer, assert_shows};
use crate::support::{INIT, Sandbox};

/// The saved game after `lines` are typed at a fresh prompt.
fn saved_after(sandbox: &Sandbox, arguments: &str, lines: &str) -> String {
    let (mut terminal, _) = Terminal::start(sandbox.command(arguments));
    for line in lines.split('|').chain(["save saved.uno replace"]) {
        terminal.enter(line);
    }
    sandbox.read("saved.uno")
}

#[test]
fn new_takes_a_level_a_count_and_your_name() {
    let cases = [
        ("new easy", "rules classic|players You Ada Ben\nbot Ada easy\nbot Ben easy"),
        ("set stacking any|new 2", "rules official\nset stacking any|players You Ada\nbot Ada medium"),
        ("new party 4 expert:0", "rules party|bot Cleo expert:0\n"),
        ("my name is Ada|new", "players Ada Ben Cleo\n"),
        ("name Zoë|new 4 easy|new", "players Zoë Ada Ben Cleo\nbot Ada easy"),
        ("new 5 easy|new simple", "bot \"Player 3\" simple\nstart"),
    ];
    for (lines, expected) in cases {
        let saved = saved_after(&Sandbox::new(), "--seed 1", lines);
        expected.split('|').for_each(|part| assert_shows(&saved, part));
    }
}

#[test]
fn init_runs_first_and_a_file_of_house_rules_on_top_of_it() {
    let sandbox = Sandbox::new();
    sandbox.write(INIT, "pace off\nset stacking same\n");
    sandbox.write("family.uno", "set jump-in on\nplayers Mum Dad Zoë\n");
    let (_, greeting) = Terminal::seeded(&sandbox, "family.uno");
    assert_shows(
        &greeting,
        "Rules: classic, with stacking same and jump-in on.\r\n`start` deals to Mum, Dad and Zoë",
    );
    let [one, other] =
        [(); 2].map(|()| saved_after(&sandbox, "family.uno", "undo|reset|players A B C|start"));
    assert!(one.contains("set stacking same\nset jump-in on\n") && one != other);
    assert_shows(&saved_after(&sandbox, "--rules party", "seed 1"), "rules party\nseed");

    assert!(
        !sandbox.pipe("", "save plain.uno").stdout.is_empty()
            && !sandbox.read("plain.uno").contains("stacking")
    );
    assert_eq!(sandbox.pipe("family.uno", "start\nexpect cards Zoë 7").code, 0);
    sandbox.run("simm").assert_failed(2, "did you mean `uno sim`?");
    sandbox.run("absent.uno").assert_failed(2, "cannot read absent.uno");
}

#[test]
fn a_broken_init_is_named_and_left_out_whole() {
    let sandbox = Sandbox::new();
    sandbox.write(INIT, "set stacking same\nset jumpin on\n");
    let (_, greeting) = Terminal::seeded(&sandbox, "");
    assert!(
        greeting.contains("init.uno:2:5: there is no option") && !greeting.contains("stacking"),
        "{greeting}"
    );
}

#[test]
fn a_set_up_deals_fresh_cards_at_the_prompt_but_a_game_keeps_its_own() {
    let sandbox = Sandbox::new();
    let seeds = |script: &str| {
        sandbox.write("file.uno", script);
        [(); 2].map(|()| saved_after(&sandbox, "", "load file.uno").lines().nth(2).unwrap().to_owned())
    };
    let [one, other] = seeds("players A B C\nstart");
    assert_ne!(one, other);
    assert_eq!(seeds("seed 7\nplayers A B C\nstart"), ["seed 7"; 2]);
    assert_eq!(seeds("players A B C\ntop = r1\nstart\ndraw"), ["seed 0"; 2]);
}

#[test]
fn remember_writes_the_rules_the_seats_and_the_preferences() {
    let sandbox = Sandbox::new();
    sandbox.write("notes.uno", "buy milk");
    let saved = saved_after(
        &sandbox,
        "--seed 1",
        "name Zoë|sort number|set stacking any|new 4 easy|remember|remember our.uno|remember notes.uno",
    );
    let expected = "version 1\nrules classic\nset stacking any\nplayers Zoë Ada Ben Cleo\nbot Ada easy\nbot Ben easy\n\
                    bot Cleo easy\nname Zoë\npace 0\nsort number\n";
    assert_eq!([INIT, "our.uno"].map(|file| sandbox.read(file)), [expected; 2]);
    assert_eq!(
        [&format!("{INIT}.old"), "notes.uno"].map(|file| sandbox.read(file)),
        ["pace off\n", "buy milk"]
    );
    assert_eq!(
        saved_after(&sandbox, "--seed 1", "new"),
        saved.replacen(
            "players",
            "players Zoë Ada Ben Cleo\nbot Ada easy\nbot Ben easy\nbot Cleo easy\nplayers",
            1
        )
    );
    assert_shows(&Terminal::seeded(&sandbox, "").0.enter("remember saved.uno"), "holds something else");
}

#[test]
fn a_box_is_remembered_and_its_cards_are_drawn_and_completed() {
    let sandbox = Sandbox::new();
    saved_after(&sandbox, "", "define wild 嵐の贈り物 = others draw 2|remember");
    let (mut terminal, _) = Terminal::start(sandbox.command(""));
    assert_shows(&terminal.enter("define pass = again"), "means something else");
    assert_shows(&terminal.enter("define storm = reverse then rot\t"), "Play changes direction. Every hand");
    for line in [
        "players Ann Bob Cy",
        "hand Ann = wild 嵐の贈り物, r1, r2",
        "top = r9",
        "bot Bob easy",
        "bot Cy easy",
    ] {
        terminal.enter(line);
    }
    assert_shows(&terminal.enter("start"), "┃嵐の贈┃");
    assert_shows(&terminal.enter("wild 嵐\tblue"), "Wild 嵐の贈り物 → Blue");
}

#[test]
fn the_greeting_mentions_an_unfinished_game_and_resume_goes_on_with_it() {
    let sandbox = Sandbox::new();
    let (mut terminal, greeting) = Terminal::seeded(&sandbox, "");
    assert!(!greeting.contains("unfinished"));
    assert_shows(&terminal.enter("resume"), "there is no game to resume");
    let (mut terminal, _) = Terminal::with_game(&sandbox, &against_bots());
    let panel = |screen: &str| screen[screen.rfind("Top:").unwrap()..].to_owned();
    let before = panel(&terminal.enter("r5"));
    terminal.leave();

    let (mut terminal, greeting) = Terminal::seeded(&sandbox, "");
    assert_shows(&greeting, "an unfinished game (Ann, Bob and Cy, round 1)");
    assert_eq!(panel(&terminal.enter("resume")), before);
    terminal.enter("auto");
    terminal.leave();
    assert!(!Terminal::seeded(&sandbox, "").1.contains("unfinished"));
}

#[test]
fn stats_count_each_result_once_and_only_your_own_play() {
    let sandbox = Sandbox::new();
    let game = |target: u32, hands: &str| {
        format!(
            "set target {target}\nplayers Ann Bob Cy\n{hands}\ntop = r3\nbot Bob easy\nbot Cy random\nstart"
        )
    };
    let (mut terminal, _) = Terminal::with_game(&sandbox, &game(0, "hand Ann = r5"));
    assert_shows(&terminal.enter("stats"), "No round against bots");
    for line in ["r5", "undo", "r5", "load game.uno", "auto"] {
        terminal.enter(line);
    }
    let (mut terminal, _) = Terminal::with_game(&sandbox, &game(500, "hand Ann = r5, b1, b2\nhand Bob = r1"));
    terminal.enter("r5");
    assert_eq!(
        answer(&terminal.enter("stats")),
        "Won by Ann:\n  against  rounds       matches\n  easy     1 of 2       1 of 1\n"
    );

    let file = "state/uno/stats.jsonl";
    assert!(
        sandbox
            .read(file)
            .starts_with(r#"{"version":1,"player":"Ann","level":"easy","seats":3,"of":"round","won":true}"#)
    );
    sandbox.write(file, sandbox.read(file) + "{\"version\":2}\n");
    assert_shows(&terminal.enter("stats"), "1 line of");
}

#[test]
fn golden_turns_the_game_into_a_test() {
    let sandbox = Sandbox::new();
    let (mut terminal, _) = Terminal::with_game(&sandbox, &against_bots());
    terminal.enter("r5");
    assert_shows(&terminal.enter("golden tests/friday"), "Wrote tests/friday.uno");
    assert_shows(&terminal.enter("golden tests/friday.uno"), "exists already");
    assert_eq!(sandbox.run("test tests").stdout, "1 passed, 0 failed\n");
    assert_shows(&sandbox.read("tests/friday.out"), "> Ann: play red 5\nAnn plays [5:Red].");
    assert_shows(&sandbox.read("tests/friday.uno"), "expect cards Ann 2\n");
}

#[test]
fn the_greeting_points_out_a_player_called_and() {
    let sandbox = Sandbox::new();
    sandbox.write("family.uno", "players Mum, Dad and Zoë\n");
    let (mut terminal, greeting) = Terminal::seeded(&sandbox, "family.uno");
    assert_shows(&greeting, "One player is called \"and\"");
    assert_shows(&terminal.enter("stacking same"), "did you mean `set stacking`?");
}

#[test]
fn a_bare_call_is_never_taken_for_a_bots() {
    let sandbox = Sandbox::new();
    let script = "players Ann Bob Cy\nbot Bob hard\nbot Cy hard\nhand Ann = r1, r2\nhand Bob = r4, g1\ntop = r3\n\
        bots off\nstart\nr1";
    let (mut terminal, _) = Terminal::with_game(&sandbox, script);
    assert_shows(&terminal.enter("uno"), "Ann calls UNO!");
}

#[test]
fn remember_says_what_it_does_not_keep_and_never_loses_your_own_writing() {
    let sandbox = Sandbox::new();
    let (mut terminal, _) = Terminal::seeded(&sandbox, "");
    assert!(!terminal.enter("remember").contains("does not keep"));
    terminal.enter("deck add wild");
    assert_shows(&terminal.enter("remember"), "It does not keep the edits to the deck;");
    terminal.enter("remember");
    assert_eq!(sandbox.read(&format!("{INIT}.old")), "pace off\n");
    assert!(!sandbox.path(&format!("{INIT}.old3")).exists());
}

//! The prompt's keys, its editor and its terminal.

use rexpect::process::Signal;

use crate::support::terminal::{READY, Terminal, against_bots, assert_shows};
use crate::support::{DEALT, Sandbox, UNO};

#[test]
fn tab_completes_verbs_options_names_and_only_legal_moves() {
    let sandbox = Sandbox::new();
    let (mut terminal, _) = Terminal::seeded(&sandbox, "");
    assert_shows(&terminal.enter("set sta\tsa\t"), "Option stacking is same.");
    let (mut terminal, _) = Terminal::with_game(&sandbox, &against_bots());
    assert_shows(&terminal.enter("han\tc\t"), "(peek) Cy's hand:");
    assert_shows(&terminal.enter("play b\t"), "no card has just been drawn");
    assert_shows(&terminal.enter("pl\tr\t\t"), "Ann plays Red 5.");
}

#[test]
fn ctrl_c_clears_the_line_and_ctrl_d_leaves() {
    let sandbox = Sandbox::new();
    let (mut terminal, _) = Terminal::with_game(&sandbox, &against_bots());
    terminal.press("leave\x03");
    terminal.until(READY);
    assert_shows(&terminal.enter("hand"), "Ann's hand:");
    assert_shows(&terminal.leave(), "uno --resume");
}

#[test]
fn ctrl_c_stops_the_bots() {
    let sandbox = Sandbox::new();
    sandbox.write("slow.sh", "read hello; echo ready; touch thinking; sleep 600");
    sandbox.write("game.uno", format!("{DEALT}bot Bob slow\nbot Cy simple"));
    let (mut terminal, _) = Terminal::seeded(&sandbox, "--bot 'slow=sh slow.sh' --move-time 600000");
    terminal.enter("load game.uno");
    terminal.press("r5\r");
    crate::support::wait_until(|| sandbox.path("thinking").exists());
    terminal.press("\x03");
    assert_shows(&terminal.until(READY), "The bots have stopped");
    assert!(!terminal.enter("expect turn Bob").contains("expected"));
}

#[test]
fn keys_typed_ahead_are_kept() {
    let sandbox = Sandbox::new();
    let (mut terminal, _) = Terminal::seeded(&sandbox, "");
    terminal.press("seed 1\rset ranks 3\rdeck size\r");
    terminal.until("Option ranks is 3.");
    terminal.until("108");
}

#[test]
fn no_escape_goes_into_a_pipe() {
    let sandbox = Sandbox::new();
    sandbox.write("game.uno", DEALT);
    let mut command = sandbox.program("sh");
    command.args(["-c", &format!("{UNO} | tee log")]).env("TERM", "xterm");
    let mut terminal = Terminal(rexpect::session::spawn_command(command, Some(60_000)).unwrap());
    for (shown, line) in [("uno> ", "load game.uno\r"), ("press Enter> ", "\r"), ("Ann> ", "quit\r")] {
        terminal.until(shown);
        terminal.press(line);
    }
    terminal.0.exp_eof().unwrap();
    assert!(sandbox.read("log").contains("Top:") && !sandbox.read("log").contains('\x1b'));
}

#[test]
fn a_resize_after_ctrl_v_does_not_quit() {
    let sandbox = Sandbox::new();
    let (mut terminal, _) = Terminal::seeded(&sandbox, "");
    terminal.press("xyz\x16");
    terminal.until("z");
    terminal.signal_until_ready(Signal::SIGWINCH);
    assert_shows(&terminal.enter("deck size"), "108");
}

#[test]
fn ctrl_c_stops_a_load_and_a_long_search() {
    let sandbox = Sandbox::new();
    sandbox.write("mark.sh", format!("touch begun; exec {UNO} bot random"));
    let experts = "bot Bob expert:100000\nbot Cy expert:100000";
    sandbox.write(
        "endless.uno",
        format!("set target 100000\nplayers Ann Bob Cy\nbot Ann mark\n{experts}\nstart\nauto"),
    );
    let (mut terminal, _) = Terminal::seeded(&sandbox, "--bot 'mark=sh mark.sh' --move-time 20000");
    terminal.press("load endless.uno\r");
    crate::support::wait_until(|| sandbox.path("begun").exists());
    terminal.press("\x03");
    assert_shows(&terminal.until(READY), "the load was stopped");
    assert!(!terminal.enter("expect phase setup").contains("expected"));
}

#[test]
fn people_cannot_take_names_that_look_alike() {
    let sandbox = Sandbox::new();
    let (mut terminal, _) = Terminal::seeded(&sandbox, "");
    for twin in ["\"Ann \"", "\"An\u{200b}n\"", "A\u{200d}nn", "Ａnn", "Аnn", "аNN"] {
        assert_shows(&terminal.enter(&format!("players Ann {twin}")), "looks like that of Ann");
    }
    assert_shows(&terminal.enter("players \"\u{200b}\""), "something to see");
    assert_shows(&terminal.enter("players Zoe Zoë Amie Arnie Анна"), "Players: Zoe");
    sandbox.write("twins.uno", "players Ann \"Ann \" Bob");
    assert_shows(&terminal.enter("load twins.uno"), "Loaded");
}

#[test]
fn tab_completes_a_file_name_as_the_grammar_reads_it() {
    let sandbox = Sandbox::new();
    sandbox.write("Ann’s #1 (old).uno", "seed 1");
    sandbox.write("our games/friday.uno", "seed 1");
    sandbox.write("games/monday.uno", "seed 1");
    let (mut terminal, _) = Terminal::seeded(&sandbox, "");
    assert_shows(&terminal.enter("load An\t"), "Loaded Ann’s #1 (old).uno.");
    assert_shows(&terminal.enter("LOAD \"our g\t\t"), "Loaded our games/friday.uno.");
    assert_shows(&terminal.enter("load ~/g\tm\t"), "Loaded ~/games/monday.uno.");
}

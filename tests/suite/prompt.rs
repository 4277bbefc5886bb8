//! Playing at the prompt.

use rexpect::process::Signal;

use crate::support::{DEALT, Sandbox, UNO};
use crate::terminal::{CLEAR, READY, Terminal, against_bots, assert_shows};

#[test]
fn a_turn_shows_the_table_and_only_your_hand() {
    let sandbox = Sandbox::new();
    let (_, screen) = Terminal::with_game(&sandbox, &against_bots());
    assert_shows(&screen, "Top: [3:Red]   Deck: 95   Direction: forward\r\nCards: Ann 3 > Bob 2 > Cy 7\r\n");
    assert_shows(&screen, "Hand: *[5:Red] [9:Blue] *[Wild:Black]\r\n");
    assert!(!screen.contains("Green"));
}

#[test]
fn a_pending_choice_is_spelt_out() {
    let sandbox = Sandbox::new();
    let script = "players Ann Bob Cy\nhand Ann = wild +4, red 1\ntop = green 3\nstart\nwild +4 blue\nbot Ann simple\nbot Cy simple";
    let (_, screen) = Terminal::with_game(&sandbox, script);
    assert_shows(&screen, "Ann did not call UNO: `catch` them!");
    assert_shows(&screen, "`draw` 4 cards, or `challenge`: if Ann held any green, they draw");
}

#[test]
fn cards_are_coloured_unless_that_is_refused() {
    let sandbox = Sandbox::new();
    let mut command = sandbox.command("");
    command.env("NO_COLOR", "");
    assert_shows(&Terminal::start(command).0.enter("card r5"), "\x1b[91m[5:Red]");
    assert!(!Terminal::start(sandbox.command("")).0.enter("card r5").contains("\x1b[91m"));
}

#[test]
fn tab_completes_verbs_options_names_and_only_legal_moves() {
    let sandbox = Sandbox::new();
    let (mut terminal, _) = Terminal::start(sandbox.command(""));
    assert_shows(&terminal.enter("set sta\tsa\t"), "Option stacking is same.");
    let (mut terminal, _) = Terminal::with_game(&sandbox, &against_bots());
    assert_shows(&terminal.enter("han\tc\t"), "(peek) Cy:");
    assert_shows(&terminal.enter("play b\t"), "no card has just been drawn");
    assert_shows(&terminal.enter("pl\tr\t\t"), "Ann plays [5:Red].");
}

#[test]
fn a_wild_without_a_colour_comes_back_pre_filled() {
    let sandbox = Sandbox::new();
    let (mut terminal, _) = Terminal::with_game(&sandbox, &against_bots());
    assert_shows(&terminal.enter("w"), "a wild needs a colour");
    assert_shows(&terminal.enter("green"), "Ann plays [Wild:Black] green.");
    let (mut terminal, _) = Terminal::with_game(&sandbox, &against_bots().replace("red 5, ", ""));
    terminal.enter("w uno");
    assert_shows(&terminal.enter("blue"), "Ann calls UNO!");
}

#[test]
fn ctrl_c_clears_the_line_and_ctrl_d_leaves() {
    let sandbox = Sandbox::new();
    let (mut terminal, _) = Terminal::with_game(&sandbox, &against_bots());
    terminal.press("leave\x03");
    terminal.until(READY);
    assert_shows(&terminal.enter("hand"), "Ann: [5:Red]");
    assert_shows(&terminal.leave(), "uno --resume");
}

#[test]
fn ctrl_c_stops_the_bots() {
    let sandbox = Sandbox::new();
    sandbox.write("slow.sh", "read hello; echo ready; touch thinking; sleep 600");
    sandbox.write("game.uno", format!("{DEALT}bot Bob slow\nbot Cy simple"));
    let (mut terminal, _) = Terminal::start(sandbox.command("--bot 'slow=sh slow.sh' --move-time 600000"));
    terminal.enter("load game.uno");
    terminal.press("r5\r");
    crate::support::wait_until(|| sandbox.path("thinking").exists());
    terminal.press("\x03");
    assert_shows(&terminal.until(READY), "The bots have stopped");
    assert!(!terminal.enter("expect turn Bob").contains("expected"));
}

#[test]
fn a_hand_waits_behind_a_cleared_screen_for_its_owner() {
    let sandbox = Sandbox::new();
    let (mut terminal, screen) = Terminal::with_game(&sandbox, &format!("{DEALT}deck stack yellow 8"));
    assert!(screen.contains(CLEAR) && !screen.contains("Hand:"));
    assert_shows(&terminal.enter(""), "Hand: *[5:Red]");
    let screen = terminal.enter("draw");
    assert_shows(screen.split(CLEAR).nth(1).unwrap(), "Ann draws a card.");
    assert!(!screen.contains("Yellow") && !screen.contains("Green"));
    let screen = terminal.enter("");
    assert_shows(&screen, "Pass the keyboard to Bob");
    assert_shows(&screen, "Hand: [1:Green] [2:Green]");
    assert!(!screen.contains("Yellow"));
}

#[test]
fn only_enter_ends_a_hand_over() {
    let sandbox = Sandbox::new();
    let (mut terminal, _) = Terminal::with_game(&sandbox, &DEALT.replace(", wild", "").replace("2", "2, g3"));
    terminal.enter("");
    terminal.enter("r5");
    let mut screen = String::new();
    for (line, answer) in [
        ("draw", "Press Enter alone"),
        ("state", "Press Enter alone"),
        ("uno", "Ann calls UNO!"),
        ("undo 2", "Took back 2 commands"),
        ("score", "Pass the keyboard to Ann"),
    ] {
        screen += &terminal.enter(line);
        assert_shows(&screen, answer);
    }
    assert!(!screen.contains("Green") && !screen.contains("Blue"), "{screen}");
    assert_shows(&terminal.enter(""), "Hand: *[5:Red] [9:Blue]");
}

#[test]
fn a_shared_screen_does_not_say_who_could_jump_in() {
    let script = "rules party\nplayers Ann Bob Cy\nbot Bob simple\nhand Ann = red 5, blue 8, blue 9\n\
        hand Bob = red 1, green 3, green 4\nhand Cy = red 5, green 1, green 2\ntop = red 3\nstart";
    for (line, answer) in [("r5", "Cy jumps in!"), ("", "Bob plays [1:Red].")] {
        let sandbox = Sandbox::new();
        let (mut terminal, _) = Terminal::with_game(&sandbox, script);
        terminal.enter("");
        let screen = terminal.enter("r5") + &terminal.enter("help wait");
        assert!(screen.contains("Catch or jump in now") && !screen.contains("Cy"), "{screen}");
        assert_shows(&terminal.enter(line), answer);
    }
}

#[test]
fn keys_typed_ahead_are_kept() {
    let sandbox = Sandbox::new();
    let (mut terminal, _) = Terminal::start(sandbox.command(""));
    terminal.press("seed 1\rset ranks 3\rdeck size\r");
    terminal.until("Option ranks is 3.");
    terminal.until("108");
}

#[test]
fn neither_a_paste_nor_keys_typed_ahead_pass_a_hand_over() {
    for keys in ["\x1b[200~r5\r\rhand\rdraw\x1b[201~\r", "r5\r\rhand\r"] {
        let sandbox = Sandbox::new();
        let (mut terminal, _) = Terminal::with_game(&sandbox, DEALT);
        terminal.enter("");
        terminal.press(keys);
        let screen = terminal.until(CLEAR) + &terminal.until(READY) + &terminal.enter("score");
        assert!(screen.contains("Pass the keyboard to Bob") && !screen.contains("Green"), "{screen}");
    }
}

#[test]
fn no_escape_goes_into_a_pipe() {
    let sandbox = Sandbox::new();
    sandbox.write("game.uno", DEALT);
    let mut command = sandbox.program("sh");
    command.args(["-c", &format!("{UNO} | tee log")]).env("TERM", "xterm");
    let mut terminal = Terminal(rexpect::session::spawn_command(command, Some(60_000)).unwrap());
    for (shown, line) in [("uno> ", "load game.uno\r"), ("press Enter. ", "\r"), ("Ann> ", "quit\r")] {
        terminal.until(shown);
        terminal.press(line);
    }
    terminal.0.exp_eof().unwrap();
    assert!(sandbox.read("log").contains("Top:") && !sandbox.read("log").contains('\x1b'));
}

#[test]
fn a_resize_after_ctrl_v_does_not_quit() {
    let sandbox = Sandbox::new();
    let (mut terminal, _) = Terminal::start(sandbox.command(""));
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
    let (mut terminal, _) = Terminal::start(sandbox.command("--bot 'mark=sh mark.sh' --move-time 20000"));
    terminal.press("load endless.uno\r");
    crate::support::wait_until(|| sandbox.path("begun").exists());
    terminal.press("\x03");
    assert_shows(&terminal.until(READY), "the load was stopped");
    assert!(!terminal.enter("expect phase setup").contains("expected"));
}

#[test]
fn people_cannot_take_names_that_look_alike() {
    let sandbox = Sandbox::new();
    let (mut terminal, _) = Terminal::start(sandbox.command(""));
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
    let (mut terminal, _) = Terminal::start(sandbox.command(""));
    assert_shows(&terminal.enter("load An\t"), "Loaded Ann’s #1 (old).uno.");
    assert_shows(&terminal.enter("LOAD \"our g\t\t"), "Loaded our games/friday.uno.");
    assert_shows(&terminal.enter("load ~/g\tm\t"), "Loaded ~/games/monday.uno.");
}

#[test]
fn the_turn_in_the_readme_is_a_real_one() {
    let readme = std::fs::read_to_string("README.md").unwrap();
    let shown = readme.split("```prompt\n").nth(1).unwrap().split("```").next().unwrap();
    let sandbox = Sandbox::new();
    let (mut terminal, mut screen) = Terminal::start(sandbox.command("--seed 4"));
    for line in shown.lines().filter(|&line| line != "...") {
        match line.strip_prefix("uno> ") {
            Some(command) => screen = terminal.enter(command),
            None => assert_shows(&screen, line),
        }
    }
}

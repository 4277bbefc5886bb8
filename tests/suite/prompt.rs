//! The prompt, on a pseudo-terminal.

use std::process::Command;

use rexpect::process::Signal;
use rexpect::session::{PtySession, spawn_command};

use crate::support::{DEALT, Sandbox};

/// rustyline turns on bracketed paste once the terminal is raw, and so ready for keys.
const READY: &str = "\x1b[?2004h";
const CLEAR: &str = "\x1b[2J";

struct Terminal(PtySession);

impl Terminal {
    /// Starts `command` without colour, and returns what it prints before the first prompt.
    fn start(mut command: Command) -> (Self, String) {
        if command.get_envs().all(|(name, _)| name != "NO_COLOR") {
            command.env("NO_COLOR", "1");
        }
        command.env("TERM", "xterm").env_remove("CLICOLOR_FORCE");
        let mut terminal = Self(spawn_command(command, Some(20_000)).unwrap());
        let greeting = terminal.until(READY);
        (terminal, greeting)
    }

    /// A prompt at which `script` has been loaded.
    fn with_game(sandbox: &Sandbox, script: &str) -> (Self, String) {
        sandbox.write("game.uno", script);
        let (mut terminal, _) = Self::start(sandbox.command(""));
        let shown = terminal.enter("load game.uno");
        (terminal, shown)
    }

    fn press(&mut self, keys: &str) {
        self.0.send(keys).unwrap();
        self.0.flush().unwrap();
    }

    #[track_caller]
    fn until(&mut self, text: &str) -> String {
        self.0.exp_string(text).unwrap()
    }

    /// Types a line, and returns all that is printed before the next prompt.
    #[track_caller]
    fn enter(&mut self, line: &str) -> String {
        self.press(&format!("{line}\r"));
        self.until(READY)
    }

    fn leave(mut self) -> String {
        self.press("\x04");
        self.0.exp_eof().unwrap()
    }
}

fn against_bots() -> String {
    format!("{DEALT}bot Bob simple\nbot Cy simple\n")
}

#[track_caller]
fn assert_shows(screen: &str, text: &str) {
    assert!(screen.contains(text), "{text:?} is not in {screen:?}");
}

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
fn a_game_with_an_outside_bot_is_resumed_only_with_its_flag() {
    let sandbox = Sandbox::new();
    sandbox.write("game.uno", format!("{DEALT}bot Bob mine"));
    let (mut terminal, _) = Terminal::start(sandbox.command("--bot mine=cat --move-time 70"));
    terminal.enter("load game.uno");
    assert_shows(&terminal.leave(), "`uno --resume --bot 'mine=cat' --move-time 70`");
    sandbox.run("--resume").assert_failed(2, "`--bot NAME=COMMAND` adds one");
    assert_eq!(sandbox.pipe("--resume --bot mine=cat", "expect turn Ann").code, 0);
}

#[test]
fn a_game_is_resumed_after_a_kill() {
    let sandbox = Sandbox::new();
    let (mut terminal, _) = Terminal::with_game(&sandbox, &against_bots());
    let panel = |screen: &str| screen[screen.rfind("Top:").unwrap()..].to_owned();
    let before = panel(&terminal.enter("r5"));
    terminal.0.process_mut().kill(Signal::SIGKILL).unwrap();
    let (mut terminal, screen) = Terminal::start(sandbox.command("--resume"));
    assert_eq!(panel(&screen), before);
    assert_shows(&terminal.enter("undo"), "Top: [3:Red]");
    assert_shows(&terminal.enter("\x1b[A\x1b[A"), "Ann plays [5:Red].");
}

#[test]
fn two_prompts_keep_their_own_games() {
    let sandbox = Sandbox::new();
    let (first, _) = Terminal::with_game(&sandbox, &against_bots());
    let (second, _) = Terminal::with_game(&sandbox, &against_bots().replace("red 3", "red 4"));
    first.leave();
    second.leave();
    let resumed = [(); 2].map(|()| Terminal::start(sandbox.command("--resume")));
    let screens = resumed[0].1.clone() + &resumed[1].1;
    assert_shows(&screens, "Top: [3:Red]");
    assert_shows(&screens, "Top: [4:Red]");
}

#[test]
fn a_damaged_history_or_autosave_is_named_and_kept() {
    let sandbox = Sandbox::new();
    sandbox.write("state/uno/autosave/game-older.uno", format!("version 1\n{}", against_bots()));
    std::fs::File::open(sandbox.path("state/uno/autosave/game-older.uno"))
        .unwrap()
        .set_modified(std::time::UNIX_EPOCH)
        .unwrap();
    sandbox.write("state/uno/autosave/game-newer.uno", "version 1\nplayers A B C\nsta");
    sandbox.write("state/uno/history", b"\xff\xfe\x00");
    let (_, screen) = Terminal::start(sandbox.command("--resume"));
    ["history.damaged", "game-newer.uno:3:1", "Top: [3:Red]"]
        .into_iter()
        .for_each(|text| assert_shows(&screen, text));
    assert!(sandbox.read("state/uno/autosave/game-newer.uno").ends_with("sta"));
}

#[test]
fn play_goes_on_where_nothing_can_be_written() {
    let sandbox = Sandbox::new();
    sandbox.write("state", "a file where the folder should be");
    let (mut terminal, screen) = Terminal::with_game(&sandbox, &against_bots());
    assert_shows(&screen, "cannot be autosaved");
    let screen = terminal.enter("r5");
    assert!(screen.contains("Ann plays [5:Red].") && !screen.contains("cannot"));
    assert!(!terminal.leave().contains("--resume"));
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

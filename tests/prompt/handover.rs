//! Several people at one keyboard.

use crate::support::terminal::{CLEAR, READY, Terminal, assert_shows};
use crate::support::{DEALT, Sandbox};

#[test]
fn a_hand_waits_behind_a_cleared_screen_for_its_owner() {
    let sandbox = Sandbox::new();
    let (mut terminal, screen) = Terminal::with_game(&sandbox, &format!("{DEALT}deck stack yellow 8"));
    assert!(screen.contains("Pass the keyboard to Ann") && !screen.contains("hand:"));
    assert_shows(&terminal.enter(""), "Play Red 5 or Wild");
    let screen = terminal.enter("draw");
    assert_shows(screen.split(CLEAR).nth(1).unwrap(), "Ann draws a card.");
    assert!(!screen.contains("Yellow") && !screen.contains("Green"));
    let screen = terminal.enter("");
    assert_shows(&screen, "Bob's hand:\r\n╭Green─╮╭Green─╮");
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
        ("my cards", "Press Enter alone"),
        ("Bob: r9", "Press Enter alone"),
        ("uno", "Ann calls UNO!"),
        ("undo 2", "Took back Ann's UNO call and Ann's Red 5."),
        ("score", "Ann, press Enter>"),
    ] {
        screen += &terminal.enter(line);
        assert_shows(&screen, answer);
    }
    assert!(!screen.contains("Green") && !screen.contains("Blue"), "{screen}");
    assert_shows(&terminal.enter(""), "Play Red 5, or");
}

#[test]
fn a_shared_screen_does_not_say_who_could_jump_in() {
    let script = "rules party\nplayers Ann Bob Cy\nbot Bob simple\nhand Ann = red 5, blue 8, blue 9\n\
        hand Bob = red 1, green 3, green 4\nhand Cy = red 5, green 1, green 2\ntop = red 3\nstart";
    for (line, answer) in [("r5", "Cy jumps in!"), ("", "Bob plays Red 1.")] {
        let sandbox = Sandbox::new();
        let (mut terminal, _) = Terminal::with_game(&sandbox, script);
        terminal.enter("");
        let screen = terminal.enter("r5") + &terminal.enter("help wait");
        assert!(screen.contains("Catch or jump in now") && !screen.contains("Cy"), "{screen}");
        assert_shows(&terminal.enter(line), answer);
    }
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
fn a_secret_that_was_missed_is_told_at_its_owners_next_turn() {
    let sandbox = Sandbox::new();
    let (mut terminal, _) =
        Terminal::with_game(&sandbox, &format!("{DEALT}deck stack y8, y7, y6\nCy: leave"));
    for line in ["", "draw", ""] {
        terminal.enter(line);
    }
    assert!(!terminal.enter("draw").contains("Yellow"));
    let screen = terminal.enter("");
    assert!(screen.contains("Earlier: Ann draws Yellow 8.") && !screen.contains("Yellow 7"), "{screen}");
}

#[test]
fn new_asks_before_it_unseats_people() {
    let sandbox = Sandbox::new();
    let (mut terminal, _) = Terminal::seeded(&sandbox, "");
    assert_shows(&terminal.enter("players Mum, Dad and Zoë"), "Players: Mum, Dad and Zoë.\r\n");
    for refusal in ["no", ""] {
        assert_shows(&terminal.enter("new"), "Mum, Dad and Zoë are at the table");
        assert_shows(&terminal.enter(refusal), "They keep their seats; `start` deals to them.");
    }
    assert!(!terminal.enter("expect score Zoë 0").contains("no one"));
    terminal.enter("new");
    assert_shows(&terminal.enter("yes"), "Players: You, Ada and Ben.");
    terminal.enter("reset");
    assert_shows(&terminal.enter("players Mum \"and\" Dad"), "Players: Mum, and and Dad.");
}

#[test]
fn neither_the_history_nor_the_last_screen_keeps_a_hand() {
    let sandbox = Sandbox::new();
    let (mut terminal, _) = Terminal::with_game(&sandbox, DEALT);
    for line in ["score", "", "blue 9", "r5", ""] {
        terminal.enter(line);
    }
    assert_shows(&terminal.enter("\x1b[A"), "Scores");
    assert!(terminal.leave().contains(CLEAR));
}

#[test]
fn a_word_that_is_none_of_the_choices_is_asked_about_again() {
    let sandbox = Sandbox::new();
    let script = "players Ann Bob Cy\nhand Ann = b2, r4, g4, wild\ntop = b4\nstart";
    let (mut terminal, _) = Terminal::with_game(&sandbox, script);
    terminal.enter("");
    for line in ["4", "blue", "2", "greeen"] {
        assert_shows(&terminal.enter(line), "Red 4 or Green 4?");
    }
    assert_shows(&terminal.enter("cancel"), "Nothing was played.");
    terminal.enter("4");
    assert_shows(&terminal.enter("blue 2"), "Ann plays Blue 2.");
}

//! What a person sees at the prompt.

use unicode_width::UnicodeWidthStr;

use crate::support::terminal::{READY, Terminal, against_bots, answer, assert_shows};
use crate::support::{DEALT, INIT, Sandbox};

const BOTS: &str = "bot Bob simple\nbot Cy simple\n";

/// Ann against two bots, on turn with `hand` on a red 3. Bob holds `bobs`.
fn position(options: &str, hand: &str, bobs: &str) -> String {
    format!(
        "{options}\nplayers Ann Bob Cy\nhand Ann = {hand}\nhand Bob = {bobs}\nhand Cy = y1, y2, y4\ntop = r3\n{BOTS}start\n"
    )
}

#[test]
fn a_turn_shows_the_table_and_only_your_hand() {
    let sandbox = Sandbox::new();
    let (_, screen) = Terminal::with_game(&sandbox, &against_bots());
    let expected = "\
Loaded game.uno.

╭─Red──╮  Top: Red 3
│  3   │  Deck: 95 cards
╰──────╯  Round 1, playing to 500
Cards: Ann 3 → Bob 2 → Cy 7
Ann's hand:
┏━Red━━┓╭─Blue─╮┏━Wild━┓
┃  5   ┃│  9   │┃ any  ┃
┗━━*━━━┛╰──────╯┗━━*━━━┛
Play Red 5 or Wild, or `draw`.
";
    assert_eq!(answer(&screen), expected);
}

#[test]
fn a_hand_that_does_not_fit_is_listed_by_colour_or_by_number() {
    let sandbox = Sandbox::new();
    let hand = "b1, b2, b9, r5, r8, y1, y6, y7, g0, g2, w4";
    let (mut terminal, screen) = Terminal::with_width(&sandbox, 40, &position("", hand, "g1"));
    assert_shows(
        &answer(&screen),
        "Ann's hand:\n  *Red 5, *Red 8\n  Yellow 1, Yellow 6, Yellow 7\n  Blue 1,",
    );
    assert_shows(
        &answer(&terminal.enter("sort number")),
        "Ann's hand:\n  Green 0, Yellow 1, Blue 1, Blue 2,\n    Green 2, *Red 5,",
    );
}

#[test]
fn a_whole_match_and_its_help_fit_in_40_columns() {
    let sandbox = Sandbox::new();
    let (mut terminal, _) = Terminal::with_width(&sandbox, 40, "seed 2\nset target 150\nnew party 6 basic");
    let help = answer(&terminal.enter("help"));
    assert!(help.starts_with("Be the first") && help.lines().count() < 24, "{help}");
    let screens: String =
        ["rules", "help bots", "hint", "log", "auto"].map(|line| answer(&terminal.enter(line))).concat();
    assert_shows(&screens, "Final scores");
    assert_eq!((help + &screens).lines().find(|line| line.width() > 40), None);
}

#[test]
fn cards_are_coloured_unless_that_is_refused() {
    let sandbox = Sandbox::new();
    let mut command = sandbox.command("");
    command.env("NO_COLOR", "");
    assert_shows(&Terminal::start(command).0.enter("card r5"), "\x1b[91mRed 5\x1b[0m");
    assert!(answer(&Terminal::seeded(&sandbox, "").0.enter("card r5")).starts_with("Red 5:"));
}

#[test]
fn a_pending_choice_is_spelt_out() {
    let sandbox = Sandbox::new();
    let script = "players Ann Bob Cy\nhand Ann = wild +4, red 1\ntop = green 3\nstart\nwild +4 blue\nbot Ann simple\nbot Cy simple";
    let (_, screen) = Terminal::with_game(&sandbox, script);
    for text in [
        "Top: Wild +4 → Blue",
        "Ann didn't call UNO: `catch`!",
        "if Ann held any Green, they draw instead; if not, you draw 6.",
    ] {
        assert_shows(&screen, text);
    }
}

#[test]
fn a_draw_is_told_as_a_player_would_tell_it() {
    let sandbox = Sandbox::new();
    let start = position("", "b9, b8", "g1, g2");
    let (mut terminal, _) =
        Terminal::with_game(&sandbox, &format!("{start}deck stack g9, g8, g7, r7, g6, g5"));
    let told = "Ann draws Green 9, which doesn't fit.\nBob draws a card.\nCy draws a card.\n\n";
    assert!(answer(&terminal.enter("pick up")).starts_with(told));
    assert_shows(&terminal.enter("draw"), "Red 7 fits. Play it? Say `yes` or `no`.");
    assert_shows(&terminal.enter("no"), "Ann passes.");
    assert_shows(&terminal.enter("undo"), "Took back the end of Ann's turn (and 2 moves after it).");
    assert_shows(&terminal.enter("undo 2"), "Took back Ann's draw and Ann's draw (and 2 moves after it).");
}

#[test]
fn a_move_that_lacks_a_choice_gets_a_question() {
    let sandbox = Sandbox::new();
    let cases = [
        ("wild|green", "Red, Yellow, Blue or Green?", "Ann plays Wild → Green."),
        ("w|play wild blue", "Which colour?", "Ann plays Wild → Blue."),
        ("the wild!|b", "Which colour?", "Ann plays Wild → Blue."),
        ("r7|cy", "Bob (2) or Cy (3)?", "Ann swaps hands with Cy."),
        ("swap|yellow|with Bob", "Swap with whom?", "Ann swaps hands with Bob."),
        ("3|blue", "Blue 3 or Green 3?", "Ann plays Blue 3."),
        ("wild|", "Which colour?", "Nothing was played."),
    ];
    for (lines, question, outcome) in cases {
        let script = position("set seven-zero on\nset extra-wilds swap", "wild, swap, r7, b3, g3", "g1, g2");
        let (mut terminal, _) = Terminal::with_game(&sandbox, &script);
        let screen: String = lines.split('|').map(|line| terminal.enter(line)).collect();
        assert_shows(&screen, question);
        assert_shows(&screen, outcome);
    }
    let (mut terminal, _) = Terminal::with_game(&sandbox, &position("", "wild, b9", "g1, g2"));
    terminal.enter("w uno");
    assert_shows(&terminal.enter("bl\t"), "Ann calls UNO!");
}

#[test]
fn the_end_of_a_round_shows_every_hand_and_the_sums() {
    let sandbox = Sandbox::new();
    let (mut terminal, _) = Terminal::with_game(&sandbox, &position("", "r5", "wild, gs, g2"));
    let expected = "\
Ann plays Red 5.
Ann wins the round.

Bob has Green 2, Green Skip, Wild
  2 + 20 + 20 = 42 points
Cy has Yellow 1, Yellow 2, Yellow 4
  1 + 2 + 4 = 7 points
Ann scores 42 + 7 = 49 points.
Scores, first to 500: Ann 49, Bob 0, Cy 0
`review` judges your moves.
Enter deals the next round.
";
    assert_eq!(answer(&terminal.enter("r5")), expected);
    assert_shows(&terminal.enter(""), "Round 2.");
}

/// With this pace nothing that waits would end within a test's patience, so whatever is shown was let through by a key.
const ENDLESS_PACE: &str = "pace 60000";

#[test]
fn the_bots_wait_until_a_key_hurries_them() {
    let sandbox = Sandbox::new();
    sandbox.write(INIT, ENDLESS_PACE);
    let (mut terminal, _) = Terminal::with_game(&sandbox, &position("", "r5, b9, b8", "r1, g2, g3"));
    terminal.press("r5\r");
    assert!(!terminal.until("Ann plays Red 5.").contains("Bob plays"));
    terminal.press("sco");
    assert_shows(&terminal.until(READY), "Bob plays Red 1.\r\nCy plays Yellow 1.");
    assert_shows(&terminal.enter("re"), "Scores (target 500)");
}

#[test]
fn an_enter_that_hurries_the_bots_does_nothing_else() {
    let sandbox = Sandbox::new();
    sandbox.write(INIT, ENDLESS_PACE);
    let (mut terminal, _) = Terminal::with_game(&sandbox, &position("", "r5, b9, b8", "r1"));
    terminal.press("r5\r");
    terminal.until("Ann plays Red 5.");
    assert_shows(&terminal.enter(""), "Bob wins the round.");
    assert!(!terminal.until(READY).contains("Round 2"));
    terminal.press("\r");
    terminal.until("Round 2.");
}

#[test]
fn there_is_a_moment_to_call_a_forgotten_uno() {
    for (pace, keys, is_caught) in
        [(ENDLESS_PACE, "uno\r ", false), (ENDLESS_PACE, "\r ", true), ("pace off", "", true)]
    {
        let sandbox = Sandbox::new();
        sandbox.write(INIT, pace);
        let script = position("", "r5, b9", "r1, g2, g3").replace("Bob simple", "Bob hard");
        let (mut terminal, _) = Terminal::with_game(&sandbox, &script);
        terminal.press("r5\r");
        terminal.until("Quick, say `uno`!");
        // The space hurries the bots, once the line before it has been read.
        for key in keys.split_inclusive('\r') {
            terminal.press(key);
            if key.ends_with('\r') {
                terminal.until("\x1b[?2004l");
            }
        }
        let screen = terminal.until("Top:");
        assert_eq!(screen.contains("Bob catches Ann"), is_caught, "{screen}");
    }
}

#[test]
fn speech_is_never_read_from_a_file() {
    let sandbox = Sandbox::new();
    let (_, screen) = Terminal::with_game(&sandbox, &format!("{DEALT}pick up"));
    assert_shows(&screen, "there is no command `pick`");
}

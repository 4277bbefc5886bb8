//! Everyday speech, as a host passes it on.

use proptest::prelude::*;
use serde_json::json;
use uno::{Code, Error, Reply, Table};

use crate::support::{DEALT, seeded, table};

fn say(table: &mut Table, name: &str, text: &str) -> Result<Reply, Error> {
    table.execute(&json!({"as": name, "command": text}).to_string())
}

/// Checks that in `position` each of the phrases of `name` makes the move that follows them, or is refused with that code.
#[track_caller]
fn assert_means(position: &str, name: &str, cases: &[(&str, &str)]) {
    for (phrases, meaning) in cases {
        for phrase in phrases.split('|') {
            let mut table = table(position);
            let outcome = match say(&mut table, name, phrase) {
                Ok(_) => table.saved_game().lines().nth_back(1).unwrap().replace(&format!("{name}: "), ""),
                Err(error) => error.code().to_string(),
            };
            assert_eq!(outcome, *meaning, "{phrase}");
        }
    }
}

fn holding(options: &str, hand: &str) -> String {
    format!("rules official\n{options}\nplayers Ann Bob \"Cy Young\"\nhand Ann = {hand}\ntop = r3\nstart\n")
}

#[test]
fn plays_and_draws() {
    let cases = [
        (
            "pick up|take a card|Pick one up.|pickup|draw one|draw 1|draw a card please|I can't go|draw!",
            "draw",
        ),
        (
            "play the red 5|put red 5|p r5|red 5.|I'll play my red five!|put down the 5|5|five|r5 please",
            "play red 5",
        ),
        ("skip|play a skip", "play red skip"),
        ("green|3", "play green 3"),
        ("Wild → Blue|play the wild and make it blue|wild, blue!", "play wild blue"),
        ("red", "ambiguous"),
        ("the wild|wild.", "color-needed"),
        ("play the blue 9|b9!", "no-match"),
        ("9|r|y", "bad-card"),
        ("yellow", "no-color-to-name"),
        ("draw 4|draw two|r5?|draw?|draw red 5", "syntax"),
        ("don't draw|reverse|yes|not red 5", "unknown-command"),
    ];

    assert_means(&holding("", "r5, rs, g3, b9, wild"), "Ann", &cases);
    let cases = [("5 uno|red 5, UNO!!|uno! the 5|red 5 and uno", "play red 5 uno"), ("Uno!!|say uno", "uno")];
    assert_means(&holding("", "r5, b9"), "Ann", &cases);
}

#[test]
fn a_refusal_lists_the_choices() {
    let refusal = say(&mut table(&holding("", "r5, rs, b9")), "Ann", "red").unwrap_err();
    assert_eq!(refusal.to_string(), "that could mean `red 5` or `red skip`; say which");
}

#[test]
fn facing_a_wild_draw_four() {
    let four = |options: &str, ann: &str| {
        format!("{}w4 b", holding(options, ann).replace("top =", "hand Bob = w4, g1, g2\ntop ="))
    };
    let cases = [
        ("draw 4|take 4|pick up four|take them|draw 4 cards|take +4", "draw"),
        ("call bluff|challenge Ann|call Ann's bluff|liar!|challenge her", "challenge four"),
        ("challenge Cy Young|draw 2", "syntax"),
    ];
    assert_means(&four("", "w4, r1, r2"), "Bob", &cases);
    assert_means(
        &four("set stacking same", "w4, r1, r2"),
        "Bob",
        &[("draw 4", "ambiguous"), ("take 4", "draw")],
    );
    let cases = [
        ("challenge Ann", "ambiguous"),
        ("Ann forgot UNO|gotcha", "challenge uno"),
        ("call bluff", "challenge four"),
    ];
    assert_means(&four("", "w4, r1"), "Bob", &cases);
}

#[test]
fn after_a_draw() {
    let cases = [("yes|Yes!|y|play it|ok|9", "play red 9"), ("no|n|keep it|No thanks.", "pass")];
    assert_means(&format!("{}deck stack r9\ndraw", holding("", "b9, b8")), "Ann", &cases);
}

#[test]
fn with_house_rules() {
    let seven = holding("set seven-zero on\nset jump-in on", "r7, r3, b9");
    let cases = [
        ("red 7 Bob|7 bob|red 7 and swap hands with Bob.", "play red 7 swap Bob"),
        ("r7 Cy Young", "play red 7 swap \"Cy Young\""),
        ("red 7", "target-needed"),
        ("red 7 Ann", "bad-target"),
        ("jump in", "no-chance"),
    ];
    assert_means(&seven, "Ann", &cases);
    assert_means(&format!("{seven}\"Cy Young\": leave"), "Ann", &[("red 7|7", "play red 7 swap Bob")]);
    let passed = format!("{seven}deck stack b8\ndraw");
    assert_means(&passed, "Ann", &[("jump in|Jump in!|yes", "play red 3"), ("no", "wait")]);
    assert_means(&passed, "Cy Young", &[("jump in", "no-chance")]);
}

#[test]
fn looks() {
    let cases = [
        ("my cards|show hand|What are my cards?|show me my hand", "hand"),
        ("whose turn|Whose turn is it?|what's the top card", "state"),
        ("scores|who's winning?", "score"),
        ("rules?|what are the rules", "rules"),
        ("what can I play?", "legal"),
        ("how do I play", "help"),
    ];
    for (phrases, look) in cases {
        let expected = json!(say(&mut table(DEALT), "Bob", look).unwrap());
        phrases.split('|').for_each(|phrase| {
            assert_eq!(json!(say(&mut table(DEALT), "Bob", phrase).unwrap()), expected, "{phrase}")
        });
    }
}

#[test]
fn speech_gives_a_player_no_more_rights() {
    for phrase in ["quit game", "take it back", "deck show.", "hand Bob!", "play again", "my name is Bob"] {
        assert_eq!(say(&mut table(DEALT), "Ann", phrase).unwrap_err().code(), Code::NotAllowed, "{phrase}");
    }
}

#[test]
fn no_one_speaks_for_a_seat_that_a_bot_is_playing() {
    let mut table = table(&format!("{DEALT}bots off\nbot Ann hard"));
    for phrase in ["hand", "my cards", "5", "draw", "hint", "red"] {
        assert_eq!(say(&mut table, "Ann", phrase).unwrap_err().code(), Code::NotAllowed, "{phrase}");
    }
    table.execute("Ann: r5").unwrap();
}

const WORDS: &str = "play draw take pick up the a card it red blue wild 4 +4 5 7 r5 r7 skip uno Uno! yes no jump in challenge Bob \
    Bob's swap with and hand my ? . , é \u{212a} \" # →";

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn what_the_grammar_accepts_keeps_its_meaning(words in prop::collection::vec(prop::sample::select(WORDS.split(' ').collect::<Vec<_>>()), 1..5), draws: bool) {
        let position = holding("set seven-zero on", "r5, r7, b4, wild, w4") + if draws { "deck stack rs\ndraw" } else { "" };
        let (mut formal, mut spoken) = (table(&position), table(&position));
        let text = words.join(" ");
        let said = say(&mut spoken, "Ann", &text);
        if let Ok(reply) = formal.execute(&format!("Ann: {text}")) {
            prop_assert_eq!(json!(said.unwrap()), json!(reply));
        } else if said.is_err() {
            prop_assert_eq!(spoken.saved_game(), formal.saved_game());
        }
    }
}

//! Cards as typed, errors as placed, and any line at all.

use proptest::prelude::*;
use uno::{Card, Code};

use crate::support::{DEALT, data, seeded, table};

/// What `spelling`, typed alone by someone who holds every card, plays.
fn played(spelling: &str) -> Result<String, Code> {
    let hand = "red 5, red 2, red skip, red reverse, red +2, wild, wild +4, wild shuffle";
    let mut table =
        table(&format!("set extra-wilds both\nplayers Ann Bob Cy\nhand Ann = {hand}\ntop = red 9\nstart"));
    table.execute(spelling).map_err(|error| error.code())?;
    Ok(table.saved_game().lines().find_map(|line| line.strip_prefix("Ann: play ")).unwrap().to_owned())
}

#[test]
fn every_spelling_is_read() {
    let spellings = [
        ("red 5", "r5|r 5|5 red|5r|red five|Red-5|[5:Red]|RED5|five red|five-r|r\t5|*[5:Red]"),
        ("red 2", "r2|2r|red two"),
        ("red skip", "rs|r s|skip red|sr|redskip|Red-Skip"),
        ("red reverse", "rr|r rev|reverse red|[Reverse:Red]|rev r|r red|rrev"),
        (
            "red +2",
            "r+2|r d2|rd2|red draw two|red draw 2|red draw2|drawtwo red|plus2 red|[Draw Two:Red]|+2r|d2 red|d 2 red|r + 2|draw-two red",
        ),
        (
            "wild blue",
            "w b|wb|blue wild|[Wild:Black] blue|bw|Black-Wild blue|wild card blue|wild, blue|*[Wild:Black] b",
        ),
        (
            "wild +4 blue",
            "+4 blue|w+4 b|w4 b|wd4 b|wd4b|blue wd4|wild4 blue|draw4 blue|wild draw four blue|wild draw 4 blue|b+4|draw+4 b|[Wild Draw Four:Black] blue",
        ),
        ("wild shuffle blue", "shuffle blue|wild shuffle hands b|[Wild Shuffle Hands:Black] blue"),
    ];
    for (canonical, typed) in spellings {
        for spelling in typed.split('|') {
            assert_eq!(played(spelling).as_deref(), Ok(canonical), "{spelling}");
            assert_eq!(played(&format!("PLAY {spelling} uno # so")).as_deref(), Ok(canonical), "{spelling}");
        }
    }
}

#[test]
fn a_move_is_read_as_people_say_it() {
    let late = "players Ann Bob Cy\nhand Ann = wild +4, red 5\ntop = red 3\nstart\n";
    let four = &format!("{late}wild +4 blue");
    let cases = [
        (late, "uno r5|UNO! red 5|uno, play r5|call uno r5", "Ann: play red 5 uno"),
        (late, "call uno|call|uno!", "Ann: uno"),
        (late, "draw card|draw a card|d", "Ann: draw"),
        (four, "catch Ann|catch", "Bob: challenge uno"),
        (four, "challenge +4|challenge 4|challenge wild draw four", "Bob: challenge four"),
        ("players Ann Bob Cy\ntop = wild\nstart", "blue|colour b", "Ann: color blue"),
    ];
    for (script, typed, recorded) in cases {
        for line in typed.split('|') {
            let mut table = table(script);
            table.execute(line).unwrap();
            assert_eq!(table.saved_game().lines().nth_back(1), Some(recorded), "{line}");
        }
    }
    for (line, code) in
        [("catch Cy", Code::NoOneExposed), ("draw 4", Code::Syntax), ("uno play", Code::Syntax)]
    {
        assert_eq!(table(four).execute(line).unwrap_err().code(), code, "{line}");
    }
}

#[test]
fn near_misses_are_refused() {
    for typed in [
        "wild wild",
        "w 3",
        "red 10",
        "black 5",
        "redo",
        "r",
        "5",
        "red 5 blue",
        "red wild blue",
        "draw two red",
        "dec\u{212a}",
        "r55",
        "[5:Red",
    ] {
        assert!(matches!(played(typed), Err(Code::Syntax | Code::BadCard | Code::UnknownCommand)), "{typed}");
    }
}

#[test]
fn whatever_is_printed_as_a_card_reads_back() {
    for mut table in [table(""), table("rules simple")] {
        let extra_wilds = [Card::WILD_SWAP_HANDS, Card::WILD_SHUFFLE_HANDS];
        for card in uno::Deck::standard().cards().iter().chain(&extra_wilds) {
            let reply = table.execute(&format!("card {}", card.canonical())).unwrap().to_string();
            let printed = reply.split(": action").next().unwrap();
            assert_eq!(data(&mut table, &format!("card {printed}"))["card"], card.canonical());
        }
    }
}

#[test]
fn an_error_points_at_its_cause() {
    let cases = [
        ("play blue 9", Code::NoMatch, 6),
        ("  Ann: g1", Code::CardNotHeld, 8),
        ("Zoë: draw", Code::UnknownPlayer, 1),
        ("hand \"Zoë\" é", Code::Syntax, 12),
        ("deck stack red 1, rde 2", Code::BadCard, 19),
        ("deck add wild at 999", Code::OutOfRange, 18),
        ("seed 99999999999999999999", Code::OutOfRange, 6),
        ("expect turn Bob", Code::ExpectationFailed, 8),
        ("! draw", Code::NotRefused, 3),
        ("!", Code::Syntax, 1),
        ("draw\x1b[0m", Code::Syntax, 5),
        ("\x1b[32mdraw", Code::Syntax, 1),
        ("{\"as\":\"Ann\"}", Code::BadJson, 1),
    ];
    for (line, code, column) in cases {
        let error = table(DEALT).execute(line).unwrap_err();
        assert_eq!((error.code(), error.column()), (code, column), "{line}");
    }
}

const WORDS: &str = "play draw pass color uno challenge four wait leave hand state legal score log card compare help new rematch catch next \
    undo save load rules set seed players bot human dealer start reset top deck bots view expect version Ann Bob Ann: Bob: \
    red blue wild +4 +2 r5 w swap with = , ! # \" \\ : [ ] { 0 1 3 255 at add remove stack clear sort shuffle party simple \
    random on off all none turn teams hand-size \u{212a} \u{1b} é “";

fn any_line() -> impl Strategy<Value = String> {
    let words: Vec<&str> = WORDS.split(' ').collect();
    prop_oneof![9 => prop::collection::vec(prop::sample::select(words), 1..4).prop_map(|words| words.join(" ")), 1 => ".{0,20}"]
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn any_line_is_answered_and_a_refused_one_changes_nothing(lines in prop::collection::vec(any_line(), 200), dealt: bool) {
        let mut table = table(if dealt { DEALT } else { "players Ann Bob Cy" });
        for line in lines {
            let before = (table.saved_game(), table.game().cloned());
            let outcome = table.execute(&line);
            let text = outcome.as_ref().map_or_else(ToString::to_string, ToString::to_string);
            prop_assert!(!text.contains(|c: char| c.is_control() && c != '\n'), "{:?}", text);
            if outcome.is_err() || line.trim_start().starts_with('!') {
                prop_assert_eq!(before, (table.saved_game(), table.game().cloned()), "{}", line);
            }
        }
    }
}

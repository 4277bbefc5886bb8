//! The host runs the evening, and gains nothing in the game.

use serde_json::json;

use super::*;

#[test]
fn another_acts_as_host_only_after_two_minutes_and_cannot_take_the_room() {
    let mut evening = Evening::dealt("clock off");
    evening.handle(Input::Gone(ANN));
    evening.wait_ms(119_999);
    assert_eq!(evening.refusal(BOB, "kick Ann"), "not-allowed");
    evening.wait_ms(1);
    assert_eq!(evening.heard(CY), "away Ann, host-changed Bob");
    assert_eq!(evening.who(CY)["absent_host"], "Ann");
    evening.must(BOB, "lock");
    for line in ["kick Ann", "kick ANN", "host Bob", "host Cy"] {
        assert_eq!(evening.refusal(BOB, line), "not-allowed", "{line}");
    }

    evening.handle(Input::Gone(BOB));
    evening.wait_ms(119_999);
    assert_eq!(evening.refusal(CY, "kick Bob"), "not-allowed");
    evening.back(BOB, None);
    evening.back(ANN, None);
    assert!(evening.heard(CY).ends_with("returned Ann, host-changed Ann"));
    assert_eq!(evening.refusal(BOB, "unlock"), "not-allowed");
}

#[test]
fn the_two_minutes_are_counted_afresh_after_a_restart() {
    let mut before = Evening::dealt("clock off");
    before.handle(Input::Gone(ANN));
    before.wait_ms(100_000);
    let mut evening = Evening::restored(&before.disk.read().unwrap(), before.now).unwrap();
    evening.back(BOB, None);
    evening.wait_ms(119_999);
    assert_eq!(evening.who(BOB)["host"], "Ann");
    evening.wait_ms(1);
    assert_eq!(evening.who(BOB)["host"], "Bob");
}

#[test]
fn hosting_passes_by_name_or_to_someone_present_when_the_host_leaves() {
    let mut evening = Evening::dealt("bot Ada easy");
    assert_eq!(evening.refusal(ANN, "host Ada"), "not-playing");
    evening.must(ANN, "host cy");
    assert_eq!(evening.heard(BOB), "host-changed Cy");
    evening.handle(Input::Gone(ANN));
    assert_eq!(evening.refusal(CY, "host Ann"), "not-allowed");
    evening.must(CY, "leave");
    evening.back(ANN, None);
    assert_eq!(evening.who(ANN)["host"], "Bob");
}

#[test]
fn a_match_that_ends_through_a_kick_has_no_champion() {
    for play in ["hand", "r5"] {
        let mut evening = Evening::dealt_with(LAST_CARD, "");
        [play, "kick Cy", "kick Bob"].into_iter().for_each(|line| evening.must(ANN, line));
        let push = evening.pushes(ANN).pop().unwrap();
        let end =
            json!([push["state"]["phase"], push["state"]["champion"], push["cues"]["result"]["ending"]]);
        assert_eq!(end, json!(["match-over", null, "abandoned"]));
        assert!(push["text"].as_str().unwrap().contains("The match ends with no winner."));
    }
}

#[test]
fn a_rematch_during_a_round_waits_for_all_who_are_present() {
    let mut evening = Evening::dealt("bot Ada easy");
    assert_eq!(evening.refusal(BOB, "rematch"), "not-allowed");
    [ANN, ANN, BOB].into_iter().for_each(|guest| evening.must(guest, "rematch"));
    evening.handle(Input::Gone(CY));
    assert_eq!(evening.heard(BOB), "rematch-asked Ann, rematch-asked Bob, away Cy");
    evening.back(CY, None);
    assert_eq!(evening.who(CY)["rematch"], json!(["Ann", "Bob"]));
    evening.must(CY, "rematch");
    assert!(evening.heard(BOB).contains("reseated"));
    assert_eq!(evening.refusal(BOB, "rematch"), "not-allowed");
}

#[test]
fn a_wish_for_a_rematch_lapses_with_the_round() {
    let mut evening = Evening::dealt_with(LAST_CARD, "");
    ["rematch", "r5"].into_iter().for_each(|line| evening.must(ANN, line));
    assert_eq!(evening.refusal(BOB, "rematch"), "not-allowed");
    evening.must(ANN, "next");
    assert_eq!(evening.refusal(BOB, "rematch"), "not-allowed");
}

#[test]
fn a_rematch_that_cannot_be_dealt_clears_the_table_so_that_the_host_can_mend_it() {
    let mut evening = Evening::dealt("rules classic");
    evening.must(CY, "leave");
    [ANN, BOB].into_iter().for_each(|guest| evening.must(guest, "rematch"));
    let reason = "Classic rules seat 3 to 9 players, not 2. Invite a friend, or add a bot.";
    assert_eq!(evening.who(BOB)["cannot_deal"], reason);
    assert_eq!(evening.send(ANN, "start")["text"], reason);
    ["rules official", "start"].into_iter().for_each(|line| evening.must(ANN, line));
}

#[test]
fn a_bot_gets_a_persons_seat_only_after_a_minute() {
    let mut evening = Evening::dealt("clock off");
    evening.handle(Input::Gone(BOB));
    evening.wait_ms(59_999);
    assert_eq!(evening.refusal(ANN, "bot Bob easy"), "not-allowed");
    evening.wait_ms(1);
    evening.must(ANN, "bot Bob easy");
}

#[test]
fn house_rules_outlast_a_change_of_rule_set_unless_it_has_its_own_and_says_so() {
    let mut evening = Evening::seated(1, "set hand-size 5\nset stacking any");
    let mut choose = |set: &str| {
        evening.must(ANN, &format!("rules {set}"));
        let push = evening.pushes(BOB).pop().unwrap();
        json!([push["room"]["rules"], push["events"][0]["dropped"]])
    };
    assert_eq!(
        choose("flip"),
        json!([{"set": "flip", "hand-size": 5, "drawn": "ask", "stacking": "any"}, []])
    );
    assert_eq!(choose("no-mercy"), json!([{"set": "no-mercy", "hand-size": 5}, ["stacking"]]));
    assert_eq!(choose("no-mercy"), json!([{"set": "no-mercy"}, ["hand-size"]]));
}

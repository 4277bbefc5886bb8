//! Who belongs to a room, apart from who sits in its match.

use serde_json::json;

use super::*;

#[test]
fn someone_who_comes_at_the_final_scores_is_in_the_next_match() {
    let mut evening = Evening::dealt_with(LAST_CARD, "set target 0");
    evening.must(ANN, "r5");
    assert_eq!(evening.join(DI, "Di")["data"]["you"], "Di");
    let push = evening.pushes(BOB).pop().unwrap();
    assert_eq!((&push["room"]["waiting"], &push["state"]["champion"]), (&json!(["Di"]), &json!("Ann")));
    assert_eq!(evening.pushes(DI).pop().unwrap()["prompt"], "You are in the next deal.");
    evening.must(ANN, "rematch");
    let push = evening.pushes(DI).pop().unwrap();
    assert_eq!(push["room"]["waiting"], json!([]));
    assert!(push["state"]["players"][3]["hand"].as_array().unwrap().len() >= 7);
}

#[test]
fn two_can_start_again_after_one_has_left_and_returned() {
    for (leaver, name, other) in [(ANN, "Ann", BOB), (BOB, "Bob", ANN)] {
        let mut evening = Evening::dealt("");
        [CY, leaver].into_iter().for_each(|guest| evening.must(guest, "leave"));
        assert_eq!(evening.pushes(other).pop().unwrap()["cues"]["result"]["ending"], "others-left");
        assert!(
            evening.who(other)["cannot_deal"].as_str().unwrap().ends_with("Invite a friend, or add a bot.")
        );
        evening.join(DI, name);
        assert_eq!(evening.who(other)["cannot_deal"], Value::Null);
        evening.must(other, "rematch");
        evening.must(DI, "hand");
    }
}

#[test]
fn a_freed_seat_is_free() {
    let mut evening = Evening::dealt("");
    for number in 0..20 {
        evening.must(ANN, &format!("bot Bot{number} easy"));
        evening.must(ANN, &format!("kick Bot{number}"));
    }
    assert_eq!(evening.who(ANN)["free_seats"], 7);
    evening.join(DI, "Di");
    assert_eq!(evening.send(DI, "hand")["data"]["cards"].as_array().unwrap().len(), 7);
    let mut table = crate::Table::new(crate::RuleSet::Classic, None);
    evening.disk.text().lines().for_each(|line| drop(table.execute(line).unwrap()));
    assert_eq!(table.game(), evening.room.ledger.referee.game());
}

#[test]
fn a_departed_players_name_brings_neither_their_score_nor_their_past() {
    for name in ["Ann", "ANN", "Аnn"] {
        let mut evening = Evening::dealt_with(LAST_CARD, "");
        ["r5", "next", "leave"].into_iter().for_each(|line| evening.must(ANN, line));
        assert!(evening.players(BOB).starts_with("Ann 0 3"));
        evening.join(DI, name);
        assert!(evening.players(BOB).starts_with(&format!("{name} 7 0")));
        assert_eq!(evening.refusal(DI, "review"), "not-playing");
    }
}

#[test]
fn no_newcomer_takes_a_seat_that_can_still_be_challenged() {
    let mut evening = Evening::dealt_with("hand Ann = w4, r1, r2\ntop = r9\n", "");
    ["w4 blue", "leave"].into_iter().for_each(|line| evening.must(ANN, line));
    evening.join(DI, "Ann");
    assert_eq!(evening.who(BOB)["waiting"], json!(["Ann"]));
}

#[test]
fn a_round_deals_in_one_latecomer_unless_the_host_admits_more() {
    let mut evening = Evening::dealt("");
    for number in 3..11 {
        evening.join(GuestId(number), "Eve");
        evening.must(GuestId(number), "leave");
    }
    assert_eq!(evening.heard(BOB).matches("dealt").count(), 1);
    evening.join(DI, "Di");
    assert_eq!(evening.refusal(BOB, "admit Di"), "not-allowed");
    assert_eq!(evening.refusal(ANN, "admit Bob"), "not-allowed");
    evening.must(ANN, "admit di");
    assert!(evening.players(BOB).ends_with("Di 7 0"));
}

#[test]
fn those_who_wait_are_in_the_next_round_which_takes_a_latecomer_of_its_own() {
    let mut evening = Evening::dealt_with(LAST_CARD, "");
    evening.join(DI, "Di");
    evening.join(ED, "Ed");
    assert_eq!(evening.refusal(ANN, "next"), "round-in-play");
    evening.must(ANN, "r5");
    evening.join(GuestId(5), "Flo");
    assert_eq!(evening.who(BOB)["waiting"], json!(["Ed", "Flo"]));
    evening.must(ANN, "next");
    evening.join(GuestId(6), "Gil");
    [ED, GuestId(5), GuestId(6)].into_iter().for_each(|guest| evening.must(guest, "hand"));
}

#[test]
fn one_who_waits_may_chat_and_leave_but_sees_and_moves_for_no_one_even_as_host() {
    let mut evening = Evening::dealt_with("hand Ann = w, r1, r2\nhand Bob = g7, g8\ntop = g9\n", "hints on");
    evening.join(DI, "Di");
    evening.join(ED, "Ed");
    evening.must(ANN, "host Ed");
    assert_eq!(evening.send(ANN, "wild")["question"]["label"], "Which colour?");
    for line in ["draw", "r1", "hand", "hand Bob", "hint", "review Ann", "what does Bob have", "blue"] {
        evening.refusal(ED, line);
    }
    evening.must(ED, "say hello");
    evening.must(ED, "rename Edna");
    assert_eq!(evening.refusal(ED, "rename bob"), "duplicate-name");
    assert_eq!(evening.refusal(BOB, "rename edna"), "duplicate-name");
    evening.must(ANN, "blue");
    assert!(!evening.sent[&ED].concat().contains("green 7"));
    evening.must(ED, "leave");
    assert_eq!(evening.read(ED).pop().unwrap()["reason"], "left");
    assert_eq!(evening.who(BOB)["host"], "Ann");
}

#[test]
fn only_ten_are_too_many_and_a_smaller_table_seats_the_next_when_it_can() {
    let mut evening = Evening::seated(1, "rules no-mercy\nbot A easy\nbot B easy\nbot C easy");
    (3..7).for_each(|number| assert_eq!(evening.join(GuestId(number), &format!("P{number}"))["ok"], true));
    let refusal = evening.join(GuestId(7), "Late");
    assert_eq!(
        refusal["text"],
        "The room is full, with 10 players. Ask the host to remove someone, or just watch."
    );
    assert_eq!(evening.pushes(DI).pop().unwrap()["prompt"], "You will be dealt in once a seat is free.");
    evening.must(ANN, "kick A");
    assert_eq!(evening.who(ANN)["waiting"], json!(["P4", "P5", "P6"]));
    assert_eq!(evening.refusal(ANN, "bot A easy"), "bad-table");
    evening.must(ANN, "rules party");
    assert_eq!(evening.who(ANN)["waiting"], json!([]));
}

#[test]
fn a_watcher_joins_on_the_same_connection() {
    let mut evening = Evening::dealt("lock");
    evening.enter(DI, Entrance::Watch(token(DI)));
    assert_eq!(evening.send(DI, "say hi")["text"], "A watcher may only look. Take a seat first.");
    assert_eq!(evening.refusal(DI, "join Di"), "locked");
    evening.must(ANN, "unlock");
    assert_eq!(evening.refusal(DI, "join Bob"), "duplicate-name");
    assert_eq!(evening.who(DI)["watchers"], 1);
    assert_eq!(evening.send(DI, "join Di")["data"]["token"], token(DI).to_string());
    assert_eq!(evening.refusal(DI, "join Ed"), "not-allowed");
    evening.handle(Input::Gone(DI));
    assert_eq!(evening.back(DI, None)["data"]["you"], "Di");
}

#[test]
fn a_result_tells_how_the_round_ended_and_what_each_gained() {
    let mut evening = Evening::dealt_with(LAST_CARD, "");
    evening.must(ANN, "r5");
    let result = evening.pushes(BOB).pop().unwrap()["cues"]["result"].clone();
    let gains: Vec<&Value> = result["hands"].as_array().unwrap().iter().map(|hand| &hand["gain"]).collect();
    assert_eq!(json!([result["ending"], gains]), json!(["went-out", [3, 0, 0]]));

    let mut evening = Evening::dealt_with(HANDS, "set mercy 3");
    evening.must(CY, "leave");
    evening.must(ANN, "draw");
    let result = evening.pushes(BOB).pop().unwrap()["cues"]["result"].clone();
    assert_eq!((&result["ending"], &result["winner"]), (&json!("last-in"), &json!("Bob")));
}

#[test]
fn only_a_game_against_bots_with_no_one_connected_gives_way() {
    let mut evening = Evening::seated(1, "");
    let mut gives_way_after = |guest, line| {
        evening.must(guest, line);
        evening.handle(Input::GiveWay);
        evening.handle(Input::Gone(ANN));
        evening.handle(Input::GiveWay);
        evening.room.is_closed() || evening.back(ANN, None)["ok"] == false
    };
    assert!(!gives_way_after(BOB, "leave"));
    assert!(!gives_way_after(CY, "leave"));
    assert!(gives_way_after(ANN, "bot Ada easy"));
}

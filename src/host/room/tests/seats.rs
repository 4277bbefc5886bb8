//! Who may come in and do what, and who wins a race.

use serde_json::json;

use super::*;

#[test]
fn a_push_reaches_everyone_before_the_reply_and_counts_up() {
    let mut evening = Evening::dealt("");
    let seq = evening.seq();
    evening.must(ANN, "r5 uno");
    let [push, reply] = &evening.read(ANN)[..] else { panic!() };
    assert_eq!((&push["seq"], &push["clock"], &reply["events"]), (&json!(seq + 1), &json!(60), &json!([])));
    assert_eq!(push["events"][0], json!({"type": "played", "player": "Ann", "card": "red 5"}));
    let [bobs] = &evening.read(BOB)[..] else { panic!() };
    assert_eq!((&bobs["seq"], &bobs["events"]), (&push["seq"], &push["events"]));
    assert_eq!(bobs["state"]["legal"], json!(["draw"]));
    assert_eq!(bobs["state"]["players"][0]["hand"], Value::Null);
}

#[test]
fn of_a_late_call_and_a_catch_the_first_wins() {
    for (first, second, cards) in [((ANN, "uno"), (CY, "catch"), 1), ((CY, "catch"), (ANN, "uno"), 3)] {
        let mut evening = Evening::dealt("");
        evening.must(ANN, "r5");
        evening.must(first.0, first.1);
        evening.refusal(second.0, second.1);
        assert_eq!(evening.send(BOB, "state")["data"]["players"][0]["cards"], cards);
    }
}

#[test]
fn a_move_made_on_an_old_state_is_stale() {
    let hands = "hand Ann = r5, r6, r1\nhand Bob = r5, g2, g3\nhand Cy = r7, y1, y2\ntop = r9\n";
    let mut evening = Evening::dealt_with(hands, "set jump-in on");
    let seen = evening.seq();
    evening.must(CY, "say chat makes nothing stale");
    evening.must(ANN, &json!({"command": "r5", "seq": seen}).to_string());
    assert_eq!(evening.refusal(BOB, &json!({"command": "r5", "seq": seen}).to_string()), "stale");
    assert_eq!(evening.refusal(BOB, &json!({"command": "r5", "seq": seen + 9}).to_string()), "stale");
    evening.must(BOB, &json!({"command": "hand", "seq": seen}).to_string());
    evening.must(BOB, &json!({"command": "r5", "seq": seen + 2}).to_string());
}

#[test]
fn of_two_jump_ins_the_first_wins() {
    let hands = "dealer Di\nhand Ann = r+2, r6, r1\nhand Cy = r+2, y1, y2\nhand Di = r+2, b1, b2\ntop = r9\n";
    for (first, second) in [(CY, DI), (DI, CY)] {
        let mut evening = Evening::seated(1, "rules no-mercy\nset jump-in on");
        evening.join(DI, "Di");
        assert!(evening.room.commit(&JournalEntry::doing(hands.to_owned())).is_ok());
        evening.must(ANN, "start");
        evening.must(ANN, "r+2");
        let jump = json!({"command": "r+2", "seq": evening.seq()}).to_string();
        evening.must(first, &jump);
        assert_eq!(evening.refusal(second, &jump), "stale");
    }
}

#[test]
fn not_even_the_host_reaches_what_is_hidden() {
    let mut evening = Evening::dealt("");
    let lines = "seed 1;deck show;deck size;deck shuffle;hand Bob;hand Ann = w4;top = r1;view all;undo;auto;save x;\
        load x;Bob: draw;Bob: hand;reset;new;players A B;dealer Bob;human Bob;bots off;expect turn Ann;\
        bot Ada expert:999999;bot Bob easy;hint;resume;remember;golden x";
    for line in lines.split(';') {
        evening.refusal(ANN, line);
    }
    let shown = evening.send(ANN, "hands").to_string() + &evening.send(ANN, "rules").to_string();
    assert!(!shown.contains("green") && !shown.contains("seed"), "{shown}");
}

#[test]
fn a_player_may_review_their_own_round_once_it_is_over() {
    let mut evening = Evening::dealt_with("hand Ann = rs, r5\nhand Bob = g1\nhand Cy = r1\ntop = r9\n", "");
    assert_eq!(evening.refusal(ANN, "review"), "round-in-play");
    evening.must(ANN, "r5 uno");
    evening.must(BOB, "draw");
    evening.send(BOB, "pass");
    evening.must(CY, "r1");
    let review = &evening.send(ANN, "review")["data"]["review"];
    assert_eq!((&review["player"], &review["result"]), (&json!("Ann"), &json!(0.0)));
    assert_eq!(evening.refusal(BOB, "review Ann"), "not-allowed");
    assert_eq!(evening.refusal(ANN, "retry"), "not-allowed");
}

#[test]
fn someone_who_plays_alone_may_take_the_match_back_to_a_marked_move() {
    let mut evening = Evening::after_a_blunder("");
    assert_eq!(evening.refusal(ANN, "retry"), "not-allowed");
    evening.must(ANN, "review");
    assert_eq!(evening.refusal(ANN, "retry 2"), "out-of-range");
    evening.sent.clear();
    evening.must(ANN, "retry 1");
    let push = evening.pushes(ANN).remove(0);
    assert_eq!((&push["events"][0]["type"], &push["state"]["turn"]), (&json!("retried"), &json!("Ann")));
    assert!(!push.to_string().contains("green 2"), "{push}");

    let restored = Evening::restored(evening.disk.text().as_bytes(), evening.now).unwrap();
    assert_eq!(restored.room.ledger.referee.game(), evening.room.ledger.referee.game());
    evening.must(ANN, "gs uno");
}

#[test]
fn only_the_host_sets_the_room() {
    let mut evening = Evening::seated(1, "");
    for line in
        "rules party;set jump-in on;bot Ada easy;lock;unlock;clock 5;pace 0;hints on;kick Cy;start".split(';')
    {
        assert_eq!(evening.refusal(BOB, line), "not-allowed", "{line}");
        evening.must(ANN, line);
    }
    assert_eq!(evening.read(CY).last().unwrap()["reason"], "kicked");
    assert_eq!(evening.back(CY, None)["error"]["code"], "bad-token");
}

#[test]
fn a_newcomer_is_dealt_in_or_offered_to_watch() {
    let mut evening = Evening::dealt("lock");
    let error = evening.join(DI, "Di")["error"].clone();
    assert!(error["code"] == "locked" && error["message"].as_str().unwrap().ends_with("`watch KQZM7P`"));
    evening.must(ANN, "unlock");
    for taken in ["bob", "You", "Аnn"] {
        assert_eq!(evening.join(DI, taken)["ok"], false, "{taken}");
    }
    assert_eq!(evening.join(DI, "Di")["data"]["you"], "Di");
    assert_eq!(evening.pushes(DI).last().unwrap()["state"]["players"][3]["name"], "Di");
}

#[test]
fn a_watcher_only_looks_and_there_are_only_so_many() {
    let mut evening = Evening::dealt("");
    assert_eq!(evening.enter(DI, Entrance::Watch(token(DI)))["ok"], true);
    for line in ["draw", "r5", "hand", "hand Ann", "say hi", "leave", "rename Ed", "next", "hint"] {
        assert_eq!(evening.refusal(DI, line), "not-allowed", "{line}");
    }
    evening.must(DI, "score");
    assert_eq!(evening.enter(GuestId(4), Entrance::Watch(token(DI)))["ok"], true);
    assert_eq!(evening.enter(GuestId(5), Entrance::Watch(token(DI)))["error"]["code"], "limit");
}

#[test]
fn a_token_takes_the_seat_from_an_older_connection() {
    let mut evening = Evening::dealt("");
    let seen = evening.seq();
    assert_eq!(evening.enter(DI, Entrance::Back(token(ANN), Some(seen)))["data"]["you"], "Ann");
    assert_eq!(evening.read(ANN)[0]["reason"], "replaced");
    evening.handle(Input::Gone(ANN));
    evening.must(DI, "r5 uno");
    assert_eq!(evening.heard(BOB), "played Ann, uno Ann");
}

#[test]
fn a_rematch_leaves_out_those_who_left() {
    let mut evening = Evening::dealt("bot Ada easy");
    evening.must(BOB, "leave");
    assert_eq!(evening.read(BOB).last().unwrap()["reason"], "left");
    evening.must(CY, "rename Cyril");
    evening.must(ANN, "rematch");
    evening.must(CY, "rematch");
    let seats = evening.send(CY, "who")["data"]["seats"].clone();
    let seat = |name, owner, bot: Option<&str>| json!({"name": name, "owner": owner, "bot": bot});
    assert_eq!(
        seats,
        json!([
            seat("Ann", "present", None),
            seat("Cyril", "present", None),
            seat("Ada", "bot", Some("easy"))
        ])
    );
}

#[test]
fn a_missing_colour_is_asked_for() {
    let mut evening = Evening::dealt_with("hand Ann = w, r1, r2\ntop = g9\n", "");
    evening.send_in(WireFormat::Prose, ANN, "play my wild");
    evening.send_in(WireFormat::Prose, ANN, "blue");
    assert_eq!(evening.sent[&ANN][0], "Which colour? Red, Yellow, Blue or Green?");
    assert_eq!(evening.send(BOB, "state")["data"]["color"], "blue");
}

#[test]
fn chat_stays_text() {
    let mut evening = Evening::dealt("");
    evening.must(ANN, "say “hi” \u{1b}[2J <b> # not a comment");
    assert_eq!(evening.pushes(BOB)[0]["text"], "<Ann> “hi” \u{fffd}[2J <b> # not a comment");
    evening.refusal(ANN, &format!("say {}", "a".repeat(501)));
    evening.refusal(ANN, "rename \"A\u{1b}[2J\"");
}

#[test]
fn the_room_closes_when_all_have_left() {
    let mut evening = Evening::dealt("");
    evening.enter(DI, Entrance::Watch(token(DI)));
    [ANN, BOB, CY].into_iter().for_each(|guest| evening.must(guest, "leave"));
    assert!(evening.room.is_closed() && evening.disk.text().is_empty());
    assert_eq!(evening.read(DI).last().unwrap()["reason"], "room-closed");
}

#[test]
fn a_refusal_names_what_stands_in_the_way_here() {
    let mut evening = Evening::dealt("");
    for (guest, line, words) in
        [(BOB, "hint", "hints are off"), (BOB, "rename Bob Zed", "write `rename NAME`")]
    {
        let message = evening.send(guest, line)["error"]["message"].to_string();
        assert!(message.contains(words), "{message}");
    }
}

//! What a room does as time passes.

use super::*;

#[test]
fn the_clock_warns_and_then_draws_and_passes() {
    let mut evening = Evening::dealt_with(&format!("{HANDS}deck stack r1\n"), "");
    evening.wait_ms(49_999);
    assert_eq!(evening.heard(BOB), "");
    evening.wait_ms(10_000);
    assert_eq!(evening.heard(BOB), "clock-warning Ann");
    evening.wait_ms(1);
    assert_eq!(evening.heard(BOB), "timed-out Ann, drew Ann, passed Ann");
    assert!(evening.disk.text().contains("Ann: draw\nAnn: pass\n"));
}

#[test]
fn chat_and_looks_win_no_time() {
    let mut evening = Evening::dealt("clock 10");
    evening.wait_ms(9_000);
    ["say wait", "hand", "uno", "rename Anna"].into_iter().for_each(|line| drop(evening.send(ANN, line)));
    evening.wait_ms(1_000);
    assert!(evening.heard(BOB).contains("timed-out Anna"));
}

#[test]
fn after_two_misses_a_bot_stands_in_until_the_owner_types() {
    let mut evening = Evening::dealt("clock 10");
    let bot_of_ann = |evening: &mut Evening| evening.send(BOB, "who")["data"]["seats"][0]["bot"].clone();
    evening.wait_ms(39_999);
    assert_eq!(bot_of_ann(&mut evening), Value::Null);
    evening.wait_ms(1);
    assert_eq!(bot_of_ann(&mut evening), "hard");
    evening.must(ANN, "hand");
    assert_eq!(bot_of_ann(&mut evening), Value::Null);
}

#[test]
fn a_bot_stands_in_after_a_clock_away_until_the_owner_is_back() {
    let mut evening = Evening::dealt("clock 10");
    evening.handle(Input::Gone(CY));
    evening.wait_ms(9_999);
    assert_eq!(evening.send(BOB, "who")["data"]["seats"][2]["bot"], Value::Null);
    evening.wait_ms(1);
    assert_eq!(evening.send(BOB, "who")["data"]["seats"][2]["bot"], "hard");
    evening.back(CY, None);
    assert_eq!(evening.send(BOB, "who")["data"]["seats"][2]["bot"], Value::Null);
}

#[test]
fn an_empty_room_stands_still_and_then_closes() {
    let mut evening = Evening::dealt("");
    [ANN, BOB, CY].into_iter().for_each(|guest| evening.handle(Input::Gone(guest)));
    let seq = evening.seq();
    evening.wait_ms(3_599_999);
    assert_eq!(evening.seq(), seq);
    evening.back(ANN, Some(seq));
    assert_eq!(evening.pushes(ANN).last().unwrap()["clock"], 60);
    evening.handle(Input::Gone(ANN));
    evening.wait_ms(3_599_999);
    assert!(!evening.room.is_closed());
    evening.wait_ms(1);
    assert!(evening.room.is_closed());
}

#[test]
fn without_a_clock_no_one_is_hurried() {
    let mut evening = Evening::dealt("clock off");
    evening.handle(Input::Gone(CY));
    evening.wait_ms(3_000_000);
    assert_eq!(evening.heard(BOB), "away Cy");
}

/// Bob's seat is a bot's, and Ann has made `play`.
fn before_a_bot(hands: &str, play: &str) -> Evening {
    let mut evening = Evening::dealt_with(hands, "set jump-in on");
    assert!(evening.room.commit(&JournalEntry::doing("bot Bob basic\n".to_owned())).is_ok());
    evening.must(ANN, play);
    evening.sent.clear();
    evening
}

#[test]
fn a_bot_takes_its_pace_whether_or_not_someone_could_jump_in() {
    for hands in [HANDS.to_owned(), HANDS.replace("Cy = r5", "Cy = y5")] {
        let mut evening = before_a_bot(&hands, "r5 uno");
        evening.wait_ms(999);
        assert_eq!(evening.heard(ANN), "");
        evening.wait_ms(1);
        assert!(evening.heard(ANN).starts_with("drew Bob"));
    }
}

#[test]
fn a_bot_takes_twice_its_pace_while_someone_is_exposed() {
    let mut evening = before_a_bot(HANDS, "r5");
    evening.wait_ms(1_999);
    assert_eq!(evening.heard(ANN), "");
    evening.wait_ms(1);
    assert_ne!(evening.heard(ANN), "");
}

#[test]
fn a_thinking_bot_holds_no_one_up_and_its_late_move_is_dropped() {
    let mut evening = before_a_bot(HANDS, "r5 uno");
    evening.holds_jobs = true;
    evening.wait_ms(1_000);
    assert_eq!(evening.jobs.len(), 1);
    evening.must(CY, "r5");
    evening.finish_jobs();
    assert!(!evening.heard(ANN).contains("Bob"));
}

#[test]
fn anyone_may_deal_once_the_host_has_dawdled() {
    let mut evening = Evening::dealt_with("hand Ann = r5\ntop = r9\n", "");
    evening.must(ANN, "r5");
    evening.wait_ms(59_999);
    assert_eq!(evening.refusal(BOB, "next"), "not-allowed");
    evening.wait_ms(1);
    assert_eq!(evening.pushes(BOB).last().unwrap()["room"]["deal_open"], true);
    evening.must(BOB, "next");
    assert_eq!(evening.who(BOB)["deal_open"], false);
}

#[test]
fn idle_players_finish_a_round_of_every_set_and_it_is_a_saved_game() {
    for set in crate::RuleSet::ALL {
        let mut evening = Evening::seated(3, &format!("rules {set}\nclock 2\npace 10\nstart"));
        evening.wait_ms(600_000);
        let game = evening.room.ledger.referee.game().unwrap();
        assert_eq!(game.turn(), None, "{set}");
        let mut table = crate::Table::new(crate::RuleSet::Classic, None);
        evening.disk.text().lines().for_each(|line| drop(table.execute(line).unwrap()));
        assert_eq!(table.game(), Some(game), "{set}");
    }
}

#[test]
fn a_card_drawn_by_the_clock_is_said_not_to_fit_only_if_it_does_not() {
    for (card, told) in [("wild", "Ann draws Wild."), ("y8", "Ann draws Yellow 8, which doesn't fit.")] {
        let mut evening = Evening::dealt_with(&format!("{HANDS}deck stack {card}\n"), "");
        evening.wait_ms(60_000);
        assert_eq!(evening.pushes(ANN).last().unwrap()["text"], format!("Ann is out of time.\n{told}"));
    }
}

#[test]
fn a_new_clock_starts_with_the_next_turn() {
    for set_up in ["clock 60", "clock off"] {
        let mut evening = Evening::dealt(set_up);
        evening.must(ANN, "r5 uno");
        ["clock 1", "clock 2"].into_iter().for_each(|line| evening.must(ANN, line));
        evening.handle(Input::Gone(CY));
        evening.wait_ms(45_000);
        assert_eq!(evening.heard(BOB), "played Ann, uno Ann, clock-set, clock-set, away Cy");
        evening.back(CY, None);
        evening.must(BOB, "draw");
        evening.must(BOB, "pass");
        assert_eq!(evening.pushes(BOB).last().unwrap()["clock"], 2);
    }
}

#[test]
fn no_clock_runs_for_one_person_among_bots() {
    let mut evening = Evening::dealt("bot Ada easy");
    [BOB, CY].into_iter().for_each(|guest| evening.must(guest, "leave"));
    assert_eq!(evening.pushes(ANN).last().unwrap()["clock"], Value::Null);
    evening.wait_ms(3_000_000);
    assert!(!evening.heard(ANN).contains("Ann"));
    evening.join(DI, "Di");
    assert_eq!(evening.pushes(ANN).last().unwrap()["clock"], 60);
}

#[test]
fn one_for_whom_a_bot_plays_is_told_so_and_a_blank_line_takes_the_seat_back() {
    let mut evening = Evening::dealt("clock 10");
    evening.send_in(WireFormat::Prose, ANN, "state");
    evening.wait_ms(40_000);
    assert!(evening.sent[&ANN].last().unwrap().ends_with("Press Enter to take your seat back."));
    evening.sent.clear();
    evening.handle(Input::Gone(ANN));
    evening.back(ANN, None);
    let prompts: Vec<Value> = evening.pushes(ANN).iter().rev().map(|push| push["prompt"].clone()).collect();
    assert_eq!(
        prompts[..2],
        ["Bob's turn", "A bot is playing for you. Tap anywhere to take your seat back."]
    );

    assert!(evening.room.commit(&JournalEntry::doing("bot Ann hard\n".to_owned())).is_ok());
    evening.must(ANN, "");
    assert_eq!(evening.who(BOB)["seats"][0]["bot"], Value::Null);
}

//! Nothing that was told is lost.

use super::*;
use crate::host::room::commit::MAX_STEPS;

fn without_clock(mut push: Value) -> Value {
    push["clock"].take();
    push
}

#[test]
fn whoever_comes_back_is_sent_what_they_missed() {
    let mut evening = Evening::seated(5, "rules party\nstart");
    (0..20).for_each(|choice| evening.play_on(choice));
    evening.must(CY, "say hello");
    let live: Vec<Value> = evening.pushes(BOB).into_iter().map(without_clock).collect();
    let seen = live[3]["seq"].as_u64();
    evening.enter(DI, Entrance::Back(token(BOB), seen));
    assert_eq!(evening.pushes(DI).into_iter().map(without_clock).collect::<Vec<_>>(), live[4..]);
    for seen in [None, Some(u64::MAX)] {
        evening.back(BOB, seen);
        assert!(evening.heard(BOB).starts_with("round-started"));
    }
}

#[test]
fn a_journal_cut_anywhere_gives_the_last_whole_entry() {
    let mut evening = Evening::seated(5, "start");
    let mut stages =
        vec![(evening.disk.text().len(), evening.seq(), evening.room.ledger.referee.game().cloned())];
    for choice in 0..8 {
        evening.play_on(choice);
        stages.push((evening.disk.text().len(), evening.seq(), evening.room.ledger.referee.game().cloned()));
        evening.must(BOB, "say žluť");
        stages.push((evening.disk.text().len(), evening.seq(), evening.room.ledger.referee.game().cloned()));
    }
    let bytes = evening.disk.read().unwrap();
    for cut in stages[0].0..=bytes.len() {
        let mut restored = Evening::restored(&bytes[..cut], evening.now).unwrap();
        let (_, seq, game) = stages.iter().rfind(|(length, ..)| *length <= cut).unwrap();
        assert_eq!((restored.seq(), restored.room.ledger.referee.game()), (*seq, game.as_ref()));
        assert_eq!(restored.back(ANN, Some(*seq))["ok"], true);
        assert_eq!(restored.pushes(ANN)[0]["seq"], seq + 1);
        assert_eq!(
            Evening::restored(&restored.disk.read().unwrap(), evening.now).unwrap().seq(),
            restored.seq()
        );
    }
}

#[test]
fn damage_is_named_and_quotes_nothing() {
    let mut evening = Evening::dealt("");
    evening.must(ANN, "r5 uno");
    evening.must(BOB, "draw");
    let text = evening.disk.text();
    for (damaged, cause) in [
        (String::new(), "not the journal"),
        (text.replace("room 1", "room 2"), "version 2 journal"),
        (text.replace("Ann: play red 5", "Ann: play red 4"), "what follows entry 5"),
        (text.replace("#@ 6", "#@ 9"), "what follows entry 5"),
        (text.clone() + "\0\0\0\n", "ends in something other"),
    ] {
        let damage = Evening::restored(damaged.as_bytes(), evening.now).err().unwrap().to_string();
        assert!(damage.contains(cause), "{damage}");
    }
}

#[test]
fn on_a_full_disk_nothing_happens_until_there_is_room() {
    let mut evening = Evening::dealt("");
    evening.disk.fill(true);
    for line in ["r5", "say hi", "lock", "rematch", "leave", "rename Anna"] {
        assert_eq!(evening.refusal(ANN, line), "file", "{line}");
    }
    assert_eq!(evening.join(DI, "Di")["error"]["code"], "file");
    evening.must(ANN, "hand");
    evening.wait_ms(100_000);
    assert_eq!(evening.heard(BOB), "");
    evening.disk.fill(false);
    evening.wait_ms(1_000);
    assert!(evening.heard(BOB).starts_with("timed-out Ann"));
}

#[test]
fn a_long_journal_is_shortened_and_still_tells_the_last_thousand() {
    let mut evening = Evening::dealt("");
    evening.must(ANN, "r5 uno");
    while evening.seq() < 2_010 {
        evening.must(BOB, "say la");
        evening.sent.clear();
    }
    assert!(evening.disk.text().lines().count() < 1_100);
    let mut restored = Evening::restored(&evening.disk.read().unwrap(), evening.now).unwrap();
    assert_eq!(restored.room.ledger.referee.game(), evening.room.ledger.referee.game());
    restored.back(CY, Some(1_010));
    assert_eq!(restored.pushes(CY)[0]["seq"], 1_011);
}

#[test]
fn a_journal_holds_no_token() {
    let evening = Evening::dealt("");
    assert!(!evening.disk.text().contains(&token(BOB).to_string()[6..]));
}

#[test]
fn at_the_move_limit_the_game_stands_still_and_people_still_come_and_go() {
    let mut evening = Evening::dealt("");
    evening.must(ANN, "bot Ada easy");
    evening.handle(Input::Gone(BOB));
    let left = MAX_STEPS - evening.room.ledger.referee.record().steps.len();
    let hand_overs = ["bot Bob easy\n", "bot Bob hard\n"].into_iter().cycle().take(left).collect();
    assert!(evening.room.commit(&JournalEntry::doing(hand_overs)).is_ok());
    for line in ["r5", "draw", "rename Anna", "bot Max easy"] {
        assert_eq!(evening.refusal(ANN, line), "limit", "{line}");
    }
    assert_eq!(evening.room.next_wake(), config().idle_life.map(|life| evening.now + life));

    assert_eq!(evening.back(BOB, Some(evening.seq()))["ok"], true);
    assert_eq!(evening.send(BOB, "who")["data"]["seats"][1]["bot"], Value::Null);
    evening.must(CY, "leave");
    evening.must(ANN, "kick Ada");
    evening.must(BOB, "say still here");
    evening.must(ANN, "rematch");
    evening.must(BOB, "rematch");
    evening.play_on(0);
    evening.sent.clear();
    evening.wait_ms(60_000);
    assert!(evening.heard(ANN).contains("timed-out"));
}

#[test]
fn the_hosts_own_cards_are_played_and_come_back_by_name() {
    let set_up = "define wild gift = others draw 1\ncopies gift = 40\ndefine буря = rotate";
    let mut evening = Evening::seated(5, set_up);
    assert_eq!(evening.refusal(BOB, "define storm = again"), "not-allowed");
    assert_eq!(evening.refusal(ANN, "define pass = again"), "bad-name");
    assert_eq!(evening.refusal(ANN, "copies wild = 200"), "limit");
    evening.must(ANN, "start");
    assert_eq!(evening.refusal(ANN, "points gift = 1"), "already-started");
    (0..12).for_each(|choice| evening.play_on(choice));
    let pushes = serde_json::json!(evening.pushes(BOB)).to_string();
    assert!(pushes.contains(r#""card":"wild gift""#) && !pushes.contains("own-"), "{pushes}");

    let torn = evening.disk.text() + "Bob: play red буря\n";
    let restored = Evening::restored(torn.as_bytes(), evening.now).unwrap();
    assert_eq!(restored.room.ledger.referee.game(), evening.room.ledger.referee.game());
}

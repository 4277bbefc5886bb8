//! Nothing that a guest is sent depends on the cards that are hidden from them.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::game::cards::Card;
use crate::game::engine::{Phase, Seat};
use crate::game::rules::RuleSet;

/// Lines that leave the game as it is, or that are refused. `{}` is a card.
const PROBES: &str = "state;hand;hands;legal;score;log;log 3;rules;who;;hint;say hi;hand Bob;Bob: hand;deck show;seed;\
    wait;pass;catch Cy;color red;card {};Bob: {};can I play {};what does Bob have;play my best card;play a seven;\
    swap Bob;red;{} swap Bob;{} blue;{};uno";

/// Where a line has changed the game, what follows may rightly show a card that was hidden.
fn is_alike_until_a_move(twins: &mut [Evening; 2], guest: GuestId, card: Card, format: WireFormat) -> bool {
    let events = twins[0].room.ledger.referee.log().len();
    for probe in PROBES.split(';') {
        let line = probe.replace("{}", serde_json::json!(card).as_str().unwrap());
        twins.iter_mut().for_each(|twin| twin.send_in(format, guest, &line));
        let moved = twins.each_ref().map(|twin| twin.room.ledger.referee.log().len() > events);
        if moved == [true, true] {
            break;
        }
        assert_eq!(twins[0].sent.get(&guest), twins[1].sent.get(&guest), "{line}");
    }
    twins[0].sent.contains_key(&guest)
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 150, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_redeal_changes_nothing_that_is_sent(
        set in prop::sample::select(RuleSet::ALL),
        seed: u64,
        choices in prop::collection::vec(0..60_usize, 0..40),
        card: prop::sample::Index,
        format in prop::sample::select(&[WireFormat::Json, WireFormat::Prose][..]),
    ) {
        let mut twins = [(); 2].map(|()| {
            // A hint is a search, which takes too long for every case.
            let hints = if seed.is_multiple_of(16) { "on" } else { "off" };
            let mut evening = Evening::seated(seed, &format!("rules {set}\nhints {hints}\nstart"));
            evening.enter(DI, Entrance::Watch(token(DI)));
            choices.iter().for_each(|&choice| evening.play_on(choice));
            evening.sent.clear();
            evening
        });
        prop_assume!(!matches!(twins[0].room.ledger.referee.phase(), Phase::RoundOver | Phase::MatchOver));
        let bobs = Outlook::of(&twins[0].room.ledger.referee, Seat::new(1)).state.players[1].hand.clone().unwrap();
        prop_assume!(!bobs.is_empty());
        // What is hidden from Ann is hidden from the watcher too.
        twins[1].room.ledger.referee.redeal(Seat::FIRST, seed);
        prop_assert_ne!(twins[0].room.ledger.referee.game(), twins[1].room.ledger.referee.game());
        for guest in [DI, ANN] {
            prop_assert!(is_alike_until_a_move(&mut twins, guest, *card.get(&bobs), format));
        }
    }
}

#[test]
fn others_hands_show_in_no_push_live_or_sent_again() {
    let told = |bob: &str, cy: &str| {
        let hands = format!("hand Ann = r5, r6, r1\nhand Bob = r2, {bob}\nhand Cy = r3, {cy}\ntop = r9\n");
        let mut evening = Evening::dealt_with(&hands, "set jump-in on");
        evening.enter(DI, Entrance::Watch(token(DI)));
        evening.must(ANN, "r5");
        evening.send(CY, "wait");
        evening.must(BOB, "r2");
        evening.must(CY, "r3");
        evening.back(ANN, None);
        (evening.read(ANN), evening.read(DI), evening.read(BOB))
    };
    let (one, other) = (told("g1, g2", "r5, y2"), told("w4, b2", "y7, y8"));
    assert_eq!((one.0, one.1), (other.0, other.1));
    assert_ne!(one.2, other.2);
}

#[test]
fn a_newcomer_under_an_old_name_is_not_told_the_old_hand() {
    let mut evening = Evening::dealt("");
    evening.must(BOB, "leave");
    evening.join(DI, "Bob");
    evening.must(DI, "log");
    evening.back(DI, None);
    let told = evening.sent[&DI].concat();
    assert!(told.contains("round-started") && !told.contains(r#""green 1","green 2","green 3""#), "{told}");
}

#[test]
fn no_one_else_can_tell_whether_a_drawn_card_fitted() {
    for set_up in ["", "rules party"] {
        let [fit, misfit] = ["r1", "y8"].map(|card| {
            let mut evening = Evening::dealt_with(&format!("{HANDS}deck stack {card}\n"), set_up);
            evening.enter(DI, Entrance::Watch(token(DI)));
            evening.must(ANN, "draw");
            evening.must(ANN, "pass");
            (evening.read(BOB), evening.read(DI))
        });
        assert_eq!(fit, misfit);
    }
}

#[test]
fn someone_who_is_alone_need_not_pass_a_card_that_does_not_fit() {
    let mut evening = Evening::dealt_with(HANDS, "");
    for (guest, line) in [(ANN, "bot Ada easy"), (BOB, "leave"), (CY, "leave")] {
        evening.must(guest, line);
    }
    assert!(evening.room.commit(&JournalEntry::doing("deck stack y8\n".to_owned())).is_ok());
    evening.must(ANN, "draw");
    assert_eq!(evening.pushes(ANN).last().unwrap()["text"], "Ann draws Yellow 8, which doesn't fit.");
}

//! Boxes of the players' own.

use proptest::prelude::*;
use serde_json::json;
use uno::{BoxError, CardBox, Code, Effect, Phase, RuleSet, Rules, Symbol};

use crate::support::{any_table_with_a_box, data, seeded, table};

const GIFT: &str = "rules official\ndefine wild gift = others draw 2\ncopies wild gift = 3\n";

proptest! {
    #![proptest_config(seeded(200))]

    /// A bot's illegal move would be reported as a fault, or stop the match.
    #[test]
    fn every_bot_plays_any_box_and_the_game_replays((set_up, _, players) in any_table_with_a_box(), first in 0..7_usize) {
        let kinds = ["random", "basic", "simple", "easy", "medium", "hard", "expert:6"];
        let bots: String = (0..players).map(|seat| format!("bot P{seat} {}\n", kinds[(first + seat) % 7])).collect();
        let mut played = table(&format!("{set_up}{bots}set rounds 0\nset target 0\nbots off\nstart"));
        let reply = serde_json::to_string(&played.execute("auto").unwrap()).unwrap();
        prop_assert!(!reply.contains("own-") && !reply.contains("fault"), "{}", reply);
        prop_assert_eq!(played.game().unwrap().phase(), Phase::MatchOver);
        let replayed = table(&played.saved_game());
        prop_assert_eq!(replayed.game(), played.game());
    }
}

#[test]
fn the_box_lasts_through_new_matches_until_the_rules_change() {
    let mut table = table(GIFT);
    let size = |table: &mut uno::Table| data(table, "box")["size"].take();
    for line in ["new", "new party", "rematch", "undo"] {
        table.execute(line).unwrap();
        assert_eq!(size(&mut table), 111, "{line}");
    }
    assert!(table.execute("new flip").unwrap().to_string().contains("changes to the box are dropped"));
    assert_eq!(size(&mut table), 112);
}

#[test]
fn json_calls_own_cards_by_name() {
    let mut table =
        table(&format!("{GIFT}players Ann Bob\nhand Ann = gift, r1, r2\ntop = r9\nview all\nstart"));
    let gift =
        json!({"kind": "wild gift", "copies": 3, "points": 50, "effects": ["others draw 2"], "own": true});
    assert_eq!(data(&mut table, "box")["kinds"][15], gift);
    assert_eq!(data(&mut table, "rules")["rules"]["box"], json!(GIFT.lines().skip(1).collect::<Vec<_>>()));
    assert_eq!(data(&mut table, "hand")["cards"], json!(["red 1", "red 2", "wild gift"]));
    assert!(data(&mut table, "hint").to_string().contains("play red"));
    table.execute("gift blue").unwrap();
    table.execute("set rounds 1").unwrap_err();
    assert_eq!(data(&mut table, "state")["top"], "wild gift");
    assert_eq!(data(&mut table, "log 2")["events"][0]["card"], "wild gift");
    table.execute("auto").unwrap();
    assert!(!data(&mut table, "review Ann").to_string().contains("own-"));
}

#[test]
fn a_box_whose_round_cannot_end_is_stopped() {
    let box_lines =
        "set cards numbers\nset ranks 1\ncopies 1 = 0\ndefine wild trap = you draw 1\ncopies trap = 40";
    let mut table =
        table(&format!("rules official\nset turn-limit 50\n{box_lines}\nset target 0\nplayers A B\nstart"));
    assert!(json!(table.execute("auto").unwrap()).to_string().contains("turn-limit"));
}

#[test]
fn a_saved_game_opens_though_its_card_is_called_as_a_verb_is() {
    assert_eq!(table("").execute("define timeout = skip").unwrap_err().code(), Code::BadName);
    let mut saved =
        table("version 1\ndefine timeout = skip\nplayers A B C\nhand A = red timeout, r1\ntop = r9\nstart");
    saved.execute("A: play red timeout").unwrap();
}

#[test]
fn the_library_builds_boxes_and_refuses_bad_ones() {
    let mut cards = *CardBox::STANDARD;
    for place in 0..16_u8 {
        cards.define(&format!("wild {}", char::from(b'a' + place)), &[Effect::Again]).unwrap();
    }
    let full = cards;
    assert_eq!(cards.define("storm", &[]), Err(BoxError::TooManyKinds));
    assert_eq!(cards.define(&"x".repeat(41), &[]), Err(BoxError::LongName));
    assert_eq!(cards, full);

    let mut rules = Rules::new(RuleSet::Official);
    rules.set_box(&cards).unwrap();
    let last = *rules.deck().cards().last().unwrap();
    assert_eq!(
        cards.naming(|| (last.to_string(), json!(last))),
        ("[Wild P:Black]".to_owned(), json!("wild p"))
    );
    assert_eq!(cards.naming(|| serde_json::from_value(json!("wild p")).ok()), Some(last));
    cards.set_copies(Symbol::Five.into(), 50).unwrap();
    assert_eq!(rules.set_box(&cards), Err(BoxError::TooManyCards));
    rules.set_box(CardBox::NO_MERCY).unwrap();
    assert_eq!(rules.deck(), Rules::new(RuleSet::NoMercy).deck());
}

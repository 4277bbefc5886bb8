//! The same line from the same seat gets the same answer at the prompt, under `--host` and in a room.

use anstream::adapter::strip_str;
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;
use serde_json::json;

use super::*;
use crate::game::engine::Seat;
use crate::game::rules::RuleSet;
use crate::host::local::Table;
use crate::output::render::{Error, GLUE, json_line};

/// Looks, moves, everyday words, answers, slips, and commands that no player may give. `{}` is a card in hand.
const LINES: &str = "state;hand;hand Bob;hands;legal;score;rules;log 4;card {};compare {}, wild;\
    {};{};{} uno;play {} blue;{} swap Cy;{} and {};draw;pass;accept;challenge;catch;catch Ann;uno;color red;\
    play my {};I'll take a card;jump in;play a seven;play the red one;wild;yes;no;gotcha;\
    red;teal;Bob;cancel;plya;play;draw two red;red 77;\
    undo;seed 5;deck show;view all;new;save x;expect deck 1";

/// What must be alike in a reply. Only the advice after a cause, and the words of a refusal of rights, are a
/// venue's own.
fn gist(reply: &Value, cause: &str) -> Value {
    let code = &reply["error"]["code"];
    let cause =
        (code.is_string() && code != "not-allowed").then(|| strip_str(cause).to_string().replace(GLUE, " "));
    json!([reply["ok"], reply["data"], code, cause, reply["question"]["label"], reply["question"]["replies"]])
}

fn answer(table: &mut Table, line: &str) -> Value {
    let outcome = table.execute(line);
    let error = outcome.as_ref().err();
    let reply = json!(json_line::<String>(1, None, &outcome));
    gist(&reply, &error.map(Error::sentence).unwrap_or_default())
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 40, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_line_gets_the_same_answer_everywhere(
        set in prop::sample::select(RuleSet::ALL),
        seed: u64,
        steps in prop::collection::vec(any::<[Index; 4]>(), 150),
    ) {
        let mut evening = Evening::seated(seed, &format!("rules {set}\nstart"));
        let game = evening.room.ledger.referee.record().to_string();
        let [mut prompt, mut host] = [Venue::Prompt, Venue::Chat].map(|venue| {
            let mut table = Table::new(set, None).in_memory().with_venue(venue);
            game.lines().for_each(|line| drop(table.execute(line).unwrap()));
            table
        });
        for [who, kind, which, card] in steps {
            let referee = &evening.room.ledger.referee;
            let Some(turn) = referee.game().unwrap().turn() else { break };
            let seat = *who.get(&[turn, turn, Seat::new(which.index(3)).unwrap()]);
            let name = referee.name(seat).to_string();
            let state = Outlook::of(referee, Some(seat)).state;
            let hand = state.players[seat.index()].hand.as_ref().unwrap();
            // No one waits for a `wait` in a room, which has a clock instead.
            let legal: Vec<&String> = state.legal.iter().filter(|legal| *legal != "wait").collect();
            let line = match kind.index(4) {
                0 if !legal.is_empty() => (*which.get(&legal)).clone(),
                _ if hand.is_empty() => continue,
                _ => which.get(&LINES.split(';').collect::<Vec<_>>()).replace("{}", card.get(hand).canonical()),
            };

            let reply = evening.send(GuestId(seat.index() as u64), &line);
            let in_the_room = gist(&reply, reply["text"].as_str().unwrap_or_default());
            prop_assert_eq!(&answer(&mut prompt, &format!("{name}: {line}")), &in_the_room, "{}", line);
            let envelope = json!({"as": name, "command": line}).to_string();
            prop_assert_eq!(&answer(&mut host, &envelope), &in_the_room, "{}", line);
            prop_assert_eq!(prompt.game(), evening.room.ledger.referee.game());
            prop_assert_eq!(host.game(), evening.room.ledger.referee.game());
        }
    }
}

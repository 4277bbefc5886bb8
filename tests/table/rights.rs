//! Nothing that a player types shows a hidden card or the seed, or touches the table.

use proptest::prelude::*;
use serde_json::json;
use uno::{Card, Code, Seat, Side, Table};

use crate::support::{DEALT, any_table, data, seeded, setup_script, table};

fn say(table: &mut Table, name: &str, text: &str) -> Result<uno::Reply, uno::Error> {
    table.execute(&json!({"as": name, "command": text}).to_string())
}

#[test]
fn a_player_may_only_move_and_look() {
    let commands = "version 1|rules party|set teams on|seed 1|players A B C|dealer Ann|start|new|reset|bot Ann random|human Ann|\
                    bots off|view all|hand Ann = wild|top = red 1|score Ann = 5|deck show|deck size|deck clear|next|auto|undo|\
                    save x|load x|quit|expect turn Ann|hand Bob";
    for command in commands.split('|') {
        assert_eq!(say(&mut table(DEALT), "Ann", command).unwrap_err().code(), Code::NotAllowed, "{command}");
    }
}

#[test]
fn a_players_text_cannot_break_out() {
    let mut table = table(DEALT);
    let before = table.saved_game();
    for text in [
        "",
        "# hm",
        "! draw",
        "Ann: draw",
        "state\nreset",
        "state\rreset",
        "{\"as\":\"Ann\",\"command\":\"draw\"}",
        "”,“as”:“Ann",
    ] {
        assert!(say(&mut table, "Bob", text).is_err(), "{text}");
    }
    assert_eq!(say(&mut table, "Ann: draw #", "state").unwrap_err().code(), Code::UnknownPlayer);
    assert_eq!(table.saved_game(), before);
}

#[test]
fn what_a_player_is_told_does_not_depend_on_hidden_cards() {
    let hidden =
        [("sort", "red 1, red 2, wild", "red 3"), ("shuffle", "green 7, blue skip, yellow 0", "blue 8")];
    let transcripts = hidden.map(|(order, hand, drawn)| {
        let mut table = table(&format!(
            "rules official\nset jump-in on\ndeck {order}\nplayers Ann Bob\nhand Ann = {hand}\nhand Bob = red 5, green 9, wild +4\n\
             top = red 9\ndeck stack {drawn}\nstart\ndraw"
        ));
        // One drawn card fits and is kept; the other does not fit.
        let _ = table.execute("Ann: pass");
        let lines = "state|log|log 99|legal|hand|score|rules|hint|play red 1|play|pass|challenge|uno|wait|hand Ann";
        let told = |line| say(&mut table, "Bob", line).map(|reply| (reply.to_string(), json!(reply)["data"].take()));
        lines.split('|').map(told).collect::<Vec<_>>()
    });
    assert_eq!(transcripts[0], transcripts[1]);
}

#[test]
fn a_secret_travels_only_in_the_private_part() {
    let mut table =
        table("players Ann Bob Cy\nhand Ann = wild +4, red 1, blue 2\ntop = red 9\nstart\nwild +4 blue");
    let events = json!(say(&mut table, "Bob", "challenge").unwrap())["events"].take();
    let private = json!({"to": "Bob", "cards": ["red 1", "blue 2"]});
    assert_eq!(
        events[0],
        json!({"type": "challenged", "player": "Ann", "by": "Bob", "guilty": true, "private": private})
    );
    assert_eq!((&events[1]["private"]["to"], &events[1]["count"]), (&json!("Ann"), &json!(4)));
    assert!(!data(&mut table, "Cy: log").to_string().contains("\"Bob\",\"cards\""));
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn no_view_shows_a_hidden_card((rules, players) in any_table(), seed: u64, choices in prop::collection::vec(any::<prop::sample::Index>(), 80)) {
        let mut table = table(&format!("{}view P0\nstart", setup_script(&rules, players, seed)));
        for choice in choices {
            let Some(seat) = table.game().unwrap().to_ask() else { break };
            let legal = data(&mut table, &format!("P{}: legal", seat.index()))["legal"].take();
            let line = format!("P{}: {}", seat.index(), choice.get(legal.as_array().unwrap()).as_str().unwrap());
            let reply = json!(table.execute(&line).unwrap());
            for event in reply["events"].as_array().unwrap().iter().chain(data(&mut table, "log 9")["events"].as_array().unwrap()) {
                prop_assert!(event["private"].is_null() || event["private"]["to"] == "P0", "{}", event);
                prop_assert!(event["card"].is_null() || ["played", "flipped", "buried", "discarded", "revealed", "turned-over"].contains(&event["type"].as_str().unwrap()));
            }
            let mut state = data(&mut table, "state");
            let stacked = state["stacked"].take();
            let was_played = |event: &serde_json::Value| event["type"] == "played" && event["card"] == stacked;
            prop_assert!(stacked.is_null() || data(&mut table, "log")["events"].as_array().unwrap().iter().any(was_played));
            let game = table.game().unwrap();
            for seat in Seat::all(players) {
                let backs = state["players"][seat.index()]["backs"].take();
                let expected = game.backs(seat).filter(|_| seat != Seat::FIRST);
                prop_assert_eq!(backs, json!(expected.map(|backs| backs.iter().collect::<Vec<_>>())));
            }
            prop_assert_eq!(state["deck_back"].take(), json!(game.deck_back()));
            let state = state.to_string();
            prop_assert!(!state.contains('/'), "{}", state);
            let deck = rules.deck();
            let mut faces = deck.cards().iter().flat_map(|card| [card.face(Side::Light), card.face(Side::Dark)]);
            let visible = |card: Card| game.hand(Seat::FIRST).contains(card) || card == game.top();
            prop_assert!(faces.all(|card| visible(card) || !state.contains(&format!("\"{}\"", card.canonical()))), "{}", state);
            prop_assert!(game.turn() == Some(Seat::FIRST) || !state.contains("\"phase\":\"drawn\""));
        }
    }
}

#[test]
fn a_bare_call_is_for_the_one_player_who_could_mean_it() {
    let late = |bob: &str| {
        table(&format!("players Ann Bob Cy\nhand Ann = r1, r2\nhand Bob = {bob}\ntop = r3\nstart\nr1"))
    };
    assert_eq!(late("r4, g1").execute("uno").unwrap_err().code(), Code::Ambiguous);
    assert!(late("r4, g1, g2").execute("uno").unwrap().to_string().starts_with("Ann calls UNO!"));
    let mut for_a_bot = late("r4, g1");
    for_a_bot.execute("bots off").unwrap();
    for_a_bot.execute("bot Bob simple").unwrap();
    assert_eq!(for_a_bot.execute("uno").unwrap_err().code(), Code::Ambiguous);
}

#[test]
fn a_bare_wait_is_for_every_human_with_a_chance() {
    let table = table(
        "rules party\nplayers Ann Bob Cy Di\nhand Ann = r5, b1, b2\nhand Bob = g1\nhand Cy = r5, g2\nhand Di = g3\ntop = r3\nstart\nr5\nwait",
    );
    assert!(table.saved_game().contains("Cy: wait\n"));
}

#[test]
fn the_only_human_is_the_one_who_leaves_a_finished_round() {
    let table = table(
        "players Ann Bob Cy\nbot Ann simple\nbot Cy simple\nhand Ann = r1\ntop = r3\nstart\nexpect phase round-over\nleave",
    );
    assert!(table.saved_game().contains("Bob: leave\n"));
}

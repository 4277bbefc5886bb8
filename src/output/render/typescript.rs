//! The page's types, which are generated from those that the server sends.

use std::fs;

use ts_rs::{Config, TS};

use super::choices::{Choices, OptionChoice, SetChoice};
use super::hint::Hint;
use super::review::{JsonMistake, JsonPraise, JsonReview};
use crate::bots::{Measured, Stake};
use crate::game::cards::{Card, Color, DarkColor, Shade, Side};
use crate::game::engine::{Blockage, Cause, Direction, Event, Phase, Seat};
use crate::language::{Name, Written};
use crate::output::protocol::*;
use crate::table::referee::{FaultKind, KindFacts, Notice, Todo};
use crate::table::review::Point;

const FILE: &str = "src/host/page/protocol.d.ts";

const HEAD: &str = "\
// What the server sends. Do not edit: `UNO_BLESS=1 cargo test --all-features typescript` writes this file.

export type Push = PushOf<PushEvent[]>;
export type PushEvent = (Event<Name> & { private?: Private<Name> }) | Notice | RoomEvent;
export type Reply = ReplyLine<never[], unknown, string>;
export type Closed = closed;
export type State = OneSidedState & Partial<Sides>;
export type PlayerState = OneSidedPlayer & Partial<Backs>;
";

macro_rules! declarations {
    ($($type:ty),+) => { [$(<$type>::decl),+] };
}

#[test]
fn the_page_has_the_types_of_the_server() {
    let declarations = declarations![
        Push<()>, ReplyLine<(), (), ()>, ErrorBody, Asked, Welcome, Closed, Farewell,
        RoomState, SeatState, Owner, RoomEvent, Notice, FaultKind, Event<()>, Private<()>, Cause, Blockage,
        State, PlayerState, Sides, Backs, Phase, Direction,
        KindFacts, Cues, Todo, OpenPlay, OpenMove, OpenChallenge, RoundResult, Ending, FinalHand,
        Choices, SetChoice, OptionChoice, Hint, Measured, Stake, JsonReview<'static>, JsonMistake<'static>, JsonPraise<'static>,
        Point,
        Card, Color, DarkColor, Shade, Side, Name, Written<'static>, Seat, serde_json::Value
    ];
    let config = Config::new().with_large_int("number");
    let types = declarations.map(|declare| format!("\nexport {}\n", declare(&config))).concat();
    let expected = HEAD.to_owned() + &types.replace(" \n", "\n");
    if std::env::var_os("UNO_BLESS").is_some() {
        fs::write(FILE, &expected).unwrap();
    }
    assert!(
        fs::read_to_string(FILE).unwrap() == expected,
        "{FILE} is out of date, and its first line says what to do"
    );
}

#[test]
fn every_type_of_event_is_in_the_manual() {
    let config = Config::new();
    for (declaration, page) in [
        (Event::<()>::decl(&config), "json"),
        (Notice::decl(&config), "json"),
        (RoomEvent::decl(&config), "server"),
    ] {
        let manual = fs::read_to_string(format!("docs/{page}.md")).unwrap();
        let names: Vec<_> =
            declaration.split(r#""type": ""#).skip(1).filter_map(|rest| rest.split('"').next()).collect();
        assert!(names.len() > 10);
        names.iter().for_each(|name| assert!(manual.contains(&format!("`{name}`")), "{name}"));
    }
}

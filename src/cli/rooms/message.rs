//! A line from a server, which is trusted in nothing: its text is made printable, and its sizes are checked.

use serde::Deserialize;
use serde_json::Value;

use crate::game::cards::MAX_CARDS;
use crate::game::engine::MAX_PLAYERS;
use crate::language::{Name, printable};
use crate::output::protocol::{Closed, NamedEvent, Outlook, Push, ReplyLine, rules_from_json};

/// The fields whose text may have several lines.
const PROSE: [&str; 2] = ["text", "message"];

pub(crate) type HeardPush = Push<Vec<HeardEvent>>;

#[derive(Deserialize)]
#[serde(untagged)]
pub(crate) enum FromServer {
    Push(Box<HeardPush>),
    Reply(Box<ReplyLine>),
    Closed(Closed),
}

#[derive(Deserialize)]
#[serde(untagged)]
pub(crate) enum HeardEvent {
    Game(NamedEvent<Name>),
    Other {
        #[serde(rename = "type")]
        kind: String,
    },
}

impl FromServer {
    pub(crate) fn read(line: &str) -> Option<Self> {
        let mut value = serde_json::from_str(line).ok()?;
        make_printable(&mut value, false);
        // The rules say what a push's cards are called.
        let rules = value.pointer("/room/rules").and_then(Value::as_object).map(rules_from_json);
        let rules = rules.transpose().ok()?.unwrap_or_default();
        rules.card_box().naming(|| serde_json::from_value(value)).ok().filter(|message| match message {
            Self::Push(push) => can_be_drawn(push),
            Self::Reply(_) | Self::Closed(_) => true,
        })
    }
}

fn make_printable(value: &mut Value, is_prose: bool) {
    match value {
        Value::String(text) if is_prose => *text = text.lines().map(printable).collect::<Vec<_>>().join("\n"),
        Value::String(text) => *text = printable(text).into_owned(),
        Value::Array(items) => items.iter_mut().for_each(|item| make_printable(item, false)),
        Value::Object(fields) => {
            fields.iter_mut().for_each(|(name, field)| make_printable(field, PROSE.contains(&name.as_str())));
        }
        Value::Null | Value::Bool(_) | Value::Number(_) => {}
    }
}

/// Whether every list of seats has the same seats, and every count is one that a deck allows.
fn can_be_drawn(push: &HeardPush) -> bool {
    let Outlook { state, cues } = &push.outlook;
    let seats = push.room.seats.len();
    let hands =
        state.players.iter().flat_map(|player| [player.cards, player.hand.as_ref().map_or(0, Vec::len)]);
    seats <= MAX_PLAYERS
        && state.players.len() == seats
        && cues.result.as_ref().is_none_or(|result| result.hands.len() == seats)
        && hands.chain([state.deck, state.discards]).all(|count| count <= MAX_CARDS)
}

//! An engine's answer beside ours.

use serde::Deserialize;
use serde_json::{Map, Value};

use super::{Case, request};
use crate::game::cards::Effect;
use crate::game::engine::{Cause, Event, Game, Refusal, Seat};
use crate::host::arena::Fault;
use crate::language::excerpt;

#[derive(Deserialize)]
struct Answer {
    id: u64,
    ok: Option<bool>,
    #[serde(default)]
    skip: bool,
    position: Option<Map<String, Value>>,
}

pub(super) enum Verdict {
    Skipped,
    Failed(Box<Fault>),
    Compared {
        /// Those that could have been compared, and whether the answer gave each.
        fields: Vec<(Field, bool)>,
        difference: Option<Difference>,
    },
}

pub(super) enum Difference {
    Fault(Box<Fault>),
    /// The engine refuses a legal move.
    Refused,
    Accepted(Refusal),
    Field {
        field: Field,
        owner: Option<Seat>,
        ours: Value,
        theirs: Value,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Field {
    pub name: &'static str,
    shape: Shape,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Shape {
    Plain,
    /// A list in order, or its length.
    Pile,
    /// A list in any order.
    Set,
    /// Like `Plain` or `Set`, but a shuffle can change it in any way.
    Luck,
    LuckySet,
}

/// How much of an outcome is left to a shuffle.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Luck {
    None,
    /// Which cards are where, but not how many.
    Cards,
    /// A card from the new deck has decided what happens.
    Everything,
}

impl Field {
    /// Of several that differ, the first is blamed, so causes come before what follows from them.
    pub(super) const ALL: [Self; 24] = {
        const fn field(name: &'static str, shape: Shape) -> Field {
            Field { name, shape }
        }
        use Shape::{Luck, LuckySet, Pile, Plain, Set};
        [
            field("side", Plain),
            field("top", Plain),
            field("color", Plain),
            field("direction", Plain),
            field("cards", Plain),
            field("hand", Set),
            field("out", Plain),
            field("turn", Plain),
            field("phase", Plain),
            field("pending", Plain),
            field("exposed", Plain),
            field("winner", Plain),
            field("score", Plain),
            field("champion", Plain),
            field("places", Plain),
            field("deck", Pile),
            field("discards", Pile),
            field("backs", Set),
            field("suspect", Plain),
            field("stacked", Plain),
            field("drawn", Luck),
            field("deck_back", Luck),
            field("turns", Plain),
            field("legal", LuckySet),
        ]
    };

    pub(super) fn is_always_there(&self) -> bool {
        !["side", "places", "backs", "stacked", "deck_back"].contains(&self.name)
    }

    fn agrees(self, ours: &Value, theirs: &Value, luck: Luck) -> bool {
        let count = |value: &Value| value.as_array().map(|list| list.len() as u64).or(value.as_u64());
        let sorted = |value: &Value| {
            let mut items: Vec<String> = value.as_array()?.iter().map(Value::to_string).collect();
            items.sort();
            Some(items)
        };
        match self.shape {
            Shape::Pile | Shape::Set if luck != Luck::None || theirs.is_number() => {
                count(ours) == count(theirs)
            }
            Shape::Set | Shape::LuckySet => sorted(ours) == sorted(theirs),
            Shape::Plain | Shape::Pile | Shape::Luck => ours == theirs,
        }
    }
}

impl Difference {
    pub(super) fn title(&self) -> String {
        match self {
            Self::Fault(fault) => fault.kind.to_string(),
            Self::Refused => "a legal move is refused".to_owned(),
            Self::Accepted(refusal) => format!("it is allowed, though {refusal}"),
            Self::Field { field, .. } => format!("`{}` is wrong afterwards", field.name),
        }
    }
}

impl Verdict {
    pub(super) fn difference(self) -> Option<Difference> {
        match self {
            Self::Skipped => None,
            Self::Failed(fault) => Some(Difference::Fault(fault)),
            Self::Compared { difference, .. } => difference,
        }
    }
}

/// Judges the answer to request `id`, or says why it is no answer.
pub(super) fn judge(case: &Case, id: u64, line: &[u8]) -> Result<Verdict, String> {
    let text = String::from_utf8_lossy(line);
    let answer: Answer = serde_json::from_str(&text).map_err(|error| {
        format!(
            "`{}` is not an answer: {error}; anything else must go to standard error",
            excerpt(text.trim())
        )
    })?;
    let only = |difference| Ok(Verdict::Compared { fields: Vec::new(), difference });
    match (answer.ok, case.outcome()) {
        _ if answer.id != id => Err(format!("the answer has the `id` {}, not {id}", answer.id)),
        _ if answer.skip => Ok(Verdict::Skipped),
        (None, _) => Err("the answer has neither `ok` nor `skip`".to_owned()),
        (Some(false), Err(_)) => only(None),
        (Some(false), Ok(_)) => only(Some(Difference::Refused)),
        (Some(true), Err(refusal)) => only(Some(Difference::Accepted(refusal))),
        (Some(true), Ok((game, events))) => {
            compare(case, &game, &events, answer.position.unwrap_or_default())
        }
    }
}

fn compare(
    case: &Case,
    game: &Game,
    events: &[Event],
    theirs: Map<String, Value>,
) -> Result<Verdict, String> {
    let luck = luck_in(game, events);
    let ours = request::position(game, &case.names);
    let theirs = Value::Object(theirs);
    let mut holders = vec![(None, &ours, &theirs)];
    for (seat, player) in players_in(&theirs, case)? {
        holders.push((Some(seat), &ours["players"][seat.index()], player));
    }
    // An engine may wait to refill an empty deck until a card is needed.
    let has_yet_to_refill = refills_last(events);
    let is_excused = |field: Field| match field.shape {
        _ if luck == Luck::Everything => true,
        Shape::Luck | Shape::LuckySet => luck != Luck::None,
        Shape::Pile => has_yet_to_refill && is_unrefilled(field, &ours, &theirs[field.name]),
        Shape::Plain | Shape::Set => false,
    };

    let mut fields = Vec::new();
    let mut difference = None;
    for field in Field::ALL.into_iter().filter(|&field| !is_excused(field)) {
        if ours.get(field.name).or(ours["players"][0].get(field.name)).is_some() {
            fields.push((field, false));
        }
        for &(owner, ours, theirs) in &holders {
            let Some((ours, theirs)) = ours.get(field.name).zip(theirs.get(field.name)) else { continue };
            fields.push((field, true));
            if difference.is_none() && !field.agrees(ours, theirs, luck) {
                difference =
                    Some(Difference::Field { field, owner, ours: ours.clone(), theirs: theirs.clone() });
            }
        }
    }
    Ok(Verdict::Compared { fields, difference })
}

/// The players of an answer, each known by its `name` or else by its place.
fn players_in<'a>(position: &'a Value, case: &Case) -> Result<Vec<(Seat, &'a Value)>, String> {
    let Some(players) = position.get("players") else { return Ok(Vec::new()) };
    let players = players.as_array().ok_or("`players` must be a list")?;
    let seated = |(place, player): (usize, &'a Value)| {
        let index = match player.get("name") {
            Some(name) => case.names.iter().position(|seated| name == seated.as_str()),
            None => (place < case.names.len()).then_some(place),
        };
        let unknown =
            || format!("`players` has someone who is not at the table: {}", excerpt(&player.to_string()));
        index.and_then(Seat::new).map(|seat| (seat, player)).ok_or_else(unknown)
    };
    players.iter().enumerate().map(seated).collect()
}

/// Whether the deck was refilled, and no card was drawn from it after that.
fn refills_last(events: &[Event]) -> bool {
    let latest = events.iter().rfind(|event| matches!(event, Event::Refilled { .. } | Event::Drew { .. }));
    matches!(latest, Some(Event::Refilled { .. }))
}

/// Whether `theirs` is the size that a pile had just before the refill that led to `ours`.
fn is_unrefilled(pile: Field, ours: &Value, theirs: &Value) -> bool {
    let before = if pile.name == "deck" { &Value::from(0) } else { &ours["deck"] };
    pile.agrees(before, theirs, Luck::Cards)
}

pub(super) const fn is_a_shuffle(event: &Event) -> bool {
    matches!(event, Event::Refilled { .. } | Event::Shuffled { .. })
}

fn luck_in(game: &Game, events: &[Event]) -> Luck {
    let mut since_a_shuffle = events.iter().skip_while(|event| !is_a_shuffle(event)).peekable();
    if since_a_shuffle.peek().is_none() {
        return Luck::None;
    }
    let waits_for_a_color =
        |effect: &Effect| matches!(effect, Effect::NextDrawsUntilColor | Effect::Roulette);
    let draws_until_a_color = game.rules().effects(game.top()).iter().any(waits_for_a_color);
    let is_decisive = |event: &Event| matches!(*event, Event::Drew { cause, .. } if cause == Cause::Turn || draws_until_a_color || !game.phase().in_play());
    if since_a_shuffle.any(is_decisive) { Luck::Everything } else { Luck::Cards }
}

//! A difference as a script, which our engine passes.

use serde_json::Value;

use super::Case;
use super::compare::{Difference, is_a_shuffle};
use crate::game::engine::Seat;
use crate::language::{Name, Vocabulary, Written, fitting_card_list, printable};
use crate::table::record::Position;

/// The most characters of a value that a comment shows.
const SHOWN: usize = 200;

pub(super) fn of(case: &Case, difference: &Difference) -> String {
    let Case { game, names, seat, action } = case;
    let vocabulary = Vocabulary { cards: game.rules().card_box(), side: game.side() };
    let written = format!("{}: {}", names[seat.index()].written(), Written(*action, names, vocabulary));
    let mut lines = match difference {
        Difference::Fault(fault) => {
            let report = fault.report();
            // The request is long, and the script says the same.
            let said = report.lines().filter(|line| !line.trim_start().starts_with("sent:"));
            said.map(comment).collect()
        }
        Difference::Refused => vec![comment("The engine refuses this move.")],
        Difference::Accepted(_) => vec![comment("The engine allows this move.")],
        Difference::Field { .. } => Vec::new(),
    };
    match case.outcome() {
        Err(_) => lines.extend([format!("! {written}"), format!("expect phase {}", game.phase().word())]),
        Ok((after, events)) => {
            lines.push(written);
            let after = Case { game: after, ..case.clone() };
            let mut fact = None;
            if let Difference::Field { field, owner, ours, theirs } = difference {
                let whose = owner.map(|seat| format!(" for {}", names[seat.index()])).unwrap_or_default();
                lines.push(comment(&format!(
                    "The engine has `{}`{whose} as {theirs}, and it should be {ours}.",
                    field.name
                )));
                // The script has a seed of its own, and so another shuffle.
                let name = if field.name == "hand" && events.iter().any(is_a_shuffle) {
                    "cards"
                } else {
                    field.name
                };
                fact = fact_of(&after, name, *owner, ours);
            }
            lines.push(format!(
                "expect {}",
                fact.unwrap_or_else(|| format!("phase {}", after.game.phase().word()))
            ));
        }
    }
    format!("{}{}\n", Position::of(game, names), lines.join("\n"))
}

fn comment(text: &str) -> String {
    let shown: String = printable(text).chars().take(SHOWN).collect();
    format!("# {shown}{}", if text.chars().count() > SHOWN { "..." } else { "" })
}

/// What `expect` can say of `field`, whose value is `ours` in the game of `after`.
fn fact_of(after: &Case, field: &str, owner: Option<Seat>, ours: &Value) -> Option<String> {
    let Case { game, names, .. } = after;
    let name = |value: &Value| {
        names.iter().find(|name| value == name.as_str()).map_or("none".to_owned(), Name::written)
    };
    let words = |word: &dyn Fn(&Value) -> String| {
        ours.as_array().into_iter().flatten().map(word).collect::<Vec<_>>().join(", ")
    };
    let text = |value: &Value| value.as_str().unwrap_or_default().to_owned();
    let whose = owner.map(|seat| names[seat.index()].written());
    Some(match (field, whose.zip(owner)) {
        ("hand", Some((whose, seat))) => fitting_card_list(
            &format!("hand {whose} ="),
            &Vec::from_iter(game.hand(seat).iter()),
            game.rules().card_box(),
        ),
        ("cards", Some((whose, seat))) => format!("cards {whose} {}", game.hand(seat).len()),
        ("score", Some((whose, _))) => format!("score {whose} {ours}"),
        ("side" | "top" | "color" | "direction" | "phase", _) => format!("{field} {}", ours.as_str()?),
        ("turn", _) if !ours.is_null() => format!("turn {}", name(ours)),
        ("exposed" | "winner" | "champion", _) => format!("{field} {}", name(ours)),
        ("pending", _) => format!("pending {ours}"),
        ("deck", _) => format!("deck {}", game.pile().len()),
        ("discards", _) => format!("discards {}", game.discards().len()),
        ("places", _) => format!("places {}", words(&name)),
        ("legal", _) => format!("legal = {}", words(&text)),
        _ => return None,
    })
}

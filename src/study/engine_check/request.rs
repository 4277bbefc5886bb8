//! What an engine is sent.

use serde_json::{Value, json};

use super::Case;
use super::case::type_of;
use crate::game::engine::{Action, Detail, Game, Role, Seat};
use crate::language::{Name, field_of};
use crate::output::protocol::{State, rules_to_json};
use crate::table::log::Audience;

pub(super) fn of(id: u64, case: &Case) -> Value {
    let Case { game, names, seat, .. } = case;
    let mut position = position(game, names);
    game.rules().card_box().naming(|| {
        add_what_state_lacks(&mut position, game, names);
        json!({
            "id": id,
            "rules": rules_to_json(game.rules()),
            "position": position,
            "player": names[seat.index()],
            "move": move_of(case),
        })
    })
}

/// `state` under `view all`, with the piles as lists from the top down. The top card is not among the discards.
pub(super) fn position(game: &Game, names: &[Name]) -> Value {
    game.rules().card_box().naming(|| {
        let mut position = json!(State::of(game, names, Audience::All, game.turn()));
        position["deck"] = json!(game.pile().to_deck().cards());
        position["discards"] = json!(Vec::from_iter(game.discards().cards().iter().rev().skip(1)));
        position
    })
}

/// Adds what a program with no memory needs besides. None of it is compared.
fn add_what_state_lacks(position: &mut Value, game: &Game, names: &[Name]) {
    if let Some(color) = game.covered_color() {
        position["covered"] = json!(game.side().shade(color));
    }
    for detail in game.details() {
        let is_lacking = matches!(detail, Detail::Players(Role::Called | Role::Stuck | Role::KnockedOut, _));
        if is_lacking {
            position[field_of(&detail)] =
                detail.players().iter().map(|seat| json!(names[seat.index()])).collect();
        }
    }
    if !game.set_aside().is_empty() {
        position["aside"] = json!(game.set_aside());
    }
    if game.rules().card_box().is_two_sided() {
        position["top_whole"] = json!(game.discards().top());
        for seat in Seat::all(names.len()) {
            position["players"][seat.index()]["whole"] = json!(game.whole_cards(seat).cards());
        }
    }
}

fn move_of(Case { game, names, action, .. }: &Case) -> Value {
    let mut written = json!({"type": type_of(*action)});
    let shade = |color| json!(game.side().shade(color));
    if let Action::Color(color) = *action {
        written["color"] = shade(color);
    }
    if let Action::Play(play) = *action {
        let parts = [
            ("card", Some(json!(play.card()))),
            ("color", play.color().filter(|_| play.card().is_wild()).map(shade)),
            ("target", play.target().map(|seat| json!(names[seat.index()]))),
            ("uno", play.calls_uno().then_some(Value::Bool(true))),
            ("more", play.keeps_turn().then_some(Value::Bool(true))),
        ];
        parts
            .into_iter()
            .filter_map(|(name, part)| Some((name, part?)))
            .for_each(|(name, part)| written[name] = part);
    }
    written
}

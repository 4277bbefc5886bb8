//! What a player needs to see before each move.

use crate::engine::{Action, Game, Phase, Play, Seat};
use crate::language::{WrittenPlay, join, plural};
use crate::render::Voice;
use crate::rules::Catch;
use crate::table::Table;

pub(super) fn panel(table: &Table) -> String {
    let Some(game) = table.game() else { return String::new() };
    let voice = Voice::new(table.referee().names(), game.rules());
    let (Some(turn), Some(seat)) = (game.turn(), table.actor().speaker) else { return ending(table, game) };
    let count = |seat| format!("{} {}", voice.name(seat), game.hand(seat).len());
    let order = std::iter::successors(Some(turn), |&seat| Some(game.after(seat))).take(game.active().len());
    let mut lines = vec![
        format!(
            "\nTop: {}   Deck: {}   Direction: {}",
            voice.top(game.top(), game.color()),
            game.pile().len(),
            game.direction().word()
        ),
        format!("Cards: {}", order.map(count).collect::<Vec<_>>().join(" > ")),
    ];
    if game.rules().teams {
        let partners = game.active().without(seat).iter().filter(|&other| game.same_side(seat, other));
        lines.push(format!(
            "Team: {} with {}",
            voice.name(seat),
            join(partners.map(|other| voice.object(other)), "and")
        ));
    }
    if table.actor().audience.sees(seat) {
        let marked = |card| {
            format!("{}{}", if game.playable(seat).contains(card) { "*" } else { "" }, voice.card(card))
        };
        lines.push(format!("Hand: {}", game.hand(seat).iter().map(marked).collect::<Vec<_>>().join(" ")));
        lines.extend(choices(table, game, seat));
    } else if table.referee().is_human(seat) {
        lines.push(format!("It is {} turn.", voice.owner(turn)));
    } else {
        lines.push(format!("It is {} turn; Enter lets the bots go on.", voice.owner(turn)));
    }
    lines.join("\n")
}

fn ending(table: &Table, game: &Game) -> String {
    let scores: Vec<_> = table.players().map(|player| format!("{} {}", player.name, player.score)).collect();
    match game.phase() {
        Phase::RoundOver => format!(
            "\nScores, to {}: {}\nEnter deals the next round.",
            game.rules().target,
            scores.join(", ")
        ),
        _ => format!("\nFinal scores: {}\n`rematch` deals another match.", scores.join(", ")),
    }
}

/// Each decision that is open to `seat`, spelt out.
fn choices(table: &Table, game: &Game, seat: Seat) -> Vec<String> {
    let view = game.view(seat);
    let voice = Voice::new(table.referee().names(), game.rules());
    let mut lines = Vec::new();
    if let Some(exposed) = game.exposed() {
        lines.extend(
            view.allows(Action::Catch)
                .then(|| format!("{} did not call UNO: `catch` them!", voice.name(exposed))),
        );
        lines.extend(
            (exposed == seat).then(|| "You did not call: say `uno` before you are caught.".to_owned()),
        );
    }
    let example = view.honest().first().or(view.playable().first()).map(|card| {
        let play = Play::new(card).naming(view.hand().main_color());
        let play = if view.needs_target(card) { play.swapping_with(game.after(seat)) } else { play };
        format!("`{}`", WrittenPlay(play, table.referee().names()))
    });
    let or = |action, text| if view.allows(action) { text } else { "" };
    lines.push(match (view.phase(), &example) {
        (_, Some(example)) if !view.on_turn() => format!("Jump in with {example}, or press Enter to go on."),
        _ if !view.on_turn() => "Or press Enter to go on.".to_owned(),
        (Phase::Color, _) => format!("Name the colour, as in `color {}`.", view.hand().main_color()),
        (Phase::Drawn, Some(example)) => {
            format!("The drawn card fits: play it with {example}{}.", or(Action::Pass, ", or `pass`"))
        }
        (Phase::Penalty, _) => {
            let stack = example
                .as_ref()
                .map(|example| format!(", or pass them on with {example}"))
                .unwrap_or_default();
            let challenge = view.suspect().zip(view.covered_color()).map(|(suspect, color)| {
                let name = voice.object(suspect);
                let loss = game.cost_of_wrong_challenge();
                format!(
                    ", or `challenge`: if {name} held any {color}, they draw instead; if not, you draw {loss}"
                )
            });
            format!("`draw` {}{stack}{}.", plural(game.pending(), "card"), challenge.unwrap_or_default())
        }
        (_, Some(example)) => {
            format!("Play a card marked *, as in {example}{}.", or(Action::Draw, ", or `draw`"))
        }
        (_, None) => "No card fits: `draw`.".to_owned(),
    });
    if view.is_call_due() && example.is_some() && game.rules().catch != Catch::Off {
        lines.push("Add `uno` to the play, or you can be caught.".to_owned());
    }
    lines
}

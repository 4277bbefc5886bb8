//! "What must I do now?", for a transcript, for someone who types and for someone who taps.

use super::Voice;
use crate::game::engine::Seat;
use crate::game::rules::Drawn;
use crate::language::{join, plural};
use crate::output::protocol::Outlook;
use crate::table::log::Audience;
use crate::table::referee::Todo;

/// What `audience` is told of `seat`, who is on turn.
pub(super) fn in_a_transcript(
    todo: Todo,
    seat: Seat,
    audience: Audience,
    voice: Voice<'_>,
) -> Option<String> {
    let name = voice.name(seat);
    Some(match todo {
        // The fixed wording has headed the turn already.
        Todo::PlayOrDraw | Todo::Play | Todo::Draw if voice.is_fixed() => return None,
        Todo::NameColor => format!("{name} must name the colour."),
        Todo::PlayMore => format!("{name} must play another of that number."),
        Todo::PlayOrKeepDrawn | Todo::PlayDrawn | Todo::Pass if audience.sees(seat) => {
            match voice.rules.drawn {
                Drawn::Ask => format!("{name} may play the drawn card if it fits, or pass."),
                Drawn::MayPlay | Drawn::MustPlay | Drawn::Keep => format!("{name} may play the drawn card."),
            }
        }
        _ => voice.whose_turn(seat),
    })
}

/// `cards` names those that can be played, and `say` is the verb that asks for a word.
pub(super) fn for_typing(todo: Todo, outlook: &Outlook, cards: &str, say: &str, voice: Voice<'_>) -> String {
    match todo {
        Todo::PlayOrDraw => format!("Play {cards}, or `draw`."),
        Todo::Play => format!("Play {cards}."),
        Todo::Draw => "No card fits: `draw`.".to_owned(),
        Todo::PlayOrKeepDrawn => format!("{cards} fits. Play it? {say} `yes` or `no`."),
        Todo::PlayDrawn => format!("{cards} fits, and must be played: `play`."),
        Todo::Pass => "The card doesn't fit: `pass`.".to_owned(),
        Todo::PlayMore => format!("Go on with {cards}."),
        Todo::NameColor => name_color(outlook),
        Todo::AnswerPenalty => penalty(outlook, cards, ["`draw`", "\nOr `challenge`"], voice),
        Todo::JumpIn => format!("You can `jump in` with {cards}."),
    }
}

/// The line above the hand on the page, for whoever sits at `seat`.
#[cfg_attr(not(feature = "rooms"), expect(dead_code))]
pub(crate) fn for_tapping(outlook: &Outlook, seat: Option<Seat>, voice: Voice<'_>) -> String {
    let Outlook { state, cues } = outlook;
    let Some(turn) = &state.turn else { return String::new() };
    let is_exposed = seat.is_some() && seat == state.exposed.as_ref().and_then(|name| state.seat_of(name));
    let words = match cues.todo {
        None | Some(Todo::JumpIn) if is_exposed => "Quick, tap UNO!",
        None => return format!("{turn}'s turn"),
        Some(Todo::PlayOrDraw) => "Your turn! Tap a raised card, or draw.",
        Some(Todo::Play) => "Your turn! Tap a raised card.",
        Some(Todo::Draw) => "Your turn. No card fits, so draw.",
        Some(Todo::PlayOrKeepDrawn) => "The new card fits! Play it, or pass.",
        Some(Todo::PlayDrawn) => "The new card fits. Play it!",
        Some(Todo::Pass) => "The new card doesn't fit, so pass.",
        Some(Todo::PlayMore) => "Now tap the next card.",
        Some(Todo::NameColor) => return name_color(outlook),
        Some(Todo::AnswerPenalty) => {
            return penalty(outlook, "a raised card", ["Draw", " Or challenge"], voice);
        }
        Some(Todo::JumpIn) => "You can jump in!",
    };
    words.to_owned()
}

fn name_color(Outlook { state, cues }: &Outlook) -> String {
    let aim = if cues.until_color { " that you must draw until" } else { "" };
    format!("Choose the colour{aim}: {}.", join(state.side().shades(), "or"))
}

fn penalty(
    Outlook { state, cues }: &Outlook,
    cards: &str,
    [draw, or_challenge]: [&str; 2],
    voice: Voice<'_>,
) -> String {
    let stack = if cues.plays.is_empty() { String::new() } else { format!(", or pass them on with {cards}") };
    let taking = match state.color.filter(|_| cues.until_color) {
        Some(color) => format!("{draw} until you get {}.", voice.color(color.lane())),
        None => format!("{draw} {}{stack}.", plural(state.pending, "card")),
    };
    let suspect = state.suspect.as_ref().and_then(|name| state.seat_of(name));
    let Some((suspect, challenge)) = suspect.zip(cues.challenge) else { return taking };
    let name = voice.object(suspect);
    let color = voice.color(challenge.color.lane());
    let cost = format!("{}{}", challenge.cost, if cues.until_color { " more" } else { "" });
    format!("{taking}{or_challenge}: if {name} held any {color}, they draw instead; if not, you draw {cost}.")
}

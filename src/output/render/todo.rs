//! "What must I do now?", for a transcript, for someone who types and for someone who taps.

use super::Voice;
use crate::game::engine::Seat;
use crate::game::rules::Drawn;
use crate::language::{join, plural};
use crate::output::protocol::Outlook;
#[cfg(feature = "rooms")]
use crate::output::protocol::RoomState;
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
        Todo::AnswerPenalty => {
            let suspect = outlook.state.suspect.as_ref().and_then(|name| outlook.state.seat_of(name));
            let suspect = suspect.map_or("they", |seat| voice.object(seat));
            penalty(outlook, cards, ["`draw`", "\nOr `challenge`", suspect], voice)
        }
        Todo::JumpIn => format!("You can `jump in` with {cards}."),
    }
}

/// What someone who waits in a room is told.
#[cfg(feature = "rooms")]
pub(super) const fn when_dealt_in(is_in_the_next_deal: bool) -> &'static str {
    if is_in_the_next_deal {
        "You are in the next deal."
    } else {
        "You will be dealt in once a seat is free."
    }
}

/// The line above the hand on the page, for the reader of `room`.
#[cfg(feature = "rooms")]
pub(crate) fn for_tapping(outlook: &Outlook, room: &RoomState, voice: Voice<'_>) -> String {
    let Outlook { state, cues } = outlook;
    if let Some(is_in) = room.is_in_the_next_deal() {
        return when_dealt_in(is_in).to_owned();
    }
    let Some(turn) = &state.turn else { return String::new() };
    if room.is_played_by_a_bot() {
        return "A bot is playing for you. Tap anywhere to take your seat back.".to_owned();
    }
    let seat = room.own_seat();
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
            // A name could be too long for the line.
            return penalty(outlook, "a raised card", ["Draw", " Or challenge", "they"], voice);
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
    [draw, or_challenge, name]: [&str; 3],
    voice: Voice<'_>,
) -> String {
    let stack = if cues.plays.is_empty() { String::new() } else { format!(", or pass them on with {cards}") };
    let taking = match state.color.filter(|_| cues.until_color) {
        Some(color) => format!("{draw} until you get {}.", voice.color(color.lane())),
        None => format!("{draw} {}{stack}.", plural(state.pending, "card")),
    };
    let Some(challenge) = cues.challenge else { return taking };
    let color = voice.color(challenge.color.lane());
    let cost = format!("{}{}", challenge.cost, if cues.until_color { " more" } else { "" });
    format!("{taking}{or_challenge}: if {name} held any {color}, they draw instead; if not, you draw {cost}.")
}

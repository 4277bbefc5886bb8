//! "What must I do now?", for a transcript, for someone who types and for someone who taps.

use super::Voice;
use crate::game::engine::Seat;
use crate::game::rules::Drawn;
use crate::language::locale::color_word;
use crate::language::{one_of, say};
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
    let player = voice.name(seat);
    Some(match todo {
        // The fixed wording has headed the turn already.
        Todo::PlayOrDraw | Todo::Play | Todo::Draw if voice.is_fixed() => return None,
        Todo::NameColor => say!("todo-must-name-color", player),
        Todo::PlayMore => say!("todo-must-play-more", player),
        Todo::PlayOrKeepDrawn | Todo::PlayDrawn | Todo::Pass if audience.sees(seat) => {
            match voice.rules.drawn {
                Drawn::Ask => say!("todo-may-play-drawn-or-pass", player),
                Drawn::MayPlay | Drawn::MustPlay | Drawn::Keep => say!("todo-may-play-drawn", player),
            }
        }
        _ => voice.whose_turn(seat),
    })
}

/// `cards` names those that can be played, and `room` is whether the reader is in one.
pub(super) fn for_typing(todo: Todo, outlook: &Outlook, cards: &str, room: bool, voice: Voice<'_>) -> String {
    match todo {
        Todo::PlayOrDraw => say!("todo-play-or-draw", cards),
        Todo::Play => say!("todo-play", cards),
        Todo::Draw => say!("todo-draw"),
        Todo::PlayOrKeepDrawn => say!("todo-play-or-keep", card = cards, room),
        Todo::PlayDrawn => say!("todo-play-drawn", card = cards),
        Todo::Pass => say!("todo-pass"),
        Todo::PlayMore => say!("todo-play-more", cards),
        Todo::NameColor => name_color(outlook),
        Todo::AnswerPenalty => penalty_for_typing(outlook, cards, voice),
        Todo::JumpIn => say!("todo-jump-in", cards),
    }
}

fn penalty_for_typing(Outlook { state, cues }: &Outlook, cards: &str, voice: Voice<'_>) -> String {
    let taking = match state.color.filter(|_| cues.until_color) {
        Some(color) => say!("todo-take-until", color = voice.color(color.lane())),
        None if cues.plays.is_empty() => say!("todo-take", count = state.pending),
        None => say!("todo-take-or-stack", count = state.pending, cards),
    };
    let Some(challenge) = cues.challenge else { return taking };
    let (color, count, more) = (voice.color(challenge.color.lane()), challenge.cost, cues.until_color);
    let offer = match state.suspect.as_ref().and_then(|name| state.seat_of(name)) {
        Some(suspect) => say!("todo-challenge", player = voice.name(suspect), color, count, more),
        None => say!("todo-challenge-unnamed", color, count, more),
    };
    format!("{taking}\n{offer}")
}

/// What someone who waits in a room is told.
#[cfg(feature = "rooms")]
pub(super) fn when_dealt_in(is_in_the_next_deal: bool) -> String {
    if is_in_the_next_deal { say!("todo-in-next-deal") } else { say!("todo-waiting-for-seat") }
}

/// The line above the hand on the page, for the reader of `room`.
#[cfg(feature = "rooms")]
pub(crate) fn for_tapping(outlook: &Outlook, room: &RoomState, voice: Voice<'_>) -> String {
    let Outlook { state, cues } = outlook;
    if let Some(is_in) = room.is_in_the_next_deal() {
        return when_dealt_in(is_in);
    }
    let Some(turn) = state.turn.as_ref().and_then(|name| state.seat_of(name)) else { return String::new() };
    if room.is_played_by_a_bot() {
        return say!("todo-tap-seat-back");
    }
    let seat = room.own_seat();
    let is_exposed = seat.is_some() && seat == state.exposed.as_ref().and_then(|name| state.seat_of(name));
    match cues.todo {
        None | Some(Todo::JumpIn) if is_exposed => say!("todo-tap-uno"),
        None => say!("todo-tap-turn", player = voice.name(turn)),
        Some(Todo::PlayOrDraw) => say!("todo-tap-play-or-draw"),
        Some(Todo::Play) => say!("todo-tap-play"),
        Some(Todo::Draw) => say!("todo-tap-draw"),
        Some(Todo::PlayOrKeepDrawn) => say!("todo-tap-play-or-keep"),
        Some(Todo::PlayDrawn) => say!("todo-tap-play-drawn"),
        Some(Todo::Pass) => say!("todo-tap-pass"),
        Some(Todo::PlayMore) => say!("todo-tap-play-more"),
        Some(Todo::NameColor) => name_color(outlook),
        Some(Todo::AnswerPenalty) => penalty_for_tapping(outlook, voice),
        Some(Todo::JumpIn) => say!("todo-tap-jump-in"),
    }
}

/// It names no one, as a name could be too long for the line.
#[cfg(feature = "rooms")]
fn penalty_for_tapping(Outlook { state, cues }: &Outlook, voice: Voice<'_>) -> String {
    let taking = match state.color.filter(|_| cues.until_color) {
        Some(color) => say!("todo-tap-take-until", color = voice.color(color.lane())),
        None if cues.plays.is_empty() => say!("todo-tap-take", count = state.pending),
        None => say!("todo-tap-take-or-stack", count = state.pending),
    };
    let Some(challenge) = cues.challenge else { return taking };
    let color = voice.color(challenge.color.lane());
    format!("{taking} {}", say!("todo-tap-challenge", color, count = challenge.cost, more = cues.until_color))
}

fn name_color(Outlook { state, cues }: &Outlook) -> String {
    let colors = one_of(state.side().shades().map(color_word));
    if cues.until_color { say!("todo-color-to-draw", colors) } else { say!("todo-color", colors) }
}

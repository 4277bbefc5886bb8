//! Draws, challenges, catches, and the answers to a drawn card.

use super::plays::described;
use super::sentence::{Sentence, is_among, phrase_without};
use super::{Meaning, NO, YES};
use crate::game::engine::{Action, Phase, Play, View};
use crate::language::Name;

const PLAY_IT: &str = "play|play it|play that|play that card|play drawn card|put it down|yes play it";
const KEEP_IT: &str = "keep it|keep card|keep that|hold|hold it|no keep it|don't play it|dont play it";
const PASS: &str = "keep it|done|end turn|pass turn|skip turn";
const CANNOT_PLAY: &str = "can't go|cant go|can't play|cant play|cannot go|cannot play";
const BLUFF: &str = "bluff|call bluff|call your bluff|bluffing|is bluffing|he's bluffing|she's bluffing|you're bluffing|that's bluff|liar";
const CHALLENGE: &str =
    "challenge it|challenge that|challenge him|challenge her|challenge them|challenge you";
const CATCH: &str = "gotcha|caught|caught you|catch him|catch her|catch them|catch you";
const FORGOT: &str = "didn't say uno|didnt say uno|didn't call uno|forgot uno|forgot say uno|forgot call uno";
const JUMP_IN: &str = "jump|jump in|jump-in|jumpin|cut in";

pub(super) fn other_than_a_play(sentence: &Sentence<'_>, view: &View<'_>, names: &[Name]) -> Option<Meaning> {
    let words = sentence.words();
    let calls_uno = words.iter().any(|word| word == "uno");
    let phrase = phrase_without(&words, &["uno"]);
    let only = |action: Action| Some(Meaning::Moves(vec![action]));
    let could_jump_in = !view.on_turn() && !view.playable().is_empty();
    match view.drawn() {
        Some(card) if is_among(&phrase, YES) || is_among(&phrase, PLAY_IT) => {
            only(Action::Play(Play::new(card).calling_uno(calls_uno)))
        }
        Some(_) if is_among(&phrase, NO) || is_among(&phrase, KEEP_IT) => only(Action::Pass),
        _ if could_jump_in && is_among(&phrase, "yes|y|yeah|yep") => Some(Meaning::JumpIn { calls_uno }),
        _ if could_jump_in && is_among(&phrase, NO) => only(Action::Wait),
        _ if is_among(&phrase, JUMP_IN) => Some(Meaning::JumpIn { calls_uno }),
        _ if is_among(&phrase, PASS) => only(Action::Pass),
        None if is_among(&phrase, CANNOT_PLAY) => only(Action::Draw),
        _ if is_among(&phrase, BLUFF) => only(Action::Challenge),
        _ if is_among(&phrase, CHALLENGE) => Some(Meaning::Command("challenge".to_owned())),
        _ if is_among(&phrase, CATCH) || is_among(&phrase_without(&words, &["you"]), FORGOT) => {
            only(Action::Catch)
        }
        _ => draw(&words, view).or_else(|| accusation(sentence, view, names)),
    }
}

/// "Pick up", "take a card", "draw 4".
fn draw(words: &[String], view: &View<'_>) -> Option<Meaning> {
    const COUNTS: [&str; 10] =
        ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
    let (verb, rest) = words.split_first()?;
    if !is_among(verb, "draw|take|pick|pickup|pick-up|grab|accept") {
        return None;
    }
    let what = phrase_without(rest, &["up", "card", "cards", "another", "new", "from", "deck", "pile"]);
    let facing = (view.phase() == Phase::Penalty).then_some(view.pending());
    let count = what
        .trim_start_matches('+')
        .parse()
        .ok()
        .or(COUNTS.iter().position(|&word| word == what).map(|index| index + 1));
    let is_draw = match count {
        // The last card of a stack names the whole of it too.
        Some(count) => {
            count == facing.unwrap_or(1) || facing.is_some() && count == view.cards_for(view.top())
        }
        None => {
            what.is_empty() && (verb != "accept" || facing.is_some())
                || facing.is_some() && is_among(&what, "it|them|penalty")
        }
    };
    // "Draw four" is the name of a card as well.
    let plays = described(&format!("draw {what}"), view).filter(|_| verb == "draw").unwrap_or_default();
    let moves: Vec<Action> = plays.into_iter().map(Action::Play).collect();
    if !is_draw && (moves.is_empty() || count.is_none()) {
        return None;
    }
    Some(Meaning::Moves([vec![Action::Draw], moves].concat()))
}

/// "Challenge Ann", "call Ann's bluff", "Ann forgot UNO".
fn accusation(sentence: &Sentence<'_>, view: &View<'_>, names: &[Name]) -> Option<Meaning> {
    let (accused, words) = sentence.without_name(names)?;
    let phrase = words.join(" ");
    let may_mean_bluff = phrase == "challenge" || is_among(&phrase, BLUFF);
    let may_mean_call = phrase == "challenge" || is_among(&phrase, CATCH) || is_among(&phrase, FORGOT);
    let bluff = (may_mean_bluff && view.suspect() == Some(accused)).then_some(Action::Challenge);
    let call = (may_mean_call && view.exposed() == Some(accused)).then_some(Action::Catch);
    let mut moves: Vec<Action> = bluff.into_iter().chain(call).collect();
    if moves.iter().any(|&action| view.allows(action)) {
        moves.retain(|&action| view.allows(action));
    }
    (!moves.is_empty()).then_some(Meaning::Moves(moves))
}

//! Everyday speech: what people type at a prompt or in a chat, where the grammar has refused it.
//!
//! It knows one seat's view, and so can tell which card `5` means. It never chooses between two moves.

mod moves;
mod phrases;
mod plays;
mod sentence;

pub(crate) use plays::{aim_at_only_opponent, choose, names_part_of_a_card};

use self::sentence::{Sentence, is_among};
use super::locale::in_english;
use super::{At, Change, Command, Name, Setup, Venue, Vocabulary};
use crate::game::engine::{Action, View};

const YES: &str = "yes|y|yeah|yep|sure|ok|okay";
const NO: &str = "no|n|nope";

/// What some words mean.
#[derive(Debug)]
pub(crate) enum Meaning {
    /// A line of the grammar.
    Command(String),
    /// The moves that they could mean. A play may still lack its colour or its target.
    Moves(Vec<Action>),
    /// They describe a card, and none that can be played is like that.
    NoSuchCard,
    /// A jump-in, by whoever holds the card.
    JumpIn { calls_uno: bool },
}

/// What `text` means when the player of `view` says it.
pub(crate) fn understand(
    text: &str,
    view: Option<&View<'_>>,
    names: &[Name],
    deck: Vocabulary<'_>,
    venue: Venue,
) -> Option<Meaning> {
    let sentence = Sentence::new(text);
    if let Some(command) = phrases::look(&sentence) {
        return Some(Meaning::Command(command.to_owned()));
    }
    // A question never makes a move.
    if sentence.is_question {
        return None;
    }
    let in_play = view.and_then(|view| {
        moves::other_than_a_play(&sentence, view, names).or_else(|| plays::play(&sentence, view, names))
    });
    in_play.or_else(|| phrases::request(&sentence, deck, venue).map(Meaning::Command))
}

/// Whether `text` says yes or no, if it says either.
#[cfg_attr(not(feature = "cli"), expect(dead_code))]
pub(crate) fn agrees(text: &str) -> Option<bool> {
    let phrase = Sentence::new(&in_english(text, &[])).words().join(" ");
    [(YES, true), (NO, false)]
        .into_iter()
        .find(|(phrases, _)| is_among(&phrase, phrases))
        .map(|(_, agrees)| agrees)
}

/// Whether `text` withdraws a move that is being asked about.
pub(crate) fn backs_out(text: &str) -> bool {
    let phrase = Sentence::new(text).words().join(" ");
    is_among(&phrase, NO) || is_among(&phrase, "cancel|never mind|nevermind|none|neither|back")
}

/// Reads the "and" of `players Mum, Dad and Zoë` as a person means it. The grammar takes it for a name.
pub(crate) fn drop_conjunctions(command: &mut Command, line: &str) {
    if let Command::Change(Change::Setup(Setup::Players(names))) = command {
        let is_quoted = |name: &At<Name>| name.span.rest_of(line).starts_with('"');
        let is_conjunction = |name: &At<Name>| {
            in_english(name.value.as_str(), &[]).eq_ignore_ascii_case("and") && !is_quoted(name)
        };
        let ends = [names.first(), names.last()].map(|name| name.map(|name| name.span));
        names.retain(|name| ends.contains(&Some(name.span)) || !is_conjunction(name));
    }
}

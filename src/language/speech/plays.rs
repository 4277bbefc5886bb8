//! Plays: a card named in full or in part, with or without its choices.

use super::Meaning;
use super::sentence::{Sentence, phrase_without};
use crate::game::cards::Card;
use crate::game::engine::{Action, Play, Seat, View};
use crate::language::token::Parsed;
use crate::language::{Name, Vocabulary};

/// Words that say no more than that a card is played.
const PLAYING: &[&str] = &[
    "play", "p", "put", "lay", "throw", "drop", "use", "place", "discard", "down", "card", "uno", "call",
    "say", "jump", "in", "as", "make", "it", "change", "choose", "color", "colour",
];
/// Those among them that are also in the names of cards: Discard All, Wild Draw Color.
const CARD_WORDS: &[&str] = &["discard", "color", "colour"];
/// Words that lead up to the player whom a play names.
const SWAPPING: &[&str] = &["swap", "swapping", "trade", "hands", "hand", "with", "at", "on"];

/// What `rule` reads, if that is all of `text`.
fn whole<'a, 'b, T>(
    rule: fn(Vocabulary<'b>, &'a str) -> Parsed<'a, T>,
    deck: Vocabulary<'b>,
    text: &'a str,
) -> Option<T> {
    rule(deck, text).ok().filter(|(rest, _)| rest.is_empty()).map(|(_, value)| value)
}

/// The play of the card that `text` names in full.
fn named_play(text: &str, deck: Vocabulary<'_>) -> Option<Play> {
    let (card, color) = whole(Vocabulary::played_card, deck, text)?;
    Some(color.map_or(Play::new(card), |color| Play::new(card).naming(color)))
}

/// Whether `card` answers to `text`, which names a colour or a symbol. `None` if it names neither.
fn answers_to(card: Card, text: &str, deck: Vocabulary<'_>) -> Option<bool> {
    // A letter alone could be a colour, a symbol or a slip.
    if text.len() == 1 && !text.starts_with(|c: char| c.is_ascii_digit()) {
        return None;
    }
    let by_color = whole(Vocabulary::spelt_color, deck, text).map(|shade| card.shade() == Some(shade));
    by_color.or_else(|| whole(Vocabulary::spelt_symbol, deck, text).map(|kind| card.kind() == kind))
}

/// Whether `text` is only a colour or only a symbol, as the answer to a question is.
pub(crate) fn names_part_of_a_card(text: &str, deck: Vocabulary<'_>) -> bool {
    let text = Sentence::new(text).words().join(" ");
    named_play(&text, deck).is_none() && answers_to(Card::WILD, &text, deck).is_some()
}

/// The plays that are open and that `text` describes. `None` if it describes no card at all.
pub(super) fn described(text: &str, view: &View<'_>) -> Option<Vec<Play>> {
    let deck = Vocabulary::of(view);
    if let Some(play) = named_play(text, deck) {
        return Some(view.playable().contains(play.card()).then_some(play).into_iter().collect());
    }
    answers_to(view.top(), text, deck)?;
    Some(
        view.playable()
            .iter()
            .filter(|&card| answers_to(card, text, deck) == Some(true))
            .map(Play::new)
            .collect(),
    )
}

pub(super) fn play(sentence: &Sentence<'_>, view: &View<'_>, names: &[Name]) -> Option<Meaning> {
    let words = sentence.words();
    let with_target = || {
        let (target, words) = sentence.without_name(names)?;
        // "Swap" may be the card, or only lead up to the name.
        let without = |unwanted: &[&str]| phrase_without(&words, &[PLAYING, unwanted].concat());
        [without(&["with"]), without(SWAPPING)]
            .iter()
            .find_map(|text| meaning(text, &words, Some(target), view))
    };

    let keeping_card_words = || {
        let unwanted: Vec<&str> = PLAYING.iter().copied().filter(|word| !CARD_WORDS.contains(word)).collect();
        meaning(&phrase_without(&words, &unwanted), &words, None, view)
    };
    keeping_card_words()
        .or_else(|| meaning(&phrase_without(&words, PLAYING), &words, None, view))
        .or_else(with_target)
}

fn meaning(text: &str, words: &[String], target: Option<Seat>, view: &View<'_>) -> Option<Meaning> {
    // As in the grammar, a line that begins with `draw` plays no card.
    if words.first().is_some_and(|word| word == "draw" || word == "take") {
        return None;
    }
    let deck = Vocabulary::of(view);
    if let Some(color) = whole(Vocabulary::maybe_color, deck, text)
        .filter(|&color| text.len() > 1 && view.allows(Action::Color(color)))
    {
        return Some(Meaning::Moves(vec![Action::Color(color)]));
    }
    // A card that is named in full is tried even if it cannot be played, so that the rules say why.
    let plays = named_play(text, deck).map(|play| vec![play]).or_else(|| described(text, view))?;
    let complete = |play: Play| {
        let play = play.calling_uno(words.iter().any(|word| word == "uno"));
        Action::Play(target.map_or(play, |target| play.swapping_with(target)))
    };
    Some(if plays.is_empty() {
        Meaning::NoSuchCard
    } else {
        Meaning::Moves(plays.into_iter().map(complete).collect())
    })
}

/// `action`, swapping with the only player that it could swap with, if it lacks a target.
pub(crate) fn aim_at_only_opponent(action: Action, view: &View<'_>) -> Action {
    let others = view.active().without(view.seat());
    if let (Action::Play(play), Some(only)) = (action, others.iter().next())
        && others.len() == 1
        && play.target().is_none()
        && view.needs_target(play.card())
    {
        return Action::Play(play.swapping_with(only));
    }
    action
}

/// The one of `options` that `answer` picks out by what sets it apart: a colour, a symbol, a card or a name.
pub(crate) fn choose(
    options: &[Action],
    answer: &str,
    names: &[Name],
    deck: Vocabulary<'_>,
) -> Option<Action> {
    let sentence = Sentence::new(answer);
    let words = sentence.words();
    let text = phrase_without(&words, PLAYING);
    let target = sentence
        .without_name(names)
        .filter(|(_, rest)| phrase_without(rest, &[PLAYING, SWAPPING].concat()).is_empty());
    let is_picked = |play: &Play| {
        let by_name = target.as_ref().is_some_and(|&(seat, _)| play.target() == Some(seat));
        let by_color =
            whole(Vocabulary::maybe_color, deck, &text).is_some_and(|color| play.color() == Some(color));
        let by_card = named_play(&text, deck)
            .is_some_and(|named| named.card() == play.card() && named.color() == play.color());
        by_name || by_color || by_card || answers_to(play.card(), &text, deck) == Some(true)
    };
    let plays =
        options.iter().filter_map(|action| if let Action::Play(play) = action { Some(*play) } else { None });
    let [play] = plays.filter(is_picked).collect::<Vec<_>>()[..] else { return None };
    let calls_uno = play.calls_uno() || words.iter().any(|word| word == "uno");
    (!sentence.is_question).then_some(Action::Play(play.calling_uno(calls_uno)))
}

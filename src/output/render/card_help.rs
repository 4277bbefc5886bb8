//! `help cards`: how cards are written, and for the other boxes what each does.

use crate::game::cards::{Card, Edition, Effect, Faces, Side, Symbol};
use crate::game::rules::Rules;
use crate::language::plural;

const HEADING: &str =
    "A card is a colour and a symbol in either order, long or short, with or without a space:";

const STANDARD: &str = "  red 5         r5, 5 red, red five, Red-5, [5:Red]
  blue skip     bs, skip blue
  green reverse gr, g rev
  yellow +2     y+2, yd2, yellow draw two
  wild blue     wb, blue wild
  wild +4 red   +4 red, w4 r, wd4r, wild draw four red";

const ONE_SIDED: &str = "  r5, r+4, blue skip everyone, g discard, wild draw 10 red, +6 blue, roulette";

const TWO_SIDED: &str = "  r5, y+1, g flip, +2 blue, t5, pi+5, purple skip everyone, wild draw color orange";

const BACKS: &str = "You see the backs of the others' cards and of the deck, but never your own.";

pub(super) fn cards(rules: &Rules) -> String {
    let edition = rules.edition();
    if edition.is_standard() {
        return format!("{HEADING}\n{STANDARD}");
    }
    let examples = if edition.is_two_sided() { TWO_SIDED } else { ONE_SIDED };
    format!("{}\n{HEADING}\n{examples}", effects(rules))
}

/// What each card does under `rules`.
pub(super) fn effects(rules: &Rules) -> String {
    let edition = rules.edition();
    let mut lines = Vec::new();
    if edition.is_two_sided() {
        for side in Side::ALL {
            lines.push(format!("The {} side of {}:", side.word(), edition.name));
            lines.extend(rows(edition, side, rules));
        }
        lines.push(BACKS.to_owned());
    } else {
        lines.push(format!("The cards of {}:", edition.name));
        lines.extend(rows(edition, Side::Light, rules));
    }
    if rules.mercy > 0 {
        lines
            .push(format!("Whoever draws their way to {} is out of the round.", plural(rules.mercy, "card")));
    }
    lines.join("\n")
}

/// A row for each symbol that is no number.
fn rows(edition: &Edition, side: Side, rules: &Rules) -> Vec<String> {
    let mut faces: Vec<Card> = (edition.faces(side) - Faces::NUMBERS).iter().collect();
    faces.dedup_by_key(|face| face.symbol());
    faces.into_iter().map(|face| format!("  {:17}{}", face.symbol().word(), doing(face, rules))).collect()
}

/// What the cards with the symbol of `face` go on, and what they do.
pub(super) fn card(face: Card, rules: &Rules) -> String {
    let fit = match face.is_wild() {
        true => "It goes on any card.",
        false => "It goes on a card of its colour, or on one with its symbol.",
    };
    format!("{}\n  {fit}\n  {}", face.symbol().word(), doing(face, rules))
}

fn doing(face: Card, rules: &Rules) -> String {
    let meaning = match face.symbol() {
        Symbol::Seven if rules.exchanges_on(Symbol::Seven) => meaning(Effect::SwapHands),
        Symbol::Zero if rules.exchanges_on(Symbol::Zero) => {
            "Every hand passes to the next player.".to_owned()
        }
        symbol if symbol.number().is_some() => "It does nothing more.".to_owned(),
        _ => meaning(rules.edition().effect(face)),
    };
    if rules.may_challenge(face) { meaning + " It can be challenged." } else { meaning }
}

fn meaning(effect: Effect) -> String {
    match effect {
        Effect::None => "You name the colour.".to_owned(),
        Effect::Skip => "The next player misses a turn.".to_owned(),
        Effect::Reverse => "Play changes direction.".to_owned(),
        Effect::Draw(count) => format!("The next player draws {count}."),
        Effect::ReverseAndDraw(count) => {
            format!("Reverses; the next draws {count} (with two players, you do).")
        }
        Effect::DrawUntilColor => "The next draws until your colour.".to_owned(),
        Effect::Roulette => "The next player names a colour, and draws until it shows.".to_owned(),
        Effect::SkipAll => "You go again.".to_owned(),
        Effect::DiscardAll => "All your cards of its colour go with it.".to_owned(),
        Effect::Flip => "Every card turns over.".to_owned(),
        Effect::SwapHands => "You swap hands with someone.".to_owned(),
        Effect::ShuffleHands => "All hands are shuffled together.".to_owned(),
    }
}

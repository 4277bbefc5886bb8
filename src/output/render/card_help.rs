//! How cards are written, and what each does.

use unicode_width::UnicodeWidthStr;

use crate::game::cards::{Card, Edition, Effect, Faces, MAX_EFFECTS, Side};
use crate::game::rules::Rules;
use crate::language::{effect_forms, plural};
use crate::table::referee::KindFacts;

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
    let examples = match rules.card_box().edition() {
        Edition::Standard => STANDARD,
        Edition::NoMercy => ONE_SIDED,
        Edition::Flip => TWO_SIDED,
    };
    let list = if rules.card_box().is_standard() { String::new() } else { effects(rules) + "\n" };
    format!("{list}{HEADING}\n{examples}")
}

/// What each card does under `rules`.
pub(super) fn effects(rules: &Rules) -> String {
    let cards = rules.card_box();
    let mut lines = Vec::new();
    if cards.is_two_sided() {
        for side in Side::ALL {
            lines.push(format!("The {} side of {}:", side.word(), cards.name()));
            lines.extend(rows(side, rules));
        }
        lines.push(BACKS.to_owned());
    } else {
        lines.push(format!("The cards of {}:", cards.name()));
        lines.extend(rows(Side::Light, rules));
    }
    if rules.mercy > 0 {
        lines
            .push(format!("Whoever draws their way to {} is out of the round.", plural(rules.mercy, "card")));
    }
    lines.join("\n")
}

/// A row for each kind that is no number.
fn rows(side: Side, rules: &Rules) -> Vec<String> {
    let cards = rules.card_box();
    let mut faces: Vec<Card> = match cards.is_changed() {
        true => rules.deck().cards().to_vec(),
        false => cards.faces(side).iter().collect(),
    };
    faces.retain(|&face| !Faces::NUMBERS.contains(face));
    faces.dedup_by_key(|face| face.kind());
    faces
        .into_iter()
        .map(|face| format!("  {}{}", padded(&cards.word(face.kind()), 17), doing(face, rules)))
        .collect()
}

/// `text` and enough spaces to fill `width` columns, but at least one.
fn padded(text: &str, width: usize) -> String {
    format!("{text}{}", " ".repeat(width.saturating_sub(text.width()).max(1)))
}

/// What the cards of the kind of `face` go on, and what they do.
pub(super) fn card(face: Card, rules: &Rules) -> String {
    let fit = match face.is_wild() {
        true => "It goes on any card.",
        false => "It goes on a card of its colour, or on one with its symbol.",
    };
    format!("{}\n  {fit}\n  {}", rules.card_box().word(face.kind()), doing(face, rules))
}

/// The answer to `box`.
pub(super) fn card_box(size: usize, kinds: &[KindFacts]) -> String {
    let width = kinds.iter().map(|facts| facts.kind.width()).max().unwrap_or(0).max(4) + 2;
    let row = |KindFacts { kind, copies, points, effects, face, .. }: &KindFacts| {
        let copies = if face.is_wild() { copies.to_string() } else { format!("4 x {copies}") };
        format!("\n  {}{copies:>7}{points:>8}  {}", padded(kind, width), effects.join(" then "))
            .trim_end()
            .to_owned()
    };
    let rows: String = kinds.iter().map(row).collect();
    format!(
        "The box has {}.\n  {} copies  points  effects{rows}",
        plural(size, "card"),
        padded("kind", width)
    )
}

/// A kind that has just been changed, in a box of `size`.
pub(super) fn changed(facts: &KindFacts, size: usize, rules: &Rules) -> String {
    let &KindFacts { copies, points, face, own, .. } = facts;
    let each = if face.is_wild() { "" } else { " in each colour" };
    let copies = match copies {
        0 => "no copies".to_owned(),
        1 => format!("1 copy{each}"),
        _ => format!("{copies} copies{each}"),
    };
    let doing = if own { format!(" {}", doing(face, rules)) } else { String::new() };
    let title = rules.card_box().title(face.kind());
    format!("{title}: {copies}, {}.{doing} The box has {}.", plural(points, "point"), plural(size, "card"))
}

/// Each form of an effect that `define` takes, one such effect, and its meaning.
pub(super) fn effect_help() -> impl Iterator<Item = (&'static str, Effect, String)> {
    const EXAMPLE: u8 = 2;
    effect_forms(EXAMPLE)
        .map(|(form, effect)| (form, effect, meaning(effect).replace(&EXAMPLE.to_string(), "N")))
}

/// `help effects`.
pub(super) fn all_effects() -> String {
    let rows = |decides: bool| {
        let forms = effect_help().filter(|(_, effect, _)| effect.decides_the_turn() == decides);
        let row = |(form, _, meaning)| format!("\n  {form:24}{meaning}");
        forms.map(row).collect::<String>()
    };
    format!(
        "`define` gives a card up to {MAX_EFFECTS} effects, with `then` between them. They happen in that order.{}\n\
         A card may have one of these too, as its last:{}",
        rows(false),
        rows(true)
    )
}

fn doing(face: Card, rules: &Rules) -> String {
    let effects = rules.effects(face);
    let rebounds = rules.card_box().listing_of(face.kind()).is_some_and(|listing| listing.rebounds);
    let meaning = match *effects {
        [] if face.is_wild() && rules.has_colors() => "You name the colour.".to_owned(),
        [] => meaning(Effect::Nothing),
        _ if rebounds => format!("Reverses; the next draws {} (with two players, you do).", effects.draws()),
        _ => effects.iter().copied().map(meaning).collect::<Vec<_>>().join(" "),
    };
    if rules.may_challenge(face) { meaning + " It can be challenged." } else { meaning }
}

fn meaning(effect: Effect) -> String {
    match effect {
        Effect::Nothing => "It does nothing more.".to_owned(),
        Effect::Reverse => "Play changes direction.".to_owned(),
        Effect::OthersDraw(count) => format!("Everyone else draws {count}."),
        Effect::TargetDraws(count) => format!("A player of your choice draws {count}."),
        Effect::YouDraw(count) => format!("You draw {count}."),
        Effect::Swap => "You swap hands with someone.".to_owned(),
        Effect::Rotate => "Every hand passes to the next player.".to_owned(),
        Effect::Shuffle => "All hands are shuffled together.".to_owned(),
        Effect::DiscardColor => "All your cards of its colour go with it.".to_owned(),
        Effect::NextDraws(count) => format!("The next player draws {count}."),
        Effect::NextDrawsUntilColor => "The next draws until your colour.".to_owned(),
        Effect::Skip(1) => "The next player misses a turn.".to_owned(),
        Effect::Skip(count) => format!("The next {count} players miss a turn."),
        Effect::Again => "You go again.".to_owned(),
        Effect::Roulette => "The next player names a colour, and draws until it shows.".to_owned(),
        Effect::Flip => "Every card turns over.".to_owned(),
    }
}

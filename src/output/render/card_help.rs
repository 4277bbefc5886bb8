//! How cards are written, and what each does.

use unicode_width::UnicodeWidthStr;

use super::voice::kind_title;
use crate::game::cards::{Card, Edition, Effect, Faces, MAX_EFFECTS, Side};
use crate::game::rules::Rules;
use crate::language::locale::Argument;
use crate::language::{as_typed, effect_forms, padded, say};
use crate::table::referee::KindFacts;

pub(super) fn cards(rules: &Rules) -> String {
    let examples = match rules.card_box().edition() {
        Edition::Standard => say!("card-help-examples"),
        Edition::NoMercy => say!("card-help-examples-no-mercy"),
        Edition::Flip => say!("card-help-examples-flip"),
    };
    let list = if rules.card_box().is_standard() { String::new() } else { effects(rules) + "\n" };
    format!("{list}{}\n  {}", say!("card-help-writing"), examples.replace('\n', "\n  "))
}

/// What each card does under `rules`.
pub(super) fn effects(rules: &Rules) -> String {
    let cards = rules.card_box();
    let mut lines = vec![match cards.edition() {
        Edition::Flip => say!("card-help-light-side"),
        _ if cards.is_changed() => say!("card-help-changed-box"),
        Edition::Standard => say!("card-help-standard-box"),
        Edition::NoMercy => say!("card-help-no-mercy-box"),
    }];
    lines.extend(rows(Side::Light, rules));
    if cards.is_two_sided() {
        lines.push(say!("card-help-dark-side"));
        lines.extend(rows(Side::Dark, rules));
        lines.push(say!("card-help-backs"));
    }
    if rules.mercy > 0 {
        lines.push(say!("card-help-mercy", count = rules.mercy));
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
    let row =
        |face: Card| format!("  {}{}", padded(&as_typed(&cards.word(face.kind())), 17), doing(face, rules));
    faces.into_iter().map(row).collect()
}

/// What the cards of the kind of `face` go on, and what they do.
pub(super) fn card(face: Card, rules: &Rules) -> String {
    let fit = if face.is_wild() { say!("card-help-wild-fits") } else { say!("card-help-fits") };
    format!("{}\n  {fit}\n  {}", as_typed(&rules.card_box().word(face.kind())), doing(face, rules))
}

/// The answer to `box`.
pub(super) fn card_box(size: usize, kinds: &[KindFacts]) -> String {
    let [kind, copies, points] = [say!("card-help-kind"), say!("card-help-copies"), say!("card-help-points")];
    let width = kinds.iter().map(|facts| as_typed(&facts.kind).width()).fold(kind.width(), usize::max) + 2;
    let (copies_width, points_width) = (copies.width().max(6) + 1, points.width() + 2);
    let row = |KindFacts { kind, copies, points, effects, face, .. }: &KindFacts| {
        let kind = padded(&as_typed(kind), width);
        let copies = if face.is_wild() { copies.to_string() } else { format!("4 x {copies}") };
        let row =
            format!("\n  {kind}{copies:>copies_width$}{points:>points_width$}  {}", effects.join(" then "));
        row.trim_end().to_owned()
    };
    let rows: String = kinds.iter().map(row).collect();
    let heading = padded(&kind, width + copies_width - copies.width()) + &copies;
    format!(
        "{}\n  {heading}  {points}  {}{rows}",
        say!("card-help-box-size", size),
        say!("card-help-effects")
    )
}

/// A kind that has just been changed, in a box of `size`.
pub(super) fn changed(facts: &KindFacts, size: usize, rules: &Rules) -> String {
    let &KindFacts { copies, points, face, own, .. } = facts;
    let kind = kind_title(face, rules);
    let mut sentences = vec![match face.is_wild() {
        true => say!("card-help-changed-wild", kind, copies, points),
        false => say!("card-help-changed", kind, copies, points),
    }];
    sentences.extend(own.then(|| doing(face, rules)));
    sentences.push(say!("card-help-box-size", size));
    sentences.join(" ")
}

/// Each form of an effect that `define` takes, one such effect, and its meaning.
pub(super) fn effect_help() -> impl Iterator<Item = (&'static str, Effect, String)> {
    effect_forms(2).map(|(form, effect)| (form, effect, meaning(effect, "N")))
}

/// `help effects`.
pub(super) fn all_effects() -> String {
    let rows = |decides: bool| {
        let forms = effect_help().filter(|(_, effect, _)| effect.decides_the_turn() == decides);
        let row = |(form, _, meaning)| format!("\n  {form:24}{meaning}");
        forms.map(row).collect::<String>()
    };
    let (any, last) = (say!("card-help-define", most = MAX_EFFECTS), say!("card-help-define-last"));
    format!("{any}{}\n{last}{}", rows(false), rows(true))
}

fn doing(face: Card, rules: &Rules) -> String {
    let effects = rules.effects(face);
    let rebounds = rules.card_box().listing_of(face.kind()).is_some_and(|listing| listing.rebounds);
    let mut sentences = match *effects {
        [] if face.is_wild() && rules.has_colors() => vec![say!("card-help-name-color")],
        [] => vec![say!("card-help-nothing")],
        _ if rebounds => vec![say!("card-help-rebound", count = effects.draws())],
        _ => effects.iter().map(|&effect| meaning(effect, effect.count().unwrap_or(1))).collect(),
    };
    sentences.extend(rules.may_challenge(face).then(|| say!("card-help-challenge")));
    sentences.join(" ")
}

/// What `effect` does, with `count` in place of its number.
fn meaning(effect: Effect, count: impl Argument) -> String {
    match effect {
        Effect::Nothing => say!("card-help-nothing"),
        Effect::Reverse => say!("card-help-reverse"),
        Effect::OthersDraw(_) => say!("card-help-others-draw", count),
        Effect::TargetDraws(_) => say!("card-help-target-draws", count),
        Effect::YouDraw(_) => say!("card-help-you-draw", count),
        Effect::Swap => say!("card-help-swap"),
        Effect::Rotate => say!("card-help-rotate"),
        Effect::Shuffle => say!("card-help-shuffle"),
        Effect::DiscardColor => say!("card-help-discard-color"),
        Effect::NextDraws(_) => say!("card-help-next-draws", count),
        Effect::NextDrawsUntilColor => say!("card-help-next-draws-until-color"),
        Effect::Skip(1) => say!("card-help-skip"),
        Effect::Skip(_) => say!("card-help-skip-several", count),
        Effect::Again => say!("card-help-again"),
        Effect::Roulette => say!("card-help-roulette"),
        Effect::Flip => say!("card-help-flip"),
    }
}

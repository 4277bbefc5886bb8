//! A review in words and as JSON. It speaks to the player whose round it is.

use serde::Serialize;

use super::Voice;
use super::chart::chart;
use super::reason::{lesson, percent};
use crate::bots::{Reason, Sign, Stake};
use crate::game::cards::capitalised;
use crate::game::cards::{Card, Shade, Side};
use crate::language::{Name, Written, say};
use crate::table::review::{MarkedMove, Point, Retried, Review};

pub(crate) fn review_text(review: &Review, voice: Voice<'_>) -> String {
    let voice = voice.for_people();
    let lesson = voice.manner.bold(&main_lesson(review, voice));
    let mut lines = vec![
        say!("review-heading", round = review.round, player = voice.name(review.seat), lesson),
        say!("review-chance", stake = review.stake.word()),
    ];
    lines.extend(chart(review).iter().map(|row| voice.manner.glue(row.trim_end())));
    let entry = |mark: String, marked: &MarkedMove, text: String| {
        let voice = voice.on(marked.side);
        let top = voice.top(marked.top, marked.color);
        let moment = say!("review-moment", turn = marked.turn, top, hand = voice.cards(&marked.hand));
        format!("{mark} {moment}\n   {text}")
    };
    lines.extend(
        (1..).zip(&review.mistakes).map(|(number, it)| entry(format!("{number}."), it, blame(it, voice))),
    );
    lines.extend(review.praise.iter().map(|it| entry("* ".to_owned(), it, praise(it, voice))));
    lines.extend(Some(summary(review)).filter(|summary| !summary.is_empty()));
    lines.join("\n")
}

/// The lesson of the costliest mistake that has a reason.
fn main_lesson(review: &Review, voice: Voice<'_>) -> String {
    let is_partner = |reason: Reason| {
        matches!(reason, Reason::Rates { sign: Sign::CanPlay(seat) | Sign::GoesOut(seat), .. }
            if voice.rules.same_side(seat.index(), review.seat.index()))
    };
    match review.mistakes.iter().find_map(|mistake| mistake.reason) {
        Some(reason) => lesson(reason, is_partner(reason)),
        None if review.choices == 0 => say!("lesson-no-choice"),
        None if review.mistakes.is_empty() => say!("lesson-no-mistake"),
        None => say!("lesson-no-reason"),
    }
}

fn blame(mistake: &MarkedMove, voice: Voice<'_>) -> String {
    let voice = voice.on(mistake.side);
    let [better, made] = voice.moves_in_words(mistake.moves, mistake.occasion, mistake.reason);
    let [before, after] = mistake.chances.map(percent);
    let verdict = match mistake.reason {
        Some(reason) => say!("review-better-since", better, reason = voice.reason(reason)),
        None => say!("review-better", better),
    };
    say!("review-blame", made, before, after, verdict = capitalised(&verdict))
}

fn praise(praised: &MarkedMove, voice: Voice<'_>) -> String {
    let voice = voice.on(praised.side);
    let [made, obvious] = voice.moves_in_words(praised.moves, praised.occasion, praised.reason);
    let [chance, instead] = praised.chances.map(percent);
    let verdict = match praised.reason {
        Some(reason) => say!("review-better-than-since", made, obvious, reason = voice.reason(reason)),
        None => say!("review-better-than", made, obvious),
    };
    say!("review-praise", verdict = capitalised(&verdict), chance, instead)
}

fn summary(review: &Review) -> String {
    /// Less luck than this is not worth a word.
    const NOTABLE: f64 = 0.15;

    let has_lost = review.stake == Stake::Round && review.result < Some(0.5);
    let is_notable = |&luck: &f64| luck <= -NOTABLE || luck >= NOTABLE && !has_lost;
    let luck = review.luck().filter(is_notable);
    let luck = luck.map(|luck| if luck > 0.0 { say!("review-lucky") } else { say!("review-unlucky") });
    let length = (review.unjudged > 0).then(|| say!("review-left-out", count = review.unjudged));
    match (length, luck) {
        (Some(length), Some(luck)) => say!("review-summary", length, luck),
        (length, luck) => length.or(luck).unwrap_or_default(),
    }
}

/// How a new choice at a marked decision compares.
#[cfg_attr(not(feature = "cli"), expect(dead_code))]
pub(crate) fn retry_text(mistake: &MarkedMove, retried: &Retried, voice: Voice<'_>) -> String {
    let [best, _] = voice.on(mistake.side).moves_in_words(mistake.moves, mistake.occasion, mistake.reason);
    // The review's own figures are kept for its two moves.
    let [most, earlier] = mistake.chances.map(percent);
    let chance = percent((mistake.chances[1] + retried.gain.value).clamp(0.0, 1.0));
    let outcome = match retried.gain {
        _ if retried.chosen == mistake.moves[1] => return say!("review-retry-same", earlier, best, most),
        _ if retried.chosen == mistake.moves[0] => return say!("review-retry-best", most, earlier),
        gain if gain.value.abs() <= gain.margin => "equal",
        gain if gain.value > 0.0 => "better",
        _ => "worse",
    };
    say!("review-retry-other", outcome, chance, earlier, best, most)
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Review"))]
pub(super) struct JsonReview<'a> {
    player: &'a Name,
    round: u16,
    stake: Stake,
    start: f64,
    chart: &'a [Point],
    result: Option<f64>,
    luck: Option<f64>,
    choices: usize,
    loss: f64,
    mean_loss: f64,
    mistakes: Vec<JsonMistake<'a>>,
    unjudged: usize,
    praise: Option<JsonPraise<'a>>,
    lesson: String,
    summary: String,
}

/// Where a marked move was made, and all that is said of it.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Marked"))]
pub(super) struct JsonMarked<'a> {
    place: usize,
    turn: u32,
    top: Card,
    color: Option<Shade>,
    side: Side,
    hand: &'a [Card],
    #[serde(rename = "move")]
    made: Written<'a>,
    /// Empty where there is nothing to say.
    reason: String,
    text: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Mistake"))]
pub(super) struct JsonMistake<'a> {
    #[serde(flatten)]
    marked: JsonMarked<'a>,
    better: Written<'a>,
    loss: f64,
    margin: f64,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Praise"))]
pub(super) struct JsonPraise<'a> {
    #[serde(flatten)]
    marked: JsonMarked<'a>,
    obvious: Written<'a>,
    gain: f64,
    margin: f64,
}

pub(crate) fn review_json<'a>(review: &'a Review, voice: Voice<'a>) -> impl Serialize + 'a {
    let voice = voice.for_people();
    let written = |marked: &MarkedMove| marked.moves.map(|action| voice.on(marked.side).written(action));
    let marked = |marked: &'a MarkedMove, made: Written<'a>, text: String| JsonMarked {
        place: marked.place,
        turn: marked.turn,
        top: marked.top,
        color: marked.color.map(|color| marked.side.shade(color)),
        side: marked.side,
        hand: &marked.hand,
        made,
        reason: marked.reason.map(|reason| voice.on(marked.side).reason(reason)).unwrap_or_default(),
        text,
    };
    let mistake = |it: &'a MarkedMove| {
        let [better, made] = written(it);
        JsonMistake {
            marked: marked(it, made, blame(it, voice)),
            better,
            loss: it.gap.value,
            margin: it.gap.margin,
        }
    };
    let praised = |it: &'a MarkedMove| {
        let [made, obvious] = written(it);
        JsonPraise {
            marked: marked(it, made, praise(it, voice)),
            obvious,
            gain: it.gap.value,
            margin: it.gap.margin,
        }
    };
    JsonReview {
        player: voice.name(review.seat),
        round: review.round,
        stake: review.stake,
        start: review.start,
        chart: &review.chart,
        result: review.result,
        luck: review.luck(),
        choices: review.choices,
        loss: review.loss,
        mean_loss: review.mean_loss(),
        mistakes: review.mistakes.iter().map(mistake).collect(),
        unjudged: review.unjudged,
        praise: review.praise.as_ref().map(praised),
        lesson: main_lesson(review, voice),
        summary: summary(review),
    }
}

//! A review in words and as JSON.

use serde::Serialize;

use super::Voice;
use super::hint::points;
use crate::bots::Stake;
use crate::game::cards::{Card, Shade, Side};
use crate::language::{Name, Written, plural};
use crate::table::review::{Mistake, Point, Retried, Review};

/// The rows of the chart, and the most columns. With its labels it fits a narrow terminal.
const ROWS: usize = 4;
const COLUMNS: usize = 32;
/// A cell of the chart, from empty to full.
const CELLS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

pub(crate) fn review_text(review: &Review, voice: Voice<'_>) -> String {
    let owner = voice.owner(review.seat);
    let mut lines = vec![format!(
        "Round {}: {owner} chance to win the {}, move by move.",
        review.round,
        review.stake.word()
    )];
    lines.extend(chart(review).iter().map(|row| voice.manner.glue(row.trim_end())));
    if review.unjudged > 0 {
        lines.push(format!(
            "The round was very long, so it leaves out the first {}.",
            plural(review.unjudged, "move")
        ));
    }
    lines.extend((1..).zip(&review.mistakes).map(|(number, it)| mistake(number, it, voice.on(it.side))));
    lines.push(cost(review));
    lines.extend(luck(review, voice));
    lines.join("\n")
}

/// Bars from the start to the result, above a row with the number of each mistake.
fn chart(review: &Review) -> Vec<String> {
    let moves = review.chart.iter().map(|point| point.chance);
    let chances: Vec<f64> = [review.start].into_iter().chain(moves).chain(review.result).collect();
    let columns = if chances.len() * 2 <= COLUMNS { chances.len() * 2 } else { chances.len().min(COLUMNS) };
    // Each column shows the last of the chances that fall in it, so the last shows the result.
    let chance_at = |column: usize| chances[((column + 1) * chances.len()).div_ceil(columns) - 1];
    let steps = CELLS.len() - 1;
    let mut rows: Vec<String> = (0..ROWS)
        .rev()
        .map(|row| {
            let label = format!("{:>3}% ┤", 100 * (row + 1) / ROWS);
            let height = |column: usize| (chance_at(column) * (ROWS * steps) as f64).round() as usize;
            let cells =
                (0..columns).map(|column| CELLS[height(column).saturating_sub(row * steps).min(steps)]);
            label.chars().chain(cells).collect()
        })
        .collect();
    let mut axis = vec!['─'; columns];
    for (mistake, number) in review.mistakes.iter().zip(['1', '2', '3']).rev() {
        axis[(mistake.place + 1) * columns / chances.len()] = number;
    }
    rows.push("     └".chars().chain(axis).collect());
    rows
}

fn mistake(number: usize, mistake: &Mistake, voice: Voice<'_>) -> String {
    format!(
        "{number}. Turn {}, on {} with {}:\n   `{}` cost {}. Better was `{}`: {}.",
        mistake.turn,
        voice.top(mistake.top, mistake.color),
        voice.cards(&mistake.hand),
        voice.written(mistake.made),
        points(mistake.loss),
        voice.written(mistake.better),
        reason(mistake, voice),
    )
}

fn reason(mistake: &Mistake, voice: Voice<'_>) -> String {
    mistake.reason.describe(&|seat| voice.object(seat).to_owned(), mistake.side)
}

fn cost(review: &Review) -> String {
    let total =
        format!("{} cost about {} in all", plural(review.choices, "choice"), whole_points(review.loss));
    match (review.choices, review.mistakes.len()) {
        (0, _) => "There was no choice to make.".to_owned(),
        (_, 0) => format!("No move was clearly wrong; {total}."),
        _ => format!("{total}."),
    }
}

fn luck(review: &Review, voice: Voice<'_>) -> Option<String> {
    let result = review.result?;
    let ending = match review.stake {
        Stake::Round => voice.says_within(review.seat, if result > 0.5 { "wins" } else { "loses" }),
        Stake::Match => format!("{} with {:.0}%", voice.says_within(review.seat, "ends"), result * 100.0),
    };
    let luck = review.luck()?;
    let kind = if luck < 0.0 { "bad luck took" } else { "good luck gave" };
    let link = if (luck < 0.0) == (result < review.start) { ":" } else { ", though" };
    Some(format!(
        "From {:.0}% before the deal {ending}{link} {kind} {}.",
        review.start * 100.0,
        whole_points(luck.abs())
    ))
}

/// How a new choice at a marked decision compares.
#[cfg_attr(not(feature = "cli"), expect(dead_code))]
pub(crate) fn retry_text(mistake: &Mistake, retried: &Retried, voice: Voice<'_>) -> String {
    let voice = voice.on(mistake.side);
    let [chance, earlier, better] =
        [retried.chance, retried.earlier, retried.better].map(|chance| format!("{:.0}%", chance * 100.0));
    let best = format!("`{}` gives {better}", voice.written(mistake.better));
    let verdict = match retried.gain {
        _ if retried.chosen == mistake.made => {
            return format!("That is the same move as before. It gives {chance}, and {best}.");
        }
        _ if retried.chosen == mistake.better => {
            return format!(
                "That is the best move. It gives {chance}, where the earlier one gave {earlier}."
            );
        }
        gain if gain.value.abs() <= gain.margin => "about as good as",
        gain if gain.value > 0.0 => "better than",
        _ => "worse than",
    };
    format!("That is {verdict} before. It gives {chance}, where the earlier move gave {earlier}, and {best}.")
}

fn whole_points(chance: f64) -> String {
    plural((chance * 100.0).round() as u64, "point")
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
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Mistake"))]
pub(super) struct JsonMistake<'a> {
    place: usize,
    turn: u32,
    top: Card,
    color: Option<Shade>,
    side: Side,
    hand: &'a [Card],
    #[serde(rename = "move")]
    made: Written<'a>,
    better: Written<'a>,
    loss: f64,
    margin: f64,
    reason: String,
}

pub(crate) fn review_json<'a>(review: &'a Review, voice: Voice<'a>) -> impl Serialize + 'a {
    let mistake = |mistake: &'a Mistake| JsonMistake {
        place: mistake.place,
        turn: mistake.turn,
        top: mistake.top,
        color: mistake.color.map(|color| mistake.side.shade(color)),
        side: mistake.side,
        hand: &mistake.hand,
        made: voice.on(mistake.side).written(mistake.made),
        better: voice.on(mistake.side).written(mistake.better),
        loss: mistake.loss.value,
        margin: mistake.loss.margin,
        reason: reason(mistake, voice),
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
    }
}

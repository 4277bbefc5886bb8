//! A review's chances as bars, for a terminal.

use unicode_width::UnicodeWidthStr;

use crate::language::say;
use crate::table::review::Review;

/// The rows of the chart, and the most columns. With its labels it fits a narrow terminal.
const ROWS: usize = 4;
const COLUMNS: usize = 32;
/// The most columns for one move.
const WIDEST: usize = 4;
/// The fewest columns before the bars.
const MARGIN: usize = 6;
/// A cell of the chart, from empty to full.
const CELLS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

/// Bars from the start to the result, above the number of each mistake, and then some turns.
pub(super) fn chart(review: &Review) -> Vec<String> {
    let moves = review.chart.iter().map(|point| point.chance);
    let chances: Vec<f64> = [review.start].into_iter().chain(moves).chain(review.result).collect();
    let columns = (chances.len() * (COLUMNS / chances.len()).clamp(1, WIDEST)).min(COLUMNS);
    // Each column shows the last of the chances that fall in it, so the last shows the result.
    let chance_at = |column: usize| chances[((column + 1) * chances.len()).div_ceil(columns) - 1];
    let column_of = |place: usize| (place + 1) * columns / chances.len();
    let steps = CELLS.len() - 1;
    let caption = say!("chart-turn");
    let margin = MARGIN.max(caption.width() + 1);
    let row = |row: usize| {
        let label = format!("{:>margin$}", format!("{}% ┤", 100 * (row + 1) / ROWS));
        let height = |column: usize| (chance_at(column) * (ROWS * steps) as f64).round() as usize;
        let cells = (0..columns).map(|column| CELLS[height(column).saturating_sub(row * steps).min(steps)]);
        label.chars().chain(cells).collect()
    };

    let mut axis = vec!['─'; columns];
    let numbered = review.mistakes.iter().zip(['1', '2', '3']).rev();
    for (marked, mark) in review.praise.iter().map(|praised| (praised, '*')).chain(numbered) {
        axis[column_of(marked.place)] = mark;
    }
    let mut turns = String::new();
    for (place, point) in review.chart.iter().enumerate() {
        let has_room = turns.is_empty() || turns.len() + 3 <= column_of(place);
        if has_room && column_of(place) + point.turn.to_string().len() <= COLUMNS {
            turns = format!("{turns:width$}{}", point.turn, width = column_of(place));
        }
    }
    let gap = " ".repeat(margin - caption.width());
    let foot = [format!("{:>margin$}{}", '└', String::from_iter(axis)), format!("{caption}{gap}{turns}")];
    (0..ROWS).rev().map(row).chain(foot).collect()
}

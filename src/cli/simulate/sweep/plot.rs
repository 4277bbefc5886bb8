//! A sweep drawn as SVG: how long the games are, and how much of them is luck.

use std::error::Error;
use std::ops::Range;
use std::path::{Path, PathBuf};

use plotters::coord::Shift;
use plotters::prelude::*;

use super::axis::Axis;
use super::{Cell, Sweep};
use crate::cli::failure::Failure;
use crate::host::files::{Access, Storage, check_kind, write_atomically};
use crate::study::stats::Estimate;

/// Okabe and Ito's colours, which people with any common colour blindness can tell apart. There is one for each line.
const COLORS: [RGBColor; 8] = [
    RGBColor(0, 114, 178),
    RGBColor(213, 94, 0),
    RGBColor(0, 158, 115),
    RGBColor(204, 121, 167),
    RGBColor(230, 159, 0),
    RGBColor(86, 180, 233),
    RGBColor(0, 0, 0),
    RGBColor(240, 228, 66),
];
const FONT: (&str, u32) = ("sans-serif", 16);
const TURNS: &str = "turns in a game";
/// In pixels: the picture without its legend, and a row of the legend.
const WIDTH: u32 = 960;
const HEIGHT: u32 = 440;
const ROW: u32 = 22;

type Area<'a> = DrawingArea<SVGBackend<'a>, Shift>;
type Drawn = Result<(), Box<dyn Error>>;

pub(super) struct Plot {
    path: PathBuf,
    /// The place of the axis that runs across. The others make the lines.
    across: usize,
}

/// The tables that differ only in the axis that runs across.
struct Series<'a> {
    label: String,
    color: RGBColor,
    cells: Vec<&'a Cell>,
}

impl Plot {
    /// Checks all that can be known before the games are played.
    pub fn new(path: &Path, axes: &[Axis]) -> Result<Self, Failure> {
        if !path.extension().is_some_and(|end| end.eq_ignore_ascii_case("svg")) {
            return Err(Failure::file("draw", path, "the name must end in .svg"));
        }
        let cannot_write = |error| Failure::cannot_write(path, &error);
        let is_plot = |old: &str| old.starts_with("<svg ") && old.contains(TURNS);
        Storage::Disk.check_folder(path).map_err(cannot_write)?;
        check_kind(path, "the plot of a sweep", is_plot).map_err(cannot_write)?;
        let fitness = |&place: &usize| (axes[place].is_of_players(), axes[place].values.len());
        let across = (0..axes.len()).max_by_key(fitness).unwrap_or(0);
        let lines = axes.iter().map(|axis| axis.values.len()).product::<usize>() / axes[across].values.len();
        if lines > COLORS.len() {
            let cause =
                format!("it would have {lines} lines, and {} is the most; sweep fewer values", COLORS.len());
            return Err(Failure::file("draw", path, cause));
        }
        Ok(Self { path: path.to_owned(), across })
    }

    pub fn write(&self, sweep: &Sweep) -> Result<(), Failure> {
        let mut svg = String::new();
        self.draw(sweep, &mut svg).map_err(|error| Failure::file("draw", &self.path, error))?;
        write_atomically(&self.path, &svg, Access::Usual)
            .map_err(|error| Failure::cannot_write(&self.path, &error))
    }

    fn draw(&self, sweep: &Sweep, svg: &mut String) -> Drawn {
        let lines = self.lines(sweep);
        let size = (WIDTH, HEIGHT + ROW * lines.len() as u32);
        let sheet = SVGBackend::with_string(svg, size).into_drawing_area();
        sheet.fill(&WHITE)?;
        let (above, legend) = sheet.split_vertically(HEIGHT);
        let above = above.margin(10, 0, 0, 0).titled(&sweep.heading(sweep.cells[0].tally.games), FONT)?;
        let (left, right) = above.split_horizontally(WIDTH / 2);
        self.draw_panel(&left, sweep, &lines, TURNS, Cell::turns)?;
        let edge = format!("wins of {}, over an even share", sweep.common.bots[0]);
        self.draw_panel(&right, sweep, &lines, &edge, Cell::edge)?;
        draw_legend(&legend, &lines)?;
        Ok(sheet.present()?)
    }

    fn lines<'a>(&self, sweep: &'a Sweep) -> Vec<Series<'a>> {
        let mut lines: Vec<Series<'a>> = Vec::new();
        for cell in &sweep.cells {
            let mut settings: Vec<String> = sweep.settings(&cell.places).collect();
            settings.remove(self.across);
            let label = settings.join(", ");
            match lines.iter_mut().find(|line| line.label == label) {
                Some(line) => line.cells.push(cell),
                None => lines.push(Series { label, color: COLORS[lines.len()], cells: vec![cell] }),
            }
        }
        lines
    }

    fn draw_panel(
        &self,
        area: &Area<'_>,
        sweep: &Sweep,
        lines: &[Series<'_>],
        title: &str,
        measure: fn(&Cell) -> Estimate,
    ) -> Drawn {
        /// More labels than this would run into each other.
        const MOST_LABELS: usize = 12;

        let axis = &sweep.axes[self.across];
        let count = axis.values.len();
        let mut chart = ChartBuilder::on(area)
            .margin(16)
            .x_label_area_size(44)
            .y_label_area_size(64)
            .build_cartesian_2d(-0.5..count as f64 - 0.5, span(sweep.cells.iter().map(measure)))?;
        let value_at = |x: &f64| {
            let is_on_a_value = (x - x.round()).abs() < 1e-6;
            axis.values.get(x.round() as usize).filter(|_| is_on_a_value).cloned().unwrap_or_default()
        };
        chart
            .configure_mesh()
            .disable_x_mesh()
            .max_light_lines(0)
            .x_labels((count + 1).min(MOST_LABELS))
            .x_label_formatter(&value_at)
            .x_desc(axis.name())
            .y_desc(title)
            .label_style(FONT)
            .draw()?;
        for line in lines {
            let points = || line.cells.iter().map(|cell| (cell.places[self.across] as f64, measure(cell)));
            chart.draw_series(LineSeries::new(
                points().map(|(x, it)| (x, it.mean)),
                line.color.stroke_width(2),
            ))?;
            chart.draw_series(points().map(|(x, it)| {
                let Range { start, end } = reach(it);
                ErrorBar::new_vertical(x, start, it.mean, end, line.color.filled(), 7)
            }))?;
        }
        Ok(())
    }
}

fn draw_legend(area: &Area<'_>, lines: &[Series<'_>]) -> Drawn {
    for (row, line) in (0..).zip(lines).filter(|(_, line)| !line.label.is_empty()) {
        let top = row * ROW as i32;
        area.draw(&Rectangle::new([(80, top + 4), (104, top + 8)], line.color.filled()))?;
        area.draw(&Text::new(line.label.as_str(), (112, top), FONT))?;
    }
    Ok(())
}

/// The interval, or the mean alone where there is none.
fn reach(estimate: Estimate) -> Range<f64> {
    estimate.low.unwrap_or(estimate.mean)..estimate.high.unwrap_or(estimate.mean)
}

/// A range that holds all of `estimates`, with a little room to spare.
fn span(estimates: impl Iterator<Item = Estimate>) -> Range<f64> {
    let widest = |all: Range<f64>, one: Range<f64>| all.start.min(one.start)..all.end.max(one.end);
    let Range { start, end } = estimates.map(reach).reduce(widest).unwrap_or(0.0..1.0);
    let room = ((end - start) * 0.08).max(0.01);
    start - room..end + room
}

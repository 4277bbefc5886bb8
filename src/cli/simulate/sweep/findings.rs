//! A sweep's result as a table, as CSV and as JSON.

use std::io::{self, Write};

use serde_json::{Map, Value, json};

use super::{Cell, Sweep};
use crate::cli::simulate::json::summary;
use crate::study::sim::MEASURES;
use crate::study::stats::{Estimate, share};

/// The measures that a table for people has a column for, if they ever happen.
const NOTABLE: [&str; 5] = ["drawn", "stacks", "challenges", "catches", "knockouts"];

/// A heading, and an entry for each table.
struct Column {
    title: String,
    entries: Vec<String>,
}

impl Column {
    fn lines(&self) -> impl Iterator<Item = &String> {
        [&self.title].into_iter().chain(&self.entries)
    }
}

/// The mean, and how far its interval reaches.
fn with_margin(estimate: Estimate, decimals: usize) -> String {
    let Estimate { mean, low, high } = estimate;
    let margin = low.zip(high).map(|(low, high)| format!("{:.decimals$}", (high - mean).max(mean - low)));
    format!("{mean:.decimals$} ± {}", margin.as_deref().unwrap_or("?"))
}

fn or_empty(number: Option<f64>) -> String {
    number.map(|number| number.to_string()).unwrap_or_default()
}

impl Sweep {
    fn column(&self, title: impl ToString, entry: impl Fn(&Cell) -> String) -> Column {
        Column { title: title.to_string(), entries: self.cells.iter().map(entry).collect() }
    }

    fn columns_of_settings(&self) -> Vec<Column> {
        let axes = self.axes.iter().enumerate();
        axes.map(|(index, axis)| self.column(axis.name(), |cell| axis.values[cell.places[index]].clone()))
            .collect()
    }

    pub(super) fn write_table(&self, games: u64, output: &mut impl Write) -> io::Result<()> {
        let first = &self.common.bots[0];
        let mut columns = self.columns_of_settings();
        columns.push(self.column("turns", |cell| with_margin(cell.turns(), 1)));
        columns
            .push(self.column(format!("{first} wins %"), |cell| with_margin(cell.share().scaled(100.0), 1)));
        columns.push(self.column("edge", |cell| with_margin(cell.edge(), 2)));
        let mut add_if_seen = |title: &str, total: &dyn Fn(&Cell) -> f64| {
            if self.cells.iter().any(|cell| total(cell) > 0.0) {
                columns.push(self.column(title, |cell| format!("{:.2}", total(cell) / games as f64)));
            }
        };
        for (index, name) in MEASURES.iter().enumerate().filter(|(_, name)| NOTABLE.contains(name)) {
            add_if_seen(name, &|cell| cell.tally.measures[index].sum as f64);
        }
        add_if_seen("blocked %", &|cell| 100.0 * cell.tally.blocked as f64);
        add_if_seen("faults %", &|cell| 100.0 * cell.tally.faults.iter().sum::<u64>() as f64);

        writeln!(output, "At each table, {}", self.heading(games))?;
        writeln!(output, "The edge is the first bot's share of the wins over an even share.\n")?;
        let mut lines = vec![String::new(); self.cells.len() + 1];
        for column in &columns {
            let width = column.lines().map(|entry| entry.chars().count()).max().unwrap_or(0);
            lines
                .iter_mut()
                .zip(column.lines())
                .for_each(|(line, entry)| *line += &format!("  {entry:>width$}"));
        }
        lines.iter().try_for_each(|line| writeln!(output, "{}", &line[2..]))
    }

    /// No field needs quoting: each is a number, or the name or a value of an option.
    pub(super) fn write_csv(&self, output: &mut impl Write) -> io::Result<()> {
        let mut columns = self.columns_of_settings();
        columns.push(self.column("games", |cell| cell.tally.games.to_string()));
        columns.push(self.column("blocked", |cell| cell.tally.blocked.to_string()));
        columns.push(self.column("faults", |cell| cell.tally.faults.iter().sum::<u64>().to_string()));
        columns.extend(self.columns_of_estimate("share", Cell::share));
        columns.extend(self.columns_of_estimate("edge", Cell::edge));
        columns.extend(
            self.columns_of_estimate("seat_0", |cell| share(cell.tally.seat_wins[0], cell.tally.games)),
        );
        for (index, name) in MEASURES.iter().enumerate() {
            let mean = |cell: &Cell| cell.tally.measures[index].mean_count(cell.tally.games);
            let deviation = |cell: &Cell| or_empty(cell.tally.measures[index].deviation(cell.tally.games));
            columns.extend(self.columns_of_estimate(name, mean));
            columns.push(self.column(format!("{name}_sd"), deviation));
        }
        let mut rows = vec![Vec::new(); self.cells.len() + 1];
        for column in &columns {
            rows.iter_mut().zip(column.lines()).for_each(|(row, entry)| row.push(entry.as_str()));
        }
        rows.iter().try_for_each(|row| writeln!(output, "{}", row.join(",")))
    }

    fn columns_of_estimate(&self, name: &str, estimate: impl Fn(&Cell) -> Estimate) -> [Column; 3] {
        [
            self.column(name, |cell| estimate(cell).mean.to_string()),
            self.column(format!("{name}_low"), |cell| or_empty(estimate(cell).low)),
            self.column(format!("{name}_high"), |cell| or_empty(estimate(cell).high)),
        ]
    }

    pub(super) fn json(&self, start: u64) -> Value {
        let table = |cell: &Cell| {
            let settings = self.axes.iter().zip(&cell.places);
            let settings: Map<String, Value> =
                settings.map(|(axis, &place)| (axis.name().to_owned(), axis.json(place))).collect();
            let mut table = summary(&cell.plan, &cell.tally);
            table["settings"] = settings.into();
            table["edge"] = json!(cell.edge());
            table
        };
        json!({
            "sweep": self.axes.iter().map(|axis| axis.name()).collect::<Value>(),
            "start": start,
            "tables": self.cells.iter().map(table).collect::<Value>(),
        })
    }
}

//! The line that is being typed, shared with whoever has news to put above it.
//!
//! rustyline's own `ExternalPrinter` is not used, since with it the keys that were typed ahead are not read.

use std::io::{self, Write};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use unicode_width::UnicodeWidthChar;

#[derive(Clone, Default)]
pub(in crate::cli) struct Draft(Arc<Mutex<DraftState>>);

#[derive(Default)]
pub(super) struct DraftState {
    pub label: String,
    /// What Tab completes towards.
    pub phrases: Vec<String>,
    /// The line and the cursor's offset in it, while the editor has them on the screen.
    pub on_screen: Option<(String, usize)>,
}

impl Draft {
    pub(super) fn lock(&self) -> MutexGuard<'_, DraftState> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(in crate::cli) fn offer(&self, phrases: Vec<String>) {
        self.lock().phrases = phrases;
    }

    /// Writes `lines`, each with its ending, above the line being typed on a screen of `width` columns.
    #[cfg_attr(not(feature = "rooms"), expect(dead_code))]
    pub(in crate::cli) fn write_above(&self, lines: &str, width: usize) -> io::Result<()> {
        let state = self.lock();
        let text = match &state.on_screen {
            Some((line, cursor)) => redrawn(lines, &state.label, line, *cursor, width),
            None => lines.to_owned(),
        };
        io::stdout().write_all(text.as_bytes())?;
        io::stdout().flush()
    }

    /// Wipes the line for good, while the editor may still be waiting for a key.
    #[cfg_attr(not(feature = "rooms"), expect(dead_code))]
    pub(in crate::cli) fn abandon(&self, width: usize) -> io::Result<()> {
        let mut state = self.lock();
        let Some((line, cursor)) = state.on_screen.take() else { return Ok(()) };
        let (row, _) = place_after(&[&state.label, &line[..cursor]].concat(), width);
        // The editor has turned on bracketed paste.
        write!(io::stdout(), "{}\x1b[?2004l", wipe(row))?;
        io::stdout().flush()
    }
}

/// Wipes the draft, writes `lines`, and draws the draft again with its cursor where it was.
fn redrawn(lines: &str, label: &str, line: &str, cursor: usize, width: usize) -> String {
    let (row, column) = place_after(&[label, &line[..cursor]].concat(), width);
    let (last_row, last_column) = place_after(&[label, line].concat(), width);
    // A terminal leaves its cursor on a row that is just full, and the editor takes it to be on the next.
    let wrap = if last_column == 0 && !line.ends_with('\n') { "\n" } else { "" };
    format!("{}{lines}{label}{line}{wrap}{}\x1b[{}G", wipe(row), up(last_row - row), column + 1)
}

fn wipe(rows_above: usize) -> String {
    format!("\r{}\x1b[J", up(rows_above))
}

fn up(rows: usize) -> String {
    if rows == 0 { String::new() } else { format!("\x1b[{rows}A") }
}

/// The row and the column of the cursor once `text` has been written from the start of a row.
fn place_after(text: &str, width: usize) -> (usize, usize) {
    let (row, column) = text.chars().fold((0, 0), |(row, column), c| match c.width().unwrap_or(0) {
        _ if c == '\n' => (row + 1, 0),
        cells if column + cells > width => (row + 1, cells),
        cells => (row, column + cells),
    });
    if column == width { (row + 1, 0) } else { (row, column) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_draft_of_several_rows_comes_back_with_its_cursor() {
        assert_eq!(redrawn("News.\n", "> ", "r5", 1, 10), "\r\x1b[JNews.\n> r5\x1b[4G");
        assert_eq!(redrawn("", "> ", "say hello all", 3, 10), "\r\x1b[J> say hello all\x1b[1A\x1b[6G");
        assert_eq!(redrawn("", "> ", "say hell", 8, 10), "\r\x1b[1A\x1b[J> say hell\n\x1b[1G");
        assert_eq!(place_after("> say 你好吗", 9), (1, 4));
    }
}

//! The lines that have been parsed lately. A long script, such as a saved game, says the same few things over and over.

use std::collections::HashMap;
use std::ptr;
use std::sync::Arc;

use super::{Line, Statement, SyntaxError, Vocabulary};

/// The book is begun again once it has this many lines, and takes none of more bytes than that.
const MOST_LINES: usize = 2048;
const LONGEST_LINE: usize = 80;

#[derive(Default)]
pub(crate) struct Phrasebook(HashMap<Box<str>, (Vocabulary, Arc<Statement>)>);

impl Phrasebook {
    /// What [`Line::parse`] gives.
    pub(crate) fn parse(&mut self, line: &Line<'_>, deck: Vocabulary) -> Result<Arc<Statement>, SyntaxError> {
        let Some(text) = line.bare_text().filter(|text| text.len() <= LONGEST_LINE) else {
            return line.parse(deck).map(Arc::new);
        };
        if let Some((read_with, statement)) = self.0.get(text)
            && ptr::eq(read_with.edition, deck.edition)
            && read_with.side == deck.side
        {
            return Ok(statement.clone());
        }
        let statement = Arc::new(line.parse(deck)?);
        if self.0.len() == MOST_LINES {
            self.0.clear();
        }
        self.0.insert(text.into(), (deck, statement.clone()));
        Ok(statement)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cards::{Edition, Side};

    #[test]
    fn a_line_is_read_as_if_for_the_first_time() {
        let boxes = Edition::ALL.map(Vocabulary::of_box);
        let decks = boxes.into_iter().flat_map(|deck| Side::ALL.map(|side| Vocabulary { side, ..deck }));
        let lines = [
            "play red +4",
            "play wild red",
            "play wild teal",
            "draw",
            r#"{"as":"Ann","command":"draw"}"#,
            "save \u{e9}.uno",
            "save e\u{301}.uno",
        ];
        let mut book = Phrasebook::default();
        for deck in decks {
            for line in lines.iter().chain(&lines).map(|line| Line::new(line)) {
                assert_eq!(format!("{:?}", book.parse(&line, deck)), format!("{:?}", line.parse(deck)));
            }
        }
    }

    #[test]
    fn the_book_stays_small() {
        let mut book = Phrasebook::default();
        for seed in 0..3 * MOST_LINES {
            book.parse(&Line::new(&format!("seed {seed}")), Vocabulary::STANDARD).unwrap();
            assert!(book.0.len() <= MOST_LINES);
        }
    }
}

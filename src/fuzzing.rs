//! The ways in that the fuzz targets need and the public API lacks. Built only by `cargo fuzz`.

use crate::arena::{read_answer, serve};
use crate::bots::BotKind;
use crate::cards::{Edition, Side};
use crate::engine::Silent;
use crate::language::{Line, Lines, Vocabulary, printable};
use crate::rules::RuleSet;
use crate::table::Table;

/// Parses every line. An error must be safe to print, and point into its line.
pub fn parse(bytes: &[u8]) {
    for raw in Lines::new(bytes).expect("memory can be read").flatten() {
        let line = Line::new(&raw);
        let decks =
            Edition::ALL.into_iter().flat_map(|edition| Side::ALL.map(|side| Vocabulary { edition, side }));
        for error in decks.filter_map(|deck| line.parse(deck).err()) {
            assert_eq!(printable(&error.to_string()), error.to_string());
            assert!(error.span.column(line.text()) <= line.text().chars().count() + 1);
        }
    }
}

/// Reads an answer to one of several requests. What is accepted must be accepted by the game.
pub fn answer(situation: u8, bytes: &[u8]) {
    let opening = ["", "r1", "wild +4 blue", "r+2", "draw", "rs"][usize::from(situation) % 6];
    let mut table = Table::new(RuleSet::Party, Some(u64::from(situation))).in_memory();
    let setup = "set four challenge; players Ann Bob Cy; hand Ann = r1, w4, r+2, rs, r7, w; top = r9; start";
    for line in setup.split(';').chain([opening]) {
        table.execute(line).expect("the situation is legal");
    }
    let mut game = table.game().expect("dealt").clone();
    let seat = table.actor().speaker.expect("in play");
    match read_answer(bytes, 7, &game.view(seat), table.referee().names()) {
        Ok(action) => game.apply(seat, action, &mut Silent).expect("an accepted answer is legal"),
        Err((_, cause)) => assert_eq!(printable(&cause), cause),
    }
    let _ = serve(BotKind::Hard, bytes, std::io::sink());
}

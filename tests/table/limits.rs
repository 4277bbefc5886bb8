//! Each limit of a table: the last value that is allowed, and the first that is not.

use uno::Code;

use crate::support::table;

#[test]
fn a_game_has_255_cards_wherever_they_are() {
    for opening in ["players A B C\nhand A = wild\ntop = red 1\n", "players A B C\nstart\n"] {
        let mut table = table(&format!("{opening}{}", "deck add wild\n".repeat(255 - 108)));
        assert_eq!(table.execute("deck add wild").unwrap_err().code(), Code::Limit);
    }
}

#[test]
fn a_table_has_10_players_with_names_of_40_characters() {
    let mut table = table(&format!("players {} B C D E F G H I J", "é".repeat(40)));
    assert_eq!(table.execute(&format!("players {}", "é".repeat(41))).unwrap_err().code(), Code::BadName);
    assert_eq!(table.execute("players A B C D E F G H I J K").unwrap_err().code(), Code::Limit);
}

#[test]
fn undo_reaches_1000_commands() {
    let mut table = table(&"deck shuffle\n".repeat(1005));
    assert_eq!(table.execute("undo 1001").unwrap_err().code(), Code::NothingToUndo);
    table.execute("undo 1000").unwrap();
    assert_eq!(table.saved_game().matches("deck shuffle").count(), 5);
}

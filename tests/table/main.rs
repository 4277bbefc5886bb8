//! The tests that need only a `Table`. They build without the program, which keeps mutation testing quick.

mod language;
mod library;
mod limits;
mod rights;
mod saves;
mod scripts;
mod speech;
#[path = "../support/tables.rs"]
mod support;
mod undo;

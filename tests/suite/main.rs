//! The tests of the library and of the program, in one binary so that they link once.

#[cfg(unix)]
mod arena;
mod batch;
mod cards;
mod engine;
mod golden;
mod language;
mod limits;
mod manual;
#[cfg(unix)]
mod prompt;
mod rights;
mod saves;
mod sim;
mod support;

//! A `Table`, through the public interface.

mod boxes;
mod language;
mod library;
mod limits;
mod positions;
mod rights;
mod saves;
mod scripts;
mod speech;
mod undo;

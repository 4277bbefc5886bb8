//! The `uno` program.

fn main() {}

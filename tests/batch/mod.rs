//! The program on files and pipes.

mod golden;
mod host;
mod limits;
#[cfg(unix)]
mod lsp;
mod review;
mod run;

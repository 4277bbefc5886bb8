//! The program on files and pipes.

mod golden;
mod host;
mod limits;
mod review;
mod run;

//! Any text, as a room's journal.
#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| uno::fuzzing::journal(text));

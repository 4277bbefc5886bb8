//! Any bytes, as lines of the language.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| uno::fuzzing::parse(bytes));

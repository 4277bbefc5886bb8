//! Any bytes, as what a server sends to `uno join`.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| uno::fuzzing::pushes(bytes));

//! Any bytes, as what clients send to a server.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| uno::fuzzing::connection(bytes));

//! Any text, as the lists and settings that `uno sim` takes.
#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| uno::fuzzing::flags(text));

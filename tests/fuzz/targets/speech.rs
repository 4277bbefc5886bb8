//! Any text, as what people type at the prompt.
#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| uno::fuzzing::speech(text));

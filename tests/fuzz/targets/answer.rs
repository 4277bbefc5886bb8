//! Any bytes, as an outside bot's answer and as the messages that a built-in bot is sent.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let [situation, answer @ ..] = bytes {
        uno::fuzzing::answer(*situation, answer);
    }
});

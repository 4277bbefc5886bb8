//! Any text, as a script. A refusal must change nothing, and what is saved must load to the same game.
#![no_main]

use uno::{RuleSet, Table};

libfuzzer_sys::fuzz_target!(|script: &str| {
    let mut table = Table::new(RuleSet::Classic, Some(0)).in_memory();
    // These ask for long, bounded searches or matches, which would take all of the fuzzer's time.
    let slow = |line: &str| {
        ["hint", "review", "expert", "auto"].iter().any(|word| line.to_lowercase().contains(word))
    };
    for line in script.lines().filter(|line| !slow(line)) {
        let before = (table.saved_game(), table.game().cloned());
        match table.execute(line) {
            Ok(reply) => assert!(!reply.to_string().contains('\x1b')),
            Err(_) => assert_eq!(before, (table.saved_game(), table.game().cloned())),
        }
    }
    let mut copy = Table::new(RuleSet::Party, Some(1)).in_memory();
    for line in table.saved_game().lines() {
        copy.execute(line).expect("a saved game replays");
    }
    assert_eq!((copy.saved_game(), copy.game()), (table.saved_game(), table.game()));
});

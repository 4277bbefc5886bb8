//! The library gives the transcripts that the program does.

use std::fs;

use walkdir::WalkDir;

use crate::support::table;

#[test]
fn each_golden_script_has_its_transcript() {
    let paths = WalkDir::new("scripts").into_iter().map(|entry| entry.unwrap().into_path());
    for script in paths.filter(|path| path.extension().is_some_and(|end| end == "uno")) {
        // Those load a file, and a table in memory reads none.
        if script.starts_with("scripts/boxes") && script.to_string_lossy().ends_with("-played.uno") {
            continue;
        }
        let mut table = table("");
        let mut replies = String::new();
        for line in fs::read_to_string(&script).unwrap().lines() {
            let reply = table.execute(line).unwrap();
            replies += &reply.to_string();
            if reply.is_quit() {
                break;
            }
        }
        let golden = fs::read_to_string(script.with_extension("out")).unwrap();
        let expected: String = golden.split_inclusive('\n').filter(|line| !line.starts_with("> ")).collect();
        // A table in memory has no system's words for a missing file.
        let expected = expected.replace("No such file or directory (os error 2)", "entity not found");
        assert_eq!(replies, expected, "{script:?}");
    }
}

//! `uno test`.

use crate::support::Sandbox;

#[test]
fn a_transcript_is_blessed_and_then_compared() {
    let sandbox = Sandbox::new();
    sandbox.write("s/size.uno", "deck size\nsave litter.uno");
    sandbox.run("test s").assert_failed(1, "size.out is missing");
    assert_eq!(sandbox.run("test s --bless").code, 0);
    assert_eq!(sandbox.run("test s").stdout, "1 passed, 0 failed\n");
    assert!(!sandbox.path("litter.uno").exists() && !sandbox.path("s/litter.uno").exists());
    sandbox.write("s/size.out", sandbox.read("s/size.out").replace("108", "107"));
    sandbox.run("test s").assert_failed(1, "@@ -1,4 +1,4 @@\n > deck size\n-107\n+108\n");
}

#[test]
fn a_transcript_may_have_been_saved_by_any_editor() {
    let sandbox = Sandbox::new();
    sandbox.write("size.uno", "deck size");
    let utf16: Vec<u8> = "\u{feff}> deck size\r\n108\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for transcript in [utf16, "\u{feff}> deck size\n108\n".into()] {
        sandbox.write("size.out", transcript);
        assert_eq!(sandbox.run("test size.uno").code, 0);
    }
}

#[test]
#[cfg(unix)]
fn a_transcript_that_is_a_pipe_is_refused() {
    let sandbox = Sandbox::new();
    sandbox.write("size.uno", "deck size");
    assert!(std::process::Command::new("mkfifo").arg(sandbox.path("size.out")).status().unwrap().success());
    sandbox.run("test . --bless").assert_failed(2, "size.out: it is not a regular file");
}

#[test]
fn a_failure_cannot_be_blessed() {
    let sandbox = Sandbox::new();
    sandbox.write("bad.out", "kept");
    for (script, code) in
        [("expect deck 1", "expectation-failed"), ("draw", "not-started"), ("! deck size", "not-refused")]
    {
        sandbox.write("bad.uno", script);
        sandbox.run("test bad.uno --bless").assert_failed(1, code);
        assert_eq!(sandbox.read("bad.out"), "kept");
    }
}

#[test]
fn an_orphan_fails_and_so_does_finding_nothing() {
    let sandbox = Sandbox::new();
    sandbox.write("s/lost.out", "");
    sandbox.write("s/empty.uno", "");
    sandbox.run("test s --bless").assert_failed(1, "lost.out is an orphan");
    assert_eq!(sandbox.run("test s --filter empty").stdout, "1 passed, 0 failed\n");
    sandbox.run("test s --filter absent").assert_failed(1, "no script was found");
    sandbox.run("test nowhere").assert_failed(2, "cannot read nowhere");
}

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
fn a_refusal_must_have_the_code_that_is_asked_for() {
    let sandbox = Sandbox::new();
    let run = |line: &str| sandbox.pipe("", format!("{}{line}", crate::support::DEALT));
    for line in ["! (no-match) b9", "!( No-Match )b9", "! b9", "! (unknown-command) plya r5"] {
        assert_eq!((run(line).code, run(line).stderr.as_str()), (0, ""), "{line}");
    }
    run("! (no-match) plya r5").assert_failed(1, "refused with `unknown-command`, not `no-match`");
    run("! (no-match) r5").assert_failed(1, "not-refused");
    run("! (nomatch) b9").assert_failed(1, "did you mean `no-match`?");
    run("! (no-match)").assert_failed(1, "error (syntax)");
}

#[test]
fn a_bare_negation_does_not_hold_for_a_typo() {
    let sandbox = Sandbox::new();
    let run = |line: &str| sandbox.pipe("", format!("{}{line}", crate::support::DEALT));
    for (line, code) in [
        ("plya r5", "unknown-command"),
        ("play rde 5", "bad-card"),
        ("Anne: draw", "unknown-player"),
        ("expect turn Bbo", "unknown-player"),
        ("set stakcing same", "unknown-option"),
        ("bot Ann hrad", "unknown-bot"),
        ("help stakcing", "unknown-topic"),
    ] {
        run(&format!("! {line}")).assert_failed(1, &format!("write `! ({code})`"));
        assert_eq!(run(&format!("! ({code}) {line}")).code, 0, "{line}");
    }
    // Each of these would be refused even if it were spelt well.
    for line in ["set stacking sme", "hand Bbo = red 5", "Ann: kick Bbo", "Ann: view Bbo", "Bob: g1 swap Cyy"]
    {
        run(&format!("! {line}")).assert_failed(1, "A bare `!` needs a line that is understood");
    }
    for line in ["set stacking same", "expect turn Bob", "Bob: draw", "play red discard-all"] {
        assert_eq!(run(&format!("! {line}")).code, 0, "{line}");
    }
}

#[test]
fn blessing_does_not_change_the_format_of_a_transcript() {
    let sandbox = Sandbox::new();
    for (name, own, other, fix) in
        [("a", "", "--json", "leave out `--json`"), ("b", "--json", "", "add `--json`")]
    {
        sandbox.write(&format!("{name}.uno"), "deck size");
        assert_eq!(sandbox.run(&format!("test {name}.uno --bless {own}")).code, 0);
        sandbox.run(&format!("test {name}.uno --bless {other}")).assert_failed(1, fix);
        assert_eq!(sandbox.run(&format!("test {name}.uno {own}")).code, 0);
    }
}

#[test]
fn results_come_in_the_order_of_the_paths_and_as_junit() {
    let sandbox = Sandbox::new();
    // The first script takes far longer than the others.
    sandbox.write("s/a.uno", "set target 9000\nnew\nauto\nexpect deck 999");
    sandbox.write("s/b<&>.uno", "play r5 \x1b");
    sandbox.write("s/c.uno", "");
    sandbox.write("s/c.out", "");
    sandbox.write("s/d.uno", "deck size");
    sandbox.write("s/d.out", "> deck size\n107\n");
    let [one, four] =
        [1, 4].map(|threads| sandbox.run(&format!("test s --threads {threads} --junit junit.xml")));
    assert_eq!((&one.stdout, &one.stderr, four.code), (&four.stdout, &four.stderr, 1));
    assert!(one.stdout.starts_with("FAILED s/a.uno") && one.stdout.contains("s/b<&>.uno:1:9: error"));
    let xml = sandbox.read("junit.xml");
    for part in [
        r#"<testsuite name="uno" tests="4" failures="3" errors="0">"#,
        r#"<failure message="s/d.out:2: expected `107`, but got `108`">"#,
        r#"name="s/b&lt;&amp;&gt;.uno""#,
        "<failure message=\"s/a.uno:4:8: error (expectation-failed): expected `deck 999`",
    ] {
        assert!(xml.contains(part) && !xml.contains('\x1b'), "{xml}");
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

#[test]
fn a_review_asks_about_each_changed_transcript() {
    let sandbox = Sandbox::new();
    for name in ["a", "b", "c", "d"] {
        sandbox.write(&format!("{name}.uno"), "deck size\n");
        sandbox.write(&format!("{name}.out"), "> deck size\n1\n");
    }
    std::fs::remove_file(sandbox.path("a.out")).unwrap();
    sandbox.write("broken.uno", "oops\n");
    let run = sandbox.pipe("test --review a.uno b.uno broken.uno c.uno d.uno", "y\nwhat\nno\nquit\nyes\n");
    run.assert_failed(1, "+> deck size\n+108\nAccept this transcript? (yes, no or quit) \nblessed a.uno\n");
    run.assert_failed(1, "1 passed, 4 failed");
    assert_eq!(
        ["a.out", "b.out", "c.out", "d.out"].map(|name| sandbox.read(name).ends_with("108\n")),
        [true, false, false, false]
    );
}

#[test]
fn a_failure_lists_every_later_line_that_cannot_be_read() {
    let sandbox = Sandbox::new();
    let script = "next\ndefine wild gift = skip\ngift red\nplya r5\n! (unknown-command) oops\n# a note\n! hand Ann = bleu 9\nquit\nnotes\n";
    sandbox.write("a.uno", script);
    let report = sandbox.run("test a.uno").stdout;
    let headings: Vec<&str> = report.lines().filter(|line| line.starts_with("a.uno:")).collect();
    assert_eq!(
        headings,
        [
            "a.uno:1:1: error (not-started)",
            "a.uno:4:1: error (unknown-command)",
            "a.uno:7:14: error (bad-card)"
        ]
    );
}

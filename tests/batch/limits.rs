//! Each limit on input: the last value that is allowed, and the first that is not.

use crate::support::Sandbox;

#[test]
fn a_line_has_4096_bytes() {
    let line = |bytes: usize| format!("deck size #{}\n", "x".repeat(bytes - 11));
    let run = Sandbox::new().pipe("--json", [line(4096), line(4097), line(1 << 20), line(11)].concat());
    let codes: Vec<_> = run
        .json_lines()
        .iter()
        .map(|reply| reply["error"]["code"].as_str().unwrap_or("ok").to_owned())
        .collect();
    assert_eq!(codes, ["ok", "limit", "limit", "ok"]);
    assert!(run.stdout.len() < 500);
}

#[test]
#[cfg(unix)]
fn an_endless_file_is_refused_without_being_read() {
    Sandbox::new().run("run /dev/zero").assert_failed(1, "longer than 4096 bytes");
    Sandbox::new().pipe("", "load /dev/zero").assert_failed(1, "not a regular file");
}

#[test]
fn load_nests_8_deep_and_reads_64_mib() {
    let sandbox = Sandbox::new();
    (1..=8).for_each(|depth| sandbox.write(&format!("{depth}.uno"), format!("load {}.uno", depth + 1)));
    sandbox.write("9.uno", "seed 1");
    assert_eq!(sandbox.pipe("", "load 2.uno").code, 0);
    sandbox.pipe("", "load 1.uno").assert_failed(1, "nests at most 8 deep");

    (1..=7).for_each(|depth| {
        sandbox.write(&format!("{depth}.uno"), format!("load {}.uno\n", depth + 1).repeat(100))
    });
    sandbox.pipe("", "load 2.uno").assert_failed(1, "64 MiB");
    std::fs::File::create(sandbox.path("huge.uno")).unwrap().set_len((64 << 20) + 1).unwrap();
    sandbox.pipe("", "load huge.uno").assert_failed(1, "64 MiB");
}

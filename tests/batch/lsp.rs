//! `uno lsp`.

use serde_json::{Value, json};

use crate::support::{DEALT, Editor, Sandbox, UNO};

fn editor(sandbox: &Sandbox, flags: &str) -> Editor {
    let uri = format!("file://{}/my%20scripts/a.uno", sandbox.path("").display());
    Editor::open(sandbox.command(&format!("lsp {flags}")), &uri)
}

fn at(line: usize, character: usize) -> Value {
    json!({"position": {"line": line, "character": character}})
}

/// The code of each diagnostic, and the text under it.
fn marked(editor: &mut Editor, text: &str) -> Vec<String> {
    let mark = |found: &Value| {
        let number = |end: &str, part: &str| found["range"][end][part].as_u64().unwrap() as usize;
        let line: Vec<u16> = text.lines().nth(number("start", "line")).unwrap().encode_utf16().collect();
        let under =
            String::from_utf16(&line[number("start", "character")..number("end", "character")]).unwrap();
        format!("{} {under}", found["code"].as_str().unwrap_or("-"))
    };
    editor.check(text).iter().map(mark).collect()
}

#[test]
fn every_error_is_marked_in_place_whatever_the_letters() {
    let script = "\u{feff}players Zoe\u{308} \"🎉 Bo\" Cy\r\nhand Zoe\u{308} =\tred 5, bleu 9\r\ntop = r3\r\nstart\r\n\
                  “🎉 Bo”: drwa\r\nexpect turn \"🎉 Bo\"\r\n{\"as\":1}\r\n";
    let expected =
        ["bad-card bleu", "unknown-command drwa", "expectation-failed turn", "bad-json {\"as\":1}"];
    assert_eq!(marked(&mut editor(&Sandbox::new(), ""), script), expected);
}

#[test]
fn it_writes_no_file_and_starts_no_program() {
    let sandbox = Sandbox::new();
    sandbox.write("my scripts/deal.uno", DEALT);
    let mut editor = editor(&sandbox, "--bot 'mine=touch started'");
    let script = "load deal.uno\nhint\nsave out.uno\nbot Ann mine\nload out.uno\nexpect turn Ann\n! (round-in-play) review";
    assert_eq!(marked(&mut editor, script), [""; 0]);
    assert!(["started", "out.uno", "my scripts/out.uno"].iter().all(|name| !sandbox.path(name).exists()));
}

#[test]
fn a_script_without_end_is_stopped_and_holds_nothing_up() {
    let endless = "rules official\nset target 100000\nplayers A B\nbot A expert:100000\nbot B expert:100000\nstart\nauto\n";
    let sandbox = Sandbox::new();
    let mut editor = editor(&sandbox, "");
    editor.write(endless);
    assert_eq!(marked(&mut editor, "oops"), ["unknown-command oops"]);
    assert_eq!(marked(&mut editor, endless), ["- start"]);
    assert!(editor.request("textDocument/hover", at(0, 0))["contents"]["value"].is_string());
}

#[test]
fn completion_offers_the_moves_of_whoever_speaks() {
    let sandbox = Sandbox::new();
    let mut editor = editor(&sandbox, "");
    let mut offers = |typed: &str| {
        editor.write(&format!("{DEALT}view public\n{typed}\nnonsense"));
        let items = editor.request("textDocument/completion", at(6, typed.len()));
        let offer = |item: &Value| {
            format!("{} {}", item["textEdit"]["range"]["start"]["character"], item["label"].as_str().unwrap())
        };
        items.as_array().unwrap().iter().map(offer).collect::<Vec<_>>()
    };
    assert_eq!(offers("play r"), ["0 play red 5"]);
    assert_eq!(offers("Ann: d"), ["5 draw"]);
    assert_eq!(offers("! Bob: "), ["7 leave"]);
    assert_eq!(offers("expect ex"), ["7 exposed"]);
}

#[test]
fn cards_have_their_colours() {
    let sandbox = Sandbox::new();
    let mut editor = editor(&sandbox, "");
    editor.write("define rain = skip\n\"🎉\": play blue rain # yes");
    let data = editor.request("textDocument/semanticTokens/full", json!({}))["data"].take();
    let expected = [
        [0, 0, 6, 2, 0],
        [0, 12, 1, 6, 0],
        [1, 0, 4, 1, 0],
        [0, 4, 1, 6, 0],
        [0, 2, 4, 2, 0],
        [0, 5, 9, 3, 4],
        [0, 10, 5, 0, 0],
    ];
    assert_eq!(data, json!(expected.concat()));
}

#[test]
fn a_wrong_request_is_refused_and_the_server_goes_on() {
    let sandbox = Sandbox::new();
    let mut editor = editor(&sandbox, "");
    assert_eq!(editor.request("textDocument/rename", json!({})), -32601);
    assert_eq!(editor.request("textDocument/hover", json!({})), -32602);
    assert_eq!(editor.request("textDocument/completion", at(99, 99)), Value::Null);
    sandbox.pipe("lsp", "hello\n").assert_failed(2, "`uno lsp` is for an editor to start");
}

#[test]
#[ignore = "needs Neovim"]
fn neovim_shows_errors_hover_and_completion() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "a.uno",
        "players Zoë \"🎉\" Cy\nhand Zoë = red 5, blue 9\ntop = red 3\nstart\n\"🎉\": drwa\nred 5\n",
    );
    sandbox.write("check.lua", include_str!("neovim.lua"));
    let mut neovim = sandbox.program("nvim");
    let output =
        neovim.args(["--headless", "--clean", "a.uno", "-S", "check.lua"]).env("UNO", UNO).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    let seen: Value = serde_json::from_str(&sandbox.read("seen.json")).unwrap();
    assert_eq!(seen["marked"], json!(["drwa"]));
    assert!(seen["hover"].as_str().unwrap().contains("Top card [5:Red]"), "{seen}");
    assert_eq!(seen["offer"], "red 5 uno");
    assert_eq!(seen["mended"], true);
}

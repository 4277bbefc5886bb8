//! Imports point one way.

use std::fs;

use walkdir::WalkDir;

/// Each may name only itself and those before it.
const LAYERS: &str = "game bots language \
    table/log table/record table/referee table/review table/interpreter \
    output/protocol output/render \
    host/arena host/files host/local host/room host/server \
    study cli";

/// Besides, the first of each pair may not name the second.
const APART: [(&str, &str); 7] = [
    ("language", "crate::bots"),
    ("table/referee", "crate::bots"),
    ("host/arena", "crate::output::render"),
    ("study", "crate::output::render"),
    ("table", "std::io"),
    ("table", "std::fs"),
    ("table", "std::time"),
];

/// The files of `folder` that name `path`, outside comments.
fn users(folder: &str, path: &str) -> Vec<String> {
    let files = WalkDir::new(format!("src/{folder}")).into_iter().map(|entry| entry.unwrap().into_path());
    let names_it = |line: &str| line.split("//").next().unwrap().contains(path);
    files
        .filter(|file| file.extension().is_some_and(|end| end == "rs"))
        .filter(|file| fs::read_to_string(file).unwrap().lines().any(names_it))
        .map(|file| file.display().to_string())
        .collect()
}

#[test]
fn a_layer_names_only_those_before_it() {
    let layers: Vec<&str> = LAYERS.split_whitespace().collect();
    for (rank, layer) in layers.iter().enumerate() {
        for higher in &layers[rank + 1..] {
            let path = format!("crate::{}", higher.replace('/', "::"));
            assert_eq!(users(layer, &path), [""; 0], "{layer} names {path}");
        }
    }
    assert!(!users("cli", "crate::game").is_empty());
    for (folder, path) in APART {
        assert_eq!(users(folder, path), [""; 0], "{folder} names {path}");
    }
}

/// A group such as `crate::{a, b}`, or a climb by `super`, would hide an import from the test above.
#[test]
fn every_import_gives_its_whole_path() {
    for path in ["crate::{", "crate::table::{", "crate::output::{", "crate::host::{", "super::super"] {
        assert_eq!(users("", path), [""; 0], "{path}");
    }
}

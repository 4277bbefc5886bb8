//! Imports point one way.

use std::fs;
use std::path::Path;

use walkdir::WalkDir;

/// The code of the module at `path`, its submodules included, with all white space removed.
fn code(path: &str) -> String {
    let files = WalkDir::new("src").into_iter().map(|entry| entry.unwrap().into_path());
    let own = files.filter(|file| {
        file.extension().is_some_and(|end| end == "rs") && file.with_extension("").starts_with(path)
    });
    let text: String = own.map(|file| fs::read_to_string(file).unwrap()).collect();
    assert!(!text.is_empty(), "{path}");
    text.lines().filter(|line| !line.trim_start().starts_with("//")).flat_map(str::split_whitespace).collect()
}

/// The modules in the first column of a table in docs/architecture.md.
fn layers() -> Vec<String> {
    let page = fs::read_to_string("docs/architecture.md").unwrap();
    let rows = page.split("| module | job |").nth(1).unwrap().split("\n\n").next().unwrap().lines().skip(2);
    rows.flat_map(|row| row.split('|').nth(1).unwrap().split('`').skip(1).step_by(2))
        .map(str::to_owned)
        .collect()
}

#[test]
fn a_layer_imports_only_those_before_it() {
    let layers = layers();
    assert!(layers.len() > 15);
    for (rank, layer) in layers.iter().enumerate() {
        let code = code(&format!("src/{layer}"));
        let upward = layers[rank + 1..].iter().find(|higher| code.contains(&format!("crate::{higher}::")));
        assert_eq!(upward, None, "{layer}");
    }
}

#[test]
fn the_referee_has_no_io_and_no_bots() {
    let code = ["referee", "record", "redact"].map(|layer| code(&format!("src/{layer}"))).concat();
    for import in ["std::io", "std::fs", "std::time", "crate::bots"] {
        assert!(!code.contains(import), "{import}");
    }
}

#[test]
fn the_front_ends_import_each_other_in_no_circle() {
    let stem = |path: &Path| path.file_stem().unwrap().to_string_lossy().into_owned();
    let mut left: Vec<_> =
        fs::read_dir("src/cli").unwrap().map(|entry| stem(&entry.unwrap().path())).collect();
    left.retain(|module| module != "mod");
    while !left.is_empty() {
        let imports_one_that_is_left = |module: &String| {
            let code = code(&format!("src/cli/{module}"));
            let mut others = left.iter().filter(|&other| other != module);
            others.any(|other| {
                ["super", "cli"].iter().any(|parent| code.contains(&format!("{parent}::{other}::")))
            })
        };
        let free = left.iter().position(|module| !imports_one_that_is_left(module));
        left.remove(free.unwrap_or_else(|| panic!("there is a circle among {left:?}")));
    }
}

//! Keeps the two sides of a check apart: a solver that could see a formula, a reduction or a vertex
//! name could prove a paper by assuming it.

use std::fs;
use std::path::{Path, PathBuf};

use crate::support::repository;

/// What anything may use. None of it knows a formula or a game.
const NEUTRAL: [&str; 7] = ["budget", "lists", "lock", "quoting", "set", "stack", "words"];

/// Each part of `src`, and the paths under `crate::` that it may use besides its own.
const LAYERS: [(&str, &[&str]); 23] = [
    ("page", &["qbf", "games", "instance", "certificate", "reductions", "draw", "harness"]),
    ("quoting.rs", &[]),
    ("draw", &["qbf", "games", "custom", "instance", "reductions"]),
    ("budget", &[]),
    ("lists.rs", &[]),
    ("lock.rs", &[]),
    ("set.rs", &[]),
    ("stack.rs", &[]),
    ("words.rs", &[]),
    ("qbf", &[]),
    ("sat", &[]),
    ("games", &[]),
    ("games/board", &[]),
    ("custom", &["games", "certificate::strategy"]),
    ("certificate", &["qbf", "sat", "games", "custom", "instance"]),
    ("certificate/strategy.rs", &[]),
    ("certificate/functions.rs", &[]),
    ("evaluator", &["qbf", "sat", "certificate::functions"]),
    ("solvers", &["games::board", "certificate::strategy"]),
    ("instance.rs", &["qbf", "games", "custom"]),
    ("reductions", &["qbf", "games", "instance"]),
    ("formats", &["qbf", "games", "instance", "certificate"]),
    (
        "plugin",
        &["qbf", "games", "custom", "instance", "certificate::strategy", "reductions", "formats"],
    ),
];

fn source_files(path: &Path) -> Vec<PathBuf> {
    if path.is_dir() {
        fs::read_dir(path).unwrap().flat_map(|entry| source_files(&entry.unwrap().path())).collect()
    } else {
        Vec::from_iter((!path.ends_with("tests.rs")).then(|| path.to_owned()))
    }
}

/// The paths in `code` that `layer` may not use. `depth` is how many `super`s stay inside it.
fn violations(code: &str, layer: &str, allowed: &[&str], depth: usize) -> Vec<String> {
    let own = layer.trim_end_matches(".rs").replace('/', "::");
    let product = code.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let mut found = Vec::new();
    for line in product.lines().filter(|line| !line.trim_start().starts_with("//")) {
        let paths = line.split("crate::").skip(1);
        let is_allowed = |path: &&str| {
            let mut modules = allowed.iter().chain(&NEUTRAL).copied().chain([own.as_str()]);
            modules.any(|module| path.starts_with(&format!("{module}::")))
        };
        found.extend(paths.filter(|path| !is_allowed(path)).map(String::from));
        found.extend(line.contains(&"super::".repeat(depth + 1)).then(|| line.to_owned()));
    }
    found
}

#[test]
fn imports_run_one_way() {
    for (layer, allowed) in LAYERS {
        let root = repository("src").join(layer);
        for file in source_files(&root) {
            let components = file.strip_prefix(&root).unwrap().components().count();
            let depth = components - usize::from(file.ends_with("mod.rs"));
            let found = violations(&fs::read_to_string(&file).unwrap(), layer, allowed, depth);
            assert!(found.is_empty(), "{} uses {found:?}", file.display());
        }
    }
}

#[test]
fn the_import_check_can_fail() {
    let check = |code| violations(code, "solvers", &["games::board"], 1).len();
    assert_eq!(check("use crate::games::board::Rules;\nuse super::set::Set;"), 0);
    for code in [
        "use crate::games::ChatNoir;",
        "use crate::{Instance, qbf};",
        "let f = crate::reductions::find(name);",
        "use super::super::qbf;",
    ] {
        assert_eq!(check(code), 1, "{code}");
    }
}

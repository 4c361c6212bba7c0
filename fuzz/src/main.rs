//! One libFuzzer program for all targets. `scripts/fuzz` runs it.
//!
//! `GADGETRY_FUZZ` names the target. Without it, the program writes each target's seeds to
//! `fuzz/corpus/`, and prints its name.

#![no_main]

mod mutate;
#[path = "../../tests/suite/fuzzed/oracles.rs"]
mod oracles;
#[path = "../../tests/suite/fuzzed/targets.rs"]
mod targets;

use std::path::Path;
use std::sync::LazyLock;
use std::{env, fs, process};

use libfuzzer_sys::{fuzz_mutator, fuzz_target, fuzzer_mutate};
use oracles::Oracle;
use targets::TARGETS;

static ORACLE: LazyLock<Oracle> = LazyLock::new(|| {
    let Ok(name) = env::var("GADGETRY_FUZZ") else {
        write_seeds();
        process::exit(0)
    };
    TARGETS.iter().find(|target| target.name == name).expect("there is no such target").oracle
});

fn write_seeds() {
    let fuzz = Path::new(env!("CARGO_MANIFEST_DIR"));
    for target in &TARGETS {
        let corpus = fuzz.join("corpus").join(target.name);
        fs::create_dir_all(&corpus).unwrap();
        for (index, seed) in target.seeds(&fuzz.join("..")).iter().enumerate() {
            fs::write(corpus.join(format!("seed-{index}")), seed).unwrap();
        }
        println!("{}", target.name);
    }
}

fuzz_target!(init: LazyLock::force(&ORACLE), |bytes: &[u8]| {
    _ = ORACLE(bytes);
});

fuzz_mutator!(|bytes: &mut [u8], size: usize, most: usize, seed: u32| {
    match mutate::as_json(&bytes[..size], seed).filter(|changed| changed.len() <= most) {
        Some(changed) => {
            bytes[..changed.len()].copy_from_slice(&changed);
            changed.len()
        }
        None => fuzzer_mutate(bytes, size, most),
    }
});

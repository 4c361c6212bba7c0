//! Checks against things that are not in the repository. `cargo test` leaves them out, and
//! `.ci/run` runs each by name. They fail if what they need is missing.

use std::path::PathBuf;
use std::process::Command;

use gadgetry::harness::{SatSolver, Sizes, generate};
use gadgetry::qbf::{Formula, Lit};
use gadgetry::{Budget, Instance, Problem, Solver, formats};

use crate::support::{self, Sandbox};

fn depqbf(formula: &Formula) -> bool {
    let run = support::run(&mut Command::new("depqbf"), &formats::to_qdimacs(formula));
    assert!([10, 20].contains(&run.code), "depqbf failed on {formula}: {run:?}");
    run.code == 10
}

/// What is left of `formula` once the literals of `fixed` are true.
fn assuming(formula: &Formula, fixed: &[Lit]) -> Formula {
    let open =
        formula.clauses().iter().filter(|clause| !clause.iter().any(|lit| fixed.contains(lit)));
    let rest =
        |clause: &Vec<Lit>| clause.iter().copied().filter(|&lit| !fixed.contains(&!lit)).collect();
    Formula::new(formula.prefix().to_vec(), open.map(rest).collect()).unwrap()
}

/// Up to 12 variables a formula is expanded in full, and beyond that lazily.
#[test]
#[ignore = "needs depqbf"]
fn depqbf_agrees_on_2000_random_formulas() {
    let mut trues = 0;
    for seed in 0..2000 {
        let Instance::Qbf(alternating) =
            generate(Problem::Qbf, &Sizes::default().vars(3..=40), seed).unwrap()
        else {
            panic!()
        };
        // Every other formula gets wider blocks, and every third an outermost ∃ or free variables.
        let mut prefix = alternating.prefix().to_vec();
        if seed % 2 == 1 {
            prefix
                .chunks_mut(6)
                .for_each(|chunk| chunk.sort_by_key(|&(_, var)| var.number() % 2 == 0));
        }
        if seed % 3 == 0 {
            prefix.remove(0);
        }
        let formula = Formula::new(prefix, alternating.clauses().to_vec()).unwrap();
        let expected = depqbf(&formula);
        for sat in [SatSolver::Varisat, SatSolver::Batsat] {
            let solution = Solver::default().sat(sat).solve(&formula.clone().into());
            assert_eq!(solution.answer, Ok(expected), "{sat} on {formula}");
            assert_eq!(
                depqbf(&assuming(&formula, &solution.witness)),
                expected,
                "{sat} on {formula}"
            );
        }
        trues += usize::from(expected);
    }
    assert!((700..=1300).contains(&trues), "{trues} of 2000 are true");
}

/// The strategies for these have tens of thousands of gates.
const TOO_LARGE_TO_CHECK: [&str; 2] =
    ["qsage_hein_09_4x4_05.qdimacs", "qsage_hein_12_4x4_05.qdimacs"];

/// Each folder has an `expected.tsv` whose first columns are a file and `true`, `false` or `invalid`.
#[test]
#[ignore = "needs test data, in the folder that GADGETRY_DATA names"]
fn the_corpus_is_answered_correctly() {
    let data = PathBuf::from(std::env::var_os("GADGETRY_DATA").expect("GADGETRY_DATA is set"));
    for folder in ["corpus/qdimacs", "corpus/qcir", "corpus/edge-cases", "yavalath"]
        .map(|name| data.join(name))
    {
        let table = std::fs::read_to_string(folder.join("expected.tsv")).unwrap();
        assert!(table.lines().count() > 1, "{} lists no file", folder.display());
        for row in table.lines().skip(1).map(|line| line.split('\t').collect::<Vec<_>>()) {
            let path = folder.join(row[0]).canonicalize().unwrap();
            let expected = match row[1] {
                "true" => 10,
                "false" => 20,
                _ => 2,
            };
            let gadgetry =
                |arguments| support::run(Sandbox::new().command(arguments).arg(&path), "");
            // The node limit stands for a few seconds, without making this a timed test.
            for arguments in
                ["solve --nodes 5000000 --sat varisat", "solve --nodes 5000000 --sat batsat"]
            {
                let run = gadgetry(arguments);
                assert_eq!(run.code, expected, "{arguments} {}: {run:?}", row[0]);
            }
            if expected != 2 && !TOO_LARGE_TO_CHECK.contains(&row[0]) {
                let instance = formats::read(&path).unwrap().instance;
                let certificate = Solver::default().certify(&instance).unwrap();
                let accepted = certificate.check(&instance, Budget::default());
                assert_eq!(accepted.map(|a| a.answer), Ok(expected == 10), "{}", row[0]);
            }
            if folder.ends_with("edge-cases") {
                assert_eq!(
                    gadgetry("verify").code,
                    if expected == 2 { 2 } else { 0 },
                    "{}",
                    row[0]
                );
            }
        }
    }
}

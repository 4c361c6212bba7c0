//! Prints ratios from one run, on one thread: `cargo bench`.

use std::hint::black_box;
use std::time::Instant;

use gadgetry::harness::{SatSolver, Sizes, generate};
use gadgetry::reductions::{self, Chain};
use gadgetry::{Instance, Problem, Solver};

fn random(problem: Problem, size: usize, count: u64) -> Vec<Instance> {
    let sizes = Sizes::default().vars(size..=size);
    (0..count).map(|seed| generate(problem, &sizes, seed).expect("the size is possible")).collect()
}

fn reduced(name: &str, formulas: &[Instance]) -> Vec<Instance> {
    let chain = Chain::new(reductions::find(name).expect("it is built in"));
    let output = |formula| Some(chain.apply(formula).ok()?.pop()?.instance);
    formulas.iter().map(|formula| output(formula).expect("it takes any formula")).collect()
}

/// The least of three times to solve all `instances`.
fn seconds(solver: &Solver, instances: &[Instance]) -> f64 {
    let once = |_| {
        let start = Instant::now();
        for instance in instances {
            black_box(solver.solve(instance)).answer.expect("the benchmark is within the budget");
        }
        start.elapsed().as_secs_f64()
    };
    (0..3).map(once).fold(f64::INFINITY, f64::min)
}

fn main() {
    let fast = &Solver::default();

    println!("reference search against fast solver, on 100 random games of 12 vertices");
    for problem in [Problem::ChatNoir, Problem::MakerBreaker, Problem::MakerMaker] {
        let games = random(problem, 12, 100);
        let ratio = seconds(&fast.clone().reference(true), &games) / seconds(fast, &games);
        println!("  {problem:14} {ratio:8.0} times as long");
    }

    println!("growth for two more variables, from 8 to 24, on 200 random formulas of each size");
    let formulas = [8, 24].map(|variables| random(Problem::Qbf, variables, 200));
    let growth = |[small, large]: &[Vec<Instance>; 2]| {
        (seconds(fast, large) / seconds(fast, small)).powf(1.0 / 8.0)
    };
    println!("  {:14} {:8.2}", "evaluator", growth(&formulas));
    for name in ["chat-noir", "maker-breaker"] {
        println!("  {name:14} {:8.2}", growth(&formulas.each_ref().map(|f| reduced(name, f))));
    }

    let ratio =
        seconds(&fast.clone().sat(SatSolver::Batsat), &formulas[1]) / seconds(fast, &formulas[1]);
    println!("batsat against varisat, at 24 variables: {ratio:.2} times as long");
}

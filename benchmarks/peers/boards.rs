//! Positions that no reduction made.

use std::time::Duration;

use gadgetry::harness::Classic;
use gadgetry::{Budget, Instance, Problem, Solver, formats};

use crate::measure::{public_files, timed};

const MOST_SECONDS: u64 = 5;

fn attempt(instance: &Instance) -> (Option<bool>, f64) {
    let budget = Budget::default().timeout(Duration::from_secs(MOST_SECONDS));
    timed(|| Solver::default().budget(budget).decide(instance).ok())
}

/// Tries larger and larger boards, until one is not decided.
fn growing(title: &str, problem: Problem, boards: impl Iterator<Item = (usize, Classic)>) {
    let results = boards.map_while(|(size, board)| {
        let (answer, time) = attempt(&board.instance(problem, 0).expect("the board is possible"));
        Some(format!("up to {size}, which is {} ({time:.3} s)", answer?))
    });
    println!("  {problem} {title}: {}", results.last().unwrap_or_default());
}

pub(crate) fn classics() {
    println!("boards that are decided within {MOST_SECONDS} s and 1 GiB, by side");
    for problem in [Problem::MakerBreaker, Problem::MakerMaker] {
        for k in [3, 4, 5] {
            growing(
                &format!("{k} in a row"),
                problem,
                (k..=12).map(|side| (side, Classic::InARow { side, k })),
            );
        }
        for k in [3, 4] {
            growing(
                &format!("cliques of {k}"),
                problem,
                (k..=12).map(|points| (points, Classic::Clique { points, k })),
            );
        }
    }
    let sides = || (5..=13).step_by(2);
    growing(
        "with nothing removed",
        Problem::ChatNoir,
        sides().map(|side| (side, Classic::Hexagonal { side, removed: 0 })),
    );
    println!("  chat-noir with a tenth removed, on five boards of each side");
    for side in sides().take(4) {
        let board = Classic::Hexagonal { side, removed: side * side / 10 };
        let attempts = (0..5)
            .map(|seed| attempt(&board.instance(Problem::ChatNoir, seed).expect("it is possible")));
        let times: Vec<f64> = attempts.filter_map(|(answer, time)| answer.map(|_| time)).collect();
        println!(
            "    {side}: {} decided, the slowest in {:.3} s",
            times.len(),
            times.iter().copied().fold(0.0, f64::max)
        );
    }
}

pub(crate) fn positional() {
    let files = public_files("corpus/pg", "pg");
    let attempts: Vec<_> = files
        .iter()
        .map(|file| attempt(&formats::read(file).expect("it is read").instance))
        .collect();
    let decided = attempts.iter().filter(|attempt| attempt.0.is_some()).count();
    let slowest = attempts.iter().map(|attempt| attempt.1).fold(0.0, f64::max);
    println!(
        "{decided} of {} public Hex puzzles decided, the slowest in {:.1} ms",
        files.len(),
        slowest * 1e3
    );
}

//! Shrinks a failing instance until no single step keeps it failing.
//!
//! Candidates come lazily, largest cut first. Each is smaller or simpler than the instance that it
//! comes from, so the search ends. One that a chain refuses, or cannot decide, does not count as
//! failing.

mod formula;
mod game;
mod positional;

use std::ops::Range;

use super::Trace;
use super::case::Checker;
use crate::Instance;

/// Bounds the time for a large file. A random case needs a few hundred.
const MOST_CANDIDATES: usize = 50_000;

pub(super) struct Shrunk {
    pub(super) source: Instance,
    pub(super) trace: Trace,
    /// Whether every candidate was tried and decided.
    pub(super) is_minimal: bool,
}

type Candidates<'a, T> = Box<dyn Iterator<Item = T> + 'a>;

/// Shrinks `source`, whose failure is `trace`, keeping the stage and the kind of failure.
pub(super) fn shrink(checker: Checker, mut source: Instance, mut trace: Trace) -> Shrunk {
    let mut tried = 0;
    loop {
        let mut all_decided = true;
        let smaller = candidates(&source).take(MOST_CANDIDATES - tried).find_map(|candidate| {
            tried += 1;
            let result = checker.check(&candidate).ok()?;
            all_decided &= !matches!(result.finding, super::Finding::Undecided { .. });
            result.finding.fails_like(&trace.finding).then_some((candidate, result))
        });
        match smaller {
            Some(smaller) => (source, trace) = smaller,
            None => {
                return Shrunk {
                    source,
                    trace,
                    is_minimal: all_decided && tried < MOST_CANDIDATES,
                };
            }
        }
    }
}

fn candidates(instance: &Instance) -> Candidates<'_, Instance> {
    match instance {
        Instance::Qbf(formula) => Box::new(formula::candidates(formula).map(Instance::from)),
        Instance::ChatNoir(game) => Box::new(game::smaller_graphs(game).map(Instance::from)),
        Instance::Positional(game) => {
            let rest = positional::candidates(game).map(Instance::from);
            Box::new(game::smaller_hypergraphs(instance).chain(rest))
        }
        Instance::Geography(game) => Box::new(game::smaller_digraphs(game).map(Instance::from)),
        Instance::Yavalath(position) => Box::new(game::fewer_stones(position).map(Instance::from)),
        _ => game::smaller_hypergraphs(instance),
    }
}

/// Ranges to cut from a list of `length` items: all, then halves, quarters, down to single items.
fn cuts(length: usize) -> impl Iterator<Item = Range<usize>> {
    let widths =
        std::iter::successors(Some(length).filter(|&l| l > 0), |&w| (w > 1).then(|| w.div_ceil(2)));
    widths.flat_map(move |width| {
        (0..length).step_by(width).map(move |start| start..length.min(start + width))
    })
}

fn without<T: Clone>(items: &[T], cut: Range<usize>) -> Vec<T> {
    [&items[..cut.start], &items[cut.end..]].concat()
}

/// The lists with one item missing from one of them.
fn each_without_an_item<T: Clone>(lists: &[Vec<T>]) -> impl Iterator<Item = Vec<Vec<T>>> {
    let places =
        lists.iter().enumerate().flat_map(|(i, list)| (0..list.len()).map(move |j| (i, j)));
    places.map(|(i, j)| {
        let mut lists = lists.to_vec();
        lists[i].remove(j);
        lists
    })
}

//! Running totals of a campaign.
//!
//! A tally's size does not grow with the number of cases, and merging is commutative and
//! associative. So the result does not depend on how the cases were shared among threads.

use std::collections::BTreeMap;
use std::ops::AddAssign;

use super::{Counts, Finding, SizeCounts, StageCount, Trace};
use crate::Instance;

/// How many failing and how many undecided cases are kept: those with the lowest numbers.
const MOST_KEPT: usize = 3;

#[derive(Default)]
pub(super) struct Tally {
    sizes: BTreeMap<usize, Counts>,
    stages: BTreeMap<String, Counts>,
    pub(super) played: BTreeMap<&'static str, u64>,
    pub(super) certificates: u64,
    positions: BTreeMap<String, u64>,
    pub(super) failing: BTreeMap<usize, (Instance, Trace)>,
    pub(super) undecided: BTreeMap<usize, (Instance, Trace)>,
}

impl Tally {
    pub(super) fn count(&mut self, trace: &Trace) {
        let source = trace.steps[0].answer;
        let disagree = u64::from(trace.finding.is_failure());
        *self.sizes.entry(trace.size()).or_default() += Counts {
            cases: 1,
            true_sources: u64::from(source == Some(true)),
            false_sources: u64::from(source == Some(false)),
            disagree,
            undecided: u64::from(matches!(trace.finding, Finding::Undecided { .. })),
        };
        self.certificates += trace.steps.iter().filter(|step| step.certified).count() as u64;
        for (number, step) in (1..).zip(&trace.steps).skip(1) {
            // A trace ends at the stage that fails.
            let disagree = if number == trace.steps.len() { disagree } else { 0 };
            *self.stages.entry(step.stage.clone()).or_default() +=
                Counts { cases: 1, disagree, ..Counts::default() };
            add_all(
                &mut self.positions,
                (step.positions > 0).then(|| (step.stage.clone(), step.positions)),
            );
            add_all(&mut self.played, step.played.iter().map(|&gadget| (gadget, 1)));
        }
    }

    /// Counts a numbered case, and keeps it if it is among the first that did not pass.
    pub(super) fn record(&mut self, index: usize, source: Instance, trace: Trace) {
        self.count(&trace);
        match trace.finding {
            Finding::Agree => {}
            Finding::Undecided { .. } => {
                keep_first(&mut self.undecided, [(index, (source, trace))]);
            }
            _ => keep_first(&mut self.failing, [(index, (source, trace))]),
        }
    }

    pub(super) fn merged(mut self, other: Self) -> Self {
        add_all(&mut self.sizes, other.sizes);
        add_all(&mut self.stages, other.stages);
        add_all(&mut self.played, other.played);
        self.certificates += other.certificates;
        add_all(&mut self.positions, other.positions);
        keep_first(&mut self.failing, other.failing);
        keep_first(&mut self.undecided, other.undecided);
        self
    }

    pub(super) fn total(&self) -> Counts {
        let mut total = Counts::default();
        self.sizes.values().for_each(|&counts| total += counts);
        total
    }

    pub(super) fn sizes(&self) -> Vec<SizeCounts> {
        self.sizes.iter().map(|(&size, &counts)| SizeCounts { size, counts }).collect()
    }

    pub(super) fn stages(&self) -> Vec<StageCount> {
        let stage = |(name, counts): (&String, &Counts)| StageCount {
            name: name.clone(),
            cases: counts.cases,
            disagree: counts.disagree,
            positions: self.positions.get(name).copied().unwrap_or(0),
        };
        self.stages.iter().map(stage).collect()
    }
}

fn add_all<K: Ord, V: AddAssign + Default>(
    totals: &mut BTreeMap<K, V>,
    more: impl IntoIterator<Item = (K, V)>,
) {
    for (key, counts) in more {
        *totals.entry(key).or_default() += counts;
    }
}

fn keep_first<V>(kept: &mut BTreeMap<usize, V>, more: impl IntoIterator<Item = (usize, V)>) {
    kept.extend(more);
    while kept.len() > MOST_KEPT {
        kept.pop_last();
    }
}

impl AddAssign for Counts {
    fn add_assign(&mut self, other: Self) {
        self.cases += other.cases;
        self.true_sources += other.true_sources;
        self.false_sources += other.false_sources;
        self.disagree += other.disagree;
        self.undecided += other.undecided;
    }
}

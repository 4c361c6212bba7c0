//! Runs many cases on all cores, and shrinks the failures.

use std::num::NonZeroUsize;

use rayon::prelude::*;

use super::case::Checker;
use super::sample::Sampler;
use super::shrink::shrink;
use super::tally::Tally;
use super::{
    Counterexample, FileResult, Origin, ReductionReport, Report, Sizes, Solver, Trace,
    UndecidedCase, Verdict,
};
use crate::reductions::Chain;
use crate::{Budget, Instance};

/// Checks reductions on given and on random instances.
///
/// ```
/// use gadgetry::harness::Verdict;
/// use gadgetry::{Campaign, reductions};
///
/// let report = Campaign::new(reductions::find("chat-noir")).random(200).seed(7).run()?;
/// assert_eq!(report.verdict, Verdict::Agree);
/// assert_eq!(report.reductions[0].counts.cases, 200);
/// # Ok::<(), gadgetry::harness::CampaignError>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Campaign {
    chains: Vec<Chain>,
    files: Vec<(String, Instance)>,
    random: usize,
    seed: u64,
    sizes: Sizes,
    solver: Solver,
    jobs: Option<NonZeroUsize>,
}

/// Why a campaign could not be run to its end: bad sizes, or an instance that a reduction refuses.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct CampaignError(String);

fn error(place: impl std::fmt::Display, cause: impl std::fmt::Display) -> CampaignError {
    CampaignError(format!("{place}: {cause}"))
}

impl Campaign {
    /// The search nodes that each instance of a case may take, unless [`Campaign::solver`] is set.
    pub const DEFAULT_NODES: u64 = 20_000_000;

    /// A campaign over these reductions or chains, with no cases yet and seed 0.
    pub fn new(chains: impl IntoIterator<Item: Into<Chain>>) -> Self {
        Self {
            chains: chains.into_iter().map(Into::into).collect(),
            files: Vec::new(),
            random: 0,
            seed: 0,
            sizes: Sizes::default(),
            solver: Solver::default().budget(Budget::default().nodes(Self::DEFAULT_NODES)),
            jobs: None,
        }
    }

    /// Adds a case for every chain that accepts the instance's problem. Reports call it `name`.
    pub fn instance(mut self, name: impl Into<String>, instance: impl Into<Instance>) -> Self {
        self.files.push((name.into(), instance.into()));
        self
    }

    /// Sets the number of random cases for each chain.
    pub fn random(self, cases: usize) -> Self {
        Self { random: cases, ..self }
    }

    /// Sets the seed for the random cases and for shuffling vertices.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Sets the sizes of the random cases.
    pub fn sizes(self, sizes: Sizes) -> Self {
        Self { sizes, ..self }
    }

    /// Sets how instances are decided, and with it the budget for each case.
    pub fn solver(self, solver: Solver) -> Self {
        Self { solver, ..self }
    }

    /// Sets the number of threads, in place of one for each core. The report does not depend on it.
    pub fn jobs(self, jobs: NonZeroUsize) -> Self {
        Self { jobs: Some(jobs), ..self }
    }

    /// Runs every case.
    ///
    /// # Errors
    ///
    /// If no input has the requested sizes, an instance fits no chain, or a construction refuses
    /// its input. A disagreement is not an error: see [`Report::verdict`].
    pub fn run(&self) -> Result<Report, CampaignError> {
        self.run_with_progress(|_| {})
    }

    /// Runs every case, and after each calls `progress` with the reduction's name.
    ///
    /// # Errors
    ///
    /// As [`Campaign::run`].
    pub fn run_with_progress(
        &self,
        progress: impl Fn(&str) + Sync,
    ) -> Result<Report, CampaignError> {
        // Refuse what can be refused before any work is done.
        for (name, instance) in &self.files {
            let problem = instance.problem();
            if !self.chains.iter().any(|chain| chain.accepts(problem)) {
                return Err(error(name, format!("none of these reductions starts from {problem}")));
            }
        }
        let samplers = self.chains.iter().map(|chain| {
            let sampler = (self.random > 0).then(|| Sampler::new(chain, &self.sizes));
            sampler.transpose().map_err(|cause| error(chain.name(), cause))
        });
        let samplers: Vec<Option<Sampler>> = samplers.collect::<Result<_, _>>()?;

        let threads = rayon::ThreadPoolBuilder::new().num_threads(self.jobs.map_or(0, usize::from));
        let threads = threads.build().map_err(|cause| error("cannot start the threads", cause))?;
        let reductions = self.chains.iter().zip(&samplers).map(|(chain, sampler)| {
            let checker = Checker { chain, solver: &self.solver, seed: self.seed };
            let tick = || progress(chain.name());
            threads.install(|| self.run_chain(checker, sampler.as_ref(), &tick))
        });
        let reductions: Vec<ReductionReport> = reductions.collect::<Result<_, _>>()?;
        let verdict =
            reductions.iter().map(|r| r.counts.verdict()).max().unwrap_or(Verdict::Undecided);
        Ok(Report { format: 1, verdict, seed: self.seed, reductions })
    }

    fn run_chain(
        &self,
        checker: Checker,
        sampler: Option<&Sampler>,
        tick: &(impl Fn() + Sync),
    ) -> Result<ReductionReport, CampaignError> {
        let accepted =
            self.files.par_iter().filter(|(_, source)| checker.chain.accepts(source.problem()));
        let traces = accepted.map(|(name, source)| {
            let trace = checker.check(source).map_err(|cause| error(name, cause))?;
            tick();
            Ok((name, source, trace))
        });
        // Collected in two steps, so that the error is the first file's and not the fastest's.
        let traces: Vec<_> = traces.collect::<Vec<_>>().into_iter().collect::<Result<_, _>>()?;

        let mut tally =
            sampler.map_or_else(|| Ok(Tally::default()), |s| self.run_random(checker, s, tick))?;
        let (mut files, mut failures) = (Vec::new(), Vec::new());
        for (name, source, trace) in traces {
            tally.count(&trace);
            if trace.finding.is_failure() {
                failures.push((Origin::File(name.clone()), (source.clone(), trace.clone())));
            }
            files.push(FileResult { file: name.clone(), trace });
        }
        let (counts, sizes, stages) = (tally.total(), tally.sizes(), tally.stages());
        failures.extend(tally.failing.into_iter().map(|(index, case)| (Origin::Case(index), case)));
        let undecided = |(case, (source, trace)): (usize, (Instance, Trace))| UndecidedCase {
            case,
            finding: trace.finding,
            source,
        };
        Ok(ReductionReport {
            name: checker.chain.name().to_owned(),
            from: checker.chain.first().source(),
            as_printed: checker.chain.is_as_printed(),
            counts,
            sizes,
            stages,
            played: tally.played,
            files,
            counterexamples: counterexamples(checker, failures),
            undecided_cases: tally.undecided.into_iter().map(undecided).collect(),
        })
    }

    fn run_random(
        &self,
        checker: Checker,
        sampler: &Sampler,
        tick: &(impl Fn() + Sync),
    ) -> Result<Tally, CampaignError> {
        // Small batches keep every thread busy to the end, though some cases take far longer.
        let batch = (self.random / 64 / rayon::current_num_threads()).clamp(1, 64);
        (0..self.random)
            .into_par_iter()
            .with_max_len(batch)
            .try_fold(Tally::default, |mut tally, index| {
                let meter = self.solver.budget.start();
                let (source, answer) = sampler.draw(self.seed, index, &self.solver, &meter);
                let trace = checker.check_with(&source, Some(answer), &meter);
                let refused =
                    |cause| error(format_args!("case {index} of seed {}", self.seed), cause);
                let trace = trace.map_err(refused)?;
                tally.record(index, source, trace);
                tick();
                Ok(tally)
            })
            .try_reduce(Tally::default, |a, b| Ok(a.merged(b)))
    }
}

fn counterexamples(
    checker: Checker,
    failures: Vec<(Origin, (Instance, Trace))>,
) -> Vec<Counterexample> {
    let shrunk = failures
        .into_par_iter()
        .map(|(origin, (source, trace))| (origin, shrink(checker, source, trace)));
    let mut distinct: Vec<Counterexample> = Vec::new();
    for (shrunk_from, shrunk) in shrunk.collect::<Vec<_>>() {
        if distinct.iter().all(|other| other.source != shrunk.source) {
            distinct.push(Counterexample {
                source: shrunk.source,
                trace: shrunk.trace,
                shrunk_from,
                minimal: shrunk.is_minimal,
                saved: None,
                replay: None,
            });
        }
    }
    distinct
}

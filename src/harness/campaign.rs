//! Runs many cases on all cores, and shrinks the failures.

use std::num::NonZeroUsize;

use rayon::prelude::*;

use super::case::Checker;
use super::cases::Cases;
use super::sample::{Sampler, Space};
use super::shrink::shrink;
use super::{
    Counterexample, FileResult, Origin, ReductionReport, Report, Sizes, Solver, Trace,
    UndecidedCase, Verdict,
};
use crate::reductions::Chain;
use crate::{Budget, Instance};

/// Checks reductions on given instances, and on random ones or all of a size.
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
    is_exhaustive: bool,
    certifies: bool,
    checks_claims: bool,
    seed: u64,
    sizes: Sizes,
    solver: Solver,
    jobs: Option<NonZeroUsize>,
}

/// Why a campaign could not be run to its end: bad sizes, an instance that a reduction refuses, or
/// a fault in a plug-in.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct CampaignError {
    pub(super) message: String,
    pub(super) input: Option<Box<(String, Instance)>>,
}

impl CampaignError {
    /// If the user's code failed: the reduction's name, and the input, shrunk where that is possible.
    #[must_use]
    pub fn input(&self) -> Option<(&str, &Instance)> {
        self.input.as_deref().map(|(reduction, input)| (reduction.as_str(), input))
    }
}

pub(super) fn error(place: impl std::fmt::Display, cause: impl std::fmt::Display) -> CampaignError {
    CampaignError { message: format!("{place}: {cause}"), input: None }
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
            is_exhaustive: false,
            certifies: false,
            checks_claims: false,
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

    /// Whether to check every instance of the [`Campaign::sizes`], in place of random ones.
    pub fn exhaustive(self, is_exhaustive: bool) -> Self {
        Self { is_exhaustive, ..self }
    }

    /// Whether an answer counts only once the checker has accepted a certificate for it.
    pub fn certify(self, certifies: bool) -> Self {
        Self { certifies, ..self }
    }

    /// Whether to check each stage's [intended play](crate::reductions::Definition::intended_play).
    pub fn claims(self, checks_claims: bool) -> Self {
        Self { checks_claims, ..self }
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

    /// How many cases there are, over all chains.
    ///
    /// # Errors
    ///
    /// If no input has the requested sizes.
    pub fn cases(&self) -> Result<u64, CampaignError> {
        self.chains.iter().try_fold(0_u64, |sum, chain| {
            let files = self.files.iter().filter(|(_, source)| chain.accepts(source.problem()));
            Ok(sum
                .saturating_add(self.cases_for(chain)?.len() as u64)
                .saturating_add(files.count() as u64))
        })
    }

    fn cases_for(&self, chain: &Chain) -> Result<Cases, CampaignError> {
        let cases = match self.random {
            _ if self.is_exhaustive => Space::new(chain, &self.sizes).map(Cases::Every),
            0 => Ok(Cases::None),
            count => Sampler::new(chain, &self.sizes).map(|sampler| Cases::Random(sampler, count)),
        };
        cases.map_err(|cause| error(chain.name(), cause))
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
        let cases: Vec<Cases> =
            self.chains.iter().map(|c| self.cases_for(c)).collect::<Result<_, _>>()?;

        let threads = rayon::ThreadPoolBuilder::new().num_threads(self.jobs.map_or(0, usize::from));
        let threads = threads.build().map_err(|cause| error("cannot start the threads", cause))?;
        let reductions = self.chains.iter().zip(&cases).map(|(chain, cases)| {
            let Self { seed, certifies, checks_claims, .. } = *self;
            let checker = Checker { chain, solver: &self.solver, seed, certifies, checks_claims };
            let tick = || progress(chain.name());
            threads.install(|| self.run_chain(checker, cases, &tick))
        });
        let reductions: Vec<ReductionReport> = reductions.collect::<Result<_, _>>()?;
        let verdict =
            reductions.iter().map(|r| r.counts.verdict()).max().unwrap_or(Verdict::Undecided);
        Ok(Report { format: 1, verdict, seed: self.seed, reductions })
    }

    fn run_chain(
        &self,
        checker: Checker,
        cases: &Cases,
        tick: &(impl Fn() + Sync),
    ) -> Result<ReductionReport, CampaignError> {
        let accepted =
            self.files.par_iter().filter(|(_, source)| checker.chain.accepts(source.problem()));
        let traces = accepted.map(|(name, source)| {
            let trace =
                checker.check(source).map_err(|cause| checker.refused(name, source, cause))?;
            tick();
            Ok((name, source, trace))
        });
        // Collected in two steps, so that the error is the first file's and not the fastest's.
        let traces: Vec<_> = traces.collect::<Vec<_>>().into_iter().collect::<Result<_, _>>()?;

        let mut tally = cases.run(checker, tick)?;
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
            certificates: self.certifies.then_some(tally.certificates),
            exhaustive: if let Cases::Every(space) = cases { Some(space.coverage()) } else { None },
            files,
            counterexamples: counterexamples(checker, failures),
            undecided_cases: tally.undecided.into_iter().map(undecided).collect(),
        })
    }
}

pub(super) fn counterexamples(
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

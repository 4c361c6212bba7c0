//! Shows a reduction right on a few variables for every set of clauses, by solving a few games.
//!
//! Suppose that the output is a base plus one piece for each clause. Adding a clause never makes a
//! formula true, and adding a piece never hurts the cat, or Maker. So the game of a true set settles
//! all its subsets, and the game of a false set all its supersets.

mod games;
mod pieces;
mod report;
mod sets;

use games::{Construction, Job};
pub use report::BoundedReport;
use report::Progress;
use sets::{ClauseSet, MOST_VARIABLES, Uncovered, Universe};

use super::case::Checker;
use super::dice::Dice;
use super::error::error;
use super::{Campaign, CampaignError, Solver};
use crate::certificate::{CheckError, check};
use crate::qbf::{Formula, Quantifier};
use crate::reductions::{Chain, Refusal};
use crate::{Budget, Problem};

const DEFAULT_GAMES: usize = 100_000;

/// How many random sets are checked too, as a test of the assumption away from the extreme sets.
const RANDOM_SETS: u64 = 2000;

/// How many games are solved side by side.
const BATCH: usize = 256;

/// A proof for all formulas with one alternating prefix and three different variables in each clause.
///
/// ```
/// use gadgetry::harness::{BoundedProof, Verdict};
///
/// let report = BoundedProof::new(gadgetry::reductions::find("maker-breaker").unwrap()).run()?;
/// assert_eq!((report.verdict, report.clauses), (Verdict::Agree, 32));
/// # Ok::<(), gadgetry::harness::CampaignError>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct BoundedProof {
    chain: Chain,
    vars: usize,
    most_games: usize,
    solver: Solver,
}

impl BoundedProof {
    /// A proof for this reduction or chain on four variables.
    pub fn new(chain: impl Into<Chain>) -> Self {
        let solver = Solver::within(Campaign::DEFAULT_NODES);
        Self { chain: chain.into(), vars: 4, most_games: DEFAULT_GAMES, solver }
    }

    /// Sets the number of variables, from 3 to 6.
    pub fn vars(self, vars: usize) -> Self {
        Self { vars, ..self }
    }

    /// Gives up, undecided, after about this many games, in place of 100,000.
    pub fn games(self, most_games: usize) -> Self {
        Self { most_games, ..self }
    }

    /// Sets how each game is decided.
    pub fn solver(self, solver: Solver) -> Self {
        Self { solver, ..self }
    }

    /// Runs the proof on all cores.
    ///
    /// # Errors
    ///
    /// If the reduction does not lead from such formulas to Chat Noir, Maker-Breaker or Maker-Maker.
    /// A counterexample is not an error: see [`BoundedReport::verdict`].
    pub fn run(&self) -> Result<BoundedReport, CampaignError> {
        self.try_run().map_err(|cause| error(self.chain.name(), cause))
    }

    fn try_run(&self) -> Result<BoundedReport, Refusal> {
        let chain = &self.chain.clone().starting_from(Problem::Qbf)?;
        let universe = &Universe::new(self.prefix(chain)?);
        let stages = chain.apply(&Formula::numbered(universe.prefix.clone(), Vec::new()).into())?;
        let target = stages[stages.len() - 1].instance.problem();
        let if_false = stages.iter().fold(false, |answer, stage| stage.answer.after(answer));
        let with_many_edges = match target {
            Problem::ChatNoir => false,
            Problem::MakerBreaker | Problem::MakerMaker => true,
            _ => {
                return Err(Refusal::new(format!(
                    "there is no bounded proof for {target}, which is not monotone"
                )));
            }
        };
        let construction = &Construction::new(chain, universe)?;
        let checker =
            Checker { chain, solver: &self.solver, seed: 0, certifies: true, checks_claims: false };
        let mut run = Run {
            construction,
            checker,
            most_games: self.most_games,
            progress: Progress::default(),
        };
        run.progress.points_the_wrong_way = if_false != with_many_edges;
        run.cover(universe)?;
        let placings = construction.placings.iter().map(Vec::len).max().unwrap_or(0);
        Ok(run.progress.report(checker, target, universe, placings))
    }

    fn prefix(&self, chain: &Chain) -> Result<Vec<Quantifier>, Refusal> {
        if !(3..=MOST_VARIABLES).contains(&self.vars) {
            return Err(Refusal::new(format!(
                "a bounded proof takes 3 to {MOST_VARIABLES} variables"
            )));
        }
        let form = chain.first().form(chain.is_as_printed());
        let from = |first: Quantifier| {
            [first, !first].into_iter().cycle().take(self.vars).collect::<Vec<_>>()
        };
        let fits =
            |prefix: &Vec<_>| form.check(&Formula::numbered(prefix.clone(), Vec::new())).is_ok();
        let prefix = [Quantifier::Forall, Quantifier::Exists].into_iter().map(from).find(fits);
        prefix.ok_or_else(|| {
            Refusal::new(format!("it takes no alternating prefix of {} variables", self.vars))
        })
    }
}

struct Run<'a> {
    construction: &'a Construction<'a>,
    checker: Checker<'a>,
    most_games: usize,
    progress: Progress,
}

impl Run<'_> {
    /// Solves games until every set is covered, or something stops the proof.
    fn cover(&mut self, universe: &Universe) -> Result<(), Refusal> {
        let (construction, meter) = (self.construction, &Budget::default().start());
        let mut uncovered = Uncovered::new(universe, self.checker.solver.sat, meter);
        // A premise that holds with all the pieces holds with fewer.
        let everything = ClauseSet::of(universe.clauses.len(), 0..universe.clauses.len());
        let mut samples = vec![(construction.all_at_once(&everything), None)];
        samples.extend((0..RANDOM_SETS).map(|index| self.random_set(index)));
        if !self.solve(&samples)? {
            return Ok(());
        }
        for sets in universe.maximal_true_sets().chunks(BATCH) {
            let jobs: Vec<Job> =
                sets.iter().map(|set| (construction.all_at_once(set), Some(true))).collect();
            if !self.solve(&jobs)? {
                return Ok(());
            }
            for set in sets {
                uncovered.cover(set, true);
            }
            self.progress.true_sets += sets.len();
        }
        self.progress.covers_true_sets = true;
        loop {
            let (mut jobs, mut sets) = (Vec::new(), 0);
            while jobs.len() < BATCH
                && let Ok(Some(set)) = uncovered.next_false_set()
            {
                jobs.extend(construction.each_way(&set).into_iter().map(|way| (way, Some(false))));
                uncovered.cover(&set, false);
                sets += 1;
            }
            if sets == 0 {
                break;
            } else if !self.solve(&jobs)? {
                return Ok(());
            }
            self.progress.false_sets += sets;
        }
        self.progress.stop = match check::satisfy_or_refute(&uncovered.problem, meter) {
            Ok(None) => None,
            Ok(Some(_)) => Some("some set is not covered".to_owned()),
            Err(CheckError::Undecided(reason)) => Some(format!("the last refutation ran {reason}")),
            Err(why) => Some(format!("the last refutation is rejected for {why}")),
        };
        self.progress.is_refuted = self.progress.stop.is_none();
        Ok(())
    }

    /// Some clauses in any order and any placing, perhaps with repeats.
    fn random_set<'a>(&self, index: u64) -> Job<'a>
    where
        Self: 'a,
    {
        let (dice, placings) = (&mut Dice::new(0, index), &self.construction.placings);
        let most = dice.pick(&[4, 8, 16, 64]);
        let clauses = (0..dice.below(most)).map(|_| {
            let ways = &placings[dice.below(placings.len())];
            &ways[dice.below(ways.len())]
        });
        (clauses.collect(), None)
    }

    /// Whether all the games were solved and agree with their formulas.
    fn solve(&mut self, jobs: &[Job]) -> Result<bool, Refusal> {
        for batch in jobs.chunks(BATCH) {
            if self.progress.games >= self.most_games {
                self.progress.stop =
                    Some(format!("the limit of {} games was reached", self.most_games));
                return Ok(false);
            } else if !self
                .construction
                .solve(self.checker, batch)?
                .into_iter()
                .all(|s| self.progress.add(s))
            {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

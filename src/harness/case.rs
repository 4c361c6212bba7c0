//! Checks one instance through one chain: every stage is solved, and compared with the one before.

use std::collections::BTreeSet;

use rustc_hash::FxHashSet;
use serde::Serialize;

use super::Solver;
use crate::budget::{Exhausted, Meter};
use crate::reductions::{Chain, Landmark, Refusal};
use crate::{Instance, Problem};

/// What happened to one instance in one chain.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Trace {
    /// The conclusion.
    #[serde(flatten)]
    pub finding: Finding,
    /// The source, and then the output of each stage up to the first that fails.
    pub steps: Vec<Step>,
}

/// One instance of a [`Trace`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Step {
    /// The stage that made it, or `source`.
    pub stage: String,
    /// Its problem.
    pub problem: Problem,
    /// Its [`Instance::size`].
    pub size: usize,
    /// Its answer, unless it or an earlier step is undecided.
    pub answer: Option<bool>,
    /// What normalisation changed, in words.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub changes: Vec<String>,
    /// The kinds of gadget that the longest play in the solver's proof goes through.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub played: Vec<&'static str>,
}

/// The conclusion about one case.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "finding", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Finding {
    /// Every claim of every stage held.
    Agree,
    /// The answer for a stage's output is not the one that it claims.
    #[non_exhaustive]
    WrongAnswer {
        /// The stage.
        stage: String,
        /// The answer that its output should have.
        expected: bool,
    },
    /// A stage's output does not have the size or form that it claims.
    #[non_exhaustive]
    BrokenClaim {
        /// The stage.
        stage: String,
        /// The claim, and what was found instead.
        claim: String,
    },
    /// Nothing failed, but an instance could not be decided.
    #[non_exhaustive]
    Undecided {
        /// The stage that made the instance, or `source`.
        stage: String,
        /// The limit that was reached.
        reason: Exhausted,
    },
}

impl Finding {
    /// Whether the case refutes a claim.
    #[must_use]
    pub fn is_failure(&self) -> bool {
        matches!(self, Self::WrongAnswer { .. } | Self::BrokenClaim { .. })
    }

    /// Whether both are failures of the same kind in the same stage.
    pub(super) fn fails_like(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::WrongAnswer { stage: a, .. }, Self::WrongAnswer { stage: b, .. })
            | (Self::BrokenClaim { stage: a, .. }, Self::BrokenClaim { stage: b, .. }) => a == b,
            _ => false,
        }
    }
}

impl std::fmt::Display for Finding {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Agree => f.write_str("agree"),
            Self::WrongAnswer { stage, .. } => write!(f, "stage {stage} gives the wrong answer"),
            Self::BrokenClaim { stage, claim } => {
                write!(f, "stage {stage} breaks a claim: {claim}")
            }
            Self::Undecided { stage, reason } => write!(f, "undecided at {stage}: {reason}"),
        }
    }
}

/// Everything but the instance that a case depends on.
#[derive(Clone, Copy)]
pub(super) struct Checker<'a> {
    pub(super) chain: &'a Chain,
    pub(super) solver: &'a Solver,
    pub(super) seed: u64,
}

impl Checker<'_> {
    /// Checks `source` with a whole budget.
    pub(super) fn check(&self, source: &Instance) -> Result<Trace, Refusal> {
        self.check_with(source, None, &self.solver.budget.start())
    }

    /// Checks `source`, whose answer may be known already, within the deadline of `meter`.
    pub(super) fn check_with(
        &self,
        source: &Instance,
        known: Option<Result<bool, Exhausted>>,
        meter: &Meter,
    ) -> Result<Trace, Refusal> {
        let stages = self.chain.apply(source)?;
        let solve = |instance| self.solver.answer_and_proof_line(instance, self.seed, meter);
        let undecided =
            |stage: &str, reason| Finding::Undecided { stage: stage.to_owned(), reason };

        let mut answer = known.unwrap_or_else(|| self.solver.answer(source, self.seed, meter));
        let mut finding =
            answer.map_or_else(|reason| undecided("source", reason), |_| Finding::Agree);
        let mut steps = vec![Step::new("source", source, answer)];
        let mut input = source;
        for stage in &stages {
            let mut played = Vec::new();
            if let Ok(before) = answer {
                if stage.instance != *input {
                    let result = solve(&stage.instance);
                    if let Ok((_, line)) = &result {
                        played.extend(passed(&stage.landmarks, line));
                    }
                    answer = result.map(|(answer, _)| answer);
                }
                let expected = stage.answer.after(before);
                match answer {
                    Ok(found) if found == expected => {}
                    Ok(_) => finding = Finding::WrongAnswer { stage: stage.name.clone(), expected },
                    Err(reason) => finding = undecided(&stage.name, reason),
                }
            }
            // Sizes can be checked even where the answers cannot.
            if let Some(claim) = stage.broken_claims.first().filter(|_| !finding.is_failure()) {
                finding = Finding::BrokenClaim { stage: stage.name.clone(), claim: claim.clone() };
            }
            let changes = stage.changes.iter().map(ToString::to_string).collect();
            steps.push(Step { changes, played, ..Step::new(&stage.name, &stage.instance, answer) });
            if finding.is_failure() {
                break;
            }
            input = &stage.instance;
        }
        Ok(Trace { finding, steps })
    }
}

/// The names of the landmarks that `line` passes, each once.
fn passed(landmarks: &[Landmark], line: &[String]) -> BTreeSet<&'static str> {
    let line: FxHashSet<&String> = line.iter().collect();
    let is_passed = |landmark: &&Landmark| landmark.moves.iter().all(|name| line.contains(name));
    landmarks.iter().filter(is_passed).map(|landmark| landmark.name).collect()
}

impl Step {
    fn new(stage: &str, instance: &Instance, answer: Result<bool, Exhausted>) -> Self {
        Self {
            stage: stage.to_owned(),
            problem: instance.problem(),
            size: instance.size(),
            answer: answer.ok(),
            changes: Vec::new(),
            played: Vec::new(),
        }
    }
}

impl Trace {
    /// The size that `--vars` means: that of the source, after normalisation if it is a formula.
    pub(super) fn size(&self) -> usize {
        let normalised =
            self.steps.get(1).filter(|step| step.stage == crate::reductions::NORMALISE);
        normalised.unwrap_or(&self.steps[0]).size
    }
}

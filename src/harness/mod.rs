//! Where the two sides meet: solving any instance, sampling, comparing, shrinking and reporting.

mod campaign;
mod case;
mod dice;
mod junit;
mod mutate;
mod report;
mod sample;
mod shrink;
mod solve;
mod tally;

pub use campaign::{Campaign, CampaignError};
pub use case::{Finding, Step, Trace};
pub use mutate::{
    Disagreement, Fate, Mutant, MutantResult, Mutation, MutationError, MutationReport, Operation,
    Scope,
};
pub use report::{
    Counterexample, Counts, FileResult, Origin, ReductionReport, Report, SizeCounts, StageCount,
    UndecidedCase, Verdict,
};
pub use sample::{BadSizes, Sizes, generate};
pub use solve::{Move, Solution, Solver};

pub use crate::sat::SatSolver;

//! Where the two sides meet: solving any instance, sampling, comparing, shrinking and reporting.

mod analysis;
mod bounded;
mod campaign;
mod case;
mod cases;
mod certify;
mod claims;
mod classic;
mod custom;
mod dice;
mod error;
mod faults;
mod game;
mod junit;
mod mutate;
mod parameters;
mod play;
mod quantifiers;
mod record;
mod report;
mod sample;
mod script;
mod shard;
mod shrink;
mod solve;
mod tally;
mod threads;
mod trace;
mod workers;

pub use analysis::{BadMoves, Move, MoveValue, Solution};
pub use bounded::{BoundedProof, BoundedReport};
pub use campaign::Campaign;
pub use classic::Classic;
pub use error::CampaignError;
pub use mutate::{
    Disagreement, Fate, Mutant, MutantResult, Mutation, MutationReport, Operation, Scope,
};
pub use parameters::{ChainParameters, FileDigest, Parameters};
pub use play::{Advice, Match};
pub use record::{Folder, merge};
pub use report::{
    Counterexample, Counts, Coverage, FileResult, Origin, ReductionReport, Report, SizeCounts,
    StageCount, UndecidedCase, Verdict,
};
pub use sample::{BadSizes, Sizes, generate};
pub(crate) use script::Script;
pub use shard::Shard;
pub use solve::Solver;
pub use trace::{Finding, Step, Trace};
pub use workers::Event;

pub use crate::sat::SatSolver;

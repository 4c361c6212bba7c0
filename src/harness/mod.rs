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
mod event;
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
mod solution;
mod solve;
mod tally;
mod threads;
mod trace;
mod verdict;
mod workers;

pub use analysis::{BadMoves, Move, MoveValue};
pub use bounded::{BoundedProof, BoundedReport};
pub use campaign::Campaign;
pub use classic::Classic;
pub use error::CampaignError;
pub use event::Event;
pub use mutate::{
    Disagreement, Fate, Mutant, MutantResult, Mutation, MutationReport, Operation, Scope,
};
pub use parameters::{ChainParameters, FileDigest, Parameters};
pub use play::{Advice, Match};
pub use record::{Folder, merge};
pub use report::{
    Counterexample, Coverage, FileResult, Origin, ReductionReport, Report, SizeCounts, StageCount,
    UndecidedCase,
};
pub use sample::{BadSizes, Sizes, generate};
pub(crate) use script::Script;
pub use shard::Shard;
pub use solution::Solution;
pub use solve::Solver;
pub use trace::{Finding, Step, Trace};
pub use verdict::{Counts, Verdict};

pub use crate::sat::SatSolver;

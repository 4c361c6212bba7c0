//! `gadgetry generate`

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use gadgetry::{Problem, harness};

use super::options::Sampling;
use super::{Exit, io};

/// Write a random instance
///
/// Example: gadgetry generate qbf --vars 8 --seed 1 -o random.qdimacs
#[derive(Args)]
pub(super) struct Generate {
    /// A problem from `gadgetry list`
    problem: Problem,

    #[command(flatten)]
    sampling: Sampling,

    /// Write here: JSON, or QDIMACS if the name ends in .qdimacs
    #[arg(short, long = "output", value_name = "OUT", default_value = "-")]
    out: PathBuf,
}

impl Generate {
    pub(super) fn run(self) -> Result<Exit> {
        let seed = self.sampling.choose_seed();
        let instance = harness::generate(self.problem, &self.sampling.sizes(), seed)?;
        if self.sampling.seed.is_none() {
            io::tell("seed", seed);
        }
        io::write_instance(&self.out, &instance)?;
        Ok(Exit::Done)
    }
}

//! `gadgetry merge`

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use gadgetry::harness;

use super::outcome::Output;
use super::save::Saving;
use super::{Exit, save};

/// Join the shards of a campaign into the report that one run would give
///
/// Example: gadgetry verify --random 10000 --seed 1 --shard 0/2 --out run/0
///          gadgetry verify --random 10000 --seed 1 --shard 1/2 --out run/1
///          gadgetry merge run/0 run/1
#[derive(Args)]
#[command(verbatim_doc_comment)]
pub(super) struct Merge {
    /// The --out folder of every shard, in any order
    #[arg(value_name = "DIR", required = true)]
    folders: Vec<PathBuf>,

    /// Save counterexamples here
    #[arg(long, value_name = "DIR", default_value = save::DEFAULT_FOLDER)]
    out: PathBuf,

    #[command(flatten)]
    output: Output,
}

impl Merge {
    pub(super) fn run(self) -> Result<Exit> {
        self.output.check()?;
        Ok(self.output.deliver(
            harness::merge(&self.folders)?,
            &Saving { folder: &self.out, more_flags: Vec::new() },
        ))
    }
}

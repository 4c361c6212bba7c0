//! `gadgetry generate`

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use gadgetry::Problem;
use gadgetry::harness::{self, Classic};

use super::options::Sampling;
use super::{Exit, io};

/// Write a random instance, or a well-known board
#[derive(Args)]
pub(super) struct Generate {
    /// A problem from `gadgetry list`
    problem: Problem,

    #[command(flatten)]
    sampling: Sampling,

    /// A board: Chat Noir's N by N hexagons, a square for --row, or N points for --clique
    #[arg(long, value_name = "N", conflicts_with_all = ["vars", "clauses"])]
    side: Option<usize>,

    /// K in a row wins
    #[arg(long, value_name = "K", requires = "side", group = "board")]
    row: Option<usize>,

    /// The players take edges of a complete graph, and a clique of K points wins
    #[arg(long, value_name = "K", requires = "side", group = "board")]
    clique: Option<usize>,

    /// Remove this many random hexagons [default: 0]
    #[arg(long, value_name = "M", requires = "side", group = "board")]
    removed: Option<usize>,

    /// Write here: JSON, or QDIMACS if the name ends in .qdimacs
    #[arg(short, long = "output", value_name = "OUT", default_value = "-")]
    out: PathBuf,
}

impl Generate {
    pub(super) fn run(self) -> Result<Exit> {
        let seed = self.sampling.choose_seed();
        let board = self.side.map(|side| match (self.row, self.clique) {
            (Some(k), _) => Classic::InARow { side, k },
            (_, Some(k)) => Classic::Clique { points: side, k },
            _ => Classic::Hexagonal { side, removed: self.removed.unwrap_or(0) },
        });
        let instance = match board {
            Some(board) => board.instance(self.problem, seed)?,
            None => harness::generate(self.problem, &self.sampling.sizes(), seed)?,
        };
        if self.sampling.seed.is_none() && (board.is_none() || self.removed.is_some()) {
            io::tell("seed", seed);
        }
        io::write_instance(&self.out, &instance)?;
        Ok(Exit::Done)
    }
}

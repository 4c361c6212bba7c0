//! `gadgetry convert`

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;

use super::{Exit, io};

/// Write an instance in another format
///
/// Example: gadgetry convert position.json -o position.txt
#[derive(Args)]
pub(super) struct Convert {
    /// The instance to convert
    file: PathBuf,

    /// Write here: QDIMACS if the name ends in .qdimacs, a Yavalath board or a typed formula if it
    /// ends in .txt, and otherwise JSON
    #[arg(short, long = "output", value_name = "OUT", default_value = "-")]
    out: PathBuf,
}

impl Convert {
    pub(super) fn run(self) -> Result<Exit> {
        io::write_instance(&self.out, &io::read(&self.file)?.instance)?;
        Ok(Exit::Done)
    }
}

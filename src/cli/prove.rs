//! `gadgetry prove`

use anyhow::{Context, Result};
use clap::Args;
use gadgetry::reductions::Proof;

use super::options::{self, Rules};
use super::text::{row, table};
use super::{Exit, io};

/// Run the finite checks from which a reduction is right at every size
///
/// Example: gadgetry prove modified-yavalath --win 6 --lose 4
#[derive(Args)]
pub(super) struct Prove {
    /// yavalath or modified-yavalath
    reduction: String,

    #[command(flatten)]
    rules: Rules,

    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(serde::Serialize)]
struct Json<'a> {
    format: u32,
    reduction: &'a str,
    verdict: &'a str,
    #[serde(flatten)]
    proof: &'a Proof,
}

impl Prove {
    pub(super) fn run(self) -> Result<Exit> {
        let reduction = self.rules.apply_to_one(options::reduction(&self.reduction)?)?;
        let proof = reduction.prove().with_context(|| {
            format!("{} has no finite checks; `gadgetry verify` tests it", reduction.name())
        })?;
        let verdict = if proof.holds() { "proved" } else { "failed" };
        if self.json {
            io::print_json(&Json {
                format: 1,
                reduction: reduction.name(),
                verdict,
                proof: &proof,
            })?;
        } else {
            io::print(&text(&proof))?;
        }
        Ok(if proof.holds() { Exit::Done } else { Exit::Disagreement })
    }
}

fn text(proof: &Proof) -> String {
    const MOST_SHOWN: usize = 5;
    let mut rows = vec![row!["checked", "failed", "what"]];
    rows.extend(proof.obligations.iter().map(|o| row![o.cases, o.failures.len(), o.claim]));
    let failures = proof.obligations.iter().flat_map(|o| o.failures.iter().take(MOST_SHOWN));
    let mut lines: Vec<String> = failures.map(|failure| format!("failed: {failure}")).collect();
    lines.extend(
        proof.holds().then(|| format!("proved: {}", proof.conclusion.replace("; ", ";\n  "))),
    );
    format!("{}\n{}\n", table("", &rows), lines.join("\n"))
}

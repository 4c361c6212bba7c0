//! `gadgetry list`

use anyhow::Result;
use clap::Args;
use gadgetry::Problem;
use gadgetry::reductions::{Reduction, catalogue};

use super::text::{row, table};
use super::{Exit, io};

/// Show the reductions and the problems
#[derive(Args)]
pub(super) struct List {
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl List {
    pub(super) fn run(self) -> Result<Exit> {
        if self.json { io::print_json(&json()) } else { io::print(&text()) }?;
        Ok(Exit::Done)
    }
}

fn json() -> serde_json::Value {
    let describe = |reduction: &Reduction| {
        serde_json::json!({
            "name": reduction.name(),
            "from": reduction.source(),
            "to": reduction.target(),
            "answer": reduction.answer().to_string(),
            "credit": reduction.credit(),
        })
    };
    let reductions: Vec<_> = catalogue().iter().map(describe).collect();
    serde_json::json!({"format": 1, "reductions": reductions, "problems": Problem::ALL})
}

fn text() -> String {
    let mut reductions = vec![row!["reduction", "from", "to", "answer", "default sizes"]];
    let mut credits = vec![row!["reduction", "whose construction"]];
    for r in catalogue() {
        let (smallest, largest) = r.campaign_sizes().into_inner();
        reductions.push(row![
            r.name(),
            r.source(),
            r.target().map_or("", Problem::name),
            r.answer(),
            format!("{smallest}..{largest}")
        ]);
        credits.push(row![r.name(), r.credit()]);
    }
    let mut problems = vec![row!["problem", "true when"]];
    problems.extend(Problem::ALL.iter().map(|problem| row![problem, problem.meaning(true)]));
    [reductions, problems, credits].map(|rows| table("", &rows)).join("\n")
}

//! Checks a construction of your own: `cargo run --example own_reduction`.
//!
//! This one is Byskov's Theorem 3 with a slip: it forgets the edge {d1, d2}, so the first player
//! spends a move on d1 and gets nothing for it.

use gadgetry::games::{Hypergraph, MakerBreaker, MakerMaker};
use gadgetry::reductions::{Answer, Chain, Reduction, Refusal};
use gadgetry::{Campaign, Instance, Problem};

fn construction(game: &MakerBreaker) -> Result<MakerMaker, Refusal> {
    let hypergraph = game.hypergraph();
    let vertices = hypergraph.vertices().chain(["d1", "d2"]);
    let edges = hypergraph.edges().map(|edge| edge.chain(["d1"]));
    Ok(MakerMaker::new(Hypergraph::new(vertices, edges)?)?)
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let reduction = Reduction::define("my-theorem-3", Answer::Same, construction).finish();
    let chain = Chain::new(reduction).starting_from(Problem::Qbf)?;
    let report = Campaign::new([chain]).random(200).seed(1).run()?;

    println!("verdict: {}", report.verdict);
    for counterexample in &report.reductions[0].counterexamples {
        if let Instance::Qbf(formula) = &counterexample.source {
            println!("{}, on {formula}", counterexample.trace.finding);
        }
    }
    Ok(())
}

//! How far the search by rules alone gets: `cargo run --release -p node-kayles --example reach`.

use std::time::Instant;

use gadgetry::Campaign;
use gadgetry::harness::{CampaignError, Sizes};

fn main() -> Result<(), CampaignError> {
    for variables in [5, 7, 9, 11] {
        let (sizes, start) = (Sizes::default().vars(variables..=variables), Instant::now());
        let campaign = Campaign::new([node_kayles::schaefer(true)]).random(20).sizes(sizes).seed(1);
        let undecided = campaign.run()?.reductions[0].counts.undecided;
        println!("{variables} variables: {undecided} of 20 undecided, in {:.2?}", start.elapsed());
    }
    Ok(())
}

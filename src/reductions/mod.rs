//! The constructions, one a file, each with what it claims. None of them solves anything.
//!
//! ```
//! use gadgetry::qbf::Formula;
//! use gadgetry::reductions::{self, Chain};
//!
//! let formula: Formula = "forall x1 exists x2: (~x1 | x2) & (x1 | ~x2)".parse()?;
//! let chain = Chain::new(reductions::find("maker-maker").unwrap());
//! let stages = chain.apply(&formula.into())?;
//!
//! let names: Vec<&str> = stages.iter().map(|stage| stage.name.as_str()).collect();
//! assert_eq!(names, ["normalise", "maker-breaker", "maker-maker"]);
//! assert_eq!(stages[2].instance.size(), 11);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod chain;
mod chat_noir;
mod definition;
mod encoding;
mod fresh_position;
mod geography;
mod intended;
mod maker_breaker;
mod maker_maker;
mod positive;
mod proof;
mod properties;
mod reduction;
mod refusal;
mod swap_first;
mod yavalath;

use std::sync::LazyLock;

pub use chain::{Chain, Stage};
pub use definition::Definition;
pub use intended::Intended;
pub use proof::{Obligation, Proof};
pub use properties::Property;
pub use reduction::{Answer, Reduction};
pub(crate) use reduction::{Built, Landmark, Parts};
pub use refusal::Refusal;
pub use yavalath::modified_yavalath;
pub(crate) use yavalath::{Tile, Tiling, tile_owners};

use crate::games::LineRules;

/// The name of the stage that brings a formula into form.
pub(crate) const NORMALISE: &str = "normalise";

const BYSKOV: &str = "Byskov, \"Maker-Maker and Maker-Breaker Games are PSPACE-Complete\"";

/// Every built-in reduction.
#[must_use]
pub fn catalogue() -> &'static [Reduction] {
    static CATALOGUE: LazyLock<Vec<Reduction>> = LazyLock::new(|| {
        vec![
            chat_noir::reduction(),
            maker_breaker::reduction(),
            maker_maker::reduction(),
            swap_first::reduction(),
            geography::diamonds::reduction(),
            geography::planar::reduction(),
            geography::bipartite::reduction(),
            yavalath::reduction(),
            yavalath::modified_reduction(LineRules::default()),
            fresh_position::reduction(),
            positive::dnf_reduction(),
            positive::cnf_reduction(),
            encoding::maker_breaker::reduction(),
            encoding::chat_noir::reduction(),
        ]
    });
    &CATALOGUE
}

/// The built-in reduction with this name.
#[must_use]
pub fn find(name: &str) -> Option<Reduction> {
    catalogue().iter().find(|reduction| reduction.name() == name).cloned()
}

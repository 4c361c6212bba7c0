//! The games: for each, its instances, their validation, and its rules.
//!
//! An instance has named vertices and is always valid. Solvers never see one. They get its *board*:
//! the same game with the names gone and the vertices shuffled.
//!
//! ```
//! use gadgetry::games::{Hypergraph, MakerBreaker, Role};
//!
//! let path = Hypergraph::new(["a", "b", "c"], [["a", "b"], ["b", "c"]])?;
//! let game = MakerBreaker::new(path, Role::Maker);
//! assert_eq!(game.hypergraph().edges().len(), 2);
//!
//! let invalid = Hypergraph::new(["a"], [["a", "z"]]).unwrap_err();
//! assert_eq!(invalid.to_string(), r#"edges[0][1]: "z" is not among the vertices"#);
//! # Ok::<(), gadgetry::games::Invalid>(())
//! ```

pub(crate) mod board;
mod chat_noir;
mod colour;
mod geography;
mod hypergraph;
mod line_rules;
mod maker;
mod names;
mod positional;
mod positive;
mod validate;
mod yavalath;

pub use board::{Cell, LineRules, Shape};
pub use chat_noir::ChatNoir;
pub use colour::Colour;
pub use geography::{Geography, GeographyRule};
pub use hypergraph::Hypergraph;
pub use maker::{MakerBreaker, MakerBreakerPosition, MakerMaker, Role};
pub(crate) use names::{CellNames, Names, VertexNames};
pub use positional::{Positional, PositionalSetup};
pub use positive::{PositiveCnf, PositiveDnf};
pub use validate::Invalid;
pub use yavalath::Yavalath;

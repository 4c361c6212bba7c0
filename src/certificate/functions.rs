//! A strategy for one quantifier of a formula, as a circuit. The evaluator writes these.

use serde::{Deserialize, Serialize};

/// A variable of the other quantifier or a gate, by number, and negative for its negation.
pub(crate) type Signal = i64;

/// A function for each of the winner's variables, of the loser's variables that come before it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Functions {
    /// A new number, and the earlier signals that it is the conjunction of. With none it is true.
    pub(crate) gates: Vec<(Signal, Vec<Signal>)>,
    /// Each of the winner's variables, and the signal that it copies.
    pub(crate) outputs: Vec<(Signal, Signal)>,
}

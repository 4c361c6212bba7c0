//! The shapes of formula that constructions ask for.

use std::fmt;

use super::{Formula, Lit, Quantifier};

/// What a construction requires of a formula.
///
/// Every form requires that all variables are bound, and the default requires nothing else.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Form {
    pub(crate) alternating: bool,
    pub(crate) first: Option<Quantifier>,
    pub(crate) last: Option<Quantifier>,
    pub(crate) clauses: Clauses,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Clauses {
    #[default]
    Any,
    ThreeLiterals,
    ThreeDistinctLiterals,
}

impl Clauses {
    pub(crate) fn admit(self, clause: &[Lit]) -> bool {
        match self {
            Self::Any => true,
            Self::ThreeLiterals => clause.len() == 3,
            Self::ThreeDistinctLiterals => {
                matches!(clause, [a, b, c] if a != b && a != c && b != c)
            }
        }
    }
}

impl fmt::Display for Clauses {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Any => "any literals",
            Self::ThreeLiterals => "three literals",
            Self::ThreeDistinctLiterals => "three distinct literals",
        })
    }
}

/// The first way in which a formula misses a [`Form`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct OutOfForm(String);

impl Form {
    /// Requires the variables x1, x2, ... in that order, with ∀ and ∃ taking turns.
    #[must_use]
    pub fn alternating(self) -> Self {
        Self { alternating: true, ..self }
    }

    /// Requires a prefix that starts with `quantifier`.
    #[must_use]
    pub fn first(self, quantifier: Quantifier) -> Self {
        Self { first: Some(quantifier), ..self }
    }

    /// Requires a prefix that ends with `quantifier`.
    #[must_use]
    pub fn last(self, quantifier: Quantifier) -> Self {
        Self { last: Some(quantifier), ..self }
    }

    /// Requires three literals in each clause, which may repeat.
    #[must_use]
    pub fn three_literals(self) -> Self {
        Self { clauses: Clauses::ThreeLiterals, ..self }
    }

    /// Requires three literals in each clause, no two equal. `x` and `¬x` are not equal.
    #[must_use]
    pub fn three_distinct_literals(self) -> Self {
        Self { clauses: Clauses::ThreeDistinctLiterals, ..self }
    }

    /// Whether some formula of this form has `n` variables, and a clause that is not empty.
    pub(crate) fn allows_variables(self, n: usize) -> bool {
        let fewest = if self.clauses == Clauses::ThreeDistinctLiterals { 2 } else { 1 };
        n >= fewest
            && match self.first.zip(self.last) {
                Some((first, last)) if self.alternating => (n % 2 == 1) == (first == last),
                Some((first, last)) => n > 1 || first == last,
                None => true,
            }
    }

    /// Checks that `formula` has this form.
    ///
    /// # Errors
    ///
    /// With the first requirement that it misses.
    pub fn check(&self, formula: &Formula) -> Result<(), OutOfForm> {
        let miss = |cause: String| Err(OutOfForm(cause));
        let prefix = formula.prefix();
        if let Some(var) = formula.free_variables().first() {
            return miss(format!("{var} is free"));
        }
        for (end, wanted, found) in
            [("start", self.first, prefix.first()), ("end", self.last, prefix.last())]
        {
            if let Some(wanted) = wanted
                && found.is_none_or(|&(found, _)| found != wanted)
            {
                return miss(format!("the prefix does not {end} with {wanted}"));
            }
        }
        if self.alternating {
            if let Some(pair) = prefix.windows(2).find(|pair| pair[0].0 == pair[1].0) {
                return miss(format!("the quantifiers do not alternate at {}", pair[1].1));
            }
            if prefix.iter().enumerate().any(|(position, (_, var))| var.index() != position) {
                return miss("the variables are not x1, x2, ... in prefix order".to_owned());
            }
        }
        match formula.clauses().iter().position(|clause| !self.clauses.admit(clause)) {
            Some(index) => miss(format!("clause {} does not have {}", index + 1, self.clauses)),
            None => Ok(()),
        }
    }
}

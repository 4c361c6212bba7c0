//! Formulas as circuits, with quantifiers anywhere: what QCIR and the typed form describe.

use std::ops::Not;

use super::{Quantifier, Var};

/// A gate's output, or its negation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Wire {
    pub(super) gate: usize,
    pub(super) negated: bool,
}

impl Not for Wire {
    type Output = Self;

    fn not(self) -> Self {
        Self { negated: !self.negated, ..self }
    }
}

/// A variable of a circuit, as an index into a table that its reader keeps.
pub(crate) type Symbol = usize;

#[derive(Debug)]
pub(super) enum Gate {
    Input(Symbol),
    And(Vec<Wire>),
    Quantified(Quantifier, Vec<Symbol>, Wire),
}

/// Gates that refer to earlier gates only. An input belongs to the nearest quantifier above it
/// that binds its symbol, so a shared gate can mean different things in different places.
#[derive(Debug, Default)]
pub(crate) struct Circuit {
    pub(super) gates: Vec<Gate>,
    /// For each gate, whether there is a quantifier at or below it.
    pub(super) quantified: Vec<bool>,
}

impl Circuit {
    pub(crate) fn input(&mut self, symbol: Symbol) -> Wire {
        self.push(Gate::Input(symbol), false)
    }

    pub(crate) fn and(&mut self, inputs: Vec<Wire>) -> Wire {
        let quantified = inputs.iter().any(|wire| self.quantified[wire.gate]);
        self.push(Gate::And(inputs), quantified)
    }

    pub(crate) fn or(&mut self, inputs: Vec<Wire>) -> Wire {
        !self.and(inputs.into_iter().map(Not::not).collect())
    }

    pub(crate) fn if_then_else(&mut self, condition: Wire, then: Wire, otherwise: Wire) -> Wire {
        let branches = vec![self.or(vec![!condition, then]), self.or(vec![condition, otherwise])];
        self.and(branches)
    }

    pub(crate) fn xor(&mut self, a: Wire, b: Wire) -> Wire {
        self.if_then_else(a, !b, b)
    }

    pub(crate) fn quantify(&mut self, q: Quantifier, symbols: Vec<Symbol>, body: Wire) -> Wire {
        self.push(Gate::Quantified(q, symbols, body), true)
    }

    fn push(&mut self, gate: Gate, quantified: bool) -> Wire {
        self.gates.push(gate);
        self.quantified.push(quantified);
        Wire { gate: self.gates.len() - 1, negated: false }
    }
}

/// Numbers for variables with these names. If every name is a number such as `7` or `x7`, and no
/// two are the same number, those are kept; otherwise the variables are numbered in order.
pub(crate) fn numbers_for(names: &[&str]) -> Vec<Var> {
    let own_number = |name: &&str| Var::new(name.strip_prefix('x').unwrap_or(name).parse().ok()?);
    let mut seen = rustc_hash::FxHashSet::default();
    let kept: Option<Vec<Var>> =
        names.iter().map(|name| own_number(name).filter(|&var| seen.insert(var))).collect();
    kept.unwrap_or_else(|| (0..names.len()).map(Var::from_index).collect())
}

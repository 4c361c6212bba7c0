//! Checks a SAT solver's claim that some clauses have no model.
//!
//! The solver lists the clauses that it has learnt. Each must follow from the earlier ones by unit
//! propagation, and so must the empty clause at the end (Goldberg and Novikov's reverse unit
//! propagation). Nothing else that the solver says is believed.

use super::walk::Checked;
use crate::budget::Meter;
use crate::certificate::Flaw;
use crate::sat::{self, Decision, Lit, SatSolver};

/// A model of `clauses` by variable, on the solver's word, or nothing if it is proved that there is none.
pub(crate) fn satisfy_or_refute(
    clauses: &[Vec<Lit>],
    solver: SatSolver,
    meter: &Meter,
) -> Checked<Option<Vec<bool>>> {
    match sat::decide(clauses, solver, meter)? {
        Decision::Model(model) => Ok(Some(model)),
        Decision::Learnt(learnt) => check(clauses, &learnt, meter).map(|()| None),
    }
}

fn check(clauses: &[Vec<Lit>], learnt: &[Vec<Lit>], meter: &Meter) -> Checked<()> {
    let variables = clauses.iter().chain(learnt).flatten().map(|lit| lit.vidx() + 1).max();
    let literals = 2 * variables.unwrap_or(0);
    let mut known = Known {
        watching: vec![Vec::new(); literals],
        is_true: vec![false; literals],
        ..Known::default()
    };
    for clause in clauses {
        known.add(clause);
    }
    for (index, clause) in learnt.iter().chain([&Vec::new()]).enumerate() {
        meter.spend(1 + clause.len() / 4)?;
        if !known.implies(clause) {
            return Err(Flaw::FalseRefutation.because(format!("clause {index} does not follow")));
        }
        known.add(clause);
    }
    Ok(())
}

/// Clauses, and the literals that they imply by unit propagation.
#[derive(Default)]
struct Known {
    has_conflict: bool,
    clauses: Vec<Vec<Lit>>,
    /// For each literal, the clauses that have it among their first two.
    watching: Vec<Vec<usize>>,
    is_true: Vec<bool>,
    /// The true literals, in the order in which they became so.
    trail: Vec<Lit>,
}

impl Known {
    fn add(&mut self, clause: &[Lit]) {
        let mut open: Vec<Lit> =
            clause.iter().copied().filter(|&l| !self.is_true[(!l).lidx()]).collect();
        open.sort_unstable();
        open.dedup();
        match open[..] {
            [] => self.has_conflict = true,
            [unit] => self.has_conflict |= !self.assume(unit),
            [first, second, ..] => {
                self.watching[first.lidx()].push(self.clauses.len());
                self.watching[second.lidx()].push(self.clauses.len());
                self.clauses.push(open);
            }
        }
    }

    /// Whether making all of `clause` false leads to a conflict.
    fn implies(&mut self, clause: &[Lit]) -> bool {
        let before = self.trail.len();
        let is_implied = self.has_conflict || !clause.iter().all(|&lit| self.assume(!lit));
        for lit in self.trail.split_off(before) {
            self.is_true[lit.lidx()] = false;
        }
        is_implied
    }

    /// Makes `lit` true, with all that follows. Returns false on a conflict.
    fn assume(&mut self, lit: Lit) -> bool {
        let mut next = self.trail.len();
        let mut is_consistent = self.set(lit);
        while is_consistent && next < self.trail.len() {
            let falsified = !self.trail[next];
            next += 1;
            let mut watchers = std::mem::take(&mut self.watching[falsified.lidx()]);
            watchers.retain(|&index| {
                let clause = &mut self.clauses[index];
                let place = usize::from(clause[0] != falsified);
                let other = clause[1 - place];
                if self.is_true[other.lidx()] || !is_consistent {
                    return true;
                }
                let spare = (2..clause.len()).find(|&i| !self.is_true[(!clause[i]).lidx()]);
                if let Some(spare) = spare {
                    clause.swap(place, spare);
                    self.watching[clause[place].lidx()].push(index);
                } else {
                    is_consistent = self.set(other);
                }
                spare.is_none()
            });
            self.watching[falsified.lidx()] = watchers;
        }
        is_consistent
    }

    fn set(&mut self, lit: Lit) -> bool {
        let is_possible = !self.is_true[(!lit).lidx()];
        if is_possible && !std::mem::replace(&mut self.is_true[lit.lidx()], true) {
            self.trail.push(lit);
        }
        is_possible
    }
}

#[cfg(test)]
mod tests {
    use quickcheck::Arbitrary;

    use super::*;
    use crate::Budget;
    use crate::testing::{below, for_all};

    #[test]
    fn both_solvers_refutations_hold_and_none_holds_for_satisfiable_clauses() {
        let (mut refuted, mut needed_learning) = (0, 0);
        for_all(300, |g| {
            let variables = 5 + below(g, 40);
            let mut lit =
                || Lit::new(u32::try_from(below(g, variables)).unwrap(), bool::arbitrary(g));
            let clauses: Vec<Vec<Lit>> =
                (0..5 * variables).map(|_| vec![lit(), lit(), lit()]).collect();
            let meter = Budget::default().start();
            for solver in [SatSolver::Varisat, SatSolver::Batsat] {
                let Ok(Decision::Learnt(learnt)) = sat::decide(&clauses, solver, &meter) else {
                    continue;
                };
                assert_eq!(check(&clauses, &learnt, &meter), Ok(()), "{solver} on {clauses:?}");
                refuted += 1;
                needed_learning += usize::from(check(&clauses, &[], &meter).is_err());

                let is_met = |clause: &Vec<Lit>| clause.iter().any(|lit| lit.is_pos());
                let satisfiable: Vec<_> = clauses.iter().filter(|c| is_met(c)).cloned().collect();
                assert!(check(&satisfiable, &learnt, &meter).is_err(), "{solver} on {clauses:?}");
            }
        });
        assert!(refuted > 200 && needed_learning > 200, "{refuted} and {needed_learning}");
    }
}

//! One call of a SAT solver, with the evidence for its answer.

use std::io;

use ::batsat::{Callbacks, ClauseKind};
use ::varisat::{ExtendFormula, ProofFormat};
use rustsat::solvers::{Solve, SolverResult};

use super::{Lit, SatSolver};
use crate::budget::{Exhausted, Meter};

pub(crate) enum Decision {
    /// A value for each variable, by index.
    Model(Vec<bool>),
    /// There is no model, and these are the clauses that the solver learnt on the way.
    Learnt(Vec<Vec<Lit>>),
}

pub(crate) fn decide(
    clauses: &[Vec<Lit>],
    solver: SatSolver,
    meter: &Meter,
) -> Result<Decision, Exhausted> {
    meter.spend(1 + clauses.len() / 16)?;
    let variables = clauses.iter().flatten().map(|lit| lit.vidx32() + 1).max().unwrap_or(0);
    let log = Log { meter: Some(meter), ..Log::default() };
    let (model, log) = match solver {
        SatSolver::Varisat => by_varisat(clauses, variables, log),
        SatSolver::Batsat => by_batsat(clauses, variables, log),
    };
    log.stopped.map_or(Ok(model.map_or(Decision::Learnt(log.learnt), Decision::Model)), Err)
}

/// Collects learnt clauses, and stops a solver whose meter is spent.
#[derive(Default)]
struct Log<'m> {
    /// Optional because rustsat builds a solver from default callbacks.
    meter: Option<&'m Meter>,
    learnt: Vec<Vec<Lit>>,
    stopped: Option<Exhausted>,
    /// The unfinished line of a proof in DRAT.
    line: Vec<u8>,
}

impl Log<'_> {
    fn learn(&mut self, clause: Vec<Lit>) {
        if let Some(meter) = self.meter.filter(|_| self.stopped.is_none()) {
            let bytes = 2 * (size_of::<Vec<Lit>>() + size_of_val(&clause[..]));
            self.stopped = meter.spend(1 + clause.len() / 4).and_then(|()| meter.keep(bytes)).err();
            self.learnt.push(clause);
        }
    }
}

/// Takes DRAT. A line that deletes a clause is skipped.
impl io::Write for Log<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        for &byte in bytes {
            if byte != b'\n' {
                self.line.push(byte);
            } else if let line @ [b'-' | b'0'..=b'9', ..] = &std::mem::take(&mut self.line)[..] {
                let words = line.split(|&byte| byte == b' ').flat_map(str::from_utf8);
                self.learn(words.flat_map(str::parse).flat_map(Lit::from_ipasir).collect());
            }
        }
        self.stopped.map_or(Ok(bytes.len()), |reason| Err(io::Error::other(reason)))
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Callbacks for Log<'_> {
    fn on_new_clause(&mut self, clause: &[::batsat::Lit], _: ClauseKind) {
        self.learn(clause.iter().map(|lit| Lit::new(lit.var().idx(), !lit.sign())).collect());
    }

    fn stop(&self) -> bool {
        self.stopped.is_some()
    }
}

fn by_varisat<'m>(
    clauses: &[Vec<Lit>],
    variables: u32,
    mut log: Log<'m>,
) -> (Option<Vec<bool>>, Log<'m>) {
    let mut solver = ::varisat::Solver::new();
    solver.write_proof(&mut log, ProofFormat::Drat);
    // The proof numbers variables in the order in which the solver meets them.
    (0..variables).for_each(|_| _ = solver.new_var());
    for clause in clauses {
        let lits = clause.iter().map(|lit| ::varisat::Lit::from_index(lit.vidx(), lit.is_pos()));
        solver.add_clause(&lits.collect::<Vec<_>>());
    }
    // It fails only if the log stops it, and the log knows why.
    let model = solver.solve().ok().and_then(|_| solver.model()).map(|lits| {
        let mut model = vec![false; variables as usize];
        for lit in lits {
            model[lit.index()] = lit.is_positive();
        }
        model
    });
    drop(solver);
    (model, log)
}

fn by_batsat<'m>(
    clauses: &[Vec<Lit>],
    variables: u32,
    log: Log<'m>,
) -> (Option<Vec<bool>>, Log<'m>) {
    let mut solver = rustsat_batsat::Solver::<Log>::default();
    *solver.batsat_mut().cb_mut() = log;
    let added = clauses.iter().try_for_each(|clause| solver.add_clause_ref(&clause[..]));
    let is_satisfiable = matches!(added.and_then(|()| solver.solve()), Ok(SolverResult::Sat));
    let value =
        |index| solver.lit_val(Lit::positive(index)).is_ok_and(|v| v.to_bool_with_def(false));
    let model = is_satisfiable.then(|| (0..variables).map(value).collect());
    (model, std::mem::take(solver.batsat_mut().cb_mut()))
}

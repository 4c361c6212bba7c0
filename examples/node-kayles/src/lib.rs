//! Node Kayles and Schaefer's reduction to it, on gadgetry's public API alone.

use gadgetry::Game;
use gadgetry::qbf::{Form, Formula, Lit, Quantifier};
use gadgetry::reductions::{Answer, Reduction, Refusal};
use serde::{Deserialize, Serialize};

/// A move takes a vertex, and removes it with its neighbours. Whoever cannot move loses.
#[derive(Serialize, Deserialize)]
pub struct NodeKayles {
    vertices: Vec<String>,
    edges: Vec<[String; 2]>,
    /// For each vertex, what taking it removes.
    #[serde(skip)]
    removed_by: std::sync::OnceLock<Vec<u128>>,
}

/// A move is shown by its vertex's name, and knows its number.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Take(usize, String);

impl std::fmt::Display for Take {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.1)
    }
}

impl Game for NodeKayles {
    const PROBLEM: &str = "node-kayles";
    /// The vertices that are left, as bits.
    type Position = u128;
    type Move = Take;

    fn start(&self) -> u128 {
        (0..self.vertices.len()).map(|vertex| 1 << vertex).sum()
    }

    fn moves(&self, left: &u128) -> Vec<Take> {
        let vertices =
            self.vertices.iter().enumerate().filter(|(vertex, _)| left >> vertex & 1 == 1);
        vertices.map(|(vertex, name)| Take(vertex, name.clone())).collect()
    }

    fn play(&self, left: &u128, Take(vertex, _): &Take) -> u128 {
        left & !self.removed_by.get_or_init(|| self.neighbourhoods())[*vertex]
    }
}

impl NodeKayles {
    fn neighbourhoods(&self) -> Vec<u128> {
        let number = |name| self.vertices.iter().position(|vertex| vertex == name);
        let mut sets: Vec<u128> = (0..self.vertices.len()).map(|vertex| 1 << vertex).collect();
        for (a, b) in self.edges.iter().filter_map(|[a, b]| number(a).zip(number(b))) {
            sets[a] |= 1 << b;
            sets[b] |= 1 << a;
        }
        sets
    }
}

/// The first player wins the graph exactly when the formula is true, if `adds_tautology`.
#[must_use]
pub fn schaefer(adds_tautology: bool) -> Reduction {
    Reduction::define("schaefer", Answer::Same, move |formula| build(formula, adds_tautology))
        .requires(Form::default().alternating().first(Quantifier::Exists).last(Quantifier::Exists))
        .campaign_sizes(1..=7)
        .finish()
}

fn build(formula: &Formula, adds_tautology: bool) -> Result<NodeKayles, Refusal> {
    let n = formula.prefix().len();
    // Schaefer calls the outermost variable x_n, and gadgetry calls it x1.
    let vertex = |lit: &Lit| {
        format!(
            "{}x{}",
            if lit.is_positive() { "" } else { "~" },
            n + 1 - lit.var().number() as usize
        )
    };
    let mut clauses: Vec<Vec<String>> =
        formula.clauses().iter().map(|c| c.iter().map(vertex).collect()).collect();
    clauses.extend(adds_tautology.then(|| vec!["x1".to_owned(), "~x1".to_owned()]));

    let mut levels: Vec<Vec<String>> = vec![(1..=clauses.len()).map(|k| format!("c{k}")).collect()];
    let mut edges = Vec::new();
    let mut join =
        |a: &String, others: &[String]| edges.extend(others.iter().map(|b| [a.clone(), b.clone()]));
    levels[0].iter().zip(&clauses).for_each(|(name, literals)| join(name, literals));
    for i in 1..=n {
        let mut level = vec![format!("x{i}"), format!("~x{i}")];
        for j in 0..i {
            level.push(format!("y{i}.{j}"));
            (0..i).filter(|&k| k != j).for_each(|k| join(&level[2 + j], &levels[k]));
        }
        levels.push(level);
    }
    for level in &levels {
        (0..level.len()).for_each(|k| join(&level[k], &level[..k]));
    }

    let vertices = levels.concat();
    if vertices.len() > 128 {
        return Err(Refusal::new("a position holds at most 128 vertices"));
    }
    Ok(NodeKayles { vertices, edges, removed_by: std::sync::OnceLock::new() })
}

#[cfg(test)]
mod tests {
    use gadgetry::Campaign;
    use gadgetry::harness::{Fate, Mutation, Sizes, Verdict};

    use super::*;

    #[test]
    fn the_reduction_holds_by_certificate() {
        let report = Campaign::new([schaefer(true)]).random(300).certify(true).run().unwrap();
        assert_eq!(report.verdict, Verdict::Agree);
        assert!(report.reductions[0].counts.true_sources > 100);
    }

    #[test]
    fn it_needs_the_added_clause() {
        let report = Campaign::new([schaefer(false)]).random(300).run().unwrap();
        assert_eq!(report.verdict, Verdict::Disagree);
        assert!(report.reductions[0].counterexamples[0].source.size() <= 3);
    }

    #[test]
    fn most_mutants_are_caught() {
        let mutation = Mutation::new(schaefer(true)).random(50).sizes(Sizes::default().vars(1..=3));
        let report = mutation.run().unwrap();
        assert!(2 * report.with_fate(Fate::Caught).count() > report.mutants.len());
    }
}

//! Random instances of Geography under the vertex rule.

use super::sizes::Aim;
use crate::games::{Geography, GeographyRule};
use crate::harness::dice::Dice;

/// An ordinary graph is bipartite with degree at most 3. It grows as a deep tree from the start, so
/// that plays are long, and further arcs then make merges and cycles. A degenerate one may have
/// unreachable vertices, loops, odd cycles and high degrees.
pub(super) fn draw(dice: &mut Dice, aim: &Aim) -> Geography {
    let n = aim.size;
    let count = aim.count(dice, n + n / 4, 0);
    let (mut colours, mut degrees) = (vec![false; n], vec![0; n]);
    let mut arcs: Vec<[usize; 2]> = Vec::with_capacity(count);
    let add = |arcs: &mut Vec<_>, degrees: &mut [u32], arc: [usize; 2]| {
        for vertex in arc {
            degrees[vertex] += 1;
        }
        arcs.push(arc);
    };
    for vertex in 1..n.min(count + 1) {
        let back = dice.pick(&[1, 1, 2, 3]).min(vertex);
        let parent = if degrees[vertex - back] < 3 { vertex - back } else { vertex - 1 };
        colours[vertex] = !colours[parent];
        let is_reversed = aim.is_degenerate && dice.one_in(2 * n);
        add(&mut arcs, &mut degrees, if is_reversed { [vertex, parent] } else { [parent, vertex] });
    }
    let lawless = if aim.is_degenerate && dice.coin() { dice.between(1, 3) } else { 0 };
    while arcs.len() < count {
        let is_lawless = count - arcs.len() <= lawless;
        // A vertex with no arc out yet is the best tail: an arc from it closes a cycle or a merge.
        let is_lawful = |tries: usize, [tail, head]: [usize; 2]| {
            colours[tail] != colours[head]
                && degrees[tail] < 3 - u32::from(tries < 12)
                && degrees[head] < 3
        };
        let draws: Vec<[usize; 2]> = (0..24).map(|_| [dice.below(n), dice.below(n)]).collect();
        let lawful =
            draws.iter().enumerate().find(|&(tries, &arc)| is_lawless || is_lawful(tries, arc));
        match lawful {
            Some((_, &arc)) => add(&mut arcs, &mut degrees, arc),
            None if aim.has_fixed_count() => add(&mut arcs, &mut degrees, draws[0]),
            None => break,
        }
    }
    dice.mix(&mut arcs);
    Geography {
        names: (1..=n).map(|i| format!("v{i}")).collect(),
        arcs,
        start: 0,
        rule: GeographyRule::Vertex,
    }
}

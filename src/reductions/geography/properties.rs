//! Properties of a Geography graph, worked out from its arcs alone.

use petgraph::graph::UnGraph;
use petgraph::unionfind::UnionFind;

use crate::games::Geography;

pub(crate) fn is_bipartite(game: &Geography) -> bool {
    // Element 2v stands for "v is A", and 2v + 1 for "v is B".
    let mut equivalent = UnionFind::new(2 * game.names.len());
    for &[tail, head] in &game.arcs {
        equivalent.union(2 * tail, 2 * head + 1);
        equivalent.union(2 * tail + 1, 2 * head);
    }
    (0..game.names.len()).all(|vertex| !equivalent.equiv(2 * vertex, 2 * vertex + 1))
}

/// Counts arcs in and out together.
pub(crate) fn has_degree_at_most_3(game: &Geography) -> bool {
    let mut degrees = vec![0_usize; game.names.len()];
    game.arcs.as_flattened().iter().for_each(|&vertex| degrees[vertex] += 1);
    degrees.iter().all(|&degree| degree <= 3)
}

/// By the left-right test, which knows nothing of how the graph was drawn.
pub(crate) fn is_planar(game: &Geography) -> bool {
    let mut graph = UnGraph::<(), ()>::default();
    let nodes: Vec<_> = game.names.iter().map(|_| graph.add_node(())).collect();
    for &[tail, head] in game.arcs.iter().filter(|[tail, head]| tail != head) {
        graph.update_edge(nodes[tail], nodes[head], ());
    }
    rustworkx_core::planar::is_planar(&graph)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::GeographyRule;

    fn graph(arcs: Vec<[usize; 2]>) -> Geography {
        let names = (0..8).map(|vertex| vertex.to_string()).collect();
        Geography { names, arcs, start: 0, rule: GeographyRule::Vertex }
    }

    #[test]
    fn each_property_can_fail() {
        let properties = |arcs| {
            let game = graph(arcs);
            [is_bipartite(&game), has_degree_at_most_3(&game), is_planar(&game)]
        };
        let k33: Vec<[usize; 2]> = (0..9).map(|i| [i / 3, 3 + i % 3]).collect();
        assert_eq!(properties(k33[1..].to_vec()), [true, true, true]);
        assert_eq!(properties(k33), [true, true, false]);
        assert_eq!(properties(vec![[5, 6], [6, 7], [5, 7]]), [false, true, true]);
        assert_eq!(properties(vec![[0, 1], [0, 2], [3, 0], [4, 0]]), [true, false, true]);
    }
}

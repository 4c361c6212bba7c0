//! The rules of Geography.

use super::{Outcome, Player, Rules};

/// A move uses up a *token*: the vertex that it enters under the vertex rule, and the arc itself
/// under the edge rule. `Left` starts, and whoever cannot move loses.
#[derive(Clone, Debug)]
pub(crate) struct TrailBoard {
    /// For each vertex, the head and the token of each arc out of it.
    pub(crate) exits: Vec<Vec<(usize, usize)>>,
    pub(crate) start: Trail,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Trail {
    pub(crate) at: usize,
    pub(crate) is_used: Vec<bool>,
    pub(crate) to_move: Player,
}

impl TrailBoard {
    pub(crate) fn new(vertices: usize, arcs: &[[usize; 2]], start: usize, uses_arcs: bool) -> Self {
        let mut exits = vec![Vec::new(); vertices];
        for (index, &[tail, head]) in arcs.iter().enumerate() {
            exits[tail].push((head, if uses_arcs { index } else { head }));
        }
        let is_used = if uses_arcs {
            vec![false; arcs.len()]
        } else {
            (0..vertices).map(|v| v == start).collect()
        };
        Self { exits, start: Trail { at: start, is_used, to_move: Player::Left } }
    }

    fn open_exits(&self, position: &Trail) -> impl Iterator<Item = (usize, usize)> {
        self.exits[position.at].iter().copied().filter(|&(_, token)| !position.is_used[token])
    }
}

impl Rules for TrailBoard {
    type Position = Trail;
    /// The vertex to go to. Parallel arcs are alike, so it does not matter which one is used.
    type Move = usize;

    const HAS_DRAWS: bool = false;

    fn start(&self) -> Trail {
        self.start.clone()
    }

    fn to_move(&self, position: &Trail) -> Player {
        position.to_move
    }

    fn outcome(&self, position: &Trail) -> Option<Outcome> {
        self.open_exits(position).next().is_none().then_some(Outcome::Win(!position.to_move))
    }

    fn moves(&self, position: &Trail) -> Vec<usize> {
        self.open_exits(position).map(|(head, _)| head).collect()
    }

    fn play(&self, position: &Trail, vertex: usize) -> Trail {
        let mut is_used = position.is_used.clone();
        if let Some((_, token)) = self.open_exits(position).find(|&(head, _)| head == vertex) {
            is_used[token] = true;
        }
        Trail { at: vertex, is_used, to_move: !position.to_move }
    }

    fn size(&self) -> usize {
        self.start.is_used.len()
    }
}

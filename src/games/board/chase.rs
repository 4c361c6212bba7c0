//! The rules of Chat Noir.

use super::{Outcome, Player, Rules};

#[derive(Clone, Debug)]
pub(crate) struct ChaseBoard {
    /// Sorted, without repeats or loops.
    pub(crate) neighbours: Vec<Vec<usize>>,
    pub(crate) is_target: Vec<bool>,
    cat: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Chase {
    pub(crate) cat: usize,
    pub(crate) is_removed: Vec<bool>,
    pub(crate) to_move: Player,
}

impl ChaseBoard {
    pub(crate) const BLOCKER: Player = Player::Left;
    pub(crate) const CAT: Player = Player::Right;

    pub(crate) fn new(
        vertices: usize,
        edges: impl IntoIterator<Item = [usize; 2]>,
        cat: usize,
        targets: impl IntoIterator<Item = usize>,
    ) -> Self {
        let mut neighbours = vec![Vec::new(); vertices];
        for [a, b] in edges {
            neighbours[a].push(b);
            neighbours[b].push(a);
        }
        for list in &mut neighbours {
            list.sort_unstable();
            list.dedup();
        }
        let mut is_target = vec![false; vertices];
        targets.into_iter().for_each(|target| is_target[target] = true);
        Self { neighbours, is_target, cat }
    }

    /// The neighbours of `vertex` that are still there.
    pub(crate) fn exits(&self, position: &Chase, vertex: usize) -> impl Iterator<Item = usize> {
        self.neighbours[vertex].iter().copied().filter(|&next| !position.is_removed[next])
    }
}

impl Rules for ChaseBoard {
    type Position = Chase;
    /// The vertex that the blocker removes, or that the cat moves to.
    type Move = usize;

    const HAS_DRAWS: bool = false;

    fn start(&self) -> Chase {
        let is_removed = vec![false; self.neighbours.len()];
        Chase { cat: self.cat, is_removed, to_move: Self::BLOCKER }
    }

    fn to_move(&self, position: &Chase) -> Player {
        position.to_move
    }

    fn outcome(&self, position: &Chase) -> Option<Outcome> {
        if self.is_target[position.cat] {
            Some(Outcome::Win(Self::CAT))
        } else if self.exits(position, position.cat).next().is_none() {
            Some(Outcome::Win(Self::BLOCKER))
        } else {
            None
        }
    }

    fn moves(&self, position: &Chase) -> Vec<usize> {
        if position.to_move == Self::CAT {
            return self.exits(position, position.cat).collect();
        }
        let vertices = 0..self.neighbours.len();
        vertices.filter(|&vertex| vertex != position.cat && !position.is_removed[vertex]).collect()
    }

    fn play(&self, position: &Chase, vertex: usize) -> Chase {
        let mut next = Chase { to_move: !position.to_move, ..position.clone() };
        if position.to_move == Self::CAT {
            next.cat = vertex;
        } else {
            next.is_removed[vertex] = true;
        }
        next
    }

    fn size(&self) -> usize {
        self.neighbours.len()
    }
}

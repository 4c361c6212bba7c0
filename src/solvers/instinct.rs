//! Which moves look natural. No value depends on this: it only chooses among equally good moves, so
//! that a winner makes progress and a loser resists.

use std::cmp::Reverse;
use std::collections::VecDeque;

use super::Tempo;
use crate::games::board::{
    Chase, ChaseBoard, Claims, Connective, MakerBreakerBoard, MakerMakerBoard, Outcome, Player,
    PositiveBoard, Rules, StoneBoard, Stones, Timed, TimedBoard, Trail, TrailBoard, Turn,
};

pub(crate) trait Instinct: Tempo {
    /// All legal moves, the most natural first.
    fn ranked_moves(&self, position: &Self::Position) -> Vec<Self::Move>;

    /// Like [`Self::ranked_moves`], but on a board with very many it may give only some.
    fn promising_moves(&self, position: &Self::Position) -> Vec<Self::Move> {
        self.ranked_moves(position)
    }
}

impl Instinct for ChaseBoard {
    fn ranked_moves(&self, position: &Chase) -> Vec<usize> {
        let targets = (0..self.neighbours.len()).filter(|&vertex| self.is_target[vertex]);
        let to_target = distances(self, position, targets);
        let ways_on = |vertex| self.exits(position, vertex).count();
        let mut moves = self.moves(position);
        if position.to_move == Self::CAT {
            let is_fork =
                |v| self.exits(position, v).filter(|&next| self.is_target[next]).count() > 1;
            moves.sort_by_cached_key(|&v| {
                (!self.is_target[v], !is_fork(v), ways_on(v) <= 2, to_target[v])
            });
        } else {
            // Close a shortest way out if there is one, and otherwise close in on the cat.
            let to_cat = distances(self, position, [position.cat]);
            let detour = |vertex: usize| to_cat[vertex].saturating_add(to_target[vertex]);
            moves.sort_by_cached_key(|&v| (detour(v), to_cat[v], Reverse(ways_on(v))));
        }
        moves
    }
}

/// The distance from each vertex to the nearest of `sources`, or `usize::MAX`.
fn distances(
    board: &ChaseBoard,
    position: &Chase,
    sources: impl IntoIterator<Item = usize>,
) -> Vec<usize> {
    let mut distance = vec![usize::MAX; board.neighbours.len()];
    let mut queue: VecDeque<usize> =
        sources.into_iter().filter(|&v| !position.is_removed[v]).collect();
    for &source in &queue {
        distance[source] = 0;
    }
    while let Some(vertex) = queue.pop_front() {
        for next in board.exits(position, vertex) {
            if distance[next] == usize::MAX {
                distance[next] = distance[vertex] + 1;
                queue.push_back(next);
            }
        }
    }
    distance
}

impl Instinct for TrailBoard {
    fn ranked_moves(&self, position: &Trail) -> Vec<usize> {
        self.moves(position)
    }
}

impl Instinct for StoneBoard {
    fn ranked_moves(&self, position: &Stones) -> Vec<Turn> {
        let mut moves = self.moves(position);
        moves.sort_by_cached_key(|&turn| {
            self.outcome(&self.play(position, turn)) != Some(Outcome::Win(position.to_move))
        });
        moves
    }

    fn promising_moves(&self, position: &Stones) -> Vec<Turn> {
        super::yavalath::promising(self, position)
    }
}

impl Instinct for MakerBreakerBoard {
    fn ranked_moves(&self, position: &Claims) -> Vec<usize> {
        by_urgency(self.moves(position), &self.edges, position, &[Self::MAKER])
    }
}

impl Instinct for MakerMakerBoard {
    fn ranked_moves(&self, position: &Claims) -> Vec<usize> {
        by_urgency(self.moves(position), &self.edges, position, &[Player::Left, Player::Right])
    }
}

impl Instinct for TimedBoard {
    fn ranked_moves(&self, position: &Timed) -> Vec<usize> {
        let claims = &position.claims;
        let moves = by_urgency(self.moves(position), &self.white_sets, claims, &[Self::WHITE]);
        let mut moves = by_urgency(moves, &self.black_sets, claims, &[Self::BLACK]);
        let win = Some(Outcome::Win(claims.to_move));
        moves.sort_by_cached_key(|&vertex| self.outcome(&self.play(position, vertex)) != win);
        moves
    }
}

impl Instinct for PositiveBoard {
    fn ranked_moves(&self, position: &Claims) -> Vec<usize> {
        let needs_a_whole_part = match self.outer {
            Connective::Or => Player::Left,
            Connective::And => Player::Right,
        };
        by_urgency(self.moves(position), &self.parts, position, &[needs_a_whole_part])
    }
}

/// Sorts `moves`: completing an edge, then blocking one, then by the short edges through them.
fn by_urgency(
    mut moves: Vec<usize>,
    edges: &[Vec<usize>],
    position: &Claims,
    makers: &[Player],
) -> Vec<usize> {
    let mut urgency = vec![(false, false, 0_u64); position.owners.len()];
    for &maker in makers {
        for edge in edges.iter().filter(|edge| !position.holds_any(!maker, edge)) {
            let missing = edge.iter().filter(|&&vertex| position.owners[vertex].is_none()).count();
            for &vertex in edge {
                let (completes, blocks, weight) = &mut urgency[vertex];
                *completes |= missing == 1 && maker == position.to_move;
                *blocks |= missing == 1;
                *weight += 1 << 32_usize.saturating_sub(missing);
            }
        }
    }
    moves.sort_by_key(|&vertex| Reverse(urgency[vertex]));
    moves
}

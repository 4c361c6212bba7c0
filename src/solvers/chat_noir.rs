//! The fast solver for Chat Noir.
//!
//! Everything rests on one fact: removing vertices never helps the cat. So a win for the cat comes
//! with its *carrier*, a set of vertices on which the cat wins even if all others are removed.

use super::set::{Set, Words, narrowest};
use super::table::Table;
use super::{Fast, Solver};
use crate::budget::{Exhausted, Meter};
use crate::games::board::{Chase, ChaseBoard, Player};

impl Fast for ChaseBoard {
    fn fast_solver<'a>(&'a self, meter: &'a Meter) -> Box<dyn Solver<Self> + 'a> {
        narrowest!(self.neighbours.len(), Search::new(self, meter))
    }
}

/// The carrier if the cat wins, and nothing if the blocker does.
type Escape<W> = Result<Option<Set<W>>, Exhausted>;

/// In every method, `open` is the set of vertices that the cat may still use. It never holds `cat`.
pub(super) struct Search<'a, W> {
    board: &'a ChaseBoard,
    vertices: usize,
    meter: &'a Meter,
    /// Positions with the blocker to move.
    known: Table<'a, (usize, Set<W>), Option<Set<W>>>,
    /// Scratch space for [`Self::reachable`] and [`Self::peel`].
    pending: Vec<usize>,
    degree: Vec<usize>,
}

impl<'a, W: Words> Search<'a, W> {
    pub(super) fn new(board: &'a ChaseBoard, meter: &'a Meter) -> Self {
        let vertices = board.neighbours.len();
        let (pending, degree) = (Vec::new(), vec![0; vertices]);
        Self { board, vertices, meter, known: Table::new(meter), pending, degree }
    }

    fn exits<'s>(
        &self,
        vertex: usize,
        open: &'s Set<W>,
    ) -> impl Iterator<Item = usize> + use<'a, 's, W> {
        self.board.neighbours[vertex].iter().copied().filter(|&next| open.contains(next))
    }

    fn targets_beside<'s>(
        &self,
        vertex: usize,
        open: &'s Set<W>,
    ) -> impl Iterator<Item = usize> + use<'a, 's, W> {
        let board = self.board;
        self.exits(vertex, open).filter(move |&next| board.is_target[next])
    }

    fn cat_moves(&mut self, cat: usize, open: &Set<W>) -> Escape<W> {
        self.meter.spend(1)?;
        if let Some(target) = self.targets_beside(cat, open).next() {
            return Ok(Some(Set::of(self.vertices, [target])));
        }
        // Lemma (induced paths). A fastest win never comes back to a neighbour of this vertex: the
        // cat could go there now, with fewer vertices removed. So they all close behind it.
        let mut exits: Vec<usize> = self.exits(cat, open).collect();
        let mut beyond = open.clone();
        for &exit in &exits {
            beyond.remove(exit);
        }

        // With a single way on, the blocker closes it: see `peel`.
        exits.retain(|&exit| self.exits(exit, &beyond).nth(1).is_some());
        exits.sort_by_cached_key(|&exit| {
            std::cmp::Reverse(self.targets_beside(exit, &beyond).count())
        });
        for exit in exits {
            if let Some(carrier) = self.blocker_moves(exit, &beyond)? {
                return Ok(Some(carrier.with(exit)));
            }
        }
        Ok(None)
    }

    fn blocker_moves(&mut self, cat: usize, open: &Set<W>) -> Escape<W> {
        let meter = self.meter;
        meter.descend(4 * Set::<W>::bytes(self.vertices), || {
            let mut targets = self.targets_beside(cat, open);
            match (targets.next(), targets.next()) {
                // One removal cannot stop two steps to a target.
                (Some(a), Some(b)) => Ok(Some(Set::of(self.vertices, [a, b]))),
                // Any other move loses at once.
                (Some(target), _) => {
                    let escape = self.cat_moves(cat, &open.clone().without(target))?;
                    Ok(escape.map(|carrier| carrier.with(target)))
                }
                _ => self.blocker_chooses(cat, open),
            }
        })
    }

    fn blocker_chooses(&mut self, cat: usize, open: &Set<W>) -> Escape<W> {
        self.meter.spend(1 + self.vertices / 32)?;
        let key = (cat, self.useful(cat, open));
        if let Some(known) = self.known.get(&key) {
            return Ok(known.clone());
        }
        let escape = self.try_removals(cat, &key.1)?;
        self.known.insert(key, escape.clone(), 2 * W::heap_bytes(self.vertices))?;
        Ok(escape)
    }

    /// Lemma (must-play). If the cat wins after some removal, or after none, it also wins after any
    /// removal outside that win's carrier. So only the vertices in all carriers so far are left to
    /// try. If the blocker wins without removing anything, any removal wins too.
    fn try_removals(&mut self, cat: usize, open: &Set<W>) -> Escape<W> {
        let Some(mut carrier) = self.cat_moves(cat, open)? else { return Ok(None) };
        let mut untried = carrier.clone();
        while let Some(vertex) = self.most_urgent(&untried) {
            let Some(found) = self.cat_moves(cat, &open.clone().without(vertex))? else {
                return Ok(None);
            };
            untried.intersect(&found);
            carrier.unite(&found);
        }
        Ok(Some(carrier))
    }

    /// The candidate that is joined to most others.
    fn most_urgent(&self, candidates: &Set<W>) -> Option<usize> {
        candidates.iter().max_by_key(|&vertex| self.exits(vertex, candidates).count())
    }

    /// The part of `open` that matters. Positions that differ only in the rest share a table entry.
    fn useful(&mut self, cat: usize, open: &Set<W>) -> Set<W> {
        let mut useful = self.reachable(cat, open);
        if self.peel(&mut useful) { self.reachable(cat, &useful) } else { useful }
    }

    /// The vertices that the cat can reach. The game ends at a target, so no path goes through one.
    /// Also counts the neighbours of the others, the cat's vertex included.
    fn reachable(&mut self, cat: usize, open: &Set<W>) -> Set<W> {
        let mut reached = Set::empty(self.vertices);
        self.pending.push(cat);
        while let Some(vertex) = self.pending.pop() {
            self.degree[vertex] = 0;
            for next in self.exits(vertex, open) {
                self.degree[vertex] += 1;
                if !reached.contains(next) {
                    reached.insert(next);
                    self.pending.extend((!self.board.is_target[next]).then_some(next));
                }
            }
        }
        self.exits(cat, open)
            .filter(|&next| !self.board.is_target[next])
            .for_each(|next| self.degree[next] += 1);
        reached
    }

    /// Lemma (corridors). A cat that enters a vertex with at most two neighbours, other than a
    /// target, has at most one way on, and the blocker removes it. So a fastest win uses no such
    /// vertex, nor any that becomes one without it.
    ///
    /// Takes the degrees that [`Self::reachable`] left, and tells whether it removed anything.
    fn peel(&mut self, useful: &mut Set<W>) -> bool {
        let is_inner = |vertex: usize| !self.board.is_target[vertex];
        self.pending.extend(useful.iter().filter(|&v| is_inner(v) && self.degree[v] <= 2));
        let any = !self.pending.is_empty();
        while let Some(vertex) = self.pending.pop() {
            useful.remove(vertex);
            for next in self.exits(vertex, useful).filter(|&next| is_inner(next)) {
                self.degree[next] -= 1;
                self.pending.extend((self.degree[next] == 2).then_some(next));
            }
        }
        any
    }
}

impl<W: Words> Solver<ChaseBoard> for Search<'_, W> {
    fn search(&mut self, position: &Chase, player: Player) -> Result<bool, Exhausted> {
        let open = (0..self.vertices).filter(|&v| v != position.cat && !position.is_removed[v]);
        let open = Set::of(self.vertices, open);
        let escape = if position.to_move == ChaseBoard::CAT {
            self.cat_moves(position.cat, &open)?
        } else {
            self.blocker_moves(position.cat, &open)?
        };
        Ok(escape.is_some() == (player == ChaseBoard::CAT))
    }
}
